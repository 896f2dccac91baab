#pragma once

// Taking plain text apart.

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace zigzag::wording {

[[nodiscard]] std::string_view without_line_end(std::string_view line);

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

[[nodiscard]] std::string_view without_byte_order_mark(std::string_view text);

[[nodiscard]] constexpr bool is_digit(int byte) { return byte >= '0' && byte <= '9'; }

/// Nothing unless the whole text is an integer that fits.
template <class Integer>
[[nodiscard]] std::optional<Integer> integer_in(std::string_view text) {
  Integer value = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  return error == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
}

/// Only ASCII's letters change.
[[nodiscard]] std::string in_lower_case(std::string_view text);

/// The lines, each with its line end if it has one.
[[nodiscard]] std::vector<std::string_view> lines_of(std::string_view text);

/// Those that single spaces part.
[[nodiscard]] std::vector<std::string_view> words_of(std::string_view text);

/// The text with every occurrence of a plain part replaced.
[[nodiscard]] std::string replaced(std::string text, std::string_view part,
                                   std::string_view replacement);

}  // namespace zigzag::wording
