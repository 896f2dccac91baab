// Times the odds against a sparse LU solve of the same chain. The means are compared first.

#include "odds/odds.hpp"

#include <fmt/format.h>

#include <Eigen/SparseLU>

#include "generate/random_matrix.hpp"
#include "odds/moments.hpp"
#include "ratio_table.hpp"
#include "sample_boards.hpp"

namespace zigzag::bench {
namespace {

/// Solves (I - Q) t = 1, with a row for each cell that the token can stand on.
double mean_by_sparse_lu(const Board& board) {
  const odds::Chain chain(board);
  const auto size = static_cast<int>(chain.size());
  std::vector<Eigen::Triplet<double>> entries;
  for (int from = 0; from < size; ++from) {
    entries.emplace_back(from, from, 1);
    for (const odds::Chain::State to : chain.moves(static_cast<odds::Chain::State>(from))) {
      if (to != chain.goal()) {
        entries.emplace_back(from, static_cast<int>(to), -1.0 / board.rules().die);
      }
    }
  }
  Eigen::SparseMatrix<double> matrix(size, size);
  matrix.setFromTriplets(entries.begin(), entries.end());
  const Eigen::SparseLU<Eigen::SparseMatrix<double>> factors(matrix);
  const Eigen::VectorXd means = factors.solve(Eigen::VectorXd::Ones(size));
  return means[chain.start()];
}

double mean_by_reduction(const Board& board) {
  return odds::Moments(odds::Chain(board)).mean_turns().value().front();
}

double mean_with_all_figures(const Board& board) { return odds::odds_of(board, 4).mean.value(); }

void add_board(RatioTable& table, const std::string& family, const Board& board) {
  for (const auto& [method, mean_of] : {std::pair{"SparseLU", &mean_by_sparse_lu},
                                        {"the mean", &mean_by_reduction},
                                        {"all figures", &mean_with_all_figures}}) {
    if (std::abs(mean_of(board) / mean_by_sparse_lu(board) - 1) > 1e-9) {
      throw std::logic_error(fmt::format("{} differs on {}", method, family));
    }
    table.time("odds", family, method, 1, [board, run = mean_of] {
      double mean = run(board);
      benchmark::DoNotOptimize(mean);
    });
  }
}

}  // namespace
}  // namespace zigzag::bench

int main(int argc, char** argv) {
  using zigzag::bench::add_board;
  return zigzag::bench::run_benchmarks(argc, argv, [](zigzag::bench::RatioTable& table) {
    zigzag::Random random(909);
    add_board(table, "classic", zigzag::samples::classic());
    add_board(table, "50 × 50, 20%",
              zigzag::Board::from_matrix(zigzag::random_matrix(random, 50, 0.2)));
    benchmark::RunSpecifiedBenchmarks(&table);
  });
}
