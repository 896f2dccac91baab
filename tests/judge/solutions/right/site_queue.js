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

  const rolls = _.times(goal + 1, () => -1);
  rolls[1] = 0;
  const queue = new Queue();
  queue.enqueue(1);
  while (queue.size() > 0) {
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
};
