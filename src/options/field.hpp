#pragma once

// An option joined to the member of a request that it sets. That member's value is its default.

#include <fmt/format.h>

#include <functional>
#include <limits>
#include <optional>
#include <type_traits>
#include <utility>

#include "options/option.hpp"

namespace zigzag::options {

struct Field {
  Option option;
  std::function<void(std::string_view)> parse;

  /// Throws OptionError, with a mention of the option.
  void set(std::string_view text) const;
};

using Fields = std::vector<Field>;

/// The one, then the other.
[[nodiscard]] Fields operator+(Fields first, const Fields& second);

/// Puts them under a heading in help.
[[nodiscard]] Fields grouped(const std::string& heading, Fields fields);

[[nodiscard]] Field flag(Option option, bool& target);

[[nodiscard]] Field text(Option option, std::optional<std::string>& target);

/// One or more, with commas or spaces between them.
[[nodiscard]] Field integers(Option option, std::vector<std::int64_t>& target);

/// `use` takes the choice's index.
[[nodiscard]] Field choice(Option option, std::vector<Choice> choices,
                           std::function<void(std::size_t)> use);

inline constexpr double unlimited = std::numeric_limits<double>::infinity();

/// For a number or an optional one, which must be whole if its type is.
template <class Target>
[[nodiscard]] Field number(Option option, Target& target, double least, double most) {
  const std::optional preset(target);
  using Number = typename decltype(preset)::value_type;
  option.kind = std::is_integral_v<Number> ? Kind::integer : Kind::number;
  option.least = least;
  option.most = most;
  option.preset = preset ? fmt::to_string(*preset) : "";
  return {option, [option, &target](std::string_view text) {
            target = option.kind == Kind::integer
                         ? static_cast<Number>(parse_value(option, text))
                         : static_cast<Number>(parse_number(text, option.least, option.most));
          }};
}

}  // namespace zigzag::options
