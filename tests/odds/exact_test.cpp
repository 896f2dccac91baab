// Holds the odds to a calculation that shares nothing with them: every throw of the dice is
// written out, the means come from Gauss-Jordan elimination, and a race is played turn by turn.

#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <numeric>
#include <set>

#include "generate/random.hpp"
#include "odds/effects.hpp"
#include "odds/odds.hpp"

namespace zigzag::odds {
namespace {

using Spread = std::map<Cell, long double>;

struct PaperGame {
  Cell goal;
  std::map<Cell, Cell> shortcuts;
  Rules rules;

  struct Throw {
    Cell to;
    bool ends_turn;
  };

  [[nodiscard]] Cell after(Cell cell, int roll) const {
    Cell landed = cell + roll;
    if (landed > goal && rules.overshoot != Overshoot::bounce) {
      return rules.overshoot == Overshoot::win ? goal : cell;
    }
    landed = std::min(landed, 2 * goal - landed);
    for (bool follows = true; follows && shortcuts.contains(landed); follows = rules.chain) {
      landed = shortcuts.at(landed);
    }
    return landed;
  }

  /// All are equally likely.
  [[nodiscard]] std::vector<Throw> throws_from(Cell cell) const {
    std::vector<Throw> throws;
    for (int first = 1; first <= rules.die; ++first) {
      for (int second = rules.dice - 1; second <= (rules.dice - 1) * rules.die; ++second) {
        const Cell to = after(cell, first + second);
        const bool again = rules.roll_again && first == (rules.dice == 2 ? second : rules.die);
        throws.push_back({to, !again || to == goal});
      }
    }
    return throws;
  }

  [[nodiscard]] std::set<Cell> reached_from(Cell start) const {
    std::set<Cell> reached{start};
    for (std::vector<Cell> open{start}; !open.empty();) {
      const Cell cell = open.back();
      open.pop_back();
      for (const Throw roll : throws_from(cell)) {
        if (reached.insert(roll.to).second && roll.to != goal) {
          open.push_back(roll.to);
        }
      }
    }
    return reached;
  }

  [[nodiscard]] std::optional<long double> mean_from(Cell start) const {
    const auto size = static_cast<std::size_t>(goal);
    // The last column is the right-hand side.
    std::vector<std::vector<long double>> rows(size, std::vector<long double>(size + 1));
    const std::set<Cell> reached = reached_from(start);
    for (Cell cell = 0; cell < goal; ++cell) {
      std::vector<long double>& row = rows[static_cast<std::size_t>(cell)];
      const std::vector<Throw> throws =
          reached.contains(cell) ? throws_from(cell) : std::vector<Throw>{};
      if (!throws.empty() && !reached_from(cell).contains(goal)) {
        return std::nullopt;
      }
      row[static_cast<std::size_t>(cell)] = std::max<long double>(1, throws.size());
      for (const auto [to, ends_turn] : throws) {
        row[static_cast<std::size_t>(to)] -= to == goal ? 0 : 1;
        row[size] += ends_turn ? 1 : 0;
      }
    }
    for (std::size_t pivot = 0; pivot < size; ++pivot) {
      for (std::size_t other = 0; other < size; ++other) {
        const long double factor = other == pivot ? 0 : rows[other][pivot] / rows[pivot][pivot];
        for (std::size_t column = 0; column <= size; ++column) {
          rows[other][column] -= factor * rows[pivot][column];
        }
      }
    }
    const auto index = static_cast<std::size_t>(start);
    return rows[index][size] / rows[index][index];
  }

