#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "odds/race.hpp"
#include "zigzag/board.hpp"

namespace zigzag::odds {

inline constexpr int max_players = 12;

/// A guess at a child's turn, from picking up the die to putting the token down.
inline constexpr double usual_turn_seconds = 10;

/// What happens when the dice are fair. But for `game`, it is about the first token, in turns.
struct Odds {
  std::vector<Cell> tokens{};  ///< Where they stand, the next to move first.
  std::optional<double> finish_chance{};
  std::vector<Cell> traps{};
  std::optional<double> mean{};
  std::optional<double> sd{};
  std::optional<std::int64_t> median{};
  std::optional<std::int64_t> mode{};
  std::optional<std::int64_t> p90{};
  std::optional<std::int64_t> p99{};
  std::optional<Game> game{};

  /// Why the lengths that are missing are so, as a clause.
  std::string reason{};
};

/// Bounds the turn-by-turn part to a few seconds.
inline constexpr double usual_work = 2e9;

/// There is a token or more, each from the start up to the cell before the goal. A shortcut on its
/// cell is not taken.
[[nodiscard]] Odds odds_of(const Board& board, const std::vector<Cell>& tokens,
                           double work = usual_work);

/// For players at the start.
[[nodiscard]] Odds odds_of(const Board& board, int players = 1, double work = usual_work);

}  // namespace zigzag::odds
