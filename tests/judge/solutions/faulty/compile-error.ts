function snakesAndLadders(board: number[][]): number {
  const n = board.length;
  return m; // HERE
}
