#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "zigzag/board.hpp"

namespace zigzag::explain {

/// The cells within a roll of the farthest one. Each holds a shortcut that leads no farther.
struct Wall {
  Cell first;
  Cell last;
};

/// All that the plain search finds out about a board.
struct Explanation {
  static constexpr std::int64_t max_route_count = 1'000'000'000'000'000;

  std::optional<std::vector<Step>> route;
  std::int64_t route_count = 0;  ///< Shortest roll sequences, capped.
  /// Layer k holds the cells that need exactly k rolls, lowest first.
  std::vector<std::vector<Cell>> layers;
  std::vector<std::optional<std::int64_t>> rolls_to;  ///< By cell, from 0.
  /// If the goal is out of reach, unless two dice get the token as far as the cell before it.
  std::optional<Wall> wall;
};

/// Takes time in proportion to cells × faces.
[[nodiscard]] Explanation explain(const Board& board);

}  // namespace zigzag::explain
