using System;

namespace Homework;

public class Solution
{
    static void Main() => Console.WriteLine("never run");

    public int SnakesAndLadders(int[][] board)
    {
        var target = new List<int> { -1 };
        for (int rowsBelow = 0; rowsBelow < board.Length; rowsBelow++)
        {
            int[] row = board[board.Length - 1 - rowsBelow];
            target.AddRange(rowsBelow % 2 == 0 ? row : Enumerable.Reverse(row));
        }
        int goal = target.Count - 1;

        var rolls = new Dictionary<int, int> { [1] = 0 };
        var queue = new Queue<int>(rolls.Keys);
        while (queue.TryDequeue(out int cell))
        {
            for (int landed = cell + 1; landed <= Math.Min(cell + 6, goal); landed++)
            {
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
