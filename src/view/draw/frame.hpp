#pragma once

#include "view/draw/style.hpp"
#include "view/explain/explained.hpp"
#include "view/svg/svg.hpp"

namespace zigzag::view {

/// What surrounds a board, in the units of its Layout: the title above, and below it the captions
/// and, on paper, how to play.
struct Frame {
  Point cell_size;  ///< On paper, cells stretch to fill the page.
  Box view;
  /// The printed length of a unit. Without paper, for a picture as wide as A4.
  double millimetres;
  Svg content{};
};

/// Paper is turned if that makes the board larger.
[[nodiscard]] Frame frame_of(const Explained& result, const DrawStyle& style);

/// The sheet's own, or else the game's name.
[[nodiscard]] std::string title_of(const text::Sheet& sheet);

}  // namespace zigzag::view
