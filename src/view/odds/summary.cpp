#include "view/odds/summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "options/rules.hpp"
#include "view/odds/chart.hpp"
#include "view/odds/histogram.hpp"
#include "wording/words.hpp"

namespace zigzag::view {
namespace {

using odds::Odds;
using wording::readable;

constexpr const char* tiny_chance = "the chance is above 0, but too small for a number";

struct Length {
  const char* name;
  std::optional<double> figure;
  const char* unit;
};

Section lengths_section(std::string heading, std::initializer_list<Length> lengths,
                        const Odds& odds) {
  Section section{std::move(heading)};
  for (const auto& [name, figure, unit] : lengths) {
    section.figures.emplace_back(
        name, figure ? fmt::format("{} {}{}", readable(*figure), unit, *figure == 1 ? "" : "s")
                     : "out of reach");
    if (!figure) {
      section.paragraphs = {"Out of reach because " + odds.reason + '.'};
    }
  }
  return section;
}

Section traps_section(const Odds& odds) {
  std::string chance = fmt::format("The token almost never finishes: {}.", tiny_chance);
  if (odds.finish_chance == 0) {
    chance = "The token can never finish.";
  } else if (odds.finish_chance) {
    // With a trap the chance is below 1, even where a double rounds it up.
    chance = fmt::format("The token finishes {} of games.",
                         wording::percent(std::min(*odds.finish_chance, 1 - 1e-9)));
  }
  return {.paragraphs = {
              chance + " A game may go on for ever, so it has no average length.",
              fmt::format("Traps, from which the goal is out of reach: cell{} {}",
                          odds.traps.size() == 1 ? "" : "s", wording::as_ranges(odds.traps))}};
}

Section token_section(const Odds& odds) {
  return lengths_section("One token always finishes.",
                         {{"on average", odds.mean, "turn"},
                          {"standard deviation", odds.sd, "turn"},
                          {"most often", odds.mode, "turn"},
                          {"half finish within", odds.median, "turn"},
                          {"90% finish within", odds.p90, "turn"},
                          {"99% finish within", odds.p99, "turn"}},
                         odds);
}

Section game_section(const Odds& odds) {
  Section section = lengths_section(
      fmt::format("A game of {} players, with a turn for each in a round", odds.players),
      {{"on average", odds.game->mean_rounds, "round"},
       {"for all players", odds.game->mean_turns, "turn"},
       {"99% end within", odds.game->p99_rounds, "round"}},
      odds);
  if (odds.game->seat_wins) {
    std::vector<std::string> wins;
    for (const double chance : *odds.game->seat_wins) {
      wins.push_back(wording::percent(chance));
    }
    section.figures.emplace_back("wins, first seat on", fmt::to_string(fmt::join(wins, ", ")));
  }
  return section;
}

std::string bars_in_words(const Histogram& histogram) {
  constexpr double longest_bar = 44;
  std::vector<std::pair<std::string, double>> rows;
  double end = histogram.skipped;
  for (const double chance : histogram.chances) {
    const std::string first = readable(end + 1);
    end += histogram.width;
    rows.emplace_back(histogram.width == 1 ? first : first + '-' + readable(end), chance);
  }
  if (histogram.longer > 0) {
    rows.emplace_back("more", histogram.longer);
  }
  std::size_t width = 0;
  for (const auto& row : rows) {
    width = std::max(width, row.first.size());
  }
  const double tallest = histogram.tallest();
  std::string text;
  for (const auto& [name, chance] : rows) {
    const long blocks = std::lround(longest_bar * chance / tallest);
    text += fmt::format("  {:>{}} {:5.1f}%{}{:█>{}}\n", name, width, 100 * chance,
                        blocks > 0 ? " " : "", "", blocks);
  }
  return text;
}

/// Writes 1 and not 1.0, and notes why each null is one.
void tidy_numbers(Json& object, const Odds& odds, std::vector<std::string>& notes) {
  for (const auto& member : object.items()) {
    Json& value = member.value();
    if (value.is_null()) {
      notes.push_back(member.key() + ": " +
                      (member.key() == "finish_chance" ? tiny_chance : odds.reason));
    } else if (value.is_number_float() && value < 1e15 &&
               value == std::round(value.get<double>())) {
      value = value.get<std::int64_t>();
    }
  }
}

}  // namespace

Sections to_sections(const OddsResult& result, Medium medium) {
  const Odds& odds = result.odds;
  Sections sections{
      {.paragraphs = {result.rolls ? fmt::format("The luckiest game takes {}.",
                                                 wording::count_of(*result.rolls, "roll"))
                                   : "No route reaches the goal.",
                      "Rules: " + options::rules_of_play(result.sheet.board.rules())}},
      odds.traps.empty() ? token_section(odds) : traps_section(odds)};
  if (odds.game && odds.players > 1) {
    sections.push_back(game_section(odds));
  }
  if (const std::optional<Histogram> histogram = histogram_of(odds, 14)) {
    sections.push_back(medium == Medium::page ? Section{.picture = odds_chart(odds, "")}
                                              : Section{odds.players == 1 ? "Games by their turns"
                                                                          : "Games by their rounds",
                                                        bars_in_words(*histogram)});
  }
  return sections;
}

Json to_json(const OddsResult& result) {
  using text::or_null;
  const Odds& odds = result.odds;
  Json json{{"rolls", result.rolls.value_or(-1)},
            {"finish_chance", or_null(odds.finish_chance)},
            {"mean", or_null(odds.mean)},
            {"sd", or_null(odds.sd)},
            {"median", or_null(odds.median)},
            {"mode", or_null(odds.mode)},
            {"p90", or_null(odds.p90)},
            {"p99", or_null(odds.p99)},
            {"traps", odds.traps}};
  if (result.has_players) {
    json["game"] = odds.game ? Json::object() : Json();
  }
  std::vector<std::string> notes;
  tidy_numbers(json, odds, notes);
  if (result.has_players && odds.game) {
    json["game"] = {{"mean_rounds", or_null(odds.game->mean_rounds)},
                    {"mean_turns", or_null(odds.game->mean_turns)},
                    {"p99_rounds", or_null(odds.game->p99_rounds)},
                    {"seat_wins", or_null(odds.game->seat_wins)}};
    tidy_numbers(json["game"], odds, notes);
  }
  json["notes"] = notes;
  return json;
}

}  // namespace zigzag::view
