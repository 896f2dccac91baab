#!/usr/bin/env bash
# shellcheck source=tests/expect.sh
source "$(dirname "$0")/../expect.sh"

examples=$root/examples

test_json() {
  exits 0 zigzag explain --json "$examples/wall.json"
  prints '{"rolls":-1,"route":null,"route_count":0,"rolls_to_cell":[0,-1,-1,-1,-1,-1,-1,-1,-1],"wall":[2,7]}'
  exits 0 zigzag explain --json "$examples/ladder.json" --play 1
  holds out '"play":[{"roll":1,"from":1,"landed":2,"to":9}],"finished":true,"illegal_step":null'
  exits 0 zigzag explain --json "$examples/empty.json" --path '1, 7, 14'
  holds out '"finished":false,"illegal_step":2,"reason":"A roll from 7 lands on 8 to 13'
}

test_any_form_and_rules() {
  echo '4-14' | exits 0 zigzag explain --cells 20 --die 4 --start 0
  holds out 'takes 3 rolls'
  holds out 'Rules: The die has 4 faces. Start off the board.'
}

test_refusals() {
  refuses 'roll 2 is 7, but the die has the faces 1 to 6' explain "$examples/empty.json" --play 1,7
  refuses 'the game is over' explain "$examples/ladder.json" --play 1,1
  refuses 'give one of the two' explain "$examples/empty.json" --play 1 --path 1
  refuses 'not "x"' explain "$examples/empty.json" --path 1,x
  refuses 'limit for explain is 2,500' explain '{"cells":2501}'
  refuses 'takes one board' explain "$examples/empty.json" "$examples/wall.json"
  cat "$examples"/{empty,wall}.json >two
  refuses 'a second board' explain two
  refuses '<stdin>:1:1:' explain
}

test_colour_only_on_a_terminal() {
  local command="zigzag explain '$examples/ladder.json'"
  TERM=xterm NO_COLOR='' script --quiet --command "$command" /dev/null >out
  holds out $'\e['
  TERM=xterm NO_COLOR=1 script --quiet --command "$command" /dev/null >out
  lacks out $'\e['
  exits 0 zigzag explain "$examples/ladder.json"
  lacks out $'\e['
}

test_two_dice() {
  exits 0 zigzag explain '{"cells":14}' --dice 2 --overshoot win --json
  holds out '"route":[{"roll":12,"from":1,"landed":13,"to":13},{"roll":12,"from":13,"landed":14,"to":14}]'
  holds out '"route_count":76'
  exits 0 zigzag explain '{"cells":9,"shortcuts":[[3,1],[4,1],[5,1]]}' --dice 2 --die 2
  holds out 'no farther than 1. Cells 3 to 5'
  exits 0 zigzag explain '{"cells":2}' --dice 2
  holds out 'two dice never make 1'
  exits 0 zigzag explain '{"cells":30}' --dice 2 --path 1,2 --json
  holds out 'A roll from 1 lands on 3 to 13, and no shortcut there leads to 2.'
  refuses 'two dice add up to 2 to 12' explain '{"cells":30}' --dice 2 --play 12,1
}

run_tests
