#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "zigzag/board.hpp"

namespace zigzag {

/// The problem as it is asked: the fewest rolls from cell 1 to the last, or -1.
/// Throws what Board::from_matrix throws. A valid matrix up to 20 × 20 uses no heap memory.
[[nodiscard]] int snakes_and_ladders(const Matrix& matrix);

/// The same for matrices of one side, one after another and each row by row from the top, as in
/// NumPy's [k, n, n]. Writes an answer for each to `rolls`, and starts no thread. InvalidBoard
/// gives the index of the first bad board, and the answers before that are written. Throws
/// std::invalid_argument unless there are side × side values for each answer.
void snakes_and_ladders_batch(std::span<const std::int16_t> values, int side, std::span<int> rolls);
void snakes_and_ladders_batch(std::span<const std::int32_t> values, int side, std::span<int> rolls);

/// The fewest rolls from the start to the goal, or nothing if the goal cannot be reached.
/// Time and memory follow the smaller of the board's cells and its shortcuts.
[[nodiscard]] std::optional<std::int64_t> fewest_rolls(const Board& board);

/// Of the shortest routes, the one whose rolls are largest first; or nothing if there is none.
/// Takes time in proportion to cells × faces. Throws std::length_error past 25 million cells.
[[nodiscard]] std::optional<std::vector<Step>> shortest_route(const Board& board);

}  // namespace zigzag
