#!/usr/bin/env bash
# Huge claims and endless input, with memory capped. The cap on time only keeps a hang finite.
# shellcheck source=tests/expect.sh
source "$(dirname "$0")/../expect.sh"

cap_megabytes() { ulimit -v $(($1 * 1024)) -t 60; }

test_a_claimed_size_allocates_nothing() {
  cap_megabytes 32
  refuses limit solve <<<$'2000000000\n-1 -1\n-1 -1'
  refuses 'size as 5000' solve <<<$'5000\n-1 -1\n-1 -1'
  refuses limit solve '{"cells":1000000000000001}'
  refuses limit solve --cells 1000000000000001 <<<'4-14'
  refuses limit solve --route '{"cells":25000001}'
  refuses limit solve --input-format baekjoon <<<'10000001 0'
  refuses 'ends early' solve --input-format baekjoon <<<'10000000 0'
  refuses 'ends early' solve --input-format hackerrank <<<'999999999999'
}

test_endless_input_is_refused() {
  cap_megabytes 64
  refuses limit solve < <(echo '[['; yes -- -1,)
  refuses limit solve < <(yes '[')
  refuses square solve < <(yes -- '-1 -1')
  refuses binary solve /dev/zero
}

test_too_many_shortcuts() {
  cap_megabytes 800
  refuses limit solve --cells 100 < <(yes '4 14')
}

test_a_huge_board_with_few_shortcuts() {
  cap_megabytes 32
  exits 0 zigzag solve '{"cells":1000000000000000,"shortcuts":[[7,999999999999990]]}'
  prints 3
}

test_memory_use_stays_constant() {
  cap_megabytes 32
  exits 0 zigzag solve < <(yes '[[-1,-1],[-1,3]]' | head -n 3000000)
  [[ $(wc -l <out) == 3000000 ]]
}

test_running_out_of_memory_is_said() {
  cap_megabytes 64
  exits 3 zigzag solve --route '{"cells":25000000}'
  holds err memory
}

run_tests
