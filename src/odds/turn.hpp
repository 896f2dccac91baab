#pragma once

#include <cstddef>
#include <vector>

#include "odds/chain.hpp"

namespace zigzag::odds {

/// Moves a spread of chances on by one turn, however many rolls that takes.
class Turn {
 public:
  /// The chain has no traps, and must outlive this.
  explicit Turn(const Chain& chain);

  /// Both have an entry for each state and then one for the goal, whose entry in `before` is
  /// unused.
  void play(const std::vector<double>& before, std::vector<double>& after);

 private:
  using State = Chain::State;

  /// From the chance to start a turn on each state, the expected number of rolls from it. The
  /// goal's entry is the chance that a roll which would give another reaches it.
  const std::vector<double>& count_rolls(const std::vector<double>& before);

  const Chain& chain_;
  std::size_t last_rolls_;  ///< How many of the outcomes end a turn.
  std::vector<double> rolls_;
  std::vector<double> waiting_;  ///< By state: rolls that are yet to be counted and followed.
};

}  // namespace zigzag::odds
