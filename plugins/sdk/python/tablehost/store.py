"""The plugin's own ordered keys, holding JSON. A call is one durable transaction, and reads its own writes.

Give each thing its own key, so that a call costs what it touches.
"""

import json
from collections.abc import Iterator
from typing import Any, Generic, TypeVar

from . import shapes
from .call import host
from .encoding import to_json
from .errors import Refusal

T = TypeVar("T")

# Many scans stop early, so a page is well below the host's limit.
_PAGE_ENTRIES = 64


def get(key: str, default: Any = None) -> Any:
    text = host().get(key)
    return default if text is None else json.loads(text)


def put(key: str, value: object) -> None:
    host().put(key, to_json(value))


def delete(key: str) -> None:
    host().delete(key)


def scan(prefix: str, *, reverse: bool = False) -> Iterator[tuple[str, Any]]:
    """Every key that starts with `prefix` and its value, in key order. Pages are fetched as they are needed."""
    after = None
    while page := host().scan(prefix, after, _PAGE_ENTRIES, reverse):
        yield from ((key, json.loads(text)) for key, text in page)
        after = page[-1][0]


def checkpoint(scope: str, label: str) -> None:
    """Makes what this call changes under the key prefix `scope` one step that `undo` can take back.

    After an `undo` in the same call, changes count from the values that it restored: the step replaces the undone.
    """
    host().checkpoint(scope, label)


def undo(scope: str) -> str | None:
    """Takes back the scope's newest step and gives its label. Refused if one of its keys has changed since."""
    return host().undo(scope)


def last_step(scope: str) -> list[str]:
    """The keys of the step that `undo` would take back next, in key order. Empty if there is none."""
    return host().last_step(scope)


def forget(scope: str) -> None:
    """Drops the scope's history, as a migration must."""
    host().forget(scope)


class Collection(Generic[T]):
    """Values of one type, usually a dataclass, under one key prefix. Give a field that is added later a default."""

    def __init__(self, prefix: str, kind: type[T]) -> None:
        self._prefix = prefix
        self._shape = shapes.of(kind)

    def get(self, key: str) -> T | None:
        value = get(self._prefix + key)
        return None if value is None else self._read(self._prefix + key, value)

    def put(self, key: str, value: T) -> None:
        """Refuses a value that could not be read back."""
        text = to_json(value)
        self._shape.read(json.loads(text), self._prefix + key)
        host().put(self._prefix + key, text)

    def delete(self, key: str) -> None:
        delete(self._prefix + key)

    def items(self) -> Iterator[tuple[str, T]]:
        """In key order, each key without the prefix."""
        return ((key.removeprefix(self._prefix), self._read(key, value)) for key, value in scan(self._prefix))

    def _read(self, key: str, value: object) -> T:
        try:
            result: T = self._shape.read(value, key)
        except Refusal as refusal:
            raise Refusal(f"A stored value is unreadable: {refusal}") from None
        return result
