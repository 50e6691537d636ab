"""Measures `search` in campaigns of 10,000 and of 100,000 events, and prints a Markdown table.

Exits with 1 if the larger costs over 10 times as much, and with 2 if the server fails or answers wrongly. Needs Linux.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import machine
import saves
from client import REPLY_SECONDS, BenchError, Server, clean_environment

DEFAULT_FOLDER = Path(__file__).resolve().parents[2] / "target" / "bench"
SIZES = (saves.EVENTS, 10 * saves.EVENTS)
ROUNDS = 30
WARM_UP_ROUNDS = 3
MAX_RATIO = 10
# What is asked, the question, and what the best result must say.
QUESTIONS = (
    ("A word in one old event", f"where was the {saves.RARE_WORD}", f"(entry {saves.RARE_EVENT})"),
    ("A common word", saves.COMMON_WORD, saves.COMMON_WORD),
    ("Several common words", "who promised the guard a boat and stole the letter", "boat"),
    ("In French", "où est l'épée du château", "château"),
    ("A rule", "how does concentration work", "concentration (rule)"),
    ("A word found nowhere", "xylophone", "Nothing has"),
)


def start(tablehost: Path, folder: Path, events: int) -> Server:
    """A server whose only campaign has so many events."""
    data, cache, file = folder / str(events), folder / "cache", folder / f"{events}.json"
    data.mkdir()
    # Indented, the larger save would be over the limit of a file.
    file.write_text(json.dumps(saves.large(events), ensure_ascii=False, separators=(",", ":")), "utf-8")
    environment = clean_environment(DNDKIT_STORAGE_DIR=str(data), TABLEHOST_CACHE_DIR=str(cache))
    done = subprocess.run(
        [tablehost, "import", file], env=environment, capture_output=True, text=True, timeout=REPLY_SECONDS
    )
    if done.returncode != 0:
        raise BenchError(f"{events:,} events could not be imported: {done.stdout}{done.stderr}")
    return Server(tablehost, data, cache)


def ask(server: Server, question: str, expected: str) -> float:
    """In milliseconds. A fast wrong answer is never counted."""
    reply = server.call("search", {"text": question})
    lines = reply.text.splitlines()
    best = next((line for line in lines if line.startswith("- ")), reply.text)
    if expected.casefold() not in best.casefold() or "too large" in reply.text:
        raise server.failure(f"should find {expected!r} for {question!r}, but said {reply.text[:500]!r}")
    return reply.seconds * 1e3


def measure(tablehost: Path, folder: Path) -> list[list[float]]:
    """For each question, the median of each size. The servers take turns, so that both meet the same noise."""
    medians = []
    with ExitStack() as stack:
        servers = [stack.enter_context(start(tablehost, folder, events)) for events in SIZES]
        for _, question, expected in QUESTIONS:
            rounds = [[ask(server, question, expected) for server in servers] for _ in range(WARM_UP_ROUNDS + ROUNDS)]
            medians.append([statistics.median(samples) for samples in zip(*rounds[WARM_UP_ROUNDS:], strict=True)])
    return medians


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tablehost", type=Path, required=True, metavar="PATH", help="a release build")
    parser.add_argument("--folder", type=Path, default=DEFAULT_FOLDER, help="where to work (default: target/bench)")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=options.folder.resolve()) as name:
        try:
            medians = measure(options.tablehost.resolve(), Path(name))
        except (BenchError, OSError, subprocess.TimeoutExpired) as error:
            print(error, file=sys.stderr)
            return 2
    print(f"| Question | {SIZES[0]:,} events | {SIZES[1]:,} events | Ratio | Result |")
    print("| --- | ---: | ---: | ---: | --- |")
    all_met = True
    for (label, _, _), (small, large) in zip(QUESTIONS, medians, strict=True):
        met = large <= small * MAX_RATIO
        all_met &= met
        print(f"| {label} | {small:.1f} ms | {large:.1f} ms | {large / small:.1f} | {'met' if met else '**missed**'} |")
    print(f"\nMedians of {ROUNDS} calls. Target: a ratio of at most {MAX_RATIO}.")
    print(f"Run on {machine.describe(options.folder)}.")
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
