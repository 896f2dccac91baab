#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "zigzag/board.hpp"

namespace zigzag::judge {

enum class Verdict {
  accepted,
  wrong_answer,
  time_limit,
  memory_limit,
  runtime_error,
  compile_error
};

/// What a solution did with one board.
struct Outcome {
  std::optional<std::int64_t> answer{};
  Verdict verdict = Verdict::wrong_answer;  ///< What it earns, unless the answer is right.
  std::string detail{};                     ///< Why there is no answer, or what to do about it.
  std::string returned{};                   ///< What stood in place of a whole number.
  std::string error{};                      ///< The compiler's or the runtime's own message.
  std::string trace{};                      ///< All that it said about the error.
  std::optional<int> line{};                ///< Of the error, in the solution.
  std::string prints{};                     ///< Only with the last outcome of a run.
  bool before_any_board = false;            ///< It did not compile or load.
  bool left_early = false;                  ///< It exited as if it had no more boards to answer.

  [[nodiscard]] bool is_at_limit() const {
    return verdict == Verdict::time_limit || verdict == Verdict::memory_limit;
  }
};

/// For a line that should be a whole number. The verb, such as "printed", is for one that is not.
[[nodiscard]] Outcome outcome_of_line(std::string_view line, std::string_view verb);

/// What a solution is allowed.
struct Limits {
  double seconds = 2;  ///< By the wall clock, for each board.
  /// Resident, since runtimes reserve far more address space than they use.
  std::int64_t megabytes = 512;
  double patience = 1;  ///< Multiplies the time for looking into a failure.

  /// A shorter timeout, for runs in which a hang only wastes time.
  [[nodiscard]] double quick_seconds() const { return std::min(seconds, 0.25); }
};

[[nodiscard]] Outcome timed_out(const Limits& limits);

/// Takes each board's outcome in order, and returns false to end the run.
using Listener = std::function<bool(const Outcome&)>;

/// What is judged.
class Solution {
 public:
  virtual ~Solution() = default;

  /// Runs it on the boards in one fresh process, with a timeout in seconds for each. The run ends
  /// early when the listener asks, and may end at an outcome without an answer. Matrices are raw: a
  /// shortcut to its own cell survives.
  virtual void run(std::span<const Matrix> boards, double timeout, const Listener& listener) = 0;

  /// The time that has gone into it so far. The judge reads no other clock, so the same outcomes
  /// and times always lead it to the same choices.
  [[nodiscard]] virtual double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - made_).count();
  }

 private:
  std::chrono::steady_clock::time_point made_ = std::chrono::steady_clock::now();
};

}  // namespace zigzag::judge
