#!/usr/bin/env bash
# The search for a fix, tried in Python. language_test.sh tries it in each language.
# shellcheck source=tests/expect.sh
source "$(dirname "$0")/../expect.sh"

needs python3

# Usage: spoil SED-SCRIPT   Writes answer.py: the right solution, after that change.
spoil() {
  sed "$1" "$root/examples/solution.py" >answer.py
  ! cmp --quiet answer.py "$root/examples/solution.py" || fail "$1 changes nothing"
}

test_the_line_is_shown_and_the_change_is_kept_back() {
  spoil 's/cell + 6/cell + 5/'
  exits 1 zigzag judge answer.py
  holds out 'Look at line 18'
  holds out '18 |             for landed in range(cell + 1, min(cell + 5, goal) + 1):'
  holds out '--show-fix prints the change'
  lacks out 'cell + 6'
  exits 1 zigzag judge answer.py --json
  holds out '"fix":{"lines":[18],"source":"'
  exits 1 zigzag judge answer.py --json --no-fix
  holds out '"fix":null'
  refuses 'give one of them' judge answer.py --no-fix --show-fix
}

test_the_diff_applies_to_a_windows_file_with_no_last_line_end() {
  spoil 's/cell + 6/cell + 5/'
  sed 's/$/\r/' "$root/examples/solution.py" | head --bytes -2 >right
  sed 's/$/\r/' answer.py | head --bytes -2 >'my answer.py'
  exits 1 zigzag judge 'my answer.py' --show-fix
  patch --quiet --binary --strip 0 <out
  cmp right 'my answer.py'
}

test_two_faults_give_the_same_fix_on_one_processor_or_many() {
  spoil 's/cell + 6/cell + 5/; s/% 2 == 0/% 2 == 1/'
  exits 1 zigzag judge answer.py --show-fix
  holds out 'With two changes there'
  mv out on_many
  exits 1 taskset --cpu-list "$(taskset --cpu-list --pid $$ | grep --only-matching '[0-9]*$')" \
    zigzag judge answer.py --show-fix
  diff on_many out
}

test_a_change_that_passes_only_the_users_boards_is_no_fix() {
  printf 'def snakesAndLadders(board):\n    return 2\n' >answer.py
  exits 1 zigzag judge answer.py --boards '[[-1,-1],[-1,-1]]'
  holds out 'No small change that was tried mends it.'
}

test_a_missing_minus_one_is_not_blamed_on_the_numbering() {
  spoil 's/return rolls.get(goal, -1)/return rolls[goal]/'
  exits 1 zigzag judge answer.py --json
  holds out '"parts":["goal"]'
  holds out 'rolls.get(goal, -1)'
}

test_a_wrong_idea_points_to_its_hint() {
  exits 1 zigzag judge "$root/tests/judge/solutions/wrong/greedy.py"
  holds out 'The idea itself is wrong'
  holds out 'zigzag hint 2'
}

test_a_hang_marks_its_loop_and_is_mended() {
  spoil 's/queue.popleft()/queue[0]/'
  exits 1 zigzag judge answer.py --time-limit 0.3
  holds out "Line $(grep --line-number 'while queue' answer.py | cut -d: -f1): it was still going"
  holds out 'Look at line'
}

test_a_loop_with_an_empty_body_is_marked() {
  needs node
  printf '%s\n' 'function snakesAndLadders(board) {' '  while (board) {}' '}' >answer.js
  exits 1 zigzag judge answer.js --examples --time-limit 0.3
  holds out 'Line 2: it was still going'
}

test_a_hang_that_no_count_of_steps_can_stop_ends_the_search_soon() {
  spoil 's/^        goal = .*/&\n        sum(itertools.repeat(len("")))/; s/cell + 6/cell + 5/'
  exits 1 timeout 60 zigzag judge answer.py --time-limit 0.2
  holds out 'No small change that was tried mends it.'
}

test_an_endless_recursion_is_called_that_in_cpp() {
  needs c++
  printf '%s\n' 'int from(int cell) {' '  return cell == 99 ? 0 : from(cell % 7 + 1) * 2 - cell / 9;' '}' \
    'int snakesAndLadders(vector<vector<int>>& board) { return from(1); }' >answer.cpp
  exits 1 zigzag judge answer.cpp --examples --no-fix
  holds out 'This is an endless recursion'
  holds out 'Line 2: '
  lacks out '#1 '
}

test_edited_code_is_confined() {
  # Only a copy in which `<` has become `<=` tries to write.
  printf '%s\n' 'def snakesAndLadders(board):' "    if 1 < 1: open('$PWD/escaped', 'w')" '    return 7' >answer.py
  exits 1 zigzag judge answer.py --examples
  [[ ! -e escaped ]]
  exits 1 zigzag judge answer.py --examples --no-sandbox
  [[ -e escaped ]]
}

test_ctrl_c_ends_the_search_and_keeps_the_report() {
  spoil "s/cell + 6/cell + 5/; s|^        goal = .*|&\n        if 1 < 1: os.system('sleep 4$$')|; 1i import os"
  env --default-signal=INT zigzag judge answer.py --time-limit 60 >out &
  timeout 60 sh -c "until pgrep --full '^sleep 4$$' >/dev/null; do sleep 0.05; done"
  kill -INT $!
  local status=0
  wait $! || status=$?
  ((status == 130))
  holds out 'Wrong answer on board'
  holds out '(five-faces)'
  lacks out 'No small change'
}

run_tests
