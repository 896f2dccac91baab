#include "judge/families.hpp"

#include <algorithm>
#include <array>

#include "board/matrix.hpp"
#include "generate/random_matrix.hpp"

// The order in which a call's arguments are worked out differs between compilers, so no call here
// draws two random numbers among its arguments. Braced lists go left to right.

namespace zigzag::judge {
namespace {

template <int percent, Targets targets = Targets::anywhere>
Matrix scattered(Random& random, int side) {
  return random_matrix(random, side, percent / 100.0, targets);
}

/// A run of snakes: five can be jumped, and six cannot. Half the boards have a ladder as well.
Matrix wall(Random& random, int side) {
  const Cell goal = Cell{side} * side;
  const Cell length = random.between(5, 6);
  const Cell first = random.between<Cell>(2, goal - length);
  std::vector<Shortcut> shortcuts;
  if (random.chance(0.5)) {
    shortcuts.push_back({random.between<Cell>(1, first), random.between(first, goal)});
  }
  for (Cell cell = first; cell < first + length; ++cell) {
    shortcuts.push_back({cell, random.between<Cell>(1, cell - 1)});
  }
  return matrix_of(side, shortcuts);
}

Matrix shortcut_onto_shortcut(Random& random, int side) {
  const Cell goal = Cell{side} * side;
  std::vector<Shortcut> shortcuts;
  Cell from = random.between<Cell>(2, 7);
  for (int links = random.between(2, 5); links > 0; --links) {
    shortcuts.push_back({from, random.between<Cell>(2, goal)});
    from = shortcuts.back().to;
  }
  return matrix_of(side, shortcuts);
}

Matrix shortcut_onto_itself(Random& random, int side) {
  std::vector<Shortcut> shortcuts = shortcuts_in(scattered<10>(random, side));
  const Cell first = random.between(2, side * side - 1);
  for (Cell cell = first + random.between(0, 6); cell >= first; --cell) {
    shortcuts.push_back({cell, cell});
  }
  return matrix_of(side, shortcuts);
}

/// A ladder overshoots the foot of the ladder to the goal, and a snake leads back to it.
Matrix snake_on_best_route(Random& random, int side) {
  const Cell goal = Cell{side} * side;
  const Cell foot = random.between(goal / 3, goal / 2);
  const Cell top = random.between(foot + 1, 2 * goal / 3);
  return matrix_of(side, {{random.between<Cell>(2, 7), top},
                          {top + random.between(1, 6), foot - random.between(1, 6)},
                          {foot, goal}});
}

Matrix long_route(Random& random, int side) { return crawl(side, random.between(8, side * side)); }

Matrix short_hops(Random& random, int side) {
  std::vector<Shortcut> shortcuts;
  for (Cell cell = 2; cell < Cell{side} * side; ++cell) {
    if (random.chance(0.7)) {
      shortcuts.push_back({cell, cell + random.between(-8, 3)});
    }
  }
  std::erase_if(shortcuts, [](Shortcut shortcut) { return shortcut.from == shortcut.to; });
  return matrix_of(side, shortcuts);
}

}  // namespace

Matrix crawl(int side, Cell end) {
  std::vector<Shortcut> shortcuts;
  for (Cell cell = 2; cell < end; ++cell) {
    shortcuts.push_back({cell, std::max<Cell>(1, cell - 5)});
  }
  return matrix_of(side, shortcuts);
}

std::span<const Family> families() {
  static constexpr std::array<Family, 12> all{
      {{"density-5", 2, scattered<5>},
       {"density-20", 2, scattered<20>},
       {"density-50", 2, scattered<50>},
       {"density-100", 2, scattered<100>},
       {"snakes-30", 2, scattered<30, Targets::snakes_only>},
       {"snakes-60", 2, scattered<60, Targets::snakes_only>},
       {"short-hops", 3, short_hops},
       {"wall", 3, wall},
       {"shortcut-onto-shortcut", 3, shortcut_onto_shortcut},
       {"shortcut-onto-itself", 2, shortcut_onto_itself},
       {"snake-on-best-route", 7, snake_on_best_route},
       {"long-route", 3, long_route}}};
  return all;
}

}  // namespace zigzag::judge
