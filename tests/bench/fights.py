"""Plays four scripted fights in each edition, and prints Markdown tables of their calls and text.

Exits with 1 if a target is missed, and with 2 if the server fails or refuses a call.
"""

import argparse
import sys
import tempfile
from dataclasses import astuple
from pathlib import Path

from client import BenchError, Server
from scripted_fights import EDITIONS, SCENARIOS, Script, Tally

MAX_CALLS_A_TURN = 1.2
# Half of the least that a round cost when each attack, move and turn was a call of its own.
MAX_BYTES_A_ROUND = 2_500


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tablehost", type=Path, required=True, metavar="PATH")
    parser.add_argument("--times", type=int, default=10, help="how often each is played, as the dice are real")
    options = parser.parse_args()
    try:
        are_met = [_play_all(options.tablehost, rules, options.times) for rules in EDITIONS]
    except BenchError as error:
        print(error, file=sys.stderr)
        return 2
    return 0 if all(are_met) else 1


def _play_all(tablehost: Path, rules: str, times: int) -> bool:
    """Prints one edition's table, and says whether it meets the targets."""
    print(f"| {rules} | Rounds | Turns | Calls | Calls a turn | Bookkeeping | Text a round |\n| --- |" + " ---: |" * 6)
    tallies = []
    with tempfile.TemporaryDirectory() as name:
        for number, scenario in enumerate(SCENARIOS):
            plays = []
            for play in range(times):
                with Server(tablehost, Path(name, f"{number}-{play}"), Path(name, "cache")) as server:
                    plays.append(Script(server, scenario, rules).play())
            tallies.append(_total(plays))
            print(_row(scenario.name, tallies[-1]))
    total = _total(tallies)
    print(_row("All", total), end="\n\n")
    is_met = total.calls <= MAX_CALLS_A_TURN * total.turns and total.text_bytes <= MAX_BYTES_A_ROUND * total.rounds
    return is_met and not total.bookkeeping


def _total(tallies: list[Tally]) -> Tally:
    return Tally(*map(sum, zip(*map(astuple, tallies), strict=True)))


def _row(name: str, tally: Tally) -> str:
    counts = f"{tally.rounds} | {tally.turns} | {tally.calls} | {tally.calls / tally.turns:.2f} | {tally.bookkeeping}"
    return f"| {name} | {counts} | {tally.text_bytes / tally.rounds:,.0f} bytes |"


if __name__ == "__main__":
    sys.exit(main())
