#pragma once

// A solution's outcome on each of the user's own cases.

#include <vector>

#include "judge/outcome.hpp"
#include "judge/suite.hpp"
#include "view/sections.hpp"

namespace zigzag::view {

struct CaseResults {
  std::vector<judge::Case> cases;
  /// In the same order. They end early if the solution did not load, or reached a limit.
  std::vector<judge::Outcome> outcomes{};
};

/// A summary that leads with the first error, and what there is to say of each case.
[[nodiscard]] Json to_json(const CaseResults& results);

}  // namespace zigzag::view
