"""Many boards at once. Only this module needs NumPy, and only when it is called."""

import operator
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, Any, Iterable

from . import _core
from ._errors import InvalidBoard
from ._matrix import Matrix, items_of, snakes_and_ladders

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray


def solve_one(matrix: Any, index: int) -> int:
    try:
        return snakes_and_ladders(matrix)
    except (InvalidBoard, TypeError) as error:
        cell = getattr(error, "cell", None)
        raise InvalidBoard(f"the board at index {index}: {error}", cell) from None


def solve_part(boards: "NDArray[Any]", rolls: "NDArray[numpy.intc]", first_index: int) -> None:
    import numpy

    if (
        boards.dtype in (numpy.int16, numpy.int32)
        and boards.flags.c_contiguous
        and boards.flags.aligned
    ):
        _core.solve_array(boards, rolls, first_index)
        return
    # A few at a time, so that the copy stays in the cache.
    step = max(1, 100_000 // max(1, boards.shape[1] ** 2))
    for first in range(0, len(boards), step):
        given = boards[first : first + step]
        with numpy.errstate(invalid="ignore"):
            narrow = given.astype(numpy.int32, order="C")
        changed = numpy.flatnonzero((narrow != given).any(axis=(1, 2)))
        sound = int(changed[0]) if len(changed) else len(given)
        _core.solve_array(narrow[:sound], rolls[first : first + sound], first_index + first)
        if sound < len(given):
            solve_one(given[sound], first_index + first + sound)  # It names the value.


def snakes_and_ladders_batch(boards: Iterable[Matrix], threads: int = 1) -> "NDArray[numpy.intc]":
    """The answer for each board of a [k, n, n] array, as an array of k.

    Any integer type, order and strides work, and a contiguous int16 or int32 array is not copied.
    Other threads run meanwhile. InvalidBoard gives the index of the first bad board.
    """
    import numpy

    if operator.index(threads) < 1:
        raise ValueError(f"threads is 1 or more, not {threads}")
    is_plain_array = hasattr(boards, "__array__") and not hasattr(boards, "mask")
    array = numpy.asarray(boards if is_plain_array else None)
    if array.dtype.kind not in "iuf":
        matrices = items_of(boards)
        if matrices is None:
            raise TypeError(f"a batch is an array of shape [k, n, n], not {boards!r:.60}")
        return numpy.array(
            [solve_one(one, index) for index, one in enumerate(matrices)], numpy.intc
        )
    if array.ndim != 3 or array.shape[1] != array.shape[2]:
        raise InvalidBoard(f"a batch has the shape [k, n, n], not {list(array.shape)}")
    rolls = numpy.empty(len(array), numpy.intc)
    if threads == 1 or len(array) < 2:
        solve_part(array, rolls, 0)
        return rolls
    step = -(-len(array) // threads)
    with ThreadPoolExecutor(threads) as pool:
        parts = [
            pool.submit(solve_part, array[first : first + step], rolls[first : first + step], first)
            for first in range(0, len(array), step)
        ]
    for part in parts:
        part.result()
    return rolls
