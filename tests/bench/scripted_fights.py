"""Four fights that a script plays to their end, as a model would: one call for a turn wherever that will do."""

from dataclasses import dataclass

from client import Json, Server

EDITIONS = ("2014", "2024")
# What the 2024 rules call otherwise.
REVISED = {
    "hill dwarf life cleric": "dwarf life cleric",
    "lightfoot halfling rogue": "halfling rogue",
    "half-orc barbarian": "orc barbarian",
    "Goblin": "Goblin Warrior",
    "Tail": "Pounce",
}
# Name, what it is, and the spells that it falls back on, the dearest first.
PARTY = [
    ("Ada", "human fighter", []),
    ("Bea", "hill dwarf life cleric", ["Guiding Bolt", "Sacred Flame"]),
    ("Cal", "high elf wizard", ["Magic Missile", "Fire Bolt"]),
    ("Dov", "lightfoot halfling rogue", []),
    ("Eve", "half-orc barbarian", []),
]
HEROES = {name: spells for name, _, spells in PARTY}
# The offers that the script takes. It lets the others lapse.
TAKEN = ("Shield", "Uncanny Dodge", "Legendary Resistance", "Opportunity Attack")
WHOLE_TURN = {"approach": True, "routine": True, "end_turn": True}
MAX_ROUNDS = 30


@dataclass(frozen=True)
class Scenario:
    name: str
    level: int
    foes: dict[str, int]


SCENARIOS = [
    Scenario("A goblin ambush", 2, {"Goblin": 6}),
    Scenario("Undead", 4, {"Skeleton": 3, "Zombie": 3, "Ghoul": 1}),
    Scenario("A troll and a mage", 6, {"Troll": 1, "Mage": 1}),
    Scenario("An adult dragon", 13, {"Adult White Dragon": 1}),
]


@dataclass
class Tally:
    rounds: int = 0
    turns: int = 0
    calls: int = 0
    # Those that do nothing but keep count: a `next_turn` after a creature has acted.
    bookkeeping: int = 0
    text_bytes: int = 0


