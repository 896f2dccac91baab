"""Runs a solution in Pyodide, and finds its function as the command's own driver does."""

import functools
import importlib
import io
import json
import linecache
import sys
from types import ModuleType
from typing import Callable, Dict, Optional

import driver

Outcome = Dict[str, str]

# Room for several calls a cell. A browser's stack could not unwind the 20,000 of the command.
RECURSION_LIMIT = 2_500


class Prints(io.TextIOBase):
    def __init__(self, emit: Callable[[str], None]) -> None:
        self.emit = emit

    def write(self, text: str) -> int:
        self.emit(text)
        return len(text)


def spare_the_stack() -> None:
    """A browser's stack holds too few calls through the C version of @cache, so use Python's."""
    sys.modules["_functools"] = ModuleType("_functools")
    importlib.reload(functools)


def failure(kind: str, error: BaseException) -> Outcome:
    if isinstance(error, MemoryError):
        return {"failure": "memory"}
    if isinstance(error, KeyboardInterrupt):  # See python.ts.
        return {"failure": "timeout"}
    message, trace = driver.describe(error)
    return {"failure": kind, "error": message, "trace": trace, "file": driver.SOLUTION}


def guarded(work: Callable[[], Outcome]) -> str:
    try:
        return json.dumps(work())
    except BaseException as error:
        return json.dumps(failure("exception", error))


class Runtime:
    """See runtime.ts. Each outcome is JSON text."""

    def __init__(self, emit: Callable[[str], None]) -> None:
        setattr(sys, "stdout", Prints(emit))
        setattr(sys, "stderr", Prints(emit))
        self.entry: Optional[driver.Solve] = None
        spare_the_stack()
        driver.site_names()  # Its imports should not count against a time limit.

    def load(self, source: str) -> str:
        return guarded(lambda: self.start(source))

    def solve(self, board: str) -> str:
        return guarded(lambda: self.answer(board))

    def answer(self, board: str) -> Outcome:
        assert self.entry is not None
        return {"returned": driver.as_answer(self.entry(json.loads(board)))}

    def start(self, source: str) -> Outcome:
        with open(driver.SOLUTION, "w") as file:  # Tracebacks quote their lines from it.
            file.write(source)
        linecache.clearcache()
        sys.setrecursionlimit(RECURSION_LIMIT)
        try:
            code = compile(source, driver.SOLUTION, "exec")
        except SyntaxError as error:
            return failure("syntax", error)
        names = driver.site_names()
        exec(code, names)
        self.entry = driver.find_entry(names)
        return {"failure": "no-entry"} if self.entry is None else {}
