"""When consequences clear: a mild one goes by scenes, a moderate one by sessions and a severe one by scenarios."""

from tablehost import Refusal

from .model import Aspect
from .rules import Severity
from .state import Game

_PERIODS: dict[Severity | None, str] = {"mild": "scene", "moderate": "session", "severe": "scenario"}
# The rest of the present period, then a whole one.
_THIS_AND_NEXT = 2


def begin(game: Game, consequence: Aspect) -> str:
    """Says when it clears."""
    if consequence.severity not in _PERIODS:
        raise Refusal("An extreme consequence does not heal. At a major milestone, make it a character aspect.")
    if consequence.heals_in is None:
        is_between_scenes = consequence.severity == "mild" and game.table.scene is None
        consequence.heals_in = 1 if is_between_scenes else _THIS_AND_NEXT
    is_next = consequence.heals_in > 1 or (consequence.severity == "mild" and game.table.scene is None)
    return f"at the end of {'the next' if is_next else 'this'} {_PERIODS[consequence.severity]}"


def begin_unaided(game: Game, consequence: Aspect) -> None:
    """In Accelerated a consequence heals from when it is taken."""
    if game.table.edition == "accelerated" and consequence.severity in _PERIODS:
        consequence.heals_in = _THIS_AND_NEXT if consequence.severity == "moderate" else 1


def end_period(game: Game, severity: Severity) -> list[str]:
    """Ends the period that this severity goes by, and says what cleared."""
    cleared = []
    for placed in game.all_aspects():
        if placed.aspect.severity == severity and placed.aspect.heals_in:
            placed.aspect.heals_in -= 1
            if not placed.aspect.heals_in:
                game.remove_aspect(placed)
                cleared.append(f"Healed: {placed.label}.")
    return cleared
