"""A scene with two players and a villain, and rolls with a chosen result."""

import unittest
from typing import Any

from game import plugin
from tablehost import Answer
from tablehost.testing import TestHost

BLANK = [0, 0, 0, 0]


class GameTest(unittest.TestCase):
    rules = "core"

    def setUp(self) -> None:
        self.host = TestHost(plugin)
        self.call, self.refused = self.host.call, self.host.refused
        self.call("fate_set_game", title="Skyfall", rules=self.rules)
        create = "fate_create_character"
        self.call(create, name="Zoë", aspects=["Last Sky Pilot", "Owes Everyone"], skills={"fight": 3, "Will": 1})
        self.call(create, name="Brann", aspects=["Gentle Giant"], skills={"Physique": 5})
        self.call(create, name="Baron Voss", kind="npc", aspects=["Afraid of Heights"], skills={"Fight": 2})
        self.call("fate_new_session")
        self.call("fate_new_scene", name="The Mooring Tower", aspects=["Howling Wind"])

    def roll(self, action: str, shifts: int, character: str = "Zoë", **arguments: object) -> Answer:
        """With no skill and blank dice, so that the modifier is the result."""
        against = {"opponent_faces": BLANK} if "opponent" in arguments else {"difficulty": 0}
        arguments |= {"action": action, "character": character, "modifier": shifts, "faces": BLANK}
        return self.call("fate_roll", **against, **arguments)

    def sheet(self, name: str) -> Any:
        return self.call("fate_status", character=name)["character"]

    def points(self) -> dict[str, int]:
        status = self.call("fate_status")
        return status["fate_points"] | {"GM": status["gm_fate_points"]}

    def free_invokes(self) -> dict[str, dict[str, int]]:
        """By `holder: aspect`, for each aspect that has any."""
        holders = self.host.store.values()
        aspects = ((holder.get("name", "scene"), aspect) for holder in holders for aspect in holder["aspects"])
        return {
            f"{name}: {aspect['text']}": aspect["free_invokes"] for name, aspect in aspects if aspect["free_invokes"]
        }

    def hurt(self, name: str, severity: str, text: str, track: str = "physical") -> None:
        self.call("fate_hit", character=name, shifts=2, track=track)
        self.call("fate_absorb", consequences=[{"severity": severity, "text": text}])

    def consequences(self, name: str) -> list[str]:
        return [aspect["text"] for aspect in self.sheet(name)["aspects"] if aspect["severity"]]
