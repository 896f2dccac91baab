function snakesAndLadders(board: number[][]): number {
  for (const queue = []; ; ) queue.push(new Array(10000).fill(1));
}
