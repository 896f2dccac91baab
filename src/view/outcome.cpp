#include "view/outcome.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "wording/strings.hpp"
#include "wording/words.hpp"

namespace zigzag::view {
namespace {

using wording::printable;

std::string indented(const std::string& prints) {
  std::string text;
  for (const std::string_view line : wording::lines_of(prints)) {
    text += fmt::format("  {}\n", printable(wording::without_line_end(line)));
  }
  return text;
}

/// Indented and cut to a screenful.
std::string as_excerpt(const std::string& prints) {
  constexpr std::size_t longest = 300;
  constexpr std::ptrdiff_t kept = 15;
  std::vector<std::string> lines;
  std::istringstream stream(prints);
  for (std::string line; std::getline(stream, line);) {
    lines.push_back(fmt::format("  {}{}\n",
                                printable(wording::without_line_end(line).substr(0, longest)),
                                line.size() > longest ? "..." : ""));
  }
  if (std::ssize(lines) > 3 * kept) {
    lines.erase(lines.begin() + kept + 1, lines.end() - kept);
    lines[kept] = "  ...\n";
  }
  return fmt::to_string(fmt::join(lines, ""));
}

}  // namespace

std::string id_of(judge::Verdict verdict) {
  constexpr std::array ids{"accepted",     "wrong-answer",  "time-limit",
                           "memory-limit", "runtime-error", "compile-error"};
  return ids.at(static_cast<std::size_t>(verdict));
}

std::string name_of(judge::Verdict verdict) {
  std::string name = id_of(verdict);
  std::replace(name.begin(), name.end(), '-', ' ');
  return name;
}

std::string expected_and_got(std::int64_t expected, const judge::Outcome& outcome,
                             std::optional<double> waited) {
  std::string got = outcome.answer ? fmt::to_string(*outcome.answer) : printable(outcome.returned);
  if (got.empty()) {
    got = waited ? fmt::format("no answer in {:g} s", *waited) : "no answer";
  }
  return fmt::format("Expected {}, got {}.", expected, got);
}

Section error_section(std::string heading, const judge::Outcome& outcome) {
  const std::string place = outcome.line ? fmt::format("Line {}: ", *outcome.line) : "";
  const bool is_loop = outcome.line && outcome.error.empty();
  Section section{std::move(heading),
                  as_excerpt(place + (is_loop ? "it was still going round here" : outcome.error))};
  if (!outcome.detail.empty()) {
    section.paragraphs = {printable(wording::replaced(outcome.detail, "\n", " "))};
  }
  return section;
}

void add_output(const judge::Outcome& outcome, Medium medium, Sections& sections) {
  const auto shown = medium == Medium::page ? indented : as_excerpt;
  if (!outcome.prints.empty()) {
    sections.push_back({"Its output", shown(outcome.prints)});
  }
  if (!outcome.trace.empty()) {
    sections.push_back({"The error in full", shown(outcome.trace)});
  }
}

}  // namespace zigzag::view
