#include "view/svg/document.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace zigzag::view {

std::string svg_document(const Svg& content, Box view, std::string_view title,
                         std::string_view style_sheet, std::optional<Point> paper) {
  constexpr double largest_pixels = 900;
  Point size = view.size * std::min(1.0, largest_pixels / view.size.x);
  std::string style(style_sheet);
  if (paper) {
    size = *paper;
    style += fmt::format("@page {{ size: {}mm {}mm; margin: 0; }}\n", svg_numbers({size.x}),
                         svg_numbers({size.y}));
  }
  const char* const unit = paper ? "mm" : "";
  Svg svg;
  svg.open("svg",
           {{"xmlns", "http://www.w3.org/2000/svg"},
            {"xmlns:xlink", "http://www.w3.org/1999/xlink"},
            {"role", "img"},
            {"width", svg_numbers({size.x}) + unit},
            {"height", svg_numbers({size.y}) + unit},
            {"viewBox", svg_numbers({view.corner.x, view.corner.y, view.size.x, view.size.y})}});
  svg.element("title", {}, title);
  svg.open("style", {});
  svg.include(style);
  svg.close("style");
  svg.rect("paper", view);
  svg.include(content.markup());
  svg.close("svg");
  return svg.markup();
}

}  // namespace zigzag::view
