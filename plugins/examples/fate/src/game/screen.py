"""The players' screen. It names each field that it sends, so that nothing secret gets there by default."""

from tablehost import Audience

from . import rules
from .definition import plugin
from .model import Aspect, Character, Effort
from .state import Game

Json = dict[str, object]


@plugin.view
def table(_: Audience) -> Json:
    game = Game()
    return {
        "title": game.table.title,
        "scene": game.table.scene,
        "aspects": _aspects(game.table.aspects),
        "gm_fate_points": game.table.fate_points,
        "players": [_player(game, player) for player in game.players],
        "others": [_seen(each) for each in game.characters if each.kind != "player" and not each.hidden],
        "roll": _roll(game),
    }


def _aspects(aspects: list[Aspect]) -> list[Json]:
    return [
        {"text": aspect.text, "kind": aspect.kind, "severity": aspect.severity, "free_invokes": aspect.free_invokes}
        for aspect in aspects
        if not aspect.hidden
    ]


def _seen(character: Character) -> Json:
    return {"name": character.name, "out": character.out, "aspects": _aspects(character.aspects)}


def _player(game: Game, player: Character) -> Json:
    stress = {
        track: [box in player.stress.get(track, []) for box in range(1, boxes + 1)]
        for track, boxes in player.tracks(game.table.edition).items()
    }
    skills = sorted(player.skills.items(), key=lambda entry: -entry[1])
    return _seen(player) | {"fate_points": player.fate_points, "stress": stress, "skills": skills}


def _roll(game: Game) -> Json | None:
    roll = game.table.shown_roll
    if not roll:
        return None
    efforts = [(effort, game.by_id(effort.character)) for effort in (roll.actor, roll.opposition)]
    if any(effort.character and (not character or character.hidden) for effort, character in efforts):
        return None
    return {
        "action": roll.action.replace("_", " "),
        "outcome": rules.outcome(roll.shifts),
        "shifts": roll.shifts,
        "efforts": [_effort(effort, character) for effort, character in efforts],
    }


def _effort(effort: Effort, character: Character | None) -> Json:
    return {
        "name": character.name if character else None,
        "skill": effort.skill,
        "faces": effort.faces,
        "invoked": effort.bonus,
        "total": effort.total,
        "rung": rules.rung(effort.total),
    }
