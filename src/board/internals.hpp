#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "board/faults.hpp"
#include "board/limits.hpp"
#include "zigzag/board.hpp"

namespace zigzag {

/// What a matrix or a table holds for a cell without a shortcut.
inline constexpr int no_shortcut = -1;

/// A table has an entry for each cell from 0 to the goal, and is padded with -1 to a multiple
/// of this, so that vectors can read it whole.
inline constexpr std::size_t table_padding = 64;

[[nodiscard]] constexpr std::size_t table_size(Cell cells) {
  return (static_cast<std::size_t>(cells) / table_padding + 1) * table_padding;
}

/// Whether a table of every cell is quicker to search than a list of the shortcuts.
[[nodiscard]] constexpr bool suits_table(Cell cells, std::size_t shortcuts) {
  constexpr Cell always = 512;
  constexpr Cell never = 25'000'000;
  constexpr Cell cells_per_shortcut = 128;
  return cells <= never && cells <= always + cells_per_shortcut * static_cast<Cell>(shortcuts);
}

/// Whether a table leads nowhere from cell 1 and the goal, or only as the rules allow.
template <class Table>
[[nodiscard]] bool ends_are_valid(const Table& table, Cell goal, Cell start) {
  const auto is_valid = [&](Cell cell) {
    const Cell target = table[static_cast<std::size_t>(cell)];
    return target == no_shortcut || target == cell || may_hold_shortcut(cell, goal, start);
  };
  return is_valid(1) && is_valid(goal);
}

/// A table's shortcuts, lowest `from` first.
[[nodiscard]] std::vector<Shortcut> listed(std::span<const std::int32_t> table);

/// The parts of Board that the solvers and readers need, kept out of the public surface.
class BoardInternals {
 public:
  /// Checks the shortcuts and rules, and builds. The caller has checked the shape's size.
  [[nodiscard]] static Board build(Shape shape, std::span<const Shortcut> shortcuts,
                                   const Rules& rules);

  /// The same, from a table that the caller has checked and that holds no shortcut to its own cell.
  [[nodiscard]] static Board build_from_table(Shape shape, std::vector<std::int32_t> table,
                                              const Rules& rules);

  /// Where a token that lands on a shortcut stops. If the table is empty, the list holds them.
  [[nodiscard]] static std::span<const std::int32_t> table(const Board& board) {
    return board.stops().table;
  }
  [[nodiscard]] static std::span<const Shortcut> list(const Board& board) {
    return board.stops().list;
  }

 private:
  [[nodiscard]] static Board assemble(Shape shape, Board::Targets direct, const Rules& rules);
  [[nodiscard]] static Board::Targets arrange(Shape shape, std::span<const Shortcut> shortcuts,
                                              Cell start);
};

}  // namespace zigzag
