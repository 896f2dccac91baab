#pragma once

#include <cstddef>

#include "zigzag/board.hpp"

namespace zigzag {

inline constexpr Cell min_side = 2;
inline constexpr Cell max_side = 5'000;
inline constexpr Cell max_problem_side = 20;  ///< The problem's own bound.
inline constexpr Cell min_cells = 2;
inline constexpr Cell max_cells = 1'000'000'000'000'000;
inline constexpr std::size_t max_shortcuts = 10'000'000;
inline constexpr Cell max_studied_cells = 2'500;  ///< To explain, draw or work out the odds.
inline constexpr int min_faces = 2;
inline constexpr int max_faces = 100;
inline constexpr int max_dice = 2;

/// Neither the start nor the goal holds a shortcut.
[[nodiscard]] constexpr bool may_hold_shortcut(Cell cell, Cell goal, Cell start = Rules{}.start) {
  return cell > start && cell < goal;
}

/// Each throws InvalidBoard below its range and std::length_error above it.
void check_side(Cell side);
void check_cells(Cell cells);
void check_shortcut_count(std::size_t count);

/// Throws InvalidBoard for rules that no board can have.
void check_rules(const Rules& rules);

}  // namespace zigzag
