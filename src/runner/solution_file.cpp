#include "runner/solution_file.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "judge/errors.hpp"
#include "runner/helpers.hpp"
#include "text/tokens/glyph.hpp"
#include "wording/mention.hpp"
#include "wording/words.hpp"

namespace zigzag::runner {
namespace {

using judge::Outcome;
using judge::Verdict;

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

/// Starts the parts of a driver's line about an error.
constexpr char separator = '\x1F';

}  // namespace

SolutionFile::SolutionFile(const Submission& submission, Limits limits)
    : language_(language_of(submission.name)),
      name_(submission.name),
      entry_(submission.entry.value_or(std::string(language_.entry))),
      limits_(limits),
      noise_(language_.noise),
      out_of_memory_(language_.out_of_memory) {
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
                  replaced(std::string(language_.driver.text), language_.entry, entry_)};
  language_.adapt(sources);
  for (const auto& [name, helper] : helpers_of(name_, submission.text, language_)) {
    workspace_.write(name.string(), helper);
  }
  workspace_.write(language_.solution_file, sources.solution);
  workspace_.write(language_.driver.name, sources.driver);
  for (const auto [name, content] : language_.other_files) {
    workspace_.write(name, content);
  }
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
      execute({.arguments = language_.build}, ample, 0, [](std::string_view) { return true; });
  if (result.is_clean()) {
    return;
  }
  if (result.prints.find("No space left on device") != std::string::npos) {
    throw std::system_error(std::make_error_code(std::errc::no_space_on_device), "cannot compile");
  }
  const auto error = Pattern(language_.error).find(result.prints);
  build_failure_ = error_outcome(Verdict::compile_error, error ? error->group : "", result.prints);
  build_failure_->before_any_board = true;
  if (result.cause != ProcessResult::Cause::exit) {
    build_failure_->detail = "The compiler crashed, or passed its limit of two minutes and 4 GB.";
  }
}

void SolutionFile::run(std::span<const Matrix> boards, double timeout,
                       const judge::Listener& listener) {
  if (build_failure_) {
    listener(*build_failure_);
    return;
  }
  workspace_.write("boards.txt", driver_input(boards));
  bool has_loaded = false;
  std::size_t answered = 0;
  std::optional<Outcome> last;
  const auto take_line = [&](std::string_view line) {
    if (!has_loaded && line == "ready") {
      return has_loaded = true;
    }
    const Outcome outcome =
        has_loaded || line != "no-entry" ? outcome_of_line(line) : missing_entry();
    if (!has_loaded || ++answered == boards.size() || outcome.is_at_limit()) {
      last = outcome;
      return false;
    }
    return listener(outcome);
  };
  Launch launch{.arguments = language_.run};
  // Finding the lines of a crash takes long, and only short runs are shown.
  if (constexpr std::size_t many = 10; boards.size() >= many) {
    launch.environment = {"ASAN_OPTIONS=symbolize=0"};
  }
  const double start_up = 3 + limits_.seconds - timeout;
  const ProcessResult result = execute(launch, {timeout, limits_.megabytes}, start_up, take_line);
  if (last) {
    last->prints = with_own_name(result.prints);
  } else if (result.cause != ProcessResult::Cause::listener) {
    last = failure_of(result);
  }
  if (last) {
    last->before_any_board = !has_loaded;
    listener(*last);
  }
}

ProcessResult SolutionFile::execute(Launch launch, Limits limits, double start_up,
                                    const std::function<bool(std::string_view)>& listener) const
    try {
  for (std::string& argument : launch.arguments) {
    argument = replaced(argument, "MEGABYTES", fmt::to_string(limits_.megabytes));
  }
  launch.temporary = launch.folder = workspace_.folder();
  std::ranges::copy(language_.environment, std::back_inserter(launch.environment));
  return supervise(launch, limits, start_up, listener);
} catch (const CannotStart& error) {
  if (launch.arguments.front().starts_with("./")) {
    throw;
  }
  throw std::runtime_error(fmt::format("judging {} needs {} on PATH ({}); {}", language_.name,
                                       launch.arguments.front(), error.code().message(),
                                       language_.install));
}

Outcome SolutionFile::outcome_of_line(std::string_view line) const {
  if (!line.starts_with('!') && !line.starts_with('?')) {
    return judge::outcome_of_line(line, "returned");
  }
  const std::size_t end = std::min(line.find(separator), line.size());
  const std::string error(line.substr(1, end - 1));
  if (out_of_memory_.is_in(error)) {
    return outcome_of({.cause = ProcessResult::Cause::memory}, limits_);
  }
  std::string trace(line.substr(std::min(end + 1, line.size())));
  std::ranges::replace(trace, separator, '\n');
  return error_outcome(line.starts_with('?') ? Verdict::compile_error : Verdict::runtime_error,
                       error, trace);
}

Outcome SolutionFile::failure_of(ProcessResult result) const {
  const bool has_crashed = !result.is_clean() && (result.cause == ProcessResult::Cause::exit ||
                                                  result.cause == ProcessResult::Cause::signal);
  const auto error = has_crashed ? Pattern(language_.error).find(result.prints) : std::nullopt;
  if (has_crashed && out_of_memory_.is_in(result.prints)) {
    result.cause = ProcessResult::Cause::memory;
  }
  Outcome outcome = outcome_of(result, limits_);
  if (std::exchange(outcome.left_early, false)) {
    outcome.detail = "It ended the program, as exit(0) does. It has to return its answer.";
  }
  if (error && !outcome.is_at_limit()) {
    outcome = error_outcome(outcome.verdict, error->group, result.prints.substr(error->line_start));
  }
  const std::string prints = result.prints.substr(0, error ? error->line_start : std::string::npos);
  const auto banner = Pattern("^(AddressSanitizer:DEADLYSIGNAL|={65})$").find(prints);
  outcome.prints = with_own_name(prints.substr(0, banner ? banner->line_start : prints.size()));
  return outcome;
}

Outcome SolutionFile::error_outcome(Verdict verdict, const std::string& error,
                                    const std::string& trace) const {
  const std::string whole = replaced(trace, workspace_.folder().string() + '/', "");
  std::string kept;
  for (const std::string_view line : lines_of(whole)) {
    kept += noise_.is_in(line) ? "" : line;
  }
  Outcome outcome = judge::outcome_of_error(verdict, error, kept, language_.solution_file);
  outcome.error = with_own_name(outcome.error);
  outcome.trace = with_own_name(outcome.trace);
  if (judge::lacks_supplies(outcome)) {
    throw std::runtime_error(
        fmt::format("{} cannot be judged here: {}\n{}", name_, outcome.error, outcome.detail));
  }
  return outcome;
}

Outcome SolutionFile::missing_entry() const {
  return {
      .verdict = Verdict::compile_error,
      .detail = fmt::format("{} has no function {}. Name yours with --entry NAME.", name_, entry_),
      .before_any_board = true};
}

std::string SolutionFile::with_own_name(std::string text) const {
  text = replaced(text, workspace_.folder().string() + '/', "");
  text = replaced(text, fmt::format("./{}", language_.solution_file), language_.solution_file);
  return replaced(text, language_.solution_file, name_);
}

}  // namespace zigzag::runner
