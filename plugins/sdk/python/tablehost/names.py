"""Finds what a player meant by a name that was typed or spoken. It never acts on a guess."""

import difflib
import enum
import functools
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from .errors import Refusal

T = TypeVar("T")

# A shorter part fits too many names by accident.
_MIN_PART_CHARS = 3
# How alike a name must be, from 0 to 1, to be suggested.
_MIN_SIMILARITY = 0.75
# These keep a refusal short.
_MAX_LISTED = 60
_MAX_QUOTED_CHARS = 200

_LETTERS = str.maketrans(
    {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l"}
    | dict.fromkeys("\u2018\u2019\u02bc", "'")
    | dict.fromkeys("-\u2010\u2011\u2012\u2013\u2014\u2015", " ")
    # Invisible: a soft hyphen, a zero-width space, a byte order mark.
    | dict.fromkeys("\u00ad\u200b\ufeff", "")
)

# These break a line, drive a terminal or reorder the text around them. Joiners are not among them.
CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u206f]")
_DIRECTION_MARKS = "\u061c\u200e\u200f"
# The hook, the horn and the dot below.
_VIETNAMESE_MARKS = "\u0309\u031b\u0323"


class _Likeness(enum.IntEnum):
    """How well two spellings of the same letters agree."""

    DIFFERENT = 0
    # Maèlle and Maëlle: two names, but the one may be a slip for the other.
    OTHER_ACCENTS = 1
    ACCENTS_LEFT_OUT = 2
    SAME_MARKS = 3


@functools.cache
def fold(text: str) -> str:
    """A text without case, marks, ligatures, hyphens or spare spaces: `Sœur  Anne-Élise` is `soeur anne elise`.

    Plugins store keys in this form, so it never changes. Two names can fold alike: to compare names use `same`.
    """
    if not text.isascii():
        text = "".join(letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))
    return " ".join(text.casefold().translate(_LETTERS).split())


def same(one: str, other: str) -> bool:
    """Whether these are one name. Elise is Élise. Bảo is not Báo, though Bao is either."""
    return _likeness(one, other) >= _Likeness.ACCENTS_LEFT_OUT


def matching(text: str, names: Iterable[str]) -> list[str]:
    """Every name that the whole text may be: as typed, else with the same marks, else the `same` name."""
    known = list(names)
    if text in known:
        return [text]
    return _likest({name: _likeness(text, name) for name in known}, _Likeness.ACCENTS_LEFT_OUT)


def whole(text: str, names: Iterable[str]) -> str | None:
    """The name that the whole text is. None if it fits none, or several."""
    found = matching(text, names)
    return found[0] if len(found) == 1 else None


def find(kind: str, text: str, things: Mapping[str, T]) -> T:
    """The thing whose name is the text, or else the only one whose name contains it.

    Any other text is refused, with the names that there are. `kind` is what the refusal calls one: "character".
    """
    names = list(things)
    fitting, quoted = matching(text, names) or _containing(text, names), text[:_MAX_QUOTED_CHARS]
    if len(fitting) == 1:
        return things[fitting[0]]
    if fitting:
        raise Refusal(f'"{quoted}" fits more than one {kind}: {listed(fitting)}. Say which.')
    suggestion = f" Did you mean {close}?" if (close := _closest(quoted, names)) else ""
    known = f"Known: {listed(names)}." if names else "There is none yet."
    raise Refusal(f'No {kind} is called "{quoted}".{suggestion} {known}')


def check_free(kind: str, name: str, taken: Iterable[str]) -> None:
    """Refuses a name that is the `same` as one of `taken`."""
    others = [other for other in taken if same(name, other)]
    if len(others) > 1:
        raise Refusal(f'"{name}" fits more than one {kind}: {listed(others)}. Say which, or choose another name.')
    if others:
        raise Refusal(f"The {kind} name {others[0]} is taken. Choose another name, or update that {kind}.")


