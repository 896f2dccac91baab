import random
import threading
import tracemalloc

import numpy
import pytest

import zigzag
from zigzag import InvalidBoard, snakes_and_ladders, snakes_and_ladders_batch

LADDER = [[-1, -1, -1], [-1, -1, -1], [-1, 9, -1]]


def random_boards(count, side, seed=1):
    generator = numpy.random.default_rng(seed)
    shape = (count, side, side)
    has_shortcut = generator.random(shape) < generator.random((count, 1, 1))
    boards = numpy.where(has_shortcut, generator.integers(1, side * side + 1, shape), -1)
    boards[:, -1, 0] = boards[:, 0, 0 if side % 2 == 0 else -1] = -1
    return boards


def with_value(value):
    return [[-1, -1, -1], [-1, value, -1], [-1, -1, -1]]


def test_lists_arrays_and_batches_agree_with_a_plain_search(solution_in):
    plain = solution_in("examples/solution.py")().snakesAndLadders
    for side in [*range(2, 25), 40]:
        boards = random_boards(25, side, side)
        expected = [plain(board) for board in boards.tolist()]
        assert [snakes_and_ladders(board) for board in boards.tolist()] == expected
        assert [snakes_and_ladders(board) for board in boards] == expected
        assert snakes_and_ladders_batch(boards.astype("int16")).tolist() == expected
        assert snakes_and_ladders_batch(boards.tolist()).tolist() == expected


def test_rows_may_be_any_sequence_of_whole_numbers():
    assert snakes_and_ladders(tuple(map(tuple, LADDER))) == 1
    assert snakes_and_ladders(map(numpy.array, LADDER)) == 1
    assert snakes_and_ladders(numpy.array(LADDER, float)) == 1
    assert snakes_and_ladders(with_value(numpy.uint8(9))) == 1


@pytest.mark.parametrize(
    "matrix, cause",
    [
        ([[-1, -1], [-1]], "row 2 has length 1"),
        ([[-1, -1], None], "row 2 is None"),
        ([-1, -1], "row 1 is -1"),
        ([], "too small"),
        ([[-1]], "too small"),
        (with_value(None), "row 2, column 2 is None"),
        (with_value(2.5), "2.5, which is not a whole"),
        (with_value(float("nan")), "nan"),
        (with_value(True), "True"),
        (with_value("3"), "'3'"),
        (with_value(2**32 + 3), "4294967299, which is past"),
        (with_value(10**30), "past any"),
        (with_value(-2), "holds -2"),
        (with_value(0), "holds 0"),
    ],
)
def test_a_bad_matrix_is_refused_with_its_cause(matrix, cause):
    for call in [snakes_and_ladders, zigzag.Board.from_matrix]:
        with pytest.raises(InvalidBoard, match=cause):
            call(matrix)
    with pytest.raises(InvalidBoard, match=f"index 1: .*{cause}"):
        snakes_and_ladders_batch([LADDER, matrix])


def test_what_is_no_matrix_is_a_type_error():
    for call in [snakes_and_ladders, snakes_and_ladders_batch]:
        with pytest.raises(TypeError, match="not None"):
            call(None)
    with pytest.raises(TypeError, match="zigzag.read"):
        snakes_and_ladders("[[-1,-1],[-1,-1]]")


@pytest.mark.parametrize("kind", ["int8", "int16", ">i2", "int32", ">i4", "int64", "float32", "O"])
def test_any_type_order_and_strides(kind):
    boards = random_boards(2_001, 11)
    expected = snakes_and_ladders_batch(boards.astype("int32")).tolist()
    typed = boards.astype(kind)
    padded = numpy.repeat(typed, 2, axis=2)
    typed.flags.writeable = False
    for given in [typed, numpy.asfortranarray(typed), padded[:, :, ::2]]:
        assert (
            snakes_and_ladders_batch(given, threads=random.Random(kind).randint(1, 7)).tolist()
            == expected
        )
    assert snakes_and_ladders_batch(typed[::-3]).tolist() == expected[::-3]
    assert snakes_and_ladders_batch(typed[:0], threads=2).tolist() == []


@pytest.mark.parametrize(
    "kind, value",
    [
        ("int64", 2**32 + 2),
        ("int64", 2**32 - 1),
        ("int32", 2**16 + 2),
        ("float64", 2.5),
        ("int16", 0),
    ],
)
@pytest.mark.parametrize("threads", [1, 3])
def test_the_first_bad_board_is_named_and_no_value_is_cut_short(kind, value, threads):
    boards = random_boards(3_000, 10).astype(kind)
    boards[1_777, 4, 4] = value
    boards[2_500, 4, 4] = -5
    with pytest.raises(InvalidBoard, match=f"index 1777: .*{value}"):
        snakes_and_ladders_batch(boards, threads)


@pytest.mark.parametrize("kind", ["uint8", "uint16", "uint32", "uint64"])
def test_an_unsigned_value_never_wraps_to_minus_one(kind):
    assert snakes_and_ladders_batch(numpy.array([[[4, 3], [1, 2]]], kind)).tolist() == [1]
    with pytest.raises(InvalidBoard, match=str(numpy.iinfo(kind).max)):
        snakes_and_ladders_batch(numpy.array([LADDER]).astype(kind))


def test_a_wrong_shape_or_count_of_threads_is_refused():
    for shape in [(3, 3), (2, 3, 4), (2, 1, 1), (2, 0, 0)]:
        with pytest.raises(InvalidBoard):
            snakes_and_ladders_batch(numpy.full(shape, -1))
    with pytest.raises(ValueError, match="threads"):
        snakes_and_ladders_batch([LADDER], threads=0)


@pytest.mark.parametrize("kind", ["int16", "int32"])
def test_a_contiguous_array_is_not_copied(kind):
    boards = numpy.full((200, 20, 20), -1, kind)
    tracemalloc.start()
    snakes_and_ladders_batch(boards)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < boards.nbytes / 10


def test_other_threads_run_during_a_batch():
    """Only a thread that runs in the middle of the call can see a part of the answers."""
    boards = numpy.full((100_000, 20, 20), -1, "int16")
    for _ in range(50):
        rolls = numpy.zeros(len(boards), numpy.intc)
        solver = threading.Thread(target=zigzag._core.solve_array, args=(boards, rolls, 0))
        solver.start()
        while not rolls[0]:
            pass
        is_under_way = not rolls[-1]
        solver.join()
        if is_under_way:
            return
    pytest.fail("the call holds the GIL")
