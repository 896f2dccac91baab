#include "repair/search.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <set>

#include "board/matrix.hpp"
#include "repair/candidates.hpp"
#include "repair/edit.hpp"
#include "wording/strings.hpp"

namespace zigzag::repair {
namespace {

using judge::Case;

// The budget.
constexpr std::size_t longest_source = 20'000;  // In bytes.
constexpr std::size_t batch_size = 100;         // Candidates that share a build.
constexpr std::size_t likely_edits = 600;       // A pair starts with one of these.
constexpr std::size_t single_edits = 1'000;
constexpr std::size_t first_edits_of_pairs = 3;
constexpr std::size_t second_edits = 400;
constexpr std::size_t heat = 8;  // Boards on which the first edits of pairs qualify.
constexpr std::size_t finalists_in_batch = 12;
constexpr int most_checks = 60;
constexpr int most_proofs = 8;
constexpr std::size_t most_changed_lines = 6;

/// A few small boards of every family. Those without shortcuts come first, with one that is long
/// enough to stop an exponential search.
std::vector<Case> screen_of(const std::vector<Case>& suite) {
  std::vector<Case> screen;
  std::map<std::string, int> taken;
  for (std::size_t left = suite.size(); left > 0; --left) {
    const Case& test = suite[left - 1];
    int& count = taken[test.family];
    const bool is_empty = test.family == "empty";
    // An odd side and an even one.
    const std::size_t side = count == 0 ? 5 : 4;
    if (is_empty ? test.board.size() <= 5 || test.board.size() == 8
                 : (test.board.size() == side && count < 2)) {
      screen.insert(is_empty ? screen.begin() : screen.end(), test);
      ++count;
    }
  }
  return screen;
}

std::optional<Fix> as_fix(const std::string& original, const std::string& source, int edits) {
  Fix fix{source, {}, edits};
  const int last_line = static_cast<int>(wording::lines_of(original).size());
  std::size_t size = 0;
  for (const Hunk& hunk : hunks_between(original, source)) {
    size += std::max(hunk.old_lines.size(), hunk.new_lines.size());
    for (int line = 1; line <= std::max<int>(1, static_cast<int>(hunk.old_lines.size())); ++line) {
      fix.lines.push_back(std::min(hunk.old_start + line, last_line));
    }
  }
  fix.lines.erase(std::unique(fix.lines.begin(), fix.lines.end()), fix.lines.end());
  return size <= most_changed_lines ? std::optional(fix) : std::nullopt;
}

bool are_right(const Trial::Answers& answers, std::span<const Case> cases) {
  return std::equal(cases.begin(), cases.end(), answers.begin(),
                    [](const Case& test, auto answer) { return answer == test.rolls; });
}

/// Each right answer earns most, and each other a little unless it is a crash or a hang. A count
/// that is out by one throughout earns nearly as much as a right one, since one edit mends that.
int merit_of(const Trial::Answers& answers, std::span<const Case> cases) {
  int best = 0;
  for (const int shift : {0, -1, 1}) {
    int merit = shift == 0 ? 0 : -static_cast<int>(cases.size()) / 4;
    for (std::size_t index = 0; index < cases.size(); ++index) {
      const int rolls = cases[index].rolls == -1 ? -1 : cases[index].rolls + shift;
      if (answers[index] == rolls) {
        merit += 4;
      } else if (Trial::has_returned(answers[index])) {
        merit += 1;
      }
    }
    best = std::max(best, merit);
  }
  return best;
}

/// Candidates that share a trial.
struct Batch {
  std::vector<Candidate> candidates;
  std::optional<Trial> trial{};
  std::vector<std::size_t> standing{};  ///< Those that have passed every board so far.

  void keep_those_that_pass(std::span<const Case> cases) {
    const std::vector<Trial::Answers> answers = trial->run(standing, cases);
    std::vector<std::size_t> passed;
    for (std::size_t index = 0; index < standing.size(); ++index) {
      if (are_right(answers[index], cases)) {
        passed.push_back(standing[index]);
      }
    }
    standing = passed;
  }

  /// Of all the candidates, keeps the best few that do as well as `before`, and differ from it.
  void keep_those_that_gain(const Trial::Answers& before, std::span<const Case> cases) {
    std::vector<std::size_t> all(candidates.size());
    std::iota(all.begin(), all.end(), 0);
    const std::vector<Trial::Answers> answers = trial->run(all, cases);
    standing = all;
    std::erase_if(standing, [&](std::size_t index) {
      return merit_of(answers[index], cases) < merit_of(before, cases) ||
             std::equal(answers[index].begin(), answers[index].end(), before.begin());
    });
    std::stable_sort(standing.begin(), standing.end(), [&](std::size_t one, std::size_t other) {
      return merit_of(answers[one], cases) > merit_of(answers[other], cases);
    });
    standing.resize(std::min(standing.size(), finalists_in_batch));
  }

