"""Runs solution.py on each board. See languages.hpp for what a driver does."""

import importlib
import inspect
import operator
import os
import sys
import threading
import traceback
from types import ModuleType
from typing import Any, Callable, Dict, List, Optional, TextIO, Tuple

ENTRY = "snakesAndLadders"
SOLUTION = "solution.py"

Solve = Callable[[List[List[int]]], Any]


class SiteModule(ModuleType):
    """A module with a function of its own name, as `bisect` is. Solutions use either."""

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return getattr(self, self.__name__)(*arguments, **keywords)


def site_names() -> Dict[str, Any]:
    """A fresh module, with what the site lets a solution use without importing it."""
    # A dataclass looks its module up by name.
    sys.modules["solution"] = ModuleType("solution")
    names = vars(sys.modules["solution"])
    # Later ones win: builtins has the usual pow, and collections the Counter that can be called.
    modules = (
        "string re sys operator random array copy typing collections heapq bisect math itertools "
        "functools builtins"
    )
    for name in modules.split():
        exec(f"from {name} import *", names)
    for name in modules.split():
        module = importlib.import_module(name)
        names[name] = SiteModule(name) if callable(names.get(name)) else module
        vars(names[name]).update(vars(module))
    names["__file__"] = SOLUTION
    return names


def only_function_of_a_board(names: Dict[str, Any], skipped: int) -> Optional[str]:
    """The function that takes just a board, if there is one that no other calls."""
    own = {
        name: value
        for name, value in names.items()
        if inspect.isfunction(value) and value.__code__.co_filename == SOLUTION
    }
    found = {}
    for name, function in own.items():
        parameters = list(inspect.signature(function).parameters.values())[skipped:]
        required = [each.name for each in parameters if each.default is each.empty]
        if len(required) == 1 and not name.startswith("_"):
            found[name] = required[0]
    named = [name for name in found if found[name] == "board"] or list(found)
    outermost = [
        name
        for name in named
        if not any(name in own[other].__code__.co_names for other in named if other != name)
    ]
    return outermost[0] if len(outermost) == 1 else None


def find_entry(names: Dict[str, Any]) -> Optional[Solve]:
    solution: Any = names.get("Solution")
    may_guess = ENTRY == "snakes" "AndLadders"  # In two parts, so that --entry leaves it.
    method = ENTRY if hasattr(solution, ENTRY) else None
    if method is None and ENTRY not in names and may_guess and solution is not None:
        method = only_function_of_a_board(dict(vars(solution)), skipped=1)
    if method is not None:
        return lambda board: getattr(solution(), str(method))(board)
    if ENTRY not in names and may_guess:
        return names.get(only_function_of_a_board(names, skipped=0) or ENTRY)
    return names.get(ENTRY)


def as_answer(value: Any) -> str:
    if hasattr(value, "__index__") and not isinstance(value, bool):
        return str(operator.index(value))
    return repr(value).replace("\n", " ")


def describe(error: BaseException) -> Tuple[str, str]:
    """Its message, and its traceback from the solution on."""
    frames = error.__traceback__
    while frames is not None and frames.tb_frame.f_code.co_filename != SOLUTION:
        frames = frames.tb_next
    trace = "".join(traceback.format_exception(type(error), error, frames, limit=-20))
    if isinstance(error, SystemExit):
        called = "" if error.code is None else repr(error.code)
        return f"It called exit({called}). It has to return its answer.", trace
    return traceback.format_exception_only(type(error), error)[-1].strip(), trace


def error_line(mark: str, error: BaseException) -> str:
    message, trace = describe(error)
    return mark + "\x1f".join([message.replace("\n", " "), *trace.split("\n")])


def answer_boards(solve: Solve, answers: TextIO) -> None:
    with open("boards.txt") as boards:
        for line in boards:
            side, *values = map(int, line.split())
            board = [values[first : first + side] for first in range(0, len(values), side)]
            try:
                answer = as_answer(solve(board))
            except BaseException as error:
                answer = error_line("!", error)
            answers.write(answer + "\n")


def main() -> None:
    answers = os.fdopen(3, "w", buffering=1, errors="replace")
    sys.path.append(os.getcwd())
    try:
        with open(SOLUTION, "rb") as source:
            code = compile(source.read(), SOLUTION, "exec")
        names = site_names()
        exec(code, names)
        solve = find_entry(names)
    except BaseException as error:
        answers.write(error_line("?" if isinstance(error, SyntaxError) else "!", error) + "\n")
        return
    answers.write("no-entry\n" if solve is None else "ready\n")
    if solve is not None:
        answer_boards(solve, answers)


if __name__ == "__main__":
    # Room for any honest recursion, and a limit that the stack can hold.
    sys.setrecursionlimit(20_000)
    threading.stack_size(256 << 20)
    thread = threading.Thread(target=main)
    thread.start()
    thread.join()
