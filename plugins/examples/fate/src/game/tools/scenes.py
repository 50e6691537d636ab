"""The game as a whole: its state, its sessions and scenes, and undo."""

from typing import Annotated

from tablehost import Answer, Between, Line, Name, Refusal, links, names, store

from .. import hits, limits, outcomes, recovery, wording
from ..definition import plugin
from ..model import Aspect
from ..rules import Edition
from ..state import SCOPE, Game


@plugin.tool(read_only=True, idempotent=True)
def fate_status(character: Name | None = None) -> Answer:
    """Show the scene, everyone's aspects, stress and fate points, and what is waiting to be settled.

    Args:
        character: Show this whole sheet instead, with its skills and stunts.
    """
    game = Game()
    if character:
        found = game.character(character)
        return Answer("\n".join(wording.sheet(game, found)), character=found)
    table = game.table
    cast = [f"{wording.headline(game, each)} Aspects: {wording.aspects(each.aspects)}." for each in game.characters]
    if sum(map(len, cast)) > limits.MAX_OVERVIEW_CHARS:
        cast = [wording.headline(game, each) for each in game.characters]
        cast.append("Their aspects are too many to list. Give character, to see one sheet.")
    lines = [
        f"{table.title} ({table.edition} rules), session {table.session}. The GM's fate points: {table.fate_points}.",
        f"Scene: {table.scene or 'none; call fate_new_scene'}. Aspects: {wording.aspects(table.aspects)}.",
        *cast,
    ]
    if not game.characters:
        lines.append("There is no character yet. Call fate_set_game, then fate_create_character.")
    if table.roll and table.roll.open:
        lines += [wording.roll(game, table.roll), outcomes.stakes(game, table.roll)]
    if reminder := hits.reminder(game):
        lines.append(reminder)
    if served := links.served():
        lines.append(f"The players' screen: {served.table}")
    points = {player.name: player.fate_points for player in game.players}
    return Answer("\n".join(lines), scene=table.scene, fate_points=points, gm_fate_points=table.fate_points)


@plugin.tool(idempotent=True)
def fate_set_game(title: Name | None = None, rules: Edition | None = None) -> Answer:
    """Name the game, and choose its rules before making characters. They are core until then."""
    game = Game()
    if rules and rules != game.table.edition and game.characters:
        raise Refusal(f"The characters were made for {game.table.edition} rules. Remove them first, or keep those.")
    game.table.title = title or game.table.title
    game.table.edition = rules or game.table.edition
    skills = f"Skills: {names.listed(game.skill_names())}. A sheet may add its own."
    return game.save([f"The game is {game.table.title}, with {game.table.edition} rules.", skills])


@plugin.tool
def fate_new_session(new_scenario: bool = False) -> Answer:
    """Start an evening's play. It ends any scene, and raises each player's fate points to their refresh.

    Args:
        new_scenario: A new story starts too. Under core rules, points above refresh are then lost.
    """
    game = Game()
    ended = _end_scene(game, [])
    game.table.session += 1
    ended += recovery.end_period(game, "moderate")
    if new_scenario:
        ended += recovery.end_period(game, "severe")
    resets = new_scenario and game.table.edition == "core"
    for player in game.players:
        player.fate_points = player.refresh if resets else max(player.fate_points, player.refresh)
    points = {player.name: player.fate_points for player in game.players}
    listed = ", ".join(f"{name} {count}" for name, count in points.items()) or "no players yet"
    lines = [f"Session {game.table.session} begins.", *ended, f"Fate points: {listed}. Next: fate_new_scene."]
    return game.save(lines, fate_points=points)


@plugin.tool
def fate_new_scene(
    name: Name,
    aspects: Annotated[list[Name], Between(high=limits.MAX_ASPECTS)] | None = None,
    keep: Annotated[list[Line], Between(high=limits.MAX_ASPECTS)] | None = None,
) -> Answer:
    """End the scene and start the next. Stress, boosts and situation aspects clear, players who were out come back,
    and the GM's pool becomes one fate point for each player.

    Args:
        name: The players see it.
        aspects: The new scene's situation aspects.
        keep: Situation aspects that are still true.
    """
    game = Game()
    ended = _end_scene(game, [game.aspect(text).aspect for text in keep or []])
    table = game.table
    table.scene = name
    table.fate_points, table.owed = min(len(game.players) + table.owed, limits.MAX_FATE_POINTS), 0
    for text in aspects or []:
        game.add_aspect(Aspect(text, "situation"), None)
    begun = f"Aspects: {wording.aspects(table.aspects)}. The GM's fate points: {table.fate_points}."
    return game.save([f"New scene: {name}.", *ended, begun], gm_fate_points=table.fate_points)


@plugin.tool
def fate_undo() -> Answer:
    """Take back the last change that a fate_ tool made. Repeat it to go further back."""
    label = store.undo(SCOPE)
    if label is None:
        raise Refusal("There is nothing to undo.")
    return Answer(f"Undone: {label}", undone=label)


def _end_scene(game: Game, kept: list[Aspect]) -> list[str]:
    outcomes.close_roll(game)
    passing = [each for each in game.all_aspects() if each.aspect.kind in ("situation", "boost")]
    gone = [each for each in passing if all(each.aspect is not aspect for aspect in kept)]
    for placed in gone:
        game.remove_aspect(placed)
    lines = [f"Gone: {names.listed([placed.label for placed in gone])}."] if gone else []
    if game.table.scene is not None:
        lines += recovery.end_period(game, "mild")
    for character in game.characters:
        character.stress = {}
        for consequence in character.consequences:
            consequence.fresh = False
        if character.kind == "player" or character.out == "conceded":
            character.out = None
        if owed := min(character.owed, limits.MAX_FATE_POINTS - character.fate_points):
            lines.append(f"For aspects invoked against them, {game.change_points(character, owed)}")
        character.owed = 0
    if staying := [each.name for each in game.characters if each.kind != "player" and not each.hidden]:
        lines.append(f"Still on the players' screen, until hidden or removed: {names.listed(staying)}.")
    game.table.scene = game.table.roll = game.table.earlier_roll = None
    return lines
