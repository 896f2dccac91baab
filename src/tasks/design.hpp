#pragma once

#include "design/requirements.hpp"
#include "options/rules.hpp"
#include "tasks/captions.hpp"

namespace zigzag::tasks {

struct DesignRequest {
  design::Requirements wanted{};
  options::RuleOverrides rules{};
  Seed seed{};
  double time_limit = 4;
  Captions captions{};

  [[nodiscard]] Fields fields();

  /// The two halves of `size`, for a form with a box for each.
  [[nodiscard]] Fields side_fields();
};

struct DesignResult {
  text::Sheet sheet;
  std::uint64_t seed;
  /// If the sheet is only the nearest board: what it misses and what to change, as sentences.
  std::string shortfall{};
};

/// The search ended without any board.
class TargetMissed : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

[[nodiscard]] DesignResult run(const DesignRequest& request, Observer& observer);

}  // namespace zigzag::tasks
