#include "judge/growth.hpp"

#include <algorithm>
#include <vector>

#include "board/matrix.hpp"
#include "judge/families.hpp"

namespace zigzag::judge {
namespace {

constexpr int small_side = 5;
constexpr int large_side = 20;

/// Boards that make a search visit every cell. Whatever the side, they have as many cells in all.
std::vector<Matrix> workload(int side) {
  std::vector<Matrix> boards;
  for (int cells = 0; cells < 2 * large_side * large_side; cells += side * side) {
    boards.push_back(empty_matrix(side));
    boards.push_back(crawl(side, Cell{side} * side));
  }
  return boards;
}

}  // namespace

// A search takes as long on either workload, and one that is quadratic 16 times as long on the
// large boards. Only the best large round against the second worst small one counts, so a busy
// machine can hide growth but hardly fake it.
bool grows_too_fast(Solution& solution, Limits limits) {
  constexpr std::size_t rounds = 5;
  constexpr std::size_t warm_up = 2;
  std::vector<Matrix> boards;
  std::vector<std::size_t> ends;
  for (std::size_t index = 0; index < warm_up + 2 * rounds; ++index) {
    const std::vector<Matrix> more = workload(index % 2 == 0 ? small_side : large_side);
    boards.insert(boards.end(), more.begin(), more.end());
    ends.push_back(boards.size());
  }
  std::vector<double> times;
  solution.run(boards, limits.seconds, [&](const Outcome& outcome) {
    times.push_back(solution.seconds());
    return outcome.answer.has_value();
  });
  if (times.size() < boards.size()) {
    return false;
  }
  std::vector<double> small;
  std::vector<double> large;
  for (std::size_t index = warm_up; index < ends.size(); ++index) {
    std::vector<double>& of_size = index % 2 == 0 ? small : large;
    of_size.push_back(times[ends[index] - 1] - times[ends[index - 1] - 1]);
  }
  std::sort(small.begin(), small.end());
  constexpr double measurable = 0.004;
  return *std::min_element(large.begin(), large.end()) >
         std::max(measurable, 3 * small[rounds - 2]);
}

}  // namespace zigzag::judge
