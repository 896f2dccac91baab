#include "judge/model.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "board/matrix.hpp"

namespace zigzag::judge {
namespace {

using Answer = std::optional<int>;
using Landing = Model::Landing;

constexpr int never = 1'000'000;

/// A number for each cell from 0 to the last.
class Table {
 public:
  Table(int last, int value) : values_(static_cast<std::size_t>(last) + 1, value) {}

  int& operator[](int cell) { return values_[static_cast<std::size_t>(cell)]; }

 private:
  std::vector<int> values_;
};

/// One model on one board.
class Simulation {
 public:
  Simulation(const Model& model, const Matrix& matrix)
      : model_(model), side_(static_cast<int>(matrix.size())) {
    for (int cell = 1; cell <= last_; ++cell) {
      const int target = entry_at(matrix, is_mirrored(cell) ? mirror_of(cell) : cell);
      stop_[cell] = target == no_shortcut ? cell : target;
      is_unclear_ =
          is_unclear_ || (target != no_shortcut && (cell == 1 || cell == last_ || cell == goal_));
    }
    is_unclear_ = is_unclear_ || (model.landing == Landing::chains && has_loop(matrix));
  }

  Answer run() {
    if (is_unclear_) {
      return std::nullopt;
    }
    if (model_.order == Model::Order::queue) {
      return breadth_first();
    }
    const int rolls = model_.order == Model::Order::one_pass ? one_pass() : depth_first(1);
    return rolls == never ? -1 : rolls;
  }

 private:
  [[nodiscard]] int mirror_of(int cell) const {
    return cell + side_ - 1 - 2 * ((cell - 1) % side_);
  }

  [[nodiscard]] bool is_mirrored(int cell) const {
    return model_.rows ==
               (side_ % 2 == 1 ? Model::Rows::mirrored_if_odd : Model::Rows::mirrored_if_even) ||
           (model_.rows == Model::Rows::all_rightward && (cell - 1) / side_ % 2 == 1);
  }

  /// Calls `visit(landed, to)` for each move that it tries, in its order.
  // NOLINTNEXTLINE(misc-no-recursion): the depth is at most the 400 cells.
  void for_each_move(int from, const auto& visit) {
    const int faces = std::min(model_.faces, last_ - from);
    for (int tried = 0; tried < faces; ++tried) {
      const int landed = from + (model_.high_first ? faces - tried : tried + 1);
      if (const int to = stop_after(landed); to != 0) {
        visit(landed, to);
      }
      if (model_.landing == Landing::optional) {
        visit(landed, landed);
      }
    }
  }

  /// Or 0 if it drops the move.
  int stop_after(int landed) {
    int to = stop_[landed];
    while (model_.landing == Landing::chains && stop_[to] != to) {
      to = stop_[to];
    }
    if ((model_.landing == Landing::loses_goal && to == last_ && landed != last_) ||
        (model_.landing == Landing::avoids_snakes && to < landed)) {
      return 0;
    }
    if (model_.landing == Landing::ignores_snakes) {
      return std::max(landed, to);
    }
    return model_.landing == Landing::twice ? stop_[to] : to;
  }

  Answer breadth_first() {
    Table marked(last_, 0);
    Table& queued_after = rolls_;
    marked[1] = 1;
    std::vector<std::pair<int, int>> queue{{1, 0}};
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const auto [from, rolls] = queue[next];
      if (from == goal_ || rolls > last_) {
        return rolls > last_ ? Answer{} : rolls;
      }
      for_each_move(from, [&, then = rolls + 1](int landed, int to) {
        if (model_.checks_landing && marked[landed] != 0) {
          return;
        }
        const bool is_new = !model_.checks_stop || marked[to] == 0;
        if (is_new && std::exchange(queued_after[to], then) != then) {
          queue.emplace_back(to, then);
        }
        marked[to] = 1;
        marked[landed] |= model_.marks_landing && (is_new || model_.checks_landing) ? 1 : 0;
      });
    }
    return -1;
  }

  /// Each cell looks back at the six before it. A pass that pushes ahead instead gains nothing from
  /// any snake, so it answers exactly as `avoids_snakes` does.
  int one_pass() {
    Table rolls(last_, never);
    rolls[1] = 0;
    for (int landed = 2; landed <= last_; ++landed) {
      for (int from = std::max(1, landed - model_.faces); from < landed; ++from) {
        rolls[stop_[landed]] = std::min(rolls[stop_[landed]], rolls[from] + 1);
      }
    }
    return rolls[goal_];
  }

  /// A cell that is still being searched counts as a dead end, and that is remembered too.
  // NOLINTNEXTLINE(misc-no-recursion)
  int depth_first(int from) {
    if (from != goal_ && rolls_[from] < 0) {
      int best = rolls_[from] = never;
      // NOLINTNEXTLINE(misc-no-recursion)
      for_each_move(from, [&](int, int to) { best = std::min(best, 1 + depth_first(to)); });
      rolls_[from] = best;
    }
    return from == goal_ ? 0 : rolls_[from];
  }

  const Model& model_;
  int side_;
  int last_ = side_ * side_;
  int goal_ = model_.goal_is_top_left && side_ % 2 == 1 ? mirror_of(last_) : last_;
  Table stop_{last_, 0};  ///< A plain cell is its own stop.
  Table rolls_{last_, -1};
  bool is_unclear_ = false;
};

}  // namespace

std::optional<int> Model::operator()(const Matrix& matrix) const {
  Answer rolls = Simulation(*this, matrix).run();
  if (ladder_to_goal_costs && rolls != Model{.landing = Landing::loses_goal}(matrix)) {
    ++*rolls;
  }
  // 255 wraps to -1, which many solutions take to mean "not seen yet".
  if (!rolls || (counter == Counter::signed_byte && rolls >= 255)) {
    return std::nullopt;
  }
  if (counter != Counter::wide) {
    return counter == Counter::signed_byte ? static_cast<std::int8_t>(*rolls) : *rolls % 256;
  }
  return rolls > most_rolls ? -1 : rolls;
}

}  // namespace zigzag::judge
