#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "judge/outcome.hpp"
#include "runner/child.hpp"

namespace zigzag::runner {

using judge::Limits;

struct ProcessResult {
  enum class Cause { exit, signal, time, memory, output, listener };

  Cause cause = Cause::exit;
  int code = 0;          ///< The exit status or the signal.
  std::string prints{};  ///< Of long ones, the beginning and the end.
  double seconds = 0;

  [[nodiscard]] bool is_clean() const { return cause == Cause::exit && code == 0; }
};

/// Runs a program, and hands each line of its answers to the listener until that returns false.
/// The time limit is for each line, and the first has `start_up` seconds more. Nothing that the
/// program started is left running. Throws Interrupted, and what Child throws.
[[nodiscard]] ProcessResult supervise(const Launch& launch, Limits limits, double start_up,
                                      const std::function<bool(std::string_view)>& listener);

/// The outcome for the board that a process was on when it ended.
[[nodiscard]] judge::Outcome outcome_of(const ProcessResult& result, const Limits& limits);

}  // namespace zigzag::runner
