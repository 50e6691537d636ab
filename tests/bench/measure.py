"""Takes the samples. The sides take turns in short rounds, so that a noisy moment falls on both."""

import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from pathlib import Path
from statistics import median
from typing import TypeVar

import machine
import saves
from busy_round import CREATURES, Round
from calls import Session
from client import Json, Reply, Server
from dungeon import LARGE_FIGHT, SMALL_FIGHT, Dungeon
from fireball import Fight

T = TypeVar("T")


class Figure(Enum):
    WARM_START = auto()
    FIRST_START = auto()
    FIRST_START_MEMORY = auto()
    SAMPLE_MEMORY = auto()
    LARGE_MEMORY = auto()
    PING = auto()
    READ = auto()
    SAMPLE_WRITE = auto()
    LARGE_WRITE = auto()
    RARE_SEARCH = auto()
    ABSENT_SEARCH = auto()
    COMMON_SEARCH = auto()
    FIREBALL = auto()
    ROUND_MOVE = auto()
    ROUND_ATTACK = auto()
    ROUND_TURN = auto()
    TENFOLD_MOVE = auto()
    TENFOLD_ATTACK = auto()
    TENFOLD_TURN = auto()
    FIGHT_WRITE = auto()
    WHOLE_TURN = auto()
    SMALL_START = auto()
    LARGE_START = auto()


SEARCHES = {
    Figure.RARE_SEARCH: saves.RARE_WORD,
    Figure.ABSENT_SEARCH: saves.ABSENT_WORD,
    Figure.COMMON_SEARCH: saves.COMMON_WORD,
}

# A turn ends at whichever comes first, so that a slow call does not make the run long or a fast one go undersampled.
TURN_CALLS = 40
TURN_SECONDS = 0.25


# By tool.
ROUND = {"move_token": Figure.ROUND_MOVE, "attack": Figure.ROUND_ATTACK, "next_turn": Figure.ROUND_TURN}
TENFOLD_ROUND = {"move_token": Figure.TENFOLD_MOVE, "attack": Figure.TENFOLD_ATTACK, "next_turn": Figure.TENFOLD_TURN}


@dataclass(frozen=True)
class Effort:
    first_starts: int
    warm_starts: int
    warm_up_rounds: int
    rounds: int


FULL = Effort(first_starts=5, warm_starts=11, warm_up_rounds=3, rounds=20)
QUICK = Effort(first_starts=1, warm_starts=3, warm_up_rounds=1, rounds=4)


@dataclass(frozen=True)
class Side:
    """One program under test, with a folder of its own and its samples, in seconds or bytes."""

    command: Path
    folder: Path
    samples: defaultdict[Figure, list[float]] = field(default_factory=lambda: defaultdict(list))

    def start(self, data: str, cache: str = "cache") -> Server:
        return Server(self.command, self.folder / data, self.folder / cache)

    def medians(self) -> dict[Figure, float]:
        return {figure: median(samples) for figure, samples in self.samples.items()}


def measure(sides: Sequence[Side], folder: Path, effort: Effort) -> float:
    """Fills in the samples of each side, and returns the median time of a bare commit."""
    sample, large = saves.sample(), saves.large()
    _progress("first starts")
    _first_starts(sides, sample, effort)
    _progress("warm starts")
    for side in sides:
        _prepare(side, "sample", sample)
        _prepare(side, "large", large)
    _warm_starts(sides, sample, effort)
    _progress("calls")
    return _calls(sides, folder, sample, large, effort)


def measure_fireball(side: Side, effort: Effort) -> None:
    _progress("Fireballs")
    with side.start("fireball") as server:
        fight = Fight(server)
        for number in range(-effort.warm_up_rounds, effort.rounds):
            for figure, call in [(Figure.FIREBALL, fight.cast), (Figure.FIGHT_WRITE, fight.change_hit_points)]:
                seconds = [reply.seconds for reply in _turn(call)]
                if number >= 0:
                    side.samples[figure] += seconds


def measure_round(side: Side, effort: Effort) -> None:
    _progress("Crowded rounds")
    for creatures, figures in [(CREATURES, ROUND), (10 * CREATURES, TENFOLD_ROUND)]:
        with side.start(f"round-{creatures}") as server:
            fight = Round(server, creatures)
            fight.play()
            for _ in range(effort.warm_up_rounds):
                for tool, seconds in fight.play().items():
                    side.samples[figures[tool]] += seconds


