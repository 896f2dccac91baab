#pragma once

#include <optional>
#include <vector>

#include "odds/reduction.hpp"

namespace zigzag::odds {

/// Each figure is right to at least nine digits, or is nothing if a double cannot hold it.
class Moments {
 public:
  /// The chain must outlive this.
  explicit Moments(const Chain& chain) : chain_(chain), reduction_(chain) {}

  [[nodiscard]] std::optional<double> finish_chance() const;

  /// The mean number of turns from each state, in a chain without traps.
  [[nodiscard]] std::optional<std::vector<double>> mean_turns() const;

  /// The standard deviation of the turns from the start.
  [[nodiscard]] std::optional<double> sd_of_turns(const std::vector<double>& means) const;

 private:
  template <class Gain>
  long double total_from_start(Gain gain) const;

  const Chain& chain_;
  Reduction<double> reduction_;
};

}  // namespace zigzag::odds
