#pragma once

#include <cmath>
#include <cstdint>
#include <optional>

#include "board/numbering.hpp"
#include "zigzag/board.hpp"

namespace zigzag::design {

inline constexpr Cell min_side = 3;
inline constexpr Cell max_side = 20;

/// What a board is wanted to be. Every target that is set must be met.
struct Requirements {
  Numbering size{10, 10};
  Rules rules{};
  /// Each is 8 for 100 cells, and in proportion, if not set.
  std::optional<std::int64_t> ladders{};
  std::optional<std::int64_t> snakes{};

  std::optional<std::int64_t> rolls{};  ///< The fewest, exactly.
  bool unique = false;                  ///< A single shortest roll sequence.
  int players = 1;
  std::optional<double> mean_rounds{};       ///< Within 1%.
  std::optional<std::int64_t> p99_rounds{};  ///< At most.

  [[nodiscard]] Cell cells() const { return size.rows * size.columns; }
  [[nodiscard]] std::int64_t ladder_count() const { return ladders.value_or(usual_count()); }
  [[nodiscard]] std::int64_t snake_count() const { return snakes.value_or(usual_count()); }

  [[nodiscard]] bool misses_mean(double rounds) const {
    return mean_rounds && std::abs(rounds / *mean_rounds - 1) > 0.0099;
  }

 private:
  [[nodiscard]] std::int64_t usual_count() const { return (8 * cells() + 50) / 100; }
};

}  // namespace zigzag::design
