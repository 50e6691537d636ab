"""A Fireball on ten creatures, and a hit point change in the same fight. Only tablehost can resolve one."""

from client import Reply, Server
from saves import RULES

CASTER = "Issa"
CREATURES = 10
# No Fireball kills one, so all ten take damage and stay on the map.
MONSTER = "Ogre"
HIT_POINTS = 59
# Large, and so two squares a side. All lie within 20 ft of the target square.
SQUARES = ["I5", "K5", "M5", "O5", "I7", "K7", "O7", "I9", "K9", "M9"]
TARGET = "M7"


class Fight:
    """A server with a wizard facing ten ogres from the SRD, on a map."""

    def __init__(self, server: Server) -> None:
        self._server = server
        server.call("create_campaign", {"name": "Fireball", "description": "Ten ogres.", "rules": RULES})
        sheet = {"name": CASTER, "character_class": "Wizard", "race": "Human", "class_level": 5, "intelligence": 18}
        server.call("create_character", {**sheet, "spells": ["Fireball"]})
        foes = {"name": MONSTER, "count": CREATURES, "hit_points": HIT_POINTS, "initiative": 5}
        server.call("start_combat", {"participants": [{"name": CASTER, "initiative": 20}, foes]})
        server.call("set_battlefield", {"width": 26, "height": 14})
        tokens = [{"who": f"{MONSTER} {number}", "at": square} for number, square in enumerate(SQUARES, 1)]
        server.call("place_tokens", {"tokens": [{"who": CASTER, "at": "A7"}, *tokens]})

    def cast(self) -> Reply:
        """The server rolls every die. The undo that gives the slot and the hit points back is not timed."""
        reply = self._server.call("cast_spell", {"caster": CASTER, "spell": "Fireball", "at": TARGET})
        results = reply.result["structuredContent"]["results"]
        if len(results) != CREATURES or any(
            one["damage"] < 4 or one["hp"] + one["damage"] != HIT_POINTS for one in results
        ):
            raise self._server.failure(f"should burn {CREATURES} unhurt ogres, but said {reply.text[:500]!r}")
        self._server.call("undo", {})
        return reply

    def change_hit_points(self) -> Reply:
        """On one ogre, and undone in the same way."""
        reply = self._server.call("change_hit_points", {"names": [f"{MONSTER} 1"], "amount": -1})
        if reply.result["structuredContent"]["targets"][0]["hp"] != HIT_POINTS - 1:
            raise self._server.failure(f"should take 1 hit point, but said {reply.text[:500]!r}")
        self._server.call("undo", {})
        return reply
