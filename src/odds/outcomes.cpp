#include "odds/outcomes.hpp"

#include <cstdlib>

#include "board/dice.hpp"

namespace zigzag::odds {

std::vector<Outcome> outcomes_of(const Rules& rules) {
  const bool is_pair = rules.dice == 2;
  const double throws = is_pair ? rules.die * rules.die : rules.die;
  std::vector<Outcome> outcomes;
  outcomes.reserve(static_cast<std::size_t>(highest_roll(rules)));
  for (const bool rolls_again : {false, true}) {
    for (int roll = lowest_roll(rules); roll <= highest_roll(rules); ++roll) {
      const int all = is_pair ? rules.die - std::abs(roll - rules.die - 1) : 1;
      // An even total is a double in one way.
      const int again = rules.roll_again && (is_pair ? roll % 2 == 0 : roll == rules.die) ? 1 : 0;
      if (const double ways = rolls_again ? again : all - again; ways > 0) {
        outcomes.push_back({roll, ways, ways / throws, rolls_again});
      }
    }
  }
  return outcomes;
}

}  // namespace zigzag::odds
