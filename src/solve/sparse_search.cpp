#include "solve/sparse_search.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <queue>
#include <vector>

#include "board/dice.hpp"
#include "board/sorted_shortcuts.hpp"

namespace zigzag {
namespace {

/// A token that stands on `cell` after `rolls` rolls.
struct Token {
  std::int64_t rolls;
  Cell cell;
  std::size_t ahead;  ///< The index of the first shortcut above the cell.

  /// The queue's top has the fewest rolls and, among those, is farthest on.
  bool operator<(const Token& other) const {
    return rolls != other.rolls ? rolls > other.rolls : cell < other.cell;
  }
};

/// Of the tokens on one stretch, the farthest can do all that the others can, but for a step of one
/// cell if there are two dice. The next farthest can make up for that, so `dice` tokens are enough.
template <int dice>
class SparseSearch {
 public:
  SparseSearch(std::span<const Shortcut> shortcuts, Cell goal, const Rules& rules)
      : shortcuts_(shortcuts),
        goal_(goal),
        reach_(highest_roll(rules)),
        overshoot_(rules.overshoot),
        farthest_before_(shortcuts.size() + 1),
        followed_(shortcuts.size()) {}

  std::optional<std::int64_t> run(Cell start) {
    place(0, start);
    while (!tokens_.empty()) {
      const Token token = tokens_.top();
      tokens_.pop();
      if (token.cell == goal_) {
        return token.rolls;
      }
      if (farthest_before_[token.ahead].admit(token.cell)) {
        advance(token);
      }
    }
    return std::nullopt;
  }

 private:
  /// The farthest cells of a stretch that tokens have stood on, highest first.
  struct Farthest {
    std::array<Cell, dice> cells;

    Farthest() { cells.fill(-1); }

    bool admit(Cell cell) {
      const Cell highest = cells.front();
      if (cell <= cells.back() || cell == highest) {
        return false;
      }
      cells.back() = std::min(cell, highest);
      cells.front() = std::max(cell, highest);
      return true;
    }
  };

  void place(std::int64_t rolls, Cell cell) {
    tokens_.push({rolls, cell, count_below(shortcuts_, cell + 1)});
  }

  void advance(Token token) {
    const Cell stretch_end = token.ahead < shortcuts_.size() ? shortcuts_[token.ahead].from : goal_;
    if (const Cell free_rolls = (stretch_end - 1 - token.cell) / reach_; free_rolls > 0) {
      for (int behind = 0; behind < dice; ++behind) {
        tokens_.push(
            {token.rolls + free_rolls, token.cell + free_rolls * reach_ - behind, token.ahead});
      }
    } else if (token.cell + dice <= goal_) {
      roll(token);
    } else {
      roll_past_goal(token);
    }
  }

  /// Follows the shortcuts within one roll, and goes on from the highest plain cells there.
  void roll(Token token) {
    const Cell nearest = token.cell + dice;
    Cell plain = std::min(token.cell + reach_, goal_);
    std::size_t ahead = token.ahead;
    for (; ahead < shortcuts_.size() && shortcuts_[ahead].from <= plain; ++ahead) {
      if (!followed_[ahead] && shortcuts_[ahead].from >= nearest) {
        followed_[ahead] = true;
        place(token.rolls + 1, shortcuts_[ahead].to);
      }
    }
    for (int kept = 0; kept < dice; ++kept, --plain) {
      for (; ahead > token.ahead && shortcuts_[ahead - 1].from == plain; --ahead) {
        --plain;
      }
      if (plain >= nearest) {
        tokens_.push({token.rolls + 1, plain, ahead});
      }
    }
  }

  /// Only for a token that is too near the goal to land on it.
  void roll_past_goal(Token token) {
    for (Cell counted = token.cell + dice; counted <= token.cell + reach_; ++counted) {
      if (const std::optional<Cell> landed = landing(counted, goal_, overshoot_)) {
        const Shortcut* const shortcut = shortcut_on(shortcuts_, *landed);
        place(token.rolls + 1, shortcut != nullptr ? shortcut->to : *landed);
      }
    }
  }

  std::span<const Shortcut> shortcuts_;
  Cell goal_;
  Cell reach_;
  Overshoot overshoot_;
  std::vector<Farthest> farthest_before_;  ///< By shortcut, with one more for the goal.
  std::vector<bool> followed_;
  std::priority_queue<Token> tokens_;
};

}  // namespace

std::optional<std::int64_t> sparse_search(std::span<const Shortcut> shortcuts, Cell goal,
                                          const Rules& rules, Cell start) {
  return rules.dice == 1 ? SparseSearch<1>(shortcuts, goal, rules).run(start)
                         : SparseSearch<2>(shortcuts, goal, rules).run(start);
}

}  // namespace zigzag
