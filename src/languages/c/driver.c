// Runs the solution on each board. See language.hpp for what a driver does.

#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#if __has_include(<uthash.h>)
#include <uthash.h>
#endif

// Nearly all of the driver comes before the solution, out of reach of its macros.
static int zigzag_solve(int** board, int side, int* widths);

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the toolchain's names.
// NOLINTBEGIN(bugprone-*-conversion,clang-analyzer-*): zigzag wrote the file; no board is freed.
const char* __asan_default_options(void) {
  return "detect_leaks=0:quarantine_size_mb=8:handle_abort=1:handle_sigill=1:print_legend=0";
}

// The linker calls this in place of main, so the solution may keep a main of its own.
int __wrap_main(void) {
  setvbuf(stdout, NULL, _IONBF, 0);
  FILE* boards = fopen("../boards.txt", "r");
  dprintf(3, "ready\n");
  for (int side = 0; fscanf(boards, "%d", &side) == 1;) {
    // Each row is a block of its own, so that a step outside one is caught.
    int** board = malloc(side * sizeof(int*));
    int* widths = malloc(side * sizeof(int));
    for (int row = 0; row < side; ++row) {
      widths[row] = side;
      board[row] = malloc(side * sizeof(int));
      for (int column = 0; column < side && fscanf(boards, "%d", &board[row][column]) == 1;) {
        ++column;
      }
    }
    dprintf(3, "%d\n", zigzag_solve(board, side, widths));
  }
  return 0;
}
// NOLINTEND(bugprone-*-conversion,clang-analyzer-*)
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

#include "../zigzag_solution.c"  // NOLINT(bugprone-suspicious-include)

static int zigzag_solve(int** board, int side, int* widths) {
  return ZIGZAG_ENTRY(board, side, widths);
}
