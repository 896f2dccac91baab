#include "odds/lengths.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "odds/turn.hpp"

namespace zigzag::odds {
namespace {

/// Chances this close are a tie that rounding has split.
constexpr double tie = 1e-13;

double power(double base, int exponent) {
  double product = 1;
  for (; exponent > 0; --exponent) {
    product *= base;
  }
  return product;
}

}  // namespace

void Lengths::add_turn(double last, double survival) {
  last_at_.push_back(last);
  survival_.push_back(survival);
  if (last > last_at_[likeliest_] * (1 + tie)) {
    likeliest_ = turns_followed();
  }
}

double Lengths::survival(double turns) const {
  const double beyond = turns - static_cast<double>(turns_followed());
  return beyond <= 0 ? survival_[static_cast<std::size_t>(turns)]
                     : survival_.back() * std::exp(beyond * std::log1p(-tail_chance_.value()));
}

double Lengths::last_at(std::size_t turn) const {
  return turn <= turns_followed() ? last_at_[turn]
                                  : survival(static_cast<double>(turn - 1)) * tail_chance_.value();
}

std::optional<double> Lengths::turns_until(double chance) const {
  const double bound = chance * (1 + tie);
  const auto found = std::partition_point(survival_.begin(), survival_.end(),
                                          [&](double survival) { return survival > bound; });
  if (found != survival_.end()) {
    return static_cast<double>(found - survival_.begin());
  }
  if (!is_whole()) {
    return std::nullopt;
  }
  const double beyond = std::log(bound / survival_.back()) / std::log1p(-*tail_chance_);
  return static_cast<double>(turns_followed()) + std::max(1.0, std::ceil(beyond));
}

std::optional<std::int64_t> Lengths::percentile(double chance_of_more) const {
  const std::optional<double> turns = turns_until(chance_of_more);
  return turns && *turns < most_turns ? std::optional(static_cast<std::int64_t>(*turns))
                                      : std::nullopt;
}

std::optional<std::int64_t> Lengths::mode() const {
  // No later turn is likelier than this. In a very slow tail, neighbours are too alike to rank.
  const double later = survival_.back() * tail_chance_.value_or(1);
  const bool is_clear = last_at_[likeliest_] > later * (1 + 1 / most_turns);
  return is_clear ? std::optional(static_cast<std::int64_t>(likeliest_)) : std::nullopt;
}

Lengths lengths_of(const Chain& chain, const std::vector<double>& means, Accuracy accuracy,
                   double work) {
  constexpr double negligible = 1e-290;  // Dropping these keeps slow subnormal numbers away.
  const double allowed =
      std::min(4e6, work / static_cast<double>(chain.size() * (chain.outcomes().size() + 3)));
  Turn turn(chain);
  std::vector<double> before(chain.size() + 1);  // Given that the game is still on.
  std::vector<double> after(before.size());
  before[chain.start()] = 1;
  Lengths lengths;
  double left = 1;
  while (!lengths.is_whole() && static_cast<double>(lengths.turns_followed()) < allowed) {
    turn.play(before, after);
    const double ending = after.back();
    const double going_on = std::accumulate(after.begin(), after.end() - 1, 0.0);
    const double last = left * ending;
    left *= ending < 0.5 ? 1 - ending : going_on;
    lengths.add_turn(last, left);
    if (going_on == 0) {
      lengths.add_tail(1);
      break;
    }
    double drift = 0;
    double turns_left = 0;
    const double scale = 1 / going_on;
    for (std::size_t state = 0; state < chain.size(); ++state) {
      const double chance = after[state] < negligible ? 0 : after[state] * scale;
      drift += std::abs(chance - before[state]);
      turns_left += chance * means[state];
      before[state] = chance;
    }
    // A settled tail must also give the mean, which state reduction has found exactly.
    const bool has_settled = drift < 1e-13 && std::abs(ending * turns_left - 1) < 1e-12;
    const bool is_spent = power(left, accuracy.racing) * turns_left < accuracy.rounds &&
                          (!accuracy.covers_token || (left <= 0.01 && lengths.mode()));
    if (has_settled || is_spent) {
      lengths.add_tail(std::min(1.0, 1 / turns_left));
    }
  }
  return lengths;
}

}  // namespace zigzag::odds
