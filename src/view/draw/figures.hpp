#pragma once

#include <cstddef>

#include "view/svg/svg.hpp"

namespace zigzag::view {

/// How far each reaches to the side of its straight line.
inline constexpr double ladder_half_width = 14.5;
inline constexpr double snake_half_width = 21;

void draw_ladder(Svg& svg, Point foot, Point top);

/// Snakes with different `variety` differ in colour and in the way they first bend.
void draw_snake(Svg& svg, Point head, Point tail, std::size_t variety);

}  // namespace zigzag::view
