#include "tasks/task.hpp"

#include <random>

#include "judge/suite.hpp"
#include "wording/mention.hpp"

namespace zigzag::tasks {

options::Field turn_seconds_field(double& seconds) {
  return options::number(
      {"turn_seconds", "How long one player's turn takes, for minutes", "T", "Seconds a turn"},
      seconds, 1, 600);
}

options::Field Seed::field() {
  return options::number(
      {"seed", "A whole number; the same one gives the same boards", "S", "Board number"}, value, 0,
      options::unlimited);
}

std::uint64_t Seed::or_fresh(Observer& observer) const {
  if (value) {
    return static_cast<std::uint64_t>(*value);
  }
  const std::uint64_t seed = std::random_device()() % 1'000'000'000;
  observer.note("to repeat this, use " + wording::mention("seed", std::to_string(seed)));
  return seed;
}

std::uint64_t Seed::or_usual() const {
  return static_cast<std::uint64_t>(value.value_or(judge::default_suite_seed));
}

}  // namespace zigzag::tasks
