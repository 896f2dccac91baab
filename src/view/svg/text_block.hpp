#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "view/svg/svg.hpp"

namespace zigzag::view {

/// Text in any script, wrapped between its words and shrunk to fit a space. A word is never broken.
class TextBlock {
 public:
  /// The text is UTF-8, and a line end in it starts a new line. A word that is too long may be
  /// narrowed to that share of its width, before the text shrinks.
  TextBlock(std::string_view text, Point space, double largest_size, double narrowest = 1);

  [[nodiscard]] double font_size() const { return font_size_; }

  /// What the text takes up.
  [[nodiscard]] Point size() const;

  /// For a style that aligns lines at their start, `middle` is halfway down that edge.
  void draw(Svg& svg, std::string_view style, Point middle) const;

  struct Line {
    std::string text;
    double width;  ///< In ems.
  };

 private:
  static constexpr double line_height = 1.2;

  std::vector<Line> lines_;
  double room_;
  double font_size_;
};

}  // namespace zigzag::view