class Script:
    """It learns where things stand from the game master's view, uncounted: a model reads that in its answers."""

    def __init__(self, server: Server, scenario: Scenario, rules: str) -> None:
        self._server = server
        self._names = REVISED if rules == "2024" else {}
        self._tally = Tally()
        self._has_breathed = False
        server.call("create_campaign", {"name": scenario.name, "description": "A fight.", "rules": rules})
        for name, kind, spells in PARTY:
            server.call(
                "create_character",
                {"name": name, "character_class": self._called(kind), "class_level": scenario.level, "complete": True},
            )
            for spell in spells:
                server.call("set_known_spell", {"character_name_or_id": name, "spell": spell, "prepared": True})
        server.call("set_battlefield", {"width": 14, "height": 10})
        foes = [
            {"name": self._called(name), "count": count, "initiative": 12 - number}
            for number, (name, count) in enumerate(scenario.foes.items())
        ]
        server.call("start_combat", {"participants": foes})

    def play(self) -> Tally:
        while (fight := self._look())["round"] <= MAX_ROUNDS:
            standing = [one for one in fight["order"] if one["hp"]]
            if all(one["pc"] for one in standing) or not any(one["pc"] for one in standing):
                self._tally.rounds = fight["round"]
                return self._tally
            acting = next(one for one in fight["order"] if one["current"])
            if not (acting["pc"] and self._legendary_action(fight)):
                self._tally.turns += self._take_turn(acting, fight)
                self._tally.bookkeeping += self._pass_turn_if_it_stays(acting["name"], fight["round"])
        raise self._server.failure(f"did not end a fight in {MAX_ROUNDS} rounds")

    def _take_turn(self, acting: Json, fight: Json) -> int:
        """Gives how many creatures have had their turn."""
        if not acting["hp"] and acting["pc"] and not acting["stable"] and acting["death_saves"][1] < 3:
            self._call("roll_check", {"check": "death", "end_turn": True})
        elif not acting["hp"] or {"paralyzed", "unconscious"} & set(acting["conditions"]):
            self._call("next_turn", {})
        elif acting["pc"]:
            self._hero_turn(acting, fight)
        else:
            return self._foe_turn(acting, fight)
        return 1

    def _hero_turn(self, hero: Json, fight: Json) -> None:
        who = hero["name"]
        target, feet = _nearest_foe(hero, fight)
        if spells := HEROES[who]:
            spell = spells[0] if hero["slots"][0][1] > 0 else spells[1]
            cast = {"caster": who, "spell": spell, "targets": [target]}
            self._call("cast_spell", {**cast, "approach": True, "end_turn": True})
        elif feet > 30 and "frightened" not in hero["conditions"] and who != "Dov":
            self._call("move_token", {"who": who, "toward": target, "dash": True, "end_turn": True})
        else:
            self._call("attack", {"attacker": who, "target": target, **WHOLE_TURN})

    def _foe_turn(self, foe: Json, fight: Json) -> int:
        who = foe["name"]
        target, feet = _nearest_foe(foe, fight)
        # The 2024 mage has no slots, and attacks with its Multiattack.
        if who == "Mage" and not self._names:
            # It keeps its slots of level 1 for Shield.
            spell = {"spell": "Magic Missile", "level": 3} if fight["round"] <= 3 else {"spell": "Fire Bolt"}
            cast = {"caster": who, **spell, "targets": [target]}
            self._call("cast_spell", {**cast, "approach": True, "end_turn": True})
            return 1
        if foe["boss"] and not self._has_breathed and feet <= 60:
            self._has_breathed = True
            self._call("force_save", {"source": who, "action": "Cold Breath", "toward": target, "end_turn": True})
            return 1
        kind = who.rstrip("0123456789 ")
        group = [one["name"] for one in fight["order"] if one["name"].startswith(kind) and one["name"] > who]
        if not group and not foe["boss"] and who != "Mage" and feet > 20:
            self._call("move_token", {"who": who, "toward": target, "end_turn": True})
        else:
            self._call("attack", {"attacker": who, "target": target, "with": group, **WHOLE_TURN})
        return 1 + len(group)

    def _pass_turn_if_it_stays(self, who: str, round_number: int) -> bool:
        fight = self._look()
        stays = fight["round"] == round_number and any(one["current"] and one["name"] == who for one in fight["order"])
        if stays:
            self._call("next_turn", {})
        return stays

    def _legendary_action(self, fight: Json) -> bool:
        """An attack on whoever is beside it, once in a round. Says whether there was one."""
        for boss in (one for one in fight["order"] if one["legendary"] == [3, 3]):
            target, feet = _nearest_foe(boss, fight)
            if feet <= 10:
                self._call("attack", {"attacker": boss["name"], "target": target, "weapon": self._called("Tail")})
                return True
        return False

    def _call(self, tool: str, arguments: Json) -> None:
        reply = self._server.call(tool, arguments)
        self._tally.calls += 1
        self._tally.text_bytes += len(reply.text.encode())
        for offer in reply.result["structuredContent"].get("offers", []):
            if offer["option"] in TAKEN:
                self._call("decide", {"take": offer["option"], "who": offer["who"]})
                return

    def _called(self, name: str) -> str:
        return self._names.get(name, name)

    def _look(self) -> Json:
        fight: Json = self._server.call("get_screen_data", {"view": "combat"}).result["structuredContent"]
        return fight


def _nearest_foe(creature: Json, fight: Json) -> tuple[str, int]:
    """Of those that are up, unless none is, and the feet between the two."""
    tokens = {token["name"]: token for token in fight["map"]["tokens"]}
    own = tokens[creature["name"]]

    def feet(other: Json) -> int:
        gaps = [max(other[axis] - own[axis] - own["size"], own[axis] - other[axis] - other["size"]) for axis in "xy"]
        return 5 * (int(max(gaps)) + 1)

    foes = [token for token in tokens.values() if token["party"] != own["party"]]
    nearest = min(foes, key=lambda token: (token["down"], feet(token)))
    return str(nearest["name"]), feet(nearest)
