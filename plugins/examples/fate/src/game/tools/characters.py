"""Making, changing and removing characters."""

from typing import Annotated

from tablehost import Answer, Between, Line, Name, Refusal, names

from .. import limits, rules, wording
from ..definition import plugin
from ..limits import Rating, StressBoxes
from ..model import Aspect, Character
from ..rules import Kind, Severity
from ..state import GAME_MASTER, SCENE, Game

Stunts = Annotated[list[Line], Between(high=limits.MAX_STUNTS)]
Slots = Annotated[list[Severity], Between(high=limits.MAX_CONSEQUENCES)]
Refresh = Annotated[int, Between(1, limits.MAX_RATING)]


@plugin.tool
def fate_create_character(
    name: Name,
    kind: Kind = "player",
    aspects: Annotated[list[Name], Between(high=limits.MAX_ASPECTS)] | None = None,
    skills: dict[Name, Rating] | None = None,
    stunts: Stunts | None = None,
    refresh: Refresh | None = None,
    stress_boxes: StressBoxes | None = None,
    consequence_slots: Slots | None = None,
    hidden: bool = False,
) -> Answer:
    """Add a player's character or an NPC. Stress and consequences follow the rules unless they are given.

    Args:
        kind: A nameless NPC, or a mob, has one short stress track and no consequences.
        aspects: The high concept first, then the trouble. An npc's start hidden.
        skills: Or approaches, such as {"Fight": 3, "Notice": 2}. Any other is +0.
        stunts: Each with its name and effect. Apply one as a roll's modifier.
        refresh: For a player. By default 3, less one for each stunt past three.
        stress_boxes: On each track.
        hidden: Keeps an NPC off the players' screen.
    """
    game = Game()
    remedy = "Remove one with fate_remove_character."
    limits.check_count(len(game.characters) + 1, limits.MAX_CHARACTERS, "characters", remedy)
    _check_name(game, name, None)
    game.table.last_id += 1
    character = Character(game.table.last_id, name, kind, slots=rules.consequence_slots(game.table.edition, kind))
    for text in aspects or []:
        game.add_aspect(Aspect(text, "character", hidden=kind == "npc"), character)
    if kind == "player" and refresh is None:
        refresh = rules.refresh(len([stunt for stunt in stunts or [] if stunt]))
        if refresh < 1:
            raise Refusal("That many stunts leave no refresh. Give fewer, or give refresh.")
    _change(game, character, skills, stunts, refresh, stress_boxes, consequence_slots, hidden)
    character.fate_points = character.refresh
    game.characters.append(character)
    return game.save([f"Created {name}.", *wording.sheet(game, character)], character=character)


@plugin.tool(idempotent=True)
def fate_update_character(
    character: Name,
    name: Name | None = None,
    skills: dict[Name, Rating] | None = None,
    stunts: Stunts | None = None,
    refresh: Refresh | None = None,
    stress_boxes: StressBoxes | None = None,
    consequence_slots: Slots | None = None,
    hidden: bool | None = None,
    taken_out: bool | None = None,
    clear_stress: bool = False,
) -> Answer:
    """Change a sheet, at a milestone or to correct it. Aspects and fate points have their own tools.

    Args:
        name: A new name.
        skills: Only those that change, such as {"Fight": 4}.
        stunts: The whole new list. Refresh changes only if it is given.
        hidden: False shows an NPC to the players.
        taken_out: False brings back one who was taken out or conceded.
        clear_stress: For a conflict that ends before its scene does.
    """
    game = Game()
    found = game.character(character)
    if name:
        _check_name(game, name, found)
        found.name = name
    _change(game, found, skills, stunts, refresh, stress_boxes, consequence_slots, hidden)
    if taken_out is not None:
        found.out = "taken out" if taken_out else None
    if taken_out and game.table.hit and game.table.hit.character == found.id:
        game.table.hit = None
    if clear_stress:
        found.stress = {}
    return game.save([f"Updated {found.name}.", *wording.sheet(game, found)], character=found)


@plugin.tool(destructive=True)
def fate_remove_character(character: Name) -> Answer:
    """Remove a character for good, with any roll or hit that involves them. To set an NPC aside, hide them."""
    game = Game()
    found = game.character(character)
    game.characters.remove(found)
    roll, hit = game.table.roll, game.table.hit
    if roll and found.id in (roll.actor.character, roll.opposition.character, roll.advantage_on):
        game.table.roll = None
    if hit and hit.character == found.id:
        game.table.hit = None
    return game.save([f"Removed {found.name}."])


def _check_name(game: Game, name: str, owner: Character | None) -> None:
    if word := names.whole(name, [GAME_MASTER, SCENE]):
        raise Refusal(f"The name {word} has its own meaning in these tools. Choose another.")
    names.check_free("character", name, [other.name for other in game.characters if other is not owner])


def _change(
    game: Game,
    character: Character,
    skills: dict[str, int] | None,
    stunts: list[str] | None,
    refresh: int | None,
    stress_boxes: int | None,
    slots: list[Severity] | None,
    hidden: bool | None,
) -> None:
    if hidden and character.kind == "player":
        raise Refusal("Only an NPC can be hidden. Leave hidden out, or give kind.")
    if refresh and character.kind != "player":
        raise Refusal("An NPC spends the GM's fate points. Leave refresh out.")
    known = game.skill_names()
    for skill, rating in (skills or {}).items():
        character.skills[names.whole(skill, [*known, *character.skills]) or skill] = rating
        limits.check_count(len(character.skills), limits.MAX_SKILLS, "skills", "Give fewer.")
    if stunts is not None:
        character.stunts = [stunt for stunt in stunts if stunt]
    if refresh is not None:
        character.refresh = refresh
    if stress_boxes is not None:
        character.stress_boxes = stress_boxes
    if slots is not None:
        character.slots = slots
    if hidden is not None:
        character.hidden = hidden
