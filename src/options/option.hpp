#pragma once

// What a user can set. Flags, help, the manual page, completions and the page's controls are all
// made from these descriptions, and every front end hands a value over as text.

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace zigzag::options {

/// A toggle is a flag that can also be turned off. Both take "true" or "false".
enum class Kind { flag, toggle, integer, number, choice, text };

struct Choice {
  std::string name;
  std::string label;
};

struct Option {
  std::string key;  ///< As in JSON: "mean_rounds".
  std::string help;
  std::string placeholder{};  ///< Stands for the value in help.
  std::string label{};        ///< For a form.
  Kind kind = Kind::text;
  double least = 0;
  double most = 0;
  std::vector<Choice> choices{};
  std::string preset{};  ///< The default, if there is one.
  std::string group = "Options";

  [[nodiscard]] bool is_switch() const { return kind == Kind::flag || kind == Kind::toggle; }
};

/// A value that an option does not take, or options that contradict each other.
class OptionError : public std::invalid_argument {
  using std::invalid_argument::invalid_argument;
};

// Each of these throws OptionError for a text that is no such value.
[[nodiscard]] std::int64_t parse_integer(std::string_view text);
[[nodiscard]] double parse_number(std::string_view text, double least, double most);
/// An integer within its range, 0 or 1 for a switch, or a choice's index.
[[nodiscard]] std::int64_t parse_value(const Option& option, std::string_view text);

/// The help, with the choices, the range and the default.
[[nodiscard]] std::string full_help(const Option& option);

}  // namespace zigzag::options
