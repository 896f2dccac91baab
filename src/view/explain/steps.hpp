#pragma once

// Rolls in words.

#include <span>
#include <string>

#include "explain/replay.hpp"
#include "view/sections.hpp"

namespace zigzag::view {

/// A sentence for each roll, and the one-shortcut rule if a roll shows it.
[[nodiscard]] Section steps_section(std::string heading, const Board& board,
                                    std::span<const Step> steps);

/// Why no roll makes the step.
[[nodiscard]] std::string reason_for(const Board& board, const explain::IllegalStep& step);

}  // namespace zigzag::view
