#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "odds/lengths.hpp"

namespace zigzag::odds {

/// Figures for players who take turns until the first finishes.
struct Game {
  std::optional<double> mean_rounds{};
  std::optional<double> mean_turns{};  ///< All players' together.
  std::optional<std::int64_t> p99_rounds{};
  std::optional<std::vector<double>> seat_wins{};
  Lengths rounds{};
};

/// Takes each token's own lengths, in the order of play.
[[nodiscard]] Game race(std::span<const Lengths* const> seats);

}  // namespace zigzag::odds
