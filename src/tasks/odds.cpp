#include "tasks/odds.hpp"

#include "zigzag/solve.hpp"

namespace zigzag::tasks {

Fields OddsRequest::fields() {
  return Fields{options::number({"players", "Add a game of K players", "K", "Players"}, players, 1,
                                odds::max_players)} +
         reading.fields();
}

view::OddsResult run(const OddsRequest& request, text::Source& source) {
  const text::Sheet sheet = request.reading.one_board(source, "odds");
  return {sheet, fewest_rolls(sheet.board), odds::odds_of(sheet.board, request.players.value_or(1)),
          request.players.has_value()};
}

}  // namespace zigzag::tasks
