#pragma once

#include <optional>
#include <regex>
#include <string>
#include <string_view>
#include <vector>

namespace zigzag::runner {

/// The lines, each with its line end if it has one.
[[nodiscard]] std::vector<std::string_view> lines_of(std::string_view text);

/// A regular expression that is matched line by line. It sees only the start of a very long line,
/// which std::regex would overflow the stack on.
class Pattern {
 public:
  explicit Pattern(std::string_view expression);

  [[nodiscard]] bool is_in(std::string_view text) const;

  struct Match {
    std::size_t line_start;
    std::string group;  ///< The first that took part.
  };
  [[nodiscard]] std::optional<Match> find(std::string_view text) const;

  [[nodiscard]] std::string replace(std::string_view text, const std::string& replacement) const;

 private:
  std::regex regex_;
};

}  // namespace zigzag::runner
