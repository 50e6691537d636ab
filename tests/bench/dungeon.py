"""Whole turns on a large map with many walls, and the start of a large fight. Only tablehost can resolve these."""

import random

from busy_round import FOES, HEROES, HIT_POINTS
from client import Json, Server
from saves import RULES

CREATURES = 18
WIDTH, HEIGHT = 60, 40
WALLS = 300
# The first column of the heroes, and that of the foes. No wall stands on either, and they are a move apart.
FRONTS = (27, 32)
# The sizes of the fights whose starts are compared.
SMALL_FIGHT, LARGE_FIGHT = 50, 500


class Dungeon:
    """A server in the first turn of a fight, with fog, among walls that are scattered alike in every run."""

    def __init__(self, server: Server) -> None:
        self._server = server
        server.call("create_campaign", {"name": "Dungeon", "description": "Many walls.", "rules": RULES})
        for name, kind in HEROES:
            sheet = {"name": name, "character_class": kind, "race": "Human", "class_level": 9, "complete": True}
            server.call("create_character", {**sheet, "hit_points_max": HIT_POINTS})
        free = [(x, y) for x in range(WIDTH - 1) for y in range(HEIGHT) if x not in FRONTS]
        walls = [f"{_square(x, y)} east" for x, y in random.Random(1).sample(free, WALLS)]
        server.call("set_battlefield", {"width": WIDTH, "height": HEIGHT, "walls": walls, "fog": True})
        foes = [
            {"name": FOES[number % len(FOES)], "hit_points": HIT_POINTS, "initiative": -number}
            for number in range(CREATURES - len(HEROES))
        ]
        heroes = [{"name": name, "initiative": 20} for name, _ in HEROES]
        order = server.call("start_combat", {"participants": heroes + foes}).result["structuredContent"]["order"]
        self._order = [one["name"] for one in order]
        squares = [_square(FRONTS[0], 10 + 4 * number) for number in range(len(HEROES))]
        squares += [_square(FRONTS[1], 9 + 2 * number) for number in range(len(foes))]
        tokens = [{"who": who, "at": at} for who, at in zip(self._order, squares, strict=True)]
        server.call("place_tokens", {"tokens": tokens})

    def play(self) -> list[float]:
        """The time of each turn of one round, in which everyone approaches and attacks. It is then undone."""
        heroes, foes = self._order[: len(HEROES)], self._order[len(HEROES) :]
        pairs = [(who, foes[2 * number]) for number, who in enumerate(heroes)]
        pairs += [(who, heroes[number // 2]) for number, who in enumerate(foes)]
        whole_turn: Json = {"approach": True, "routine": True, "end_turn": True}
        seconds = [
            self._server.call("attack", {"attacker": who, "target": target, **whole_turn}).seconds
            for who, target in pairs
        ]
        self._server.call("undo", {"steps": len(seconds)})
        return seconds

    def start_fight(self, creatures: int) -> float:
        """The time to start another fight on this map, of so many creatures. It is then undone."""
        self._server.call("end_combat", {})
        self._server.call("set_battlefield", {"width": WIDTH, "height": HEIGHT})
        tens, rest = divmod(creatures - len(HEROES), 10)
        groups = [{"name": "Goblin", "count": count} for count in [10] * tens + [rest]]
        seconds = self._server.call("start_combat", {"participants": groups}).seconds
        self._server.call("undo", {"steps": 3})
        return seconds


def _square(x: int, y: int) -> str:
    high, low = divmod(x, 26)
    return f"{chr(ord('A') + high - 1) if high else ''}{chr(ord('A') + low)}{y + 1}"
