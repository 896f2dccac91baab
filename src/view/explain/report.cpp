#include "view/explain/report.hpp"

#include <fmt/ranges.h>

#include "board/dice.hpp"
#include "options/rules.hpp"
#include "view/explain/grid.hpp"
#include "view/explain/steps.hpp"
#include "wording/words.hpp"

namespace zigzag::view {
namespace {

using explain::Explanation;
using explain::Replay;
using wording::count_of;

std::vector<std::string> wall_in_words(const Board& board, explain::Wall wall) {
  const Cell farthest = wall.first - lowest_roll(board.rules());
  std::vector<std::string> snakes;
  for (Cell cell = wall.first; cell <= wall.last; ++cell) {
    snakes.push_back(
        fmt::format("{}→{}", cell, board.move(farthest, static_cast<int>(cell - farthest)).to));
  }
  return {fmt::format("The token gets no farther than {}. Cells {} to {} are a wall of snakes that "
                      "no roll clears, and no ladder in reach leads past it.",
                      farthest, wall.first, wall.last),
          fmt::format("The wall: {}", fmt::join(snakes, ", "))};
}

std::string layers_in_words(const Explanation& found) {
  const std::size_t digits = fmt::to_string(found.layers.size() - 1).size();
  std::vector<std::string> layers;
  for (const std::vector<Cell>& layer : found.layers) {
    const std::size_t rolls = layers.size();
    layers.push_back(
        paragraph(wording::as_ranges(layer),
                  fmt::format("  {:{}} {:6} ", rolls, digits, rolls == 1 ? "roll:" : "rolls:")));
  }
  return abridged(layers, "layers");
}

std::string outcome_in_words(const Board& board, const Replay& replay, const Explanation& found) {
  const std::int64_t played = std::ssize(replay.steps);
  if (replay.illegal) {
    return fmt::format("No roll makes step {}, from {} to {}. {}", played + 1, replay.illegal->from,
                       replay.illegal->to, reason_for(board, *replay.illegal));
  }
  std::string text = replay.finished
                         ? fmt::format("That reaches the goal in {}", count_of(played, "roll"))
                         : fmt::format("That ends on {}",
                                       played > 0 ? replay.steps.back().to : board.rules().start);
  if (!replay.rolls_left) {
    text += ", from where the goal cannot be reached.";
  } else {
    if (!replay.finished) {
      text += fmt::format(". The goal is {} away, which makes {}",
                          count_of(*replay.rolls_left, "roll"), played + *replay.rolls_left);
    }
    text += replay.first_loss ? fmt::format("; the best is {}.", found.route->size())
                              : ", the fewest possible.";
  }
  if (replay.first_loss) {
    text += fmt::format(" Step {} is the first to lose ground.", *replay.first_loss + 1);
  }
  return text;
}

Json json_of(const std::vector<Step>& steps) {
  Json list = Json::array();
  for (const auto [roll, from, landed, to] : steps) {
    list.push_back({{"roll", roll}, {"from", from}, {"landed", landed}, {"to", to}});
  }
  return list;
}

}  // namespace

std::string answer_sentence(const Board& board, std::optional<std::int64_t> rolls) {
  return fmt::format(
      "The goal, cell {}, {}.", board.cells(),
      rolls ? "takes " + count_of(*rolls, "roll") : "cannot be reached, so the answer is -1");
}

Section route_section(const Explained& result) {
  const Explanation& found = result.search;
  if (found.wall) {
    return {.heading = "Why not", .paragraphs = wall_in_words(result.sheet.board, *found.wall)};
  }
  if (!found.route) {
    return {
        .heading = "Why not",
        .paragraphs = {fmt::format("The token gets as far as {}, but two dice never make 1, and "
                                   "no cell that it can stop on is a roll away from the goal.",
                                   result.sheet.board.cells() - 1)}};
  }
  const bool is_capped = found.route_count == Explanation::max_route_count;
  return steps_section(
      found.route_count == 1
          ? "The only shortest route"
          : fmt::format("A shortest route (one of {}{} roll sequences)",
                        is_capped ? "at least " : "", wording::with_thousands(found.route_count)),
      result.sheet.board, *found.route);
}

Section replay_section(const Explained& result) {
  const Board& board = result.sheet.board;
  Section section = steps_section("Your route", board, result.replay->steps);
  section.paragraphs.push_back(outcome_in_words(board, *result.replay, result.search));
  return section;
}

Sections to_sections(const Explained& result, Medium medium) {
  const auto& [sheet, found, replay] = result;
  const std::vector<Step> marked = result.marked();
  Sections sections{{.paragraphs = {answer_sentence(sheet.board, found.rolls_to.back())}},
                    {.verbatim = board_grid(sheet, marked, medium == Medium::colour)}};
  if (const std::string rules = options::house_rules(sheet.board.rules()); !rules.empty()) {
    sections.front().paragraphs.push_back("Rules: " + rules);
  }
  if (replay) {
    sections.push_back(replay_section(result));
    sections.back().heading += marked.empty() ? "" : ", marked above";
  }
  sections.push_back(route_section(result));
  if (!replay) {
    sections.push_back({"The search: the cells first reached after", layers_in_words(found)});
    sections.push_back({"The fewest rolls to each cell (- where the token never stops)",
                        rolls_grid(sheet, found)});
  }
  return sections;
}

Json to_json(const Explained& result) {
  const auto& [sheet, found, replay] = result;
  Json json{{"rolls", found.rolls_to.back().value_or(-1)},
            {"route", found.route ? json_of(*found.route) : Json()},
            {"route_count", found.route_count}};
  for (const std::optional<std::int64_t>& rolls : std::span(found.rolls_to).subspan(1)) {
    json["rolls_to_cell"].push_back(rolls.value_or(-1));
  }
  json["wall"] = found.wall ? Json{found.wall->first, found.wall->last} : Json();
  if (replay) {
    json["play"] = json_of(replay->steps);
    json["finished"] = replay->finished;
    json["illegal_step"] = replay->illegal ? Json(replay->steps.size() + 1) : Json();
    json["reason"] = replay->illegal ? Json(reason_for(sheet.board, *replay->illegal)) : Json();
  }
  return json;
}

}  // namespace zigzag::view
