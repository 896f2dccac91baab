// Times the solvers against the baselines. Every answer is checked before anything is timed.

#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "baselines.hpp"
#include "board/limits.hpp"
#include "generate/random_matrix.hpp"
#include "ratio_table.hpp"
#include "solve/plain_search.hpp"
#include "solve/tuned.hpp"

namespace zigzag::bench {
namespace {

struct Family {
  std::string name;
  std::vector<Matrix> matrices;
  std::vector<Board> boards;
  std::vector<std::int16_t> packed;   ///< The matrices, if they are small.
  std::vector<std::int64_t> answers;  ///< By the plain search.
};

/// Only the family with no shortcuts repeats a board, since it has but one.
Family make_family(int side, double percent, Targets targets, std::size_t count) {
  Family family;
  family.name = fmt::format("{0} × {0}, {1}%{2}", side, percent,
                            targets == Targets::snakes_only ? " snakes" : "");
  Random random(909);
  family.matrices.reserve(count);
  while (family.matrices.size() < count) {
    Matrix matrix = random_matrix(random, side, percent / 100, targets);
    if (percent == 0 || std::ranges::find(family.matrices, matrix) == family.matrices.end()) {
      family.matrices.push_back(std::move(matrix));
    }
  }
  for (const Matrix& matrix : family.matrices) {
    const Board& board = family.boards.emplace_back(Board::from_matrix(matrix));
    family.answers.push_back(PlainSearch(board).rolls_to(board.cells()).value_or(-1));
    for (const std::vector<int>& row : side <= max_problem_side ? matrix : Matrix{}) {
      family.packed.insert(family.packed.end(), row.begin(), row.end());
    }
  }
  return family;
}

class Suite {
 public:
  explicit Suite(RatioTable& table) : table_(table) {}

  void add_group(const std::string& group, std::vector<Family> families) {
    for (Family& made : families) {
      const Family& family = families_.emplace_back(std::move(made));
      const auto add_method = [&](const std::string& method, const auto& inputs, auto solve) {
        check(family, method, inputs, solve);
        add(group, family.name, method, inputs, solve);
      };
      add_method("flat search", family.matrices,
                 [this](const Matrix& matrix) { return flat_.solve(matrix); });
      add_method("textbook", family.matrices, textbook_search);
      for (const InstructionSet set : sets_) {
        add_method(fmt::format("matrix, {}", name_of(set)), family.matrices,
                   [set](const Matrix& matrix) { return snakes_and_ladders(matrix, set); });
      }
      for (const InstructionSet set : sets_) {
        add_method(fmt::format("board, {}", name_of(set)), family.boards,
                   [set](const Board& board) { return fewest_rolls(board, set).value_or(-1); });
      }
    }
  }

  /// Each set's batch call against its own matrix call, on the families so far.
  void add_batches() {
    for (const InstructionSet set : sets_) {
      const std::string group = fmt::format("batch, {}", name_of(set));
      for (const Family& family : families_) {
        const std::size_t count = family.matrices.size();
        const auto solve = [&family, set, rolls = std::vector<int>(count)]() mutable {
          solve_batch<std::int16_t>(family.packed, static_cast<int>(family.matrices[0].size()),
                                    rolls, set);
          return std::span(rolls);
        };
        if (auto trial = solve; !std::ranges::equal(trial(), family.answers)) {
          throw std::logic_error(fmt::format("{} is wrong on {}", group, family.name));
        }
        add(group, family.name, "matrix", family.matrices,
            [set](const Matrix& matrix) { return snakes_and_ladders(matrix, set); });
        table_.time(group, family.name, "batch", count, solve);
        table_.time(group, family.name, "only reading", count, [&family] {
          std::int16_t all = read_all(family.packed);
          benchmark::DoNotOptimize(all);
        });
      }
    }
  }

  /// No baseline can hold these boards; the tests check the method on smaller ones.
  void add_sparse(std::size_t count) {
    Random random(count);
    std::vector<Shortcut> shortcuts;
    shortcuts.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
      shortcuts.push_back(
          {random.between<Cell>(2, max_cells - 1), random.between<Cell>(1, max_cells)});
    }
    add("sparse", fmt::format("10¹⁵ cells, {} shortcuts", count), "build and solve",
        lists_.emplace_back(1, shortcuts), [](const std::vector<Shortcut>& list) {
          return fewest_rolls(Board::from_shortcuts(max_cells, list)).value_or(-1);
        });
  }

  void run() { benchmark::RunSpecifiedBenchmarks(&table_); }

 private:
  template <class Input, class Solve>
  static void check(const Family& family, const std::string& method,
                    const std::vector<Input>& inputs, Solve solve) {
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      if (solve(inputs[i]) != family.answers[i]) {
        throw std::logic_error(
            fmt::format("{} is wrong on board {} of {}", method, i, family.name));
      }
    }
  }

  template <class Input, class Solve>
  void add(const std::string& group, const std::string& family, const std::string& method,
           const std::vector<Input>& inputs, Solve solve) {
    table_.time(group, family, method, inputs.size(), [&inputs, solve] {
      for (const Input& input : inputs) {
        auto rolls = solve(input);
        benchmark::DoNotOptimize(rolls);
      }
    });
  }

  std::vector<InstructionSet> sets_{
      instruction_sets.rend() - static_cast<int>(best_instruction_set()) - 1,
      instruction_sets.rend()};
  FlatSearch flat_;
  RatioTable& table_;
  std::deque<Family> families_;
  std::deque<std::vector<std::vector<Shortcut>>> lists_;
};

void run_all(RatioTable& table) {
  constexpr std::size_t many = 4'096;
  constexpr std::size_t few = 4;
  constexpr Targets anywhere = Targets::anywhere;
  Suite suite(table);
  std::vector<Family> small;
  for (const double percent : {0, 5, 20, 60}) {
    small.push_back(make_family(20, percent, anywhere, many));
  }
  small.push_back(make_family(20, 30, Targets::snakes_only, many));
  small.push_back(make_family(10, 19, anywhere, many));
  suite.add_group("small", std::move(small));
  suite.add_batches();

  std::vector<Family> large;
  for (const double percent : {0.0, 0.1, 5.0, 20.0, 60.0}) {
    large.push_back(make_family(1'000, percent, anywhere, few));
  }
  large.push_back(make_family(1'000, 5, Targets::snakes_only, few));
  suite.add_group("large", std::move(large));

  suite.add_sparse(1'000);
  suite.add_sparse(1'000'000);
  suite.run();
}

}  // namespace
}  // namespace zigzag::bench

int main(int argc, char** argv) {
  return zigzag::bench::run_benchmarks(argc, argv, zigzag::bench::run_all);
}
