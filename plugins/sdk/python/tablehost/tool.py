"""One tool: its entry in the manifest, and how a call's arguments reach its function."""

import inspect
from collections.abc import Callable
from typing import Any, TypedDict, Unpack

from . import docstrings, shapes
from .answer import Answer


class Options(TypedDict, total=False):
    """What a tool says of itself.

    Attributes:
        read_only: It never writes to the store or a service, and the host holds it to that. It may roll dice.
        also_read_only: It writes, but stays listed under `--read-only`, where it checks `context().read_only`.
        destructive: It removes something that the user would miss. Clients may ask first.
        idempotent: Repeating it with the same arguments changes nothing more.
        presets: The `--toolsets` names that select it, besides its plugin's.
    """

    read_only: bool
    also_read_only: bool
    destructive: bool
    idempotent: bool
    presets: list[str]


class Tool:
    def __init__(self, function: Callable[..., Answer | str], **options: Unpack[Options]) -> None:
        self.name = function.__name__
        self.read_only = options.get("read_only", False)
        self._function = function
        self._options = options
        try:
            if unknown := sorted(options.keys() - Options.__optional_keys__):
                raise TypeError(f"there is no option {unknown[0]}, only {', '.join(Options.__annotations__)}")
            if inspect.iscoroutinefunction(function):
                raise TypeError("it must not be async")
            self._description, meanings = docstrings.parse(function.__doc__)
            if not self._description:
                raise TypeError("it needs a docstring, which is all that the model knows of it")
            self._arguments = shapes.of_parameters(function, meanings)
        except TypeError as error:
            raise TypeError(f"The tool {self.name} is wrong: {error}.") from None

    def describe(self, *, open_world: bool) -> dict[str, Any]:
        return {
            "name": self.name,
            "description": self._description,
            "inputSchema": self._arguments.schema,
            "annotations": {
                "readOnlyHint": self.read_only,
                "destructiveHint": self._options.get("destructive", False),
                "idempotentHint": self._options.get("idempotent", False),
                "openWorldHint": open_world,
            },
            "presets": self._options.get("presets", []),
            "alsoReadOnly": self._options.get("also_read_only", False),
        }

    def run(self, arguments: object) -> Answer:
        answer = self._function(**self._arguments.read(arguments, ""))
        if isinstance(answer, str):
            return Answer(answer)
        if not isinstance(answer, Answer):
            raise TypeError(f"a tool returns an Answer or a str, not {type(answer).__name__}")
        return answer
