#pragma once

#include <span>
#include <string>

#include "design/evaluation.hpp"

namespace zigzag::design {

/// What the nearest board reaches and what to change, as sentences that mention options.
[[nodiscard]] std::string shortfall(std::span<const Miss> misses, const Requirements& wanted);

}  // namespace zigzag::design
