"""The host's dice: one grammar, one source of chance and one log for every game."""

import json
from dataclasses import dataclass
from typing import Any, Literal

from .call import host
from .encoding import to_json

Mode = Literal["normal", "advantage", "disadvantage"]


@dataclass(frozen=True)
class Term:
    """One group of dice, or a constant.

    Attributes:
        sides: 0 for a constant.
        dropped: Indices into `faces` of those that were dropped or rerolled.
        fate: Fate dice, whose faces are -1, 0 and 1.
    """

    sign: int
    sides: int
    faces: list[int]
    dropped: list[int]
    fate: bool


@dataclass(frozen=True)
class Roll:
    """What the dice showed. `reading` has every die and the arithmetic, in one line."""

    notation: str
    total: int
    mode: Mode
    terms: list[Term]
    reading: str

    @property
    def faces(self) -> list[int]:
        """Those of every die that counts."""
        counted = (term for term in self.terms if term.sides)
        return [face for term in counted for index, face in enumerate(term.faces) if index not in term.dropped]


def roll(
    notation: str,
    *,
    mode: Mode = "normal",
    secret: bool = False,
    label: str | None = None,
    who: str | None = None,
    tag: str | None = None,
) -> Roll:
    """Rolls, and enters the log if the call succeeds. A secret roll is kept from the players.

    `tag` is a short text by which to know the roll in `recent`.
    """
    options = {"mode": mode, "secret": secret, "label": label, "who": who} | ({} if tag is None else {"tag": tag})
    wire = json.loads(host().roll(notation, to_json(options)))
    terms = [
        Term(term["sign"], term["sides"], term["faces"], term.get("dropped", []), term.get("fate", False))
        for term in wire["terms"]
    ]
    return Roll(wire["notation"], wire["total"], wire["mode"], terms, wire["reading"])


def recent(limit: int, *, with_secret: bool = False) -> list[dict[str, Any]]:
    """The latest rolls of earlier calls, oldest first: each a roll's fields with `n`, `t` and its options."""
    return [json.loads(text) for text in host().recent(limit, with_secret)]
