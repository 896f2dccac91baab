type Board = number[][];
function snakesAndLadders(board: Board): number { console.log("my own print");
  return board[board.length][0]; // HERE
}
