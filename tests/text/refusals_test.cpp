// Text that is no board, or could be two, is refused at its place and with its cause.

#include <gmock/gmock.h>

#include "text/transcript.hpp"

namespace zigzag::text {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

struct Refusal {
  std::string text;
  std::string place;
  std::string cause;
};

void expect_refusals(const std::vector<Refusal>& refusals, const ReadOptions& options = {}) {
  for (const auto& [text, place, cause] : refusals) {
    const std::vector<std::string> lines = transcript(text, options);
    EXPECT_THAT(lines, testing::Contains(AllOf(StartsWith(place + ": "), HasSubstr(cause))))
        << text;
    EXPECT_EQ(transcript(text, options, 1), lines) << "a byte at a time: " << text;
  }
}

TEST(Refusal, NamesTheCellAndItsRowAndColumn) {
  EXPECT_THAT(transcript("[[-1,-1,-1],\n [-1,17,-1],\n [-1,-1,-1]]"),
              ElementsAre("2:6: cell 5 (row 2, column 2) leads to 17, but this 3 × 3 board "
                          "ends at 9"));
}

TEST(Refusal, ColumnsCountCharacters) {
  expect_refusals({{"é → [[−1,−1],[−1,0]]", "1:18", "cell 2"}});
}

TEST(Refusal, OfAMatrix) {
  expect_refusals({{"", "1:1", "no board"},
                   {"4-14, 17-7", "1:1", "<cells>"},
                   {"[[]]", "1:2", "empty"},
                   {"[[-1]]", "1:1", "2"},
                   {"[[-1,-1],[-1]]", "1:10", "row 2 has 1 number"},
                   {"[[-1,-1,-1],[-1,-1,-1]]", "1:1", "square"},
                   {"[[-1,-1],[3,-1]]", "1:11", "start"},
                   {"[[2,-1],[-1,-1]]", "1:3", "goal"},
                   {"[[-1,-1],[-1,2.5]]", "1:14", "\"2.5\""},
                   {"[[-1,-1],[-1,null]]", "1:14", "\"null\""},
                   {"[[-1,-1],[-1,4294967299]]", "1:14", "4294967299"},
                   {"[[-1,-1],[-1,,3]]", "1:14", "empty"},
                   {"[[-1,-1],[-1,3]", "1:16", "ends early"},
                   {"[[-1; 2]; 2]", "1:5", "repeat"},
                   {"[[-1,-1],[-1,3]]\n[-1,-1],[-1,3]]", "2:2", "outside any matrix"},
                   {"[[[-1,-1],[-1,3]],null]", "1:19", "null"},
                   {std::string(40, '['), "1:15", "limit"}});
}

TEST(Refusal, NamesABlankRowThatCutsAGridShort) {
  expect_refusals({{"-1,-1,-1\n,,\n-1,-1,-1\n-1,9,-1\n", "1:1", "no blank row"}});
}

TEST(Refusal, GivesNoCellNumberWhereTheSideIsInDoubt) {
  EXPECT_THAT(transcript("#DIV/0!,-1\n-1,-1\n"), ElementsAre(StartsWith("1:1: row 1, column 1")));
}

TEST(Refusal, OfAGrid) {
  expect_refusals({{"-1,-1,-1\n-1,,-1\n-1,-1,-1", "2:4", "cell 5 (row 2, column 2) is empty"},
                   {"-1 -1 -1\n-1 -1 -1\n", "1:1", "square"},
                   {"-1 -1\n-1 x\n", "2:4", "\"x\""},
                   {"3\n-1 -1\n-1 3\n", "1:1", "size as 3"},
                   {"2\n2\n-1 -1\n-1 3\n", "1:1", "count"},
                   {"0,1\n-1,-1\n-1,3\n", "3:1", "numbers the columns"},
                   {"4 14\n17 7\n9 31\n", "3:1", "<cells>"},
                   {"999999999\n-1 -1\n-1 3\n", "1:1", "limit"},
                   {"-1 -1\n-1 3\n\n[[-1,-1],[-1,3]]", "4:1", "one form"}});
}

TEST(Refusal, OfABoardFile) {
  expect_refusals({{R"({"cells":9,"ladder":[]})", "1:12", "\"ladder\""},
                   {R"({"cells":9,"cells":9})", "1:12", "twice"},
                   {R"({"cells":9,"new":1,"version":2})", "1:30", "update zigzag"},
                   {R"({"cells":9,"ladders":[[5,2]]})", "1:23", "leads down"},
                   {R"({"cells":9,"snakes":[[2,5]]})", "1:22", "leads up"},
                   {R"({"cells":9,"shortcuts":[[2,5],[2,6]]})", "1:31", "cell 2"},
                   {R"({"cells":9,"labels":{"10":"a"}})", "1:22", "ends at 9"},
                   {R"({"cells":9,"rules":{"dice":2}})", "1:21", "no rule"},
                   {R"({"cells":1000000000000001})", "1:10", "limit"},
                   {R"({"grid":[[-1,-1],[-1,3]]})", "1:1", "<input_format matrix>"}});
}

TEST(Refusal, OfPairs) {
  expect_refusals({{"4 14 17 7", "1:6", "unclear"},
                   {"4 14\n17", "2:1", "no partner"},
                   {"to,from\n14,4", "1:4", "swap"},
                   {"Snakes\n7-17", "2:1", "leads up"},
                   {"Snakes", "1:1", "no pair"},
                   {"4-31", "1:1", "ends at 30"}},
                  {.format = Format::pairs, .cells = 30});
}

TEST(Refusal, OfAContestsInput) {
  expect_refusals({{"1 1\n4 14\n", "2:5", "ends early"},
                   {"1 0\n4 14\n17 7\n", "3:1", "counts"},
                   {"99999999999 0\n", "1:14", "limit"}},
                  {.format = Format::baekjoon});
}

TEST(Refusal, UnderStrict) {
  expect_refusals({{"b = [[-1,-1],[-1,3]]", "1:1", "plain JSON"},
                   {"[[-1,-1],[-1,3.0]]", "1:14", "integer"},
                   {"[[-1,-1],[-1,03]]", "1:14", "integer"},
                   {"[[-1,-1],[-1,3],]", "1:17", "plain JSON"},
                   {"[[-1,-1],[1,3]]", "1:1", "(row 2, column 1) is the start"},
                   {"\uFEFF[[-1,-1],[-1,3]]", "1:1", "byte-order mark"},
                   {write_matrix(Matrix(21, std::vector(21, -1))), "1:1", "limit"}},
                  {.format = Format::strict});
}

TEST(Refusal, OfWhatIsNotText) {
  expect_refusals({{"\xFF\xFE[\0[\0"s, "1:4", "UTF-16"}, {"PK\3\4\0\0"s, "1:3", "binary"}});
}

TEST(AfterARefusal, EachOtherBoardIsStillRead) {
  const std::string good = "[[-1,-1],[-1,3]]";
  const std::string read = as_read({{-1, -1}, {-1, 3}});
  for (const std::string bad : {"[[-1,-1],[-1,9]]", "[[-1,-1],[-1", "[[-1,-1],[-1,3]", "[[x]]",
                                "[-1,-1],[-1,3]]", "[[-1,-1],[-1,3},[1]]"}) {
    const std::string text = fmt::format("{0}\n{1}\n{0}\n", good, bad);
    for (const Format format : {Format::detect, Format::strict}) {
      EXPECT_THAT(transcript(text, {.format = format}), ElementsAre(read, StartsWith("2:"), read))
          << text;
    }
  }
  EXPECT_THAT(transcript("-1 -1\n-1 9\n\n-1 -1\n-1 3"), ElementsAre(StartsWith("2:"), read));
  EXPECT_THAT(transcript("{\"board\":[[-1,\n{\"board\":" + good + "}"),
              ElementsAre(StartsWith("1:"), read));
}

}  // namespace
}  // namespace zigzag::text
