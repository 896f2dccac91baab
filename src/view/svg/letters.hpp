#pragma once

#include <string_view>
#include <vector>

namespace zigzag::view {

/// One Unicode character, as it takes up room.
struct Letter {
  std::string_view text;
  double width;       ///< In ems: as in Arial for Latin letters, and on the wide side for others.
  bool is_ideograph;  ///< Chinese or Japanese, around which a line may break.
  bool may_start_line;

  [[nodiscard]] bool ends_line() const { return text == "\n"; }
  [[nodiscard]] bool is_space() const { return text == " " || text == "\t" || text == "\r"; }
};

/// The letters point into the text, which is UTF-8.
[[nodiscard]] std::vector<Letter> letters_of(std::string_view text);

}  // namespace zigzag::view
