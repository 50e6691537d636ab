"""Fate's numbers. Nothing here reads or changes a game."""

from collections.abc import Mapping
from typing import Literal

Edition = Literal["core", "accelerated"]
Action = Literal["overcome", "create_advantage", "attack", "defend"]
Outcome = Literal["fail", "tie", "succeed", "succeed with style"]
Severity = Literal["mild", "moderate", "severe", "extreme"]
Track = Literal["physical", "mental"]
Kind = Literal["player", "npc", "nameless"]
# Allies may pass free invokes to each other, so they are counted for each side of the table.
Side = Literal["players", "gm"]

INVOKE_BONUS = 2
STYLE_SHIFTS = 3
BASE_REFRESH = 3
FREE_STUNTS = 3
ABSORBS: dict[Severity, int] = {"mild": 2, "moderate": 4, "severe": 6, "extreme": 8}
# The one track of Accelerated, and of a nameless NPC.
ONLY_TRACK = "stress"

SKILLS: dict[Edition, list[str]] = {
    "core": [
        *("Athletics", "Burglary", "Contacts", "Crafts", "Deceive", "Drive", "Empathy", "Fight", "Investigate"),
        *("Lore", "Notice", "Physique", "Provoke", "Rapport", "Resources", "Shoot", "Stealth", "Will"),
    ],
    "accelerated": ["Careful", "Clever", "Flashy", "Forceful", "Quick", "Sneaky"],
}

_TRACK_SKILLS: dict[Track, str] = {"physical": "Physique", "mental": "Will"}
_EXTRA_MILD_FROM = 5
_LOWEST_RUNG = -2
_LADDER = ("Terrible", "Poor", "Mediocre", "Average", "Fair", "Good", "Great", "Superb", "Fantastic", "Epic")


def rung(rating: int) -> str:
    """The ladder's word for a rating. Past either end it keeps the last one."""
    index = max(0, rating - _LOWEST_RUNG)
    return _LADDER[index] if index < len(_LADDER) else "Legendary"


def outcome(shifts: int) -> Outcome:
    if shifts >= STYLE_SHIFTS:
        return "succeed with style"
    return "succeed" if shifts > 0 else "tie" if shifts == 0 else "fail"


def other(side: Side) -> Side:
    return "gm" if side == "players" else "players"


def refresh(stunts: int) -> int:
    return BASE_REFRESH - max(0, stunts - FREE_STUNTS)


def stress_tracks(edition: Edition, kind: Kind, skills: Mapping[str, int]) -> dict[str, int]:
    """Each track's number of boxes."""
    if kind == "nameless":
        return {ONLY_TRACK: min(2, max([1, *skills.values()]) - 1)}
    if edition == "accelerated":
        return {ONLY_TRACK: 3}
    ratings = {track: skills.get(skill, 0) for track, skill in _TRACK_SKILLS.items()}
    return {track: 4 if rating >= 3 else 3 if rating >= 1 else 2 for track, rating in ratings.items()}


def extra_mild_tracks(edition: Edition, skills: Mapping[str, int]) -> list[Track]:
    """Those that have a mild consequence of their own."""
    earned = [track for track, skill in _TRACK_SKILLS.items() if skills.get(skill, 0) >= _EXTRA_MILD_FROM]
    return earned if edition == "core" else []


def consequence_slots(edition: Edition, kind: Kind) -> list[Severity]:
    if kind == "nameless":
        return []
    usual: list[Severity] = ["mild", "moderate", "severe"]
    return [*usual, "extreme"] if (edition, kind) == ("core", "player") else usual
