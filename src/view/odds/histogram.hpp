#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "odds/odds.hpp"

namespace zigzag::view {

/// A game's length in bars of equal width, until 99% of games have ended.
struct Histogram {
  double skipped;  ///< Rounds before the first bar, which takes in the few games that end there.
  double width;    ///< In rounds.
  std::vector<double> chances;
  double longer;  ///< The chance of more rounds than the bars cover.

  [[nodiscard]] double tallest() const { return *std::max_element(chances.begin(), chances.end()); }
};

/// Nothing if the distribution is out of reach.
[[nodiscard]] std::optional<Histogram> histogram_of(const odds::Odds& odds, int most_bars);

/// The least of 1, 2, 5, 10, 20 and so on, upward or downward, that is at least this.
[[nodiscard]] double round_step(double at_least);

}  // namespace zigzag::view
