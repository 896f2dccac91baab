#pragma once

// A matrix addressed by cell numbers. Unlike a Board, it keeps a shortcut to its own cell.

#include <cstddef>

#include "board/internals.hpp"
#include "board/numbering.hpp"

namespace zigzag {

[[nodiscard]] inline Matrix empty_matrix(Cell side) {
  const auto size = static_cast<std::size_t>(side);
  Matrix matrix(size, std::vector<int>(size, no_shortcut));
  return matrix;
}

/// The value that a square matrix, const or not, holds for one of its cells.
template <class AnyMatrix>
[[nodiscard]] auto& entry_at(AnyMatrix& matrix, Cell cell) {
  const auto side = static_cast<Cell>(matrix.size());
  const auto [row, column] = Numbering{side, side}.position_of(cell);
  return matrix[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)];
}

/// Lowest `from` first.
[[nodiscard]] std::vector<Shortcut> shortcuts_in(const Matrix& matrix);

/// Leaves out the shortcuts that the problem does not allow on a board of that side.
[[nodiscard]] Matrix matrix_of(Cell side, const std::vector<Shortcut>& shortcuts);

/// Whether following shortcut after shortcut can go on for ever.
[[nodiscard]] bool has_loop(const Matrix& matrix);

}  // namespace zigzag
