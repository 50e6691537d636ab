"""Runs a plugin in plain Python, so that it is tested without WebAssembly.

A call is a transaction here too. Arguments are checked but not repaired, and a crash is raised as it is.
"""

import json
from collections.abc import Callable, Mapping
from datetime import UTC, datetime, timedelta
from typing import Any, TypeVar

from .answer import Answer
from .call import running
from .encoding import to_json
from .errors import Refusal
from .memory_host import MemoryHost, World
from .pages import Audience, Role
from .plugin import Plugin
from .rest import Request, Response

T = TypeVar("T")

_START = datetime(2026, 1, 1, tzinfo=UTC)


class TestHost:
    """A host in memory, with a clock and dice that do the same in every run."""

    __test__ = False  # Not a test case, whatever pytest makes of its name.

    def __init__(self, plugin: Plugin, *, settings: Mapping[str, str] | None = None, read_only: bool = False) -> None:
        plugin.manifest()
        self._plugin = plugin
        self._settings = {name: value for name, value in (settings or {}).items() if name in plugin.settings}
        self._read_only = read_only
        self._world = World()
        self._now = _START

    @property
    def store(self) -> dict[str, Any]:
        """A copy of every stored key, with its value."""
        return {key: json.loads(text) for key, text in self._world.store.items()}

    def call(self, tool: str, /, **arguments: object) -> Answer:
        """Calls a tool as a client would, and gives the fields as JSON has them. Raises the tool's `Refusal`."""
        may_write = not self._read_only and not self._plugin.find_tool(tool).read_only
        text, data = self._run(lambda: self._plugin.run_tool(tool, to_json(arguments)), may_write)
        return Answer(text, **{name: value for name, value in json.loads(data).items() if name != "result"})

    def refused(self, tool: str, /, **arguments: object) -> str:
        """The message of a call that must be refused."""
        self._plugin.find_tool(tool)
        try:
            answer = self.call(tool, **arguments)
        except Refusal as refusal:
            return str(refusal)
        raise AssertionError(f"{tool} was not refused: {answer.text}")

    def view(self, name: str, role: Role = "table", seat: str | None = None) -> Any:
        """One view, as the page of that role gets it."""
        pages = self._plugin.pages
        if role not in pages or name not in pages[role].views:
            raise AssertionError(f"no {role} page has the view {name}")
        is_shared = role == "player" and "table" in pages and name in pages["table"].views
        audience = Audience("table") if is_shared else Audience(role, seat)
        return json.loads(self._run(lambda: self._plugin.run_view(name, audience), False, audience))

    def seats(self) -> list[str]:
        return self._run(self._plugin.run_seats, False, Audience("table"))

    def within(self, action: Callable[[], T]) -> T:
        """Runs any code that uses the host, as one writing call."""
        return self._run(action, True)

    def script_dice(self, *faces: int) -> None:
        """Makes the next dice show these faces. A Fate die shows -1, 0 or 1."""
        self._world.dice.scripted.extend(faces)

    def script_roll(self, total: int, *faces: int) -> None:
        """Gives the next roll this total and these faces, whatever its notation: for exploding dice, say."""
        self._world.dice.whole_rolls.append((total, list(faces)))

    def serve(self, answer: Callable[[Request], Response]) -> None:
        """Plays the plugin's service: `answer` gets each request that its routes grant, and may raise `HostError`."""
        self._world.service = answer

    def serve_pages(self) -> None:
        """Turns the live pages on, so that there are links. The table is taken to be on another computer."""
        self._world.has_pages = True

    def wait(self, seconds: float) -> None:
        """Moves the clock on."""
        self._now += timedelta(seconds=seconds)

    def _run(self, action: Callable[[], T], may_write: bool, audience: Audience | None = None) -> T:
        context = {
            "time": self._now.isoformat(),
            "read_only": not may_write,
            "settings": self._settings,
            "session": {"started": _START.isoformat()},
        }
        host = MemoryHost(self._plugin, self._world, self._now.timestamp(), may_write, audience)
        with running(host, to_json(context)):
            result = action()
        if audience is None:
            self._world = host.commit()
        return result
