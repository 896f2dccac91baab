#include "judge/investigation.hpp"

#include "board/matrix.hpp"
#include "judge/diagnosis.hpp"
#include "judge/shrink.hpp"
#include "judge/suite.hpp"
#include "zigzag/solve.hpp"

namespace zigzag::judge {
namespace {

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
  Investigation(Solution& solution, Limits limits,
                const std::function<void(const std::string&)>& on_progress, const Matrix& board,
                const Outcome& failure)
      : solution_(solution),
        limits_(limits),
        on_progress_(on_progress),
        finding_{board, failure},
        symptom_(symptom_of(board, failure)) {}

  Finding run(std::span<const Matrix> earlier) {
    const bool hung = finding_.outcome.verdict == Verdict::time_limit;
    const Outcome again = alone(finding_.board, hung ? limits_.quick_seconds() : limits_.seconds);
    if (!symptom_of(finding_.board, again)) {
      explain_by_state(earlier);
      return finding_;
    }
    finding_.outcome = again;
    symptom_ = symptom_of(finding_.board, again);
    diagnosis_.observe(finding_.board, finding_.outcome);
    shrink_alone();
    diagnose();
    return finding_;
  }

 private:
  /// Runs that are costly, because they end at a limit or take a process for each board.
  static constexpr int most_slow_runs = 4;
  static constexpr int most_single_runs = 30;

  /// The outcome on the board, after the earlier ones in the same process; or nothing if the run
  /// ends before it.
  std::optional<Outcome> outcome_after(std::span<const Matrix> earlier, const Matrix& board,
                                       double timeout) {
    std::vector<Matrix> boards(earlier.begin(), earlier.end());
    boards.push_back(board);
    std::optional<Outcome> last;
    std::size_t count = 0;
    solution_.run(boards, timeout, [&](const Outcome& outcome) {
      slow_runs_ += outcome.is_slow() ? 1 : 0;
      last = ++count == boards.size() ? std::optional(outcome) : std::nullopt;
      return true;
    });
    return last;
  }

  Outcome alone(const Matrix& board, double timeout) {
    return outcome_after({}, board, timeout).value();
  }

  bool fails_after(std::span<const Matrix> earlier, const Matrix& board, double timeout) {
    const std::optional<Outcome> outcome = outcome_after(earlier, board, timeout);
    return outcome && symptom_of(board, *outcome) == symptom_;
  }

  bool is_right_alone(const Matrix& board) {
    return !symptom_of(board, alone(board, limits_.seconds));
  }

  /// Tries many boards in each process, which is quick but lets kept state mislead.
  std::optional<std::size_t> find_in_batches(std::span<const Matrix> boards) {
    std::optional<std::size_t> found;
    std::size_t next = 0;
    while (!found && next < boards.size() && slow_runs_ < most_slow_runs) {
      on_progress_("shrinking the failing board");
      solution_.run(boards.subspan(next), limits_.quick_seconds(), [&](const Outcome& outcome) {
        if (outcome.is_slow()) {
          ++slow_runs_;
        } else {
          diagnosis_.observe(boards[next], outcome);
        }
        found = symptom_of(boards[next], outcome) == symptom_ ? std::optional(next) : std::nullopt;
        ++next;
        return !found;
      });
    }
    return found;
  }

  /// Gives each board a process of its own, for a limited number of boards in all.
  FindFault one_by_one(const std::function<bool(const Matrix&)>& shows_fault) {
    return [this, shows_fault](std::span<const Matrix> boards) -> std::optional<std::size_t> {
      for (std::size_t index = 0; index < boards.size(); ++index) {
        if (slow_runs_ >= most_slow_runs || ++single_runs_ > most_single_runs) {
          break;
        }
        on_progress_("shrinking the failing board");
        if (shows_fault(boards[index])) {
          return index;
        }
      }
      return std::nullopt;
    };
  }

  /// Takes a shrunk board as the finding, if it fails alone and at the full time limit.
  bool confirm(const Matrix& board) {
    if (board == finding_.board) {
      return true;
    }
    const Outcome outcome = alone(board, limits_.seconds);
    if (symptom_of(board, outcome) != symptom_) {
      return false;
    }
    diagnosis_.observe(board, outcome);
    finding_.board = board;
    finding_.outcome = outcome;
    return true;
  }

  void shrink_alone() {
    const FindFault in_batches = [this](std::span<const Matrix> boards) {
      return find_in_batches(boards);
    };
    if (finding_.outcome.is_slow() || !confirm(shrink(finding_.board, in_batches))) {
      confirm(shrink(finding_.board, one_by_one([this](const Matrix& board) {
                       return fails_after({}, board, limits_.quick_seconds());
                     })));
    }
  }

  /// A few boards fit many models, so the solution meets the whole suite, short of its loops.
  void diagnose() {
    std::vector<Matrix> boards;
    for (Case& test : diagnosis_.has_suspects() ? full_suite(default_suite_seed) : examples()) {
      if (!has_loop(test.board)) {
        boards.push_back(std::move(test.board));
      }
    }
    // A solution may crash or hang on the boards where its model abstains.
    constexpr int most_runs = 4;
    std::size_t next = 0;
    for (int runs = 0; runs < most_runs && next < boards.size() && diagnosis_.has_suspects();
         ++runs) {
      solution_.run(std::span(boards).subspan(next), limits_.seconds, [&](const Outcome& outcome) {
        on_progress_("comparing its answers with known mistakes");
        diagnosis_.observe(boards[next++], outcome);
        return diagnosis_.has_suspects();
      });
    }
    finding_.mistake = diagnosis_.conclusion();
  }

  /// The fewest of the earlier boards that halving finds, after which the board still fails.
  std::span<const Matrix> narrow(std::span<const Matrix> earlier) {
    while (earlier.size() > 1 && slow_runs_ < most_slow_runs) {
      const std::size_t half = earlier.size() / 2;
      if (fails_after(earlier.subspan(half), finding_.board, limits_.quick_seconds())) {
        earlier = earlier.subspan(half);
      } else if (fails_after(earlier.first(half), finding_.board, limits_.quick_seconds())) {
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
    if (finding_.outcome.left_early) {
      return;
    }
    earlier = narrow(earlier);
    const Matrix board = shrink(finding_.board, one_by_one([&](const Matrix& simpler) {
                                  return fails_after(earlier, simpler, limits_.quick_seconds()) &&
                                         is_right_alone(simpler);
                                }));
    std::optional<Outcome> outcome;
    for (int round = finding_.outcome.is_slow() ? 1 : 5; round > 0 && finding_.repeats; --round) {
      outcome = outcome_after(earlier, board, limits_.seconds);
      finding_.repeats =
          outcome && symptom_of(board, *outcome) == symptom_ && is_right_alone(board);
    }
    if (finding_.repeats) {
      finding_ = {board, *outcome, {earlier.begin(), earlier.end()}, true, &state_kept()};
    }
  }

  Solution& solution_;
  Limits limits_;
  const std::function<void(const std::string&)>& on_progress_;
  Finding finding_;
  std::optional<Symptom> symptom_;
  Diagnosis diagnosis_;
  int slow_runs_ = 0;
  int single_runs_ = 0;
};

}  // namespace

Finding investigate(Solution& solution, Limits limits, std::span<const Matrix> run,
                    const Outcome& failure,
                    const std::function<void(const std::string&)>& on_progress) {
  return Investigation(solution, limits, on_progress, run.back(), failure)
      .run(run.first(run.size() - 1));
}

}  // namespace zigzag::judge
