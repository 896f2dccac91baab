#pragma once

// A user's own rolls or cells, played under the board's rules.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "zigzag/board.hpp"

namespace zigzag::explain {

/// Why no roll takes the token from one cell of a path to the next.
enum class Fault {
  counts_from_zero,
  off_the_board,
  after_the_goal,
  skips_shortcut,   ///< The step stops on `shortcut`'s own cell.
  second_shortcut,  ///< It takes `shortcut` from where another one ended.
  stops_in_chain,   ///< Under `chain`, it stops on `shortcut`'s cell after another.
  mirrored_row,     ///< It takes `shortcut`, which would be in reach if its row ran the other way.
  too_far,
  not_forward,
};

struct IllegalStep {
  Cell from;
  Cell to;
  Fault fault;
  Shortcut shortcut{};
};

struct Replay {
  std::vector<Step> steps;
  std::optional<IllegalStep> illegal;  ///< It comes after the last of `steps`.
  bool finished = false;               ///< Every step was legal, and the last reached the goal.
  /// The fewest rolls to the goal from where the steps end.
  std::optional<std::int64_t> rolls_left;
  /// The index of the first step after which no shortest route is left.
  std::optional<std::size_t> first_loss;
};

/// Throws std::invalid_argument for a roll that the dice cannot make, or one after the goal.
[[nodiscard]] Replay play_rolls(const Board& board, std::span<const std::int64_t> rolls);

/// Follows the cells that the token is said to stop on. The start may be left out.
[[nodiscard]] Replay follow_path(const Board& board, Cell columns, std::span<const Cell> path);

}  // namespace zigzag::explain
