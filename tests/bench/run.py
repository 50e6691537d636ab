"""Measures tablehost beside dndkit over stdio and prints a Markdown table.

Exits with 1 if a target is missed, and with 2 if a server fails or answers wrongly. Needs Linux.
"""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

import machine
import report
import saves
from client import BenchError
from measure import FULL, QUICK, Side, measure, measure_dungeon, measure_fireball, measure_round

DEFAULT_FOLDER = Path(__file__).resolve().parents[2] / "target" / "bench"
MEMORY_FILE_SYSTEMS = ("tmpfs", "ramfs")


def main() -> int:
    options = _options()
    with tempfile.TemporaryDirectory(dir=options.folder) as name:
        folder = Path(name)
        tablehost = Side(options.tablehost, folder / "tablehost")
        dndkit = None if options.only_tablehost else Side(options.dndkit, folder / "dndkit")
        try:
            effort = QUICK if options.quick else FULL
            commit = measure([dndkit, tablehost] if dndkit else [tablehost], folder, effort)
            measure_fireball(tablehost, effort)
            measure_round(tablehost, effort)
            measure_dungeon(tablehost, effort)
        except BenchError as error:
            print(error, file=sys.stderr)
            return 2

    rows = report.rows(dndkit.medians() if dndkit else None, tablehost.medians(), commit)
    print(report.table(rows))
    print(
        f"\nA ratio is dndkit's figure over tablehost's. Net is raw less the bare commit. "
        f"The large save has {saves.NPCS} NPCs and {saves.EVENTS:,} journal events."
    )
    length = "Quick" if options.quick else "Full"
    print(f"\n{length} run by the {saves.RULES} rules, on {machine.describe(options.folder)}.")
    return 1 if any(row.met is False for row in rows) else 0


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tablehost", type=_program, required=True, metavar="PATH", help="a release build")
    parser.add_argument("--dndkit", metavar="PATH", help="dndkit's executable")
    parser.add_argument("--quick", action="store_true", help="take few samples")
    parser.add_argument("--only-tablehost", action="store_true", help="skip dndkit and the targets that need it")
    parser.add_argument("--folder", type=Path, default=DEFAULT_FOLDER, help="where to work (default: target/bench)")
    options = parser.parse_args()
    if sys.platform != "linux":
        parser.error("memory is read from /proc, so this needs Linux")
    if not options.only_tablehost:
        if not (found := options.dndkit and shutil.which(options.dndkit)):
            parser.error("give dndkit's executable with --dndkit, or pass --only-tablehost")
        options.dndkit = Path(found).absolute()
    options.folder = options.folder.resolve()
    if machine.file_system(options.folder) in MEMORY_FILE_SYSTEMS:
        parser.error(f"{options.folder} is in memory, where a durable write costs nothing: pass --folder on a disk")
    options.folder.mkdir(parents=True, exist_ok=True)
    return options


def _program(text: str) -> Path:
    if found := shutil.which(text):
        return Path(found).absolute()
    raise argparse.ArgumentTypeError(f"{text} is not an executable")


if __name__ == "__main__":
    sys.exit(main())
