"""A type annotation as a JSON schema, with the reader that turns such JSON into that type.

The schemas keep to what the host takes: one `type` on each node, enums of strings, and no references.
"""

import dataclasses
import enum
import inspect
import json
import math
import types
import typing
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from . import docstrings, names
from .encoding import to_json
from .errors import Refusal

# Names are echoed in lists and refusals. The longest that people use are under 100 characters.
MAX_NAME_CHARS = 200
# Room for a long sentence.
MAX_LINE_CHARS = 2_000


@dataclass(frozen=True)
class Between:
    """Inclusive bounds on a number, or on the length of a text or a list: `Annotated[int, Between(1, 6)]`."""

    low: float | None = None
    high: float | None = None


@dataclass(frozen=True)
class _Trimmed:
    may_be_blank: bool
    allowed_controls: str = ""


Name = Annotated[str, _Trimmed(may_be_blank=False), Between(high=MAX_NAME_CHARS)]
"""What something is called: trimmed, never blank, and without control characters."""

NameOrEmpty = Annotated[str, _Trimmed(may_be_blank=True), Between(high=MAX_LINE_CHARS)]
"""A `Line` that names someone or something, and so has no line breaks or tabs either."""

Line = Annotated[str, _Trimmed(may_be_blank=True, allowed_controls="\t\n\r"), Between(high=MAX_LINE_CHARS)]
"""A short text, trimmed. It may be empty. Its only control characters are line breaks and tabs."""


@dataclass(frozen=True)
class Shape:
    """`read` takes a JSON value and its path, and raises a `Refusal` that names the path."""

    schema: dict[str, Any]
    read: Callable[[Any, str], Any]


# Each type's name in a schema, its name in a refusal, and what `json` gives for it.
_SCALARS: dict[object, tuple[str, str, tuple[type, ...]]] = {
    str: ("string", "a text", (str,)),
    int: ("integer", "a whole number", (int,)),
    float: ("number", "a number", (int, float)),
    bool: ("boolean", "true or false", (bool,)),
}
_BOUNDS = {
    "integer": ("minimum", "maximum", "{}"),
    "number": ("minimum", "maximum", "{}"),
    "string": ("minLength", "maxLength", "The number of characters in {}"),
    "array": ("minItems", "maxItems", "The number of entries in {}"),
}


def of(kind: Any, within: tuple[type, ...] = ()) -> Shape:
    """Raises `TypeError` for a type that has no schema. `within` holds the dataclasses that are being described."""
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if origin is Annotated:
        return _annotated(of(parts[0], within), parts[1:])
    if origin in (typing.Union, types.UnionType) and len(parts) == 2 and types.NoneType in parts:
        inner = of(next(part for part in parts if part is not types.NoneType), within)
        return Shape(inner.schema, lambda value, path: None if value is None else inner.read(value, path))
    if origin is Literal:
        return _choice({part: part for part in parts})
    if origin is list:
        return _list(of(parts[0], within))
    if origin is dict and (keys := of(parts[0], within)).schema["type"] == "string":
        return _mapping(keys, None if parts[1] is Any else of(parts[1], within))
    if isinstance(kind, type):
        if kind in _SCALARS:
            return _scalar(kind)
        if issubclass(kind, enum.Enum):
            return _choice({member.value: member for member in kind})
        if dataclasses.is_dataclass(kind):
            return _dataclass(kind, within)
    raise TypeError(
        f"{inspect.formatannotation(kind)} has no schema; use str, int, float, bool, a Literal or an Enum of strings, "
        "list[T], dict[str, T], a dataclass or T | None"
    )


def of_parameters(function: Callable[..., object], meanings: Mapping[str, str], within: tuple[type, ...] = ()) -> Shape:
    """An object with a property for each parameter. It is read into keyword arguments."""
    hints = typing.get_type_hints(function, include_extras=True)
    parameters = inspect.signature(function).parameters
    if stray := [name for name in meanings if name not in parameters]:
        raise TypeError(f"its docstring describes {stray[0]}, which it does not take")
    shapes, properties, required = {}, {}, []
    for name, parameter in parameters.items():
        if name not in hints or parameter.kind not in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY):
            raise TypeError(f"{name} must be an ordinary parameter with a type annotation")
        try:
            shapes[name] = of(hints[name], within)
        except TypeError as error:
            raise TypeError(f"{name}: {error}") from None
        properties[name] = dict(shapes[name].schema)
        if name in meanings:
            properties[name]["description"] = meanings[name]
        if parameter.default is parameter.empty:
            required.append(name)
        elif isinstance(parameter.default, str | int | float | enum.Enum):
            properties[name]["default"] = json.loads(to_json(parameter.default))

    def read(value: Any, path: str) -> dict[str, Any]:
        _expect(type(value) is dict, path, "an object")
        prefix = f"{path}." if path else ""
        if unknown := [key for key in value if key not in shapes]:
            raise Refusal(f"{prefix}{unknown[0]} is unknown. Known: {', '.join(shapes) or 'none'}.")
        if missing := [name for name in required if name not in value]:
            raise Refusal(f"{prefix}{missing[0]} is required.")
        return {name: shapes[name].read(item, prefix + name) for name, item in value.items()}

    return Shape({"type": "object", "properties": properties} | ({"required": required} if required else {}), read)


