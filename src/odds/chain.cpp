#include "odds/chain.hpp"

#include <algorithm>
#include <numeric>

namespace zigzag::odds {
namespace {

using State = Chain::State;

/// Every roll that can happen, between cells.
struct Rolls {
  std::size_t width;
  State goal;
  std::vector<State> stops;      ///< By cell and outcome.
  std::vector<State> standings;  ///< The cells that the token can stand on, short of the goal.

  Rolls(const Board& board, std::span<const Outcome> outcomes, Cell start)
      : width(outcomes.size()),
        goal(static_cast<State>(board.cells())),
        stops(goal * width),
        standings{static_cast<State>(start)} {
    std::vector<bool> is_seen(goal + 1);
    is_seen[standings.front()] = is_seen[goal] = true;
    for (std::size_t next = 0; next < standings.size(); ++next) {
      const State from = standings[next];
      for (std::size_t outcome = 0; outcome < width; ++outcome) {
        const auto to = static_cast<State>(board.move(from, outcomes[outcome].roll).to);
        stops[from * width + outcome] = to;
        if (!is_seen[to]) {
          is_seen[to] = true;
          standings.push_back(to);
        }
      }
    }
  }

  [[nodiscard]] std::span<const State> from(State cell) const {
    return std::span(stops).subspan(cell * width, width);
  }
};

/// By cell: whether the token can stand there and then finish. A search back from the goal.
std::vector<bool> cells_that_finish(const Rolls& rolls) {
  // The cells with a roll to `to` are sources[first[to]] up to sources[first[to + 1]].
  std::vector<std::size_t> first(rolls.goal + 2);
  for (const State from : rolls.standings) {
    for (const State to : rolls.from(from)) {
      ++first[to];
    }
  }
  std::partial_sum(first.begin(), first.end(), first.begin());
  std::vector<State> sources(first.back());
  for (const State from : rolls.standings) {
    for (const State to : rolls.from(from)) {
      sources[--first[to]] = from;
    }
  }

  std::vector<bool> finishes(rolls.goal + 1);
  for (std::vector<State> open{rolls.goal}; !open.empty();) {
    const State to = open.back();
    open.pop_back();
    for (std::size_t index = first[to]; index < first[to + 1]; ++index) {
      if (!finishes[sources[index]]) {
        finishes[sources[index]] = true;
        open.push_back(sources[index]);
      }
    }
  }
  return finishes;
}

}  // namespace

Chain::Chain(const Board& board, Cell start) : outcomes_(outcomes_of(board.rules())) {
  const Rolls rolls(board, outcomes_, start);
  const std::vector<bool> finishes = cells_that_finish(rolls);
  size_ = static_cast<State>(std::count(finishes.begin(), finishes.end(), true));
  std::vector<State> state_of(rolls.goal + 1, trap());
  state_of.back() = goal();
  for (State cell = 0, state = 0; cell < rolls.goal; ++cell) {
    state_of[cell] = finishes[cell] ? state++ : trap();
  }
  start_ = state_of[static_cast<std::size_t>(start)];
  moves_.resize(size_ * width_);
  for (const State cell : rolls.standings) {
    if (finishes[cell]) {
      const auto targets = rolls.from(cell);
      std::transform(targets.begin(), targets.end(), &moves_[state_of[cell] * width_],
                     [&](State to) { return state_of[to]; });
    } else {
      traps_.push_back(cell);
    }
  }
  std::sort(traps_.begin(), traps_.end());
}

}  // namespace zigzag::odds
