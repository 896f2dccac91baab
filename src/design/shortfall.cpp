#include "design/shortfall.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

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
  offer(!wanted.ladders && !wanted.snakes && miss.target != Target::unique,
        fmt::format("an unbalanced board, by giving {} and {}", mention("ladders"),
                    mention("snakes")));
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

std::string name_of(Target target) {
  constexpr std::array keys{"rolls",      "unique",       "mean_rounds",
                            "p99_rounds", "mean_minutes", "p99_minutes"};
  return mention(keys.at(static_cast<std::size_t>(target)));
}

/// The average game, in rounds, that a target leaves room for.
struct Room {
  Target target;
  double least;
  double most;
};

std::vector<Room> rooms_of(const Requirements& wanted) {
  constexpr double endless = 1e18;
  const double rounds_a_minute = 60 / (wanted.turn_seconds * wanted.players);
  std::vector<Room> rooms;
  if (wanted.rolls && !wanted.rules.roll_again) {
    rooms.push_back({Target::rolls, static_cast<double>(*wanted.rolls), endless});
  }
  if (const std::optional<double> mean = wanted.mean_rounds) {
    rooms.push_back({Target::mean_rounds, 0.99 * *mean, 1.01 * *mean});
  }
  // The last round of a game is cut short by its winner.
  if (const std::optional<double> mean = wanted.mean_minutes) {
    rooms.push_back(
        {Target::mean_minutes, 0.95 * *mean * rounds_a_minute, 1.05 * *mean * rounds_a_minute + 1});
  }
  // Even the steadiest boards have games that take a fifth longer than the average.
  constexpr double spread = 1.2;
  if (wanted.p99_rounds) {
    rooms.push_back({Target::p99_rounds, 0, static_cast<double>(*wanted.p99_rounds) / spread});
  }
  if (wanted.p99_minutes) {
    rooms.push_back({Target::p99_minutes, 0, *wanted.p99_minutes * rounds_a_minute / spread});
  }
  return rooms;
}

/// Two targets that leave no common room, or else those that were each met but never together.
std::vector<Target> conflict_in(const Result& nearest, const Requirements& wanted) {
  const std::vector<Room> rooms = rooms_of(wanted);
  for (const Room& longer : rooms) {
    for (const Room& shorter : rooms) {
      if (longer.least > shorter.most) {
        return {longer.target, shorter.target};
      }
    }
  }
  const bool is_each_met =
      std::all_of(nearest.misses.begin(), nearest.misses.end(),
                  [&](const Miss& miss) { return nearest.met_apart.contains(miss.target); });
  return is_each_met ? std::vector(nearest.met_apart.begin(), nearest.met_apart.end())
                     : std::vector<Target>{};
}

}  // namespace

std::string shortfall(const Result& nearest, const Requirements& wanted) {
  std::vector<std::string> reached;
  reached.reserve(nearest.misses.size());
  for (const Miss& miss : nearest.misses) {
    reached.push_back(reach_in_words(miss));
  }
  const std::string reach =
      fmt::format("The nearest {}board {}.", wanted.ladders || wanted.snakes ? "" : "balanced ",
                  wording::listed(reached, "and"));
  std::vector<std::string> rivals;
  for (const Target target : conflict_in(nearest, wanted)) {
    rivals.push_back(name_of(target));
  }
  if (!rivals.empty()) {
    const bool has_longest = wanted.p99_rounds || wanted.p99_minutes;
    return fmt::format("The targets {} conflict. {} Settle for that, or loosen one of them{}.",
                       wording::listed(rivals, "and"), reach,
                       has_longest ? ": the longest games take about twice the average" : "");
  }
  const std::vector<std::string> changes = changes_for(nearest.misses.front(), wanted);
  return fmt::format("{} Settle for that{}{}.", reach, changes.empty() ? "" : ", or try ",
                     wording::listed(changes, "or"));
}

}  // namespace zigzag::design
