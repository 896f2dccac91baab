#include "text/tokens/words.hpp"

#include <algorithm>
#include <utility>

#include "simd/compiler.hpp"
#include "wording/strings.hpp"
#include "wording/words.hpp"

namespace zigzag::text {
namespace {

constexpr std::int64_t huge = 900'000'000'000'000'000;

/// value × 10^power, or `huge`.
std::int64_t scaled(std::int64_t value, std::int64_t power) {
  for (; power > 0 && value != 0 && value < huge; --power) {
    value *= 10;
  }
  return std::min(value, huge);
}

/// Moves past one byte of ASCII and returns it.
int take_byte(Cursor& cursor, Token& token) {
  const int byte = cursor.peek();
  take_glyph(cursor, {byte, 1}, token);
  return byte;
}

std::int64_t scan_exponent(Cursor& cursor, Token& token) {
  if (cursor.peek() != 'e' && cursor.peek() != 'E') {
    return 0;
  }
  const bool has_sign = cursor.peek(1) == '-' || cursor.peek(1) == '+';
  if (!wording::is_digit(cursor.peek(has_sign ? 2 : 1))) {
    return 0;
  }
  take_byte(cursor, token);
  const bool negative = has_sign && take_byte(cursor, token) == '-';
  constexpr std::int64_t beyond_any_input = 100'000'000'000'000'000;
  std::int64_t exponent = 0;
  while (wording::is_digit(cursor.peek())) {
    exponent = std::min(beyond_any_input, 10 * exponent + take_byte(cursor, token) - '0');
  }
  return negative ? -exponent : exponent;
}

}  // namespace

void take_glyph(Cursor& cursor, Glyph glyph, Token& token) {
  for (std::size_t i = 0; i < glyph.bytes; ++i, cursor.advance()) {
    if (token.text.size() < wording::max_excerpt_bytes) {
      token.text += static_cast<char>(cursor.peek());
    }
  }
}

bool starts_cell_error(Cursor& cursor) {
  const auto errors = {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"};
  return std::any_of(errors.begin(), errors.end(),
                     [&](const char* error) { return cursor.looking_at(error); });
}

void scan_word(Cursor& cursor, Token& token) {
  token.kind = Kind::word;
  const bool is_error = cursor.peek() == '#';
  for (Glyph glyph = peek_glyph(cursor);
       glyph.is_word_part() || (glyph.meaning == '/' && Glyph{cursor.peek(1), 1}.is_word_part()) ||
       (is_error && (token.text.empty() || glyph.meaning == '!' || glyph.meaning == '?'));
       glyph = peek_glyph(cursor)) {
    take_glyph(cursor, glyph, token);
  }
}

ZIGZAG_FLATTEN void scan_number(Cursor& cursor, Token& token, bool negative) {
  // Unlike a double these never round, so a value that is nearly whole is not taken for a cell.
  std::int64_t significand = 0;
  std::int64_t zeros = 0;  // That trail it.
  std::int64_t power = 0;
  for (bool is_fraction = false;
       wording::is_digit(cursor.peek()) || (cursor.peek() == '.' && !is_fraction);) {
    const int byte = take_byte(cursor, token);
    if (is_fraction) {
      --power;
    }
    is_fraction = is_fraction || byte == '.';
    zeros += byte == '.' ? 0 : 1;
    if (byte > '0') {
      significand = std::min(huge, scaled(significand, std::exchange(zeros, 0)) + byte - '0');
    }
  }
  power += zeros + scan_exponent(cursor, token);
  if (peek_glyph(cursor).is_word_part()) {
    scan_word(cursor, token);
    return;
  }
  const std::int64_t magnitude = scaled(significand, power);
  token.kind = Kind::number;
  token.value = negative ? -magnitude : magnitude;
  const char* const too_large = magnitude == huge ? "past the limit of 10^15 cells" : nullptr;
  token.flaw = significand != 0 && power < 0 ? "not a whole number" : too_large;
}

}  // namespace zigzag::text
