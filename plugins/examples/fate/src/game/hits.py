"""A hit, from when it lands until it is absorbed or takes someone out."""

from tablehost import Refusal

from . import rules, wording
from .model import Character, Hit
from .rules import Severity, Track
from .state import Game

# A severity, and the track that the slot is kept for, if any.
Slot = tuple[Severity, Track | None]


def land(game: Game, target: Character, hit: Hit) -> str:
    """Leaves the hit to be absorbed, unless nothing could absorb it."""
    landed = f"{target.name} takes a {hit.track} hit of {wording.counted(hit.shifts, 'shift')}"
    slots = free_slots(game, target, hit.track)
    most = max(free_boxes(game, target, hit.track), default=0) + sum(rules.ABSORBS[severity] for severity, _ in slots)
    if most < hit.shifts:
        return f"{landed}, and can absorb only {most}. {take_out(game, target)}"
    game.table.hit = hit
    return f"{landed}. {choices(game, target, hit.track)} Next: fate_absorb."


def take_out(game: Game, target: Character) -> str:
    target.out = "taken out"
    game.table.hit = None
    return f"{target.name} is taken out: whoever dealt the hit says what becomes of them."


def pending(game: Game) -> tuple[Character, Hit] | None:
    hit = game.table.hit
    return (target, hit) if hit and (target := game.by_id(hit.character)) else None


def reminder(game: Game) -> str | None:
    if not (waiting := pending(game)):
        return None
    target, hit = waiting
    left = f"{target.name} has yet to absorb {wording.counted(hit.shifts, 'shift')}."
    return f"{left} {choices(game, target, hit.track)} Call fate_absorb."


def check_absorbed(game: Game) -> None:
    if message := reminder(game):
        raise Refusal(message)


def track_of(game: Game, target: Character, track: Track) -> str:
    return track if track in target.tracks(game.table.edition) else rules.ONLY_TRACK


def free_boxes(game: Game, target: Character, track: Track) -> list[int]:
    name = track_of(game, target, track)
    boxes = range(1, target.tracks(game.table.edition)[name] + 1)
    return [box for box in boxes if box not in target.stress.get(name, [])]


def free_slots(game: Game, target: Character, track: Track) -> list[Slot]:
    """The track's own mild slot comes first, so that the common one stays free for the other track."""
    has_extra = target.slots and track in rules.extra_mild_tracks(game.table.edition, target.skills)
    slots: list[Slot] = [("mild", track)] if has_extra else []
    slots += [(severity, None) for severity in target.slots]
    for aspect in target.aspects:
        if aspect.severity and (aspect.severity, aspect.slot) in slots:
            slots.remove((aspect.severity, aspect.slot))
    return slots


def choices(game: Game, target: Character, track: Track) -> str:
    boxes = ", ".join(map(str, free_boxes(game, target, track)))
    slots = ", ".join(f"{severity} ({rules.ABSORBS[severity]})" for severity, _ in free_slots(game, target, track))
    return f"Free stress boxes: {boxes or 'none'}. Free consequences: {slots or 'none'}."
