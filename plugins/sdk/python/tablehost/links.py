"""The addresses of the plugin's live pages."""

import json
from dataclasses import dataclass

from .call import host


@dataclass(frozen=True)
class Served:
    """The table screen's address, whether another device can reach it, and whether `show` is in force."""

    table: str
    reachable: bool
    asked: bool


@dataclass(frozen=True)
class Link:
    """A player's address, and its QR code as an SVG data URI."""

    url: str
    qr: str


def served() -> Served | None:
    """None while the pages are off."""
    wire = json.loads(host().pages() or "null")
    return Served(wire["table"], wire["reachable"], wire["asked"]) if wire else None


def link(seat: str) -> Link | None:
    """None while the pages are off, and in a view whose audience may not have it."""
    wire = json.loads(host().link(seat) or "null")
    return Link(wire["url"], wire["qr"]) if wire else None


def show() -> None:
    """If this call succeeds, the table screen may show the links for five minutes."""
    host().show()
