#include "languages/pattern.hpp"

#include <algorithm>
#include <mutex>
#include <regex>

#include "wording/strings.hpp"

namespace zigzag::languages {
namespace {

std::string start_of(std::string_view line) {
  constexpr std::size_t longest = 2'000;
  return std::string(line.substr(0, std::min(line.find_first_of("\r\n"), longest)));
}

std::string first_group(const std::smatch& match) {
  const auto group =
      std::find_if(match.begin() + 1, match.end(), [](const auto& part) { return part.matched; });
  return group == match.end() ? "" : group->str();
}

}  // namespace

class Pattern::Expression {
 public:
  explicit Expression(std::string text) : text_(std::move(text)) {}

  const std::regex& compiled() {
    // A mutex for all, since libstdc++ fills a shared table of the locale's as it compiles.
    static std::mutex compiling;
    const std::scoped_lock lock(compiling);
    return regex_ ? *regex_ : regex_.emplace(text_);
  }

 private:
  std::string text_;
  std::optional<std::regex> regex_;
};

Pattern::Pattern(std::string expression)
    : expression_(std::make_shared<Expression>(std::move(expression))) {}

std::optional<Pattern::Match> Pattern::find(std::string_view text) const {
  for (const std::string_view line : wording::lines_of(expression_ ? text : "")) {
    const std::string start = start_of(line);
    if (std::smatch match; std::regex_search(start, match, expression_->compiled())) {
      return Match{static_cast<std::size_t>(line.data() - text.data()), first_group(match)};
    }
  }
  return std::nullopt;
}

std::vector<std::string> Pattern::find_all(std::string_view text) const {
  std::vector<std::string> groups;
  for (const std::string_view line : wording::lines_of(expression_ ? text : "")) {
    const std::string start = start_of(line);
    std::transform(std::sregex_iterator(start.begin(), start.end(), expression_->compiled()),
                   std::sregex_iterator(), std::back_inserter(groups), first_group);
  }
  return groups;
}

std::string Pattern::replace(std::string_view text, const std::string& replacement) const {
  if (!expression_) {
    return std::string(text);
  }
  std::string result;
  for (const std::string_view line : wording::lines_of(text)) {
    const std::string start = start_of(line);
    result += std::regex_replace(start, expression_->compiled(), replacement);
    result += line.substr(start.size());
  }
  return result;
}

}  // namespace zigzag::languages
