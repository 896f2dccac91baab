#pragma once

#include <string>
#include <vector>

#include "cli/console.hpp"

namespace zigzag::cli {

/// The operands, with each folder replaced by the solutions in and under it, by name. It notes the
/// files that it passes over. Throws std::invalid_argument for a folder that holds no solution.
[[nodiscard]] std::vector<std::string> submissions_in(const std::vector<std::string>& operands,
                                                      Console& console);

}  // namespace zigzag::cli
