"""An action: the roll, the invokes that follow it, and its resolution."""

from typing import Annotated, Literal

from tablehost import Answer, Between, Line, Name, Refusal, dice, names

from .. import outcomes, rules, wording
from ..definition import plugin
from ..limits import Rating
from ..model import Character, Effort, Roll
from ..rules import Action, Side, Track
from ..state import GAME_MASTER, SCENE, Game, Placed, grant

Faces = Annotated[list[Annotated[int, Between(-1, 1)]], Between(4, 4)]


@plugin.tool
def fate_roll(
    action: Action,
    character: Name,
    skill: Name | None = None,
    modifier: Rating = 0,
    difficulty: Rating | None = None,
    opponent: Name | None = None,
    opponent_skill: Name | None = None,
    opponent_modifier: Rating = 0,
    track: Track = "physical",
    aspect: Name | None = None,
    aspect_on: Name | None = None,
    faces: Faces | None = None,
    opponent_faces: Faces | None = None,
    secret: bool = False,
) -> Answer:
    """Roll 4dF and a skill, against either a difficulty or an opponent who rolls too. The roll stays open for
    fate_invoke, and its effects come with fate_resolve.

    Args:
        action: An attack includes its opponent's defense. Use defend only against a danger that has a difficulty.
        skill: Or approach. Leave it out for +0.
        modifier: From stunts or teamwork, not from aspects.
        difficulty: 0 Mediocre, 2 Fair, 4 Great, 6 Fantastic.
        track: The kind of harm, for attack and defend.
        aspect: For create_advantage: a new aspect, or the whole text of one to discover or build on.
        aspect_on: The character that the aspect is on. A new one is otherwise on the scene.
        faces: If real dice were rolled: four of -1, 0 and 1.
        secret: Keeps it off the players' screen, as for any roll with a hidden NPC.
    """
    game = Game()
    outcomes.close_roll(game)
    actor = game.active(character)
    rival = game.active(opponent) if opponent else None
    if rival is actor:
        raise Refusal(f"{actor.name} cannot oppose themselves. Name another opponent.")
    if (rival is None) == (difficulty is None):
        raise Refusal("Give either difficulty or opponent, and not both.")
    if not rival and (action == "attack" or opponent_skill or opponent_modifier or opponent_faces):
        raise Refusal("An attack, and each opponent_ argument, needs opponent in place of difficulty.")
    if rival and action == "defend":
        raise Refusal(f"Roll this as an attack by {rival.name}, with {actor.name} as the opponent.")
    if (action == "create_advantage") != (aspect is not None) or (aspect_on and not aspect):
        raise Refusal("create_advantage needs aspect, and no other action takes aspect or aspect_on.")

    opposition = Effort(None, None, difficulty or 0)
    if rival:
        opposition = _effort(game, rival, opponent_skill, opponent_modifier)
    is_secret = secret or actor.hidden or bool(rival and rival.hidden)
    roll = Roll(action, _effort(game, actor, skill, modifier), opposition, track, is_secret)
    if aspect:
        roll.advantage, holder = _advantage(game, aspect, aspect_on)
        roll.advantage_on = holder.id if holder else None
    _throw(roll, roll.actor, actor, faces)
    if rival:
        _throw(roll, opposition, rival, opponent_faces)
    game.table.earlier_roll = game.table.shown_roll if is_secret else None
    game.table.roll = roll
    return game.save([wording.roll(game, roll), outcomes.stakes(game, roll)], **_facts(roll))


@plugin.tool
def fate_invoke(
    character: Name,
    aspect: Line,
    effect: Literal["bonus", "reroll"] = "bonus",
    helps: Literal["actor", "opposition"] | None = None,
    pay: bool = False,
    faces: Faces | None = None,
) -> Answer:
    """Invoke an aspect on the open roll, for +2 or a reroll. It uses a free invoke if that side has one, or else
    costs a fate point, once for each aspect in a roll. A hidden aspect is revealed, unless the roll is secret.

    Args:
        character: Who invokes it, or GM.
        aspect: Its text, or a part of it.
        helps: By default the invoker's own side of the roll.
        pay: Spend a fate point, and keep any free invoke.
        faces: For a reroll with real dice: four of -1, 0 and 1.
    """
    game = Game()
    roll, actor = _open_roll(game)
    invoker = game.character_or(GAME_MASTER, character)
    side: Side = invoker.side if invoker else "gm"
    if helps is None:
        is_opponent = invoker is not None and invoker.id == roll.opposition.character
        helps = "actor" if side == actor.side and not is_opponent else "opposition"
    helped, hindered = (roll.actor, roll.opposition) if helps == "actor" else (roll.opposition, roll.actor)
    roller = game.by_id(helped.character)
    if effect == "reroll" and not roller:
        raise Refusal("A difficulty has no dice to reroll. Use the effect bonus.")
    if faces and effect != "reroll":
        raise Refusal("faces is for the effect reroll.")

    placed = game.aspect(aspect)
    if placed.aspect.free_invokes.get(side) and not pay:
        cost = _use_free_invoke(game, placed, side)
    else:
        cost = _pay(game, roll, placed, invoker, helps, hindered)
    placed.aspect.hidden &= roll.secret
    if effect == "reroll" and roller:
        _throw(roll, helped, roller, faces)
    else:
        helped.bonus += rules.INVOKE_BONUS
    gain = "a reroll" if effect == "reroll" else f"+{rules.INVOKE_BONUS}"
    invoked = f'{invoker.name if invoker else "The GM"} invokes "{placed.aspect.text}" for {gain}. {cost}'
    lines = [invoked, wording.roll(game, roll), outcomes.stakes(game, roll)]
    return game.save(lines, **_facts(roll), fate_points=game.purse(invoker).fate_points)


