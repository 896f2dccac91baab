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

test_a_race_from_where_the_tokens_stand() {
  exits 0 zigzag odds "$classic" --from 50,72
  holds out 'player 2, on 72       wins 64.5%'
  exits 0 zigzag odds "$classic" --from 80 --json
  holds out '"rolls":4,"finish_chance":1,"mean":23.98453638'
  lacks out game
  exits 0 zigzag odds "$classic" --from 50 --players 3
  holds out 'player 3, on 50'
  echo '2-20, 8-3, 9-3, 10-3, 11-3, 12-3, 13-3' >pairs
  exits 0 zigzag odds pairs --cells 30 --from 20,4 --json
  holds out '"game: from cell 4, the token may never finish"'
}

test_effects_are_ranked() {
  exits 0 zigzag odds "$classic" --effects
  grep --after-context 2 'What each' out | tail -n 2 | tr -s ' ' >first
  diff first <(printf '%s\n' ' ladder 80 to 100 without it, 19.8 turns longer' \
    ' ladder 28 to 84 without it, 10.4 turns longer')
  holds out 'snake 87 to 24        without it, 7.3 turns shorter'
  exits 0 zigzag odds "$classic" --effects --dice 2 --json
  holds out '{"from":1,"to":38,"mean_without":null}'
  holds out '"mean_without: '
}

test_two_dice_name_the_cure_for_their_trap() {
  exits 0 zigzag odds "$classic" --dice 2
  holds out 'cell 99'
  holds out 'use --overshoot win or --overshoot bounce'
  exits 0 zigzag odds "$classic" --dice 2 --overshoot win --roll-again
  holds out 'after each double'
  holds out '14.2 turns'
}

test_refusals() {
  refuses 'short of the goal, not on 100' odds "$classic" --from 5,100
  refuses 'stands on 1 to 15' odds "$root/examples/empty.json" --from 0
  refuses '--players is 4' odds "$classic" --from 3,5 --players 4
  refuses 'limit of 12' odds "$classic" --from "$(seq -s , 13)"
  refuses 'limit of 1 to 12' odds "$classic" --players 13
  echo '{"cells": 2501}' >large.json
  refuses limit odds large.json
}

run_tests
