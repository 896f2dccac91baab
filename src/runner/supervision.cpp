#include "runner/supervision.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/wait.h>

#include <array>
#include <chrono>
#include <cstring>
#include <utility>

#include "runner/interruption.hpp"

namespace zigzag::runner {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;
using Cause = ProcessResult::Cause;

constexpr std::int64_t megabyte = 1 << 20;
constexpr std::size_t most_output = 16 * megabyte;  // For each board.

class Supervisor {
 public:
  Supervisor(const Launch& launch, Limits limits, double start_up,
             const std::function<bool(std::string_view)>& listener)
      : child_(launch), limits_(limits), listener_(listener), wait_(limits.seconds + start_up) {}

  ProcessResult run() {
    const Clock::time_point began = since_;
    std::optional<ProcessResult> result;
    while (!result) {
      InterruptionGuard::check();
      result = step();
    }
    keep_prints(child_.prints.take());
    result->prints = prints_;
    result->seconds = Seconds{Clock::now() - began}.count();
    return *result;
  }

 private:
  std::optional<ProcessResult> step() {
    std::array<pollfd, 2> pipes{
        {{child_.answers.read_end, POLLIN, 0}, {child_.prints.read_end, POLLIN, 0}}};
    const bool is_closing = pipes[0].fd < 0 && pipes[1].fd < 0;
    poll(pipes.data(), pipes.size(), is_closing ? 1 : 10);

    // The status comes first: whatever an ended process wrote is in the pipes by then.
    const std::optional<int> status = child_.status();
    const std::string answers = child_.answers.take();
    const std::string prints = child_.prints.take();
    keep_prints(prints);
    output_ += answers.size() + prints.size();
    const bool is_over = status && answers.empty() && prints.empty();
    // The last line of a clean exit needs no line end.
    if (!hand_over(is_over && status == 0 && !line_.empty() ? "\n" : answers)) {
      return ProcessResult{Cause::listener, 0, {}};
    }
    if (is_over) {
      return WIFEXITED(*status) ? ProcessResult{Cause::exit, WEXITSTATUS(*status), {}}
                                : ProcessResult{Cause::signal, WTERMSIG(*status), {}};
    }
    const std::optional<Cause> breach = status ? std::nullopt : find_breach();
    return breach ? std::optional(ProcessResult{*breach, 0, {}}) : std::nullopt;
  }

  bool hand_over(std::string_view bytes) {
    // NOLINTNEXTLINE(readability-use-anyofallof): the loop is run for its effects.
    for (const char byte : bytes) {
      if (byte != '\n') {
        line_ += byte;
        continue;
      }
      if (!listener_(std::exchange(line_, {}))) {
        return false;
      }
      since_ = Clock::now();
      wait_ = Seconds{limits_.seconds};
      output_ = 0;
    }
    return true;
  }

  std::optional<Cause> find_breach() {
    const Clock::time_point now = Clock::now();
    if (now - memory_checked_ >= std::chrono::milliseconds(10)) {
      memory_checked_ = now;
      if (child_.resident_bytes() > limits_.megabytes * megabyte) {
        return Cause::memory;
      }
    }
    if (output_ > most_output) {
      return Cause::output;
    }
    return now - since_ > wait_ ? std::optional(Cause::time) : std::nullopt;
  }

  void keep_prints(std::string_view more) {
    constexpr std::size_t half = 32'768;
    prints_ += more;
    if (prints_.size() > 2 * half) {
      prints_.replace(half, prints_.size() - 2 * half, "\n...\n");
    }
  }

  Child child_;
  Limits limits_;
  const std::function<bool(std::string_view)>& listener_;
  Clock::time_point since_ = Clock::now();
  Clock::time_point memory_checked_ = since_;
  Seconds wait_;
  std::string line_;
  std::string prints_;
  std::size_t output_ = 0;
};

}  // namespace

ProcessResult supervise(const Launch& launch, Limits limits, double start_up,
                        const std::function<bool(std::string_view)>& listener) {
  return Supervisor(launch, limits, start_up, listener).run();
}

judge::Outcome outcome_of(const ProcessResult& result, const Limits& limits) {
  judge::Outcome outcome{.verdict = judge::Verdict::runtime_error};
  if (result.cause == Cause::time) {
    outcome = judge::timed_out(limits);
  } else if (result.cause == Cause::memory) {
    outcome.verdict = judge::Verdict::memory_limit;
    outcome.detail = fmt::format("It needed more than {} MB of memory.", limits.megabytes);
  } else if (result.cause == Cause::output) {
    outcome.detail =
        fmt::format("It printed more than {} MB for one board.", most_output / megabyte);
  } else if (result.cause == Cause::signal) {
    outcome.detail = fmt::format("It crashed: {}.", strsignal(result.code));
  } else if (result.code != 0) {
    outcome.detail = fmt::format("It stopped with exit status {}.", result.code);
  } else {
    outcome.detail = "It exited without an answer.";
    outcome.left_early = true;
  }
  outcome.prints = result.prints;
  return outcome;
}

}  // namespace zigzag::runner
