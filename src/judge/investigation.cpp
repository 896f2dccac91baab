#include "judge/investigation.hpp"

#include <algorithm>

#include "judge/meter.hpp"
#include "judge/shrink.hpp"
#include "judge/suite.hpp"
#include "judge/sweep.hpp"
#include "zigzag/solve.hpp"

namespace zigzag::judge {
namespace {

// The budgets, in the Meter's units.
constexpr std::int64_t work_for_shrinking = 3'000;
constexpr std::int64_t work_for_probing = 4'000;
/// A solution that hangs on one board is often slow on the others.
constexpr std::int64_t least_board_cost_after_hang = 8;

/// What a simpler board must keep, to be failing in the same way.
struct Symptom {
  Verdict verdict;
  bool has_answer;
  bool misses_route;
  bool invents_route;
  bool is_too_high;

  friend bool operator==(const Symptom&, const Symptom&) = default;
};

std::optional<Symptom> symptom_of(const Matrix& board, const Outcome& outcome) {
  const int right = snakes_and_ladders(board);
  if (outcome.answer == right) {
    return std::nullopt;
  }
  const bool answers = outcome.answer.has_value();
  return Symptom{outcome.verdict, answers, outcome.answer == -1, answers && right == -1,
                 outcome.answer > right};
}

class Investigation {
 public:
  Investigation(Solution& solution, Limits limits, std::int64_t board_cost,
                const std::function<void(const std::string&)>& on_progress, const Matrix& board,
                const Outcome& failure)
      : solution_(solution, failure.is_at_limit()
                                ? std::max(board_cost, least_board_cost_after_hang)
                                : board_cost),
        limits_(limits),
        on_progress_(on_progress),
        finding_{board, failure},
        symptom_(symptom_of(board, failure)),
        is_hang_(failure.is_at_limit()) {}

  Finding run(std::span<const Matrix> earlier) {
    const Outcome again = alone(finding_.board, is_hang_ ? brief() : limits_.seconds);
    allow(work_for_shrinking);
    if (!symptom_of(finding_.board, again)) {
      explain_by_state(earlier);
      return finding_;
    }
    for (const Matrix& board : earlier) {
      evidence_.add(board, {.answer = snakes_and_ladders(board)});
    }
    if (!is_hang_) {
      finding_.outcome = again;
      symptom_ = symptom_of(finding_.board, again);
    }
    finding_.outcome.prints = again.prints;
    evidence_.add(finding_.board, finding_.outcome);
    // Hangs cost so much that the time is better spent on probes than on a tiny board.
    if (!is_hang_ || finding_.board.size() > 3) {
      shrink_alone();
    }
    const double timeout = brief();
    const std::vector<Matrix> boards = probes();
    allow(is_beyond_models() ? work_for_probing / 4 : work_for_probing);
    sweep(solution_, boards, timeout, until_spent(),
          [&](std::size_t index, const Outcome& outcome) {
            on_progress_("probing one part at a time");
            observe(boards[index], outcome);
            return true;
          });
    finding_.diagnosis = diagnose(evidence_);
    return finding_;
  }

 private:
  /// The timeout for runs in which a hang only wastes time.
  [[nodiscard]] double brief() const { return limits_.quick_seconds() / (is_hang_ ? 2 : 1); }

  /// No model crashes on a board with a route, so probes can then give only clues.
  [[nodiscard]] bool is_beyond_models() const {
    return !finding_.outcome.answer && !is_hang_ && snakes_and_ladders(finding_.board) != -1;
  }

  void allow(std::int64_t work) { solution_.allow(work, 2 * std::max(limits_.seconds, 2.0)); }

  /// Whether it fails as the finding does. All ways of never ending are one.
  [[nodiscard]] bool shows_fault(const Matrix& board, const Outcome& outcome) const {
    return is_hang_ ? outcome.is_at_limit() : symptom_of(board, outcome) == symptom_;
  }

  /// For an outcome of a run with the brief timeout.
  void observe(const Matrix& board, const Outcome& outcome) {
    evidence_.add(board, outcome,
                  outcome.verdict == Verdict::time_limit && !finding_.outcome.is_endless());
  }

  /// The outcome on the board, after the earlier ones in the same process; or nothing if the run
  /// ends before it.
  std::optional<Outcome> outcome_after(std::span<const Matrix> earlier, const Matrix& board,
                                       double timeout) {
    std::vector<Matrix> boards(earlier.begin(), earlier.end());
    boards.push_back(board);
    std::optional<Outcome> last;
    std::size_t count = 0;
    solution_.run(boards, timeout, [&](const Outcome& outcome) {
      last = ++count == boards.size() ? std::optional(outcome) : std::nullopt;
      return true;
    });
    return last;
  }

  Outcome alone(const Matrix& board, double timeout) {
    return outcome_after({}, board, timeout).value();
  }

