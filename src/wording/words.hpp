#pragma once

// Numbers, plurals, lists and quotations, as every message has them.

#include <charconv>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "zigzag/board.hpp"

namespace zigzag::wording {

/// "1,234,567", for a count that is not negative.
[[nodiscard]] std::string with_thousands(std::int64_t count);

/// A length as people read it: "39.2", "1,250" or "2.87 × 10^25".
[[nodiscard]] std::string readable(double number);

/// "1 row", "2,000 rows".
[[nodiscard]] std::string count_of(std::int64_t count, std::string_view noun);

/// "1 turn", "39.2 turns".
[[nodiscard]] std::string amount_of(double amount, std::string_view noun);

/// "16.67%". A chance is never rounded to 0% or 100%.
[[nodiscard]] std::string percent(double chance);

/// Rising cells as "3-7, 9".
[[nodiscard]] std::string as_ranges(std::span<const Cell> cells);

/// "a, b or c", with "or" as the last word.
[[nodiscard]] std::string listed(std::vector<std::string> items, std::string_view last_word);

/// A user's text in quotes, with anything unprintable escaped.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// The same, but of a long text only the start, which these many bytes of it always cover.
[[nodiscard]] std::string excerpt(std::string_view text);
inline constexpr std::size_t max_excerpt_bytes = 256;

/// Whether bytes that are not UTF-8 stay, as a diff needs them to.
enum class StrayBytes { escaped, kept };

/// Someone else's text on one line, with an escape for all that could drive a terminal.
[[nodiscard]] std::string printable(std::string_view text, StrayBytes stray = StrayBytes::escaped);

/// The same for each of its lines.
[[nodiscard]] std::string printable_lines(std::string_view text);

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

/// A clause with a capital and a full stop.
[[nodiscard]] std::string as_sentence(std::string clause);

/// "ladder" or "snake".
[[nodiscard]] std::string_view kind_of(Shortcut shortcut);

/// The lines, each with its line end if it has one.
[[nodiscard]] std::vector<std::string_view> lines_of(std::string_view text);

/// Those that single spaces part.
[[nodiscard]] std::vector<std::string_view> words_of(std::string_view text);

/// The text with every occurrence of a plain part replaced.
[[nodiscard]] std::string replaced(std::string text, std::string_view part,
                                   std::string_view replacement);

}  // namespace zigzag::wording
