#include "judge/judge.hpp"

namespace zigzag::judge {
namespace {

using Clock = std::chrono::steady_clock;

/// Runs the cases in one process, until one fails or `is_over`, and adds them to the report.
void run_cases(Solution& solution, const Plan& plan, const std::vector<Case>& cases,
               const std::function<bool()>& is_over, Report& report) {
  std::vector<Matrix> boards;
  boards.reserve(cases.size());
  for (const Case& test : cases) {
    boards.push_back(test.board);
  }
  std::size_t passed = 0;
  std::optional<Outcome> failure;
  solution.run(boards, plan.limits.seconds, [&](const Outcome& outcome) {
    if (outcome.answer != cases[passed].rolls) {
      failure = outcome;
      return false;
    }
    ++passed;
    plan.on_progress("passed " + std::to_string(++report.passed) + " boards");
    return !is_over();
  });
  if (failure && failure->before_any_board) {
    report.finding = Finding{.outcome = *failure};
  } else if (failure) {
    report.original = cases[passed];
    report.finding = plan.diagnoses
                         ? investigate(solution, plan.limits, std::span(boards).first(passed + 1),
                                       *failure, plan.on_progress)
                         : Finding{boards[passed], *failure};
  }
}

}  // namespace

Report judge(Solution& solution, const Plan& plan) {
  Report report{.total = plan.cases.size()};
  run_cases(
      solution, plan, plan.cases, [] { return false; }, report);

  constexpr std::size_t batch = 1'000;
  const auto is_over = [end = Clock::now() + plan.stress] { return Clock::now() >= end; };
  for (Random random(plan.seed); !report.finding && !is_over();) {
    run_cases(solution, plan, fresh_cases(random, batch), is_over, report);
    report.total = report.passed + (report.finding ? 1 : 0);
  }
  return report;
}

}  // namespace zigzag::judge
