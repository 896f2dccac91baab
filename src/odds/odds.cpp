#include "odds/odds.hpp"

#include "odds/moments.hpp"

namespace zigzag::odds {

Odds odds_of(const Board& board, int players, double work) {
  const Chain chain(board);
  const Moments moments(chain);
  Odds odds{.players = players, .finish_chance = moments.finish_chance(), .traps = chain.traps()};
  if (!odds.traps.empty()) {
    odds.reason = "the token may never finish";
    return odds;
  }
  const std::optional<std::vector<double>> means = moments.mean_turns();
  if (!means) {
    odds.reason = "the number of turns overflows, at about 1e290";
    return odds;
  }
  odds.mean = means->front();
  odds.sd = moments.sd_of_turns(*means);

  const Lengths& lengths = odds.lengths.emplace(chain, *means, players, work);
  odds.median = lengths.percentile(0.5);
  odds.mode = lengths.mode();
  odds.p90 = lengths.percentile(0.1);
  odds.p99 = lengths.percentile(0.01);
  odds.game = players == 1 ? Game{odds.mean, odds.mean, odds.p99, {{1.0}}} : lengths.game();
  odds.reason = lengths.is_whole()
                    ? "games can last over a billion turns, too many to count exactly"
                    : "the game is still changing after " +
                          std::to_string(lengths.turns_followed()) +
                          " turns, which is as far as it was followed";
  return odds;
}

}  // namespace zigzag::odds
