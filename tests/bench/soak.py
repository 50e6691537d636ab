"""Plays 200,000 mixed calls with a page open, and prints a Markdown table of what must not grow.

Exits with 1 if a bound is passed, and with 2 if the server fails or answers wrongly. Needs Linux.
"""

import argparse
import socket
import sqlite3
import statistics
import sys
import tempfile
import threading
import time
from contextlib import closing, suppress
from dataclasses import dataclass, fields
from pathlib import Path
from urllib.parse import urlsplit

import machine
import saves
from calls import CHARACTER, Session
from client import BenchError, Json, Server, open_feed
from overhead import launcher

DEFAULT_FOLDER = Path(__file__).resolve().parents[2] / "target" / "bench"
CALLS = 200_000
SAMPLES = 100
# By then every cache and pool is full, and the history has begun to drop its oldest steps.
WARM_UP_SAMPLES = 10
# Over 180,000 calls, a leak of 12 bytes a call.
MAX_GROWTH_MB = 2.0
# The store opens a connection for each reader at once, with three files, and keeps a few.
MAX_MORE_FILES = 6
# These are in docs/reference/limits.md.
# Old steps are dropped 50 at a time, and a log is set aside after the line that fills it.
MAX_HISTORY_STEPS = 200 + 50
MAX_ROLLS = 200 + 200
MAX_WAL_MB = (8 << 20) / 1e6
MAX_LOGS_MB = 2 * ((1 << 20) + 4096) / 1e6
# The page watches these in turn. Making them all after each change would take most of the run.
VIEWS = ("party", "seating", "journal", "dice", "combat", "backstage", "sheets")


@dataclass(frozen=True)
class Sample:
    memory_mb: float
    open_files: int
    threads: int
    history_steps: int
    rolls: int
    database_mb: float
    wal_mb: float
    logs_mb: float


class Page:
    """The game master's page, whose feed a thread reads as a browser would."""

    def __init__(self, port: int, path: str, view: str) -> None:
        self.events = 0
        self._feed = open_feed(f"http://127.0.0.1:{port}{path}feed?views={view},activity")
        self._reader = threading.Thread(target=self._read)
        self._reader.start()

    def close(self) -> None:
        with suppress(OSError):
            self._feed.shutdown(socket.SHUT_RDWR)
        self._reader.join()
        self._feed.close()

    def _read(self) -> None:
        with suppress(OSError):
            while data := self._feed.recv(1 << 20):
                self.events += data.count(b"data:")


def play_round(session: Session, number: int) -> int:
    """Leaves the campaign no larger, so that any growth is the server's own. Gives the number of calls made."""
    server = session.server
    taken_back: list[tuple[str, Json]] = [
        ("add_event", {"event_type": "world", "title": f"Omen {number}", "description": "Crows."}),
        ("create_npc", {"name": f"Stranger {number}"}),
        ("next_turn", {}),
    ]
    answered: list[tuple[str, Json]] = [
        *taken_back,
        ("undo", {"steps": len(taken_back)}),
        ("update_game_state", {"notes": f"Round {number}"}),
        ("roll_dice", {"notation": f"4d6kh3+{number}", "label": f"Roll {number}"}),
        ("roll_dice", {"notation": "1d20", "secret": True}),
        ("get_game_state", {}),
        ("get_events", {"search": f"word{number}"}),
        ("lookup", {"name": "Fireball"}),
        ("list_npcs", {}),
        ("recap", {}),
    ]
    refused: list[tuple[str, Json]] = [
        ("get_character", {"name_or_id": f"Nobody {number}"}),
        ("change_hit_points", {"names": [CHARACTER], "amount": "much", f"key{number}": 1}),
        ("change_hit_points", {"names": [CHARACTER, f"Nobody {number}"], "amount": -1}),
        ("roll_dice", {"notation": "1d0"}),
        (f"no_tool_{number}", {}),
    ]
    checked = [session.change_hit_points, session.read_sheet, session.change_hit_points]
    for tool, arguments in answered:
        server.call(tool, arguments)
    for tool, arguments in refused:
        server.request("tools/call", {"name": tool, "arguments": arguments}, refused=True)
    for call in checked:
        call()
    return len(answered) + len(refused) + len(checked)


