#include "design/evaluation.hpp"

#include <algorithm>
#include <cmath>

#include "explain/explanation.hpp"
#include "odds/lengths.hpp"
#include "odds/moments.hpp"

namespace zigzag::design {
namespace {

/// Grows with the ratio of two figures, but ever more slowly, so that far boards can still move.
double distance(double first, double second) {
  return 40 * (std::sqrt(std::sqrt(std::max(first / second, second / first))) - 1);
}

void evaluate_routes(const Board& board, const Requirements& wanted, Evaluation& evaluation) {
  const explain::Explanation found = explain::explain(board);
  evaluation.rolls = std::ssize(found.route.value());
  evaluation.route_count = found.route_count;
  if (wanted.rolls) {
    evaluation.miss += 3 * static_cast<double>(std::abs(evaluation.rolls - *wanted.rolls));
  }
  if (wanted.unique && found.route_count > 1) {
    evaluation.miss += 3 - 3 / std::sqrt(std::sqrt(static_cast<double>(found.route_count)));
  }
}

/// False if the game is too long to follow.
bool evaluate_game(const odds::Chain& chain, const std::vector<double>& means,
                   const Requirements& wanted, Evaluation& evaluation) {
  constexpr double work = 2e7;
  evaluation.mean_rounds = means.front();
  if (wanted.players > 1 || wanted.p99_rounds) {
    const odds::Game game = odds::Lengths(chain, means, wanted.players, work).game();
    if (!game.mean_rounds || !game.p99_rounds) {
      return false;
    }
    evaluation.mean_rounds = *game.mean_rounds;
    evaluation.p99_rounds = *game.p99_rounds;
  }
  if (wanted.misses_mean(evaluation.mean_rounds)) {
    evaluation.miss += 0.3 + distance(evaluation.mean_rounds, *wanted.mean_rounds);
  }
  if (wanted.p99_rounds && evaluation.p99_rounds > *wanted.p99_rounds) {
    evaluation.miss += 0.3 + distance(static_cast<double>(evaluation.p99_rounds),
                                      static_cast<double>(*wanted.p99_rounds));
  }
  return true;
}

}  // namespace

std::optional<Evaluation> evaluate(const Board& board, const Requirements& wanted) {
  const odds::Chain chain(board);
  const auto means = chain.traps().empty() ? odds::Moments(chain).mean_turns() : std::nullopt;
  if (!means) {
    return std::nullopt;
  }
  Evaluation evaluation;
  if (wanted.rolls || wanted.unique) {
    evaluate_routes(board, wanted, evaluation);
  }
  if (wanted.mean_rounds || wanted.p99_rounds) {
    return evaluate_game(chain, *means, wanted, evaluation) ? std::optional(evaluation)
                                                            : std::nullopt;
  }
  const double die = wanted.rules.die;
  const double empty_board = 2 * static_cast<double>(wanted.cells()) / (die + 1) + die;
  evaluation.length_penalty =
      means->front() > empty_board ? distance(means->front(), empty_board) / 4 : 0;
  return evaluation;
}

}  // namespace zigzag::design
