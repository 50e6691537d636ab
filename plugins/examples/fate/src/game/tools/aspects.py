"""Aspects that come and go without a roll."""

from typing import Literal

from tablehost import Answer, Line, Name, Refusal

from .. import wording
from ..definition import plugin
from ..limits import FreeInvokes
from ..model import Aspect
from ..rules import Side
from ..state import SCENE, Game, Placed, grant


@plugin.tool
def fate_add_aspect(
    text: Name,
    on: Name | None = None,
    kind: Literal["situation", "boost", "character", "game"] = "situation",
    free_invokes: FreeInvokes = 0,
    free_for: Side = "players",
    hidden: bool = False,
) -> Answer:
    """Add an aspect without a roll.

    Args:
        on: A character. By default the scene.
        kind: A situation aspect or a boost ends with the scene. The others last.
        free_invokes: A boost has at least one.
        hidden: Keeps it off the players' screen until it is discovered or invoked.
    """
    game = Game()
    holder = game.character_or(SCENE, on)
    if kind == ("game" if holder else "character"):
        raise Refusal("A character aspect needs on, and a game aspect takes none.")
    placed = game.add_aspect(Aspect(text, kind, hidden), holder)
    grant(placed.aspect, free_for, max(free_invokes, int(kind == "boost")))
    return game.save([f"Added {wording.placed(placed)}."], aspect=placed.aspect)


@plugin.tool(idempotent=True)
def fate_update_aspect(
    aspect: Line,
    text: Name | None = None,
    hidden: bool | None = None,
    free_invokes: FreeInvokes | None = None,
    free_for: Side = "players",
) -> Answer:
    """Reword, reveal or hide an aspect, or set one side's free invokes on it.

    Args:
        aspect: Its text, or a part of it.
        text: Its new wording.
    """
    game = Game()
    placed = game.aspect(aspect)
    if text:
        reword(game, placed, text)
    if hidden is not None:
        placed.aspect.hidden = hidden
    if free_invokes is not None:
        grant(placed.aspect, free_for, free_invokes - placed.aspect.free_invokes.get(free_for, 0))
    return game.save([f"Updated {wording.placed(placed)}."], aspect=placed.aspect)


@plugin.tool(destructive=True)
def fate_remove_aspect(aspect: Line) -> Answer:
    """Remove an aspect that is no longer true, or clear a consequence at once.

    Args:
        aspect: Its text, or a part of it.
    """
    game = Game()
    placed = game.aspect(aspect)
    game.remove_aspect(placed)
    return game.save([f"Removed {wording.placed(placed)}."])


def reword(game: Game, placed: Placed, text: str) -> None:
    """An open roll that builds on the aspect follows it."""
    game.check_unused(text, placed.holder, but=placed.aspect)
    roll = game.table.roll
    if roll and roll.advantage and game.same_aspect(roll.advantage, game.by_id(roll.advantage_on)) is placed.aspect:
        roll.advantage = text
    placed.aspect.text = text
