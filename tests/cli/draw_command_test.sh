#!/usr/bin/env bash
# shellcheck source=tests/expect.sh
source "$(dirname "$0")/../expect.sh"

classic=$root/examples/classic.json

test_every_shape_is_well_formed() {
  local board
  for board in "$root"/examples/*.json '{"cells":2}' '{"cells":2500,"columns":1}' \
    '{"cells":7,"columns":7,"shortcuts":[[2,3],[5,4]],"labels":{"2":"a","3":" ","4":""}}'; do
    exits 0 zigzag draw "$board" --route --heat
    xmllint --noout out
    lacks out nan
  done
}

test_words_stay_text() {
  local title='</title><script>alert("&amp;")</script> ]]>'
  exits 0 zigzag draw '{"cells":9,"labels":{"2":"\u0000\u001b\uffff<a>"}}' --title "$title"
  [[ $(xmllint --xpath 'string(//*[local-name()="title"])' out) == "$title" ]]
  lacks out '<script'
  lacks out '<a>'
}

test_flags_win_over_the_file() {
  exits 0 zigzag draw '{"cells":9,"title":"Old","labels":{"2":"gone","3":"kept"}}' \
    --title New --label 2= --label 4=1+1=2
  holds out '>New<'
  holds out '>kept<'
  holds out '>1+1=2<'
  lacks out gone
}

test_paper() {
  exits 0 zigzag draw "$classic" --paper a4
  holds out 'width="210mm" height="297mm"'
  exits 0 zigzag draw "$classic" --paper letter --columns 20
  holds out 'width="279.4mm" height="215.9mm"'
}

test_what_would_spoil_a_game_is_noted() {
  echo misunderstanding | exits 0 zigzag draw "$classic" --words - --paper a4
  holds out '>misunderstanding<'
  holds err 'smaller board or larger paper (--paper a3)'
  echo misunderstanding | exits 0 zigzag draw "$classic" --words - --paper a3
  [[ ! -s err ]]
  exits 0 zigzag draw "$classic" --dice 2
  holds err 'cell 99 cannot finish'
}

test_output_replaces_through_a_link_and_keeps_the_mode() {
  echo old >real.svg
  chmod 600 real.svg
  ln -s real.svg link.svg
  exits 0 zigzag draw "$classic" -o link.svg
  [[ ! -s out ]]
  zigzag draw "$classic" | cmp - real.svg
  [[ -L link.svg && $(stat --format %a real.svg) == 600 ]]
}

test_a_failed_write_keeps_the_old_file() {
  mkdir folder
  echo old >folder/board.svg
  (
    ulimit -f 4
    exits 3 zigzag draw "$classic" -o folder/board.svg
  )
  holds err 'cannot write it'
  [[ $(cat folder/board.svg) == old && $(ls -A folder) == board.svg ]]
  exits 3 zigzag draw "$classic" -o /dev/full
}

test_an_argument_in_another_encoding() {
  refuses 'not UTF-8' draw "$classic" --title $'\xe9'
}

test_refusals() {
  cp "$classic" board.json
  refuses 'is the board itself' draw board.json -o ./board.json
  cmp "$classic" board.json
  refuses 'No such file' draw board.json -o missing/board.svg
  refuses 'the picture is SVG' draw board.json -o board.png
  refuses 'no cell 101' draw board.json --label 101=x
  refuses 'write CELL=TEXT' draw board.json --label x
  refuses 'two labels' draw board.json --label 1=x --label 1=y
  refuses 'a4, a3 or letter' draw board.json --paper a5
  refuses '1 to 100 columns' draw board.json --columns 101
}

run_tests
