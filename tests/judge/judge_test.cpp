#include "judge/judge.hpp"

#include <gmock/gmock.h>

#include "board/matrix.hpp"
#include "generate/random_matrix.hpp"
#include "zigzag/solve.hpp"

namespace zigzag::judge {
namespace {

using Answers = std::function<std::optional<int>(const Matrix&)>;

class FunctionSolution final : public Solution {
 public:
  /// The second argument counts the boards before this one in the same run.
  using Solve = std::function<Outcome(const Matrix&, int)>;

  explicit FunctionSolution(Solve solve) : solve_(std::move(solve)) {}

  void run(std::span<const Matrix> boards, double /*timeout*/, const Listener& listener) override {
    int earlier = 0;
    for (const Matrix& board : boards) {
      const Outcome outcome = solve_(board, earlier++);
      if (!listener(outcome) || !outcome.answer) {
        return;
      }
    }
  }

 private:
  Solve solve_;
};

FunctionSolution solution_of(const FunctionSolution::Solve& solve) {
  return FunctionSolution(solve);
}

FunctionSolution solution_of(const Answers& model) {
  return solution_of([model](const Matrix& board, int) {
    return Outcome{model(board).value_or(snakes_and_ladders(board))};
  });
}

Report judged(FunctionSolution&& solution, const Plan& plan) { return judge(solution, plan); }

const Plan& whole_suite() {
  static const Plan plan{full_suite(default_suite_seed)};
  return plan;
}

const Model& model_of(std::string_view id) {
  return std::ranges::find(modelled_mistakes(), id, &Mistake::id)->models.front();
}

TEST(Judge, NamesEveryModelAsItsOwnMistake) {
  for (const Mistake& mistake : modelled_mistakes()) {
    const std::size_t stride = mistake.id == "depth-cap" ? mistake.models.size() - 1 : 1;
    for (std::size_t index = 0; index < mistake.models.size(); index += stride) {
      const Report report = judged(solution_of(mistake.models[index]), whole_suite());
      ASSERT_EQ(report.verdict(), Verdict::wrong_answer) << mistake.id << index;
      EXPECT_EQ(report.finding->mistake, &mistake) << mistake.id << index;
    }
  }
}

TEST(Judge, NamesNoMistakeThatFitsOnlyInPart) {
  const Model& five_faces = model_of("five-faces");
  for (const Answers& solve : std::vector<Answers>{
           [](const Matrix&) { return -1; },
           [](const Matrix& board) { return snakes_and_ladders(board) + 1; },
           [&](const Matrix& board) { return board.size() == 19 ? 0 : five_faces(board); }}) {
    const Report report = judged(solution_of(solve), whole_suite());
    ASSERT_TRUE(report.finding);
    EXPECT_EQ(report.finding->mistake, nullptr);
  }
}

TEST(Judge, ShrinksUntilNoShortcutCanGo) {
  Random random(5);
  const Model& model = model_of("ignores-snakes");
  const auto is_too_low = [&](const Matrix& board) {
    return model(board) < snakes_and_ladders(board);
  };
  for (int shrunk = 0; shrunk < 3;) {
    const Matrix original = random_matrix(random, 20, 0.5);
    if (!is_too_low(original)) {
      continue;
    }
    ++shrunk;
    const Matrix board = judged(solution_of(model), {{{"yours", original}}}).finding->board;
    EXPECT_LE(board.size(), 8);
    EXPECT_TRUE(is_too_low(board));
    for (const Shortcut shortcut : shortcuts_in(board)) {
      std::vector<Shortcut> fewer = shortcuts_in(board);
      std::erase(fewer, shortcut);
      EXPECT_FALSE(is_too_low(matrix_of(std::ssize(board), fewer)));
    }
  }
}

TEST(Judge, FindsKeptStateAndWhatMustComeFirst) {
  const Report report = judged(solution_of([](const Matrix& board, int earlier) {
                                 return Outcome{snakes_and_ladders(board) + (earlier >= 2 ? 1 : 0)};
                               }),
                               whole_suite());
  EXPECT_EQ(report.passed, 2);
  EXPECT_EQ(report.finding->mistake, &state_kept());
  EXPECT_EQ(report.finding->after.size(), 2);
}

TEST(Judge, AFailureThatDoesNotRepeatIsNotKeptState) {
  int calls = 0;
  const Report report = judged(solution_of([&](const Matrix& board, int) {
                                 return Outcome{++calls == 50 ? 99 : snakes_and_ladders(board)};
                               }),
                               whole_suite());
  EXPECT_EQ(report.verdict(), Verdict::wrong_answer);
  EXPECT_FALSE(report.finding->repeats);
  EXPECT_EQ(report.finding->mistake, nullptr);
}

TEST(Judge, WaitsForFewHangs) {
  int hangs = 0;
  Random random(1);
  const Report report = judged(solution_of([&](const Matrix& board, int) {
                                 if (shortcuts_in(board).size() < 5) {
                                   return Outcome{snakes_and_ladders(board)};
                                 }
                                 ++hangs;
                                 return Outcome{.verdict = Verdict::time_limit};
                               }),
                               {{{"yours", random_matrix(random, 20, 0.6)}}});
  EXPECT_EQ(report.verdict(), Verdict::time_limit);
  EXPECT_LE(hangs, 6);
  EXPECT_LT(report.finding->board.size(), 20);
}

TEST(Judge, StressGoesOnWithFreshBoards) {
  const Answers wrong_when_large = [](const Matrix& board) {
    return board.size() > 4 ? 0 : snakes_and_ladders(board);
  };
  const Report report = judged(solution_of(wrong_when_large), {examples(), std::chrono::hours(1)});
  EXPECT_GT(report.passed, 3);
  EXPECT_EQ(report.total, report.passed + 1);
  EXPECT_EQ(report.finding->board, matrix_of(5, {}));
}

}  // namespace
}  // namespace zigzag::judge
