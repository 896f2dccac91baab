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
                     {"rolls", search.rolls_to[static_cast<std::size_t>(cell)].value_or(-1)}});
  }
  for (const Shortcut shortcut : sheet.board.shortcuts()) {
    cells[static_cast<std::size_t>(shortcut.from - 1)]["shortcut"] =
        fmt::format("{} to {}", wording::kind_of(shortcut), shortcut.to);
  }
  return cells;
}

Json search_of(const Explained& result) {
  std::vector<std::string> layers;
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
          {"roll_range", {lowest_roll(board.rules()), highest_roll(board.rules())}},
          {"house_rules", options::house_rules(board.rules())},
          {"search", study.search ? search_of({study.sheet, *study.search}) : Json()}};
}

}  // namespace zigzag::view