def take_sample(pid: int, data: Path) -> Sample:
    def megabytes(pattern: str) -> float:
        return sum(path.stat().st_size for path in data.glob(pattern)) / 1e6

    with closing(sqlite3.connect(f"{(data / 'tablehost.db').as_uri()}?mode=ro", uri=True)) as database:
        steps, rolls = database.execute("SELECT (SELECT count(*) FROM history), count(*) FROM rolls").fetchone()
    files, threads = (len(list((machine.PROC / str(pid) / folder).iterdir())) for folder in ("fd", "task"))
    sizes = map(megabytes, ("tablehost.db", "tablehost.db-wal", "logs/*"))
    return Sample(machine.resident_bytes(pid) / 1e6, files, threads, steps, rolls, *sizes)


def soak(tablehost: Path, folder: Path, calls: int) -> tuple[list[Sample], int]:
    """Gives the samples, and the number of events that the page got. The page is reloaded for each sample."""
    save, data, samples, made, events = saves.sample(), folder / "data", list[Sample](), 0, 0
    saves.install(save, data)
    variables = {"TABLEHOST_WEB_PORT": "0", "TABLEHOST_LOG_LEVEL": "DEBUG"}
    with Server(launcher(folder / "tablehost.sh", [str(tablehost)], variables), data, folder / "cache") as server:
        session = Session(server, save)
        session.wound()
        join = server.call("get_screen_data", {"view": "join"}).result["structuredContent"]
        port = urlsplit(join["players"][0]["url"]).port or 0
        while len(samples) < SAMPLES:
            with closing(Page(port, server.backstage(), VIEWS[len(samples) % len(VIEWS)])) as page:
                while made < calls * (len(samples) + 1) / SAMPLES:
                    made += play_round(session, made)
                samples.append(take_sample(server.pid, data))
            if not page.events:
                raise server.failure("sent the page nothing")
            events += page.events
        session.check_state()
    return samples, events


def report(samples: list[Sample]) -> bool:
    """Medians of a tenth of the run are compared, since one sample may fall in the middle of a view or a backup."""
    columns = {field.name: [getattr(sample, field.name) for sample in samples] for field in fields(Sample)}
    all_met = True
    print("| Measure | Early | Late | Highest | Bound | Result |\n| --- | ---: | ---: | ---: | --- | --- |")
    for label, name, more, most in (
        ("Resident memory, MB", "memory_mb", MAX_GROWTH_MB, None),
        ("Open files", "open_files", MAX_MORE_FILES, None),
        ("Threads", "threads", 2, None),
        ("Database, MB", "database_mb", 1, None),
        ("Steps of history", "history_steps", None, MAX_HISTORY_STEPS),
        ("Rolls kept", "rolls", None, MAX_ROLLS),
        ("Write-ahead log, MB", "wal_mb", None, MAX_WAL_MB),
        ("Logs, MB", "logs_mb", None, MAX_LOGS_MB),
    ):
        values, tenth = columns[name], SAMPLES // 10
        early, late = statistics.median(values[WARM_UP_SAMPLES:][:tenth]), statistics.median(values[-tenth:])
        met = (more is None or late - early <= more) and (most is None or max(values) <= most)
        bound = f"{more:g} more" if most is None else f"at most {most:.3g}"
        print(
            f"| {label} | {early:.3g} | {late:.3g} | {max(values):.3g} | {bound} | {'met' if met else '**missed**'} |"
        )
        all_met &= met
    return all_met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tablehost", type=Path, required=True, metavar="PATH", help="a release build")
    parser.add_argument("--folder", type=Path, default=DEFAULT_FOLDER, help="where to work (default: target/bench)")
    parser.add_argument("--calls", type=int, default=CALLS, help=f"how many to make (default: {CALLS})")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    started = time.monotonic()
    with tempfile.TemporaryDirectory(dir=options.folder.resolve()) as name:
        try:
            samples, events = soak(options.tablehost.resolve(), Path(name), options.calls)
        except (BenchError, OSError, sqlite3.Error) as error:
            print(error, file=sys.stderr)
            return 2
    all_met = report(samples)
    print(f"\n{options.calls:,} calls and {events:,} events to the page, in {time.monotonic() - started:.0f} s.")
    print(f"Run on {machine.describe(options.folder.resolve())}.")
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
