#pragma once

#include <optional>
#include <vector>

#include "zigzag/board.hpp"

namespace zigzag::odds {

struct Effect {
  Shortcut shortcut;
  /// One token's mean turns on the board without it. Nothing for a trap, or past about 10^290.
  std::optional<double> mean_without;
};

/// For a token that stands on `from`, and each shortcut, lowest first. For s shortcuts it takes
/// about s³ steps in all, as one solution can, and like Reduction it subtracts nothing.
[[nodiscard]] std::vector<Effect> effects_of(const Board& board, Cell from);

}  // namespace zigzag::odds
