#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace zigzag {

/// A cell's number. The goal is the highest, and 0 is off the board.
using Cell = std::int64_t;

/// A board as the problem gives it: top row first, each value a shortcut's target or -1.
using Matrix = std::vector<std::vector<int>>;

/// A ladder if it leads up, a snake if it leads down.
struct Shortcut {
  Cell from;
  Cell to;

  friend bool operator==(const Shortcut&, const Shortcut&) = default;
};

/// One roll: the token leaves `from`, lands on `landed`, and stops on `to` after any shortcut.
struct Step {
  int roll;
  Cell from;
  Cell landed;
  Cell to;

  friend bool operator==(const Step&, const Step&) = default;
};

/// What a roll past the goal does.
enum class Overshoot {
  stay,    ///< The token stays where it is and takes no shortcut.
  win,     ///< The token reaches the goal.
  bounce,  ///< The token goes back from the goal by the excess and takes the shortcut there.
};

/// The defaults are the problem's own. `roll_again` never changes the fewest rolls, and `overshoot`
/// does only with two dice, which cannot finish exactly from the cell before the goal.
struct Rules {
  int die = 6;         ///< Faces 1 to `die`, which is 2 to 100.
  Cell start = 1;      ///< 1, or 0 for off the board.
  bool chain = false;  ///< Follow shortcuts until a plain cell, instead of one a roll.
  Overshoot overshoot = Overshoot::stay;
  bool roll_again = false;  ///< The top face, or a double, gives another roll in the same turn.
  int dice = 1;             ///< 1 or 2. A roll is their total.

  friend bool operator==(const Rules&, const Rules&) = default;
};

/// A board or rules that cannot be played. `what()` says what is wrong and what would be right.
class InvalidBoard : public std::invalid_argument {
 public:
  explicit InvalidBoard(const std::string& message, std::optional<Cell> cell = std::nullopt)
      : std::invalid_argument(message), cell_(cell) {}

  /// The cell at fault, if one is.
  [[nodiscard]] std::optional<Cell> cell() const noexcept { return cell_; }

 private:
  std::optional<Cell> cell_;
};

/// Cells, shortcuts and rules: valid once built, then immutable.
///
/// A matrix is numbered in a zigzag from its bottom-left corner:
///
///     7 8 9      {{-1, -1, -1},
///     6 5 4       {-1, -1, -1},     cell 2 holds a ladder to 9
///     1 2 3       {-1,  9, -1}}
///
/// A shortcut to its own cell is no shortcut. Both factories throw InvalidBoard for any other
/// shortcut on the start or the goal, a target off the board, two different shortcuts from one
/// cell, or a loop under `Rules::chain`; and std::length_error for a board that is too large.
class Board {
 public:
  /// The matrix is square, with a side of 2 to 5,000. Takes time in proportion to its cells.
  [[nodiscard]] static Board from_matrix(const Matrix& matrix, const Rules& rules = {});

  /// 2 to 10^15 cells and up to 10 million shortcuts, in any order.
  /// Time and memory follow the shortcuts.
  [[nodiscard]] static Board from_shortcuts(Cell cells, const std::vector<Shortcut>& shortcuts,
                                            const Rules& rules = {});

  /// How many cells there are, which is also the goal's number.
  [[nodiscard]] Cell cells() const noexcept { return cells_; }

  [[nodiscard]] const Rules& rules() const noexcept { return rules_; }

  /// A copy of the shortcuts, lowest `from` first.
  [[nodiscard]] std::vector<Shortcut> shortcuts() const;

  /// What one roll does to a token on `from`.
  /// Throws std::out_of_range unless start <= from < goal and the dice can make that roll.
  [[nodiscard]] Step move(Cell from, int roll) const;

 private:
  /// Where shortcuts lead, in one of two forms; the other stays empty.
  struct Targets {
    std::vector<std::int32_t> table;  ///< By cell, with -1 for none.
    std::vector<Shortcut> list;       ///< Sorted, for a large board with few shortcuts.
  };

  friend class BoardInternals;

  Board(Cell cells, const Rules& rules) : cells_(cells), rules_(rules) {}

  /// Where a token that lands on a shortcut stops.
  [[nodiscard]] const Targets& stops() const noexcept { return rules_.chain ? chained_ : direct_; }

  Cell cells_;
  Rules rules_;
  Targets direct_;
  Targets chained_;
};

}  // namespace zigzag
