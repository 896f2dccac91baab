#include "odds/moments.hpp"

#include <algorithm>
#include <cmath>

namespace zigzag::odds {

/// Works in long double only where the range of a double is too small along the way.
template <class Gain>
long double Moments::total_from_start(Gain gain) const {
  const double total = reduction_.expected_totals(gain)[chain_.start()];
  return total > 1e-250 && total < 1e300
             ? total
             : Reduction<long double>(chain_).expected_totals(gain)[chain_.start()];
}

std::optional<double> Moments::finish_chance() const {
  if (chain_.size() == 0 || chain_.traps().empty()) {
    return chain_.size() == 0 ? 0 : 1;
  }
  const auto chance =
      static_cast<double>(total_from_start([&](Chain::State from, std::size_t outcome) {
        return chain_.moves(from)[outcome] == chain_.goal();
      }));
  return std::isnormal(chance) ? std::optional(std::min(chance, 1.0)) : std::nullopt;
}

std::optional<std::vector<double>> Moments::mean_turns() const {
  std::vector<double> means = reduction_.expected_totals(
      [&](Chain::State from, std::size_t outcome) { return chain_.ends_turn(from, outcome); });
  const bool fits =
      std::all_of(means.begin(), means.end(), [](double mean) { return std::isfinite(mean); });
  return fits ? std::optional(std::move(means)) : std::nullopt;
}

std::optional<double> Moments::sd_of_turns(const std::vector<double>& means) const {
  const auto mean_after = [&](Chain::State from, std::size_t outcome) -> long double {
    const Chain::State to = chain_.moves(from)[outcome];
    return to == chain_.goal() ? 0 : means[to];
  };
  // A turn adds 1 to the rest, and so 1 + 2 × the rest to its square.
  const long double square = total_from_start([&](Chain::State from, std::size_t outcome) {
    return chain_.ends_turn(from, outcome) ? 1 + 2 * mean_after(from, outcome) : 0;
  });
  long double variance =
      square - static_cast<long double>(means[chain_.start()]) * means[chain_.start()];
  if (variance < square / 1'000) {
    // That difference lost digits. Such a regular game is short, so each roll's surprise is exact
    // enough, and the variance is the sum of their squares.
    variance = total_from_start([&](Chain::State from, std::size_t outcome) {
      const long double surprise =
          (chain_.ends_turn(from, outcome) ? 1 : 0) + mean_after(from, outcome) - means[from];
      return surprise * surprise;
    });
  }
  const auto sd = static_cast<double>(std::sqrt(variance));
  return std::isfinite(sd) ? std::optional(sd) : std::nullopt;
}

}  // namespace zigzag::odds
