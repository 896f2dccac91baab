#pragma once

#include <memory>

#include "tasks/task.hpp"
#include "text/source.hpp"
#include "view/verdict.hpp"

namespace zigzag::tasks {

struct JudgeRequest {
  bool examples = false;
  std::optional<double> stress{};
  Seed seed{};
  judge::Limits limits{};
  text::Source* boards = nullptr;  ///< The user's own, in place of the suite.
  bool diagnoses = true;
  bool scores = false;

  [[nodiscard]] Fields fields();
};

/// Makes the solution ready to run. It is called once the request is known to be good.
using LoadSolution = std::function<std::unique_ptr<judge::Solution>()>;

[[nodiscard]] view::JudgeResult run(const JudgeRequest& request, const LoadSolution& load,
                                    Observer& observer);

}  // namespace zigzag::tasks
