int snakesAndLadders(int** board, int boardSize, int* boardColSize) {
  const int goal = boardSize * boardSize;

  int rolls[20 * 20 + 1];
  for (int cell = 0; cell <= goal; ++cell) {
    rolls[cell] = cell == 1 ? 1 : -1;
  }
  int queue[20 * 20] = {1};
  for (int next = 0, end = 1; next < end; ++next) {
    const int cell = queue[next];
    for (int landed = cell + 1; landed <= cell + 6 && landed <= goal; ++landed) {
      const int rows_below = (landed - 1) / boardSize;
      const int along = (landed - 1) % boardSize;
      const int row = boardSize - 1 - rows_below;
      const int target = board[row][rows_below % 2 == 0 ? along : boardColSize[row] - 1 - along];

      const int stop = target == -1 ? landed : target;
      if (rolls[stop] == -1) {
        rolls[stop] = rolls[cell] + 1;
        queue[end++] = stop;
      }
    }
  }
  return rolls[goal];
}
