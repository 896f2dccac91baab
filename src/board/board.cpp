#include "zigzag/board.hpp"

#include <algorithm>
#include <cstddef>

#include "board/dice.hpp"
#include "board/internals.hpp"
#include "board/limits.hpp"
#include "board/numbering.hpp"
#include "board/sorted_shortcuts.hpp"

namespace zigzag {

Board Board::from_matrix(const Matrix& matrix, const Rules& rules) {
  const auto side = static_cast<Cell>(matrix.size());
  check_side(side);
  const Numbering numbering{side, side};
  std::vector<Shortcut> shortcuts;
  Position position{0, 0};
  for (const std::vector<int>& row : matrix) {
    if (row.size() != matrix.size()) {
      throw InvalidBoard("row " + std::to_string(position.row + 1) + " has length " +
                         std::to_string(row.size()) + ", but there are " + std::to_string(side) +
                         " rows; a board is square");
    }
    for (const int value : row) {
      if (value != no_shortcut) {
        shortcuts.push_back({numbering.cell_at(position), value});
      }
      ++position.column;
    }
    position = {position.row + 1, 0};
  }
  return BoardInternals::build(Shape::square(side), shortcuts, rules);
}

Board Board::from_shortcuts(Cell cells, const std::vector<Shortcut>& shortcuts,
                            const Rules& rules) {
  check_cells(cells);
  check_shortcut_count(shortcuts.size());
  return BoardInternals::build({cells, std::nullopt}, shortcuts, rules);
}

std::vector<Shortcut> listed(std::span<const std::int32_t> table) {
  std::vector<Shortcut> shortcuts;
  for (std::size_t cell = 0; cell < table.size(); ++cell) {
    if (table[cell] != no_shortcut) {
      shortcuts.push_back({static_cast<Cell>(cell), table[cell]});
    }
  }
  return shortcuts;
}

std::vector<Shortcut> Board::shortcuts() const {
  return direct_.table.empty() ? direct_.list : listed(direct_.table);
}

Step Board::move(Cell from, int roll) const {
  if (from < rules_.start || from >= cells_ || roll < lowest_roll(rules_) ||
      roll > highest_roll(rules_)) {
    throw std::out_of_range(
        "a move needs a cell from the start to just before the goal, "
        "and a roll that the dice can make");
  }
  const std::optional<Cell> moved = landing(from + roll, cells_, rules_.overshoot);
  if (!moved) {
    return {roll, from, from, from};
  }
  const Cell landed = *moved;
  const auto& [table, list] = stops();
  if (!table.empty()) {
    const Cell target = table[static_cast<std::size_t>(landed)];
    return {roll, from, landed, target == no_shortcut ? landed : target};
  }
  const Shortcut* const found = shortcut_on(list, landed);
  return {roll, from, landed, found != nullptr ? found->to : landed};
}

}  // namespace zigzag