def listed(names: Sequence[str]) -> str:
    """Names for a sentence, joined by commas. A very long list says how many it leaves out."""
    more = len(names) - _MAX_LISTED
    return ", ".join(names[:_MAX_LISTED]) + (f" and {more} more" if more > 0 else "")


def _containing(text: str, names: Sequence[str]) -> list[str]:
    wanted, wanted_marks = _spelling(text)
    if len(wanted) < _MIN_PART_CHARS:
        return []
    # "Goblin 1" is no part of "Goblin 12", and a part does not end inside a Hangul syllable.
    part = re.compile(re.escape(wanted) + (r"(?!\d)" if wanted[-1].isdigit() else r"(?![\u1160-\u11ff])"))

    def likeness(name: str) -> _Likeness:
        # A whole name with a wrong accent is as likely as a part of a longer name.
        if _likeness(text, name) == _Likeness.OTHER_ACCENTS:
            return _Likeness.ACCENTS_LEFT_OUT
        letters, marks = _spelling(name)
        at_each = (
            min(map(_likeness_on, wanted, wanted_marks, marks[found.start() :])) for found in part.finditer(letters)
        )
        # A part with its accents says no more than one without them.
        return min(max(at_each, default=_Likeness.DIFFERENT), _Likeness.ACCENTS_LEFT_OUT)

    return _likest({name: likeness(name) for name in names}, _Likeness.OTHER_ACCENTS)


def _likest(names: Mapping[str, _Likeness], least: _Likeness) -> list[str]:
    best = max([least, *names.values()])
    return [name for name, likeness in names.items() if likeness == best]


@functools.cache
def _spelling(text: str) -> tuple[str, tuple[str, ...]]:
    """The folded text without control characters, and the marks that each of its letters had."""
    letters, marks = "", list[str]()
    for written in unicodedata.normalize("NFKD", text):
        if unicodedata.combining(written):
            if marks:
                marks[-1] += written
            continue
        for letter in written.casefold().translate(_LETTERS):
            if letter.isspace():
                is_kept = letters[-1:] not in ("", " ")
            else:
                is_kept = not CONTROL.match(letter) and letter not in _DIRECTION_MARKS
            if is_kept:
                letters += " " if letter.isspace() else letter
                marks.append("")
    return letters.rstrip(), tuple(marks)


def _likeness(one: str, other: str) -> _Likeness:
    (letters, marks), (other_letters, other_marks) = _spelling(one), _spelling(other)
    if letters != other_letters:
        return _Likeness.DIFFERENT
    return min(map(_likeness_on, letters, marks, other_marks), default=_Likeness.SAME_MARKS)


def _likeness_on(letter: str, one: str, other: str) -> _Likeness:
    if one == other:
        return _Likeness.SAME_MARKS
    if not all(_is_accent(letter, mark) for mark in one + other):
        return _Likeness.DIFFERENT
    if not one or not other:
        return _Likeness.ACCENTS_LEFT_OUT
    if all(len(marks) == 1 and marks not in _VIETNAMESE_MARKS for marks in (one, other)):
        return _Likeness.OTHER_ACCENTS
    return _Likeness.DIFFERENT


def _is_accent(letter: str, mark: str) -> bool:
    """Whether writers often leave this mark off this letter. Any other mark makes another letter, as in й and ガ."""
    if "\u0400" <= letter <= "\u052f":
        # In Cyrillic, only the dots of ё and the marks of stress. On two consonants the acute makes a letter.
        return letter + mark == "\u0435\u0308" or (mark in "\u0300\u0301" and letter not in "\u0433\u043a")
    # The marks of Latin, Greek, Hebrew and Arabic all come before Devanagari.
    return mark < "\u0900"


def _closest(text: str, names: Sequence[str]) -> str | None:
    by_part = {part: name for name in reversed(names) for part in (*fold(name).split(), fold(name))}
    matches = difflib.get_close_matches(fold(text), by_part, n=1, cutoff=_MIN_SIMILARITY)
    return by_part[matches[0]] if matches else None
