#include "tasks/task.hpp"

#include <random>

#include "board/limits.hpp"
#include "judge/suite.hpp"
#include "wording/mention.hpp"
#include "wording/words.hpp"

namespace zigzag::tasks {

void Observer::progress(std::string_view status) {
  if (const auto now = std::chrono::steady_clock::now(); now >= next_progress_) {
    next_progress_ = now + std::chrono::milliseconds(100);
    show_progress(status);
  }
}

void check_studied_size(const text::Sheet& sheet, std::string_view task) {
  if (sheet.board.cells() > max_studied_cells) {
    throw InvalidBoard(
        fmt::format("this board has {}, and the limit for {} is {}; solve takes larger ones",
                    wording::count_of(sheet.board.cells(), "cell"), task,
                    wording::with_thousands(max_studied_cells)));
  }
}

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
