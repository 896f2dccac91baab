#pragma once

#include <vector>

#include "text/sheet.hpp"
#include "view/svg/point.hpp"

namespace zigzag::view {

/// Where things go on a drawn board. Its top-left corner is at (0, 0).
///
///     ┌─────────┐
///     │ 12    ③ →   the cell's number, which roll lands here, and the way on
///     │    •    │   the anchor, where shortcuts and the route end
///     │ a label │
///     └─────────┘
class Layout {
 public:
  static constexpr double side = 100;  ///< A cell's shorter one.
  static constexpr double tab_height = 30;

  /// A snake from its head, or a ladder from its foot.
  struct Figure {
    bool is_ladder;
    Point from;
    Point to;
  };

  /// The sheet must outlive the layout.
  explicit Layout(const text::Sheet& sheet, Point cell_size = {side, side});

  /// Whether snakes and ladders would be a tangle, so that cells name their targets instead.
  [[nodiscard]] bool is_plain() const { return is_plain_; }

  [[nodiscard]] Point size() const;

  /// Cell 0 is the start's tab, below cell 1.
  [[nodiscard]] Box box(Cell cell) const;
  [[nodiscard]] Point anchor(Cell cell) const;
  [[nodiscard]] Point badge(Cell cell) const {
    return box(cell).corner + Point{cell_size_.x - 24, 19};
  }
  [[nodiscard]] Box label_space(Cell cell) const;

  /// Lowest first, and none on a plain board. An end that is too near another figure has moved
  /// aside, within its cell.
  [[nodiscard]] const std::vector<Figure>& figures() const { return figures_; }

  /// The share of a line of text, or of a block of them, that has a figure under it.
  [[nodiscard]] double cover_of(Box text) const;

 private:
  const text::Sheet& sheet_;
  std::vector<Shortcut> shortcuts_ = sheet_.board.shortcuts();
  Point cell_size_;
  bool is_plain_;
  std::vector<Figure> figures_;
};

}  // namespace zigzag::view