@plugin.tool
def fate_resolve(
    boost: Name | None = None, trade_for_boost: bool = False, at_a_cost: bool = False, extra_shifts: Rating = 0
) -> Answer:
    """Close the open roll once nobody invokes any more, and apply it: the hit, the aspect or the boost.

    Args:
        boost: A name for the boost, if one is gained.
        trade_for_boost: For an attack that succeeds with style: one shift less, and a boost.
        at_a_cost: For a failure: overcome at a serious cost, or create the aspect for the other side to invoke.
        extra_shifts: Added to a hit by a stunt or weapon, or negative for armor. It counts on a tied attack too.
    """
    game = Game()
    roll, actor = _open_roll(game)
    effects = outcomes.apply(game, roll, actor, outcomes.Choices(boost, trade_for_boost, at_a_cost, extra_shifts))
    roll.open = False
    result = "succeed at a cost" if at_a_cost else rules.outcome(roll.shifts)
    lines = [f"Resolved {actor.name}'s roll to {roll.action.replace('_', ' ')}: {result}.", *effects]
    return game.save(lines, **_facts(roll), to_absorb=game.table.hit.shifts if game.table.hit else 0)


def _open_roll(game: Game) -> tuple[Roll, Character]:
    roll = game.table.roll
    if not roll or not roll.open or not (actor := game.by_id(roll.actor.character)):
        raise Refusal("No roll is open. Call fate_roll, or fate_undo to reopen one that was just resolved.")
    return roll, actor


def _effort(game: Game, character: Character, skill: str | None, modifier: int) -> Effort:
    if skill:
        skill = names.find("skill", skill, {name: name for name in game.skill_names()})
    return Effort(character.id, skill, character.skills.get(skill or "", 0), modifier)


def _advantage(game: Game, text: str, on: str | None) -> tuple[str, Character | None]:
    """Only an aspect's whole text means that aspect: "Fire" is a new one beside "On Fire"."""
    if on is not None:
        return text, game.character_or(SCENE, on)
    same = [each for each in game.all_aspects() if names.whole(text, [each.aspect.text, each.label])]
    if len(same) > 1:
        raise Refusal(f"Give aspect_on, to say which: {names.listed([each.label for each in same])}.")
    return (same[0].aspect.text, same[0].holder) if same else (text, None)


def _throw(roll: Roll, effort: Effort, character: Character, faces: list[int] | None) -> None:
    effort.given = faces is not None
    effort.faces = faces or dice.roll("4dF", who=character.name, label=effort.skill, secret=roll.secret).faces


def _use_free_invoke(game: Game, placed: Placed, side: Side) -> str:
    grant(placed.aspect, side, -1)
    if placed.aspect.kind == "boost" and not placed.aspect.free_invokes:
        game.remove_aspect(placed)
        return "The boost is used up."
    return f"It was free, with {placed.aspect.free_invokes.get(side, 0)} left."


def _pay(game: Game, roll: Roll, placed: Placed, invoker: Character | None, helps: str, hindered: Effort) -> str:
    if placed.aspect.kind == "boost":
        raise Refusal(f"{placed.label} is a boost: only the side that has its free invoke can use it, and never pays.")
    if (payment := f"{helps}: {placed.label}") in roll.paid:
        raise Refusal(f"{placed.label} has been paid for on this roll already. Invoke another aspect.")
    roll.paid.append(payment)
    cost = game.change_points(invoker, -1)
    holder = placed.holder
    if holder and holder.id == hindered.character and game.purse(holder) is not game.purse(invoker):
        game.purse(holder).owed += 1
        return f"{cost} {holder.name} gets that point when the scene ends."
    return cost


def _facts(roll: Roll) -> dict[str, object]:
    return {
        "outcome": rules.outcome(roll.shifts),
        "shifts": roll.shifts,
        "total": roll.actor.total,
        "faces": roll.actor.faces,
        "opposition": roll.opposition.total,
    }
