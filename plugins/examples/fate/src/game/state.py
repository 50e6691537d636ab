"""The game for the length of a call: reading it, finding things in it by name, and storing it as one step."""

from collections import Counter
from dataclasses import dataclass

from tablehost import Answer, Refusal, names, store

from . import limits, rules
from .model import Aspect, Character, Table
from .rules import Side

SCOPE = "game/"
GAME_MASTER = "GM"
SCENE = "scene"

_TABLE_KEY = "table"
_tables = store.Collection(SCOPE, Table)
_characters = store.Collection(f"{SCOPE}character/", Character)


@dataclass
class Placed:
    """An aspect, and the character that it is on, if any."""

    aspect: Aspect
    holder: Character | None

    @property
    def label(self) -> str:
        return f"{self.aspect.text} ({self.holder.name if self.holder else SCENE})"


class Game:
    def __init__(self) -> None:
        self.table = _tables.get(_TABLE_KEY) or Table()
        self.characters = sorted((character for _, character in _characters.items()), key=lambda each: each.id)
        self._stored = {character.id: repr(character) for character in self.characters}

    def save(self, lines: list[str], **fields: object) -> Answer:
        """Stores what changed as one step that the first line names, and answers with the lines."""
        store.checkpoint(SCOPE, lines[0])
        _tables.put(_TABLE_KEY, self.table)
        for character in self.characters:
            if self._stored.pop(character.id, None) != repr(character):
                _characters.put(str(character.id), character)
        for removed in self._stored:
            _characters.delete(str(removed))
        return Answer("\n".join(lines), **fields)

    @property
    def players(self) -> list[Character]:
        return [character for character in self.characters if character.kind == "player"]

    def by_id(self, number: int | None) -> Character | None:
        return next((character for character in self.characters if character.id == number), None)

    def character(self, name: str) -> Character:
        if not self.characters:
            raise Refusal("There is no character yet. Add one with fate_create_character.")
        return names.find("character", name, {character.name: character for character in self.characters})

    def active(self, name: str) -> Character:
        character = self.character(name)
        if character.out:
            raise Refusal(
                f"{character.name} is out of the scene ({character.out}). "
                "To bring them back, call fate_update_character with taken_out false."
            )
        return character

    def character_or(self, word: str, name: str | None) -> Character | None:
        """None for no name, or for the word that stands for the scene or the game master."""
        return None if name is None or names.same(name, word) else self.character(name)

    def skill_names(self) -> list[str]:
        """The edition's, and any that a sheet adds."""
        on_sheets = (skill for character in self.characters for skill in character.skills)
        return list(dict.fromkeys([*rules.SKILLS[self.table.edition], *on_sheets]))

    def aspects_on(self, holder: Character | None) -> list[Aspect]:
        return (holder or self.table).aspects

    def all_aspects(self) -> list[Placed]:
        holders = [None, *self.characters]
        return [Placed(aspect, holder) for holder in holders for aspect in self.aspects_on(holder)]

    def aspect(self, text: str, among: list[Placed] | None = None) -> Placed:
        """By its text or a part of it. One that is in several places is called `text (holder)`."""
        placed = self.all_aspects() if among is None else among
        by_label = {each.label: each for each in placed}
        if label := names.whole(text, by_label):
            return by_label[label]
        counts = Counter(names.fold(each.aspect.text) for each in placed)
        shown = {each.aspect.text if counts[names.fold(each.aspect.text)] == 1 else each.label: each for each in placed}
        return names.find("aspect", text, shown)

    def same_aspect(self, text: str, holder: Character | None) -> Aspect | None:
        return next((aspect for aspect in self.aspects_on(holder) if names.same(aspect.text, text)), None)

    def add_aspect(self, aspect: Aspect, holder: Character | None) -> Placed:
        self.check_unused(aspect.text, holder)
        aspects = self.aspects_on(holder)
        what = f"aspects on {holder.name if holder else 'the scene'}"
        limits.check_count(len(aspects) + 1, limits.MAX_ASPECTS, what, "Remove one with fate_remove_aspect.")
        aspects.append(aspect)
        return Placed(aspect, holder)

    def check_unused(self, text: str, holder: Character | None, but: Aspect | None = None) -> None:
        if (same := self.same_aspect(text, holder)) and same is not but:
            raise Refusal(f"There is already the aspect {Placed(same, holder).label}. Word this one differently.")

    def remove_aspect(self, placed: Placed) -> None:
        self.aspects_on(placed.holder).remove(placed.aspect)

    def purse(self, character: Character | None) -> Character | Table:
        """Whose fate points they spend and earn."""
        return character if character and character.kind == "player" else self.table

    def change_points(self, character: Character | None, amount: int) -> str:
        purse = self.purse(character)
        owner = purse.name if isinstance(purse, Character) else "The GM"
        if purse.fate_points + amount < 0:
            hint = " The GM's pool is filled by fate_new_scene." if purse is self.table else ""
            raise Refusal(f"{owner} has {purse.fate_points} fate points, and this costs {-amount}.{hint}")
        limits.check_count(purse.fate_points + amount, limits.MAX_FATE_POINTS, "fate points", "Give fewer.")
        purse.fate_points += amount
        return f"{owner}'s fate points: {purse.fate_points} ({amount:+})."

    def award(self, character: Character, amount: int) -> str:
        """What an NPC earns goes to the game master's pool for the next scene."""
        if character.kind == "player":
            return self.change_points(character, amount)
        self.table.owed += amount
        return f"The GM's pool for the next scene gains {amount}."


def grant(aspect: Aspect, side: Side, count: int) -> None:
    """Adds free invokes, or with a negative count uses them."""
    total = aspect.free_invokes.pop(side, 0) + count
    limits.check_count(total, limits.MAX_FREE_INVOKES, f"free invokes on {aspect.text}", "Use some first.")
    if total:
        aspect.free_invokes[side] = total
