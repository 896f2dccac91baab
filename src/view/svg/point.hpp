#pragma once

#include <cmath>
#include <numbers>

namespace zigzag::view {

/// A place on a drawing, or the way from one to another. y grows downward.
struct Point {
  double x;
  double y;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, double scale) { return {a.x * scale, a.y * scale}; }

  [[nodiscard]] double dot(Point other) const { return x * other.x + y * other.y; }
  [[nodiscard]] double length() const { return std::hypot(x, y); }
  [[nodiscard]] Point unit() const { return *this * (1 / length()); }
  [[nodiscard]] Point sideways() const { return Point{-y, x}.unit(); }
  [[nodiscard]] double degrees() const { return std::atan2(y, x) * 180 / std::numbers::pi; }
};

struct Box {
  Point corner;  ///< The top left.
  Point size;

  /// By shares of the width and the height.
  [[nodiscard]] Point at(Point share) const {
    return corner + Point{share.x * size.x, share.y * size.y};
  }
  [[nodiscard]] Point middle() const { return corner + size * 0.5; }
};

}  // namespace zigzag::view
