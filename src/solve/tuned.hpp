#pragma once

// The public solvers on a given instruction set, for tests and benchmarks.
// The set must be no higher than best_instruction_set().

#include "simd/instruction_set.hpp"
#include "zigzag/solve.hpp"

namespace zigzag {

[[nodiscard]] int snakes_and_ladders(const Matrix& matrix, InstructionSet set);
[[nodiscard]] std::optional<std::int64_t> fewest_rolls(const Board& board, InstructionSet set);

/// For a part of a batch, a refusal counts the boards from `first_index`.
template <class Value>
void solve_batch(std::span<const Value> values, int side, std::span<int> rolls, InstructionSet set,
                 std::size_t first_index = 0);

}  // namespace zigzag
