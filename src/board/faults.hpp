#pragma once

// The words for what can be wrong with a board's shortcuts.

#include <optional>
#include <string>

#include "zigzag/board.hpp"

namespace zigzag {

/// A board's size. With a side it came as a matrix, so a message also gives rows and columns.
struct Shape {
  Cell cells;
  std::optional<Cell> side;

  [[nodiscard]] static Shape square(Cell side) { return {side * side, side}; }
};

/// A fault that another value of a rule would cure.
class RuleConflict : public InvalidBoard {
 public:
  RuleConflict(const std::string& its_problem, const char* its_rule, const char* its_value,
               Cell cell)
      : InvalidBoard(its_problem + ", or set " + its_rule + " to " + its_value, cell),
        problem(its_problem),
        rule(its_rule),
        value(its_value) {}

  std::string problem;
  const char* rule;
  const char* value;
};

/// "cell 5 (row 2, column 2)", counting from 1 at the top left; or "cell 5".
[[nodiscard]] std::string name_cell(Shape shape, Cell cell);

/// For a shortcut with an end off the board, or one that leaves the start or the goal.
[[noreturn]] void refuse_shortcut(Shape shape, Shortcut shortcut);
[[noreturn]] void refuse_second_shortcut(Shape shape, Shortcut second, Cell first_target);
[[noreturn]] void refuse_loop(Shape shape, Shortcut in_loop);

}  // namespace zigzag
