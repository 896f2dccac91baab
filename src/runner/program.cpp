#include "runner/program.hpp"

#include <algorithm>

#include "text/writer.hpp"

namespace zigzag::runner {

using judge::Outcome;

bool Program::Attempt::is_complete(std::size_t boards) const {
  return outcomes.size() == boards || (!outcomes.empty() && !outcomes.back().answer);
}

void Program::run(std::span<const Matrix> boards, double timeout, const judge::Listener& listener) {
  std::size_t heard = 0;
  bool wants_more = true;
  const auto tell = [&](const Outcome& outcome) {
    ++heard;
    wants_more = listener(outcome);
    return wants_more;
  };
  // Silence among many boards only raises a suspicion, so it is not waited out in full.
  constexpr double suspicious = 0.8;
  const double wait = wait_with(boards.size() > 1 ? std::min(timeout, suspicious) : timeout);
  Attempt whole = attempt(boards, wait, tell);
  if (!wants_more || whole.is_complete(boards.size())) {
    return;
  }
  const std::vector<Outcome> traced = whole.process.cause == ProcessResult::Cause::time
                                          ? trace_hang(boards, std::move(whole), timeout)
                                          : trace_crash(boards, std::move(whole));
  // A program that behaves differently each time may now fail before where it had got to.
  heard = std::min(heard, traced.size() - 1);
  while (wants_more && heard < traced.size()) {
    tell(traced[heard]);
  }
}

Program::Attempt Program::attempt(std::span<const Matrix> boards, double wait,
                                  const judge::Listener& listener) {
  std::string input;
  for (const Matrix& board : boards) {
    input += text::write_matrix(board) + '\n';
  }
  workspace_.write("boards.jsonl", input);

  Attempt result;
  std::optional<Outcome> held;
  const double began = seconds();
  const auto take_line = [&](std::string_view line) {
    const double elapsed = seconds() - began;
    start_up_ = std::min(start_up_.value_or(elapsed), elapsed);
    if (held) {
      held = {.detail = "It printed more lines than there are boards."};
      return false;
    }
    const Outcome outcome = judge::outcome_of_line(line, "printed");
    if (!outcome.answer || result.outcomes.size() + 1 == boards.size()) {
      held = outcome;
      return outcome.answer.has_value();
    }
    return listener(result.outcomes.emplace_back(outcome));
  };
  result.process = supervisor_.run({.arguments = command_,
                                    .environment = {"TMPDIR=" + workspace_.folder().string()},
                                    .input = workspace_.folder() / "boards.jsonl",
                                    .answer_descriptor = 1},
                                   {wait, limits_.megabytes}, 0, take_line);
  if (held && (!held->answer || result.process.is_clean())) {
    held->detail +=
        held->answer ? "" : " Standard output is for answers; print the rest to standard error.";
    held->prints = result.process.prints;
    listener(result.outcomes.emplace_back(*held));
  }
  return result;
}

Program::Attempt Program::attempt(std::span<const Matrix> boards, double wait) {
  return attempt(boards, wait, [](const Outcome&) { return true; });
}

double Program::wait_with(double timeout) const {
  return std::min(limits_.seconds, timeout + 2 * start_up_.value_or(0));
}

Outcome Program::failure_of(const Attempt& attempt) const {
  Outcome outcome = outcome_of(attempt.process, limits_);
  if (outcome.left_early) {
    outcome.detail += " It has to answer each line of its input, until that ends.";
  }
  return outcome;
}

// Every run starts from the first board, since the crash may need what earlier ones left behind.
std::vector<Outcome> Program::trace_crash(std::span<const Matrix> boards, Attempt crashed) {
  std::vector<Outcome> outcomes = crashed.outcomes;
  std::size_t too_many = boards.size();
  for (std::size_t stride = 1; outcomes.size() + 1 < too_many; stride *= 2) {
    const std::size_t count = outcomes.size() + std::min(stride, (too_many - outcomes.size()) / 2);
    Attempt part = attempt(boards.first(count), limits_.seconds + crashed.process.seconds);
    if (part.outcomes.size() == count) {
      outcomes = std::move(part.outcomes);
    } else if (part.is_complete(count)) {
      return part.outcomes;
    } else {
      too_many = count;
      crashed = std::move(part);
    }
  }
  outcomes.push_back(failure_of(crashed));
  return outcomes;
}

// Runs ever longer stretches, and halves one that is slow. Only a single board can break the limit.
std::vector<Outcome> Program::trace_hang(std::span<const Matrix> boards, Attempt hung,
                                         double timeout) {
  std::vector<Outcome> outcomes = hung.outcomes;
  double total = 0;
  std::size_t slow_end = 0;
  for (std::size_t stride = 1; boards.size() > 1 && outcomes.size() < boards.size();) {
    const std::size_t next = outcomes.size();
    const std::size_t count =
        next < slow_end ? (slow_end - next + 1) / 2 : std::min(stride, boards.size() - next);
    const Attempt part = attempt(boards.subspan(next, count),
                                 wait_with(count == 1 ? timeout : limits_.quick_seconds()));
    if (part.outcomes.size() == count && part.outcomes.back().answer) {
      std::ranges::copy(part.outcomes, std::back_inserter(outcomes));
      total += part.process.seconds;
      stride = 2 * count;
    } else if (count > 1) {
      slow_end = next + count;
    } else {
      outcomes.push_back(part.outcomes.empty() ? failure_of(part) : part.outcomes.front());
      return outcomes;
    }
  }
  if (boards.size() > 1) {
    // No board is slow by itself. One process must still get through them all, given the time.
    const double ample = limits_.seconds + 2 * total;
    hung = attempt(boards, ample);
  }
  if (!hung.is_complete(boards.size())) {
    hung.outcomes.push_back(failure_of(hung));
  }
  return hung.outcomes;
}

}  // namespace zigzag::runner
