#pragma once

#include "judge/outcome.hpp"

namespace zigzag::judge {

/// Whether a right solution's time grows much faster than the number of cells.
[[nodiscard]] bool grows_too_fast(Solution& solution, Limits limits);

}  // namespace zigzag::judge
