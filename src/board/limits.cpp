#include "board/limits.hpp"

#include <stdexcept>
#include <string>

namespace zigzag {

using std::to_string;

void check_side(Cell side) {
  if (side < min_side) {
    throw InvalidBoard("a " + to_string(side) + " × " + to_string(side) +
                       " board is too small; the lower limit is 2 × 2");
  }
  if (side > max_side) {
    throw std::length_error("this board is too large; the limit is 5,000 rows and columns");
  }
}

void check_cells(Cell cells) {
  if (cells < min_cells) {
    throw InvalidBoard("a board cannot have " + to_string(cells) +
                       (cells == 1 ? " cell" : " cells") + "; the lower limit is 2");
  }
  if (cells > max_cells) {
    throw std::length_error(to_string(cells) + " cells are too many; the limit is 10^15");
  }
}

void check_shortcut_count(std::size_t count) {
  if (count > max_shortcuts) {
    throw std::length_error("there are too many shortcuts; the limit is 10 million");
  }
}

void check_rules(const Rules& rules) {
  if (rules.die < min_faces || rules.die > max_faces) {
    throw InvalidBoard("a die has 2 to 100 faces, not " + to_string(rules.die));
  }
  if (rules.dice < 1 || rules.dice > max_dice) {
    throw InvalidBoard("a game has 1 or 2 dice, not " + to_string(rules.dice));
  }
  if (rules.start != 0 && rules.start != 1) {
    throw InvalidBoard("the start is cell 1, or 0 for off the board, not " +
                       to_string(rules.start));
  }
  if (rules.overshoot < Overshoot::stay || rules.overshoot > Overshoot::bounce) {
    throw InvalidBoard("overshoot is stay, win or bounce");
  }
}

}  // namespace zigzag
