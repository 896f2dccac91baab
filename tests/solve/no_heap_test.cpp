#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

#include "generate/random_matrix.hpp"
#include "on_each_set.hpp"
#include "solve/tuned.hpp"

namespace {
std::size_t allocations = 0;
}  // namespace

// The array forms call these.
void* operator new(std::size_t size) {
  ++allocations;
  if (void* const memory = std::malloc(size == 0 ? 1 : size)) {
    return memory;
  }
  throw std::bad_alloc();
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace zigzag {
namespace {

std::size_t allocations_to_solve(const Matrix& matrix, InstructionSet set) {
  const std::size_t before = allocations;
  static_cast<void>(snakes_and_ladders(matrix, set));
  return allocations - before;
}

class Heap : public OnEachSet {};
INSTANTIATE_TEST_SUITE_P(Tuned, Heap, testing::ValuesIn(instruction_sets), OnEachSet::name);

TEST_P(Heap, IsUntouchedUpToTwentyByTwenty) {
  Random random(1);
  for (int side = 2; side <= 20; ++side) {
    for (const double density : {0.0, 0.01, 0.2, 1.0}) {
      EXPECT_EQ(allocations_to_solve(random_matrix(random, side, density), GetParam()), 0U);
    }
  }
  EXPECT_GT(allocations_to_solve(random_matrix(random, 100, 0.2), GetParam()), 0U)
      << "the count does not see the library's allocations";
}

}  // namespace
}  // namespace zigzag
