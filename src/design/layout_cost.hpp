#pragma once

#include "design/placement.hpp"

namespace zigzag::design {

/// How far a placement is from pleasant: its ends crowded, a kind bunched in one part of the board,
/// its lengths all alike, or an unusual number of a kind. A clear fault costs about 1.
[[nodiscard]] double layout_cost(const Placement& placement, const Requirements& wanted);

}  // namespace zigzag::design
