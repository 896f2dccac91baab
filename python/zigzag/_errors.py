from typing import TYPE_CHECKING, Optional

if TYPE_CHECKING:
    from ._board import Board


class InvalidBoard(ValueError):
    """A board that cannot be played. `cell` is the cell at fault, if one is."""

    __module__ = "zigzag"

    def __init__(self, message: str, cell: Optional[int] = None) -> None:
        super().__init__(message)
        self.cell = cell


class TargetMissed(RuntimeError):
    """`design` found no board that meets the targets. `nearest` is its best, if it has one."""

    __module__ = "zigzag"

    def __init__(self, message: str, nearest: Optional["Board"] = None) -> None:
        super().__init__(message)
        self.nearest = nearest
