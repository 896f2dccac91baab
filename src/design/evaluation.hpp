#pragma once

#include <cstdint>
#include <optional>

#include "design/placement.hpp"

namespace zigzag::design {

/// How a board plays, against the required targets. Only what those need is worked out.
struct Evaluation {
  std::int64_t rolls = 0;
  std::int64_t route_count = 0;
  double mean_rounds = 0;
  std::int64_t p99_rounds = 0;

  double miss = 0;            ///< 0 if every target is met. About 1 for a near miss.
  double length_penalty = 0;  ///< For a game that is needlessly long, where no length is required.
};

/// Nothing for a board with a trap, or one whose games are too long to follow.
[[nodiscard]] std::optional<Evaluation> evaluate(const Board& board, const Requirements& wanted);

}  // namespace zigzag::design
