"""The campaigns that are measured: the sample save, and larger ones grown from it by a fixed seed."""

import itertools
import json
import os
import random
import re
import string
import unicodedata
from datetime import datetime, timedelta
from pathlib import Path

from client import Json

SAMPLE = Path(__file__).resolve().parent.parent / "fixtures" / "dnd5e-dndkit-save.json"
# The edition of every campaign that is measured: `make bench RULES=2024`.
RULES = os.environ.get("RULES", "2014")
NPCS = 200
# Of NPCs, and of quests: the most that a campaign may hold.
CROWD = 10_000
EVENTS = 10_000
EVENTS_A_SESSION = 50
# What `get_events` returns by default.
PAGE = 10

COMMON_WORD = "lantern"
# Neither can arise from the syllables below.
RARE_WORD = "sarcophagus"
ABSENT_WORD = "hippogriff"
# Old, so that a search from the newest event back reads nearly the whole journal.
RARE_EVENT = 20

EVENT_TYPES = ("combat", "roleplay", "exploration", "quest", "character", "world", "session")
EVERYDAY_WORDS = (
    f"the a of and to in with at from they was after before under party found asked left door night water road "
    f"guard {COMMON_WORD} gold chapel marsh fought fled promised stole boat rope letter wounded bargain épée château"
)
QUEST_STATUSES = ("active", "completed", "failed", "on_hold")
SYLLABLES = "ba bel cor da dun el fen gar hal is jo ken lé lor ma mir nor o pel ran ré sil tor u val wen yr zan"
INVENTED_WORDS = 5_000


def sample() -> Json:
    save: Json = json.loads(SAMPLE.read_text("utf-8"))
    return {**save, "rules": RULES}


def large(event_count: int = EVENTS) -> Json:
    save = sample()
    writer = _Writer()
    while len(save["npcs"]) < NPCS:
        npc = writer.npc(len(save["npcs"]))
        save["npcs"][npc["id"]] = npc

    events = save["events"]
    start = max(datetime.fromisoformat(event["timestamp"]) for event in events)
    first_session = save["game_state"]["current_session"]
    names = [character["name"] for character in save["characters"].values()]
    for number in range(len(events), event_count):
        when = start + timedelta(seconds=number)
        events.append(writer.event(number, when, first_session + number // EVENTS_A_SESSION, names))
    events[RARE_EVENT]["description"] += f" Behind it lay a {RARE_WORD}."
    save["game_state"]["current_session"] = events[-1]["session_number"]
    return save


def crowded() -> Json:
    """The large save, with as many NPCs and quests as a campaign may hold. About a quarter of the quests are active."""
    save = large()
    # Another seed, so that no id of the large save comes again.
    writer = _Writer(seed=6)
    for collection, invent in (("npcs", writer.npc), ("quests", writer.quest)):
        while len(save[collection]) < CROWD:
            entity = invent(len(save[collection]))
            save[collection][entity["id"]] = entity
    return save


def install(save: Json, data: Path) -> Path:
    """Makes `data` a new data folder that holds only this campaign."""
    (data / "campaigns").mkdir(parents=True)
    (data / "campaigns" / f"{save['name']}.json").write_text(json.dumps(save, ensure_ascii=False, indent=2), "utf-8")
    return data


def event_numbers(text: str) -> list[int]:
    """The generated events that a text names, in order. Each title ends in its number, so wording does not matter."""
    return list(dict.fromkeys(int(number) for number in re.findall(r"\(entry (\d+)\)", text)))


def search(save: Json, word: str) -> list[int]:
    """What a search for a lower-case, unaccented word must find."""
    found = (
        event["title"]
        for event in reversed(save["events"])
        if any(word in _fold(text) for text in (event["title"], event["description"], *event["tags"]))
    )
    return event_numbers("\n".join(itertools.islice(found, PAGE)))


def _fold(text: str) -> str:
    return unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()


class _Writer:
    """Invents entities. Words follow Zipf's law, as in real prose: a few everywhere and most seldom."""

    def __init__(self, seed: int = 5) -> None:
        self._random = random.Random(seed)
        syllables = SYLLABLES.split()
        invented = (
            "".join(self._random.choices(syllables, k=self._random.randint(2, 3))) for _ in range(INVENTED_WORDS)
        )
        self._words = [*EVERYDAY_WORDS.split(), *invented]
        self._weights = list(itertools.accumulate(1 / rank for rank in range(1, len(self._words) + 1)))

    def npc(self, number: int) -> Json:
        return {
            "id": self._id(),
            "name": f"{self._name()} {self._name()} {number}",
            "description": self._prose(2),
            "bio": self._prose(4),
            "race": self._random.choice(("Human", "Elf", "Dwarf", "Halfling")),
            "occupation": self._name(),
            "location": self._name(),
            "attitude": self._random.choice(("friendly", "neutral", "hostile")),
            "notes": self._prose(1),
            "stats": None,
            "relationships": {},
        }

    def quest(self, number: int) -> Json:
        objectives = [self._phrase(3, 6) for _ in range(self._random.randint(1, 4))]
        return {
            "id": self._id(),
            "title": f"{self._phrase(2, 4)} {number}",
            "description": self._prose(2),
            "giver": self._name(),
            "status": self._random.choice(QUEST_STATUSES),
            "objectives": objectives,
            "completed_objectives": objectives[: self._random.randint(0, len(objectives))],
            "reward": f"{self._random.randint(1, 500)} gp",
            "notes": self._prose(1),
        }

    def event(self, number: int, when: datetime, session: int, characters: list[str]) -> Json:
        return {
            "id": self._id(),
            "event_type": self._random.choice(EVENT_TYPES),
            "title": f"{self._phrase(2, 5)} (entry {number})",
            "description": self._prose(3),
            "timestamp": when.isoformat(),
            "session_number": session,
            "characters_involved": self._random.sample(characters, self._random.randint(0, 2)),
            "location": self._name(),
            "tags": [self._name().lower() for _ in range(self._random.randint(0, 3))],
            "importance": self._random.randint(1, 5),
        }

    def _id(self) -> str:
        return "".join(self._random.choices(string.ascii_letters + string.digits, k=8))

    def _name(self) -> str:
        return self._random.choice(self._words).capitalize()

    def _phrase(self, fewest: int, most: int) -> str:
        words = self._random.choices(self._words, cum_weights=self._weights, k=self._random.randint(fewest, most))
        return " ".join(words).capitalize()

    def _prose(self, most_sentences: int) -> str:
        return " ".join(f"{self._phrase(8, 18)}." for _ in range(self._random.randint(1, most_sentences)))
