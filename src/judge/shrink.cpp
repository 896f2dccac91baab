#include "judge/shrink.hpp"

#include <algorithm>
#include <set>

#include "board/matrix.hpp"

namespace zigzag::judge {
namespace {

/// Takes out the `length` cells after `kept`. A shortcut into them leads to the cell that follows.
std::vector<Shortcut> without_cells(const std::vector<Shortcut>& shortcuts, Cell kept,
                                    Cell length) {
  const auto moved = [=](Cell cell) {
    return cell <= kept ? cell : std::max(cell - length, kept + 1);
  };
  std::vector<Shortcut> left;
  for (const auto [from, to] : shortcuts) {
    if (from <= kept || from > kept + length) {
      left.push_back({moved(from), moved(to)});
    }
  }
  return left;
}

/// Boards that are one step simpler, the simplest first.
std::vector<Matrix> simpler_boards(const Matrix& board) {
  std::vector<Matrix> boards;
  std::set<Matrix> seen;
  const bool may_loop = has_loop(board);
  const auto add = [&](Cell side, const std::vector<Shortcut>& shortcuts) {
    Matrix simpler = matrix_of(side, shortcuts);
    if ((may_loop || !has_loop(simpler)) && seen.insert(simpler).second) {
      boards.push_back(std::move(simpler));
    }
  };

  const Cell side = std::ssize(board);
  const std::vector<Shortcut> shortcuts = shortcuts_in(board);
  for (Cell smaller = 2; smaller < side; ++smaller) {
    const Cell cells = smaller * smaller;
    const Cell cuts_to_try = smaller + 2 >= side ? 32 : 4;
    const Cell stride = smaller <= 6 ? 1 : cells / cuts_to_try;
    for (Cell kept = cells - 1; kept >= 1; kept -= stride) {
      add(smaller, without_cells(shortcuts, kept, side * side - cells));
    }
  }
  for (std::ptrdiff_t run = std::ssize(shortcuts); run >= 1; run /= 2) {
    for (std::ptrdiff_t first = 0; first < std::ssize(shortcuts); first += run) {
      std::vector<Shortcut> fewer = shortcuts;
      fewer.erase(fewer.begin() + first, fewer.begin() + std::min(first + run, std::ssize(fewer)));
      add(side, fewer);
    }
  }
  return boards;
}

}  // namespace

Matrix shrink(Matrix board, const FindFault& find_fault) {
  while (true) {
    const std::vector<Matrix> boards = simpler_boards(board);
    const std::optional<std::size_t> index = boards.empty() ? std::nullopt : find_fault(boards);
    if (!index) {
      return board;
    }
    board = boards[*index];
  }
}

}  // namespace zigzag::judge
