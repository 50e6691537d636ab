"""Fate points that change hands outside a roll."""

from typing import Annotated

from tablehost import Answer, Between, Line, Name, Refusal

from ..definition import plugin
from ..limits import MAX_FATE_POINTS
from ..state import GAME_MASTER, Game


@plugin.tool
def fate_compel(character: Name, aspect: Line, accepted: bool, proposed_by: Name | None = None) -> Answer:
    """Settle a compel, once the player has chosen: accepting the complication earns a fate point, and refusing it
    costs one.

    Args:
        aspect: Its text, or a part of it. It is revealed if a player is compelled.
        proposed_by: Another player's character, who pays a fate point to propose it.
    """
    game = Game()
    target, placed = game.character(character), game.aspect(aspect)
    proposer = game.character_or(GAME_MASTER, proposed_by)
    lines = [f'{target.name} {"accepts" if accepted else "refuses"} a compel on "{placed.aspect.text}".']
    if proposer and proposer.kind == "player" and proposer is not target:
        lines.append(game.change_points(proposer, -1))
    lines.append(game.award(target, 1) if accepted else game.change_points(target, -1))
    if target.kind == "player":
        placed.aspect.hidden = False
    return game.save(lines, fate_points=game.purse(target).fate_points)


@plugin.tool
def fate_change_points(character: Name, amount: Annotated[int, Between(-MAX_FATE_POINTS, MAX_FATE_POINTS)]) -> Answer:
    """Spend or give fate points by hand: to declare a story detail, power a stunt or correct a count.

    Args:
        character: Or GM, whose pool the NPCs share.
        amount: Negative to spend.
    """
    if not amount:
        raise Refusal("amount is 0. To read the fate points, call fate_status.")
    game = Game()
    found = game.character_or(GAME_MASTER, character)
    return game.save([game.change_points(found, amount)], fate_points=game.purse(found).fate_points)
