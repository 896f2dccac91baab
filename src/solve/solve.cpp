// Picks the method and the instruction set for a board.

#include <algorithm>

#include "board/internals.hpp"
#include "board/limits.hpp"
#include "solve/kernels/kernels.hpp"
#include "solve/kernels/scratch.hpp"
#include "solve/sparse_search.hpp"
#include "solve/tuned.hpp"

namespace zigzag {
namespace {

const kernels::Kernels& kernels_for([[maybe_unused]] InstructionSet set) {
#ifdef ZIGZAG_HIGHWAY
  if (set != InstructionSet::portable) {
    return set == InstructionSet::avx512 ? kernels::avx512 : kernels::avx2;
  }
#endif
  return kernels::portable;
}

/// The fault is already known to be there; Board has the words for it.
[[noreturn]] void refuse(const Matrix& matrix) {
  static_cast<void>(Board::from_matrix(matrix));
  throw std::logic_error("the tuned solver refused a valid matrix");
}

int solve_in(std::span<std::int32_t> table, const Matrix& matrix, InstructionSet set) {
  const kernels::Kernels& chosen = kernels_for(set);
  const std::size_t goal = matrix.size() * matrix.size();
  table.front() = no_shortcut;
  std::fill_n(table.end() - table_padding, table_padding, no_shortcut);
  constexpr Rules rules;
  if (!chosen.flatten(matrix, table.data()) ||
      !ends_are_valid(table, static_cast<Cell>(goal), rules.start)) {
    refuse(matrix);
  }
  return chosen.search({table, static_cast<int>(goal), rules.die}, static_cast<int>(rules.start));
}

}  // namespace

int snakes_and_ladders(const Matrix& matrix, InstructionSet set) {
  const auto side = static_cast<Cell>(matrix.size());
  if (side < min_side || side > max_side) {
    refuse(matrix);
  }
  const std::size_t size = table_size(side * side);
  kernels::Scratch<std::int32_t, kernels::small_table> table(size);
  return solve_in({table.data(), size}, matrix, set);
}

std::optional<std::int64_t> fewest_rolls(const Board& board, InstructionSet set) {
  const Rules& rules = board.rules();
  const std::span<const std::int32_t> table = BoardInternals::table(board);
  if (table.empty()) {
    return sparse_search(BoardInternals::list(board), board.cells(), rules, rules.start);
  }
  if (rules.dice > 1) [[unlikely]] {  // The kernels' shifts start at one cell.
    return sparse_search(listed(table), board.cells(), rules, rules.start);
  }
  const int rolls = kernels_for(set).search({table, static_cast<int>(board.cells()), rules.die},
                                            static_cast<int>(rules.start));
  return rolls == kernels::unreachable ? std::nullopt : std::optional<std::int64_t>(rolls);
}

int snakes_and_ladders(const Matrix& matrix) {
  return snakes_and_ladders(matrix, best_instruction_set());
}

std::optional<std::int64_t> fewest_rolls(const Board& board) {
  return fewest_rolls(board, best_instruction_set());
}

}  // namespace zigzag
