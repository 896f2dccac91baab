#include <gmock/gmock.h>

#include "tasks/design.hpp"
#include "tasks/reading.hpp"
#include "text/writer.hpp"
#include "wording/words.hpp"

namespace zigzag::tasks {
namespace {

using testing::HasSubstr;

std::string spelt(std::string_view message) {
  return wording::spell(message, [](std::string_view key, std::string_view value) {
    return fmt::format("<{} {}>", key, value);
  });
}

std::string refusal_of(const Fields& fields, std::string_view key, std::string_view value) try {
  std::ranges::find(fields, key, [](const auto& field) { return field.option.key; })->set(value);
  return "";
} catch (const OptionError& error) {
  return spelt(error.what());
}

std::string refusal_of(std::string_view text) try {
  text::TextSource source(text);
  static_cast<void>(Reading{}.one_board(source, "test"));
  return "";
} catch (const text::InputError& error) {
  return spelt(error.what());
}

TEST(Options, ARequestEnforcesItsOwnRanges) {
  DesignRequest request;
  EXPECT_EQ(refusal_of(request.fields(), "players", "13"),
            "<players >: 13 is outside the limit of 1 to 12");
  EXPECT_THAT(refusal_of(request.side_fields(), "rows", "21"), HasSubstr("3 to 20"));
  EXPECT_THAT(refusal_of(request.fields(), "rolls", "1.5"), HasSubstr("whole number"));
  EXPECT_EQ(refusal_of(request.fields(), "size", "6×5"), "");
  EXPECT_EQ(request.wanted.cells(), 30);
}

TEST(Options, AMessageMentionsTheOptionThatCuresIt) {
  EXPECT_THAT(refusal_of("[[-1,-1],[3,-1]]"), HasSubstr("or use <start 0>"));
  EXPECT_THAT(refusal_of(R"({"cells":9,"shortcuts":[[2,3],[3,2]],"rules":{"chain":true}})"),
              HasSubstr("or use <chain false>"));
  EXPECT_THAT(refusal_of("4-14"), HasSubstr("<cells >"));
}

TEST(Options, AUsersTextIsNoMention) {
  const std::string quoted = wording::in_quotes(wording::mention("die"));
  EXPECT_EQ(spelt(quoted), quoted);
}

TEST(RuleTable, EachRuleIsSavedReadAndCaptioned) {
  for (const options::Rule& rule : options::rule_table()) {
    Rules rules;
    rule.set(rules, rule.option.key == "start" ? 0 : rule.get(rules) + 1);
    ASSERT_NE(rules, Rules{}) << rule.option.key;
    const std::string file =
        text::write_board_file({Board::from_shortcuts(30, {}, rules), 6, {}, {}});
    text::TextSource source(file);
    EXPECT_EQ(Reading{}.one_board(source, "test").board.rules(), rules) << file;
    EXPECT_NE(options::house_rules(rules), "") << rule.option.key;
  }
}

TEST(Wording, NumbersAndLists) {
  EXPECT_EQ(wording::count_of(1, "roll"), "1 roll");
  EXPECT_EQ(wording::count_of(1'234'567, "roll"), "1,234,567 rolls");
  EXPECT_EQ(wording::percent(0.999'96), "over 99.99%");
  EXPECT_EQ(wording::percent(0.999'4), "99.94%");
  EXPECT_EQ(wording::percent(2.5e-8), "1 in 40,000,000");
  EXPECT_EQ(wording::amount_of(1e6, "round"), "1,000,000 rounds");
  EXPECT_EQ(wording::readable(2.871e25), "2.87 × 10^25");
  EXPECT_EQ(wording::readable(1e15), "10^15");
  EXPECT_EQ(wording::listed({"a", "b", "c"}, "or"), "a, b or c");
}

}  // namespace
}  // namespace zigzag::tasks