  bool fails_after(std::span<const Matrix> earlier, const Matrix& board) {
    const std::optional<Outcome> outcome = outcome_after(earlier, board, brief());
    return outcome && shows_fault(board, *outcome);
  }

  bool is_right_alone(const Matrix& board) {
    return !symptom_of(board, alone(board, limits_.seconds));
  }

  /// Tries many boards in each process, which is quick but lets kept state mislead.
  std::optional<std::size_t> find_in_batches(std::span<const Matrix> boards) {
    std::optional<std::size_t> found;
    const double timeout = limits_.quick_seconds();
    sweep(solution_, boards, timeout, until_spent(),
          [&](std::size_t index, const Outcome& outcome) {
            on_progress_("shrinking the failing board");
            observe(boards[index], outcome);
            found = shows_fault(boards[index], outcome) ? std::optional(index) : std::nullopt;
            return !found;
          });
    return found;
  }

  /// Gives each board a process of its own.
  FindFault one_by_one(const std::function<bool(const Matrix&)>& fails) {
    return [this, fails](std::span<const Matrix> boards) -> std::optional<std::size_t> {
      for (std::size_t index = 0; index < boards.size() && !solution_.is_spent(); ++index) {
        on_progress_("shrinking the failing board");
        if (fails(boards[index])) {
          return index;
        }
      }
      return std::nullopt;
    };
  }

  /// Takes a shrunk board as the finding, if it fails alone. A hang gets half the time that found
  /// it, so that a board near the line is not lost by chance.
  bool confirm(const Matrix& board) {
    if (board == finding_.board) {
      return true;
    }
    const Outcome outcome = alone(board, is_hang_ ? brief() : limits_.seconds);
    observe(board, outcome);
    if (!shows_fault(board, outcome)) {
      return false;
    }
    finding_.board = board;
    if (is_hang_) {
      finding_.waited = brief();
      finding_.outcome.prints = outcome.prints;
    } else {
      finding_.outcome = outcome;
    }
    return true;
  }

  void shrink_alone() {
    const FindFault in_batches = [this](std::span<const Matrix> boards) {
      return find_in_batches(boards);
    };
    if (!confirm(shrink(finding_.board, in_batches))) {
      confirm(shrink(finding_.board,
                     one_by_one([this](const Matrix& board) { return fails_after({}, board); })));
    }
  }

  /// The fewest of the earlier boards that halving finds, after which the board still fails.
  std::span<const Matrix> narrow(std::span<const Matrix> earlier) {
    while (earlier.size() > 1 && !solution_.is_spent()) {
      const std::size_t half = earlier.size() / 2;
      if (fails_after(earlier.subspan(half), finding_.board)) {
        earlier = earlier.subspan(half);
      } else if (fails_after(earlier.first(half), finding_.board)) {
        earlier = earlier.first(half);
      } else {
        break;
      }
    }
    return earlier;
  }

  /// For a board that is right alone. A solution that answers at random could look the same once,
  /// so both results have to repeat.
  void explain_by_state(std::span<const Matrix> earlier) {
    finding_.diagnosis.clues = {"It is right on this board when it is started for that alone."};
    if (finding_.outcome.left_early) {
      return;
    }
    allow(work_for_probing + std::ssize(earlier));
    earlier = narrow(earlier);
    allow(work_for_shrinking);
    const Matrix board = shrink(finding_.board, one_by_one([&](const Matrix& simpler) {
                                  return fails_after(earlier, simpler) && is_right_alone(simpler);
                                }));
    std::optional<Outcome> outcome;
    for (int round = is_hang_ ? 1 : 5; round > 0 && finding_.repeats; --round) {
      outcome = outcome_after(earlier, board, is_hang_ ? brief() : limits_.seconds);
      finding_.repeats = outcome && shows_fault(board, *outcome) && is_right_alone(board);
    }
    if (finding_.repeats) {
      finding_.board = board;
      finding_.outcome = *outcome;
      finding_.after = {earlier.begin(), earlier.end()};
      finding_.diagnosis.fault = Fault{&state_kept()};
      finding_.diagnosis.parts = {Part::state};
    } else {
      finding_.diagnosis.clues = {"It does not fail in the same way every time."};
    }
  }

  [[nodiscard]] std::function<bool()> until_spent() const {
    return [this] { return solution_.is_spent(); };
  }

  Meter solution_;
  Limits limits_;
  const std::function<void(const std::string&)>& on_progress_;
  Finding finding_;
  std::optional<Symptom> symptom_;
  bool is_hang_;
  Evidence evidence_;
};

}  // namespace

Finding investigate(Solution& solution, Limits limits, std::int64_t board_cost,
                    std::span<const Matrix> run, const Outcome& failure,
                    const std::function<void(const std::string&)>& on_progress) {
  return Investigation(solution, limits, board_cost, on_progress, run.back(), failure)
      .run(run.first(run.size() - 1));
}

}  // namespace zigzag::judge
