#pragma once

// Shortcuts as straight lines between the middles of their cells.

#include <algorithm>
#include <cmath>

#include "board/numbering.hpp"

namespace zigzag {

struct Segment {
  Position from;
  Position to;

  Segment(Numbering numbering, Shortcut shortcut)
      : from(numbering.position_of(shortcut.from)), to(numbering.position_of(shortcut.to)) {}

  /// In cells.
  [[nodiscard]] double length() const { return std::sqrt(static_cast<double>(along(to))); }

  /// Whether the two have any point in common.
  [[nodiscard]] bool meets(const Segment& other) const {
    return (beside(other.from) * beside(other.to) < 0 &&
            other.beside(from) * other.beside(to) < 0) ||
           holds(other.from) || holds(other.to) || other.holds(from) || other.holds(to);
  }

  /// Whether an end of one is less than 0.6 cells from the other's line. Drawn, they would all but
  /// touch.
  [[nodiscard]] bool grazes(const Segment& other) const {
    return is_near(other.from) || is_near(other.to) || other.is_near(from) || other.is_near(to);
  }

 private:
  /// How far a point is along the line and to its side, each times the line's length.
  [[nodiscard]] Cell along(Position point) const {
    return (to.row - from.row) * (point.row - from.row) +
           (to.column - from.column) * (point.column - from.column);
  }
  [[nodiscard]] Cell beside(Position point) const {
    return (to.row - from.row) * (point.column - from.column) -
           (to.column - from.column) * (point.row - from.row);
  }

  [[nodiscard]] bool is_abreast(Position point) const {
    return along(point) >= 0 && along(point) <= along(to);
  }
  [[nodiscard]] bool holds(Position point) const { return beside(point) == 0 && is_abreast(point); }
  [[nodiscard]] bool is_near(Position point) const {
    return 25 * beside(point) * beside(point) < 9 * along(to) && is_abreast(point);
  }
};

}  // namespace zigzag
