"""Measures what tablehost adds to a service's own cost, against the test servers, and prints a Markdown table.

Exits with 1 if a target is missed, and with 2 if a server fails or answers wrongly. Needs Linux.
"""

import argparse
import sys
import tempfile
from pathlib import Path

import cozyvtt
import machine
import referee
import steward
from client import BenchError
from overhead import Row, table

DEFAULT_FOLDER = Path(__file__).resolve().parents[2] / "target" / "bench"


def main() -> int:
    options = _options()
    options.folder.mkdir(parents=True, exist_ok=True)
    rows: list[Row] = []
    with tempfile.TemporaryDirectory(dir=options.folder) as name:
        try:
            rows += cozyvtt.measure(options.tablehost, options.cozyvtt, Path(name))
            rows += referee.measure(options.tablehost, options.cozyvtt, Path(name))
            rows += steward.measure(options.tablehost, options.steward, Path(name))
        except (BenchError, OSError) as error:
            print(error, file=sys.stderr)
            return 2

    print(table(rows))
    print(
        "\nTimes are medians on loopback, and tablehost's include the client's round trip over stdio. "
        "Memory is the process's peak during the transfer, beside what it held before."
    )
    print(f"\nRun on {machine.describe(options.folder)}.")
    return 0 if all(row.met for row in rows) else 1


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tablehost", type=_path, required=True, metavar="PATH", help="a release build")
    parser.add_argument("--cozyvtt", type=_path, required=True, metavar="PATH", help="the CozyVTT test server")
    parser.add_argument("--steward", type=_path, required=True, metavar="PATH", help="the Steward test server")
    parser.add_argument("--folder", type=_path, default=DEFAULT_FOLDER, help="where to work (default: target/bench)")
    if sys.platform != "linux":
        parser.error("memory is read from /proc, so this needs Linux")
    return parser.parse_args()


def _path(text: str) -> Path:
    return Path(text).resolve()


if __name__ == "__main__":
    sys.exit(main())
