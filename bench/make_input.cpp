// Writes the inputs for the benchmarks of the whole program.

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "board/matrix.hpp"
#include "generate/random_matrix.hpp"
#include "text/writer.hpp"

namespace zigzag::bench {
namespace {

void write_random(int side, int count) {
  Random random(909);
  for (int i = 0; i < count; ++i) {
    fmt::print("{}\n", text::write_matrix(random_matrix(random, side, 0.2)));
  }
}

/// Every cell leads five back, so that each roll gains one cell at most.
void write_crawl(int side) {
  Matrix matrix = empty_matrix(side);
  for (int cell = 2; cell < side * side; ++cell) {
    entry_at(matrix, cell) = std::max(1, cell - 5);
  }
  fmt::print("{}\n", text::write_matrix(matrix));
}

/// One chain of ladders, each ending on the next.
void write_chain(Cell length) {
  std::vector<Shortcut> ladders;
  for (Cell i = 1; i <= length; ++i) {
    ladders.push_back({1'000 * i, 1'000 * (i + 1)});
  }
  const Board board = Board::from_shortcuts(1'000 * (length + 2), ladders, {.chain = true});
  fmt::print("{}\n", text::write_board_file({board, 1'000, {}, {}}));
}

}  // namespace
}  // namespace zigzag::bench

int main(int argc, char** argv) try {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  const int size = std::stoi(arguments.at(1));
  if (arguments.at(0) == "random") {
    zigzag::bench::write_random(size, std::stoi(arguments.at(2)));
  } else if (arguments.at(0) == "crawl") {
    zigzag::bench::write_crawl(size);
  } else if (arguments.at(0) == "chain") {
    zigzag::bench::write_chain(size);
  } else {
    throw std::invalid_argument("unknown shape");
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\nUsage: make_input random SIDE COUNT | crawl SIDE | chain LENGTH\n",
               error.what());
  return 2;
}
