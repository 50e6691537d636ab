"""The test host's dice: sums of dice and numbers, which is a small part of the real host's grammar."""

import random
import re
from collections import deque
from typing import Any

from .errors import HostError

# The real host's limits.
_MAX_DICE = 1_000
_MAX_SIDES = 1_000_000
_TERM = re.compile(r"([+-])(?:(\d*)d(\d+|%|f)(?:k([hl]?)(\d*))?|(\d+))")
_FATE_FACES = range(-1, 2)


class MemoryDice:
    def __init__(self) -> None:
        self.scripted: deque[int] = deque()
        self.whole_rolls: deque[tuple[int, list[int]]] = deque()
        self._chance = random.Random(0)

    def roll(self, notation: str, mode: str) -> dict[str, Any]:
        text = "".join(notation.lower().split())
        if self.whole_rolls:
            total, shown = self.whole_rolls.popleft()
            terms: list[dict[str, Any]] = [{"sign": 1, "sides": max([1, *shown]), "faces": shown}]
        else:
            terms = self._terms(text, mode)
            total = sum(term["sign"] * face for term in terms for face in _counted(term))
        faces = " ".join(str(term["faces"]) for term in terms if term["sides"])
        return {"notation": text, "total": total, "mode": mode, "terms": terms, "reading": f"{text} {faces} = {total}"}

    def _terms(self, text: str, mode: str) -> list[dict[str, Any]]:
        signed = text if text.startswith(("+", "-")) else f"+{text}"
        matches = list(_TERM.finditer(signed))
        if "".join(match[0] for match in matches) != signed:
            raise HostError("invalid", f'TestHost rolls sums like 4d6kh3+1d4-1. For "{text}", use script_roll.')
        parts = [match.groups() for match in matches]
        if mode != "normal":
            if [(part[1] or "1", *part[2:5]) for part in parts if part[2]] != [("1", "20", None, None)]:
                raise HostError("invalid", "Advantage and disadvantage need exactly one d20 and no other dice.")
            keep = "h" if mode == "advantage" else "l"
            parts = [(part[0], "2", "20", keep, "1", None) if part[2] else part for part in parts]
        return [self._term(*part) for part in parts]

    def _term(self, sign: str, count: str, sides: str, keep: str | None, kept: str, number: str) -> dict[str, Any]:
        term = {"sign": int(f"{sign}1"), "sides": 0, "dropped": [], "fate": sides == "f"}
        if number:
            return term | {"faces": [int(number)]}
        possible = _FATE_FACES if sides == "f" else range(1, 1 + (100 if sides == "%" else int(sides)))
        thrown = int(count or 1)
        counting = thrown if keep is None else int(kept or 1)
        if not (1 <= counting <= thrown <= _MAX_DICE and possible and possible[-1] <= _MAX_SIDES):
            raise HostError("invalid", f"Roll 1 to {_MAX_DICE} dice of 1 to {_MAX_SIDES} sides, and keep 1 to all.")
        faces = [self._face(possible) for _ in range(thrown)]
        ranked = sorted(range(thrown), key=faces.__getitem__, reverse=keep != "l")
        return term | {"sides": len(possible), "faces": faces, "dropped": sorted(ranked[counting:])}

    def _face(self, possible: range) -> int:
        face = self.scripted.popleft() if self.scripted else self._chance.choice(possible)
        if face not in possible:
            raise AssertionError(f"the test gave {face} for a die that shows {possible[0]} to {possible[-1]}")
        return face


def _counted(term: dict[str, Any]) -> list[int]:
    return [face for index, face in enumerate(term["faces"]) if index not in term["dropped"]]
