#pragma once

#include <optional>
#include <string>

#include "view/explain/explained.hpp"
#include "view/svg/point.hpp"

namespace zigzag::view {

struct DrawStyle {
  bool route = false;
  bool heat = false;
  std::optional<Point> paper{};  ///< Width and height in millimetres, upright.
};

/// The board as a self-contained SVG file. Its title and labels are UTF-8.
[[nodiscard]] std::string to_svg(const Explained& result, const DrawStyle& style);

}  // namespace zigzag::view
