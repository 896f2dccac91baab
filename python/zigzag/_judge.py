"""Runs a solution in this process, for the judge."""

import contextlib
import copy
import inspect
import io
import json
import operator
import time
import traceback
from typing import Any, Callable, Iterable, Optional, Union

from . import _core
from ._matrix import Matrix, plain_rows
from ._options import Option, as_options
from ._results import Verdict
from ._watchdog import Overdue, Watchdog

ENTRY = "snakesAndLadders"


class Prints(io.StringIO):
    """Keeps only the beginning, since an endless loop may print."""

    def write(self, text: str) -> int:
        return super().write(text) if self.tell() < 65_536 else len(text)


def lasting_state(function: Any, owner: Any) -> list[Any]:
    """The lists, dicts and sets that outlast a call: defaults, attributes and named globals."""
    values = [value for name, value in getattr(owner, "__dict__", {}).items() if name[:2] != "__"]
    if inspect.isfunction(function):
        reached = inspect.getclosurevars(function)
        values += [
            *(function.__defaults__ or ()),
            *reached.globals.values(),
            *reached.nonlocals.values(),
        ]
    return [value for value in values if type(value) in (list, dict, set)]


class Runner:
    """Answers the questions of src/script/solution.hpp."""

    def __init__(self, solution: Any, watchdog: Watchdog) -> None:
        self.watchdog = watchdog
        method = getattr(solution, ENTRY, None)
        if method is None and (inspect.isclass(solution) or not callable(solution)):
            raise TypeError(
                f"judge takes a function, or a class with {ENTRY}, not {solution!r:.60}"
            )
        self.solve: Callable[[Any], Any] = method or solution
        function = inspect.unwrap(getattr(self.solve, "__func__", self.solve))
        if inspect.isclass(solution):
            self.solve = lambda board: getattr(solution(), ENTRY)(board)
        self.file = function.__code__.co_filename if inspect.isfunction(function) else "solution"
        owner = getattr(solution, "__self__", solution)
        self.state = [(value, copy.copy(value)) for value in lasting_state(function, owner)]

    def start_afresh(self) -> None:
        """The nearest thing to a new process."""
        for value, first in self.state:
            value.clear()
            (value.extend if isinstance(value, list) else value.update)(first)

    def answer(self, question: str) -> str:
        run = json.loads(question)
        if "board" not in run:
            self.start_afresh()
            return "{}"
        prints, began = Prints(), time.perf_counter()
        with contextlib.redirect_stdout(prints):
            outcome: dict[str, Any] = self.outcome_of(run["board"], run["seconds"])
        outcome["seconds"] = time.perf_counter() - began
        outcome["prints"] = prints.getvalue() if run["keeps_prints"] else ""
        return json.dumps(outcome, ensure_ascii=False).encode(errors="replace").decode()

    def outcome_of(self, board: list[list[int]], seconds: float) -> dict[str, str]:
        try:
            value = self.watchdog.call(lambda: self.solve(board), seconds)
        except Overdue:
            return {"failure": "timeout"}
        except MemoryError:
            return {"failure": "memory"}
        except (Exception, SystemExit) as error:
            frames = error.__traceback__
            while frames is not None and frames.tb_frame.f_code.co_filename != self.file:
                frames = frames.tb_next
            trace = "".join(traceback.format_exception(type(error), error, frames, limit=-20))
            message = traceback.format_exception_only(type(error), error)[-1].strip()
            return {"failure": "exception", "error": message, "trace": trace, "file": self.file}
        is_integer = hasattr(value, "__index__") and not isinstance(value, bool)
        return {"returned": str(operator.index(value)) if is_integer else repr(value)}


def judge(
    solution: Any, *, boards: Union[None, str, Iterable[Matrix]] = None, **options: Option
) -> Verdict:
    """Tests a function of a board, or a Solution class, and points at its fault.

    It runs in this process, so judge only code that you trust. `boards` are your own, as matrices
    or as text. Other options are examples=True, stress, seed and time_limit, in seconds.
    """
    text: Optional[str] = None
    if boards is not None:
        text = (
            boards if isinstance(boards, str) else "\n".join(str(plain_rows(one)) for one in boards)
        )
    with Watchdog() as watchdog:
        runner = Runner(solution, watchdog)
        return Verdict._of(_core.judge(runner.answer, text, as_options(options)))
