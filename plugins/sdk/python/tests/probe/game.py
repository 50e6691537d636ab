"""A plugin that uses each of the real host's imports once, for `sandboxed.py`."""

import random
import sys
from typing import Literal

from tablehost import Answer, Audience, HostError, Page, Plugin, Service, context, dice, links, store

SERVICE = Service("probe", routes=["GET,PUT /notes/*"])
plugin = Plugin(
    "probe",
    "1.0.0",
    store=True,
    settings=["BOOK", "UNSET"],
    services=[SERVICE],
    player_page=Page("<p>Téléphone", ["me"]),
)


@plugin.tool
def probe_crash(how: Literal["raise", "exit", "recurse", "wrong key", "wrong answer"]) -> Answer:
    """Write, and then fail."""

    def recurse() -> int:
        return recurse() + 1

    store.put("written", True)
    print("About to fail", end="")
    match how:
        case "raise":
            raise ValueError("the dice fell off the table")
        case "exit":
            sys.exit(3)
        case "recurse":
            recurse()
        case "wrong key":
            store.get(7)
    return Answer("Done.", value={1})


@plugin.tool(read_only=True)
def probe_look() -> Answer:
    """Say what a call is given."""
    return Answer(
        "Looked.",
        keys=[key for key, _ in store.scan("", reverse=True)],
        chance=random.getrandbits(64),
        settings=context().settings,
        now=context().now.timestamp(),
        roll=dice.roll("3d1kh2+4", who="Ann"),
        rolled=[roll["who"] for roll in dice.recent(1)],
        link=links.link("ann"),
    )


@plugin.tool
def probe_send(*, path: list[str], text: str | None = None) -> Answer:
    """Read a note, or write one."""
    try:
        reply = SERVICE.send("PUT" if text else "GET", *path, query={"v": "1"}, body={"text": text} if text else None)
    except HostError as error:
        return Answer(str(error), kind=error.kind)
    return Answer("Sent.", status=reply.status, type=reply.headers["content-type"], echo=reply.json())


@plugin.seats
def seats() -> list[str]:
    return ["ann"]


@plugin.view
def me(audience: Audience) -> Audience:
    return audience
