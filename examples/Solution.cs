public class Solution
{
    public int SnakesAndLadders(int[][] board)
    {
        // Unroll the zigzag from the bottom row up, so that target[c] is cell c's value.
        var target = new List<int> { -1 };
        for (int rowsBelow = 0; rowsBelow < board.Length; rowsBelow++)
        {
            int[] row = board[board.Length - 1 - rowsBelow];
            target.AddRange(rowsBelow % 2 == 0 ? row : Enumerable.Reverse(row));
        }
        int goal = target.Count - 1;

        // Breadth first: the first time the token stops on a cell is the quickest.
        var rolls = new Dictionary<int, int> { [1] = 0 };
        var queue = new Queue<int>(rolls.Keys);
        while (queue.TryDequeue(out int cell))
        {
            for (int landed = cell + 1; landed <= Math.Min(cell + 6, goal); landed++)
            {
                // One shortcut at most. Only the cell where the token stops is marked.
                int stop = target[landed] == -1 ? landed : target[landed];
                if (rolls.TryAdd(stop, rolls[cell] + 1))
                {
                    queue.Enqueue(stop);
                }
            }
        }
        return rolls.GetValueOrDefault(goal, -1);
    }
}
