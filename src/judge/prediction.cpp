#include "judge/prediction.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "judge/model_moves.hpp"

namespace zigzag::judge {
namespace {

using Counts = Model::Counts;
using Kind = Prediction::Kind;
using Move = ModelMoves::Move;
using Order = Model::Order;

constexpr int start = 1;
constexpr int never = 1'000'000;
constexpr int no_end = 2 * never;

/// A number for each cell.
class Table {
 public:
  Table(int last, int value) : values_(static_cast<std::size_t>(last + 1), value) {}

  int& operator[](int cell) { return values_[static_cast<std::size_t>(cell)]; }

 private:
  std::vector<int> values_;
};

/// One model's search of one board. Each way to search gives its count, `never` or `no_end`.
class Search {
 public:
  Search(const Model& model, ModelMoves& moves) : model_(model), moves_(moves) {}

  int run() {
    switch (model_.order) {
      case Order::greedy:
        return greedy();
      case Order::one_pass:
        return one_pass();
      case Order::memoised:
      case Order::recursive:
        return depth_first(start);
      default:
        return with_frontier();
    }
  }

 private:
  struct Entry {
    int cell;
    int rolls;
  };

  [[nodiscard]] int cost_of(Move move) const {
    return (model_.counts == Counts::pips ? move.roll : 1) +
           (move.stop != move.landed ? model_.shortcut_cost : 0);
  }

  /// A heap's order, least first.
  [[nodiscard]] std::pair<int, int> key_of(Entry entry) const {
    switch (model_.order) {
      case Order::lowest_cell:
        return {entry.cell, entry.rolls};
      case Order::highest_cell:
        return {-entry.cell, entry.rolls};
      default:
        return {model_.order == Order::most_rolls ? -entry.rolls : entry.rolls,
                model_.high_first ? -entry.cell : entry.cell};
    }
  }

  Entry take_next() {
    const auto comes_first = [this](Entry one, Entry other) { return key_of(one) < key_of(other); };
    auto next = frontier_.begin();
    if (model_.order == Order::stack) {
      next = frontier_.end() - 1;
    } else if (model_.order != Order::queue) {
      next = std::min_element(frontier_.begin(), frontier_.end(), comes_first);
    }
    const Entry entry = *next;
    frontier_.erase(next);
    return entry;
  }

  /// What it answers on meeting the goal in that entry.
  [[nodiscard]] int count_at(Entry entry, bool is_queued) const {
    switch (model_.counts) {
      case Counts::cells_taken:
        return taken_ - (is_queued ? 0 : 1);
      case Counts::cells_queued:
        return queued_;
      case Counts::live_layers:
        return layers_ + (is_queued ? 1 : 0);
      default:
        return entry.rolls;
    }
  }

  int with_frontier() {
    marked_[start] = model_.marks_start && !model_.marks_when_taken ? 1 : 0;
    frontier_.push_back({start, 0});
    for (std::size_t in_layer = 0; !frontier_.empty(); ++in_layer) {
      if (in_layer >= frontier_.size()) {
        ++layers_;
        in_layer = 0;
      }
      const Entry entry = take_next();
      if (model_.marks_when_taken && std::exchange(marked_[entry.cell], 1) != 0) {
        continue;
      }
      const int most_taken = moves_.last() * (model_.order == Order::queue ? moves_.last() : 8);
      if (++taken_ > most_taken + 8 ||
          (model_.order == Order::queue && model_.counts != Counts::pips &&
           model_.shortcut_cost <= 0 && entry.rolls > moves_.last())) {
        return no_end;
      }
      if (entry.cell == moves_.goal()) {
        return count_at(entry, false);
      }
      if (queue_moves(entry)) {
        return count_at(frontier_.back(), true);
      }
    }
    return never;
  }

  /// Whether it has won by queuing the goal.
  bool queue_moves(Entry from) {
    for (const Move move : moves_.from(from.cell)) {
      const bool is_barred = model_.checks_landing && marked_[move.landed] != 0;
      const bool is_new = !is_barred && (!model_.checks_stop || marked_[move.stop] == 0);
      if (!is_new && model_.tries == Model::Tries::until_marked) {
        break;
      }
      if (is_barred) {
        continue;
      }
      // A queue gains nothing from a second copy of an entry, and without marks has very many.
      const int rolls = from.rolls + cost_of(move);
      if (is_new && (std::exchange(rolls_[move.stop], rolls) != rolls ||
                     model_.order != Order::queue || model_.counts != Counts::rolls)) {
        frontier_.push_back({move.stop, rolls});
        ++queued_;
        if (model_.counts == Counts::cells_queued_together) {
          ++from.rolls;
        }
        if (model_.wins_when_queued && move.stop == moves_.goal()) {
          return true;
        }
      }
      mark(move, is_new);
    }
    return false;
  }

