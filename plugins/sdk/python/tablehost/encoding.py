"""Python values as the JSON text that crosses to the host."""

import dataclasses
import enum
import json


def to_json(value: object) -> str:
    """Takes dataclasses and enums too. Raises for what JSON cannot hold, such as NaN."""
    return json.dumps(value, default=_plain, ensure_ascii=False, allow_nan=False, separators=(",", ":"))


def _plain(value: object) -> object:
    if isinstance(value, enum.Enum):
        return value.value
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    raise TypeError(f"a {type(value).__name__} has no JSON form")
