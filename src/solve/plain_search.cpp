#include "solve/plain_search.hpp"

#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <string>

#include "board/dice.hpp"
#include "zigzag/solve.hpp"

namespace zigzag {

PlainSearch::PlainSearch(const Board& board, Cell start) : board_(board), start_(start) {
  const Cell goal = board.cells();
  if (goal > max_cells) {
    throw std::length_error("this board has " + std::to_string(goal) +
                            " cells, and the limit for a route is 25 million; "
                            "the fewest rolls alone has no such limit");
  }
  arrivals_.resize(static_cast<std::size_t>(goal) + 1);
  arrivals_[static_cast<std::size_t>(start)].rolls = 0;

  const int lowest = lowest_roll(board.rules());
  std::vector<Cell> layer{start};
  std::vector<Cell> next_layer;
  for (std::int32_t rolls = 1; !layer.empty(); ++rolls) {
    for (const Cell from : layer) {
      // High rolls go first, so the first way into a cell is the one with the largest rolls.
      const int highest = highest_route_roll(board, from);
      for (int roll = highest; roll >= lowest; --roll) {
        const Cell to = board.move(from, roll).to;
        Arrival& arrival = arrivals_[static_cast<std::size_t>(to)];
        if (arrival.rolls == unreached) {
          arrival = {rolls, static_cast<std::int32_t>(from), roll};
          next_layer.push_back(to);
        }
      }
    }
    layer.swap(next_layer);
    next_layer.clear();
  }
}

const PlainSearch::Arrival& PlainSearch::arrival_at(Cell cell) const {
  return arrivals_.at(static_cast<std::size_t>(cell));
}

std::optional<std::int64_t> PlainSearch::rolls_to(Cell cell) const {
  const std::int32_t rolls = arrival_at(cell).rolls;
  return rolls == unreached ? std::nullopt : std::optional<std::int64_t>(rolls);
}

std::optional<std::vector<Step>> PlainSearch::route() const {
  if (!rolls_to(board_.cells())) {
    return std::nullopt;
  }
  // Each cell remembers where the token came from, so the route is read from the goal back.
  std::vector<Step> steps;
  for (Cell cell = board_.cells(); cell != start_; cell = steps.back().from) {
    const Arrival& arrival = arrival_at(cell);
    steps.push_back(board_.move(arrival.from, arrival.roll));
  }
  std::reverse(steps.begin(), steps.end());
  return steps;
}

std::optional<std::vector<Step>> shortest_route(const Board& board) {
  return PlainSearch(board).route();
}

}  // namespace zigzag
