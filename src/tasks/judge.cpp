#include "tasks/judge.hpp"

#include "text/reader.hpp"

namespace zigzag::tasks {

std::vector<judge::Case> read_cases(text::Source& source) {
  std::vector<judge::Case> cases;
  const auto add = [&](const text::Sheet& sheet, text::Place end) {
    cases.push_back({"yours", text::checked_at(end, [&] { return problem_matrix(sheet); })});
    if (sheet.board.rules() != Rules{}) {
      throw text::InputError(end,
                             "this board has rules of its own, but solutions play the problem's");
    }
  };
  text::read_boards(source, {.fast_path = std::nullopt}, add);
  return cases;
}

judge::Plan plan_of(const JudgeRequest& request, Observer& observer) {
  using wording::mention;
  if ((request.examples ? 1 : 0) + (request.boards != nullptr ? 1 : 0) + (request.stress ? 1 : 0) >
      1) {
    throw OptionError(fmt::format("{}, {} and {} each choose the boards; give one of them",
                                  mention("examples"), mention("boards"), mention("stress")));
  }
  judge::Plan plan{
      .cases = {},
      .stress = std::chrono::duration<double>(request.stress.value_or(0)),
      .seed = request.stress ? request.seed.or_fresh(observer) : request.seed.or_usual(),
      .limits = request.limits,
      .diagnoses = request.diagnoses,
      .times_growth =
          !request.examples && request.boards == nullptr && !request.starts_for_each_board,
      .scores = request.scores,
      .on_progress = [&observer](const std::string& status) { observer.progress(status); }};
  if (request.boards != nullptr) {
    plan.cases = read_cases(*request.boards);
  } else if (request.examples) {
    plan.cases = judge::examples();
  } else {
    constexpr std::size_t part = 400;
    plan.cases = request.starts_for_each_board ? judge::short_suite(plan.seed, part)
                                               : judge::full_suite(plan.seed);
  }
  plan.limits.patience = request.starts_for_each_board ? 4 : 1;
  return plan;
}

Fields JudgeRequest::fields() {
  using options::number;
  return {
      options::flag({"examples", "Run only the problem's three examples"}, examples),
      number({"stress", "After the suite, go on with fresh boards", "SECONDS"}, stress, 0.01, 1e7),
      seed.field(),
      number({"time_limit", "For each board, by the wall clock", "SECONDS"}, limits.seconds, 0.01,
             3'600),
      number({"memory_limit", "Resident memory", "MB"}, limits.megabytes, 16, 1e6)};
}

view::JudgeResult run(const judge::Plan& plan, judge::Solution& solution) {
  view::JudgeResult result{judge::judge(solution, plan), plan.seed};
  if (result.report.original) {
    const Matrix& matrix = result.report.finding->board;
    const Board board = Board::from_matrix(matrix);
    result.failing = {{board, std::ssize(matrix)}, explain::explain(board)};
    result.expected = snakes_and_ladders(matrix);
  }
  return result;
}

view::CaseResults run_each(const judge::Plan& plan, judge::Solution& solution) {
  view::CaseResults results{plan.cases};
  const std::vector<Matrix> boards = judge::boards_of(plan.cases);
  solution.run(boards, plan.limits.seconds, [&](const judge::Outcome& outcome) {
    results.outcomes.push_back(outcome);
    return true;
  });
  return results;
}

}  // namespace zigzag::tasks
