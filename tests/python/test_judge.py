import signal
import subprocess
import sys
import time

import pytest

import zigzag

WRONG = "tests/judge/solutions/wrong/"


def test_a_right_solution_is_accepted(solution_in):
    solution = solution_in("examples/solution.py")
    verdict = zigzag.judge(solution)
    assert verdict and verdict.passed == verdict.total > 2_000
    assert zigzag.judge(solution(), examples=True).total == 3
    assert zigzag.judge(solution().snakesAndLadders, boards=[[[-1, -1], [-1, 4]]]).total == 1


@pytest.mark.parametrize("mistake", ["chains-shortcuts", "state-kept"])
def test_the_fault_is_named_as_the_command_names_it(solution_in, mistake):
    verdict = zigzag.judge(solution_in(f"{WRONG}{mistake}.py"))
    assert not verdict and verdict.mistake == mistake
    assert verdict.expected == zigzag.snakes_and_ladders(verdict.board)
    assert "<svg" in verdict._repr_svg_() and "data:image/svg" in verdict._repr_html_()


def test_a_crash_gives_its_line_and_prints(capsys):
    def solve(board):
        print("side", len(board))
        return board[99]

    verdict = zigzag.judge(solve, examples=True)
    assert (verdict.verdict, verdict.line) == ("runtime-error", solve.__code__.co_firstlineno + 2)
    assert "IndexError" in verdict.detail and "side" in verdict.prints
    assert capsys.readouterr().out == ""


def test_an_endless_loop_is_ended():
    def solve(board):
        while True:
            try:
                len(board)
            except Exception:
                pass

    assert zigzag.judge(solve, examples=True, time_limit=0.05).verdict == "time-limit"


def test_what_is_no_solution_is_refused():
    for given in ["answer.py", None, dict]:
        with pytest.raises(TypeError, match="snakesAndLadders"):
            zigzag.judge(given)


@pytest.mark.parametrize(
    "call",
    [
        "design(size=20, mean_rounds=2, time_limit=600)",
        "judge(zigzag.snakes_and_ladders, stress=600, seed=1)",
    ],
)
def test_ctrl_c_stops_a_long_call(call):
    program = (
        "import signal, zigzag; signal.signal(signal.SIGINT, signal.default_int_handler);"
        f"print(flush=True); zigzag.{call}"
    )
    with subprocess.Popen(
        [sys.executable, "-c", program], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as child:
        child.stdout.readline()
        time.sleep(0.5)
        child.send_signal(signal.SIGINT)
        try:
            assert b"KeyboardInterrupt" in child.communicate(timeout=30)[1]
        finally:
            child.kill()
