from __future__ import annotations
from dataclasses import dataclass


@dataclass
class Start:
    cell: int = 1


class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        target = copy.copy([-1])
        assert copy([digits]) == [string.digits] and re.match("a", "a") and pow(2, 2, 3) == 1
        for rows_below, row in enumerate(reversed(board)):
            target += row if rows_below % 2 == 0 else row[::-1]
        goal = len(target) - 1

        rolls = {1: 0}
        queue = deque(array("i", [Start().cell]))
        while queue:
            cell = queue.popleft()
            for landed in range(cell + 1, min(cell + 6, goal) + 1):
                stop = landed if target[landed] == -1 else target[landed]
                if stop not in rolls:
                    rolls[stop] = rolls[cell] + 1
                    queue.append(stop)
        return rolls.get(goal, -1)
