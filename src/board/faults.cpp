#include "board/faults.hpp"

#include "board/numbering.hpp"

namespace zigzag {
namespace {

using std::to_string;

std::string name_board(Shape shape) {
  if (!shape.side) {
    return "this board";
  }
  return "this " + to_string(*shape.side) + " × " + to_string(*shape.side) + " board";
}

std::string describe(Shape shape, Shortcut shortcut) {
  const std::string cell = name_cell(shape, shortcut.from);
  const std::string target = to_string(shortcut.to);
  const std::string goal = to_string(shape.cells);
  if (shortcut.from < 1 || shortcut.from > shape.cells) {
    return "a shortcut leaves " + cell + ", but this board's cells are 1 to " + goal;
  }
  if (shortcut.to > shape.cells) {
    return cell + " leads to " + target + ", but " + name_board(shape) + " ends at " + goal;
  }
  if (shortcut.to < 1 && shape.side) {
    return cell + " holds " + target + "; write -1 for no shortcut, or a cell from 1 to " + goal;
  }
  if (shortcut.to < 1) {
    return cell + " leads to " + target + ", but this board's cells are 1 to " + goal;
  }
  return cell + " leads to " + target + ", but it is the " +
         (shortcut.from == shape.cells ? "goal" : "start") + ", which holds no shortcut; " +
         (shape.side ? "write -1 there" : "remove it");
}

}  // namespace

std::string name_cell(Shape shape, Cell cell) {
  std::string name = "cell " + to_string(cell);
  if (shape.side) {
    const Position position = Numbering{*shape.side, *shape.side}.position_of(cell);
    name += " (row " + to_string(position.row + 1) + ", column " + to_string(position.column + 1);
    name += ')';
  }
  return name;
}

void refuse_shortcut(Shape shape, Shortcut shortcut) {
  if (shortcut.from == 1 && shortcut.to >= 1 && shortcut.to <= shape.cells) {
    throw RuleConflict(describe(shape, shortcut), "start", "0", shortcut.from);
  }
  throw InvalidBoard(describe(shape, shortcut), shortcut.from);
}

void refuse_second_shortcut(Shape shape, Shortcut second, Cell first_target) {
  throw InvalidBoard(name_cell(shape, second.from) + " leads both to " + to_string(first_target) +
                         " and to " + to_string(second.to) + "; a cell holds one shortcut",
                     second.from);
}

void refuse_loop(Shape shape, Shortcut in_loop) {
  throw RuleConflict(name_cell(shape, in_loop.from) + " leads to " + to_string(in_loop.to) +
                         ", and shortcuts from there lead back to it, so the chain never ends; "
                         "break the loop",
                     "chain", "false", in_loop.from);
}

}  // namespace zigzag
