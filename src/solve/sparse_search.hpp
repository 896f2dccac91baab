#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "zigzag/board.hpp"

namespace zigzag {

/// The fewest rolls from `start` on a board given by its sorted shortcuts, however many cells it
/// has. Each shortcut leads to where the token stops.
///
/// Dijkstra's method over tokens that cross each empty stretch by one division. A shortcut is
/// followed once, and no more tokens get past it than there are rolls, so s shortcuts take
/// O(s log s) time for given dice. Tested against PlainSearch.
[[nodiscard]] std::optional<std::int64_t> sparse_search(std::span<const Shortcut> shortcuts,
                                                        Cell goal, const Rules& rules, Cell start);

}  // namespace zigzag
