import collections
import pathlib
import runpy
import typing

import pytest

ROOT = pathlib.Path(__file__).parents[2]
SITE_NAMES = {"List": typing.List, "deque": collections.deque}


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def solution_in():
    """The Solution class of a file of the project's."""
    return lambda name: runpy.run_path(str(ROOT / name), SITE_NAMES)["Solution"]
