#pragma once

// What a roll can be, and where it lands. With two dice a roll is their total.

#include <algorithm>
#include <optional>

#include "zigzag/board.hpp"

namespace zigzag {

[[nodiscard]] constexpr int lowest_roll(const Rules& rules) { return rules.dice; }
[[nodiscard]] constexpr int highest_roll(const Rules& rules) { return rules.dice * rules.die; }

/// The highest roll that a route may make from a cell, or 0 from the goal. One die can always
/// finish exactly, so it never needs to pass the goal.
[[nodiscard]] inline int highest_route_roll(const Board& board, Cell from) {
  const Cell left = board.cells() - from;
  const int highest = highest_roll(board.rules());
  return board.rules().dice == 1 || left == 0 ? static_cast<int>(std::min<Cell>(highest, left))
                                              : highest;
}

/// Where a token lands that has counted on to `counted`, or nothing if it stays where it is.
[[nodiscard]] constexpr std::optional<Cell> landing(Cell counted, Cell goal, Overshoot overshoot) {
  if (counted <= goal) {
    return counted;
  }
  if (overshoot == Overshoot::stay) {
    return std::nullopt;
  }
  return overshoot == Overshoot::win ? goal : goal - (counted - goal);
}

/// Whether a roll can land on the cell, without a bounce.
[[nodiscard]] constexpr bool can_be_rolled_to(Cell cell, const Rules& rules) {
  return cell >= rules.start + lowest_roll(rules);
}

/// Whether a token on the cell before the goal can never move again.
[[nodiscard]] constexpr bool strands_tokens(const Rules& rules) {
  return lowest_roll(rules) > 1 && rules.overshoot == Overshoot::stay;
}

}  // namespace zigzag
