#include "runner/solution_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "runner/pattern.hpp"
#include "text/tokens/glyph.hpp"
#include "wording/mention.hpp"
#include "wording/words.hpp"

namespace zigzag::runner {
namespace {

using judge::Outcome;
using judge::Verdict;

const Language& language_of(const std::string& name) {
  std::string extension = std::filesystem::path(name).extension();
  std::ranges::transform(extension, extension.begin(),
                         [](unsigned char letter) { return std::tolower(letter); });
  std::vector<std::string_view> known;
  for (const Language& language : languages()) {
    if (std::ranges::count(language.extensions, extension) > 0) {
      return language;
    }
    known.push_back(language.extensions.front());
  }
  throw std::invalid_argument(
      fmt::format("{}: a solution's name ends in one of {}; for any other program, use: zigzag "
                  "judge -- PROGRAM ARG...",
                  name, fmt::join(known, " ")));
}

std::string replaced(std::string text, std::string_view part, std::string_view replacement) {
  for (auto at = text.find(part); at != std::string::npos;
       at = text.find(part, at + replacement.size())) {
    text.replace(at, part.size(), replacement);
  }
  return text;
}

std::string driver_input(std::span<const Matrix> boards) {
  std::string text;
  for (const Matrix& board : boards) {
    text += fmt::to_string(board.size());
    for (const std::vector<int>& row : board) {
      text += fmt::format(" {}", fmt::join(row, " "));
    }
    text += '\n';
  }
  return text;
}

Outcome compile_error(std::string prints) {
  return {.verdict = Verdict::compile_error, .prints = std::move(prints), .before_any_board = true};
}

}  // namespace

SolutionFile::SolutionFile(const Submission& submission, Limits limits)
    : language_(language_of(submission.name)),
      name_(submission.name),
      entry_(submission.entry.value_or(std::string(language_.entry))),
      limits_(limits) {
  if (!Pattern(R"(^[A-Za-z_]\w*$)").is_in(replaced(entry_, "\n", " "))) {
    throw std::invalid_argument(wording::mention("entry") +
                                ": give the function's bare name, not " +
                                wording::in_quotes(entry_));
  }
  std::string_view text = submission.text;
  if (text.find('\0') != std::string_view::npos) {
    throw std::invalid_argument(name_ + ": this is UTF-16 or a binary file; save it as UTF-8");
  }
  text.remove_prefix(text.starts_with(text::byte_order_mark) ? text::byte_order_mark.size() : 0);
  Sources sources{std::string(text),
                  replaced(std::string(language_.driver), language_.entry, entry_)};
  language_.adapt(sources);
  workspace_.write(language_.solution_file, sources.solution);
  workspace_.write(language_.driver_file, sources.driver);
  if (!language_.build.empty()) {
    build();
  }
  if (build_failure_ && text.find(entry_) == std::string_view::npos) {
    build_failure_ = missing_entry();
  }
}

void SolutionFile::build() {
  constexpr Limits ample{120, 4'096};
  const ProcessResult result =
      execute(language_.build, ample, 0, [](std::string_view) { return true; });
  if (!result.is_clean() && result.prints.find("No space left on device") != std::string::npos) {
    throw std::system_error(std::make_error_code(std::errc::no_space_on_device), "cannot compile");
  }
  if (!result.is_clean()) {
    build_failure_ = compile_error(tidied(result.prints, true));
    if (result.cause != ProcessResult::Cause::exit) {
      build_failure_->detail = "The compiler crashed, or passed its limit of two minutes and 4 GB.";
    }
  }
}

void SolutionFile::run(std::span<const Matrix> boards, double timeout,
                       const judge::Listener& listener) {
  if (build_failure_) {
    listener(*build_failure_);
    return;
  }
  workspace_.write("boards.txt", driver_input(boards));
  std::string greeting;
  std::size_t answered = 0;
  std::optional<Outcome> last;
  const auto take_line = [&](std::string_view line) {
    if (greeting.empty()) {
      greeting = line;
      return greeting == "ready";
    }
    const Outcome outcome = judge::outcome_of_line(line, "returned");
    if (++answered == boards.size() || !outcome.answer) {
      last = outcome;
      return false;
    }
    return listener(outcome);
  };
  const double start_up = 3 + limits_.seconds - timeout;
  const ProcessResult result =
      execute(language_.run, {timeout, limits_.megabytes}, start_up, take_line);
  if (last) {
    last->prints = tidied(result.prints, false);
    listener(*last);
  } else if (greeting == "no-entry") {
    listener(missing_entry());
  } else if (greeting == "compile-error") {
    listener(compile_error(tidied(result.prints, true)));
  } else if (result.cause != ProcessResult::Cause::listener) {
    listener(failure_of(result, !greeting.empty()));
  }
}

ProcessResult SolutionFile::execute(std::vector<std::string> command, Limits limits,
                                    double start_up,
                                    const std::function<bool(std::string_view)>& listener) const
    try {
  for (std::string& argument : command) {
    argument = replaced(argument, "MEGABYTES", fmt::to_string(limits_.megabytes));
  }
  return supervise({command, workspace_.folder(), workspace_.folder()}, limits, start_up, listener);
} catch (const CannotStart& error) {
  if (command.front().starts_with("./")) {
    throw;
  }
  throw std::runtime_error(
      fmt::format("judging {} needs {} on PATH ({}); on Debian or Ubuntu: sudo apt install {}",
                  language_.name, command.front(), error.code().message(), language_.package));
}

Outcome SolutionFile::failure_of(ProcessResult result, bool has_loaded) const {
  const bool has_crashed =
      result.cause == ProcessResult::Cause::exit || result.cause == ProcessResult::Cause::signal;
  if (has_crashed && Pattern(language_.out_of_memory).is_in(result.prints)) {
    result.cause = ProcessResult::Cause::memory;
  }
  Outcome outcome = outcome_of(result, limits_);
  outcome.prints = tidied(result.prints, has_crashed);
  outcome.before_any_board = !has_loaded;
  outcome.left_early = false;
  return outcome;
}

Outcome SolutionFile::missing_entry() const {
  Outcome outcome = compile_error("");
  outcome.detail =
      fmt::format("{} has no function {}. Name yours with --entry NAME.", name_, entry_);
  return outcome;
}

std::string SolutionFile::tidied(std::string_view prints, bool has_failed) const {
  const std::string text = replaced(std::string(prints), workspace_.folder().string() + '/', "");
  const Pattern noise(language_.noise);
  std::string kept;
  for (const std::string_view line : lines_of(text)) {
    kept += has_failed && !language_.noise.empty() && noise.is_in(line) ? "" : line;
  }
  kept = replaced(kept, fmt::format("./{}", language_.solution_file), language_.solution_file);
  return replaced(kept, language_.solution_file, name_);
}

}  // namespace zigzag::runner
