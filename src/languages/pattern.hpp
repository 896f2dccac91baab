#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace zigzag::languages {

/// A regular expression that is matched line by line, and compiled when it is first used. It sees
/// only the start of a very long line, which std::regex would overflow the stack on.
class Pattern {
 public:
  /// One that matches nothing.
  Pattern() = default;
  Pattern(const char* expression) : Pattern(std::string(expression)) {}
  explicit Pattern(std::string expression);

  struct Match {
    std::size_t line_start;
    std::string group;  ///< The first that took part.
  };

  [[nodiscard]] bool is_empty() const { return !expression_; }
  [[nodiscard]] bool is_in(std::string_view text) const { return find(text).has_value(); }
  [[nodiscard]] std::optional<Match> find(std::string_view text) const;

  /// The group of every match.
  [[nodiscard]] std::vector<std::string> find_all(std::string_view text) const;

  [[nodiscard]] std::string replace(std::string_view text, const std::string& replacement) const;

 private:
  class Expression;
  std::shared_ptr<Expression> expression_;
};

}  // namespace zigzag::languages
