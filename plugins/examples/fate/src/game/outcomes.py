"""What each of the four outcomes does in each of the four actions."""

from dataclasses import dataclass

from tablehost import Refusal

from . import hits, rules, wording
from .model import Aspect, Character, Hit, Roll
from .rules import Action, Outcome, Side
from .state import Game, Placed, grant

DEFAULT_BOOST = "Upper Hand"

_STAKES: dict[Action, dict[Outcome, str]] = {
    "overcome": {
        "fail": "they fail, or get their way at a serious cost",
        "tie": "they get their way at a minor cost",
        "succeed": "they get their way",
        "succeed with style": "they get their way, and a boost",
    },
    "create_advantage": {
        "fail": "no aspect, or with at_a_cost the aspect with a free invoke for the other side",
        "tie": "a boost in place of the aspect",
        "succeed": "the aspect, with a free invoke",
        "succeed with style": "the aspect, with two free invokes",
    },
    "attack": {
        "fail": "no harm",
        "tie": "no harm, but a boost",
        "succeed": "a hit",
        "succeed with style": "a hit, or with trade_for_boost one shift less and a boost",
    },
    "defend": {
        "fail": "they take a hit",
        "tie": "no harm, but a boost for the other side",
        "succeed": "no harm",
        "succeed with style": "no harm, and a boost",
    },
}


@dataclass(frozen=True)
class Choices:
    """What is decided once the dice have settled."""

    boost: str | None = None
    trade_for_boost: bool = False
    at_a_cost: bool = False
    extra_shifts: int = 0


def stakes(game: Game, roll: Roll) -> str:
    """What the roll means as it stands, and what to call."""
    outcome = rules.outcome(roll.shifts)
    meaning = _STAKES[roll.action][outcome]
    if roll.action == "create_advantage" and (existing := _existing(game, roll)):
        if outcome == "fail":
            meaning = "a free invoke for the other side" if _backfires(game, existing) else "nothing gained"
        elif outcome == "tie" and not _ties_for_boost(game, existing):
            meaning = _STAKES[roll.action]["succeed"]
    if _is_defended_with_style(roll):
        meaning += "; the defender gets a boost"
    then = "then fate_resolve" if has_effects(game, roll) else "or else go on"
    return f"As it stands: {meaning}. Next: fate_invoke if anyone invokes an aspect, {then}."


def has_effects(game: Game, roll: Roll) -> bool:
    """Whether leaving it unresolved would lose a hit, an aspect or a boost."""
    if _is_defended_with_style(roll):
        return True
    match roll.action:
        case "overcome":
            return roll.shifts >= rules.STYLE_SHIFTS
        case "defend":
            return rules.outcome(roll.shifts) != "succeed"
        case "attack":
            return roll.shifts >= 0
        case "create_advantage":
            return roll.shifts >= 0 or _backfires(game, _existing(game, roll))


def close_roll(game: Game) -> None:
    """Moves on from the latest action, unless something of it is still to be settled."""
    hits.check_absorbed(game)
    if (roll := game.table.roll) and roll.open:
        if has_effects(game, roll):
            raise Refusal(f"Call fate_resolve first, for the roll that is open. {wording.roll(game, roll)}")
        roll.open = False


def apply(game: Game, roll: Roll, actor: Character, choices: Choices) -> list[str]:
    outcome = rules.outcome(roll.shifts)
    opponent = game.by_id(roll.opposition.character)
    against = opponent.side if opponent else rules.other(actor.side)
    _check(roll, choices)

    def boost(holder: Character | None, side: Side) -> str:
        return _boost(game, choices.boost or DEFAULT_BOOST, holder, side, hidden=roll.secret)

    def hit(target: Character, shifts: int, by: Side) -> str:
        shifts += choices.extra_shifts
        if shifts < 1:
            return f"The hit on {target.name} comes to nothing. {boost(actor if opponent else None, by)}"
        return hits.land(game, target, Hit(target.id, shifts, roll.track, by))

    lines = []
    match roll.action, outcome:
        case ("overcome" | "defend", "succeed with style"):
            lines.append(boost(actor, actor.side))
        case ("defend", "tie"):
            lines.append(boost(None, against))
        case ("defend", "fail"):
            lines.append(hit(actor, -roll.shifts, against))
        case ("attack", "tie"):
            lines.append(
                hit(opponent, 0, actor.side) if opponent and choices.extra_shifts else boost(actor, actor.side)
            )
        case ("attack", "succeed" | "succeed with style") if opponent:
            lines += [boost(actor, actor.side)] if choices.trade_for_boost else []
            lines.append(hit(opponent, roll.shifts - choices.trade_for_boost, actor.side))
        case ("create_advantage", "tie") if _ties_for_boost(game, existing := _existing(game, roll)):
            text = choices.boost or (None if existing else roll.advantage) or DEFAULT_BOOST
            lines.append(_boost(game, text, actor, actor.side, hidden=roll.secret))
        case ("create_advantage", "fail"):
            if choices.at_a_cost or _backfires(game, _existing(game, roll)):
                lines.append(_advantage(game, roll, against, 1))
        case ("create_advantage", _):
            lines.append(_advantage(game, roll, actor.side, 2 if outcome == "succeed with style" else 1))
    if _is_defended_with_style(roll):
        lines.append(boost(opponent, against))
    return lines


def _check(roll: Roll, choices: Choices) -> None:
    if choices.trade_for_boost and (roll.action != "attack" or roll.shifts < rules.STYLE_SHIFTS):
        raise Refusal("trade_for_boost is for an attack that succeeds with style. Leave it out.")
    if choices.at_a_cost and (roll.action not in ("overcome", "create_advantage") or roll.shifts >= 0):
        raise Refusal("at_a_cost is for a failure to overcome or to create an advantage. Leave it out.")


def _is_defended_with_style(roll: Roll) -> bool:
    is_defended = roll.action != "overcome" and roll.opposition.character is not None
    return is_defended and roll.shifts <= -rules.STYLE_SHIFTS


def _existing(game: Game, roll: Roll) -> Aspect | None:
    return game.same_aspect(roll.advantage or "", game.by_id(roll.advantage_on))


def _backfires(game: Game, existing: Aspect | None) -> bool:
    return existing is not None and game.table.edition == "core"


def _ties_for_boost(game: Game, existing: Aspect | None) -> bool:
    return existing is None or (existing.hidden and game.table.edition == "accelerated")


def _advantage(game: Game, roll: Roll, side: Side, invokes: int) -> str:
    holder = game.by_id(roll.advantage_on)
    new = Aspect(roll.advantage or "", "situation", hidden=roll.secret)
    aspect = _existing(game, roll) or game.add_aspect(new, holder).aspect
    if side == "players" and not roll.secret:
        aspect.hidden = False
    grant(aspect, side, invokes)
    return f"Advantage: {wording.placed(Placed(aspect, holder))}."


def _boost(game: Game, text: str, holder: Character | None, side: Side, *, hidden: bool) -> str:
    aspect = game.same_aspect(text, holder) or game.add_aspect(Aspect(text, "boost", hidden), holder).aspect
    if aspect.kind == "boost":
        aspect.hidden &= hidden
    grant(aspect, side, 1)
    return f"Gained {wording.placed(Placed(aspect, holder))}."
