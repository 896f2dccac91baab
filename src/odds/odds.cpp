#include "odds/odds.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <set>

#include "odds/moments.hpp"

namespace zigzag::odds {
namespace {

/// What is known of a token from one cell.
struct Prospect {
  Odds odds;
  std::optional<Lengths> lengths{};
};

Prospect prospect_of(const Board& board, Cell cell, Accuracy accuracy, double work) {
  const Chain chain(board, cell);
  const Moments moments(chain);
  Odds odds{.finish_chance = moments.finish_chance(), .traps = chain.traps()};
  const auto means = odds.traps.empty() ? moments.mean_turns() : std::nullopt;
  if (!means) {
    odds.reason = odds.traps.empty() ? "the number of turns overflows, at about 1e290"
                                     : "the token may never finish";
    return {odds};
  }
  odds.mean = (*means)[chain.start()];
  odds.sd = moments.sd_of_turns(*means);

  Lengths lengths = lengths_of(chain, *means, accuracy, work);
  odds.median = lengths.percentile(0.5);
  odds.mode = lengths.mode();
  odds.p90 = lengths.percentile(0.1);
  odds.p99 = lengths.percentile(0.01);
  odds.reason = lengths.is_whole()
                    ? "games can last over a billion turns, too many to count exactly"
                    : "the game is still changing after " +
                          std::to_string(lengths.turns_followed()) +
                          " turns, which is as far as it was followed";
  return {odds, std::move(lengths)};
}

}  // namespace

Odds odds_of(const Board& board, const std::vector<Cell>& tokens, double work) {
  const std::set<Cell> cells(tokens.begin(), tokens.end());
  std::map<Cell, Prospect> prospects;
  for (const Cell cell : cells) {
    Accuracy accuracy{static_cast<int>(std::count(tokens.begin(), tokens.end(), cell))};
    if (tokens.size() == 1) {  // Its mean is known already.
      accuracy.rounds = std::numeric_limits<double>::infinity();
    }
    prospects[cell] = prospect_of(board, cell, accuracy, work / static_cast<double>(cells.size()));
  }
  Odds odds = prospects.at(tokens.front()).odds;
  odds.tokens = tokens;
  std::vector<const Lengths*> seats;
  for (const Cell cell : tokens) {
    const auto& [own, lengths] = prospects.at(cell);
    if (cell != tokens.front() && !(lengths && lengths->is_whole())) {
      odds.reason = "from cell " + std::to_string(cell) + ", " + own.reason;
    }
    if (!lengths) {
      return odds;
    }
    seats.push_back(&*lengths);
  }
  Game& game = odds.game.emplace(race(seats));
  if (tokens.size() == 1) {
    game.mean_rounds = game.mean_turns = odds.mean;
    game.seat_wins = {1.0};
  }
  return odds;
}

Odds odds_of(const Board& board, int players, double work) {
  return odds_of(board, std::vector(static_cast<std::size_t>(players), board.rules().start), work);
}

}  // namespace zigzag::odds
