"""What componentize-py builds: the exports of plugin.wit, for the `plugin` of the package `game`.

Importing runs at build time, and each call starts from a snapshot taken after it.
"""

import importlib
import json
import sys
from collections.abc import Callable
from typing import Any, TypeVar

from componentize_py_types import Err
from wit_world.exports.tools import Outcome

from . import crashes
from .call import running
from .encoding import to_json
from .errors import Refusal
from .pages import Audience
from .plugin import Plugin
from .wasm_host import WasmHost

T = TypeVar("T")

_plugin: Plugin = importlib.import_module("game").plugin
_manifest = to_json(_plugin.manifest())


class Tools:
    def describe(self) -> str:
        return _manifest

    def call(self, tool: str, arguments: str, context: str) -> Any:
        def crashed(cause: str) -> str:
            return _plugin.failure(tool, f"In {tool}, the plugin {_plugin.name} {_plugin.version} crashed: {cause}.")

        try:
            text, data = _run(context, lambda: _plugin.run_tool(tool, arguments), crashed)
        except Err as failure:
            raise Err(Outcome(failure.value, None, None)) from None
        return Outcome(text, data, None)


class Resources:
    def read(self, uri: str) -> bytes | None:
        return next((page.html.encode() for role, page in _plugin.pages.items() if uri == f"page://{role}"), None)


class Screens:
    def seats(self, context: str) -> list[str]:
        return _run(context, _plugin.run_seats)

    def view(self, name: str, context: str) -> str:
        wire = json.loads(context)
        return _run(context, lambda: _plugin.run_view(name, Audience(wire["audience"], wire.get("seat"))))


class Transfer:
    """The manifest declares no format."""

    def detect(self, content: bytes) -> str | None:
        return None

    def load(self, format: str, content: bytes, context: str) -> str:
        raise Err(f"{_plugin.name} reads no format called {format}.")

    def save(self, format: str, context: str) -> bytes:
        raise Err(f"{_plugin.name} writes no format called {format}.")


def _run(context: str, action: Callable[[], T], crashed: Callable[[str], str] = str) -> T:
    """Raises `Err` with a message for any failure, where an exception that got out would be a bare trap."""
    try:
        with running(WasmHost(), context):
            return action()
    except Refusal as refusal:
        raise Err(str(refusal)) from None
    except BaseException as error:
        print(crashes.report(error), file=sys.stderr)
        raise Err(crashed(crashes.summary(error))) from None
    finally:
        # The instance is dropped without Python's own shutdown.
        sys.stdout.flush()
        sys.stderr.flush()
