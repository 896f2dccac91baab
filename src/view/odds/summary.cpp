#include "view/odds/summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "board/dice.hpp"
#include "options/rules.hpp"
#include "view/odds/chart.hpp"
#include "view/odds/effects.hpp"
#include "view/odds/histogram.hpp"
#include "wording/mention.hpp"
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
    section.figures.emplace_back(name, figure ? wording::amount_of(*figure, unit) : "out of reach");
    if (!figure) {
      section.paragraphs = {"Out of reach because " + odds.reason + '.'};
    }
  }
  return section;
}

/// A clause if the dice themselves trap the token, or else "".
std::string advice_on_traps(const OddsResult& result) {
  const Board& board = result.sheet.board;
  const std::vector<Cell>& traps = result.odds.traps;
  return strands_tokens(board.rules()) && !traps.empty() && traps.back() == board.cells() - 1
             ? options::stranding_advice(board.cells())
             : "";
}

bool is_under_way(const OddsResult& result) {
  return std::any_of(result.odds.tokens.begin(), result.odds.tokens.end(),
                     [&](Cell cell) { return cell != result.sheet.board.rules().start; });
}

Section opening_section(const OddsResult& result) {
  const Odds& odds = result.odds;
  const std::string luckiest =
      result.rolls ? "the luckiest game takes " + wording::count_of(*result.rolls, "roll")
                   : "no route reaches the goal";
  Section section{
      .paragraphs = {
          wording::as_sentence(is_under_way(result)
                                   ? fmt::format("from cell {}, {}", odds.tokens.front(), luckiest)
                                   : luckiest),
          "Rules: " + options::rules_of_play(result.sheet.board.rules())}};
  if (odds.game && odds.game->mean_turns && odds.game->p99_rounds) {
    const auto minutes = [&](double turns) {
      return wording::amount_of(turns * result.turn_seconds / 60, "minute");
    };
    section.paragraphs.push_back(fmt::format(
        "At a guess of {} a turn, {} takes {} on average, and 99% end within {}.",
        wording::amount_of(result.turn_seconds, "second"),
        is_under_way(result) ? "the rest of a game" : "a game", minutes(*odds.game->mean_turns),
        minutes(static_cast<double>(*odds.game->p99_rounds * std::ssize(odds.tokens)))));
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

Section token_section(const OddsResult& result) {
  const Odds& odds = result.odds;
  return lengths_section(is_under_way(result)
                             ? fmt::format("A token on {} always finishes.", odds.tokens.front())
                             : "One token always finishes.",
                         {{"on average", odds.mean, "turn"},
                          {"standard deviation", odds.sd, "turn"},
                          {"most often", odds.mode, "turn"},
                          {"half finish within", odds.median, "turn"},
                          {"90% finish within", odds.p90, "turn"},
                          {"99% finish within", odds.p99, "turn"}},
                         odds);
}

Section game_section(const OddsResult& result) {
  const Odds& odds = result.odds;
  if (!odds.game) {
    return {.paragraphs = {"There are no odds for the race, because " + odds.reason + '.'}};
  }
  Section section = lengths_section(
      fmt::format("A game of {} players, with a turn for each in a round", odds.tokens.size()),
      {{"on average", odds.game->mean_rounds, "round"},
       {"for all players", odds.game->mean_turns, "turn"},
       {"99% end within", odds.game->p99_rounds, "round"}},
      odds);
  for (std::size_t seat = 0; odds.game->seat_wins && seat < odds.tokens.size(); ++seat) {
    const std::string place = is_under_way(result) ? fmt::format(", on {}", odds.tokens[seat]) : "";
    section.figures.emplace_back(fmt::format("player {}{}", seat + 1, place),
                                 "wins " + wording::percent((*odds.game->seat_wins)[seat]));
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
  Sections sections{opening_section(result),
                    odds.traps.empty() ? token_section(result) : traps_section(odds)};
  if (const std::string advice = advice_on_traps(result); !advice.empty()) {
    sections.back().paragraphs.push_back(wording::as_sentence(advice));
  }
  if (odds.tokens.size() > 1 && odds.mean) {
    // Who wins is the question of a game that is under way.
    sections.insert(sections.end() - (is_under_way(result) ? 1 : 0), game_section(result));
  }
  if (result.effects) {
    sections.push_back(effects_section(*result.effects, odds.mean));
  }
  if (const std::optional<Histogram> histogram = histogram_of(odds, 14)) {
    sections.push_back(
        medium == Medium::page
            ? Section{.picture = odds_chart(odds, "")}
            : Section{odds.tokens.size() == 1 ? "Games by their turns" : "Games by their rounds",
                      bars_in_words(*histogram)});
  }
  return sections;
}

Json to_json(const OddsResult& result) {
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
  if (result.effects) {
    json["effects"] = effects_json(*result.effects, notes);
  }
  if (const std::string advice = advice_on_traps(result); !advice.empty()) {
    notes.push_back("traps: " + wording::spell(advice, [](auto key, auto value) {
                      return fmt::format("{} \"{}\"", key, value);
                    }));
  }
  json["notes"] = notes;
  return json;
}

}  // namespace zigzag::view
