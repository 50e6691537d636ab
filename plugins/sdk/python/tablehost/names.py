"""Finds what a player meant by a name that was typed or spoken. It never acts on a guess."""

import difflib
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


@functools.cache
def fold(text: str) -> str:
    """A text without case, accents, ligatures, hyphens or spare spaces: `Sœur  Anne-Élise` is `soeur anne elise`."""
    if not text.isascii():
        text = "".join(letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))
    return " ".join(text.casefold().translate(_LETTERS).split())


def whole(text: str, names: Iterable[str]) -> str | None:
    """The name that the text is: as typed, or else folded."""
    known, wanted = list(names), fold(text)
    return text if text in known else next((name for name in known if fold(name) == wanted), None)


def find(kind: str, text: str, things: Mapping[str, T]) -> T:
    """The thing whose name is the text, or else the only one whose name contains it.

    Any other text is refused, with the names that there are. `kind` is what the refusal calls one: "character".
    """
    names = list(things)
    if (name := whole(text, names)) is not None:
        return things[name]
    fitting, quoted = _containing(text, names), text[:_MAX_QUOTED_CHARS]
    if len(fitting) == 1:
        return things[fitting[0]]
    if fitting:
        raise Refusal(f'"{quoted}" fits more than one {kind}: {listed(fitting)}. Say which.')
    suggestion = f" Did you mean {close}?" if (close := _closest(quoted, names)) else ""
    known = f"Known: {listed(names)}." if names else "There is none yet."
    raise Refusal(f'No {kind} is called "{quoted}".{suggestion} {known}')


def check_free(kind: str, name: str, taken: Iterable[str]) -> None:
    """Refuses a name that folds to one of `taken`."""
    if (other := whole(name, taken)) is not None:
        raise Refusal(f"The {kind} name {other} is taken. Choose another name, or update that {kind}.")


def listed(names: Sequence[str]) -> str:
    """Names for a sentence, joined by commas. A very long list says how many it leaves out."""
    more = len(names) - _MAX_LISTED
    return ", ".join(names[:_MAX_LISTED]) + (f" and {more} more" if more > 0 else "")


def _containing(text: str, names: Sequence[str]) -> list[str]:
    wanted = fold(text)
    if len(wanted) < _MIN_PART_CHARS:
        return []
    # "Goblin 1" is no part of "Goblin 12".
    part = re.compile(re.escape(wanted) + (r"(?!\d)" if wanted[-1].isdigit() else ""))
    return [name for name in names if part.search(fold(name))]


def _closest(text: str, names: Sequence[str]) -> str | None:
    by_part = {part: name for name in reversed(names) for part in (*fold(name).split(), fold(name))}
    matches = difflib.get_close_matches(fold(text), by_part, n=1, cutoff=_MIN_SIMILARITY)
    return by_part[matches[0]] if matches else None
