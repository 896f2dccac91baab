// Checks a board's shortcuts and stores them, as a table or as a list.

#include <algorithm>
#include <utility>
#include <vector>

#include "board/dice.hpp"
#include "board/internals.hpp"
#include "board/limits.hpp"
#include "board/sorted_shortcuts.hpp"

namespace zigzag {
namespace {

void check_rules_fit(Shape shape, const Rules& rules) {
  check_rules(rules);
  if (rules.overshoot == Overshoot::bounce && shape.cells <= highest_roll(rules)) {
    throw InvalidBoard("bouncing back needs more cells than the largest roll, which is " +
                       std::to_string(highest_roll(rules)) + ", but there are " +
                       std::to_string(shape.cells));
  }
}

/// Whether the shortcut leads to another cell. Refuses one that the board cannot hold.
inline bool leads_away(const Shape& shape, Shortcut shortcut, Cell start) {
  const bool stays = shortcut.from == shortcut.to;
  const bool may_leave = may_hold_shortcut(shortcut.from, shape.cells, start);
  if (shortcut.to < 1 || shortcut.to > shape.cells || !(may_leave || stays)) {
    refuse_shortcut(shape, shortcut);
  }
  return !stays;
}

std::vector<std::int32_t> as_table(Shape shape, std::span<const Shortcut> shortcuts, Cell start) {
  std::vector<std::int32_t> table(table_size(shape.cells), no_shortcut);
  for (const Shortcut shortcut : shortcuts) {
    if (leads_away(shape, shortcut, start)) {
      std::int32_t& target = table[static_cast<std::size_t>(shortcut.from)];
      if (target != no_shortcut && target != shortcut.to) {
        refuse_second_shortcut(shape, shortcut, target);
      }
      target = static_cast<std::int32_t>(shortcut.to);
    }
  }
  return table;
}

std::vector<Shortcut> as_list(Shape shape, std::span<const Shortcut> shortcuts, Cell start) {
  std::vector<Shortcut> list;
  list.reserve(shortcuts.size());
  for (const Shortcut shortcut : shortcuts) {
    if (leads_away(shape, shortcut, start)) {
      list.push_back(shortcut);
    }
  }
  std::stable_sort(list.begin(), list.end(),
                   [](Shortcut a, Shortcut b) { return a.from < b.from; });
  list.erase(std::unique(list.begin(), list.end()), list.end());
  const auto clash = std::adjacent_find(list.begin(), list.end(),
                                        [](Shortcut a, Shortcut b) { return a.from == b.from; });
  if (clash != list.end()) {
    refuse_second_shortcut(shape, *std::next(clash), clash->to);
  }
  return list;
}

/// Points each of the sorted shortcuts at the end of its chain. Each is walked once.
std::vector<Shortcut> follow_chains(Shape shape, std::vector<Shortcut> shortcuts) {
  enum class State : std::uint8_t { untouched, on_trail, finished };
  std::vector<State> states(shortcuts.size(), State::untouched);
  std::vector<std::size_t> trail;
  for (const Shortcut& first : shortcuts) {
    Cell end = first.from;
    while (const Shortcut* const next = shortcut_on(shortcuts, end)) {
      const auto index = static_cast<std::size_t>(next - shortcuts.data());
      if (states[index] == State::on_trail) {
        refuse_loop(shape, *next);
      }
      end = next->to;
      if (states[index] == State::finished) {
        break;
      }
      states[index] = State::on_trail;
      trail.push_back(index);
    }
    for (const std::size_t index : trail) {
      shortcuts[index].to = end;
      states[index] = State::finished;
    }
    trail.clear();
  }
  return shortcuts;
}

}  // namespace

Board::Targets BoardInternals::arrange(Shape shape, std::span<const Shortcut> shortcuts,
                                       Cell start) {
  if (suits_table(shape.cells, shortcuts.size())) {
    return {as_table(shape, shortcuts, start), {}};
  }
  return {{}, as_list(shape, shortcuts, start)};
}

Board BoardInternals::assemble(Shape shape, Board::Targets direct, const Rules& rules) {
  Board board(shape.cells, rules);
  board.direct_ = std::move(direct);
  if (rules.chain) {
    board.chained_ = arrange(shape, follow_chains(shape, board.shortcuts()), rules.start);
  }
  return board;
}

Board BoardInternals::build(Shape shape, std::span<const Shortcut> shortcuts, const Rules& rules) {
  check_rules_fit(shape, rules);
  return assemble(shape, arrange(shape, shortcuts, rules.start), rules);
}

Board BoardInternals::build_from_table(Shape shape, std::vector<std::int32_t> table,
                                       const Rules& rules) {
  check_rules_fit(shape, rules);
  return assemble(shape, {std::move(table), {}}, rules);
}

}  // namespace zigzag
