"""Live pages: a screen for the table, a page for each player, and one for the game master."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

Role = Literal["table", "player", "gm"]


@dataclass(frozen=True)
class Page:
    """One self-contained HTML file, and the views that it may ask for with `new EventSource("feed?views=a,b")`."""

    html: str
    views: Sequence[str]


@dataclass(frozen=True)
class Audience:
    """Whom a view is for. A view that the table's page has is made for the table, even on a player's page."""

    role: Role
    seat: str | None = None
