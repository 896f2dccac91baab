#pragma once

#include "tasks/task.hpp"
#include "text/source.hpp"
#include "view/cases.hpp"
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
  bool starts_for_each_board = false;  ///< Then it gets a part of the suite, to save time.

  [[nodiscard]] Fields fields();
};

/// Refuses a board that the problem does not allow, since a solution may rely on that.
[[nodiscard]] std::vector<judge::Case> read_cases(text::Source& source);

/// Checks the request and makes its boards. One plan serves any number of solutions.
[[nodiscard]] judge::Plan plan_of(const JudgeRequest& request, Observer& observer);

[[nodiscard]] view::JudgeResult run(const judge::Plan& plan, judge::Solution& solution);

/// Runs the plan's cases in one process, goes on after a wrong answer, and looks into nothing.
[[nodiscard]] view::CaseResults run_each(const judge::Plan& plan, judge::Solution& solution);

}  // namespace zigzag::tasks
