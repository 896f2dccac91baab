// Holds the batch and matrix calls to the plain search, on each instruction set of the machine.
// It uses no framework, so that scripts/portability can build it for other processors.

#include <iostream>
#include <string>

#include "board/matrix.hpp"
#include "generate/random_matrix.hpp"
#include "solve/tuned.hpp"

namespace zigzag {
namespace {

void require(bool holds, const std::string& claim) {
  if (!holds) {
    throw std::runtime_error("it is not so that " + claim);
  }
}

template <class Value>
std::vector<Value> packed(const std::vector<Matrix>& matrices) {
  std::vector<Value> values;
  for (const Matrix& matrix : matrices) {
    for (const std::vector<int>& row : matrix) {
      values.insert(values.end(), row.begin(), row.end());
    }
  }
  return values;
}

std::vector<Matrix> mixed_matrices(Random& random, int side, int count) {
  std::vector<Matrix> matrices;
  while (std::ssize(matrices) < count) {
    const double density = random.chance(0.1) ? 0 : random.fraction() * random.fraction();
    const bool is_uphill = random.chance(0.4);
    Matrix& matrix = matrices.emplace_back(
        random_matrix(random, side, density, is_uphill ? Targets::snakes_only : Targets::anywhere));
    if (is_uphill && random.chance(0.6)) {  // A lone ladder ends the opening anywhere.
      entry_at(matrix, random.between(2, side * side - 1)) = random.between(1, side * side);
    }
  }
  return matrices;
}

template <class Value>
void check_answers(Random& random, int side, InstructionSet set) {
  const std::vector<Matrix> matrices =
      mixed_matrices(random, side, random.between(0, side < 24 ? 70 : 3));
  std::vector<int> rolls(matrices.size(), -9);
  solve_batch<Value>(packed<Value>(matrices), side, rolls, set);
  for (std::size_t index = 0; index < matrices.size(); ++index) {
    const Board board = Board::from_matrix(matrices[index]);
    const auto route = shortest_route(board);
    const std::int64_t plain = route ? std::ssize(*route) : -1;
    require(rolls[index] == plain && snakes_and_ladders(matrices[index], set) == plain &&
                fewest_rolls(board, set).value_or(-1) == plain,
            "board " + std::to_string(index) + " of side " + std::to_string(side) + " agrees");
  }
}

/// Puts a bad value on each cell in turn, in a board at any place.
template <class Value>
void check_refusals(Random& random, int side, InstructionSet set) {
  using Limits = std::numeric_limits<Value>;
  const int goal = side * side;
  const std::vector<Matrix> good = mixed_matrices(random, side, 5);
  for (int cell = 1; cell <= goal;
       cell += side > 6 && cell < goal - side ? random.between(1, side) : 1) {
    const std::array<int, 6> bad{
        0, -2, goal + 1, Limits::max(), Limits::min(), sizeof(Value) == 4 ? 65'536 + 2 : -3};
    const auto index = random.between<std::size_t>(0, good.size() - 1);
    std::vector<Matrix> matrices = good;
    entry_at(matrices[index], cell) =
        cell == 1 || cell == goal ? 2 : bad.at(random.between<std::size_t>(0, 5));
    std::vector<int> rolls(good.size(), -9);
    try {
      solve_batch<Value>(packed<Value>(matrices), side, rolls, set);
      require(false, "a bad value on cell " + std::to_string(cell) + " is refused");
    } catch (const InvalidBoard& fault) {
      require(fault.cell() == cell, "the cell is named");
      require(std::string(fault.what())
                  .starts_with("the board at index " + std::to_string(index) + ": "),
              "the board is named");
      require(index == 0 || rolls[index - 1] == snakes_and_ladders(good[index - 1]),
              "earlier boards are answered");
    }
  }
}

void check_sizes() {
  const std::vector<std::int16_t> values(18, -1);
  const auto is_refused = [&](int side, std::size_t answers) {
    try {
      std::vector<int> rolls(answers);
      snakes_and_ladders_batch(values, side, rolls);
      return false;
    } catch (const std::invalid_argument&) {
      return true;
    }
  };
  require(!is_refused(3, 2) && is_refused(3, 1) && is_refused(3, 3) && is_refused(2, 4) &&
              is_refused(1, 18) && is_refused(0, 0) && is_refused(-3, 2),
          "sizes must agree");
}

}  // namespace
}  // namespace zigzag

/// An argument is the index of the one set to check. If the machine lacks that, the status is 77.
int main(int count, char** arguments) try {
  using namespace zigzag;
  std::span<const InstructionSet> sets = instruction_sets;
  if (count > 1) {
    sets = sets.subspan(std::stoul(arguments[1]), 1);
  }
  if (sets.front() > best_instruction_set()) {
    return 77;
  }
  check_sizes();
  for (const InstructionSet set : sets) {
    if (set <= best_instruction_set()) {
      std::cout << name_of(set) << '\n' << std::flush;
      Random random(15);
      for (int side = 2; side <= 34; ++side) {
        check_answers<std::int16_t>(random, side, set);
        check_answers<std::int32_t>(random, side, set);
        check_refusals<std::int16_t>(random, side, set);
        check_refusals<std::int32_t>(random, side, set);
      }
    }
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