  /// Most fall at once, so each round has more boards than the last.
  void screen(std::span<const Case> cases, std::size_t first_round) {
    standing.resize(candidates.size());
    std::iota(standing.begin(), standing.end(), 0);
    for (std::size_t count = first_round; !cases.empty() && !standing.empty(); count *= 8) {
      keep_those_that_pass(cases.first(std::min(count, cases.size())));
      cases = cases.subspan(std::min(count, cases.size()));
    }
  }
};

class Search {
 public:
  Search(const Subject& subject, const judge::Plan& plan, const judge::Finding& finding,
         const Workers& workers)
      : subject_(subject), plan_(plan), finding_(finding), workers_(workers) {
    // Of the boards that must come first, the last few have to do.
    for (const Matrix& board :
         std::span(finding.after).last(std::min<std::size_t>(finding.after.size(), 3))) {
      screen_.push_back({"", board});
    }
    screen_.push_back(finding.board.empty() ? judge::examples().front() : Case{"", finding.board});
    first_round_ = screen_.size();
    screen_.push_back(judge::examples().front());
    const std::vector<Case> more = screen_of(suite_);
    screen_.insert(screen_.end(), more.begin(), more.end());
  }

  std::optional<Fix> run() {
    const std::vector<Candidate> singles =
        candidates_for(subject_.source, subject_.dialect, finding_, single_edits);
    const std::span<const Candidate> likely =
        std::span(singles).first(std::min(singles.size(), likely_edits));
    std::vector<Batch> batches;
    std::optional<Fix> fix = try_all(likely, 1, batches);
    if (fix || finding_.diagnosis.has_wrong_idea()) {
      return fix;
    }
    std::vector<Batch> unkept;
    const auto unlikely = std::span(singles).subspan(likely.size());
    fix = try_all(unlikely, 1, unkept);
    if (fix || is_spent()) {
      return fix;
    }
    for (const Candidate& first : steps_forward(batches)) {
      if (!fix) {
        unkept.clear();
        fix = try_all(candidates_for(first.source, subject_.dialect, {}, second_edits), 2, unkept);
      }
    }
    return fix;
  }

 private:
  /// The first of them that is proved right. Their batches are added to `batches`.
  std::optional<Fix> try_all(std::span<const Candidate> candidates, int edits,
                             std::vector<Batch>& batches) {
    // The first few batches nearly always hold the fix.
    const std::size_t wave_size = batch_size * std::min<std::size_t>(workers_.count, 3);
    for (std::size_t start = 0; start < candidates.size() && !is_spent(); start += wave_size) {
      const std::size_t end = std::min(start + wave_size, candidates.size());
      const std::size_t first_batch = batches.size();
      for (std::size_t next = start; next < end; next += batch_size) {
        const auto part = candidates.subspan(next, std::min(batch_size, end - next));
        batches.push_back({{part.begin(), part.end()}});
      }
      const std::span<Batch> wave = std::span(batches).subspan(first_batch);
      plan_.on_progress("trying small changes: " + std::to_string(tried_) + " so far");
      tried_ += end - start;
      workers_.run(wave.size(), [&](std::size_t index) { build_and_screen(wave[index]); });
      if (std::optional<Fix> fix = prove_best(wave, edits)) {
        return fix;
      }
    }
    return std::nullopt;
  }

  void build_and_screen(Batch& batch) const {
    std::vector<std::string> sources;
    sources.reserve(batch.candidates.size());
    for (const Candidate& candidate : batch.candidates) {
      sources.push_back(candidate.source);
    }
    batch.trial.emplace(subject_, sources, plan_.limits);
    batch.screen(screen_, first_round_);
  }

  std::optional<Fix> prove_best(std::span<Batch> wave, int edits) {
    for (Batch& batch : wave) {
      for (const std::size_t index : batch.standing) {
        std::optional<Fix> fix = as_fix(subject_.source, batch.candidates[index].source, edits);
        if (fix && !is_spent() && passes_felling_boards(batch, index) && proves(fix->source)) {
          return fix;
        }
      }
      is_stuck_ = is_stuck_ || batch.trial->is_stuck();
    }
    return std::nullopt;
  }

