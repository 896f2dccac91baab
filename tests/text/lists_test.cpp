// Lists of shortcuts, a test for each line of the grammar in docs/input.md. The board has 36 cells.

#include <gmock/gmock.h>

#include <array>

#include "generate/random_matrix.hpp"
#include "text/transcript.hpp"

namespace zigzag::text {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

const ReadOptions list{.cells = 36};

std::string as_listed(const std::vector<Shortcut>& shortcuts, const Rules& rules = {}) {
  return write_board_file({Board::from_shortcuts(36, shortcuts, rules), 6, {}, {}});
}

/// Each has a ladder from 4 to 14 and a snake from 17 to 7.
void expect_read(std::initializer_list<std::string_view> texts) {
  for (const std::string_view text : texts) {
    EXPECT_THAT(transcript(text, list, 1), ElementsAre(as_listed({{4, 14}, {17, 7}}))) << text;
  }
}

struct Fault {
  std::string_view text;
  std::string place;
  std::string cause;
};

void expect_refused(std::initializer_list<Fault> faults) {
  for (const auto& [text, place, cause] : faults) {
    EXPECT_THAT(transcript(text, list),
                ElementsAre(AllOf(StartsWith(place + ": "), HasSubstr(cause))))
        << text;
  }
}

TEST(Pairs, AreNeighboursWithTheTightestLink) {
  expect_read({"4 14\n17 7\n", "4-14, 17 → 7", "4,14 17,7", "4 14, 17 7", "4:14|17:7", "4=14;17=7",
               "4 > 14 / 17 > 7", "4\t\t14\n17\t->\t7", "**4** → **14**\n`17` - `7`",
               "• 4 → 14\n\uF0B7\t17 → 7", "4 to 14 and 17 to 7.", "4,ladder,14\n17 snake 7"});
  expect_refused({{"4 14 17 7", "1:1", "4 is in no pair"},
                  {"4-14, 9-, 17-7", "1:7", "9 is in no pair"},
                  {"4-14, 9, 31", "1:7", "9 is in no pair"},
                  {"1, 9-31", "1:1", "1 is in no pair"},
                  {"14 <- 4", "1:1", "14 is in no pair"},
                  {"4,#DIV/0!", "1:3", "no whole number"},
                  {"4 14\n17 7.5", "2:4", "no whole number"},
                  {"4-37", "1:1", "ends at 36"},
                  {"Snakes", "1:1", "no pair"}});
}

TEST(Pairs, InCode) {
  expect_read(
      {"portals = {4: 14, 17: 7}",
       "[(4, 14), (17, 7)]",
       "mapOf(4 to 14, 17 to 7)",
       "Map.of(4, 14, 17, 7)",
       "pairs = (4, 14), (17, 7)",
       "INSERT INTO links VALUES (4,14),(17,7);",
       "map.put(4, 14);\nmap.put(17, 7);",
       "add(new Ladder(4, 14)); add(new Snake(17, 7));",
       "[\n [\n  4,\n  14\n ],\n [\n  17,\n  7\n ]\n]",
       "{\n // snakes\n {17, 7},\n // ladders\n {4, 14}\n}",
       R"(const pairs = ["4-14", "17-7"];)",
       R"({"snakes": {"17": 7}, "ladders": {"4": 14}})",
       "{'title': 'Race', 'ladders': [\n '4-14'\n], 'snakes': ['17-7']}",
       ("Map<Integer, Integer> snakes = new HashMap<>();\n"
        "ladders.add(new Foo(4, 14));\nsnakes.put(17, 7);"),
       "let jumps = HashMap::from([\n  (4, 14),\n  (17, 7),\n]);",
       "jump[4] = 14\njump[17] = 7",
       "board = [-1] * 37\nboard[4] = 14\nboard[17] = 7",
       "ladder.4=14\nsnake.17=7",
       "int ladders[1][2] = {{4, 14}};\nint snakes[][2] = {{17, 7}};",
       "void setUp() {\n  int[] to = new int[37];\n  moves[4] = 14; // 1 of 2\n  moves[17] = 7;\n}",
       "ladder1 = [4, 14]\nsnake1 = [17, 7]",
       R"([("ladder", 4, 14), ("snake", 17, 7)])"});
  expect_refused({{"[[4, 14], [17,", "1:15", "ends early"},
                  {"14], [17, 7]]", "1:3", "closes no bracket"},
                  {"{4: 14, 17}", "1:9", "17 is in no pair"},
                  {"board[0][1] = 9", "1:10", "start"},
                  {"ladders = [4, 9, 20, 28]", "1:12", "4 is in no pair"},
                  {"snakes = [27, 17]", "1:10", "list of cells"},
                  {"x = [4, 17]\ny = [24, 7]", "1:5", "list of cells"},
                  {"ladders = [((2, 3), (4, 5))]", "1:12", "rows and columns"}});
}

TEST(Pairs, BesideWords) {
  expect_read({"Ladder from 4 to 14\nSnake at 17 goes down to 7", "ladder 4 14, snake 17 7",
               "L 4 14\nS 17 7", "4-14 ladder, 17-7 snake", "4-14 (ladder)\n17-7 (snake)",
               "4-14, snake 17-7", "🪜 4-14\n🐍 17-7", "Ladders: 4-14 Snakes: 17-7",
               "There is a ladder from 4 to 14.\nIf you land on 17, go back to 7.",
               "A wobbly ladder at 4 lifts you to 14, and a green snake at 17 spits you out to 7.",
               "Snakes and ladders: 4-14, 17-7", "4 -> 14 (my favourite)\n17-7 - ouch",
               "4 -> 14 (+10)\n17 -> 7 (-10)"});
  expect_refused({{"Ages 7-11\n4-14", "1:6", R"(in "Ages 7-11", "Ages" is no word of the game)"},
                  {"4-14\nLesson at 10:30 today", "2:11", R"("Lesson")"},
                  {"7-11 years\n4-14", "1:1", R"("years")"},
                  {"Ladders for ages (7, 11)\n4-14", "1:18", R"("ages")"},
                  {"Ladders: 4-14, 9-31. Best for children from 7 to 11.", "1:45", "no word"},
                  {"Ladders\n4-14\nFor 2 to 4 players", "3:5", "no word"},
                  {"Cells 2-30", "1:7", R"("Cells")"},
                  {"Ages: 7-11", "1:7", R"("Ages")"},
                  {R"(["Ages 7-11", "4-14"])", "1:8", R"("Ages")"},
                  {"Game(2-4 players)", "1:6", R"("players")"},
                  {"Snakes and Ladders (3-5)\n4-14", "1:20", "title"},
                  {"Start 10:30", "1:7", "one end"}});
}

TEST(Pairs, AreNoDistances) {
  expect_refused({{"Square 17: go back 3", "1:20", "distance"},
                  {"If you land on 4, go up 10", "1:25", "distance"},
                  {"4,+10", "1:3", "distance"},
                  {"4: 10 steps", "1:1", R"("steps")"},
                  {"ladder_lengths = {4: 10}", "1:19", "distances"},
                  {"Each line has a cell and its offset\nLadders\n4 10", "1:1", "distances"},
                  {"# row, col\n2 3", "1:1", "coordinates"}});
}

TEST(Pairs, AreAllThere) {
  expect_read({"Tom's game\n# Ages 7-11\n4-14 # 1 of them\n// 9-31\n17-7"});
  expect_refused({{"4-14 // 9-31", "1:6", "comment"},
                  {"~~4 to 14~~", "1:3", "struck out"},
                  {"{4: 14,\n#9: 21,\n17: 7}", "2:2", "struck out"},
                  {"4=14\n;9=21", "2:4", "struck out"},
                  {"4-14, 17-7, ...", "1:13", "left out"},
                  {"4-14\netc.", "2:1", "left out"}});
}

TEST(Records, NameTheirEndsInAnyOrder) {
  expect_read({R"([{"end": 14, "start": 4}, {"to": 7, "from": 17}])",
               "[Ladder(bottom=4, top=14), Snake(tail=7, head=17)]",
               "[{id: 8, from: 4, to: 14, rgb: [9, 9]}, {from: 17, note: 'was 5-8', to: 7}]",
               R"(<ladder from="4" to="14"/><snake><to>7</to><from>17</from></snake>)",
               "Ladder: start 4, end 14\nSnake: tail at 7, head at 17",
               "snakes:\n  - top: 17\n    bottom: 7\nladders:\n- id: 5\n  top: 14\n  bottom: 4",
               "[[jump]]\nto = 14\nfrom = 4\ntype = \"ladder\"\n[[jump]]\nfrom = 17\nto = 7",
               "type: ladder\nfrom: 4\nto: 14\ntype: snake\nfrom: 17\nto: 7",
               "ladder.1.start=4\nladder.1.end=14\nsnake.1.start=17\nsnake.1.end=7"});
  expect_refused({{R"({"start": 4, "length": 10})", "1:11", "4 is in no pair"},
                  {R"({"start_time": 9, "end_time": 17})", "1:16", "9 is in no pair"},
                  {"- from: 4\n  to: 14\n- from: 17", "3:9", "17 is in no pair"},
                  {"ladders:\n  - from: 4\n    to: 14\nlives: 3", "4:8", "lives"},
                  {"starts = [4, 17]\nends = [24, 7]", "1:11", "one end"},
                  {R"({"from": [4, 17], "to": [24, 7]})", "1:11", "one end"},
                  {"from,4,17\nto,24,7", "1:6", "one end"},
                  {"snakeHeads\n27 17", "2:1", "one end"}});
}

TEST(Tables, AreReadByTheirHeaders) {
  expect_read({"from,to\n4,14\n17,7\n", "to,from\n14,4\n7,17", "Position,New position\n4,14\n17,7",
               "Square\tGoes to\n4\t14\n17\t7",
               "\"Kind\";\"End\";\"Start\"\n\"Ladder\";\"14\";\"4\"\n\"Snake\";\"7\";\"17\"",
               "id,from,to,remarks\n9,4,14,\"2nd, was 5-8\"\n3,17,7,by the ladder",
               "| # | to | from |\n|--|--|--|\n| 1 | 14 | 4 |\n| 2 | 7 | 17 |",
               "Ladder foot,Ladder top,Snake head,Snake tail\n4,14,,\n,,17,7",
               "type,top,bottom\nladder,14,4\nsnake,17,7", "to,from\nLadders\n14,4\n\nSnakes\n7,17",
               "Snakes\nhead,tail\n17,7\nLadders\nbottom,top\n4,14", "Ladders,Snakes\n4-14,17-7",
               "Square,Action\n4,Climb to 14\n17,Slide down to 7",
               "INSERT INTO t (id, dest, src) VALUES\n(5, 14, 4),\n(6, 7, 17);",
               "Snakes and ladders, by Tom\n4 14\n17 7"});
  for (const char* const header :
       {"Name,Score", "Nach,Von", "Square,Steps", "Square,Go back", "End,Length", "Ladders, Snakes",
        "Start time,End time", "Name Score"}) {
    const char separator = std::string_view(header) == "Name Score" ? ' ' : ',';
    EXPECT_THAT(transcript(fmt::format("{}\n4{}10", header, separator), list),
                ElementsAre(AllOf(StartsWith("1:1"), HasSubstr(header), HasSubstr("head them"))));
  }
  expect_read({"from,to,remarks\n4,14,\"was\n9-31\"\n17,7,"});
  expect_refused({{"name,from,to\nbig,4,14\nTotal,4,14", "3:1", "total"},
                  {"from,to,remarks\n4,14,\"long\n17,7,", "3:6", "closing quote"},
                  {"id,from,to\n1,4", "2:3", "one end"},
                  {"from,to\n17,back 3", "2:1", "one end"},
                  {"to from\n14 4", "1:1", "before the start"}});
}

TEST(Indices, CountUpFromOne) {
  expect_read({"1. 4-14\n2. 17-7", "1) 4 14\n2) 17 7", "1,4,14\n2,17,7", "#1 4-14\n#2 17-7",
               "Ladder 1: 4, 14\nSnake 1: 17 - 7", "1. 4-14\n1. 17-7", "{1: [4, 14], 2: [17, 7]}",
               "Ladder 1\n  from: 4\n  to: 14\nSnake 1\n  from: 17\n  to: 7",
               "ladders[0] = new Ladder(4, 14);\nsnakes[0] = new Snake(17, 7);"});
  expect_refused({{"1. 4-14\n3. 17-7", "2:1", "does not count"},
                  {"1. 4-14\n2.", "2:1", "does not count"},
                  {"4,14,10", "1:1", "does not count"}});
}

TEST(Counts, AreChecked) {
  expect_read({"1\n17 7\n1\n4 14\n2\nAda\nBo\n", "2\n4 14\n17 7\n0\n2\nAda Bo\n",
               "Snakes: 1\n17 7\nLadders: 1\n4 14\n2\nPlayer 1\nPlayer 2",
               "Ladders (1): 4-14\n1 snake:\n17-7\nTotal: 2",
               "It has 1 ladder and 1 snake.\n4 14\n17 7",
               "Number of ladders : 1\nLadder : 4 14\nNumber of snakes : 1\nSnake : 17 7"});
  expect_refused({{"2\n17 7\n1\n4 14\n", "1:1", "they are 1"},
                  {"1\n17 7\n3\nAda\nBo\n", "3:1", "they are 2"},
                  {"4 14\n17", "2:1", "stands alone"},
                  {"Ladders (2):\n4-14", "1:10", "has 1 ladder"}});
}

TEST(Counts, AreNotTakenFromARowWithAnEmptyCell) {
  expect_refused({{"from,to\n4,14\n9,\n17,7", "3:1", "9 is one end"},
                  {"from,to\n4,14\n1,\n17,7", "3:1", "1 is one end"},
                  {"from;to;note\n;2;\n4;14;\n17;7;", "2:2", "2 is one end"}});
}

TEST(SizesAndRules, MustAgreeWithTheOptions) {
  expect_read({"My 6x6 board, 36 squares\n4-14\n17-7", "Squares 1-36\n4-14\n17-7",
               "36\n2\n4 14\n17 7",
               "{size: 6, rows: 4, columns: 9, players: 2, dice: {count: 1, sides: 6},\n"
               " start: 1, end: 36, snakes: [[17, 7]], ladders: [[4, 14]]}"});
  expect_refused(
      {{"size: 64\n4-14", "1:7", "64 is given as a size"},
       {"8 x 8\n4-14", "1:1", "64 is given as a size"},
       {"rows: 6\ncols: 4\n4-14", "2:7", "4 is given as a size"},
       {"die: 4\n4-14", "1:6", "<die>"},
       {"start: 0\n4-14", "1:8", "<start>"},
       {"{\n  boardSize: 36,\n  lives: 3,\n  snakes: [[17, 7]],\n}", "3:10", R"(in "lives: 3,")"}});
}

TEST(SizesAndRules, ALadderFromTheFirstCellToTheLastIsNoSize) {
  const ReadOptions from_zero{.cells = 36, .rules = {{{&options::rule_table()[2], 0}}}};
  for (const char* const text :
       {"1-36, 17-7", "Snakes and ladders: 1-36, 17-7", "from,to\n1,36\n17,7"}) {
    EXPECT_THAT(transcript(text, from_zero),
                ElementsAre(as_listed({{1, 36}, {17, 7}}, {.start = 0})));
  }
}

TEST(Names, OfAKindGiveTheDirection) {
  expect_read({"Ladders\n4-14\n# Snakes\n17-7", "## Ladders\n- 4 → 14\n## Snakes\n- 17 → 7",
               "Snakes/Ladders\n4-14\n17-7", "snake 17 7\n4 14", "Snakes\n17-7\n\n4-14",
               "Ladders go up\n4 14\nSnakes (slide down)\nwatch out\n17 7",
               "[snakes]\ncobra = 17,7\n[ladders]\nfirst = 4,14"});
  for (const char* const text :
       {"Snake 7-27", "snake,7,27", "7,27,snake", "7-27 (chute)", "# Snakes\n7-27",
        "Snakes\n~~~\n7-27", "**Snake**\n17-7\n7-27", "head,tail\n7,27", "Snakes\nfrom,to\n7,27",
        "new Snake(7, 27)", "snake_map = {17: 7,\n7: 27}", "Snakes: 17-7,\n7-27",
        R"({"from": 7, "to": 27, "type": "snake"})", R"({"head": 7, "tail": 27})", "S 7 27",
        "- from: 7\n  to: 27\n  type: snake"}) {
    EXPECT_THAT(transcript(text, list), ElementsAre(HasSubstr("from 7 to 27 leads up"))) << text;
  }
}

TEST(Names, OfOtherThingsAreRefusedBesideTheBoard) {
  expect_refused({{"ladders = {4: 14}\ncolor = {2: 29}", "2:10", R"(under "color")"},
                  {"snake_colours = {9: 2}\nsnakes = {17: 7}", "1:18", R"(under "snake_colours")"},
                  {"board = {4: 14}\nroll = randint(2, 12)", "2:16", "may be no shortcut"},
                  {"def add_ladders():\n  ladders[4] = 14\n  resize(20, 30)", "3:10", "resize"},
                  {"Ladders\n4-14\nScores\n3-27", "4:1", R"(under "Scores")"},
                  {"snakes = {17: 7, 20: 2}\nsnakes = {9: 3}", "2:1", "second list"}});
}

TEST(Lists, ThatWouldBeMisreadAreRefused) {
  const std::string long_line = std::string(300, 'a') + ". 4-14, ~~9-31~~";
  const std::string endless_line = std::string(1'100'000, ',') + "4-14";
  expect_refused({{"(2,3) -> (5,4)", "1:10", "rows and columns"},
                  {"Pairs (end, start): 14 4, 7 17", "1:1", "before the start"},
                  {"name to from\n14 4", "1:1", "before the start"},
                  {"Ladder from,Ladder to,Snakes\n4,14,17-7", "2:6", "shortcuts too"},
                  {"4-14\n<!--\n9-31 -->", "3:1", "struck out"},
                  {long_line, "1:311", "struck out"},
                  {"portals = {4: 14}\nportals = {9: 31}", "2:1", "second list"},
                  {"old_snakes = {17: 7}\nsnakes = {20: 2}", "1:15", "not there"},
                  {"4-14\nThere is no snake from 17 to 7", "2:24", "not there"},
                  {"Square,To move\n17,3", "1:1", "head them"},
                  {"jump[17] -= 10", "1:13", "10 is in no pair"},
                  {"from,to\n\"1,20\",\"5\"", "2:1", "several numbers"},
                  {"1) 4-14 // 9-31", "1:9", "comment"},
                  {"Snakes: 27, 17", "1:9", "list of cells"},
                  {endless_line, "1:1000001", "limit"}});
  expect_refused({{"It has two snakes.\n17-7", "1:8", "has 1 snake"},
                  {"Snakes: 17-7. Ladders:\n", "1:15", "ends early"},
                  {"Ladders\n4-14\n\nSnakes\n", "4:1", "ends early"},
                  {"[snakes]\n17 = 7\n[ladders]\n", "3:2", "ends early"},
                  {"from,to,length\n4,14,9", "2:6", "10 apart"},
                  {"if pos > 30:\n  return 2", "1:10", "30 is in no pair"}});
  expect_read({"4-14, 17-7\nSnakes and ladders", "4-14 is a ladder, and 17-7 one of the snakes",
               "4-14, 17-7\nThose are the snakes", "4-14, 17-7\n# Snakes",
               "4-14, 17-7\nsnakes = {}", "4-14, 17-7\naddSnakes();", "4-14, 17-7\nSnakes []"});
  expect_read({"a) 4 to 14\nb) 17 to 7", "--size 36 --snakes 17:7 --ladders 4:14",
               "Leitern: 4-14\nSchlangen: 17-7", "from,to,length\n4,14,10\n17,7,-10",
               "switch (pos) {\n  case 4: pos = 14; break;\n  case 17: return 7;\n}",
               "if pos == 4:\n  return 14\nelif pos == 17:\n  return 7",
               ("<tr><th>To</th><th>From</th></tr>\n"
                "<tr><td>14</td><td>4</td></tr>\n<tr><td>7</td><td>17</td></tr>")});
  expect_read({"vector<int> board(37, -1);\nboard[4] = 14;\nboard[17] = 7;", "1\n1\n4 14\n1\n17 7",
               "if pos == 4:\n  print('Ladder!')\n  return 14\nelif pos == 17:\n  return 7",
               "warps = {\n  [4] = 14, -- ladder\n  [17] = 7, -- snake\n}",
               "Our playground (squares 1 to 36):\nLadders: 4-14\nSnakes: 17-7"});
  expect_refused({{"{[4] = 14, -- [9] = 31\n}", "1:16", "struck out"}});
  expect_read({"<!-- the board -->\n4-14\n17-7"});
}

TEST(Lists, AreNeverCountsOnceTheFormIsNamed) {
  EXPECT_THAT(transcript("1 1\n4 14\n17 7\n", {.format = Format::pairs, .cells = 36}),
              ElementsAre(as_listed({{4, 14}, {17, 7}})));
}

TEST(Lists, AreFollowedByWhatWasRead) {
  TextSource source("4-14, 17-7, 30-2");
  read_boards(source, list, [](Sheet&&, Place) {});
  EXPECT_EQ(source.summary, "read 1 ladder and 2 snakes");
}

/// How to write a list: each kind under its heading.
struct Style {
  const char* head;
  const char* heading;  ///< With {kind} and {count}.
  const char* item;     ///< With {kind}, {index}, {from} and {to}.
  const char* after_kind = "";
  const char* tail = "";
};

constexpr auto styles = std::to_array<Style>({
    {"", "", "{from}-{to}, "},
    {"", "{kind}s ({count}):\n", "{index}. {from} → {to}\n", "\n"},
    {"A 6 x 6 board.\n", "", "The {kind} at {from} takes you to {to}. "},
    {"36\n", "{count}\n", "{from} {to}\r\n"},
    {"", "{kind}s = {{", "{from}: {to}, ", "}\n"},
    {"", "", "jump[{from}] = {to};\n"},
    {"{\"size\": 36", ", \"{kind}s\": [", "\n{{\"id\": {index}, \"to\": {to}, \"from\": {from}}},",
     "]", "}"},
    {"cells: 36\n", "{kind}s:\n", "  - end: {to}\n    start: {from}\n"},
    {"", "", "[[{kind}s]]\nfrom = {from}\nto = {to}\n\n"},
    {"to,id,type,from,remarks\n", "", "{to},{index},{kind},{from},\"was {to}, or 2\"\n"},
    {"", "\n## {kind}s\n| From | To |\n|---|---|\n", "| {from} | {to} |\n"},
    {"start\tend\n", "", "{from}\t{to}\n"},
});

std::string written(const std::vector<Shortcut>& shortcuts, const Style& style) {
  std::string text = style.head;
  for (const bool rises : {true, false}) {
    const char* const kind = rises ? "ladder" : "snake";
    std::string items;
    int count = 0;
    for (const auto [from, to] : shortcuts) {
      if ((to > from) == rises) {
        ++count;
        items += fmt::format(fmt::runtime(style.item), fmt::arg("kind", kind),
                             fmt::arg("index", count), fmt::arg("from", from), fmt::arg("to", to));
      }
    }
    if (count == 0) {
      continue;
    }
    text +=
        fmt::format(fmt::runtime(style.heading), fmt::arg("kind", kind), fmt::arg("count", count));
    text += items + style.after_kind;
  }
  return text + style.tail;
}

TEST(Lists, OfRandomBoardsAreReadBackInEveryShape) {
  Random random(5);
  for (int round = 0; round < 200 && !HasFailure(); ++round) {
    const std::vector<Shortcut> shortcuts =
        Board::from_matrix(random_matrix(random, 6, random.fraction())).shortcuts();
    for (const Style& style : shortcuts.empty() ? std::span<const Style>() : styles) {
      const std::string text = written(shortcuts, style);
      EXPECT_THAT(transcript(text, {.format = Format::pairs, .cells = 36}),
                  ElementsAre(as_listed(shortcuts)))
          << text;
    }
  }
}

}  // namespace
}  // namespace zigzag::text
