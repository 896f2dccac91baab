#pragma once

// Scans the tokens that are longer than one character.

#include "text/tokens/cursor.hpp"
#include "text/tokens/glyph.hpp"
#include "text/tokens/token.hpp"

namespace zigzag::text {

/// Moves past the glyph and adds it to the token's text, unless that is long enough to quote.
void take_glyph(Cursor& cursor, Glyph glyph, Token& token);

/// What a spreadsheet writes in place of a number, such as `#DIV/0!`. It is one word, as `n/a` is.
[[nodiscard]] bool starts_cell_error(Cursor& cursor);

void scan_word(Cursor& cursor, Token& token);

/// Starts at the first digit. A number that runs on into letters is a word.
void scan_number(Cursor& cursor, Token& token, bool negative);

}  // namespace zigzag::text
