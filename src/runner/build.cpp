#include "runner/build.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "runner/supplies.hpp"
#include "wording/strings.hpp"

namespace zigzag::runner {
namespace {

using judge::Outcome;
using judge::Verdict;

std::string driver_input(std::span<const Matrix> boards) {
  std::string text;
  for (const Matrix& board : boards) {
    text += fmt::to_string(board.size());
    for (const std::vector<int>& row : board) {
      fmt::format_to(std::back_inserter(text), " {}", fmt::join(row, " "));
    }
    text += '\n';
  }
  return text;
}

/// The helpers that are compiled on their own, which one that is included by its name is not.
std::vector<std::string> units_of(const Sources& sources, const languages::Language& language) {
  std::vector<std::string> units;
  for (const auto& [name, text] : sources.helpers) {
    const std::filesystem::path path = name;
    const auto includes_it = [quoted = path.filename().string() + '"'](std::string_view other) {
      return other.find(quoted) != std::string_view::npos;
    };
    if (std::ranges::count(language.helpers.unit_endings, path.extension().string()) > 0 &&
        !includes_it(sources.text) &&
        std::ranges::none_of(sources.helpers, includes_it, &languages::Files::value_type::second)) {
      units.push_back("./" + name);
    }
  }
  return units;
}

}  // namespace

Build::Build(const Toolchain& toolchain, const Sources& sources, Limits limits)
    : toolchain_(toolchain),
      limits_(limits),
      replies_(language_, sources.name, sources.entry, limits) {
  languages::Files files = sources.helpers;
  files[language_.solution_file()] = sources.text;
  own_files_ = files;
  for (const auto& [name, text] : supplies_of(language_)) {
    files["zigzag/" + name] = wording::replaced(text, "ZIGZAG_ENTRY", sources.entry);
  }
  language_.adapt(files);
  for (auto& [name, text] : own_files_) {
    text = files.at(name);
  }
  write_files(folder_, files);
  if (!language_.commands.build.empty()) {
    compile(sources);
  }
}

void Build::compile(const Sources& sources) {
  languages::Command command;
  for (const std::string& argument : language_.commands.build) {
    std::ranges::copy(argument == "{units}" ? units_of(sources, language_) : std::vector{argument},
                      std::back_inserter(command));
  }
  const ProcessResult result = run_tool(toolchain_.to_build(command, folder_));
  const auto names_entry = [&](const auto& file) {
    return file.second.find(sources.entry) != std::string::npos;
  };
  if (result.is_clean()) {
    // A confined linker cannot change a file's mode.
    if (const std::string& program = language_.commands.run.front(); program.starts_with("./")) {
      std::filesystem::permissions(folder_ / program, std::filesystem::perms::owner_all);
    }
  } else if (std::ranges::none_of(own_files_, names_entry)) {
    failure_ = replies_.of_missing_entry();
  } else {
    const std::string prints = without_folder(result.prints);
    const auto error = language_.errors.message.find(prints);
    const bool has_ended = result.cause == ProcessResult::Cause::exit;
    const std::string otherwise =
        has_ended ? "It does not compile."
                  : "The compiler crashed, or passed its limit of two minutes and 4 GB.";
    failure_ = replies_.of_error(Verdict::compile_error,
                                 error && has_ended ? error->group : otherwise, prints);
    failure_->before_any_board = true;
  }
}

std::string Build::blamed_line(const Outcome& outcome) const {
  const auto text_at = [](std::string_view text, int line) {
    const std::vector<std::string_view> lines = wording::lines_of(text);
    return std::string(line <= std::ssize(lines) ? lines[static_cast<std::size_t>(line - 1)] : "");
  };
  std::string lines =
      outcome.line ? text_at(own_files_.at(language_.solution_file()), *outcome.line) : "";
  for (const auto& [name, text] : own_files_) {
    if (const std::optional<int> line =
            languages::line_of_error(outcome.error, outcome.trace, name)) {
      lines += '\n' + text_at(text, *line);
    }
  }
  return lines;
}

void Build::run(std::span<const Matrix> boards, double timeout, const judge::Listener& listener) {
  if (failure_) {
    listener(*failure_);
    return;
  }
  bool has_loaded = false;
  std::size_t answered = 0;
  std::optional<Outcome> last;
  const auto take_line = [&](std::string_view line) {
    if (!has_loaded && line == "ready") {
      has_loaded = true;
      return true;
    }
    const Outcome outcome = replies_.of_line(without_folder(line));
    if (!has_loaded || ++answered == boards.size() || outcome.is_at_limit()) {
      last = outcome;
      return false;
    }
    return listener(outcome);
  };

  Launch launch = toolchain_.to_run(language_.commands.run, folder_);
  for (std::string& argument : launch.arguments) {
    argument = wording::replaced(argument, "{megabytes}", fmt::to_string(limits_.megabytes));
  }
  // Finding the lines of a crash takes long, and only short runs are shown.
  if (constexpr std::size_t many = 10; boards.size() >= many) {
    std::ranges::copy(language_.commands.without_traces, std::back_inserter(launch.environment));
  }
  workspace_.write("boards.txt", driver_input(boards));
  if (launch.access) {
    launch.access->readable.push_back(workspace_.folder() / "boards.txt");
  }
  const double start_up = 3 + limits_.seconds - timeout;
  const ProcessResult result =
      supervisor_.run(launch, {timeout, limits_.megabytes}, start_up, take_line);
  if (last) {
    last->prints = replies_.with_own_name(without_folder(result.prints));
  } else if (result.cause != ProcessResult::Cause::listener) {
    last = failure_of(result);
  }
  if (last) {
    last->before_any_board = !has_loaded;
    listener(*last);
  }
}

Outcome Build::failure_of(ProcessResult result) const {
  const languages::ErrorSigns& signs = language_.errors;
  result.prints = without_folder(result.prints);
  const bool has_crashed = !result.is_clean() && (result.cause == ProcessResult::Cause::exit ||
                                                  result.cause == ProcessResult::Cause::signal);
  const auto error = has_crashed ? signs.message.find(result.prints) : std::nullopt;
  if (has_crashed && signs.out_of_memory.is_in(result.prints)) {
    result.cause = ProcessResult::Cause::memory;
  }
  Outcome outcome = outcome_of(result, limits_);
  if (std::exchange(outcome.left_early, false)) {
    outcome.detail = "It ended the program, as exit(0) does. It has to return its answer.";
  }
  if (error && !outcome.is_at_limit()) {
    outcome =
        replies_.of_error(outcome.verdict, error->group, result.prints.substr(error->line_start));
  }
  const std::string prints = result.prints.substr(0, error ? error->line_start : std::string::npos);
  const auto banner = signs.banner.find(prints);
  outcome.prints =
      replies_.with_own_name(prints.substr(0, banner ? banner->line_start : prints.size()));
  return outcome;
}

std::string Build::without_folder(std::string_view text) const {
  return wording::replaced(std::string(text), folder_.string() + '/', "");
}

}  // namespace zigzag::runner
