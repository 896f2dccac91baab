#pragma once

// State reduction, after Grassmann, Taksar and Heyman.
//
// States are removed from the highest down, and each is rewritten in terms of the lower states that
// a roll can fall back to. The chance of leaving a state is the sum of its ways out, never 1 minus
// the chance of staying. So nothing is subtracted, and results keep their digits however long a
// game is.
//
// For s states and b such lower ones, it takes at most s × (outcomes + b) × b steps.

#include <algorithm>
#include <cstddef>
#include <limits>
#include <vector>

#include "odds/chain.hpp"

namespace zigzag::odds {

template <class Real>
class Reduction {
 public:
  using State = Chain::State;

  /// The chain must outlive this.
  explicit Reduction(const Chain& chain) : chain_(chain), slot_(chain.size(), no_slot) {
    for (State from = 0; from < chain.size(); ++from) {
      for (const State to : chain.moves(from)) {
        if (to < from) {
          slot_[to] = 0;
        }
      }
    }
    row_start_.reserve(chain.size() + 1);
    row_start_.push_back(0);
    for (State state = 0; state < chain.size(); ++state) {
      row_start_.push_back(row_start_.back() + first_tail + tails_.size());
      if (slot_[state] != no_slot) {
        slot_[state] = first_tail + tails_.size();
        tails_.push_back(state);
      }
    }
    rows_.resize(row_start_.back());
    work_.resize(first_tail + tails_.size());
    scales_.resize(chain.size());
    links_.reserve(chain.size() * chain.outcomes().size());
    for (State state = chain.size(); state-- > 0;) {
      remove(state);
    }
  }

  /// For each state, the expected sum of `gain(from, outcome)` over the rolls until the game ends.
  /// Gains are not negative. A result that Real cannot hold is infinite or NaN.
  template <class Gain>
  [[nodiscard]] std::vector<Real> expected_totals(Gain gain) const {
    // First what is gained until the token is on a lower state, or the game ends.
    std::vector<Real> totals(chain_.size());
    auto link = links_.begin();
    for (State state = chain_.size(); state-- > 0;) {
      Real gained = 0;
      for (std::size_t index = 0; const Outcome& outcome : chain_.outcomes()) {
        gained += outcome.ways * static_cast<Real>(gain(state, index++));
      }
      for (; link != links_.end() && link->from == state; ++link) {
        gained += link->weight * totals[link->to];
      }
      totals[state] = gained * scales_[state];
    }
    for (State state = 0; state < chain_.size(); ++state) {
      const std::span<const Real> row = row_of(state);
      for (std::size_t slot = first_tail; slot < row.size(); ++slot) {
        totals[state] += row[slot] * totals[tails_[slot - first_tail]];
      }
    }
    return totals;
  }

 private:
  /// A higher state that was substituted into the row of `from`.
  struct Link {
    State from;
    State to;
    Real weight;
  };

  // A state's row holds the chance that the game ends before the token is on a lower state, and the
  // chance of each lower tail.
  static constexpr std::size_t ended = 0;
  static constexpr std::size_t first_tail = 1;
  static constexpr std::size_t no_slot = std::numeric_limits<std::size_t>::max();

  [[nodiscard]] std::span<const Real> row_of(State state) const {
    return std::span(rows_).subspan(row_start_[state], row_start_[state + 1] - row_start_[state]);
  }

  void substitute(State from, State to, Real weight) {
    links_.push_back({from, to, weight});
    const std::span<const Real> row = row_of(to);
    for (std::size_t slot = 0; slot < row.size(); ++slot) {
      work_[slot] += weight * row[slot];
    }
  }

  void remove(State state) {
    std::fill(work_.begin(), work_.end(), Real{0});
    const Outcome* outcome = chain_.outcomes().data();
    for (const State to : chain_.moves(state)) {
      const Real ways = outcome++->ways;
      if (to >= chain_.goal()) {
        work_[ended] += ways;
      } else if (slot_[to] != no_slot) {
        work_[slot_[to]] += ways;
      } else if (to != state) {
        substitute(state, to, ways);
      }
    }
    for (auto tail = tails_.rbegin(); tail != tails_.rend() && *tail > state; ++tail) {
      if (const Real weight = work_[slot_[*tail]]; weight != 0) {
        substitute(state, *tail, weight);
      }
    }
    const std::span<Real> row(&rows_[row_start_[state]], row_of(state).size());
    Real leaving = 0;
    for (std::size_t slot = ended; slot < row.size(); ++slot) {
      leaving += work_[slot];
    }
    // Near the smallest Real, digits have been lost.
    constexpr Real smallest =
        std::numeric_limits<Real>::min() / std::numeric_limits<Real>::epsilon();
    const Real scale = scales_[state] =
        leaving < smallest ? std::numeric_limits<Real>::quiet_NaN() : 1 / leaving;
    for (std::size_t slot = 0; slot < row.size(); ++slot) {
      row[slot] = work_[slot] * scale;
    }
  }

  const Chain& chain_;
  std::vector<State> tails_;       ///< The states that a roll can fall back to, lowest first.
  std::vector<std::size_t> slot_;  ///< By state: a tail's place in a row.
  std::vector<std::size_t> row_start_;
  std::vector<Real> rows_;
  std::vector<Real> work_;
  std::vector<Real> scales_;  ///< By state: 1 over the weight of its ways out.
  std::vector<Link> links_;   ///< Highest `from` first.
};

}  // namespace zigzag::odds
