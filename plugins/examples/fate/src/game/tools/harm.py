"""Stress, consequences and leaving a conflict."""

from dataclasses import dataclass
from typing import Annotated

from tablehost import Answer, Between, Line, Name, Refusal

from .. import hits, limits, outcomes, recovery, rules, wording
from ..definition import plugin
from ..model import Aspect, Hit
from ..rules import Severity, Track
from ..state import Game
from .aspects import reword


@dataclass
class Consequence:
    """A consequence to take.

    Attributes:
        text: The aspect, such as Sprained Wrist.
    """

    severity: Severity
    text: Name


@plugin.tool
def fate_absorb(
    stress_box: Annotated[int, Between(0, limits.MAX_STRESS_BOXES)] = 0,
    consequences: Annotated[list[Consequence], Between(high=limits.MAX_CONSEQUENCES)] | None = None,
    taken_out: bool = False,
) -> Answer:
    """Absorb the waiting hit with at most one stress box and any consequences, which together must cover it.

    Args:
        stress_box: The box to check, which absorbs its own number. 0 is none.
        consequences: Mild absorbs 2, moderate 4, severe 6 and extreme 8. The attacker gets a free invoke on each.
        taken_out: They are taken out instead.
    """
    game = Game()
    if not (waiting := hits.pending(game)):
        raise Refusal("No hit is waiting. One comes from fate_resolve after an attack, or from fate_hit.")
    target, hit = waiting
    if taken_out:
        if stress_box or consequences:
            raise Refusal("Give either taken_out, or a stress box and consequences.")
        return game.save([hits.take_out(game, target)], character=target)

    choices = hits.choices(game, target, hit.track)
    absorbed = stress_box + sum(rules.ABSORBS[each.severity] for each in consequences or [])
    if absorbed < hit.shifts:
        raise Refusal(f"That absorbs {absorbed} of {hit.shifts}. {choices} Choose more, or give taken_out.")
    lines = [f"{target.name} absorbs {wording.counted(hit.shifts, 'shift')}."]
    if stress_box:
        if stress_box not in hits.free_boxes(game, target, hit.track):
            raise Refusal(f"{target.name} has no free stress box {stress_box}. {choices}")
        target.stress.setdefault(hits.track_of(game, target, hit.track), []).append(stress_box)
    for each in consequences or []:
        slots = [slot for severity, slot in hits.free_slots(game, target, hit.track) if severity == each.severity]
        if not slots:
            raise Refusal(f"{target.name} has no free slot for that {each.severity} consequence. {choices}")
        aspect = Aspect(each.text, "consequence", False, {hit.by: 1}, each.severity, slots[0], fresh=True)
        recovery.begin_unaided(game, aspect)
        lines.append(f"Took {wording.placed(game.add_aspect(aspect, target))}.")
        if each.severity == "extreme":
            lines.append("It replaces a character aspect other than the high concept: call fate_remove_aspect.")
    game.table.hit = None
    return game.save([*lines, wording.headline(game, target)], character=target)


@plugin.tool
def fate_hit(
    character: Name, shifts: Annotated[int, Between(1, limits.MAX_SHIFTS)], track: Track = "physical"
) -> Answer:
    """Deal a hit with no roll: a fall, a cost, or a further target of one attack."""
    game = Game()
    outcomes.close_roll(game)
    target = game.active(character)
    landed = hits.land(game, target, Hit(target.id, shifts, track, rules.other(target.side)))
    return game.save([landed], to_absorb=shifts if game.table.hit else 0)


@plugin.tool
def fate_concede(character: Name) -> Answer:
    """Leave a conflict on one's own terms, before the dice are rolled. It earns a fate point, and another for each
    consequence taken in this scene.
    """
    game = Game()
    outcomes.close_roll(game)
    found = game.active(character)
    found.out = "conceded"
    earned = 1 + sum(aspect.fresh for aspect in found.consequences)
    lines = [f"{found.name} concedes: they lose, but have a say in how.", game.award(found, earned)]
    return game.save(lines, earned=earned)


@plugin.tool
def fate_recover(consequence: Line, text: Name | None = None) -> Answer:
    """Start a consequence healing, after a successful overcome roll against 2 (mild), 4 (moderate) or 6 (severe), or
    2 more to treat oneself. It clears after a whole scene, session or scenario. In Accelerated it needs no treatment.

    Args:
        consequence: Its text, or a part of it.
        text: Its new wording, such as Splinted Wrist.
    """
    game = Game()
    taken = [each for each in game.all_aspects() if each.aspect.severity]
    if not taken:
        raise Refusal("Nobody has a consequence.")
    placed = game.aspect(consequence, taken)
    when = recovery.begin(game, placed.aspect)
    if text:
        reword(game, placed, text)
    return game.save([f"Treated {wording.placed(placed)}. It clears {when}."], aspect=placed.aspect)
