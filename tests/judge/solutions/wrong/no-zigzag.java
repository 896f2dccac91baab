import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

class Solution {
  public int snakesAndLadders(int[][] board) {
    int goal = board.length * board.length;

    int[] rolls = new int[goal + 1];
    Arrays.fill(rolls, -1);
    rolls[1] = 0;
    Queue<Integer> queue = new ArrayDeque<>();
    queue.add(1);
    while (!queue.isEmpty()) {
      int cell = queue.remove();
      for (int landed = cell + 1; landed <= Math.min(cell + 6, goal); landed++) {
        int stop = target(board, landed) == -1 ? landed : target(board, landed);
        if (rolls[stop] == -1) {
          rolls[stop] = rolls[cell] + 1;
          queue.add(stop);
        }
      }
    }
    return rolls[goal];
  }

  private static int target(int[][] board, int cell) {
    int side = board.length;
    int rowsBelow = (cell - 1) / side;
    int along = (cell - 1) % side;
    return board[side - 1 - rowsBelow][along];
  }
}