def measure_dungeon(side: Side, effort: Effort) -> None:
    _progress("Whole turns")
    with side.start("dungeon") as server:
        dungeon = Dungeon(server)
        dungeon.play()
        for _ in range(effort.rounds):
            side.samples[Figure.WHOLE_TURN] += dungeon.play()
            side.samples[Figure.SMALL_START].append(dungeon.start_fight(SMALL_FIGHT))
            side.samples[Figure.LARGE_START].append(dungeon.start_fight(LARGE_FIGHT))


def _first_starts(sides: Sequence[Side], save: Json, effort: Effort) -> None:
    for number in range(effort.first_starts):
        for side in _in_turn(sides, number):
            data = f"first-{number}"
            saves.install(save, side.folder / data)
            with side.start(data, cache=f"{data}-cache") as server:
                session = Session(server, save)
                session.list_tools()
                side.samples[Figure.FIRST_START].append(session.read_sheet().since_start)
                side.samples[Figure.FIRST_START_MEMORY].append(machine.resident_bytes(server.pid))


def _prepare(side: Side, data: str, save: Json) -> None:
    """One session that is not timed, in which the server may compile its code and import the save."""
    saves.install(save, side.folder / data)
    with side.start(data) as server:
        Session(server, save).read_sheet()


def _warm_starts(sides: Sequence[Side], save: Json, effort: Effort) -> None:
    for number in range(effort.warm_starts):
        for side in _in_turn(sides, number):
            with side.start("sample") as server:
                side.samples[Figure.WARM_START].append(Session(server, save).list_tools().since_start)


def _calls(sides: Sequence[Side], folder: Path, sample: Json, large: Json, effort: Effort) -> float:
    hits = {word: saves.search(large, word) for word in SEARCHES.values()}
    commits: list[float] = []
    with ExitStack() as stack:
        bare = stack.enter_context(closing(machine.BareCommit(folder)))
        players = [
            _Player(
                side,
                Session(stack.enter_context(side.start("sample")), sample),
                Session(stack.enter_context(side.start("large")), large),
                hits,
            )
            for side in sides
        ]
        for number in range(-effort.warm_up_rounds, effort.rounds):
            for player in _in_turn(players, number):
                player.play_round(record=number >= 0)
                if number >= 0:
                    commits += _turn(bare.seconds)
        for player in players:
            player.record_memory()
    return median(commits)


class _Player:
    """The two live sessions of one side."""

    def __init__(self, side: Side, sample: Session, large: Session, hits: dict[str, list[int]]) -> None:
        self._side, self._sample, self._large = side, sample, large
        sample.wound()
        large.wound()
        # The writes come last, next to the bare commit that is taken off them.
        self._calls: dict[Figure, Callable[[], Reply]] = {
            Figure.PING: sample.ping,
            Figure.READ: sample.read_sheet,
            **{figure: partial(large.search, word, hits[word]) for figure, word in SEARCHES.items()},
            Figure.SAMPLE_WRITE: sample.change_hit_points,
            Figure.LARGE_WRITE: large.change_hit_points,
        }

    def play_round(self, *, record: bool) -> None:
        for figure, call in self._calls.items():
            seconds = [reply.seconds for reply in _turn(call)]
            if record:
                self._side.samples[figure] += seconds
        self._sample.check_state()
        self._large.check_state()

    def record_memory(self) -> None:
        self._side.samples[Figure.SAMPLE_MEMORY].append(machine.resident_bytes(self._sample.server.pid))
        self._side.samples[Figure.LARGE_MEMORY].append(machine.resident_bytes(self._large.server.pid))


def _turn(call: Callable[[], T]) -> Iterator[T]:
    deadline = time.perf_counter() + TURN_SECONDS
    for _ in range(TURN_CALLS):
        yield call()
        if time.perf_counter() > deadline:
            return


def _in_turn(players: Sequence[T], number: int) -> Sequence[T]:
    """Neither side always goes first."""
    return players[::-1] if number % 2 else players


def _progress(stage: str) -> None:
    print(f"Measuring {stage}...", file=sys.stderr, flush=True)
