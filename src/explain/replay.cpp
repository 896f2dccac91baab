#include "explain/replay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <stdexcept>

#include "board/dice.hpp"
#include "solve/plain_search.hpp"

namespace zigzag::explain {
namespace {

using Targets = std::map<Cell, Cell>;

Cell end_of(const Board& board, const std::vector<Step>& steps) {
  return steps.empty() ? board.rules().start : steps.back().to;
}

std::optional<std::int64_t> rolls_from(const Board& board, Cell cell) {
  return PlainSearch(board, cell).rolls_to(board.cells());
}

void compare_with_best(const Board& board, Replay& replay) {
  const std::vector<Step>& steps = replay.steps;
  replay.finished = !replay.illegal && end_of(board, steps) == board.cells();
  replay.rolls_left = rolls_from(board, end_of(board, steps));
  const std::optional<std::int64_t> best = rolls_from(board, board.rules().start);
  if (!best) {
    return;
  }
  // Ground once lost is never made up, so the steps that lose none come first.
  const auto loss = std::partition_point(steps.begin(), steps.end(), [&](const Step& step) {
    return rolls_from(board, step.to) == *best - (&step - steps.data() + 1);
  });
  if (loss != steps.end()) {
    replay.first_loss = static_cast<std::size_t>(loss - steps.begin());
  }
}

/// A roll that does not pass the goal is preferred, and then the largest.
std::optional<Step> step_between(const Board& board, Cell from, Cell to) {
  std::optional<Step> found;
  const Rules& rules = board.rules();
  for (int roll = lowest_roll(rules); from < board.cells() && roll <= highest_roll(rules); ++roll) {
    const Step step = board.move(from, roll);
    if (step.to == to && (!found || from + roll <= board.cells())) {
      found = step;
    }
  }
  return found;
}

/// The shortcut that leads to `to`, among those that follow one another from `cell`.
std::optional<Shortcut> link_to(const Targets& targets, Cell cell, Cell to) {
  for (std::size_t links = 0; links < targets.size() && targets.contains(cell); ++links) {
    if (targets.at(cell) == to) {
      return Shortcut{cell, to};
    }
    cell = targets.at(cell);
  }
  return std::nullopt;
}

IllegalStep find_fault(const Board& board, Cell columns, Cell from, Cell to) {
  if (to < 1 || to > board.cells()) {
    return {from, to, Fault::off_the_board};
  }
  if (from == board.cells()) {
    return {from, to, Fault::after_the_goal};
  }
  Targets targets;
  for (const Shortcut shortcut : board.shortcuts()) {
    targets.emplace(shortcut.from, shortcut.to);
  }
  const Cell farthest = from + highest_roll(board.rules());
  const auto in_reach = [&](Cell cell) {
    return cell >= from + lowest_roll(board.rules()) && cell <= farthest;
  };
  if (in_reach(to)) {
    return {from, to, Fault::skips_shortcut, {to, targets.at(to)}};
  }
  for (Cell landed = from; landed <= farthest; ++landed) {
    const std::optional<Shortcut> link = link_to(targets, landed, to);
    if (link && (landed == from || in_reach(landed))) {
      return board.rules().chain
                 ? IllegalStep{from, to, Fault::stops_in_chain, {to, targets.at(to)}}
                 : IllegalStep{from, to, Fault::second_shortcut, *link};
    }
  }
  for (const auto& [cell, target] : targets) {
    const Cell mirrored = cell + columns - 1 - 2 * ((cell - 1) % columns);
    if (target == to && in_reach(mirrored)) {
      return {from, to, Fault::mirrored_row, {cell, target}};
    }
  }
  return {from, to, to > from ? Fault::too_far : Fault::not_forward};
}

}  // namespace

Replay play_rolls(const Board& board, std::span<const std::int64_t> rolls) {
  const Rules& rules = board.rules();
  Replay replay;
  for (const std::int64_t roll : rolls) {
    const std::size_t played = replay.steps.size();
    if (roll < lowest_roll(rules) || roll > highest_roll(rules)) {
      throw std::invalid_argument(
          fmt::format("roll {} is {}, but {} {} to {}", played + 1, roll,
                      rules.dice == 1 ? "the die has the faces" : "two dice add up to",
                      lowest_roll(rules), highest_roll(rules)));
    }
    const Cell from = end_of(board, replay.steps);
    if (from == board.cells()) {
      throw std::invalid_argument(fmt::format(
          "roll {} reaches the goal, so the game is over before roll {}", played, played + 1));
    }
    replay.steps.push_back(board.move(from, static_cast<int>(roll)));
  }
  compare_with_best(board, replay);
  return replay;
}

Replay follow_path(const Board& board, Cell columns, std::span<const Cell> path) {
  Replay replay;
  const Cell start = board.rules().start;
  if (!path.empty() && path.front() == start) {
    path = path.subspan(1);
  } else if (!path.empty() && path.front() == 0) {
    replay.illegal = {start, 0, Fault::counts_from_zero};
  }
  for (; !path.empty() && !replay.illegal; path = path.subspan(1)) {
    const Cell from = end_of(board, replay.steps);
    if (const std::optional<Step> step = step_between(board, from, path.front())) {
      replay.steps.push_back(*step);
    } else {
      replay.illegal = find_fault(board, columns, from, path.front());
    }
  }
  compare_with_best(board, replay);
  return replay;
}

}  // namespace zigzag::explain
