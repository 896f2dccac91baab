#include "explain/explanation.hpp"

#include <algorithm>
#include <cstddef>

#include "board/dice.hpp"
#include "solve/plain_search.hpp"

namespace zigzag::explain {
namespace {

/// A cell's shortest roll sequences are those of the layer before, each with one more roll.
std::int64_t count_routes(const Board& board, const Explanation& search) {
  std::vector<std::int64_t> counts(search.rolls_to.size());
  counts[static_cast<std::size_t>(board.rules().start)] = 1;
  std::int64_t rolls = 0;
  for (const std::vector<Cell>& layer : search.layers) {
    ++rolls;
    for (const Cell from : layer) {
      for (int roll = lowest_roll(board.rules()); roll <= highest_route_roll(board, from); ++roll) {
        const auto to = static_cast<std::size_t>(board.move(from, roll).to);
        if (search.rolls_to[to] == rolls) {
          counts[to] = std::min(counts[to] + counts[static_cast<std::size_t>(from)],
                                Explanation::max_route_count);
        }
      }
    }
  }
  return counts.back();
}

}  // namespace

Explanation explain(const Board& board) {
  const PlainSearch search(board);
  Explanation result;
  result.route = search.route();
  Cell farthest = 0;
  for (Cell cell = 0; cell <= board.cells(); ++cell) {
    if (const auto rolls = result.rolls_to.emplace_back(search.rolls_to(cell))) {
      const auto layer = static_cast<std::size_t>(*rolls);
      result.layers.resize(std::max(result.layers.size(), layer + 1));
      result.layers[layer].push_back(cell);
      farthest = cell;
    }
  }
  result.route_count = count_routes(board, result);
  if (farthest + lowest_roll(board.rules()) <= board.cells()) {
    result.wall = {farthest + lowest_roll(board.rules()), farthest + highest_roll(board.rules())};
  }
  return result;
}

}  // namespace zigzag::explain
