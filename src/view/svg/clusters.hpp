#pragma once

#include <string_view>
#include <vector>

namespace zigzag::view {

/// What a reader takes for one character, with its accents and joiners.
struct Cluster {
  std::string_view text;
  double width;       ///< In ems: as in Arial for Latin letters, and on the wide side for others.
  bool is_ideograph;  ///< Chinese, Japanese or an emoji, around which a line may break.
  bool is_punctuation;

  [[nodiscard]] bool ends_line() const { return text == "\n"; }
  [[nodiscard]] bool is_space() const { return text == " " || text == "\t" || text == "\r"; }
};

/// The clusters point into the text, which is UTF-8.
[[nodiscard]] std::vector<Cluster> clusters_of(std::string_view text);

}  // namespace zigzag::view
