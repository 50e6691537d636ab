"""A round of a crowded fight, with three zones and ten running effects. Only tablehost can resolve one."""

from collections import defaultdict

from client import Json, Server
from saves import RULES

CREATURES = 18
HEROES = [
    ("Ada", "Cleric"),
    ("Bea", "Druid"),
    ("Cal", "Wizard"),
    ("Dov", "Paladin"),
    ("Eve", "Cleric"),
    ("Fay", "Ranger"),
]
# They are medium, and have hit points enough for the round, so that nobody leaves it.
FOES = ["Bandit", "Guard", "Wolf", "Zombie"]
HIT_POINTS = 5_000
ZONES = [("Ada", "Spirit Guardians", None), ("Bea", "Spike Growth", "N4"), ("Cal", "Cloudkill", "N12")]
EFFECTS = [
    ("Dov", "Bless", ["Ada", "Bea", "Cal"]),
    ("Eve", "Shield of Faith", ["Dov"]),
    ("Fay", "Hunter's Mark", ["Bandit 1"]),
    ("Cal", "Mage Armor", ["Cal"]),
    ("Ada", "Aid", ["Dov", "Eve", "Fay"]),
    ("Fay", "Longstrider", ["Fay"]),
]
# With more creatures, the calls of only so many turns are timed, so that both fights make the same calls.
TURNS = CREATURES


class Round:
    """A server in the first turn of that fight. The foes are many enough to make `creatures` in all."""

    def __init__(self, server: Server, creatures: int) -> None:
        self._server = server
        server.call("create_campaign", {"name": f"Crowd of {creatures}", "description": "A crowd.", "rules": RULES})
        server.call("set_battlefield", {"width": 26, "height": 26})
        for name, kind in HEROES:
            sheet = {"name": name, "character_class": kind, "race": "Human", "class_level": 9}
            server.call("create_character", {**sheet, "hit_points_max": HIT_POINTS, "items": ["Longbow"]})
        foes = creatures - len(HEROES)
        groups = [
            {"name": FOES[number % len(FOES)], "hit_points": HIT_POINTS, "initiative": -number}
            for number in range(foes)
        ]
        heroes = [{"name": name, "initiative": 20} for name, _ in HEROES]
        order = self._call("start_combat", {"participants": heroes + groups})["order"]
        self._order = [one["name"] for one in order][:TURNS]
        squares = [f"{'H' if number < len(HEROES) else 'P'}{2 + number % 12}" for number in range(TURNS)]
        server.call(
            "place_tokens", {"tokens": [{"who": who, "at": at} for who, at in zip(self._order, squares, strict=True)]}
        )
        for caster, spell, targets in EFFECTS:
            server.call("cast_spell", {"caster": caster, "spell": spell, "free": True, "targets": targets})
        for caster, spell, at in ZONES:
            server.call("cast_spell", {"caster": caster, "spell": spell, "free": True, "at": at or ""})

    def play(self) -> dict[str, list[float]]:
        """Each creature moves, attacks if it can, and ends its turn. The times, by tool. It is then undone."""
        seconds: dict[str, list[float]] = defaultdict(list)

        def timed(tool: str, arguments: Json) -> Json:
            reply = self._server.call(tool, arguments)
            seconds[tool].append(reply.seconds)
            fields: Json = reply.result["structuredContent"]
            return fields

        for number, who in enumerate(self._order):
            is_hero = number < len(HEROES)
            target = self._order[len(HEROES) + number] if is_hero else self._order[number % len(HEROES)]
            moved = timed("move_token", {"who": who, "toward": target, "dash": True, "feet": 5 if is_hero else 60})
            if is_hero or {"name": target, "feet": 5} in moved["distances"]:
                timed("attack", {"attacker": who, "target": target})
            timed("next_turn", {})
        self._server.call("undo", {"steps": sum(map(len, seconds.values()))})
        return seconds

    def _call(self, tool: str, arguments: Json) -> Json:
        fields: Json = self._server.call(tool, arguments).result["structuredContent"]
        return fields
