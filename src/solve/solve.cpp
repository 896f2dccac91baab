// Picks the method and the instruction set for a board.

#include <algorithm>
#include <string>

#include "board/internals.hpp"
#include "board/limits.hpp"
#include "solve/kernels/kernels.hpp"
#include "solve/sparse_search.hpp"
#include "solve/tuned.hpp"

namespace zigzag {
namespace {

const kernels::Kernels& kernels_for([[maybe_unused]] InstructionSet set) {
#ifdef ZIGZAG_HIGHWAY
  if (set != InstructionSet::portable) {
    return set == InstructionSet::avx512 ? kernels::avx512 : kernels::vector;
  }
#endif
  return kernels::portable;
}

/// The fault is already known to be there; Board has the words for it.
[[noreturn]] void refuse(const Matrix& matrix) {
  static_cast<void>(Board::from_matrix(matrix));
  throw std::logic_error("the tuned solver refused a valid matrix");
}

std::size_t solve_valid(const kernels::Kernels& chosen, const std::int32_t* values,
                        std::size_t side, std::span<int> rolls) {
  return chosen.solve_batch(values, side, rolls);
}

std::size_t solve_valid(const kernels::Kernels& chosen, const std::int16_t* values,
                        std::size_t side, std::span<int> rolls) {
  const std::size_t cells = side * side;
  if (chosen.solve_small_batch != nullptr && kernels::is_small(static_cast<Cell>(cells))) {
    return chosen.solve_small_batch(values, side, rolls);
  }
  std::vector<std::int32_t> widened;
  for (std::size_t board = 0; board < rolls.size(); ++board, values += cells) {
    widened.assign(values, values + cells);
    if (chosen.solve_batch(widened.data(), side, rolls.subspan(board, 1)) == 0) {
      return board;
    }
  }
  return rolls.size();
}

}  // namespace

int snakes_and_ladders(const Matrix& matrix, InstructionSet set) {
  const auto side = static_cast<Cell>(matrix.size());
  const int rolls =
      side < min_side || side > max_side ? kernels::invalid : kernels_for(set).solve_matrix(matrix);
  if (rolls == kernels::invalid) {
    refuse(matrix);
  }
  return rolls;
}

template <class Value>
void solve_batch(std::span<const Value> values, int side, std::span<int> rolls, InstructionSet set,
                 std::size_t first_index) {
  check_side(side);
  const auto length = static_cast<std::size_t>(side);
  const std::size_t cells = length * length;
  if (values.size() % cells != 0 || values.size() / cells != rolls.size()) {
    throw std::invalid_argument("there are " + std::to_string(values.size()) +
                                " values and room for " + std::to_string(rolls.size()) +
                                " answers, but each board has " + std::to_string(cells) +
                                " values and one answer");
  }
  const std::size_t solved = solve_valid(kernels_for(set), values.data(), length, rolls);
  if (solved == rolls.size()) {
    return;
  }
  Matrix matrix;
  for (const Value* row = &values[solved * cells]; matrix.size() < length; row += length) {
    matrix.emplace_back(row, row + length);
  }
  try {
    refuse(matrix);
  } catch (const InvalidBoard& fault) {
    throw InvalidBoard(
        "the board at index " + std::to_string(first_index + solved) + ": " + fault.what(),
        fault.cell());
  }
}

template void solve_batch(std::span<const std::int16_t>, int, std::span<int>, InstructionSet,
                          std::size_t);
template void solve_batch(std::span<const std::int32_t>, int, std::span<int>, InstructionSet,
                          std::size_t);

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

void snakes_and_ladders_batch(std::span<const std::int16_t> values, int side,
                              std::span<int> rolls) {
  solve_batch(values, side, rolls, best_instruction_set());
}

void snakes_and_ladders_batch(std::span<const std::int32_t> values, int side,
                              std::span<int> rolls) {
  solve_batch(values, side, rolls, best_instruction_set());
}

std::optional<std::int64_t> fewest_rolls(const Board& board) {
  return fewest_rolls(board, best_instruction_set());
}

}  // namespace zigzag
