#include "view/explain/study.hpp"

#include <fmt/format.h>

#include "board/dice.hpp"
#include "options/rules.hpp"
#include "text/writer.hpp"
#include "view/draw/layout.hpp"
#include "view/explain/report.hpp"
#include "wording/words.hpp"

namespace zigzag::view {
namespace {

/// For the page's button on each cell.
Json cells_of(const text::Sheet& sheet, const explain::Explanation& search) {
  Json cells = Json::array();
  for (Cell cell = 1; cell <= sheet.board.cells(); ++cell) {
    cells.push_back({{"number", cell},
                     {"rolls", search.rolls_to[static_cast<std::size_t>(cell)].value_or(-1)},
                     {"shortcut", ""}});
  }
  for (const Shortcut shortcut : sheet.board.shortcuts()) {
    cells[static_cast<std::size_t>(shortcut.from - 1)]["shortcut"] =
        fmt::format("{} to {}", wording::kind_of(shortcut), shortcut.to);
  }
  return cells;
}

/// Each as its control has it.
Json rules_of(const Rules& rules) {
  Json values = Json::array();
  for (const options::Rule& rule : options::rule_table()) {
    const Json value = text::json_of(rule.option, rule.get(rules));
    values.push_back({{"key", rule.option.key},
                      {"value", value.is_string() ? value.get<std::string>() : value.dump()}});
  }
  return values;
}

Json layout_of(const text::Sheet& sheet) {
  const std::vector<Shortcut> shortcuts = sheet.board.shortcuts();
  const auto [ladders, snakes] = text::kinds_in(shortcuts);
  std::string ends;
  for (const auto [from, to] : shortcuts) {
    ends += fmt::format("{}-{} ", from, to);
  }
  return {
      {"cells", sheet.board.cells()}, {"columns", sheet.columns}, {"rows", sheet.numbering().rows},
      {"ladders", ladders},           {"snakes", snakes},         {"ends", ends}};
}

Json labels_of(const text::Sheet& sheet) {
  Json labels = Json::array();
  for (const auto& [cell, words] : sheet.labels) {
    labels.push_back({{"cell", cell}, {"words", words}});
  }
  return labels;
}

Json search_of(const Explained& result) {
  std::vector<std::string> layers;
  layers.reserve(result.search.layers.size());
  for (const std::vector<Cell>& layer : result.search.layers) {
    layers.push_back(fmt::format("Cells first reached after {}: {}.",
                                 wording::count_of(std::ssize(layers), "roll"),
                                 wording::as_ranges(layer)));
  }
  const std::optional<std::int64_t> rolls = result.search.rolls_to.back();
  if (rolls) {
    // Later layers cannot change the answer.
    layers.resize(static_cast<std::size_t>(*rolls) + 1);
    layers.back() += fmt::format(" The goal is reached, so the answer is {}.", *rolls);
  } else {
    layers.back() += " No cell is left to reach, so the answer is -1.";
  }
  return {{"route", route_section(result)},
          {"layers", layers},
          {"is_plain", Layout(result.sheet).is_plain()},
          {"cells", cells_of(result.sheet, result.search)}};
}

}  // namespace

Json to_json(const Study& study) {
  const Board& board = study.sheet.board;
  return {{"answer", answer_sentence(board, study.rolls) +
                         (study.search ? "" : " The board is too large to draw.")},
          {"boards", study.boards},
          {"file", text::write_board_file(study.sheet)},
          {"file_without_words", text::write_board_file({board, study.sheet.columns})},
          {"layout", layout_of(study.sheet)},
          {"title", study.sheet.title},
          {"labels", labels_of(study.sheet)},
          {"rules", rules_of(board.rules())},
          {"states_rules", study.sheet.states_rules},
          {"lowest_roll", lowest_roll(board.rules())},
          {"highest_roll", highest_roll(board.rules())},
          {"house_rules", options::house_rules(board.rules())},
          {"search", study.search ? search_of({study.sheet, *study.search}) : Json()}};
}

}  // namespace zigzag::view
