#pragma once

#include "design/requirements.hpp"
#include "options/rules.hpp"
#include "tasks/captions.hpp"

namespace zigzag::tasks {

struct DesignRequest {
  design::Requirements wanted{};
  options::RuleOverrides rules{};
  Seed seed{};
  Captions captions{};

  [[nodiscard]] Fields fields();

  /// The two halves of `size`, for a form with a box for each.
  [[nodiscard]] Fields side_fields();
};

struct DesignResult {
  text::Sheet sheet;
  std::uint64_t seed;
};

/// The search ended without a board. `what()` says how near it came.
class TargetMissed : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

[[nodiscard]] DesignResult run(const DesignRequest& request, Observer& observer);

}  // namespace zigzag::tasks
