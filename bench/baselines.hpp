#pragma once

// What the tuned solver is measured against. Neither validates its input.

#include <cstddef>
#include <span>
#include <vector>

#include "zigzag/board.hpp"

namespace zigzag::bench {

/// The fastest kind of public solution: a flat array that is reused, an array for a queue, and
/// a stop at the goal.
class FlatSearch {
 public:
  int solve(const Matrix& matrix);

 private:
  void flatten(const Matrix& matrix);

  std::vector<int> targets_;
  std::vector<int> queue_;
};

/// The search as it is usually taught: a queue, and a row and column worked out for each roll.
int textbook_search(const Matrix& matrix);

/// Only reads the values, which no solver can beat.
[[nodiscard]] std::int16_t read_all(std::span<const std::int16_t> values);

}  // namespace zigzag::bench