  [[nodiscard]] Spread one_turn_from(Cell start) const {
    Spread stopped;
    for (Spread rolling{{start, 1}}; !rolling.empty();) {
      for (const auto& [cell, chance] : std::exchange(rolling, {})) {
        const std::vector<Throw> throws =
            chance > 1e-22L ? throws_from(cell) : std::vector<Throw>{};
        for (const auto [to, ends_turn] : throws) {
          (ends_turn ? stopped : rolling)[to] += chance / throws.size();
        }
      }
    }
    return stopped;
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

PaperGame random_game(Random& random) {
  while (true) {
    PaperGame game{
        random.between<Cell>(9, 22),
        {},
        {random.between(2, 4), random.between<Cell>(0, 1), random.chance(0.4),
         static_cast<Overshoot>(random.between(0, 2)), random.chance(0.5), random.between(1, 2)}};
    const double density = 0.6 * random.fraction();
    for (Cell cell = game.rules.start + 1; cell < game.goal; ++cell) {
      const Cell to = random.chance(0.15) ? game.goal : random.between<Cell>(1, game.goal);
      if (to != cell && random.chance(density)) {
        game.shortcuts[cell] = to;
      }
    }
    try {
      static_cast<void>(game.board());
      return game;
    } catch (const InvalidBoard&) {
      continue;  // A loop under `chain`.
    }
  }
}

void expect_same(std::optional<double> computed, std::optional<long double> exact) {
  ASSERT_EQ(computed.has_value(), exact.has_value());
  if (exact) {
    EXPECT_NEAR(*computed, static_cast<double>(*exact), 1e-9 * static_cast<double>(*exact) + 1e-13);
  }
}

void expect_race(const PaperGame& game, const std::vector<Cell>& tokens, const Game& computed) {
  std::map<Cell, Spread> turns_from;
  for (Cell cell = game.rules.start; cell < game.goal; ++cell) {
    turns_from[cell] = game.one_turn_from(cell);
  }
  std::vector<Spread> spreads;  // Each given that the game is still on.
  spreads.reserve(tokens.size());
  for (const Cell cell : tokens) {
    spreads.push_back({{cell, 1}});
  }
  std::vector<long double> wins(tokens.size());
  long double turns = 0;
  long double rounds = 0;
  std::int64_t p99 = 0;
  long double going_on = 1;
  for (std::size_t turn = 0; going_on > 1e-15L; ++turn) {
    const std::size_t seat = turn % tokens.size();
    turns += going_on;
    rounds += seat == 0 ? going_on : 0;
    p99 += seat == 0 && going_on > 0.01L ? 1 : 0;
    Spread next;
    for (const auto& [cell, chance] : spreads[seat]) {
      for (const auto& [to, share] : turns_from.at(cell)) {
        next[to] += chance * share;
      }
    }
    wins[seat] += going_on * next[game.goal];
    next.erase(game.goal);
    long double left = 0;
    for (const auto& entry : next) {
      left += entry.second;
    }
    for (auto& entry : next) {
      entry.second /= left;
    }
    going_on *= left;
    spreads[seat] = next;
  }
  expect_same(computed.mean_turns, turns);
  expect_same(computed.mean_rounds, rounds);
  EXPECT_EQ(computed.p99_rounds, p99);
  for (std::size_t seat = 0; seat < tokens.size(); ++seat) {
    expect_same(computed.seat_wins.value().at(seat), wins[seat]);
  }
}

TEST(Exact, MeansFromAnyCellAndWithoutEachShortcut) {
  Random random(14);
  std::map<std::pair<bool, bool>, int> seen;  // By whether there is a mean, with and without.
  for (int round = 0; round < 300; ++round) {
    SCOPED_TRACE(round);
    const PaperGame game = random_game(random);
    const Cell from = random.between(game.rules.start, game.goal - 1);
    const Odds odds = odds_of(game.board(), std::vector{from});
    expect_same(odds.mean, game.mean_from(from));
    const std::vector<Effect> effects = effects_of(game.board(), from);
    ASSERT_EQ(effects.size(), game.shortcuts.size());
    for (const auto& [shortcut, mean] : effects) {
      PaperGame without = game;
      without.shortcuts.erase(shortcut.from);
      expect_same(mean, without.mean_from(from));
      ++seen[{odds.mean.has_value(), mean.has_value()}];
    }
  }
  EXPECT_EQ(seen.size(), 4U);
}

TEST(Exact, RacesFromAnyCells) {
  Random random(15);
  for (int races = 0; races < 120;) {
    SCOPED_TRACE(races);
    const PaperGame game = random_game(random);
    std::vector<Cell> tokens(random.between<std::size_t>(1, 4));
    bool all_finish = true;
    for (Cell& cell : tokens) {
      cell =
          random.chance(0.3) ? game.rules.start : random.between(game.rules.start, game.goal - 1);
      all_finish = all_finish && game.mean_from(cell);
    }
    const Odds odds = odds_of(game.board(), tokens);
    ASSERT_EQ(odds.game.has_value(), all_finish);
    if (all_finish && *odds.mean < 60) {
      expect_race(game, tokens, *odds.game);
      ++races;
    }
  }
}

}  // namespace
}  // namespace zigzag::odds
