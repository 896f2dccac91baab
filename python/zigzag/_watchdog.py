"""Ends a call that runs for too long, on any system and in any thread."""

import ctypes
import threading
import time
from typing import Any, Callable, Optional


class Overdue(BaseException):
    """Raised inside the call. An `except Exception` there does not stop it."""


class Watchdog:
    """For calls in the thread that makes it. Python must be running code to be interrupted."""

    def __init__(self) -> None:
        self.caller = ctypes.c_ulong(threading.get_ident())
        self.deadline: Optional[float] = None
        self.lock = threading.Lock()
        self.is_done = threading.Event()
        self.thread = threading.Thread(target=self.watch, daemon=True)

    def __enter__(self) -> "Watchdog":
        self.thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.is_done.set()
        self.thread.join()

    def watch(self) -> None:
        while not self.is_done.wait(0.02):
            with self.lock:
                if self.deadline is not None and time.monotonic() > self.deadline:
                    self.deadline += 0.5  # Again, in case a bare `except` swallows it.
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(
                        self.caller, ctypes.py_object(Overdue)
                    )

    def call(self, work: Callable[[], Any], seconds: float) -> Any:
        """Raises Overdue if it takes longer."""
        end = self.deadline = time.monotonic() + seconds
        try:
            result = work()
        finally:
            try:
                with self.lock:
                    self.deadline = None
            finally:
                self.deadline = None  # Overdue may strike while this waits for the lock.
        if time.monotonic() > end:
            raise Overdue
        return result
