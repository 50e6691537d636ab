"""Measures how soon a change reaches 50 open pages, and what they cost the call, and prints a Markdown table.

Exits with 1 if a target is missed, and with 2 if the server fails or answers wrongly. Needs Linux.
"""

import argparse
import json
import selectors
import socket
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import machine
import saves
from calls import CHARACTER, Session
from client import BenchError, Json, Server, open_feed
from overhead import launcher

DEFAULT_FOLDER = Path(__file__).resolve().parents[2] / "target" / "bench"
PAGES = 50
ROUNDS = 200
WARM_UP_ROUNDS = 10
MAX_REACH_MS = 20
# A quarter of a write, which is about what two servers differ by on their own.
MAX_SLOWDOWN = 1.25
# Nothing more is coming once the feeds have been silent this long. Three times the target, so that a miss shows.
QUIET_SECONDS = 0.06
# The first views are all made at once, and each may take a second.
FIRST_QUIET_SECONDS = 3
SHARED_VIEWS = "party,seating,journal,dice,combat"
BACKSTAGE_VIEWS = "join,backstage,world,sheets,notebook,desk,activity"


class Audience:
    """A table screen, the game master's page, and phones for the rest."""

    def __init__(self, server: Server, stack: ExitStack) -> None:
        join = json.loads(server.call("get_screen_data", {"view": "join"}).text)
        links = [urlsplit(player["url"]) for player in join["players"]]
        paths = [f"/table/feed?views={SHARED_VIEWS},join"]
        paths += [f"{server.backstage()}feed?views={SHARED_VIEWS},{BACKSTAGE_VIEWS}"]
        paths += [f"{links[index % len(links)].path}feed?views={SHARED_VIEWS},me" for index in range(PAGES - 2)]
        self._selector = stack.enter_context(selectors.DefaultSelector())
        self._heard: dict[socket.socket, bytes] = {}
        self._views: dict[socket.socket, list[str]] = {}
        for path in paths:
            feed = stack.enter_context(open_feed(f"http://127.0.0.1:{links[0].port}{path}"))
            self._selector.register(feed, selectors.EVENT_READ, feed)
            self._heard[feed] = b""
            self._views[feed] = path.partition("views=")[2].split(",")
        self.listen(quiet=FIRST_QUIET_SECONDS)
        self._check_every_view()

    def _check_every_view(self) -> None:
        """A view that fails costs nothing afterwards, so each must have come whole before anything is timed."""
        for feed, names in self._views.items():
            for name in names:
                view = _view_in(self._heard[feed], name)
                if not view or "error" in view:
                    raise BenchError(f"a page did not get the view {name}: {view}")

    def listen(self, quiet: float = QUIET_SECONDS) -> float:
        """Reads until the feeds fall silent, and gives the time at which the last event came."""
        self._heard, last = dict.fromkeys(self._heard, b""), 0.0
        while ready := self._selector.select(quiet):
            for key, _ in ready:
                if not (data := key.data.recv(1 << 20)):
                    raise BenchError("a feed ended")
                self._heard[key.data] += data
                last = time.perf_counter() if b"data:" in data or not data.startswith(b":") else last
        return last

    def check(self, hit_points: int) -> None:
        for heard in self._heard.values():
            shown = [one["hp"] for one in _view_in(heard, "party").get("characters", []) if one["name"] == CHARACTER]
            if shown != [hit_points]:
                raise BenchError(f"a page shows {shown} hit points, not {hit_points}")


def _view_in(heard: bytes, name: str) -> Json:
    """The first event of this name that a feed sent. Empty if there was none."""
    view: Json = json.loads(heard.partition(f"event: {name}\ndata: ".encode())[2].partition(b"\n")[0] or "{}")
    return view


def measure(tablehost: Path, folder: Path, save: Json) -> tuple[list[float], list[float], list[float]]:
    """In milliseconds: a call with no pages, a call with them, and from its start to the last page's last event."""
    samples: tuple[list[float], list[float], list[float]] = ([], [], [])
    with ExitStack() as stack:
        sessions = []
        for name, variables in (("plain", {}), ("watched", {"TABLEHOST_WEB_PORT": "0"})):
            saves.install(save, folder / name)
            command = launcher(folder / f"{name}.sh", [str(tablehost)], variables)
            sessions.append(Session(stack.enter_context(Server(command, folder / name, folder / "cache")), save))
            sessions[-1].wound()
        plain, watched = sessions
        audience = Audience(watched.server, stack)
        for _ in range(WARM_UP_ROUNDS + ROUNDS):
            samples[0].append(plain.change_hit_points().seconds * 1e3)
            time.sleep(QUIET_SECONDS)
            started = time.perf_counter()
            samples[1].append(watched.change_hit_points().seconds * 1e3)
            samples[2].append((audience.listen() - started) * 1e3)
            audience.check(watched.hit_points)
    return samples[0][WARM_UP_ROUNDS:], samples[1][WARM_UP_ROUNDS:], samples[2][WARM_UP_ROUNDS:]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tablehost", type=Path, required=True, metavar="PATH", help="a release build")
    parser.add_argument("--folder", type=Path, default=DEFAULT_FOLDER, help="where to work (default: target/bench)")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    print(f"| Save | Call, no pages | Call, {PAGES} pages | To every page, median | 95th percentile | Result |")
    print("| --- | ---: | ---: | ---: | ---: | --- |")
    all_met = True
    for label, save in (("Sample", saves.sample()), ("Large", saves.large()), ("Crowded", saves.crowded())):
        with tempfile.TemporaryDirectory(dir=options.folder.resolve()) as name:
            try:
                plain, watched, reach = measure(options.tablehost.resolve(), Path(name), save)
            except (BenchError, OSError) as error:
                print(error, file=sys.stderr)
                return 2
        figures = [*map(statistics.median, (plain, watched, reach)), statistics.quantiles(reach, n=20)[-1]]
        met = figures[1] <= figures[0] * MAX_SLOWDOWN and figures[3] <= MAX_REACH_MS
        all_met &= met
        print(
            f"| {label} | {' | '.join(f'{figure:.2f} ms' for figure in figures)} | {'met' if met else '**missed**'} |"
        )
    print(f"\nThe crowded save has {saves.CROWD:,} NPCs and as many quests. The game master's page watches every view.")
    print(f"Targets: the 95th percentile within {MAX_REACH_MS} ms, and a call at most {MAX_SLOWDOWN} times as long.")
    print(f"Run on {machine.describe(options.folder)}.")
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
