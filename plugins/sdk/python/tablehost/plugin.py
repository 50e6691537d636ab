"""A whole plugin: its manifest, and the dispatch of the host's calls."""

import json
from collections.abc import Callable, Sequence
from typing import Any, TypeVar, Unpack, overload

from .answer import Answer
from .encoding import to_json
from .errors import Refusal
from .pages import Audience, Page, Role
from .rest import Service
from .tool import Options, Tool

ToolFunction = TypeVar("ToolFunction", bound=Callable[..., Answer | str])
ViewFunction = TypeVar("ViewFunction", bound=Callable[[Audience], object])
SeatsFunction = TypeVar("SeatsFunction", bound=Callable[[], Sequence[str]])

# The latest calls: a view that the host makes itself, for the game master's page.
_HOST_VIEW = ("gm", "activity")


class Plugin:
    """A plugin's tools and pages, and what it needs from the host.

    Args:
        name: Selects it in `--toolsets`, and owns its stored data: never change it.
        instructions: What the model is told when it connects.
        store: Whether it has a private store.
        settings: The variables that it reads, without its prefix. A setting is never a secret.
    """

    def __init__(
        self,
        name: str,
        version: str,
        *,
        instructions: str = "",
        store: bool = False,
        settings: Sequence[str] = (),
        services: Sequence[Service] = (),
        table_page: Page | None = None,
        player_page: Page | None = None,
        gm_page: Page | None = None,
    ) -> None:
        self.name = name
        self.version = version
        self.instructions = instructions
        self.store = store
        self.settings = settings
        self.services = services
        pages: dict[Role, Page | None] = {"table": table_page, "player": player_page, "gm": gm_page}
        self.pages = {role: page for role, page in pages.items() if page}
        self._tools: dict[str, Tool] = {}
        self._views: dict[str, Callable[[Audience], object]] = {}
        self._seats: Callable[[], Sequence[str]] | None = None

    @overload
    def tool(self, function: ToolFunction, /) -> ToolFunction: ...
    @overload
    def tool(self, /, **options: Unpack[Options]) -> Callable[[ToolFunction], ToolFunction]: ...
    def tool(self, function: Any = None, /, **options: Unpack[Options]) -> Any:
        """Makes a function a tool of its name: `@plugin.tool`, or `@plugin.tool(read_only=True)`."""

        def add(function: ToolFunction) -> ToolFunction:
            tool = Tool(function, **options)
            if self._tools.setdefault(tool.name, tool) is not tool:
                raise TypeError(f"{self.name} has two tools called {tool.name}.")
            return function

        return add(function) if function else add

    def view(self, function: ViewFunction) -> ViewFunction:
        """Makes a function the view of its name. It can read the store, and gives only what its audience may know."""
        self._views[function.__name__] = function
        return function

    def seats(self, function: SeatsFunction) -> SeatsFunction:
        """Makes a function say who has a player's link now. A link is made from its seat, so that must not change."""
        self._seats = function
        return function

    def manifest(self) -> dict[str, Any]:
        """What the host is told. Raises `TypeError` if a page lacks something."""
        manifest = {
            "name": self.name,
            "version": self.version,
            "instructions": self.instructions,
            "needs": {
                "store": self.store,
                "settings": list(self.settings),
                "services": [service.describe() for service in self.services],
            },
            "tools": [tool.describe(open_world=bool(self.services)) for tool in self._tools.values()],
        }
        if self.pages:
            self._check_pages()
            manifest["pages"] = {role: list(page.views) for role, page in self.pages.items()}
        return manifest

    def find_tool(self, name: str) -> Tool:
        if name not in self._tools:
            raise Refusal(f"{self.name} has no tool called {name}.")
        return self._tools[name]

    def run_tool(self, name: str, arguments: str) -> tuple[str, str]:
        """The answer's text, and its structured content as JSON."""
        tool = self.find_tool(name)
        try:
            answer = tool.run(json.loads(arguments))
        except Refusal as refusal:
            raise Refusal(self.failure(name, str(refusal))) from refusal
        return answer.text, to_json({"result": answer.text, **answer.fields})

    def failure(self, tool: str, message: str) -> str:
        """A failed call's whole message. With a service only the host knows what was sent, and it says so itself."""
        return message if self.services or self._tools[tool].read_only else f"{message} Nothing changed."

    def run_view(self, name: str, audience: Audience) -> str:
        if name not in self._views:
            raise Refusal(f"{self.name} has no view called {name}.")
        return to_json(self._views[name](audience))

    def run_seats(self) -> list[str]:
        return list(self._seats()) if self._seats else []

    def _check_pages(self) -> None:
        for role, page in self.pages.items():
            if missing := [view for view in page.views if view not in self._views and (role, view) != _HOST_VIEW]:
                raise TypeError(f"The {role} page has the view {missing[0]}, but no @plugin.view has that name.")
        if "player" in self.pages and not self._seats:
            raise TypeError("A player's page needs a function marked @plugin.seats.")
