#!/usr/bin/env bash
# shellcheck source=tests/expect.sh
source "$(dirname "$0")/../expect.sh"

classic=$root/examples/classic.json

test_json_has_every_key() {
  exits 0 zigzag odds '[[-1,-1],[-1,-1]]' --die 100 --overshoot win --players 2 --json
  python3 -m json.tool out >/dev/null
  for key in finish_chance mean sd median mode p90 p99 traps notes game mean_rounds mean_turns \
    p99_rounds seat_wins; do
    holds out "\"$key\":"
  done
  lacks out null
  holds out '"notes":[]'
  exits 0 zigzag odds "$classic" --json
  lacks out game
}

test_each_null_has_a_note() {
  exits 0 zigzag odds "$root/examples/wall.json" --players 3 --json
  holds out '"finish_chance":0'
  holds out '"traps":[1]'
  for key in mean sd median mode p90 p99 game; do
    holds out "\"$key\":null"
    holds out "\"$key: the token may never finish\""
  done
}

test_words_name_the_traps() {
  echo '2-20, 8-3, 9-3, 10-3, 11-3, 12-3, 13-3' >pairs
  exits 0 zigzag odds pairs --cells 30
  holds out 'finishes 16.67% of games'
  holds out 'out of reach: cells 3-7'
}

test_the_chart_has_named_axes_and_keeps_a_title_as_text() {
  echo '{"cells": 30, "title": "<b>&"}' >board.json
  exits 0 zigzag odds board.json --players 4 --plot chart.svg
  holds out 'A game of 4 players'
  xmllint --noout chart.svg
  holds chart.svg 'Rounds, for 4 players'
  holds chart.svg 'Games that end in that round'
  holds chart.svg '&#60;b&#62;&#38;'
  exits 0 zigzag odds "$root/examples/wall.json" --plot chart.svg
  holds chart.svg 'There is no chart'
}

test_the_finishing_rule_is_always_stated() {
  exits 0 zigzag odds "$root/examples/empty.json"
  holds out 'Rules: Finish with an exact roll.'
  exits 0 zigzag draw "$root/examples/empty.json"
  holds out 'Finish with an exact roll.'
  exits 0 zigzag odds "$root/examples/empty.json" --overshoot win
  lacks out exact
}

test_the_histogram_starts_near_the_shortest_likely_game() {
  exits 0 zigzag odds '{"cells": 2500}' --players 2
  (($(grep --count █ out) >= 6))
  lacks out ' 1-'
}

test_refusals() {
  refuses 'limit of 1 to 12' odds "$classic" --players 13
  echo '{"cells": 2501}' >large.json
  refuses limit odds large.json
}

run_tests
