#pragma once

#include "tasks/reading.hpp"
#include "view/odds/summary.hpp"

namespace zigzag::tasks {

struct OddsRequest {
  std::optional<int> players{};
  std::vector<Cell> from{};
  bool effects = false;
  double turn_seconds = odds::usual_turn_seconds;
  Reading reading{};

  [[nodiscard]] Fields fields();
};

[[nodiscard]] view::OddsResult run(const OddsRequest& request, text::Source& source);

}  // namespace zigzag::tasks
