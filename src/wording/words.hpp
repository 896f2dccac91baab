#pragma once

// Numbers, plurals, lists and quotations, as every message has them.

#include <cstdint>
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

/// A clause with a capital and a full stop.
[[nodiscard]] std::string as_sentence(std::string clause);

/// "ladder" or "snake".
[[nodiscard]] std::string_view kind_of(Shortcut shortcut);

}  // namespace zigzag::wording
