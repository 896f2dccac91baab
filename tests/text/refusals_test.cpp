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

TEST(Refusal, AShortGridTakesNoRowFromTheNext) {
  EXPECT_THAT(transcript("-1,-1,-1\n-1,9,-1\n\n-1,-1\n-1,3\n"),
              ElementsAre(HasSubstr("has 2 rows of 3"), as_read({{-1, -1}, {-1, 3}})));
}

TEST(Refusal, BlamesTheRowThatDiffers) {
  expect_refusals({{"-1,-1\n-1,-1,-1\n-1,9,-1\n", "1:1", "row 1 has 2 numbers"},
                   {"[[-1,-1,-1,-1],[-1,-1,-1],[-1,9,-1]]", "1:2", "row 1 has 4 numbers"},
                   {"[[-1,-1,-1],[-1,-1]]", "1:2", "row 1 has 3 numbers"},
                   {"-1,-1,-1\n-1,-1\n-1,9,-1\n", "2:1", "row 2 has 2 numbers"}});
}

TEST(Refusal, QuotesAWholeCell) {
  expect_refusals({{"-1,-1\n-1,n/a\n", "2:4", R"("n/a")"},
                   {"[[-1,-1],[-1,#N/A]]", "1:14", R"("#N/A")"},
                   {"-1,-1\n-1,3?\n", "2:4", "column 2) holds \"3?\""},
                   {"-1,-1\n-1,#DIV/0!\n", "2:4", R"("#DIV/0!", which is not a number)"}});
}

TEST(Refusal, GivesNoCellNumberWhereTheSideIsInDoubt) {
  EXPECT_THAT(transcript("about 3,-1\n-1,-1\n"), ElementsAre(StartsWith("1:1: row 1, column 1")));
}

TEST(Refusal, OfNearlyAGridNamesWhatIsInTheWay) {
  expect_refusals({{"Week 3\n1-,1-\n1-,3\n", "2:1", R"(no row because of "-")"},
                   {"(1),(1)\n(1),3\n", "1:1", "no row because of its brackets"}});
}

TEST(Refusal, QuotesOnlyTheStartOfALongText) {
  std::string word;
  for (int i = 0; i < 500; ++i) {
    word += "é";
  }
  EXPECT_THAT(
      transcript("-1,-1\n-1," + word),
      ElementsAre(AllOf(HasSubstr(R"(é...", which is not)"), testing::SizeIs(testing::Lt(300)))));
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
                   {R"({"cells":9,"rules":{"dies":2}})", "1:21", "no rule"},
                   {R"({"cells":1000000000000001})", "1:10", "limit"},
                   {R"({"grid":[[-1,-1],[-1,3]]})", "1:1", "<input_format matrix>"}});
}

TEST(Refusal, OfPairs) {
  expect_refusals({{"4 14 17 7", "1:6", "unclear"},
                   {"4 14\n17", "2:1", "stands alone"},
                   {"4-14, 9-, 17-7", "1:7", "9 stands alone"},
                   {"~~4 to 14~~", "1:3", "struck out"},
                   {"{4: 14,\n#9: 21,\n17: 7}", "2:2", "struck out"},
                   {"to,from\n14,4", "1:4", "swap"},
                   {"Snakes\n7-17", "2:1", "leads up"},
                   {"Snakes", "1:1", "no pair"},
                   {"4-31", "1:1", "ends at 30"}},
                  {.format = Format::pairs, .cells = 30});
}

TEST(Refusal, OfAPairAmongOtherWords) {
  expect_refusals({{"Ages 7-11\n4-14", "1:6", R"(in "Ages 7-11", "Ages" is neither)"},
                   {"4-14\nLesson at 10:30 today", "2:11", R"("Lesson at 10:30 today")"},
                   {"7-11 years\n4-14", "1:1", R"("years")"},
                   {"Spelling (ages 7-11)", "1:16", R"("Spelling")"},
                   {"Cells 2-30", "1:7", R"("Cells")"},
                   {"Start 10:30", "1:7", R"("Start 10:30")"},
                   {R"({"week": 3, "year": 5})", "1:10", "do not say"},
                   {"jump[5] = 28", "1:6", R"(in "jump[5] = 28", 5 stands alone in its brackets)"},
                   {"4,#DIV/0!", "1:3", R"("#DIV/0!" is not a number)"},
                   {"4,14\n#N/A,#N/A", "2:1", "not a number"},
                   {"4,n/a", "1:1", R"("n/a" is neither)"}},
                  {.cells = 30});
}

TEST(Refusal, OfARangeInATitle) {
  expect_refusals({{"[Ages 7-11]\n4-14", "1:7", R"("Ages" is neither)"},
                   {R"(["7-11 years", "4-14"])", "1:3", R"("years" is neither)"},
                   {R"(["Ages 7-11", "4-14"])", "1:8", R"("Ages" is neither)"},
                   {"Week [7-11]\n4-14", "1:7", R"("Week" is neither)"},
                   {"Players (2, 4)\n17-7", "1:10", "may be no shortcut"},
                   {"(2, 4) players", "1:2", R"("players" is neither)"},
                   {"Game(2-4 players)\n17-7", "1:6", R"("Game" is neither)"},
                   {R"({"ages": "7-11", "ladders": [[4, 14]]})", "1:11", R"("ages" is neither)"},
                   {"Snakes and Ladders (3-5)\n4-14", "1:21", "title"},
                   {"Chutes & ladders 1-30\n4-14", "1:18", "title"}},
                  {.cells = 30});
}

TEST(Refusal, OfADistance) {
  expect_refusals({{"Square 17: go back 3", "1:8", "do not say"},
                   {"If you land on 4, go up 10", "1:16", "do not say"},
                   {"4,+10", "1:1", "do not say"}},
                  {.cells = 30});
}

TEST(Refusal, OfAHeaderWhoseLaterColumnIsNoEnd) {
  for (const char* const header :
       {"Square,Steps", "Square,Go back", "Cell\tOffset", "Ziel,Start", "End,Length",
        "Ladders, Snakes", "| From square | Length |\n|--|--|"}) {
    EXPECT_THAT(transcript(header + "\n4,10"s, {.cells = 30}),
                ElementsAre(AllOf(StartsWith("1:"), HasSubstr("may not be a cell"))))
        << header;
  }
}

TEST(Refusal, OfAnUnnamedCallBesideAList) {
  expect_refusals({{"board = {4: 14}\nroll = randint(2, 12)", "2:16", "may be no shortcut"},
                   {"PLAYERS = (2, 4)\nsnakes = {17: 7}", "1:12", "may be no shortcut"}},
                  {.cells = 30});
}

TEST(Refusal, OfAPairThatRunsTheWrongWay) {
  for (const char* const text :
       {"Snake 7-27", "snake,7,27", "7,27,snake", "7-27 (chute)", "# Snakes\n7-27",
        "Snakes\n~~~\n7-27", "**Snake**\n17-7\n7-27", "head,tail\n7,27", "Snakes\nfrom,to\n7,27",
        "new Snake(7, 27)", "snake_map = {17: 7,\n7: 27}",
        R"({"from": 7, "to": 27, "type": "snake"})", R"({"head": 7, "tail": 27})", "S 7 27"}) {
    EXPECT_THAT(transcript(text, {.cells = 30}), ElementsAre(HasSubstr("from 7 to 27 leads up")))
        << text;
  }
  expect_refusals({{"tail,head\n7,27", "1:6", "swap"},
                   {"type,start,length\nladder,4,10", "1:6", "may not be a cell"},
                   {"ladder,27,7", "1:8", "leads down"}},
                  {.cells = 30});
}

TEST(Refusal, OfColumnsThatLookLikePairs) {
  expect_refusals({{"starts = [4, 17]\nends = [24, 7]", "1:11", "one end"},
                   {R"({"from": [4, 17], "to": [24, 7]})", "1:11", "one end"},
                   {"from,4,17\nto,24,7", "1:6", "one end"},
                   {"snakeHeads\n27 17", "2:1", "one end"},
                   {"const ladderBottom = [4, 9]", "1:23", "one end"},
                   {"x = [4, 17]\ny = [24, 7]", "1:6", R"("x = [4, 17]")"}},
                  {.cells = 30});
}

TEST(Refusal, OfAWrongCount) {
  expect_refusals({{"2\n17 7\n1\n4 14\n", "1:1", "they are 1"},
                   {"1\n17 7\n4 14\n", "1:1", "they are 2"},
                   {"1\n17 7\n3\nAda\nBo\n", "3:1", "they are 2"}},
                  {.cells = 30});
}

TEST(Refusal, OfBaekjoonsInputNamesItsForm) {
  for (const Cell cells : {0, 100}) {
    EXPECT_THAT(transcript("2 1\n4 14\n5 15\n17 7\n", {.cells = cells}),
                ElementsAre(HasSubstr("<input_format baekjoon>")));
  }
  EXPECT_THAT(transcript("2 1\n4 14\n15 5\n17 7\n", {.cells = 100}), ElementsAre(StartsWith("{")));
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
  EXPECT_THAT(transcript("-1 -1 -1\n-1\n-1 -1 -1\n\n-1 -1\n-1 3"),
              ElementsAre(StartsWith("2:"), read));
  EXPECT_THAT(transcript(R"([{"board":[[-1,"x"],[-1,3]]},{"board":)" + good + "}]"),
              ElementsAre(StartsWith("1:"), read));
  EXPECT_THAT(transcript("{\"board\":[[-1,\n{\"board\":" + good + "}"),
              ElementsAre(StartsWith("1:"), read));
}

/// The line cut short, and with each byte removed, and with each sign put in at each place.
std::vector<std::string> damaged_forms(const std::string& line) {
  std::vector<std::string> forms;
  for (std::size_t place = 0; place < line.size(); ++place) {
    forms.push_back(line.substr(0, place + 1));
    forms.push_back(std::string(line).erase(place, 1));
    for (const char sign : std::string_view(R"({}[]",:x)")) {
      forms.push_back(std::string(line).insert(place, 1, sign));
    }
  }
  return forms;
}

TEST(AfterARefusal, ADamagedJsonLineHasGivenOneResult) {
  const std::string good = R"({"id":1,"board":[[-1,-1],[-1,3]],"rules":{"die":2}})";
  const std::string read = transcript(good).front();
  const auto results_of = [](const std::string& text) {
    std::vector<std::string> lines = transcript(text);
    std::erase_if(lines, [](const std::string& line) { return line.starts_with("note"); });
    return lines;
  };
  for (const std::string& line : {good, R"({"cells":9,"ladders":[[2,5],[3,6]],"title":"a"})"s}) {
    for (const std::string& bad : damaged_forms(line)) {
      EXPECT_THAT(results_of(fmt::format("{0}\n{1}\n{0}\n", good, bad)),
                  ElementsAre(read, testing::_, read))
          << bad;
      if (bad.starts_with('{')) {
        EXPECT_THAT(results_of(fmt::format("{1}\n{0}\n", good, bad)), ElementsAre(testing::_, read))
            << bad;
      }
    }
  }
}

TEST(AfterARefusal, TheOtherObjectsOfItsLineAreStillRead) {
  EXPECT_THAT(transcript(R"([{"cells":1},{"size":9},{"cells":9}]{"cells":0}{"cells":9})"),
              ElementsAre(StartsWith("1:"), StartsWith("1:"), StartsWith("{"), StartsWith("1:"),
                          StartsWith("{")));
}

}  // namespace
}  // namespace zigzag::text
