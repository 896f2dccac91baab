#include "design/design.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "design/evaluation.hpp"
#include "design/layout_cost.hpp"
#include "wording/words.hpp"

namespace zigzag::design {
namespace {

struct Draft {
  Placement placement;
  double layout;
  std::optional<Evaluation> evaluation{};

  [[nodiscard]] double cost(double weight_of_targets) const {
    constexpr double unplayable = 1e9;
    return layout + (evaluation ? evaluation->length_penalty + weight_of_targets * evaluation->miss
                                : unplayable);
  }
};

/// Each pass anneals a new placement, first for its looks alone, which is cheap. Passes that fail
/// make way for longer ones that care less about looks.
class Search {
 public:
  Search(const Requirements& wanted, std::uint64_t seed,
         const std::function<bool(std::int64_t)>& go_on)
      : wanted_(wanted), random_(seed), go_on_(go_on) {}

  /// The draft that came nearest, and of those that meet the requirements, the best looking.
  std::optional<Draft> run() {
    constexpr int passes = 14;
    double weight = 2;
    for (int pass = 1; pass <= passes && !is_met() && !is_stopped_; ++pass, weight *= 1.6) {
      if (const std::optional<Placement> placement = random_placement(wanted_, random_)) {
        Draft draft{*placement, layout_cost(*placement, wanted_)};
        tidy(draft);
        aim(draft, 1'200 * pass, weight);
      }
    }
    return best_;
  }

 private:
  [[nodiscard]] bool is_met() const { return best_ && best_->evaluation->miss == 0; }

  Draft vary(const Draft& draft) {
    Placement placement = varied(draft.placement, wanted_, random_);
    const double layout = layout_cost(placement, wanted_);
    return {std::move(placement), layout};
  }

  /// How much worse a step may be. It takes no exp(), whose last digit differs between platforms.
  double tolerance(double heat, int step, int steps) {
    const double left = 1 - static_cast<double>(step) / steps;
    return heat * left * left * (1 / std::sqrt(1 - random_.fraction()) - 1);
  }

  void tidy(Draft& draft) {
    const int steps = 150 * std::min(static_cast<int>(draft.placement.size()), 64);
    for (int step = 0; step < steps; ++step) {
      Draft next = vary(draft);
      if (next.layout <= draft.layout + tolerance(0.6, step, steps)) {
        draft = std::move(next);
      }
    }
  }

  void aim(Draft draft, int steps, double weight) {
    consider(draft);
    for (int step = 0; step < steps && !is_stopped_; ++step) {
      Draft next = vary(draft);
      const double allowed = draft.cost(weight) + tolerance(0.12 * weight, step, steps);
      if (next.layout <= allowed) {
        consider(next);
        if (next.cost(weight) <= allowed) {
          draft = std::move(next);
        }
      }
    }
  }

  void consider(Draft& draft) {
    draft.evaluation =
        evaluate(Board::from_shortcuts(wanted_.cells(), draft.placement, wanted_.rules), wanted_);
    const auto rank = [](const Draft& ranked) {
      return std::pair(ranked.evaluation->miss, ranked.cost(0));
    };
    if (draft.evaluation && (!best_ || rank(draft) < rank(*best_))) {
      best_ = draft;
    }
    is_stopped_ = !go_on_(++tried_);
  }

  const Requirements& wanted_;
  Random random_;
  const std::function<bool(std::int64_t)>& go_on_;
  std::optional<Draft> best_;
  std::int64_t tried_ = 0;
  bool is_stopped_ = false;
};

/// Names only the targets that were missed.
std::string shortfall(const Evaluation& nearest, const Requirements& wanted) {
  std::vector<std::string> figures;
  if (wanted.rolls && nearest.rolls != *wanted.rolls) {
    figures.push_back(fmt::format("needs {} (wanted {})", wording::count_of(nearest.rolls, "roll"),
                                  *wanted.rolls));
  }
  if (wanted.unique && nearest.route_count > 1) {
    figures.push_back(fmt::format("has {} shortest routes (wanted 1)", nearest.route_count));
  }
  if (wanted.misses_mean(nearest.mean_rounds)) {
    figures.push_back(fmt::format("averages {:.4g} rounds (wanted {:g})", nearest.mean_rounds,
                                  *wanted.mean_rounds));
  }
  if (wanted.p99_rounds && nearest.p99_rounds > *wanted.p99_rounds) {
    figures.push_back(fmt::format("ends 99% of games within {} rounds (wanted {})",
                                  nearest.p99_rounds, *wanted.p99_rounds));
  }
  return fmt::format("the nearest board {}", fmt::join(figures, " and "));
}

}  // namespace

void check(const Requirements& wanted) {
  static_cast<void>(Board::from_shortcuts(wanted.cells(), {}, wanted.rules));
  const std::int64_t shortcuts = wanted.ladder_count() + wanted.snake_count();
  if (2 * shortcuts > wanted.cells()) {
    throw std::invalid_argument(fmt::format(
        "each ladder and snake needs two cells of its own, so the limit for {} cells is "
        "{} of them, not {}",
        wanted.cells(), wanted.cells() / 2, shortcuts));
  }
}

Result design(const Requirements& wanted, std::uint64_t seed,
              const std::function<bool(std::int64_t)>& go_on) {
  check(wanted);
  const std::optional<Draft> best = Search(wanted, seed, go_on).run();
  if (!best) {
    return {{},
            "no way was found to place that many ladders and snakes without a crossing or a trap"};
  }
  if (best->evaluation->miss > 0) {
    return {{}, shortfall(*best->evaluation, wanted)};
  }
  return {Board::from_shortcuts(wanted.cells(), best->placement, wanted.rules), {}};
}

}  // namespace zigzag::design
