// Plays seeded games by rules that are written out again here, apart from Board::move.

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "generate/random.hpp"
#include "odds/odds.hpp"

namespace zigzag::odds {
namespace {

struct Tabletop {
  static constexpr Cell goal = 20;
  // One shortcut ends on another, one is in reach of a bounce, and sixes loop through 2 and 8.
  std::map<Cell, Cell> shortcuts{{3, 11}, {5, 13}, {11, 17}, {14, 2}, {18, 6}};
  Rules rules{};
  Random random{909};

  [[nodiscard]] Cell after(Cell cell, int roll) const {
    Cell landed = cell + roll;
    if (landed > goal) {
      if (rules.overshoot != Overshoot::bounce) {
        return rules.overshoot == Overshoot::win ? goal : cell;
      }
      landed = goal - (landed - goal);
    }
    for (bool may_follow = true; may_follow && shortcuts.contains(landed);
         may_follow = rules.chain) {
      landed = shortcuts.at(landed);
    }
    return landed;
  }

  void take_turn(Cell& cell) {
    int roll = 0;
    do {
      roll = random.between(1, rules.die);
      cell = after(cell, roll);
    } while (rules.roll_again && roll == rules.die && cell != goal);
  }

  /// All players' turns together.
  int play(int players) {
    std::vector<Cell> tokens(static_cast<std::size_t>(players), rules.start);
    for (int turn = 0;; ++turn) {
      Cell& token = tokens[static_cast<std::size_t>(turn % players)];
      take_turn(token);
      if (token == goal) {
        return turn + 1;
      }
    }
  }

  [[nodiscard]] Board board() const {
    std::vector<Shortcut> list;
    list.reserve(shortcuts.size());
    for (const auto& [from, to] : shortcuts) {
      list.push_back({from, to});
    }
    return Board::from_shortcuts(goal, list, rules);
  }
};

class Sample {
 public:
  Sample(Tabletop& tabletop, int players, std::size_t games) : turns_(games) {
    std::ranges::generate(turns_, [&] { return tabletop.play(players); });
  }

  /// Holds the mean of a measure of each game to within four standard errors.
  template <class Measure>
  void expect(const char* name, double computed, Measure measure) const {
    double sum = 0;
    double squares = 0;
    for (const int turns : turns_) {
      const double value = measure(turns);
      sum += value;
      squares += value * value;
    }
    const auto games = static_cast<double>(turns_.size());
    const double mean = sum / games;
    EXPECT_NEAR(computed, mean, 4 * std::sqrt((squares / games - mean * mean) / games)) << name;
  }

 private:
  std::vector<int> turns_;
};

std::vector<Rules> every_kind_of_rules() {
  std::vector<Rules> all;
  for (const Overshoot overshoot : {Overshoot::stay, Overshoot::win, Overshoot::bounce}) {
    for (int bits = 0; bits < 16; ++bits) {
      all.push_back(
          {(bits & 1) != 0 ? 3 : 6, bits >> 1 & 1, (bits & 4) != 0, overshoot, (bits & 8) != 0});
    }
  }
  return all;
}

TEST(Simulation, AgreesForOneTokenUnderEveryRule) {
  Tabletop tabletop;
  for (const Rules& rules : every_kind_of_rules()) {
    SCOPED_TRACE(testing::PrintToString(rules));
    tabletop.rules = rules;
    const Odds odds = odds_of(tabletop.board());
    const Sample sample(tabletop, 1, 6'000);
    const double mean = odds.mean.value();
    sample.expect("mean", mean, [](int turns) { return turns; });
    sample.expect("sd", *odds.sd * *odds.sd, [&](int turns) { return std::pow(turns - mean, 2); });
    for (const std::int64_t limit : {*odds.median, *odds.p90}) {
      sample.expect("survival", odds.game->rounds.survival(static_cast<double>(limit)),
                    [&](int turns) { return turns > limit; });
    }
  }
}

TEST(Simulation, AgreesForSeveralPlayers) {
  Tabletop tabletop;
  for (const int players : {1, 2, 5, max_players}) {
    SCOPED_TRACE(players);
    tabletop.rules = {.overshoot = Overshoot::bounce, .roll_again = players % 2 == 0};
    const Game game = odds_of(tabletop.board(), players).game.value();
    const Sample sample(tabletop, players, 20'000);
    sample.expect("turns", *game.mean_turns, [](int turns) { return turns; });
    sample.expect("rounds", *game.mean_rounds,
                  [&](int turns) { return (turns + players - 1) / players; });
    for (int seat = 0; seat < players; ++seat) {
      sample.expect("seat", game.seat_wins->at(static_cast<std::size_t>(seat)),
                    [&](int turns) { return (turns - 1) % players == seat; });
    }
  }
}

}  // namespace
}  // namespace zigzag::odds
