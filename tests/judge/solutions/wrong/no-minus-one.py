from collections import deque
from typing import List


class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        target = [-1]
        for rows_below, row in enumerate(reversed(board)):
            target += row if rows_below % 2 == 0 else row[::-1]
        goal = len(target) - 1

        rolls = {1: 0}
        queue = deque([1])
        while queue:
            cell = queue.popleft()
            for landed in range(cell + 1, min(cell + 6, goal) + 1):
                stop = landed if target[landed] == -1 else target[landed]
                if stop not in rolls:
                    rolls[stop] = rolls[cell] + 1
                    queue.append(stop)
        return rolls.get(goal)
