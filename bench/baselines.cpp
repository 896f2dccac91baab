#include "baselines.hpp"

#include <algorithm>
#include <queue>

namespace zigzag::bench {

inline void FlatSearch::flatten(const Matrix& matrix) {
  const std::size_t side = matrix.size();
  if (targets_.size() <= side * side) {
    targets_.resize(side * side + 1);
    queue_.resize(side * side + 1);
  }
  int* const targets = targets_.data();
  for (std::size_t rows_below = 0; rows_below < side; ++rows_below) {
    const std::vector<int>& row = matrix[side - 1 - rows_below];
    if (rows_below % 2 == 0) {
      std::copy(row.begin(), row.end(), targets + 1 + rows_below * side);
    } else {
      std::reverse_copy(row.begin(), row.end(), targets + 1 + rows_below * side);
    }
  }
}

int FlatSearch::solve(const Matrix& matrix) {
  flatten(matrix);
  // A cell that has been landed on is overwritten with 0, which saves a second array.
  int* const targets = targets_.data();
  const auto goal = static_cast<int>(matrix.size() * matrix.size());
  int* head = queue_.data();
  int* tail = head;
  *tail++ = 1;
  for (int rolls = 1; head != tail; ++rolls) {
    for (const int* const layer_end = tail; head != layer_end; ++head) {
      const int from = *head;
      if (from + 6 >= goal) {
        return rolls;
      }
      for (int landed = from + 1; landed <= from + 6; ++landed) {
        const int target = targets[landed];
        if (target == 0) {
          continue;
        }
        if (target == goal) {
          return rolls;
        }
        targets[landed] = 0;
        *tail++ = target == -1 ? landed : target;
      }
    }
  }
  return -1;
}

int textbook_search(const Matrix& matrix) {
  const std::size_t side = matrix.size();
  const std::size_t goal = side * side;
  std::vector<int> rolls(goal + 1, -1);
  std::queue<std::size_t> queue;
  rolls[1] = 0;
  queue.push(1);
  for (; !queue.empty(); queue.pop()) {
    const std::size_t from = queue.front();
    for (std::size_t landed = from + 1; landed <= std::min(from + 6, goal); ++landed) {
      const std::size_t rows_below = (landed - 1) / side;
      const std::size_t along = (landed - 1) % side;
      const int value =
          matrix[side - 1 - rows_below][rows_below % 2 == 0 ? along : side - 1 - along];
      const std::size_t to = value == -1 ? landed : static_cast<std::size_t>(value);
      if (to == goal) {
        return rolls[from] + 1;
      }
      if (rolls[to] == -1) {
        rolls[to] = rolls[from] + 1;
        queue.push(to);
      }
    }
  }
  return -1;
}

std::int16_t read_all(std::span<const std::int16_t> values) {
  std::int16_t all = 0;
  for (const std::int16_t value : values) {
    all = static_cast<std::int16_t>(all ^ value);
  }
  return all;
}

}  // namespace zigzag::bench
