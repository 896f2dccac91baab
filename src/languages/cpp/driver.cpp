// Runs the solution on each board. See language.hpp for what a driver does.

#include <cstdio>
#include <iostream>
#include <memory>
#include <vector>

// Nearly all of the driver comes before the solution, out of reach of its macros.
namespace zigzag_driver {

using Board = std::vector<std::vector<int>>;
using Answer = long long;

Answer solve(Board& board);

// Prints must be out before a crash, and before a static initialiser of the solution's runs.
const bool is_unbuffered = std::setvbuf(stdout, nullptr, _IONBF, 0) == 0;

}  // namespace zigzag_driver

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the toolchain's names.
// NOLINTBEGIN(*-string-to-number-conversion,*.Stream,*.NullPassedToNonnull): zigzag wrote the file.
extern "C" const char* __asan_default_options() {
  return "detect_leaks=0:quarantine_size_mb=8:handle_abort=1:handle_sigill=1:print_legend=0";
}

// The linker calls this in place of main, so the solution may keep a main of its own.
extern "C" int __wrap_main() {
  std::cout << std::unitbuf;
  std::FILE* const boards = std::fopen("../boards.txt", "r");
  dprintf(3, "ready\n");
  for (std::size_t side = 0; std::fscanf(boards, "%zu", &side) == 1;) {
    zigzag_driver::Board board(side, std::vector<int>(side));
    for (std::vector<int>& row : board) {
      for (int& value : row) {
        if (std::fscanf(boards, "%d", &value) != 1) {
          return 1;
        }
      }
    }
    dprintf(3, "%lld\n", zigzag_driver::solve(board));
  }
  return 0;
}
// NOLINTEND(*-string-to-number-conversion,*.Stream,*.NullPassedToNonnull)
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

using namespace std;
class Solution;

#include "../zigzag_solution.cpp"  // NOLINT(bugprone-suspicious-include)

namespace zigzag_driver {

template <class ZigzagSolution, class ZigzagBoard>
Answer call(ZigzagBoard& board) {
  if constexpr (requires(ZigzagSolution & solution) { solution.ZIGZAG_ENTRY(board); }) {
    return std::make_unique<ZigzagSolution>()->ZIGZAG_ENTRY(board);
  } else if constexpr (requires { ZIGZAG_ENTRY(board); }) {
    return ZIGZAG_ENTRY(board);
  } else {
    static_assert(sizeof(ZigzagBoard) == 0,
                  "class Solution needs a public int ZIGZAG_ENTRY(vector<vector<int>>& board)");
  }
}

Answer solve(Board& board) { return call<Solution>(board); }

}  // namespace zigzag_driver
