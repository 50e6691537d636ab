"""Measures a shared host of many tables on SQLite and PostgreSQL, beside dndkit over HTTP, and prints Markdown tables.

Exits with 1 if a target is missed, and with 2 if a server fails or answers wrongly. Needs Linux.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import ExitStack, closing, nullcontext
from dataclasses import dataclass
from pathlib import Path

import host_report
import host_servers
import machine
import saves
from calls import OPENING_DAMAGE
from client import BenchError
from host_load import Footprint, Generator, Mix, Samples, sheet, spinning
from host_report import Figures, Load
from host_servers import Endpoint, Host
from run import DEFAULT_FOLDER, MEMORY_FILE_SYSTEMS

MIXES: dict[Load, Mix] = {Load.MIXED: "mixed", Load.SPINNING: "mixed", Load.READS: "reads", Load.WRITES: "writes"}
# A full run rests for longer than a thread pool keeps its spare threads.
FULL = {"tables": 1000, "rounds": 10, "seconds": 1.0, "rest": 12.0}
QUICK = {"tables": 100, "rounds": 2, "seconds": 0.5, "rest": 1.0}
# On dndkit's one campaign each connection may have taken a hit point, and the character must stay conscious.
MAX_CONNECTIONS = 24
WARM_UP_ROUNDS = 3


@dataclass(frozen=True)
class Side:
    """A running server under load. A shared host also has a table whose plugin spins, with this token."""

    figures: Figures
    generator: Generator
    spinner: str | None

    def play_round(self, seconds: float, *, record: bool, tables: int | None = None) -> None:
        for load, mix in MIXES.items():
            if load is Load.SPINNING and not self.spinner:
                continue
            spins = self.spinner if load is Load.SPINNING else None
            with spinning(self.generator.server, spins) if spins else nullcontext():
                self.generator.run(mix, seconds, self.figures.samples[load] if record else Samples(), tables)


def main() -> int:
    options = _options()
    try:
        with tempfile.TemporaryDirectory(dir=options.folder) as name, ExitStack() as stack:
            Path(name).chmod(0o711)  # for PostgreSQL's own user
            sides = _start(options, Path(name), stack)
            _measure(sides, options)
    except (BenchError, OSError, subprocess.TimeoutExpired) as error:
        print(error, file=sys.stderr)
        return 2

    servers = [side.figures for side in sides]
    hosts = [side.figures for side in sides if side.spinner]
    verdicts = list(host_report.verdicts(hosts, servers[-1] if options.dndkit else None))
    generator = max(one.generator_time / one.elapsed for server in servers for one in server.samples.values())
    print(
        host_report.speed_table(servers),
        host_report.footprint_table(hosts),
        host_report.verdict_table(verdicts),
        f"{options.tables:,} tables (dndkit has one), {options.connections} connections, and {options.rounds} rounds "
        f"of {options.seconds:g} s for each load. Processor time and memory are the server's, without PostgreSQL's. "
        f"The load generator took at most {generator:.0%} of one core.",
        f"Run on {machine.describe(options.folder)}.",
        sep="\n\n",
    )
    return 0 if all(verdict.met for verdict in verdicts) else 1


def _start(options: argparse.Namespace, folder: Path, stack: ExitStack) -> list[Side]:
    save = saves.sample()
    sheet(save)["hit_points_current"] -= OPENING_DAMAGE

    def side(name: str, server: Endpoint, spinner: str | None) -> Side:
        generator = stack.enter_context(closing(Generator(options.load, server, options.connections, save)))
        return Side(Figures(name), generator, spinner)

    sides = []
    for database in options.databases:
        name, url = "SQLite", None
        if database == "postgres":
            url, version = stack.enter_context(host_servers.postgres(options.postgres, folder / "cluster"))
            name = f"PostgreSQL {version}"
        _progress(f"Making {options.tables:,} tables on {name}")
        host = Host(options.tablehost, folder / database, url)
        tokens, spinner = host.add_tables(save, options.tables), host.add_spinner(options.spinner)
        sides.append(side(name, stack.enter_context(host.serve(tokens)), spinner))
    if options.dndkit:
        server = stack.enter_context(host_servers.dndkit(options.dndkit, folder / "dndkit", save))
        sides.append(side("dndkit", server, None))
    return sides


def _measure(sides: Sequence[Side], options: argparse.Namespace) -> None:
    def weigh(tables: int) -> None:
        time.sleep(options.rest)
        for side in sides:
            if side.spinner:
                side.figures.footprints[tables] = Footprint.of(side.generator.server.pid)

    # One table for each connection, so that all that does not grow with the tables is in the first footprint.
    _progress("Warming up")
    for side in sides:
        for _ in range(min(WARM_UP_ROUNDS, options.rounds)):
            side.play_round(options.seconds, record=False, tables=options.connections)
    weigh(options.connections)

    for side in sides:
        side.generator.audit()
    for number in range(-1, options.rounds):
        _progress(f"Round {number + 1} of {options.rounds}" if number >= 0 else "Warming up every table")
        # The servers take turns, and none always goes first, so that a noisy moment falls on all.
        for side in sides[::-1] if number % 2 else sides:
            side.play_round(options.seconds, record=number >= 0)
    for side in sides:
        side.generator.audit()
    weigh(options.tables)


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--tablehost", type=_file, required=True, metavar="PATH", help="a release build")
    add("--load", type=_file, required=True, metavar="PATH", help="a release build of tests/bench/load")
    add("--spinner", type=_file, required=True, metavar="PATH", help="the component of tests/plugins/unruly")
    add("--dndkit", type=_file, metavar="PATH", help="dndkit's executable")
    add("--only-tablehost", action="store_true", help="skip dndkit and the target that needs it")
    add("--database", choices=["sqlite", "postgres"], help="only this one")
    add("--quick", action="store_true", help=f"take few samples: {_flags(QUICK)}, in place of {_flags(FULL)}")
    add("--tables", type=int, metavar="N")
    add("--rounds", type=int, metavar="N")
    add("--seconds", type=float, metavar="S", help="the length of each load in a round")
    add("--rest", type=float, metavar="S", help="how long a host is idle before its memory is read")
    add("--connections", type=int, default=8, metavar="N", help="each makes one call at a time (default: 8)")
    add("--folder", type=Path, default=DEFAULT_FOLDER, help="where to work (default: target/bench)")
    parser.set_defaults(**(QUICK if parser.parse_args().quick else FULL))
    options = parser.parse_args()

    if sys.platform != "linux":
        parser.error("memory is read from /proc, so this needs Linux")
    if options.only_tablehost:
        options.dndkit = None
    elif not options.dndkit:
        parser.error("give dndkit's executable with --dndkit, or pass --only-tablehost")
    if not 2 <= options.connections <= min(MAX_CONNECTIONS, options.tables - 1):
        parser.error(f"--connections is from 2 to {MAX_CONNECTIONS}, and less than --tables")
    if options.rounds < 1 or options.seconds < 0.1 or options.rest < 0:
        parser.error("--rounds is at least 1, --seconds 0.1 and --rest 0")
    options.databases = [options.database] if options.database else ["sqlite", "postgres"]
    options.postgres = host_servers.postgres_programs()
    if "postgres" in options.databases and not options.postgres:
        parser.error("PostgreSQL's initdb was not found: install it, or pass --database sqlite")
    options.folder = options.folder.resolve()
    if machine.file_system(options.folder) in MEMORY_FILE_SYSTEMS:
        parser.error(f"{options.folder} is in memory, where a durable write costs nothing: pass --folder on a disk")
    options.folder.mkdir(parents=True, exist_ok=True)
    return options


def _flags(values: dict[str, float]) -> str:
    return " ".join(f"--{name} {value:g}" for name, value in values.items())


def _file(text: str) -> Path:
    if not Path(text).is_file():
        raise argparse.ArgumentTypeError(f"{text} is not a file")
    return Path(text).absolute()


def _progress(stage: str) -> None:
    print(f"{stage}...", file=sys.stderr, flush=True)


if __name__ == "__main__":
    sys.exit(main())
