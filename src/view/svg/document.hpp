#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "view/svg/svg.hpp"

namespace zigzag::view {

/// A whole SVG file that shows `view` of the content. On paper it is as large as fits within a
/// printer's margins, and the sheet is turned if that makes it larger.
[[nodiscard]] std::string svg_document(const Svg& content, Box view, std::string_view title,
                                       std::string_view style_sheet,
                                       std::optional<Point> paper = std::nullopt);

}  // namespace zigzag::view