  [[nodiscard]] bool is_spent() const {
    return is_stuck_ || proofs_ == most_proofs || checks_ == most_checks;
  }

  /// They may be large, so each candidate meets them only when its turn has come.
  bool passes_felling_boards(Batch& batch, std::size_t index) {
    ++checks_;
    const std::array<std::size_t, 1> only{index};
    return std::all_of(felling_.rbegin(), felling_.rend(), [&](const std::vector<Case>& cases) {
      return are_right(batch.trial->run(only, cases).front(), cases);
    });
  }

  /// Runs the source as the judge would, on two suites.
  bool proves(const std::string& source) {
    ++proofs_;
    plan_.on_progress("checking a change on every board");
    std::array<judge::Report, 2> reports;
    std::array<std::vector<Case>, 2> felling;
    workers_.run(reports.size(), [&](std::size_t index) {
      judge::Plan proof{.cases = index == 0 ? suite_ : judge::full_suite(~plan_.seed),
                        .limits = plan_.limits,
                        .diagnoses = false};
      if (index == 0 && plan_.cases.size() != suite_.size()) {
        proof.cases.insert(proof.cases.begin(), plan_.cases.begin(), plan_.cases.end());
      }
      if (index == 1 && !finding_.board.empty()) {
        proof.cases.push_back({"", finding_.board});
      }
      reports[index] = judge::judge(*subject_.host(source), proof);
      const judge::Report& report = reports[index];
      if (report.original) {
        felling[index] = {proof.cases[std::max<std::size_t>(report.passed, 1) - 1],
                          *report.original};
      }
    });
    felling_.push_back(felling[0].empty() ? felling[1] : felling[0]);
    return !reports[0].finding && !reports[1].finding;
  }

  /// For two faults: the edits that gain most on the screen. Two faults may cancel on some boards,
  /// so an edit may lose a few. Of those that give the same answers, only the likeliest is kept.
  std::vector<Candidate> steps_forward(std::vector<Batch>& batches) const {
    const std::array<std::size_t, 1> only{0};
    const Trial::Answers before =
        Trial(subject_, {subject_.source}, plan_.limits).run(only, screen_).front();
    std::vector<std::vector<Trial::Answers>> answers(batches.size());
    workers_.run(batches.size(), [&](std::size_t index) {
      batches[index].keep_those_that_gain(before, std::span(screen_).first(first_round_ + heat));
      answers[index] = batches[index].trial->run(batches[index].standing, screen_);
    });
    std::multimap<int, Candidate, std::greater<>> by_gain;
    std::set<Trial::Answers> seen;
    for (std::size_t batch = 0; batch < batches.size(); ++batch) {
      for (std::size_t index = 0; index < answers[batch].size(); ++index) {
        const Trial::Answers& own = answers[batch][index];
        const Candidate& edit = batches[batch].candidates[batches[batch].standing[index]];
        const int gain = merit_of(own, screen_) - merit_of(before, screen_);
        if (gain > 0 && seen.insert(own).second) {
          by_gain.emplace(gain - edit.cost, edit);
        }
      }
    }
    std::vector<Candidate> best;
    for (auto step = by_gain.begin(); step != by_gain.end() && best.size() < first_edits_of_pairs;
         ++step) {
      best.push_back(step->second);
    }
    return best;
  }

  const Subject& subject_;
  const judge::Plan& plan_;
  const judge::Finding& finding_;
  const Workers& workers_;
  std::vector<Case> suite_ = judge::full_suite(plan_.seed);
  std::vector<Case> screen_;
  std::size_t first_round_ = 1;
  std::size_t tried_ = 0;
  /// Each board that failed a proof, after the one that came before it.
  std::vector<std::vector<Case>> felling_;
  bool is_stuck_ = false;
  int checks_ = 0;
  int proofs_ = 0;
};

}  // namespace

std::optional<Fix> find_fix(const Subject& subject, const judge::Plan& plan,
                            const judge::Finding& finding, const Workers& workers) {
  return subject.source.size() > longest_source ? std::nullopt
                                                : Search(subject, plan, finding, workers).run();
}

std::optional<int> endless_loop_in(const Subject& subject, const Matrix& board,
                                   judge::Limits limits) {
  if (subject.source.size() > longest_source) {
    return std::nullopt;
  }
  const std::array<std::size_t, 1> only{0};
  const std::array<Case, 1> cases{{{"", board}}};
  return Trial::loop_of(Trial(subject, {subject.source}, limits).run(only, cases).front().front());
}

}  // namespace zigzag::repair
