import unittest
from typing import Any

from tablehost import HostError, Plugin, dice
from tablehost.testing import TestHost


class DiceTest(unittest.TestCase):
    def setUp(self) -> None:
        self.host = TestHost(Plugin("game", "1"))

    def roll(self, notation: str, **options: Any) -> dice.Roll:
        return self.host.within(lambda: dice.roll(notation, **options))

    def test_scripted_faces_make_the_total(self) -> None:
        for notation, mode, script, total, counted in [
            ("2d6 + 3", "normal", [1, 6], 10, [1, 6]),
            ("d%-1d4-0", "normal", [100, 4], 96, [100, 4]),
            ("4dF", "normal", [-1, -1, 0, 1], -1, [-1, -1, 0, 1]),
            ("4d6kh3", "normal", [3, 1, 6, 3], 12, [3, 6, 3]),
            ("1d20+2", "advantage", [4, 17], 19, [17]),
            ("d20", "disadvantage", [4, 17], 4, [4]),
        ]:
            self.host.script_dice(*script)
            roll = self.roll(notation, mode=mode)
            self.assertEqual((roll.total, roll.faces), (total, counted), notation)

    def test_what_cannot_be_rolled_is_refused(self) -> None:
        for notation in ["", "2d0", "0d6", "1001d6", "2d6kh3", "1d6+", "fireball"]:
            self.assertRaises(HostError, self.roll, notation)
        self.assertRaises(HostError, self.roll, "2d6", mode="advantage")
        self.host.script_dice(7)
        self.assertRaisesRegex(AssertionError, "gave 7", self.roll, "1d6")

    def test_any_other_notation_is_scripted_whole(self) -> None:
        self.assertRaisesRegex(HostError, "script_roll", self.roll, "1d6!")
        self.host.script_roll(8, 6, 2)
        roll = self.roll("1d6!")
        self.assertEqual((roll.total, roll.faces), (8, [6, 2]))

    def test_a_tag_is_logged_only_if_it_is_set(self) -> None:
        self.roll("1d6", tag="attack")
        self.roll("1d6")
        tagged, plain = self.host.within(lambda: dice.recent(2))
        self.assertEqual(tagged["tag"], "attack")
        self.assertNotIn("tag", plain)

    def test_open_and_secret_rolls_are_logged_apart(self) -> None:
        for who, secret in [("Mira", False), ("Troll", True), ("Pip", False)]:
            self.roll("1d6", who=who, secret=secret)
        shown = self.host.within(lambda: dice.recent(5))
        self.assertEqual([(roll["who"], roll["n"]) for roll in shown], [("Mira", 1), ("Pip", 2)])
        latest = self.host.within(lambda: dice.recent(2, with_secret=True))
        self.assertEqual([roll["who"] for roll in latest], ["Troll", "Pip"])
