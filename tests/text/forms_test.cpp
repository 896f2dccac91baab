// Boards as people have them. Each must be read as exactly the board that it stands for.

#include <gmock/gmock.h>

#include "text/transcript.hpp"

namespace zigzag::text {
namespace {

using testing::ElementsAre;
using Texts = std::initializer_list<std::string_view>;

const Matrix three{{-1, 4, -1}, {-1, -1, -1}, {-1, 7, -1}};
const Matrix two{{-1, -1}, {-1, 3}};

void expect_each_reads(Texts texts, const std::vector<std::string>& boards,
                       const ReadOptions& options = {}) {
  for (const std::string_view text : texts) {
    EXPECT_EQ(transcript(text, options), boards) << text;
    EXPECT_EQ(transcript(text, options, 1), boards) << "a byte at a time: " << text;
  }
}

std::string listed(Cell cells, const std::vector<Shortcut>& shortcuts) {
  return write_board_file(
      {Board::from_shortcuts(cells, shortcuts), default_columns(cells), {}, {}});
}

TEST(Matrix, InAnyLanguage) {
  expect_each_reads(
      {"[[-1,-1],[-1,3]]", "board = [[-1, -1], [-1, 3]]", "((-1, -1), (-1, 3))",
       "array([[-1., -1.],\n       [-1.,  3.]])", "[[-1 -1]\n [-1  3]]",
       "[[-1.0e+00 -1.0e+00]\n [-1.0e+00  3.0e+00]]", "int b[2][2] = {{-1,-1},{-1,3}};",
       "new int[][]{new int[]{-1,-1}, new int[]{-1,3}}", "[][]int{{-1,-1},{-1,3},}",
       "vec![vec![-1,-1], vec![-1,3]]", "&[&[-1,-1], &[-1,3]]",
       "arrayOf(intArrayOf(-1,-1), intArrayOf(-1,3))", R"([["-1","-1"],["-1","3"]])",
       "{std::vector<int>{-1,-1}, std::vector<int>{-1,3}}"},
      {as_read(two)});
}

TEST(Matrix, AmongOtherText) {
  expect_each_reads(
      {"Example 2:\n\nInput: board = [[-1,-1],[-1,3]]\nOutput: 1\n",
       "```json\n[[-1,-1],[-1,3]]\n```\n", "see https://example.org/a [[-1,-1],[-1,3]]",
       "// b[0][1]\n[[-1,-1], /* 4 3 */\n [-1,3]] # [1,1]", "assert solve([[-1,-1],[-1,3]]) == 1",
       "it's [[-1,-1],[-1,3]]"},
      {as_read(two)});
}

TEST(Matrix, AsEditorsSaveIt) {
  expect_each_reads({"\uFEFF[[-1,-1],\r\n[-1,3]]\r\n", "[[-1,-1],\r[-1,3]]\r",
                     "[[−1,\u00A0−1],[–1,\u00A03]]", "[[-1,-1,],[-1,3,],]"},
                    {as_read(two)});
}

TEST(Matrix, ManyInOrder) {
  expect_each_reads({"[[-1,-1],[-1,3]]\n[[-1,4,-1],[-1,-1,-1],[-1,7,-1]]\n",
                     "[[[-1,-1],[-1,3]],[[-1,4,-1],[-1,-1,-1],[-1,7,-1]]]",
                     "a = [[-1,-1],[-1,3]]; b = [[-1,4,-1],[-1,-1,-1],[-1,7,-1]]",
                     "[{\"board\":[[-1,-1],[-1,3]]}\n{\"board\":[[-1,4,-1],[-1,-1,-1],[-1,7,-1]]}]",
                     R"([{"board":[[-1,-1],[-1,3]]},{"board":[[-1,4,-1],[-1,-1,-1],[-1,7,-1]]}])"},
                    {as_read(two), as_read(three)});
}

TEST(Grid, AsSpreadsheetsAndJudgesWriteIt) {
  expect_each_reads(
      {"-1 4 -1\n-1 -1 -1\n-1 7 -1", "-1,4,-1\r\n-1,-1,-1\r\n-1,7,-1\r\n",
       "-1\t4\t-1\n-1\t-1\t-1\n-1\t7\t-1\n", "\uFEFF-1;4;-1\n-1;-1;-1\n-1;7;-1\n",
       "-1,0;4,0;-1,0\n-1,0;-1,0;-1,0\n-1,0;7,0;-1,0\n",
       "\"-1\",\"4\",\"-1\"\n\"-1\",\"-1\",\"-1\"\n\"-1\",\"7\",\"-1\"\n",
       "Board 7,,\n,,\n-1,4,-1\n-1,-1,-1\n-1,7,-1\n,,\nMade in class,,\n",
       ",-1,4,-1,,\n,-1,-1,-1,,\n,-1,7,-1,,\n", "[-1, 4, -1],\n[-1, -1, -1],\n[-1, 7, -1]\n",
       "| -1 | 4 | -1 |\n|--|--|--|\n| -1 | -1 | -1 |\n| -1 | 7 | -1 |\n",
       "-1,4,-1\n,,\n-1,-1,-1\n\n\n-1,7,-1\n", "3\n-1 4 -1\n-1 -1 -1\n-1 7 -1\n",
       "1\n3\n-1 4 -1\n-1 -1 -1\n-1 7 -1\n"},
      {as_read(three)});
}

TEST(Grid, ManyInOrder) {
  expect_each_reads({"-1 -1\n-1 3\n\n-1 4 -1\n-1 -1 -1\n-1 7 -1\n",
                     "2\n2\n-1 -1\n-1 3\n3\n-1 4 -1\n-1 -1 -1\n-1 7 -1\n",
                     "-1 -1\n\n-1 3\n\n-1 4 -1\n\n-1 -1 -1\n\n-1 7 -1\n",
                     "First\n-1 -1\n-1 3\nSecond\n-1 4 -1\n-1 -1 -1\n-1 7 -1\n"},
                    {as_read(two), as_read(three)});
}

TEST(Json, OnlyTheBoardKeyIsABoard) {
  expect_each_reads({R"({"other":[[-1,-1],[-1,2]],"note":"[[1,1]","board":[[-1,-1],[-1,3]]})",
                     "{'board': [[-1,-1],[-1,3]], 'ok': True}", "{board: [[-1,-1],[-1,3]]}"},
                    {as_read(two)});
}

TEST(Notes, ABoardInACommentGetsOne) {
  EXPECT_THAT(
      transcript("Case # 1: [[-1,-1],[-1,2]]\n[[-1,-1],[-1,3]] /* {{1,1},{1,1}} */"),
      ElementsAre(testing::StartsWith("note 1:6: this comment holds a board"), as_read(two)));
}

TEST(Notes, ARuleBesideTheBoardGetsOne) {
  for (const char* const key : {"die", "Rules", "rollAgain"}) {
    const std::string line = fmt::format(R"({{"board":[[-1,-1],[-1,3]],"{}":2}})", key) + '\n';
    EXPECT_THAT(
        transcript(line + line),
        ElementsAre(testing::StartsWith(fmt::format("note 1:27: \"{}\" is passed over", key)),
                    as_read(two), as_read(two)));
  }
}

TEST(Json, AFlagWinsOverTheFilesRule) {
  EXPECT_THAT(
      transcript(R"({"board":[[-1,-1],[-1,3]],"rules":{"die":2,"chain":true}})",
                 {.rules = {{{&options::rule_table()[1], 3}, {&options::rule_table()[2], 0}}}}),
      ElementsAre(as_read(two, {.die = 3, .start = 0, .chain = true})));
}

TEST(Json, LaddersAndSnakesStandForShortcuts) {
  expect_each_reads(
      {R"({"cells":30,"ladders":[[4,14]],"snakes":[[17,7]]})",
       "{\n \"shortcuts\": [\n  [\n   17,\n   7\n  ],\n  [4, 14]\n ],\n \"cells\": 30\n}"},
      {listed(30, {{4, 14}, {17, 7}})});
}

// Every later release must read this file as it stands.
TEST(Json, AVersionOneBoardFileOpensWhole) {
  const std::string file =
      R"({"version":1,"title":"Café \"Ω\"","cells":34,"columns":6,"shortcuts":[[1,9],[16,6]],)"
      R"("rules":{"die":4,"start":0,"chain":true,"overshoot":"bounce","roll_again":true},)"
      R"("labels":{"12":"Spell 'cat'"}})";
  const Sheet sheet = first_board(file);
  EXPECT_EQ(sheet.title, "Café \"Ω\"");
  EXPECT_EQ(sheet.board.cells(), 34);
  EXPECT_EQ(sheet.columns, 6);
  EXPECT_THAT(sheet.board.shortcuts(), ElementsAre(Shortcut{1, 9}, Shortcut{16, 6}));
  EXPECT_EQ(sheet.board.rules(), (Rules{4, 0, true, Overshoot::bounce, true}));
  EXPECT_THAT(sheet.labels, ElementsAre(testing::Pair(12, "Spell 'cat'")));
}

TEST(Pairs, AsPeopleListThem) {
  expect_each_reads({"4 14\n17 7\n", "from,to\n4,14\n17,7\n", "4-14, 17 → 7", "{4: 14, 17: 7}",
                     "[(4, 14), (17, 7)]", "Ladders:\n4 to 14\n\nSnakes:\n17 -> 7\n"},
                    {listed(30, {{4, 14}, {17, 7}})}, {.format = Format::pairs, .cells = 30});
}

const ReadOptions pairs{.cells = 30};

TEST(Pairs, BesideTheGamesWords) {
  expect_each_reads({"Ladder from 4 to 14\nSnake at 17 goes down to 7",
                     "ladder 4 14, snake 17 7",
                     "L 4 14\nS 17 7",
                     "4-14 ladder, 17-7 snake",
                     "4-14 (ladder)\n17-7 (snake)",
                     "4-14, snake 17-7",
                     "type,from,to\nladder,4,14\nsnake,17,7",
                     "from,to,kind\n4,14,Ladder\n17,7,Snake",
                     "Ladders\n4-14\n# Snakes\n17-7",
                     "## Ladders\n- 4 → 14\n## Snakes\n- 17 → 7",
                     "Snakes/Ladders\n4-14\n17-7",
                     "Tom's snakes and ladders\n# Ages 7-11\n4-14 # easy\n17-7",
                     "Snakes\nhead,tail\n17,7\nLadders\nbottom,top\n4,14",
                     "Snakes\ntop,bottom\n17,7\n\n4,14",
                     "| from | to |\n|--|--|\n| 4 | 14 |\n| 17 | 7 |",
                     "snake 17 7\n4 14",
                     "Ladders: 4-14 Snakes: 17-7",
                     "\"start\",\"stop\"\n\"4\",\"14\"\n\"17\",\"7\"",
                     "\"Ladder\";\"4\";\"14\"\n\"Snake\";\"17\";\"7\"",
                     "There is a ladder from 4 to 14.\nIf you land on 17, go back to 7.",
                     "Ladders go up\n4 14\nSnakes (slide down)\n17 7",
                     "Ladder at 4, jump to 14\nSnake 17-7",
                     "Snakes and ladders: 4-14, 17-7",
                     "Snakes and ladders, by Tom\n4 14\n17 7",
                     "Ladders,Snakes\n4-14,17-7",
                     "Square,Goes to\n4,14\n17,7",
                     "Von,Nach\n4,14\n17,7",
                     "a,b\n4,14\n17,7",
                     "• 4 → 14\n\uF0B7\t17 → 7",
                     "🪜 4-14\n🐍 17-7",
                     "Start,Landing\n4,14\n17,7",
                     "ladder1 = [4, 14]\nsnake1 = [17, 7]"},
                    {listed(30, {{4, 14}, {17, 7}})}, pairs);
}

TEST(Pairs, InCode) {
  expect_each_reads(
      {"portals = {4: 14, 17: 7}", "mapOf(4 to 14, 17 to 7)", "pairs: (4, 14), (17, 7)",
       "pairs = (4, 14), (17, 7)", "INSERT INTO jumps VALUES (4,14),(17,7);",
       "map.put(4, 14);\nmap.put(17, 7);", "add(new Ladder(4, 14)); add(new Snake(17, 7));",
       "SNAKES = {17: 7}\nother = {4: 14}", "[\n [\n  4,\n  14\n ],\n [\n  17,\n  7\n ]\n]",
       "{\n // snakes\n {17, 7},\n // ladders\n {4, 14}\n}", R"(const pairs = ["4-14", "17-7"];)",
       "{'title': 'Race', 'ladders': [\n '4-14'\n], 'snakes': ['17-7']}",
       ("Map<Integer,Integer> snakes = new HashMap<>();\nladders.add(new Pair(4, 14));\n"
        "snakes.put(17, 7);"),
       R"({"snakes": {"17": 7}, "ladders": {"4": 14}})"},
      {listed(30, {{4, 14}, {17, 7}})}, pairs);
}

TEST(Pairs, AsRecords) {
  expect_each_reads(
      {R"([{"start": 4, "end": 14}, {"start": 17, "end": 7}])",
       R"([{"end": 14, "start": 4}, {"to": 7, "from": 17}])",
       "[{id: 1, from: 4, to: 14, color: 'red'}, {id: 2, from: 17, color: 'blue', to: 7}]",
       "[Ladder(bottom=4, top=14), Snake(head=17, tail=7)]",
       R"([{
            "from": 4,
            "to": 14,
            "type": "ladder"
          },
          {
            "type": "snake",
            "from": 17,
            "to": 7
          }])"},
      {listed(30, {{4, 14}, {17, 7}})}, pairs);
}

TEST(Pairs, Counted) {
  expect_each_reads({"1\n17 7\n1\n4 14\n2\nAda\nBo\n", "2\n4 14\n17 7\n0\n2\nAda Bo\n",
                     "Snakes: 1\n17 7\nLadders: 1\n4 14\n2\nPlayer 1\nPlayer 2"},
                    {listed(30, {{4, 14}, {17, 7}})}, pairs);
}

TEST(Pairs, AreNeverCountsOnceTheFormIsNamed) {
  expect_each_reads({"1 1\n4 14\n17 7\n"}, {listed(30, {{4, 14}, {17, 7}})},
                    {.format = Format::pairs, .cells = 30});
}

TEST(Contests, HackerRankAndBaekjoon) {
  const std::string first = listed(100, {{4, 14}, {17, 7}});
  expect_each_reads({"2\n1\n4 14\n1\n17 7\n1\n2 99\n0\n"}, {first, listed(100, {{2, 99}})},
                    {.format = Format::hackerrank});
  expect_each_reads({"1 1\n4 14\n17 7\n"}, {first}, {.format = Format::baekjoon});
}

}  // namespace
}  // namespace zigzag::text
