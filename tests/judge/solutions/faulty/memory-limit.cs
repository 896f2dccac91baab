public class Solution {
    public int SnakesAndLadders(int[][] board) {
        for (var queue = new List<int[]>(); ; ) queue.Add(Enumerable.Range(0, 100000).ToArray());
    }
}
