#include "view/explain/report.hpp"

#include <gmock/gmock.h>

#include <sstream>

#include "generate/random_matrix.hpp"
#include "sample_boards.hpp"

namespace zigzag::view {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string words_for(const Board& board, Cell columns) {
  return to_text(to_sections({{board, columns, {}, {}}, explain::explain(board)}, Medium::plain));
}

std::ptrdiff_t widest_line(const std::string& text) {
  std::istringstream lines(text);
  std::ptrdiff_t widest = 0;
  for (std::string line; std::getline(lines, line);) {
    widest = std::max(widest,
                      std::ranges::count_if(line, [](char byte) { return (byte & 0xC0) != 0x80; }));
  }
  return widest;
}

TEST(Report, FitsEightyColumnsAtEverySize) {
  Random random(1);
  for (int side = 2; side <= 50; ++side) {
    const Board board = Board::from_matrix(random_matrix(random, side, 0.3));
    EXPECT_LE(widest_line(words_for(board, side)), 80) << side;
  }
  EXPECT_LE(widest_line(words_for(Board::from_shortcuts(2'500, {}), 2'500)), 80);
}

TEST(Report, AbridgesALongRouteAndSaysWhatIsNotTaken) {
  const std::string words = words_for(Board::from_matrix(samples::one_cell_a_roll(20)), 20);
  EXPECT_THAT(words, HasSubstr("  393. From 393, roll 6 to 399, snake to 394. The snake on 394 is "
                               "not taken.\n"));
  EXPECT_THAT(words, HasSubstr("370 more rolls"));
  EXPECT_LT(std::ranges::count(words, '\n'), 140);
}

TEST(Report, ListsEachLinkOfAChain) {
  const std::string words =
      words_for(Board::from_shortcuts(20, {{2, 15}, {15, 9}, {9, 20}}, {.chain = true}), 5);
  EXPECT_THAT(words, HasSubstr("roll 1 to 2, ladder to 15, snake to 9, ladder to 20: the goal."));
  EXPECT_THAT(words, Not(HasSubstr("not taken")));
}

TEST(Report, NamesTheWall) {
  EXPECT_THAT(words_for(Board::from_matrix(samples::walled_in()), 3),
              HasSubstr("no farther than 1. Cells 2 to 7 are a wall"));
}

}  // namespace
}  // namespace zigzag::view
