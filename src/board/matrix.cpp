#include "board/matrix.hpp"

namespace zigzag {

std::vector<Shortcut> shortcuts_in(const Matrix& matrix) {
  std::vector<Shortcut> shortcuts;
  for (Cell cell = 1; cell <= std::ssize(matrix) * std::ssize(matrix); ++cell) {
    if (const int target = entry_at(matrix, cell); target != no_shortcut) {
      shortcuts.push_back({cell, target});
    }
  }
  return shortcuts;
}

Matrix matrix_of(Cell side, const std::vector<Shortcut>& shortcuts) {
  Matrix matrix = empty_matrix(side);
  for (const auto [from, to] : shortcuts) {
    if (may_hold_shortcut(from, side * side) && to >= 1 && to <= side * side) {
      entry_at(matrix, from) = static_cast<int>(to);
    }
  }
  return matrix;
}

bool has_loop(const Matrix& matrix) {
  std::vector<Cell> walked_from(matrix.size() * matrix.size() + 1);
  for (const Shortcut first : shortcuts_in(matrix)) {
    for (Cell cell = first.from; cell != no_shortcut; cell = entry_at(matrix, cell)) {
      Cell& walk = walked_from[static_cast<std::size_t>(cell)];
      if (walk == first.from) {
        return true;
      }
      if (walk != 0) {
        break;
      }
      walk = first.from;
    }
  }
  return false;
}

}  // namespace zigzag
