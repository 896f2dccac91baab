#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <numeric>

#include "generate/random_matrix.hpp"
#include "on_each_set.hpp"
#include "text/transcript.hpp"

namespace zigzag::text {
namespace {

TEST(WriteThenRead, GivesTheSameMatrix) {
  Random random(1);
  for (const int side : {2, 3, 4, 7, 20, 21, 150}) {
    for (const double density : {0.0, 0.2, 1.0}) {
      const Matrix matrix = random_matrix(random, side, density);
      EXPECT_THAT(transcript(write_matrix(matrix)), testing::ElementsAre(as_read(matrix)));
    }
  }
}

TEST(WriteThenRead, GivesTheSameSheet) {
  EXPECT_TRUE(rc::check([] {
    const auto words = rc::gen::map(
        rc::gen::container<std::vector<std::string>>(rc::gen::element<std::string>(
            "a", " ", "\"", "'", "\\", "\n", "\x01", "//", "/*", "# ", "[[", "−1", "\u00A0", "蛇")),
        [](const auto& parts) {
          return std::accumulate(parts.begin(), parts.end(), std::string());
        });
    const Cell cells = Cell{9} << *rc::gen::inRange(0, 46);
    const Rules rules{*rc::gen::inRange(2, 9), *rc::gen::element<Cell>(0, 1), false,
                      *rc::gen::element(Overshoot::stay, Overshoot::win, Overshoot::bounce),
                      *rc::gen::arbitrary<bool>()};
    const auto inner_cell = rc::gen::inRange<Cell>(2, cells);
    std::vector<Shortcut> shortcuts;
    for (const auto& [from, to] : *rc::gen::container<std::map<Cell, Cell>>(
             *rc::gen::inRange<std::size_t>(0, 4), rc::gen::resize(100, inner_cell), inner_cell)) {
      shortcuts.push_back({from, to});
    }
    const Sheet sheet{Board::from_shortcuts(cells, shortcuts, rules),
                      *inner_cell,
                      *words,
                      {{*inner_cell, *words}}};
    const std::string file = write_board_file(sheet);
    const Sheet read = first_board(file);
    RC_ASSERT(read.board.cells() == cells);
    RC_ASSERT(read.board.rules() == rules);
    RC_ASSERT(read.board.shortcuts() == sheet.board.shortcuts());
    RC_ASSERT(read.columns == sheet.columns);
    RC_ASSERT(read.title == sheet.title);
    RC_ASSERT(read.labels == sheet.labels);
  }));
}

/// Removes, replaces or adds a byte.
void damage(Random& random, std::string& text) {
  constexpr std::string_view bytes = "[[]],,--1109  .\n\n\r\t;{e#";
  const auto place = random.between<std::size_t>(0, text.size() - 1);
  const char byte = bytes[random.between<std::size_t>(0, bytes.size() - 1)];
  const int kind = random.between(0, 2);
  text.replace(place, kind == 2 ? 0 : 1, kind == 0 ? 0 : 1, byte);
}

/// How a program writes a board.
struct Notation {
  const char* head;  ///< With {} for the side.
  const char* value;
  const char* separator;
  const char* gap;
  const char* tail;
};

constexpr auto notations = std::to_array<Notation>({
    {"[[", "{}", ",", "],[", "]]\n"},
    {"[[", "{}", ", ", "], [", "]]\n"},
    {"[\r\n\t[", "{:3}", ",", "],\r\n\t[", "]\r\n]\r\n"},
    {"[[", "{:3}", " ", "]\n [", "]]\n"},
    {R"({{"id": {}, "board": [[)", "{}", ",", "],[", "]]}\n"},
    {R"({{"board":[[)", "{}", ",", "],[", R"(]],"rules":{"start":0}})"},
    {"", "{}", ",", "\r\n", "\r\n\r\n"},
    {"", "{}", ";", ";\n", ";\n;;\n"},
    {"Board {}\n", "{}", "\t", "\n", "\n"},
    {"{}\n", "{:3}", " ", " \n", " \n"},
});

std::string written(const Matrix& matrix, const Notation& notation) {
  std::string text = fmt::format(fmt::runtime(notation.head), matrix.size());
  for (const std::vector<int>& row : matrix) {
    for (const int& value : row) {
      text += fmt::format(fmt::runtime(notation.value), value);
      text += &value == &row.back() ? "" : notation.separator;
    }
    text += &row == &matrix.back() ? notation.tail : notation.gap;
  }
  return text;
}

std::string some_boards(Random& random, int count, int largest_side) {
  const Notation& notation = notations.at(random.between<std::size_t>(0, notations.size() - 1));
  std::string text;
  for (int i = 0; i < count; ++i) {
    text += written(random_matrix(random, random.between(2, largest_side), random.fraction()),
                    notation);
  }
  return text;
}

class FastPath : public OnEachSet {
 protected:
  static void expect_same_as_general(const std::string& text, Format format, std::size_t piece) {
    ASSERT_EQ(transcript(text, {.format = format, .fast_path = GetParam()}, piece),
              transcript(text, {.format = format, .fast_path = std::nullopt}))
        << text;
  }
};
INSTANTIATE_TEST_SUITE_P(Reader, FastPath, testing::ValuesIn(instruction_sets), OnEachSet::name);

TEST_P(FastPath, GivesTheSameBoardsAndMessagesAsTheGeneralReader) {
  Random random(2);
  for (int round = 0; round < 6'000 && !HasFailure(); ++round) {
    std::string text = some_boards(random, 3, round % 10 == 0 ? 22 : 7);
    for (int faults = round % 3; faults > 0; --faults) {
      damage(random, text);
    }
    expect_same_as_general(text, round % 4 == 0 ? Format::strict : Format::detect,
                           random.between<std::size_t>(1, 2 * text.size()));
  }
}

// Only the general reader lists the shortcuts to their own cells, which shows who read a board.
TEST_P(FastPath, AcceptsEveryPlainNotation) {
  Random random(4);
  for (const Notation& notation : notations) {
    for (int side = 3; side <= 24; ++side) {
      Matrix matrix = random_matrix(random, side, random.fraction());
      matrix.back()[1] = 2;
      const std::string text = written(matrix, notation) + written(matrix, notation);
      const auto lists_them = [&text](const ReadOptions& options) {
        return !first_board(text, options).self_shortcuts.empty();
      };
      EXPECT_FALSE(lists_them({.fast_path = GetParam()})) << text;
      EXPECT_TRUE(lists_them({.fast_path = std::nullopt})) << text;
      if (&notation == notations.data() && side <= 20) {
        EXPECT_FALSE(lists_them({.format = Format::strict, .fast_path = GetParam()})) << text;
      }
    }
  }
}

TEST_P(FastPath, DeclinesAFirstRowOfOneValueWhereverTheNextRowStarts) {
  for (std::size_t gap = 0; gap < 200; ++gap) {
    expect_same_as_general("[[-1," + std::string(gap, ' ') + "],[3", Format::detect, 1 << 20);
  }
}

TEST_P(FastPath, HoldsAcrossRefillsOfTheBuffer) {
  Random random(3);
  for (int round = 0; round < 8; ++round) {
    expect_same_as_general(some_boards(random, 12, 140), Format::detect, 1 << 20);
  }
}

}  // namespace
}  // namespace zigzag::text
