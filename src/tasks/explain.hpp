#pragma once

#include "tasks/reading.hpp"
#include "view/explain/report.hpp"

namespace zigzag::tasks {

struct ExplainRequest {
  std::vector<std::int64_t> play{};
  std::vector<Cell> path{};
  Reading reading{};

  [[nodiscard]] Fields fields();
};

[[nodiscard]] view::Explained run(const ExplainRequest& request, text::Source& source);

}  // namespace zigzag::tasks
