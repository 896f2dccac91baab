"""Keyword arguments, as the text that the command's flags would take."""

from typing import Any, Iterable, Mapping, SupportsFloat, Union

from ._matrix import items_of

Option = Union[None, str, SupportsFloat, Iterable[Union[str, SupportsFloat]], Mapping[Any, str]]

SEPARATORS = {"size": "x", "words": "\n"}
OTHER_NAMES = {"from": "from_", "labels": "label"}


def as_text(value: Any) -> str:
    return str(value).lower() if "bool" in type(value).__name__ else str(value)


def as_values(key: str, value: Option) -> list[str]:
    if isinstance(value, Mapping):
        return [f"{cell}={label}" for cell, label in value.items()]
    items = items_of(value)
    if items is None:
        return [as_text(value)]
    texts = [as_text(item) for item in items]
    return texts if key == "label" or not texts else [SEPARATORS.get(key, ",").join(texts)]


def as_options(keywords: Mapping[str, Option]) -> dict[str, list[str]]:
    named = {OTHER_NAMES.get(key, key): value for key, value in keywords.items()}
    return {key: as_values(key, value) for key, value in named.items() if value is not None}
