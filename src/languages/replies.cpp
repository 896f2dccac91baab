#include "languages/replies.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "wording/strings.hpp"

namespace zigzag::languages {
namespace {

using judge::Outcome;
using judge::Verdict;

/// The numbers that follow the file's name, as in `a.c:3`, `a.ts(3,` and `a.py", line 3`.
std::vector<int> lines_named(std::string_view trace, std::string_view file) {
  std::vector<int> lines;
  for (auto at = trace.find(file); at != std::string_view::npos; at = trace.find(file)) {
    trace.remove_prefix(at + file.size());
    const std::size_t digits = std::min(trace.find_first_not_of(":(\", line"), trace.size());
    int line = 0;
    std::from_chars(trace.data() + digits, trace.data() + trace.size(), line);
    if (line > 0) {
      lines.push_back(line);
    }
  }
  return lines;
}

}  // namespace

Outcome endless_recursion(const std::string& error, const std::vector<int>& lines) {
  const auto is_rarer = [&lines](int one, int other) {
    return std::count(lines.begin(), lines.end(), one) <
           std::count(lines.begin(), lines.end(), other);
  };
  const auto commonest = std::max_element(lines.begin(), lines.end(), is_rarer);
  return {.verdict = Verdict::runtime_error,
          .detail = "This is an endless recursion: it calls itself until the stack is full.",
          .error = error,
          .is_out_of_stack = true,
          .line = commonest == lines.end() ? std::nullopt : std::optional(*commonest)};
}

std::optional<int> line_of_error(std::string_view error, std::string_view trace,
                                 std::string_view file) {
  // A compiler's warnings may come first, so start at the error. Some traces end with it.
  const std::size_t start = trace.rfind('\n', std::min(trace.find(error), trace.size())) + 1;
  if (const auto after = lines_named(trace.substr(start), file); !after.empty()) {
    return after.front();
  }
  const auto before = lines_named(trace, file);
  return before.empty() ? std::nullopt : std::optional(before.back());
}

Outcome Replies::of_line(std::string_view line) {
  if (line == "no-entry") {
    return of_missing_entry();
  }
  if (!line.starts_with('!') && !line.starts_with('?')) {
    return judge::outcome_of_line(line, "returned");
  }
  if (const auto known = known_errors_.find(line); known != known_errors_.end()) {
    return known->second;
  }
  if (constexpr std::size_t most_kept = 200; known_errors_.size() == most_kept) {
    known_errors_.clear();
  }
  return known_errors_[std::string(line)] = of_error_line(line);
}

Outcome Replies::of_error_line(std::string_view line) const {
  constexpr char separator = '\x1F';
  const std::size_t end = std::min(line.find(separator), line.size());
  const std::string error(line.substr(1, end - 1));
  if (language_.errors.out_of_memory.is_in(error)) {
    return out_of_memory(limits_);
  }
  std::string trace(line.substr(std::min(end + 1, line.size())));
  std::replace(trace.begin(), trace.end(), separator, '\n');
  return of_error(line.starts_with('?') ? Verdict::compile_error : Verdict::runtime_error, error,
                  trace);
}

Outcome Replies::of_error(Verdict verdict, const std::string& error, std::string_view trace) const {
  const ErrorSigns& signs = language_.errors;
  std::string kept;
  for (const std::string_view line : wording::lines_of(trace)) {
    if (!signs.noise.is_in(line)) {
      kept += line;
    }
  }
  Outcome outcome{.verdict = verdict,
                  .error = with_own_name(error),
                  .trace = with_own_name(kept),
                  .line = line_of_error(error, kept, language_.solution_file())};
  if (verdict == Verdict::runtime_error && signs.out_of_stack.is_in(error)) {
    return endless_recursion(outcome.error, lines_named(kept, language_.solution_file()));
  }
  for (const std::string_view line :
       wording::lines_of(verdict == Verdict::compile_error ? trace : "")) {
    if (line.find("warning") == std::string_view::npos) {
      const std::vector<int> named = lines_named(line, language_.solution_file());
      outcome.lines_with_errors.insert(outcome.lines_with_errors.end(), named.begin(), named.end());
    }
  }
  const auto advice = std::find_if(signs.advice.begin(), signs.advice.end(),
                                   [&](const Advice& each) { return each.sign.is_in(error); });
  if (advice != signs.advice.end()) {
    outcome.detail = advice->words;
  }
  return outcome;
}

Outcome Replies::of_missing_entry() const {
  return {.verdict = Verdict::compile_error,
          .detail = fmt::format("{} has no function {}.", name_, entry_),
          .before_any_board = true};
}

std::string Replies::with_own_name(std::string text) const {
  const std::string file = language_.solution_file();
  for (const char* const lead : {"zigzag/../", "./"}) {
    text = wording::replaced(std::move(text), std::string(lead).append(file), file);
  }
  return wording::replaced(std::move(text), file, name_);
}

}  // namespace zigzag::languages
