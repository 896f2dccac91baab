#include "options/rules.hpp"

#include <array>

#include "board/limits.hpp"

namespace zigzag::options {
namespace {

template <auto member>
Rule rule(Option option, std::string (*caption)(const Rules&)) {
  using Value = std::remove_cvref_t<decltype(Rules{}.*member)>;
  if constexpr (std::is_enum_v<Value>) {
    option.preset = option.choices.at(static_cast<std::size_t>(Rules{}.*member)).name;
  } else {
    option.preset = fmt::to_string(Rules{}.*member);
  }
  return {option, [](const Rules& rules) { return static_cast<std::int64_t>(rules.*member); },
          [](Rules& rules, std::int64_t value) { rules.*member = static_cast<Value>(value); },
          caption};
}

std::string only_if(bool holds, const std::string& sentence) { return holds ? sentence : ""; }

std::string captions(const Rules& rules, bool with_usual) {
  std::vector<std::string> sentences;
  for (const Rule& row : rule_table()) {
    if (with_usual || row.get(rules) != row.get({})) {
      sentences.push_back(row.caption(rules));
    }
  }
  std::erase(sentences, "");
  return fmt::to_string(fmt::join(sentences, " "));
}

}  // namespace

std::span<const Rule> rule_table() {
  using R = const Rules&;
  static const std::vector<Choice> starts{{"1", "On cell 1"}, {"0", "Off the board"}};
  static const std::vector<Choice> finishes{
      {"stay", "Stays put"}, {"win", "Wins"}, {"bounce", "Bounces back"}};
  static const std::array<std::string, 3> finish_captions{"Finish with an exact roll.",
                                                          "A roll past the goal wins.",
                                                          "A roll past the goal bounces back."};
  static const std::array table{
      rule<&Rules::die>(
          {"die", "Faces 1 to F", "F", "Die faces", Kind::integer, min_faces, max_faces},
          [](R r) { return only_if(r.die != 6, fmt::format("The die has {} faces.", r.die)); }),
      rule<&Rules::start>({"start", "The first cell; 0 is off the board", "S", "Start",
                           Kind::integer, 0, 1, starts},
                          [](R r) { return only_if(r.start == 0, "Start off the board."); }),
      rule<&Rules::chain>(
          {"chain", "Follow shortcuts until a plain cell", "", "Follow one shortcut on to the next",
           Kind::toggle},
          [](R r) { return only_if(r.chain, "Follow shortcuts until a plain cell."); }),
      rule<&Rules::overshoot>(
          {"overshoot", "Past the goal", "R", "A roll past the goal", Kind::choice, 0, 0, finishes},
          [](R r) { return finish_captions.at(static_cast<std::size_t>(r.overshoot)); }),
      rule<&Rules::roll_again>({"roll_again", "The top face gives another roll", "",
                                "The top face rolls again", Kind::toggle},
                               [](R r) {
                                 return only_if(r.roll_again,
                                                fmt::format("Roll again after each {}.", r.die));
                               })};
  return table;
}

std::string house_rules(const Rules& rules) { return captions(rules, false); }

std::string rules_of_play(const Rules& rules) { return captions(rules, true); }

Rules RuleOverrides::over(Rules rules) const {
  for (const auto& [row, value] : values) {
    row->set(rules, value);
  }
  return rules;
}

Fields RuleOverrides::fields() {
  Fields fields;
  for (const Rule& row : rule_table()) {
    fields.push_back({row.option, [this, &row](std::string_view text) {
                        values[&row] = parse_value(row.option, text);
                      }});
  }
  return grouped("Rules", fields);
}

}  // namespace zigzag::options