  void mark(Move move, bool is_new) {
    marked_[move.stop] |= model_.marks_when_taken ? 0 : 1;
    if (model_.marks_landing && (is_new || model_.checks_landing)) {
      marked_[move.landed] |= 1;
    }
  }

  /// Always takes the move that gets furthest.
  int greedy() {
    int rolls = 0;
    for (int cell = start; cell != moves_.goal(); ++rolls) {
      marked_[cell] = 1;
      int best = 0;
      for (const Move move : moves_.from(cell)) {
        if (!model_.checks_stop || marked_[move.stop] == 0) {
          best = std::max(best, move.stop);
        }
      }
      if (best == 0 || marked_[best] != 0 || (!model_.goes_back && best < cell)) {
        return never;
      }
      cell = best;
    }
    return rolls;
  }

  /// Each cell looks back at the six before it. A pass that pushes ahead instead gains nothing from
  /// any snake, so it answers exactly as `avoids_snakes` does.
  int one_pass() {
    Table rolls(moves_.last(), never);
    rolls[start] = 0;
    for (int landed = 2; landed <= moves_.last(); ++landed) {
      const int stop = moves_.stop_after(landed);
      for (int from = std::max(1, landed - model_.faces); from < landed && stop >= 0; ++from) {
        rolls[stop] = std::min(rolls[stop], rolls[from] + 1);
      }
    }
    return rolls[moves_.goal()];
  }

  /// A cell that is still being searched counts as a dead end. If it is `memoised` that is
  /// remembered too, and otherwise every cell is a dead end once it has been entered.
  // NOLINTNEXTLINE(misc-no-recursion): the depth is at most the 400 cells.
  int depth_first(int from) {
    if (from == moves_.goal()) {
      return 0;
    }
    if (rolls_[from] >= 0) {
      return rolls_[from];
    }
    int best = rolls_[from] = never;
    for (const Move move : moves_.from(from)) {
      best = std::min(best, cost_of(move) + depth_first(move.stop));
      if (model_.wins_when_queued && best < never) {
        break;
      }
    }
    rolls_[from] = model_.order == Order::memoised ? best : never;
    return best;
  }

  const Model& model_;
  ModelMoves& moves_;
  std::deque<Entry> frontier_;
  Table marked_{moves_.last(), 0};
  Table rolls_{moves_.last(), -1};
  int taken_ = 0;
  int queued_ = 0;
  int layers_ = 0;
};

int count_of(const Model& model, const Matrix& matrix) {
  ModelMoves moves(model, matrix);
  return Search(model, moves).run();
}

/// What it returns, having found the goal with that count.
Prediction answer_for(const Model& model, int rolls) {
  rolls += model.count_shift;
  switch (model.counter) {
    case Model::Counter::signed_byte:
      // 255 wraps to -1, which many solutions take to mean "not seen yet".
      return {rolls >= 255 ? Kind::anything : Kind::rolls, static_cast<std::int8_t>(rolls)};
    case Model::Counter::unsigned_byte:
      return {Kind::rolls, rolls % 256};
    default:
      return {Kind::rolls, model.most_rolls != 0 && rolls > model.most_rolls ? -1 : rolls};
  }
}

}  // namespace

Prediction predict(const Model& model, const Matrix& matrix) {
  ModelMoves moves(model, matrix);
  int rolls = moves.is_unclear() ? no_end : Search(model, moves).run();
  const bool has_no_marks =
      !model.checks_landing && !model.checks_stop && model.order != Order::greedy;
  if (moves.is_unclear() || (rolls == no_end && !has_no_marks)) {
    return {Kind::anything};
  }
  if (model.ladder_to_goal_costs && rolls < never) {
    Model without_ladder = model;
    without_ladder.landing = Model::Landing::loses_goal;
    rolls += rolls == count_of(without_ladder, matrix) ? 0 : 1;
  }
  Prediction prediction{model.lacks_minus_one ? Kind::not_minus_one : Kind::rolls};
  if (rolls < never) {
    prediction = answer_for(model, rolls);
  } else if (rolls == no_end) {
    prediction = {Kind::no_end};
  }
  constexpr int thousands_of_routes = 5;
  prediction.may_run_on = has_no_marks && rolls >= thousands_of_routes;
  return prediction;
}

}  // namespace zigzag::judge
