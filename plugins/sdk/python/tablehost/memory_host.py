"""The host's imports over plain dicts, for `testing`.

The cases in `tests/contract` hold this to the real store. It has the real limits on each key and value, but none on the
total that a call or a plugin stores.
"""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from .encoding import to_json
from .errors import HostError
from .memory_dice import MemoryDice
from .pages import Audience
from .plugin import Plugin
from .rest import Request, Response

_MAX_KEY_BYTES = 512
_MAX_VALUE_BYTES = 8 << 20
_MAX_LABEL_CHARS = 500
# A history is cut back to this many steps each time that its newest step's number is a multiple of the next.
_STEPS_KEPT = 200
_STEPS_DROPPED_AT_ONCE = 50


@dataclass(frozen=True)
class Step:
    """`changes` has each key's value before and after."""

    scope: str
    number: int
    label: str
    changes: dict[str, tuple[str | None, str | None]]


@dataclass
class World:
    """Everything outside the plugin. A call works on a copy, which is kept if it succeeds."""

    store: dict[str, str] = field(default_factory=dict)
    history: list[Step] = field(default_factory=list)
    rolls: list[dict[str, Any]] = field(default_factory=list)
    dice: MemoryDice = field(default_factory=MemoryDice)
    service: Callable[[Request], Response] | None = None
    has_pages: bool = False
    shows_links: bool = False


