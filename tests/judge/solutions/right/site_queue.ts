function snakesAndLadders(board: number[][]): number {
  const target = [-1];
  [...board].reverse().forEach((row, rowsBelow) => {
    target.push(...(rowsBelow % 2 === 0 ? row : _.reverse([...row])));
  });
  const goal = target.length - 1;

  const rolls = new Array<number>(goal + 1).fill(-1);
  rolls[1] = 0;
  const queue = new Queue<number>([1]);
  while (!queue.isEmpty()) {
    const cell = queue.dequeue();
    for (let landed = cell + 1; landed <= Math.min(cell + 6, goal); landed++) {
      const stop = target[landed] === -1 ? landed : target[landed];
      if (rolls[stop] === -1) {
        rolls[stop] = rolls[cell] + 1;
        queue.push(stop);
      }
    }
  }
  return rolls[goal];
}
