"""The calls that are timed. Each checks its answer, so that a fast wrong one is never counted."""

import json
import re

import saves
from client import Json, Reply, Server

# Has no temporary hit points and no concentration, so a change touches only the hit points.
CHARACTER = "Pip Thistle"
# Keeps the hit points below their maximum, which every answer mentions whether it is right or not.
OPENING_DAMAGE = 4
TOOLS_USED = {"get_character", "change_hit_points", "get_events", "get_screen_data"}


class Session:
    """A server with a save loaded, and what that save must hold by now."""

    def __init__(self, server: Server, save: Json) -> None:
        self.server = server
        sheet = next(sheet for sheet in save["characters"].values() if sheet["name"] == CHARACTER)
        self.hit_points: int = sheet["hit_points_current"]
        self._maximum: int = sheet["hit_points_max"]
        self._next_change = -1

    def ping(self) -> Reply:
        return self.server.request("ping", {})

    def list_tools(self) -> Reply:
        reply = self.server.request("tools/list", {})
        if missing := TOOLS_USED - {tool["name"] for tool in reply.result["tools"]}:
            raise self.server.failure(f"does not list {', '.join(sorted(missing))}")
        return reply

    def read_sheet(self) -> Reply:
        return self._with_hit_points(self.server.call("get_character", {"name_or_id": CHARACTER}))

    def wound(self) -> None:
        self._change_by(-OPENING_DAMAGE)

    def change_hit_points(self) -> Reply:
        amount, self._next_change = self._next_change, -self._next_change
        return self._change_by(amount)

    def search(self, word: str, expected: list[int]) -> Reply:
        reply = self.server.call("get_events", {"search": word})
        if (found := saves.event_numbers(reply.text)) != expected:
            raise self.server.failure(f"found {word!r} in events {found}, not {expected}")
        return reply

    def check_state(self) -> None:
        """Answers are free text, so this reads the hit points back as data."""
        view = json.loads(self.server.call("get_screen_data", {"view": "character", "name": CHARACTER}).text)
        if view.get("hp") != self.hit_points:
            raise self.server.failure(f"holds {view.get('hp')} hit points, not {self.hit_points}")

    def _change_by(self, amount: int) -> Reply:
        self.hit_points += amount
        return self._with_hit_points(self.server.call("change_hit_points", {"names": [CHARACTER], "amount": amount}))

    def _with_hit_points(self, reply: Reply) -> Reply:
        if CHARACTER not in reply.text or not re.search(rf"\b{self.hit_points}\D{{1,12}}{self._maximum}\b", reply.text):
            expected = f"{CHARACTER} at {self.hit_points} of {self._maximum} hit points"
            raise self.server.failure(f"should show {expected}, but said {reply.text[:500]!r}")
        return reply
