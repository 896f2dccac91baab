import { MaxPriorityQueue as Heap } from "@datastructures-js/priority-queue";

/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function (board) {
  const target = [-1];
  [...board].reverse().forEach((row, rowsBelow) => {
    target.push(...(rowsBelow % 2 === 0 ? row : [...row].reverse()));
  });
  const goal = target.length - 1;

  const rolls = new Array(goal + 1).fill(-1);
  rolls[1] = 0;
  const queue = new Heap();
  queue.enqueue(1, 0);
  while (!queue.isEmpty()) {
    const cell = queue.dequeue().element;
    for (let landed = cell + 1; landed <= Math.min(cell + 6, goal); landed++) {
      const stop = target[landed] === -1 ? landed : target[landed];
      if (rolls[stop] === -1) {
        rolls[stop] = rolls[cell] + 1;
        queue.enqueue(stop, -rolls[stop]);
      }
    }
  }
  return rolls[goal];
};
