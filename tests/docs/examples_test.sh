#!/usr/bin/env bash
# shellcheck source=tests/expect.sh
source "$(dirname "$0")/../expect.sh"

# Usage: blocks LANGUAGE PAGE   The lines of the page's code blocks in that language.
blocks() {
  awk -v fence="\`\`\`$1" '/^```/ { inside = $0 == fence; next } inside' "$2"
}

# Runs each `$ command` of a console block, and holds the page to what it prints.
test_console_blocks_are_true() {
  local page line
  ln -s "$(command -v zigzag)" zigzag
  ln -s "$root/examples" examples
  for page in "$root"/README.md "$root"/docs/*.md; do
    blocks console "$page" >>shown
  done
  holds shown '$ ./zigzag'
  while IFS= read -r line; do
    if [[ $line == '$ '* ]]; then
      echo "$line"
      # A refusal or a rejection may be what the page shows, but not a crash or a missing tool.
      bash -c "${line#$ }" </dev/null 2>&1 || (($? <= 2))
    fi
  done <shown >printed
  diff shown printed
}

test_json_blocks_are_boards() {
  blocks json "$root/docs/input.md" >boards.json
  exits 0 zigzag solve boards.json
  prints 2 4
}

test_the_pictures_are_what_the_commands_draw() {
  zigzag draw "$root/examples/classic.json" --route | cmp - "$root/docs/classic.svg"
}

test_the_library_example_is_the_tested_one() {
  blocks cpp "$root/docs/library.md" | diff - "$root/tests/setup/consumer/main.cpp"
}

run_tests
