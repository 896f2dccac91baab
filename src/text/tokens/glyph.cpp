#include "text/tokens/glyph.hpp"

#include <array>
#include <string_view>
#include <utility>

#include "wording/strings.hpp"

namespace zigzag::text {
namespace {

using Spellings = std::array<std::string_view, 15>;

constexpr std::array<std::pair<int, Spellings>, 7> spellings{{
    // The first is what a CSV writer leaves on Windows when its file is in text mode.
    {'\n', {"\r\r\n", "\r\n", "\r", "\u0085", "\u2028", "\u2029"}},
    // ASCII's, an old end-of-file mark, then no-break, typographic and invisible ones.
    {' ',
     {"\f", "\v", "\x1A", wording::byte_order_mark, "\u00A0", "\u202F", "\u2007", "\u2002",
      "\u2003", "\u2009", "\u200A", "\u3000", "\u200B", "\u2060", "\u200E"}},
    // The minus sign, the en and em dashes, and two hyphens.
    {'-', {"\u2212", "\u2013", "\u2014", "\u2010", "\u2011"}},
    {'"', {"“", "”"}},
    {'\'', {"‘", "’"}},
    {',', {"，"}},
    {Glyph::arrow, {"→", "⇒", "⟶", "➔", "➜", "➡", "↦"}},
}};

}  // namespace

Glyph unusual_glyph(Cursor& cursor) {
  const int byte = cursor.peek();
  if (byte == Cursor::end) {
    return {Glyph::end, 0};
  }
  // Colour codes in copied terminal output start with an escape.
  if (byte == '\n' || byte == '\t' || byte == '\x1B') {
    return {byte, 1};
  }
  for (const auto& [meaning, all] : spellings) {
    for (const std::string_view bytes : all) {
      if (bytes.starts_with(static_cast<char>(byte)) && cursor.looking_at(bytes)) {
        return {meaning, bytes.size()};
      }
    }
  }
  return {byte < 128 ? Glyph::binary : Glyph::letter, 1};
}

}  // namespace zigzag::text
