"""Matrices as Python holds them."""

from typing import Any, Iterable, Mapping, SupportsFloat

from . import _core
from ._errors import InvalidBoard

Matrix = Iterable[Iterable[SupportsFloat]]


def whole_number(value: Any, place: str, bits: int) -> int:
    """Refuses all but a whole number that a signed integer of that many bits holds."""
    try:
        is_whole = value == int(value) and "bool" not in type(value).__name__
    except (TypeError, ValueError, OverflowError):
        is_whole = False
    if not is_whole:
        raise InvalidBoard(f"{place} is {value!r:.60}, which is not a whole number")
    if abs(int(value)) >= 2 ** (bits - 1):
        raise InvalidBoard(f"{place} is {value}, which is past any board's limit")
    return int(value)


def items_of(value: Any) -> "list[Any] | None":
    """Of a sequence or an array, and of nothing else."""
    if hasattr(value, "__array__"):
        value = (value if hasattr(value, "tolist") else value.__array__()).tolist()
    is_sequence = isinstance(value, Iterable) and not isinstance(value, (str, bytes, Mapping, set))
    return list(value) if is_sequence else None


def plain_rows(matrix: Matrix) -> list[list[int]]:
    rows = items_of(matrix)
    if rows is None:
        advice = "; zigzag.read takes text" if isinstance(matrix, str) else ""
        raise TypeError(f"a matrix is a list of rows or a 2-D array, not {matrix!r:.60}{advice}")
    plain = []
    for number, row in enumerate(rows, 1):
        values = items_of(row)
        if values is None:
            raise InvalidBoard(f"row {number} is {row!r:.60}, but a row is a list of numbers")
        plain.append(
            [
                value
                if type(value) is int and -1 <= value < 2**31
                else whole_number(value, f"row {number}, column {column}", 32)
                for column, value in enumerate(values, 1)
            ]
        )
    return plain


def snakes_and_ladders(matrix: Matrix) -> int:
    """The problem as it is asked: the fewest rolls from cell 1 to the last, or -1.

    The matrix is nested lists or a 2-D array, top row first, with -1 for no shortcut.
    Raises InvalidBoard if it is no board.
    """
    rolls = _core.solve_lists(matrix)
    return _core.solve_matrix(plain_rows(matrix)) if rolls is None else rolls
