#include "view/explain/steps.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "board/dice.hpp"
#include "board/sorted_shortcuts.hpp"
#include "wording/words.hpp"

namespace zigzag::view {
namespace {

using wording::kind_of;

std::string roll_in_words(const Board& board, const Step& step) {
  const std::string roll = fmt::format("From {}, roll {}", step.from, step.roll);
  if (step.from + step.roll <= board.cells()) {
    return fmt::format("{} to {}", roll, step.landed);
  }
  if (board.rules().overshoot == Overshoot::stay) {
    return roll + ", which would pass the goal, and stay";
  }
  return fmt::format("{} past the goal, which {} {}", roll,
                     board.rules().overshoot == Overshoot::win ? "counts as" : "bounces back to",
                     step.landed);
}

std::string step_in_words(const Board& board, std::span<const Shortcut> shortcuts,
                          const Step& step) {
  std::string text = roll_in_words(board, step);
  for (Cell cell = step.landed; cell != step.to;) {
    const Shortcut taken = *shortcut_on(shortcuts, cell);
    text += fmt::format(", {} to {}", kind_of(taken), taken.to);
    cell = taken.to;
  }
  return text + (step.to == board.cells() ? ": the goal." : ".");
}

constexpr const char* one_shortcut_rule =
    "One shortcut a roll: where it ends on another, the token stays there.";

/// A sentence after a space if the step's shortcut ends on another, or else "".
std::string untaken_shortcut(std::span<const Shortcut> shortcuts, const Step& step) {
  const Shortcut* const second = shortcut_on(shortcuts, step.to);
  return second == nullptr || step.to == step.landed
             ? ""
             : fmt::format(" The {} on {} is not taken.", kind_of(*second), second->from);
}

}  // namespace

Section steps_section(std::string heading, const Board& board, std::span<const Step> steps) {
  const std::vector<Shortcut> shortcuts = board.shortcuts();
  Section section{std::move(heading)};
  for (const Step& step : steps) {
    const std::string untaken = untaken_shortcut(shortcuts, step);
    section.steps.push_back(step_in_words(board, shortcuts, step) + untaken);
    if (!untaken.empty()) {
      section.paragraphs = {one_shortcut_rule};
    }
  }
  return section;
}

std::string reason_for(const Board& board, const explain::IllegalStep& step) {
  using explain::Fault;
  const auto [cell, target] = step.shortcut;
  const std::string_view kind = kind_of(step.shortcut);
  const Cell nearest = step.from + lowest_roll(board.rules());
  const std::string reach =
      nearest > board.cells()
          ? fmt::format("Two dice never make 1, so every roll from {} passes the goal", step.from)
          : fmt::format("A roll from {} lands on {} to {}", step.from, nearest,
                        std::min(step.from + highest_roll(board.rules()), board.cells()));
  switch (step.fault) {
    case Fault::counts_from_zero:
      return fmt::format(
          "This path counts from 0, but the cells are 1 to {} and the token starts on 1. If the "
          "game starts off the board, set the start to 0.",
          board.cells());
    case Fault::off_the_board:
      return fmt::format("There is no cell {}: the cells are 1 to {}.", step.to, board.cells());
    case Fault::after_the_goal:
      return fmt::format("Cell {} is the goal, so the game is already over.", step.from);
    case Fault::skips_shortcut: {
      const Step taken = board.move(step.from, static_cast<int>(cell - step.from));
      const std::string untaken = untaken_shortcut(board.shortcuts(), taken);
      return fmt::format(
          "Cell {0} holds a {1} to {2}, and a token that lands there must take it. A path lists "
          "where the token stops, which is {3}.{4}",
          cell, kind, target, taken.to,
          untaken.empty() ? "" : fmt::format("{} {}", untaken, one_shortcut_rule));
    }
    case Fault::second_shortcut:
      return fmt::format(
          "That takes the {0} from {1} to {2} as a second shortcut. One shortcut a roll: a token "
          "that comes to {1} by a shortcut stays there, and rolls on.",
          kind, cell, target);
    case Fault::stops_in_chain:
      return fmt::format("Cell {} holds a {} to {}, and under the chain rule the token must go on.",
                         cell, kind, target);
    case Fault::mirrored_row:
      return fmt::format(
          "{}, and the {} to {} is on {}. It would be in reach if its row ran the other way: the "
          "bottom row runs left to right, and each row above turns back.",
          reach, kind, target, cell);
    case Fault::too_far:
      return fmt::format("{}, and no shortcut there leads to {}.", reach, step.to);
    case Fault::not_forward:
      break;
  }
  return fmt::format("{}, and no snake there leads back to {}.", reach, step.to);
}

}  // namespace zigzag::view
