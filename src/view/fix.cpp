#include "view/fix.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "repair/edit.hpp"
#include "wording/strings.hpp"
#include "wording/words.hpp"

namespace zigzag::view {
namespace {

using wording::printable;

Section nothing_found(const judge::Diagnosis& diagnosis, Medium medium) {
  Section section{.paragraphs = {"No small change that was tried mends it."}};
  const bool is_in_search = diagnosis.parts == std::vector{judge::Part::search};
  if (diagnosis.has_wrong_idea() || is_in_search) {
    section.paragraphs.front() +=
        fmt::format(" The idea itself {} wrong, as told below. {}",
                    diagnosis.has_wrong_idea() ? "is" : "may be",
                    medium == Medium::page ? "Hint 2 helps with that."
                                           : "For help with that, run: zigzag hint 2");
  }
  return section;
}

/// With its own line end, on which `patch` relies.
std::string diff_line(char mark, std::string_view line) {
  const std::size_t length = wording::without_line_end(line).size();
  const std::string_view end =
      line.ends_with('\n') ? line.substr(length) : "\n\\ No newline at end of file\n";
  return fmt::format("{}{}{}", mark, printable(line.substr(0, length), wording::StrayBytes::kept),
                     end);
}

/// One hunk for each change, or for changes whose context would overlap.
std::string hunks_of(const FixSearch& search) {
  constexpr int context = 2;
  const std::vector<std::string_view> lines = wording::lines_of(search.source);
  const std::vector<repair::Hunk> hunks =
      repair::hunks_between(search.source, search.fix.value().source);
  const auto end_of = [](const repair::Hunk& hunk) {
    return hunk.old_start + static_cast<int>(hunk.old_lines.size());
  };
  std::string diff;
  for (auto hunk = hunks.begin(); hunk != hunks.end();) {
    const int start = std::max(0, hunk->old_start - context);
    const int new_start = start + hunk->new_start - hunk->old_start;
    std::string body;
    int next = start;
    int growth = 0;
    const auto keep_until = [&](int end) {
      for (; next < std::min(end, static_cast<int>(lines.size())); ++next) {
        body += diff_line(' ', lines[static_cast<std::size_t>(next)]);
      }
    };
    for (; hunk != hunks.end() && hunk->old_start <= next + 2 * context; ++hunk) {
      keep_until(hunk->old_start);
      for (const std::string_view line : hunk->old_lines) {
        body += diff_line('-', line);
      }
      for (const std::string_view line : hunk->new_lines) {
        body += diff_line('+', line);
      }
      next = end_of(*hunk);
      growth += static_cast<int>(std::ssize(hunk->new_lines) - std::ssize(hunk->old_lines));
    }
    keep_until(next + context);
    diff += fmt::format("@@ -{},{} +{},{} @@\n{}", start + 1, next - start, new_start + 1,
                        next - start + growth, body);
  }
  return diff;
}

}  // namespace

Section fix_section(const FixSearch& search, const judge::Diagnosis& diagnosis, Medium medium) {
  if (!search.fix) {
    return nothing_found(diagnosis, medium);
  }
  const std::vector<std::string_view> source = wording::lines_of(search.source);
  std::vector<std::string> numbers;
  Section section;
  for (const int line : search.fix->lines) {
    numbers.push_back(std::to_string(line));
    section.verbatim += fmt::format(
        "  {:{}} | {}\n", line, std::to_string(search.fix->lines.back()).size(),
        printable(wording::without_line_end(source[static_cast<std::size_t>(line - 1)])));
  }
  section.heading = fmt::format("Look at {} {}", numbers.size() == 1 ? "line" : "lines",
                                wording::listed(numbers, "and"));
  std::string& words = section.paragraphs.emplace_back(
      fmt::format("With {} there it passes every board.",
                  search.fix->edits == 1 ? "one change" : "two changes"));
  if (medium == Medium::page) {
    section.change = hunks_of(search);
  } else if (!search.shows_change) {
    words += fmt::format(" {} prints the change.", wording::mention("show_fix", "true"));
  }
  return section;
}

std::string unified_diff(const FixSearch& search) {
  // The tab tells `patch` that a name with spaces has ended.
  return fmt::format("--- {0}\t\n+++ {0}\t\n{1}", printable(search.name), hunks_of(search));
}

Json fix_json(const std::optional<FixSearch>& search) {
  return search && search->fix
             ? Json{{"lines", search->fix->lines}, {"source", search->fix->source}}
             : Json();
}

}  // namespace zigzag::view