class MemoryHost:
    """One call or view."""

    def __init__(self, plugin: Plugin, world: World, time: float, may_write: bool, audience: Audience | None) -> None:
        self._plugin = plugin
        self._before = world
        self._world = replace(world, store=dict(world.store), history=list(world.history), rolls=list(world.rolls))
        self._time = time
        self._may_write = may_write
        self._audience = audience
        self._knows_secrets = audience is None or audience.role == "gm"
        self._checkpoint: tuple[str, str] | None = None
        self._restored: dict[str, str | None] = {}

    def commit(self) -> World:
        if self._checkpoint:
            scope, label = self._checkpoint
            before, after = self._before.store | self._restored, self._world.store
            keys = [key for key in before | after if key.startswith(scope) and before.get(key) != after.get(key)]
            if keys:
                self._add_step(scope, label, {key: (before.get(key), after.get(key)) for key in keys})
        return self._world

    def get(self, key: str) -> str | None:
        return self._readable().get(key)

    def put(self, key: str, value: str) -> None:
        store = self._writable()
        _check_key(key)
        _check_size(key, value, _MAX_VALUE_BYTES)
        store[key] = value

    def delete(self, key: str) -> None:
        store = self._writable()
        _check_key(key)
        store.pop(key, None)

    def scan(self, prefix: str, after: str | None, limit: int, reverse: bool) -> list[tuple[str, str]]:
        store = self._readable()
        _check_key(prefix)
        _check_key(after or "")
        entries = sorted((entry for entry in store.items() if entry[0].startswith(prefix)), reverse=reverse)
        if after is not None:
            entries = [(key, value) for key, value in entries if (key < after if reverse else key > after)]
        return entries[:limit]

    def checkpoint(self, scope: str, label: str) -> None:
        self._writable()
        _check_key(scope)
        if len(label) > _MAX_LABEL_CHARS:
            label = label[:_MAX_LABEL_CHARS] + "…"
        self._checkpoint = (scope, label)

    def undo(self, scope: str) -> str | None:
        store = self._writable()
        step = self._newest_step(scope)
        if step is None:
            return None
        if any(store.get(key) != after for key, (_, after) in step.changes.items()):
            raise HostError("invalid", f'"{step.label}" cannot be undone: what it touched has changed since.')
        for key, (before, _) in step.changes.items():
            self._restored[key] = before
            if before is None:
                del store[key]
            else:
                store[key] = before
        self._world.history = [other for other in self._world.history if other is not step]
        return step.label

    def last_step(self, scope: str) -> list[str]:
        self._readable()
        step = self._newest_step(scope)
        return sorted(step.changes) if step else []

    def forget(self, scope: str) -> None:
        self._writable()
        _check_key(scope)
        self._world.history = [step for step in self._world.history if step.scope != scope]

    def roll(self, notation: str, options: str) -> str:
        given = json.loads(options)
        roll = self._world.dice.roll(notation, given["mode"])
        number = 1 + sum(other["secret"] == given["secret"] for other in self._world.rolls)
        self._world.rolls.append(roll | given | {"n": number, "t": self._time})
        return to_json(roll)

    def recent(self, limit: int, with_secret: bool) -> list[str]:
        shown = [roll for roll in self._before.rolls if (with_secret and self._knows_secrets) or not roll["secret"]]
        return [to_json(roll) for roll in shown[max(0, len(shown) - limit) :]]

    def send(self, requests: Sequence[Request]) -> list[Response | HostError]:
        return [self._answer(request) for request in requests]

    def status(self, service: str) -> str:
        self._service(service)
        return to_json({"origin": f"http://{service}.test", "is_default": False})

    def pages(self) -> str | None:
        pages = {"table": "http://pages.test/table/", "reachable": True, "asked": self._world.shows_links}
        return to_json(pages) if self._world.has_pages else None

    def link(self, seat: str) -> str | None:
        shown = self._world.shows_links and self._audience == Audience("table")
        may_have = self._knows_secrets or shown or self._audience == Audience("player", seat)
        link = {"url": f"http://pages.test/p/{seat}/", "qr": "data:,"}
        return to_json(link) if self._world.has_pages and may_have else None

    def show(self) -> None:
        self._world.shows_links = True

    def _add_step(self, scope: str, label: str, changes: dict[str, tuple[str | None, str | None]]) -> None:
        newest = self._newest_step(scope)
        number = newest.number + 1 if newest else 1
        history = [*self._world.history, Step(scope, number, label, changes)]
        if number % _STEPS_DROPPED_AT_ONCE == 0:
            history = [step for step in history if step.scope != scope or step.number > number - _STEPS_KEPT]
        self._world.history = history

    def _newest_step(self, scope: str) -> Step | None:
        _check_key(scope)
        return next((step for step in reversed(self._world.history) if step.scope == scope), None)

    def _readable(self) -> dict[str, str]:
        if not self._plugin.store:
            raise HostError("denied", "This plugin asked for no store: give Plugin store=True.")
        return self._world.store

    def _writable(self) -> dict[str, str]:
        if not self._may_write:
            raise HostError("denied", "This call is read-only.")
        return self._readable()

    def _service(self, name: str) -> Callable[[Request], Response]:
        if self._audience or all(service.name != name for service in self._plugin.services):
            raise HostError("denied", f"The service {name} is not granted here.")
        if not self._world.service:
            raise HostError("denied", f"The service {name} is not set up: call TestHost.serve.")
        return self._world.service

    def _answer(self, request: Request) -> Response | HostError:
        try:
            answer = self._service(request.service)
            service = next(service for service in self._plugin.services if service.name == request.service)
            if any(part in ("", ".", "..") for part in request.path):
                raise HostError("invalid", "A path has no empty segment, and neither . nor ..")
            if not any(_fits(route, request) for route in service.safe_routes):
                if not any(_fits(route, request) for route in service.routes):
                    raise HostError("denied", f"No route grants {request.method} /{'/'.join(request.path)}.")
                if request.method != "GET" and not self._may_write:
                    raise HostError("denied", "This call is read-only.")
            return answer(request)
        except HostError as error:
            return error


def _check_key(key: str) -> None:
    _check_size("A key", key, _MAX_KEY_BYTES)


def _check_size(what: str, text: str, limit: int) -> None:
    size = len(text.encode())
    if size > limit:
        raise HostError("invalid", f"{what} would take {size} bytes, over the limit of {limit}.")


def _fits(route: str, request: Request) -> bool:
    methods, _, path = route.partition(" /")
    patterns = path.split("/")
    return (
        request.method in methods.split(",")
        and len(patterns) == len(request.path)
        and all(pattern in ("*", "{campaign}", part) for pattern, part in zip(patterns, request.path, strict=True))
    )
