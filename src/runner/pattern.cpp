#include "runner/pattern.hpp"

#include <algorithm>

namespace zigzag::runner {
namespace {

std::string_view start_of(std::string_view line) {
  constexpr std::size_t longest = 2'000;
  return line.substr(0, std::min(line.find('\n'), longest));
}

}  // namespace

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size()) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

Pattern::Pattern(std::string_view expression) : regex_(expression.begin(), expression.end()) {}

bool Pattern::is_in(std::string_view text) const { return find(text).has_value(); }

std::optional<Pattern::Match> Pattern::find(std::string_view text) const {
  for (const std::string_view line : lines_of(text)) {
    const std::string start(start_of(line));
    if (std::smatch match; std::regex_search(start, match, regex_)) {
      const auto group = std::find_if(match.begin() + 1, match.end(),
                                      [](const auto& part) { return part.matched; });
      return Match{static_cast<std::size_t>(line.data() - text.data()),
                   group == match.end() ? "" : group->str()};
    }
  }
  return std::nullopt;
}

std::string Pattern::replace(std::string_view text, const std::string& replacement) const {
  std::string result;
  for (const std::string_view line : lines_of(text)) {
    const std::string start(start_of(line));
    result += std::regex_replace(start, regex_, replacement);
    result += line.substr(start.size());
  }
  return result;
}

}  // namespace zigzag::runner
