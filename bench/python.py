"""Times the package against examples/solution.py, after checking that their answers agree."""

import pathlib
import runpy
import statistics
import time
from typing import Any, Callable

import numpy

import zigzag

SIDE = 20
COUNT = 4_096


def make_boards() -> Any:
    """A fifth of the cells lead to a random cell, as in the C++ benchmark."""
    generator = numpy.random.default_rng(909)
    shape = (COUNT, SIDE, SIDE)
    boards = numpy.where(
        generator.random(shape) < 0.2, generator.integers(1, SIDE**2 + 1, shape), -1
    )
    boards[:, -1, 0] = boards[:, 0, 0] = -1
    return boards


def main() -> None:
    example = pathlib.Path(__file__).parents[1] / "examples/solution.py"
    plain = runpy.run_path(str(example))["Solution"]().snakesAndLadders
    boards = make_boards()
    lists, short, wide = boards.tolist(), boards.astype("int16"), boards.astype("int32")
    many = numpy.tile(short, (50, 1, 1))
    batch = zigzag.snakes_and_ladders_batch
    methods: dict[str, Callable[[], Any]] = {
        "plain Python": lambda: [plain(board) for board in lists],
        "nested lists": lambda: [zigzag.snakes_and_ladders(board) for board in lists],
        "batch, int16": lambda: batch(short),
        "batch, int32": lambda: batch(wide),
        "batch, int64": lambda: batch(boards),
        "50 times the boards, int16": lambda: batch(many),
        "the same with threads=2": lambda: batch(many, threads=2),
    }
    expected = methods["plain Python"]()
    seconds: dict[str, list[float]] = {name: [] for name in methods}
    for name, method in methods.items():
        assert list(method())[-COUNT:] == expected, name
    for _ in range(9):
        for name, method in methods.items():
            if name.startswith("batch"):
                method()  # The cache is warm in the C++ benchmark too.
            began = time.perf_counter()
            count = len(method())
            seconds[name].append((time.perf_counter() - began) / count)
    baseline = statistics.median(seconds["plain Python"])
    for name, times in seconds.items():
        median = statistics.median(times)
        print(f"| {name} | {median * 1e9:,.0f} ns | {baseline / median:,.0f}× |")


if __name__ == "__main__":
    main()
