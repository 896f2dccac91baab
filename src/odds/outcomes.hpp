#pragma once

#include <vector>

#include "zigzag/board.hpp"

namespace zigzag::odds {

/// The throws of the dice that have the same effect.
struct Outcome {
  int roll;
  double ways;    ///< How many throws they are.
  double chance;  ///< Their share of all throws.
  bool rolls_again;
};

/// Those that end a turn come first.
[[nodiscard]] std::vector<Outcome> outcomes_of(const Rules& rules);

}  // namespace zigzag::odds
