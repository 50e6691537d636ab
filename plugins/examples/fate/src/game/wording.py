"""The game in words, for the model. These hold secrets: the players' screen never uses them."""

from . import rules
from .model import Aspect, Character, Effort, Roll
from .state import SCENE, Game, Placed

_FACES = {-1: "-", 0: "0", 1: "+"}


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def rated(rating: int) -> str:
    return f"{rules.rung(rating)} ({rating:+})"


def aspect(aspect: Aspect) -> str:
    notes = [] if aspect.kind == "character" else [f"{aspect.severity or ''} {aspect.kind}".strip()]
    notes += ["recovering"] if aspect.heals_in else []
    notes += ["hidden"] if aspect.hidden else []
    for side, count in aspect.free_invokes.items():
        notes.append(f"{counted(count, 'free invoke')} for the {'GM' if side == 'gm' else side}")
    return f'"{aspect.text}"' + (f" [{', '.join(notes)}]" if notes else "")


def placed(placed: Placed) -> str:
    return f"{aspect(placed.aspect)} on {placed.holder.name if placed.holder else f'the {SCENE}'}"


def aspects(aspects: list[Aspect]) -> str:
    return "; ".join(map(aspect, aspects)) or "none"


def headline(game: Game, character: Character) -> str:
    facts: list[str] = [character.kind, *(["hidden"] if character.hidden else []), *filter(None, [character.out])]
    if character.kind == "player":
        facts.append(f"{counted(character.fate_points, 'fate point')}, refresh {character.refresh}")
    tracks = []
    for track, boxes in character.tracks(game.table.edition).items():
        marks = ["[X]" if box in character.stress.get(track, []) else f"[{box}]" for box in range(1, boxes + 1)]
        tracks.append(f"{track} {''.join(marks) or 'none'}")
    return f"{character.name} ({', '.join(facts)}): {', '.join(tracks)}."


def sheet(game: Game, character: Character) -> list[str]:
    ranked = sorted(character.skills.items(), key=lambda entry: -entry[1])
    return [
        headline(game, character),
        f"Aspects: {aspects(character.aspects)}.",
        f"Skills: {', '.join(f'{skill} {rating:+}' for skill, rating in ranked) or 'none'}.",
        f"Consequence slots: {', '.join(character.slots) or 'none'}.",
        *(f"Stunt: {stunt}" for stunt in character.stunts),
    ]


def effort(game: Game, effort: Effort) -> str:
    character = game.by_id(effort.character)
    parts = [f"{effort.skill or ('no skill' if character else 'difficulty')} {effort.rating:+}"]
    if character:
        parts.append(f"{'given ' if effort.given else ''}dice [{' '.join(_FACES[face] for face in effort.faces)}]")
    extras = (("modifier", effort.modifier), ("invokes", effort.bonus))
    parts += [f"{name} {amount:+}" for name, amount in extras if amount]
    return f"{character.name if character else 'Opposition'}: {', '.join(parts)} = {rated(effort.total)}."


def roll(game: Game, roll: Roll) -> str:
    action = roll.action.replace("_", " ").capitalize() + (" in secret" if roll.secret else "")
    result = f"{rules.outcome(roll.shifts)} ({roll.shifts:+})"
    return f"{action}: {result}. {effort(game, roll.actor)} {effort(game, roll.opposition)}"
