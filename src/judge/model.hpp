#pragma once

#include <cstdint>
#include <optional>

#include "board/numbering.hpp"

namespace zigzag::judge {

/// A solution with a switch for each thing that people get wrong. The defaults are right.
/// Each switch is one byte, which lets merged() treat them all alike.
struct Model {
  // Numbering
  enum class Rows : std::int8_t {
    zigzag,
    mirrored_if_odd,
    mirrored_if_even,
    mirrored,
    all_rightward,
    all_leftward
  } rows = Rows::zigzag;
  bool upside_down = false;
  bool transposed = false;
  std::int8_t row_of = 0;     ///< Added to a cell before its row is worked out.
  std::int8_t column_of = 0;  ///< The same for its column.
  std::int8_t row_shift = 0;
  std::int8_t rightward_shift = 0;  ///< Added to the column, in a row that runs that way.
  std::int8_t leftward_shift = 0;
  std::int8_t target_shift = 0;
  std::uint8_t start = 1;
  /// What a read outside the matrix gives, in a language where it is no error.
  enum class Outside : std::int8_t { wraps, plain, no_move } outside = Outside::wraps;

  // Rolls
  std::uint8_t least_roll = 1;
  std::int8_t faces = 6;  ///< 0 for as many as a row has cells.
  bool high_first = false;
  enum class Edge : std::int8_t { right, stops_short, needs_room, runs_past } edge = Edge::right;
  enum class Tries : std::int8_t {
    all,
    until_ladder,
    until_shortcut,
    until_snake,
    until_marked,
    added_up,
    from_last_stop,
    from_last_shortcut,
    on_from_shortcut,
    six_and_shortcuts
  } tries = Tries::all;

  // Shortcuts
  enum class Landing : std::int8_t {
    right,
    loses_goal,
    chains,
    twice,
    chains_ladders,
    ignores_snakes,
    ignores_ladders,
    ignores_all,
    only_to_goal,
    ignores_start,
    avoids_snakes,
    optional,
    offset,
    late
  } landing = Landing::right;

  // Search
  enum class Order : std::int8_t {
    queue,
    stack,
    lowest_cell,
    highest_cell,
    fewest_rolls,
    most_rolls,
    greedy,
    one_pass,
    backward_pass,
    memoised,
    recursive
  } order = Order::queue;
  // Which cell's visited mark it checks and sets, and when.
  bool checks_landing = false;
  bool checks_stop = true;
  bool marks_landing = false;
  bool marks_stop = true;
  bool marks_start = true;
  bool marks_when_taken = false;
  bool wins_when_queued = false;
  bool overwrites_rolls = false;  ///< Of a queued cell, whenever it meets that cell again.

  // Counting
  enum class Counts : std::int8_t {
    rolls,
    cells_taken,
    cells_queued,
    cells_queued_together,
    pips,
    live_layers
  } counts = Counts::rolls;
  std::int8_t count_shift = 0;
  std::int8_t shortcut_cost = 0;
  enum class Counter : std::int8_t { wide, signed_byte, unsigned_byte } counter = Counter::wide;

  // The goal
  bool goal_is_top_left = false;
  std::int8_t goal_shift = 0;
  bool wins_past_goal = false;
  bool ladder_to_goal_costs = false;
  bool lacks_minus_one = false;
  std::int8_t most_rolls = 0;  ///< 0 for no cap.

  /// Where it looks for a cell, which may be outside the matrix.
  [[nodiscard]] Position position_of(Cell cell, Cell side) const;

  friend bool operator==(const Model&, const Model&) = default;
};

/// A model with the mistakes of both, unless they set one switch in two ways.
[[nodiscard]] std::optional<Model> merged(const Model& first, const Model& second);

}  // namespace zigzag::judge
