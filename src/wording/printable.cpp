#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>

#include "wording/strings.hpp"
#include "wording/words.hpp"

namespace zigzag::wording {
namespace {

struct Character {
  char32_t code;
  std::size_t bytes;  ///< 0 if the text does not start with UTF-8.
};

Character first_of(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) {
    return {lead, 1};
  }
  const auto bytes = static_cast<std::size_t>(std::clamp(std::countl_one(lead), 2, 4));
  char32_t code = lead & (0x7FU >> bytes);
  bool is_valid = lead >= 0xC0 && lead < 0xF8 && text.size() >= bytes;
  for (const char next : text.substr(1, bytes - 1)) {
    is_valid = is_valid && (static_cast<unsigned char>(next) & 0xC0U) == 0x80;
    code = code << 6U | (static_cast<unsigned char>(next) & 0x3FU);
  }
  constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
  const bool is_scalar =
      code >= least[bytes] && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
  return {code, is_valid && is_scalar ? bytes : 0};
}

/// Controls, line and paragraph separators, and what turns the direction of the text around it.
bool drives_the_display(char32_t code) {
  return (code < 0x20 && code != '\t') || (code >= 0x7F && code <= 0x9F) ||
         (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

}  // namespace

std::string printable(std::string_view text, StrayBytes stray) {
  std::string shown;
  while (!text.empty()) {
    const auto [code, bytes] = first_of(text);
    if (bytes == 0 && stray == StrayBytes::escaped) {
      shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(text.front()));
    } else if (bytes != 0 && drives_the_display(code)) {
      shown += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(code));
    } else {
      shown += text.substr(0, std::max<std::size_t>(bytes, 1));
    }
    text.remove_prefix(std::max<std::size_t>(bytes, 1));
  }
  return shown;
}

std::string printable_lines(std::string_view text) {
  std::string shown;
  for (const std::string_view line : lines_of(text)) {
    shown += printable(without_line_end(line)) + (line.ends_with('\n') ? "\n" : "");
  }
  return shown;
}

}  // namespace zigzag::wording
