#include "tasks/design.hpp"

#include <chrono>

#include "design/design.hpp"
#include "design/shortfall.hpp"
#include "wording/mention.hpp"
#include "wording/words.hpp"

namespace zigzag::tasks {

using options::number;

Fields DesignRequest::side_fields() {
  return {number({"columns", "", "C", "Columns"}, wanted.size.columns, design::min_side,
                 design::max_side),
          number({"rows", "", "R", "Rows"}, wanted.size.rows, design::min_side, design::max_side)};
}

Fields DesignRequest::fields() {
  const auto parse_size = [sides = side_fields()](std::string_view text) {
    const std::size_t times = std::min(text.find_first_of("xX"), text.find("×"));
    const std::size_t width = times == text.find("×") ? std::string_view("×").size() : 1;
    sides[0].parse(text.substr(0, times));
    sides[1].parse(times == std::string_view::npos ? text : text.substr(times + width));
  };
  options::Field size{side_fields()[0].option, parse_size};
  size.option.key = "size";
  size.option.placeholder = "N|CxR";
  size.option.help = "The side, or columns x rows";
  constexpr double most = 1e6;
  return Fields{
             size,
             number(
                 {"ladders", "Exactly that many; else about 8 for each 100 cells", "A", "Ladders"},
                 wanted.ladders, 0, most),
             number({"snakes", "Exactly that many; else about 8 for each 100 cells", "B", "Snakes"},
                    wanted.snakes, 0, most),
             seed.field(),
             number({"time_limit", "Seconds to search for", "S", "Seconds to search"}, time_limit,
                    1, 600)} +
         captions.fields() +
         grouped(
             "Targets, which combine",
             {number({"players", "Of a game, for its length", "K", "Players"}, wanted.players, 1,
                     odds::max_players),
              number({"mean_minutes", "The average game, within 5%", "M", "Minutes, on average"},
                     wanted.mean_minutes, 0.1, most),
              number({"p99_minutes", "99% of games end within L minutes", "L", "Minutes, at most"},
                     wanted.p99_minutes, 0.1, most),
              turn_seconds_field(wanted.turn_seconds),
              number(
                  {"mean_rounds", "The average game in rounds, within 1%", "M", "Average rounds"},
                  wanted.mean_rounds, 1, most),
              number({"p99_rounds", "99% of games end within L rounds", "L", "99% end by round"},
                     wanted.p99_rounds, 1, most),
              number({"rolls", "The fewest rolls, exactly", "R", "Fewest rolls"}, wanted.rolls, 1,
                     most),
              options::flag(
                  {"unique", "A single shortest roll sequence", "", "Only one shortest route"},
                  wanted.unique)}) +
         rules.fields();
}

DesignResult run(const DesignRequest& request, Observer& observer) {
  using wording::mention;
  design::Requirements wanted = request.wanted;
  wanted.rules = request.rules.over({});
  request.captions.check(wanted.cells());
  design::check(wanted);
  if (wanted.players > 1 && !wanted.has_length()) {
    observer.note(fmt::format("{} has no effect without a length, such as {} or {}",
                              mention("players"), mention("mean_minutes"), mention("mean_rounds")));
  }
  if (wanted.least_count() < 2 && !wanted.ladders && !wanted.snakes) {
    observer.note("a board this small has no room for two ladders and two snakes");
  }
  const std::uint64_t seed = request.seed.or_fresh(observer);
  const auto end =
      std::chrono::steady_clock::now() + std::chrono::duration<double>(request.time_limit);
  bool has_time = true;
  const std::optional<design::Result> found = design::design(wanted, seed, [&](std::int64_t tried) {
    observer.progress("tried " + wording::count_of(tried, "board"));
    has_time = std::chrono::steady_clock::now() < end;
    return has_time;
  });
  if (!found) {
    throw TargetMissed(
        "no way was found to place that many ladders and snakes without a crossing or a trap; "
        "ask for fewer, or for a larger board");
  }
  DesignResult result{{found->board, wanted.size.columns}, seed};
  request.captions.apply(result.sheet);
  if (!found->misses.empty()) {
    result.shortfall =
        design::shortfall(*found, wanted) +
        (has_time ? "" : " A longer search may come nearer: raise " + mention("time_limit") + '.');
  }
  return result;
}

}  // namespace zigzag::tasks
