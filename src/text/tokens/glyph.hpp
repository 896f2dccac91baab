#pragma once

#include <cstddef>

#include "text/tokens/cursor.hpp"
#include "wording/strings.hpp"

namespace zigzag::text {

/// A character by what it means in a board: a typographic minus is '-', a no-break space is ' ',
/// and every kind of line end is '\n'.
struct Glyph {
  // Meanings that ASCII has no character for.
  static constexpr int end = Cursor::end;
  static constexpr int letter = 128;  ///< Any other byte outside ASCII.
  static constexpr int arrow = 129;
  static constexpr int binary = 130;  ///< A control character that no text holds.

  int meaning;
  std::size_t bytes;

  [[nodiscard]] bool is_word_part() const {
    const int lower = meaning | 0x20;
    return wording::is_digit(meaning) || meaning == '_' || meaning == letter ||
           (lower >= 'a' && lower <= 'z');
  }
};

/// The glyph at the cursor, if it is not printable ASCII.
[[nodiscard]] Glyph unusual_glyph(Cursor& cursor);

[[nodiscard]] inline Glyph peek_glyph(Cursor& cursor) {
  const int byte = cursor.peek();
  return byte >= ' ' && byte <= '~' ? Glyph{byte, 1} : unusual_glyph(cursor);
}

}  // namespace zigzag::text
