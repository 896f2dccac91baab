#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "view/svg/svg.hpp"

namespace zigzag::view {

/// A whole SVG file that shows `view` of the content, perhaps on paper of that many millimetres.
[[nodiscard]] std::string svg_document(const Svg& content, Box view, std::string_view title,
                                       std::string_view style_sheet,
                                       std::optional<Point> paper = std::nullopt);

}  // namespace zigzag::view
