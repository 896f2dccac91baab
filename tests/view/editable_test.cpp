#include "view/editable.hpp"

#include <gtest/gtest.h>

#include "sample_boards.hpp"
#include "text/transcript.hpp"

namespace zigzag::view {
namespace {

std::string file_read_from(const std::string& text, const text::ReadOptions& options = {}) {
  return text::write_board_file(text::first_board(text, options));
}

TEST(EditableText, ReadsBackWhole) {
  const Board ladder = Board::from_matrix(samples::ladder_to_goal());
  for (const text::Sheet& sheet : std::vector<text::Sheet>{
           {ladder, 3}, {ladder, 4}, {ladder, 3, "A \"title\",\n too"}, {samples::classic(), 10}}) {
    EXPECT_EQ(file_read_from(editable_text(sheet)), text::write_board_file(sheet));
  }
}

TEST(EditablePairs, ReadBackWithTheirSize) {
  const std::vector<Shortcut> shortcuts{{2, 9}, {8, 3}, {11, 15}};
  const text::Sheet sheet{Board::from_shortcuts(16, shortcuts), 4};
  EXPECT_EQ(file_read_from(editable_pairs(sheet).value(), {.cells = 16}),
            text::write_board_file(sheet));
}

TEST(EditablePairs, AreNotGivenWhereTheyWouldLoseWords) {
  EXPECT_FALSE(editable_pairs({samples::classic(), 10, "Mine"}));
}

}  // namespace
}  // namespace zigzag::view
