#include <gmock/gmock.h>

#include <cmath>

#include "odds/effects.hpp"
#include "odds/odds.hpp"
#include "sample_boards.hpp"

namespace zigzag::odds {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Optional;

auto has_nine_digits_of(double exact) { return Optional(DoubleNear(exact, 1e-10 * exact)); }

/// From `first`, only that many sixes in a row reach the goal. Any other roll leads to `fall`.
Board gauntlet(int sixes, Cell first = 1, Cell fall = 1, std::vector<Shortcut> shortcuts = {}) {
  const Cell goal = first + Cell{6} * sixes;
  for (Cell cell = first; cell < goal; ++cell) {
    if ((cell - first) % 6 != 0) {
      shortcuts.push_back({cell, fall});
    }
  }
  return Board::from_shortcuts(goal, shortcuts);
}

/// A first roll of 1 climbs to a gauntlet. Every other roll ends among the traps 3 to 7.
Board trapped_gauntlet(int sixes) {
  return gauntlet(sixes, 14, 3, {{2, 14}, {8, 3}, {9, 3}, {10, 3}, {11, 3}, {12, 3}, {13, 3}});
}

TEST(Odds, OfTheClassicBoardAreThePublishedOnes) {
  const Odds odds = odds_of(samples::classic());
  // The exact mean, from Althoen, King and Schilling (1993).
  EXPECT_THAT(odds.mean,
              has_nine_digits_of(225837582538403273407117496273279920181931269186581786048583.0 /
                                 5757472998140039232950575874628786131130999406013041613400.0));
  EXPECT_EQ(odds.finish_chance, 1);
  EXPECT_EQ(odds.median, 32);
  EXPECT_EQ(odds.mode, 22);
}

TEST(Odds, OfOneStepAreGeometric) {
  const Odds odds = odds_of(Board::from_shortcuts(2, {}), 2);
  EXPECT_THAT(odds.mean, has_nine_digits_of(6));
  EXPECT_THAT(odds.sd, has_nine_digits_of(std::sqrt(30)));
  EXPECT_EQ(odds.mode, 1);
  EXPECT_EQ(odds.median, 4);
  EXPECT_EQ(odds.p90, 13);
  EXPECT_EQ(odds.p99, 26);
  EXPECT_THAT(odds.game->mean_rounds, has_nine_digits_of(36.0 / 11));
  EXPECT_THAT(odds.game->mean_turns, has_nine_digits_of(6));
  EXPECT_EQ(odds.game->p99_rounds, 13);
  EXPECT_THAT(*odds.game->seat_wins,
              ElementsAre(DoubleNear(6.0 / 11, 1e-12), DoubleNear(5.0 / 11, 1e-12)));
}

TEST(Odds, ATieGoesToTheFewerTurns) {
  // Half of these games take one turn, and half take two.
  const Odds odds = odds_of(Board::from_shortcuts(3, {}, {.die = 2, .overshoot = Overshoot::win}));
  EXPECT_EQ(odds.median, 1);
  EXPECT_EQ(odds.mode, 1);
  EXPECT_EQ(odds.p99, 2);
  EXPECT_THAT(odds.sd, has_nine_digits_of(0.5));
}

TEST(Odds, ACertainLengthHasNoSpread) {
  const Odds odds = odds_of(Board::from_shortcuts(2, {}, {.overshoot = Overshoot::win}), 3);
  EXPECT_EQ(odds.mean, 1);
  EXPECT_EQ(odds.sd, 0);
  EXPECT_THAT(*odds.game->seat_wins, ElementsAre(testing::DoubleEq(1), 0, 0));
}

TEST(Odds, HugeLengthsKeepTheirDigits) {
  for (const int sixes : {2, 10, 32, 64, 300}) {
    SCOPED_TRACE(sixes);
    // The wait for a run of successes, after Feller.
    const long double run = std::pow(6.0L, sixes);
    const long double variance = (run * run - (2 * sixes + 1) * run * 5 / 6 - 1.0L / 6) * 36 / 25;
    const Odds odds = odds_of(gauntlet(sixes), 2);
    EXPECT_THAT(odds.mean, has_nine_digits_of(static_cast<double>((run - 1) * 6 / 5)));
    EXPECT_THAT(odds.sd, has_nine_digits_of(static_cast<double>(std::sqrt(variance))));
  }
}

TEST(Odds, ALongWaitIsSharedEvenly) {
  const Odds odds = odds_of(gauntlet(64), 4);
  EXPECT_THAT(odds.game->mean_rounds, has_nine_digits_of(*odds.mean / 4));
  EXPECT_THAT(*odds.game->seat_wins, testing::Each(DoubleNear(0.25, 1e-12)));
}

TEST(Odds, FarPercentilesMatchTheRecurrence) {
  constexpr std::size_t sixes = 6;
  // A game ends on a turn if it was still on before a miss and the run of sixes.
  std::vector<long double> survival(sixes, 1);
  const long double run = std::pow(6.0L, -static_cast<int>(sixes));
  survival.push_back(1 - run);
  while (survival.back() > 0.01L) {
    survival.push_back(survival.back() - survival[survival.size() - sixes - 1] * run * 5 / 6);
  }
  const Odds odds = odds_of(gauntlet(sixes));
  EXPECT_EQ(odds.p99, std::ssize(survival) - 1);
  EXPECT_EQ(odds.mode, sixes);
}

TEST(Odds, WhatIsOutOfReachIsMissingWithAReason) {
  const Odds far = odds_of(gauntlet(32));
  EXPECT_FALSE(far.median);
  EXPECT_THAT(far.reason, HasSubstr("billion"));

  const Odds overflowing = odds_of(gauntlet(410));
  EXPECT_EQ(overflowing.finish_chance, 1);
  EXPECT_FALSE(overflowing.mean);
  EXPECT_THAT(overflowing.reason, HasSubstr("overflows"));

  const Odds cut_short = odds_of(samples::classic(), 2, 30'000);
  EXPECT_EQ(cut_short.median, 32);
  EXPECT_FALSE(cut_short.p99);
  EXPECT_FALSE(cut_short.game->seat_wins);
  EXPECT_THAT(cut_short.reason, HasSubstr("still changing"));
}

TEST(Effects, KeepTheirDigitsInHugeGames) {
  const Board board = gauntlet(40);
  for (const auto& [removed, mean] : effects_of(board, 1)) {
    std::vector<Shortcut> others = board.shortcuts();
    std::erase(others, removed);
    const Odds fresh = odds_of(Board::from_shortcuts(board.cells(), others), 1, 0);
    EXPECT_THAT(mean, has_nine_digits_of(fresh.mean.value()));
  }
}

TEST(Odds, ALongRunOfExtraRollsIsOneTurn) {
  const Board board = gauntlet(64);
  const Odds odds =
      odds_of(Board::from_shortcuts(board.cells(), board.shortcuts(), {.roll_again = true}), 2);
  EXPECT_THAT(odds.game->mean_turns, has_nine_digits_of(std::pow(6, 64)));
}

TEST(Traps, AreFoundHoweverSmallTheChanceToFinish) {
  for (const int sixes : {1, 64, 350}) {
    const Odds odds = odds_of(trapped_gauntlet(sixes), 2);
    EXPECT_THAT(odds.traps, ElementsAre(3, 4, 5, 6, 7));
    EXPECT_THAT(odds.finish_chance, has_nine_digits_of(std::pow(6, -sixes - 1)));
    EXPECT_FALSE(odds.mean);
    EXPECT_FALSE(odds.game);
  }
  EXPECT_FALSE(odds_of(trapped_gauntlet(410)).finish_chance);
}

TEST(Traps, IncludeAWalledInStart) {
  const Odds odds = odds_of(Board::from_matrix(samples::walled_in()));
  EXPECT_EQ(odds.finish_chance, 0);
  EXPECT_THAT(odds.traps, ElementsAre(1));
}

TEST(Traps, LeaveOutCellsThatTheTokenNeverReaches) {
  const Rules coin{.die = 2};
  const Odds odds = odds_of(Board::from_shortcuts(9, {{2, 8}, {3, 8}, {5, 4}, {6, 4}}, coin));
  EXPECT_THAT(odds.traps, testing::IsEmpty());
  EXPECT_THAT(odds.mean, has_nine_digits_of(3));
}

}  // namespace
}  // namespace zigzag::odds
