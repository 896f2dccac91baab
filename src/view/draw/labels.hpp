#pragma once

// The words on a board's cells.

#include <optional>
#include <string>
#include <vector>

#include "view/draw/layout.hpp"
#include "view/draw/style.hpp"
#include "view/svg/text_block.hpp"

namespace zigzag::view {

/// A sheet's labels, all in one size, each where figures cross it least. One that is too long to
/// be legible is smaller, and does not shrink the rest.
class Labels {
 public:
  /// `millimetres` is the printed length of the layout's unit.
  Labels(const text::Sheet& sheet, const Layout& layout, double millimetres);

  void draw(Svg& svg, bool always_with_halo) const;

  /// A clause on those that are not legible, if there are any.
  [[nodiscard]] std::optional<std::string> complaint(const Paper& paper) const;

 private:
  struct Label {
    TextBlock block;
    Point middle;
    bool is_crossed;
  };

  double point_;  ///< In the layout's units.
  std::vector<Label> labels_;
  std::vector<std::pair<double, std::string>> illegible_;  ///< With their sizes in points.
};

/// Up to that many of the cells short of the goal that a roll can land on and that have no shortcut
/// or label, lowest first. They are spread over the board, and as clear of figures as can be.
[[nodiscard]] std::vector<Cell> cells_for_words(const text::Sheet& sheet, std::size_t count);

}  // namespace zigzag::view
