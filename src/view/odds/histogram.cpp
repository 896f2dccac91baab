#include "view/odds/histogram.hpp"

#include <algorithm>
#include <cmath>

namespace zigzag::view {

std::optional<Histogram> histogram_of(const odds::Odds& odds, int most_bars) {
  if (!odds.game || !odds.game->rounds.is_whole()) {
    return std::nullopt;
  }
  const odds::Lengths& lengths = odds.game->rounds;
  const double end = lengths.turns_until(0.01).value();
  const double quiet = lengths.turns_until(0.9999).value() - 1;
  const double start = quiet > end / 3 ? quiet : 0;
  const double width = round_step(std::max(1.0, (end - start) / most_bars));
  Histogram histogram{std::floor(start / width) * width, width, {}, 1};
  for (int bar = 1; histogram.skipped + (bar - 1) * width < end; ++bar) {
    const double longer = lengths.survival(histogram.skipped + bar * width);
    histogram.chances.push_back(histogram.longer - longer);
    histogram.longer = longer;
  }
  return histogram;
}

double round_step(double at_least) {
  const double power = std::pow(10, std::floor(std::log10(at_least)));
  for (const double factor : {1, 2, 5}) {
    if (factor * power >= at_least) {
      return factor * power;
    }
  }
  return 10 * power;
}

}  // namespace zigzag::view
