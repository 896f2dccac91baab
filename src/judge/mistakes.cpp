#include "judge/mistakes.hpp"

namespace zigzag::judge {
namespace {

std::vector<Model> shared_marks() {
  std::vector<Model> models;
  for (const bool high_first : {false, true}) {
    for (const int marks : {0b111, 0b101, 0b011, 0b110, 0b100}) {
      models.push_back({.high_first = high_first,
                        .checks_landing = (marks & 4) != 0,
                        .checks_stop = (marks & 2) != 0,
                        .marks_landing = (marks & 1) != 0});
    }
  }
  return models;
}

// A cap near 127 or 255 could as well be a narrow counter, so those are left unnamed.
std::vector<Model> depth_caps() {
  std::vector<Model> models;
  for (int cap = 2; cap <= 120; ++cap) {
    models.push_back({.most_rolls = cap});
  }
  return models;
}

}  // namespace

std::span<const Mistake> modelled_mistakes() {
  using Rows = Model::Rows;
  using Landing = Model::Landing;
  using Order = Model::Order;
  static const std::vector<Mistake> mistakes{
      {"misses-ladder-to-goal",
       "It wins only by rolling onto the goal. A ladder to the goal wins too, so test for the goal "
       "after taking the shortcut.",
       {{.landing = Landing::loses_goal}, {.ladder_to_goal_costs = true}}},
      {"five-faces",
       "It rolls only 1 to 5. The die has a 6 as well, so check where the loop over rolls ends.",
       {{.faces = 5}}},
      {"chains-shortcuts",
       "It follows a second shortcut in the same roll. Take one shortcut at most: where that ends "
       "on another, the token stays there.",
       {{.landing = Landing::chains}, {.landing = Landing::twice}}},
      {"rows-from-top",
       "It counts a row's direction from the top, which is right for only every other n. Count "
       "from the bottom: the bottom row runs left to right, and each row above turns back.",
       {{Rows::mirrored_if_odd}, {Rows::mirrored_if_even}}},
      {"no-zigzag",
       "It numbers every row left to right. The bottom row does run that way, but each row above "
       "turns back.",
       {{Rows::all_rightward}}},
      {"ignores-snakes",
       "It treats a snake's cell as plain. A token that lands on a snake must go down it.",
       {{.landing = Landing::ignores_snakes}}},
      {"shortcut-optional",
       "It may stay on a shortcut's cell. There is no choice: a token that lands on a ladder or a "
       "snake must take it.",
       {{.landing = Landing::optional}}},
      {"shared-visited",
       "It keeps one visited mark for landing on a cell and for arriving by a shortcut. Only a "
       "landing takes that cell's own shortcut, so check and mark only the cell where the token "
       "stops.",
       shared_marks()},
      {"avoids-snakes",
       "It never goes on from the end of a snake, as when snakes are skipped or cells are visited "
       "once from low to high. A snake can be on the best route, so search from its end like any "
       "other cell.",
       {{.landing = Landing::avoids_snakes}}},
      {"forward-only",
       "It makes one pass from low cells to high. A snake can improve a cell that the pass has "
       "left behind, so visit cells in order of rolls, with a queue.",
       {{.order = Order::one_pass}}},
      {"goal-top-left",
       "It takes the matrix's first entry for the goal. The goal is cell n², which is top right "
       "when n is odd.",
       {{.goal_is_top_left = true}}},
      {"depth-cap",
       "It gives up after a fixed number of rolls. A 20 × 20 board can need 394, so search until "
       "no new cell turns up.",
       depth_caps()},
      {"memoised-dfs",
       "It memoises a depth-first search. Snakes make cycles, so a result that is stored while an "
       "earlier cell is still open can be too high. Search breadth first.",
       {{.order = Order::memoised}, {.high_first = true, .order = Order::memoised}}},
      {"narrow-counter",
       "It counts rolls in 8 bits. A 20 × 20 board can need 394, so use a wider integer.",
       {{.counter = Model::Counter::signed_byte}, {.counter = Model::Counter::unsigned_byte}}}};
  return mistakes;
}

const Mistake& state_kept() {
  static const Mistake mistake{
      "state-kept",
      "It is right on this board alone, and wrong after others. The site runs every board in one "
      "process, so reset each global, static, class-level or default-argument value on every call.",
      {}};
  return mistake;
}

}  // namespace zigzag::judge
