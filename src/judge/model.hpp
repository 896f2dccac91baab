#pragma once

#include <optional>

#include "board/numbering.hpp"

namespace zigzag::judge {

/// A solution with a switch for each thing that people get wrong. The defaults are right.
struct Model {
  enum class Rows { zigzag, mirrored_if_odd, mirrored_if_even, all_rightward };
  enum class Landing { right, loses_goal, chains, twice, ignores_snakes, avoids_snakes, optional };
  enum class Order { queue, one_pass, memoised };

  Rows rows = Rows::zigzag;
  int faces = 6;
  bool high_first = false;
  Landing landing = Landing::right;
  Order order = Order::queue;
  // Which cell's visited mark it checks and sets, besides setting that of the stop.
  bool checks_landing = false;
  bool checks_stop = true;
  bool marks_landing = false;
  bool goal_is_top_left = false;
  bool ladder_to_goal_costs = false;
  int most_rolls = 1'000'000;
  enum class Counter { wide, signed_byte, unsigned_byte } counter = Counter::wide;

  /// What it answers; or nothing where such solutions differ or hang.
  [[nodiscard]] std::optional<int> operator()(const Matrix& matrix) const;
};

}  // namespace zigzag::judge
