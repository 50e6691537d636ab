"""The call that is running: its context, and the host behind it, real or in memory."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Protocol

from .errors import HostError

if TYPE_CHECKING:
    from .rest import Request, Response


class Host(Protocol):
    """The imports of plugin.wit, with JSON as text. A failure is raised as a `HostError`."""

    def get(self, key: str) -> str | None: ...
    def put(self, key: str, value: str) -> None: ...
    def delete(self, key: str) -> None: ...
    def scan(self, prefix: str, after: str | None, limit: int, reverse: bool) -> list[tuple[str, str]]: ...
    def checkpoint(self, scope: str, label: str) -> None: ...
    def undo(self, scope: str) -> str | None: ...
    def last_step(self, scope: str) -> list[str]: ...
    def forget(self, scope: str) -> None: ...
    def roll(self, notation: str, options: str) -> str: ...
    def recent(self, limit: int, with_secret: bool) -> list[str]: ...
    def send(self, requests: "Sequence[Request]") -> "list[Response | HostError]": ...
    def status(self, service: str) -> str: ...
    def pages(self) -> str | None: ...
    def link(self, seat: str) -> str | None: ...
    def show(self) -> None: ...


@dataclass(frozen=True)
class Context:
    """When, and under what terms, this call runs.

    Attributes:
        now: When the call began, at the host's offset.
        session_started: Under stdio, the server's start.
        read_only: Whether the host refuses this call's writes.
        settings: Those that the plugin asked for and the user has set.
    """

    now: datetime
    session_started: datetime
    read_only: bool
    settings: Mapping[str, str]


_running: list[tuple[Host, str]] = []


def context() -> Context:
    """The context of the running call."""
    wire = json.loads(_current()[1])
    return Context(
        now=datetime.fromisoformat(wire["time"]),
        session_started=datetime.fromisoformat(wire["session"]["started"]),
        read_only=wire["read_only"],
        settings={name: value for name, value in (wire.get("settings") or {}).items() if value is not None},
    )


def host() -> Host:
    return _current()[0]


@contextmanager
def running(host: Host, context: str) -> Iterator[None]:
    _running.append((host, context))
    try:
        yield
    finally:
        _running.pop()


def _current() -> tuple[Host, str]:
    if not _running:
        raise RuntimeError("the host is there only while a tool or a view runs; in a test, use TestHost")
    return _running[-1]