def _expect(holds: bool, path: str, wanted: str) -> None:
    if not holds:
        raise Refusal(f"{path} must be {wanted}.")


def _scalar(kind: type) -> Shape:
    name, wanted, accepted = _SCALARS[kind]

    def read(value: Any, path: str) -> Any:
        _expect(type(value) in accepted, path, wanted)
        return kind(value)

    return Shape({"type": name}, read)


def _choice(choices: Mapping[Any, object]) -> Shape:
    if not all(isinstance(text, str) for text in choices):
        raise TypeError("a Literal or an Enum must be of strings; bound a number with Between")
    wanted = f"one of {', '.join(choices)}"

    def read(value: Any, path: str) -> object:
        _expect(isinstance(value, str) and value in choices, path, wanted)
        return choices[value]

    return Shape({"type": "string", "enum": list(choices)}, read)


def _list(items: Shape) -> Shape:
    def read(value: Any, path: str) -> list[Any]:
        _expect(type(value) is list, path, "a list")
        return [items.read(item, f"{path}[{index}]") for index, item in enumerate(value)]

    return Shape({"type": "array", "items": items.schema}, read)


def _mapping(keys: Shape, values: Shape | None) -> Shape:
    def read(value: Any, path: str) -> dict[Any, Any]:
        _expect(type(value) is dict, path, "an object")
        return {
            keys.read(key, f"A key of {path}"): values.read(item, f"{path}.{key}") if values else item
            for key, item in value.items()
        }

    return Shape({"type": "object"} | ({"additionalProperties": values.schema} if values else {}), read)


def _dataclass(kind: type, within: tuple[type, ...]) -> Shape:
    if kind in within:
        raise TypeError(f"{kind.__name__} holds itself, which a schema cannot say")
    fields = of_parameters(kind, docstrings.parse(kind.__doc__)[1], (*within, kind))
    return Shape(fields.schema, lambda value, path: kind(**fields.read(value, path)))


def _annotated(shape: Shape, notes: tuple[object, ...]) -> Shape:
    for note in notes:
        if isinstance(note, _Trimmed):
            shape = _trimmed(shape, note)
        elif isinstance(note, Between):
            shape = _bounded(shape, note)
    return shape


def _trimmed(inner: Shape, rule: _Trimmed) -> Shape:
    def read(value: Any, path: str) -> str:
        text: str = inner.read(value, path).strip()
        for control in names.CONTROL.findall(text):
            if control not in rule.allowed_controls:
                cure = "Write a space instead" if control.isspace() else "Leave it out"
                raise Refusal(f"{path} holds the control character U+{ord(control):04X}. {cure}.")
        if not rule.may_be_blank and names.same(text, ""):
            raise Refusal(f"{path} must not be blank.")
        return text

    return Shape(inner.schema, read)


def _bounded(inner: Shape, bounds: Between) -> Shape:
    if inner.schema["type"] not in _BOUNDS:
        raise TypeError("Between bounds a number, a text or a list")
    low_key, high_key, subject = _BOUNDS[inner.schema["type"]]
    low = -math.inf if bounds.low is None else bounds.low
    high = math.inf if bounds.high is None else bounds.high

    def read(value: Any, path: str) -> Any:
        result = inner.read(value, path)
        size = len(result) if isinstance(result, str | list) else result
        if size is not None and not low <= size <= high:
            limit = f"at least {low}" if size < low else f"at most {high}"
            raise Refusal(f"{subject.format(path)} must be {limit}.")
        return result

    given = {key: limit for key, limit in ((low_key, bounds.low), (high_key, bounds.high)) if limit is not None}
    return Shape(inner.schema | given, read)
