public class Solution {
    public int SnakesAndLadders(int[][] board) { Console.WriteLine("my own print");
        return board[board.Length][0];  // HERE
    }
}
