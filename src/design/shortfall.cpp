#include "design/shortfall.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "wording/mention.hpp"
#include "wording/words.hpp"

namespace zigzag::design {
namespace {

using wording::amount_of;
using wording::mention;

std::string reach_in_words(const Miss& miss) {
  const bool is_minutes = miss.target == Target::mean_minutes || miss.target == Target::p99_minutes;
  const std::string length = amount_of(miss.found, is_minutes ? "minute" : "round");
  std::string reach = "ends 99% of games within " + length;
  if (miss.target == Target::rolls) {
    reach = "needs " + amount_of(miss.found, "roll");
  } else if (miss.target == Target::unique) {
    reach = "has " + amount_of(miss.found, "shortest route");
  } else if (miss.target == Target::mean_rounds || miss.target == Target::mean_minutes) {
    reach = "averages " + length;
  }
  return fmt::format("{} (wanted {})", reach, wording::readable(miss.wanted));
}

/// Only changes that are still open.
std::vector<std::string> changes_for(const Miss& miss, const Requirements& wanted) {
  const bool is_short = miss.found < miss.wanted;
  const Rules& rules = wanted.rules;
  const Cell side = is_short ? std::min(wanted.size.rows, wanted.size.columns)
                             : std::max(wanted.size.rows, wanted.size.columns);
  std::vector<std::string> changes;
  const auto offer = [&](bool helps, const std::string& change) {
    if (helps) {
      changes.push_back(change);
    }
  };
  offer(wanted.ladders || wanted.snakes, "leaving the numbers of ladders and snakes open");
  if (miss.target == Target::unique) {
    offer(rules.overshoot == Overshoot::win && rules.dice == 2, mention("overshoot", "bounce"));
    offer(wanted.rolls.has_value(), "fewer rolls");
  }
  offer(side != (is_short ? max_side : min_side), is_short ? "a larger board" : "a smaller board");
  if (miss.target != Target::unique) {
    offer(is_short == (rules.dice == 2), is_short ? "one die" : "two dice");
    offer(is_short && rules.die > 2, "a die with fewer faces");
  }
  if (miss.target != Target::unique && miss.target != Target::rolls) {
    offer(is_short == (rules.overshoot == Overshoot::win),
          mention("overshoot", is_short ? "bounce" : "win"));
  }
  return changes;
}

}  // namespace

std::string shortfall(std::span<const Miss> misses, const Requirements& wanted) {
  std::vector<std::string> reached;
  for (const Miss& miss : misses) {
    reached.push_back(reach_in_words(miss));
  }
  std::vector<std::string> changes = changes_for(misses.front(), wanted);
  const auto leaves_no_room = [](std::optional<double> mean, std::optional<double> p99) {
    return mean && p99 && *p99 < 1.5 * *mean;
  };
  if (leaves_no_room(wanted.mean_rounds, wanted.p99_rounds) ||
      leaves_no_room(wanted.mean_minutes, wanted.p99_minutes)) {
    changes = {"more room above the average: the longest games take about twice as long"};
  }
  return fmt::format("The nearest board {}. Settle for that{}{}.", wording::listed(reached, "and"),
                     changes.empty() ? "" : ", or try ", wording::listed(changes, "or"));
}

}  // namespace zigzag::design
