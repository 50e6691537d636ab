"""What the machine itself contributes: its description, a process tree's memory, the cost of a commit. Linux only."""

import os
import platform
import re
import sqlite3
import time
from collections import defaultdict
from pathlib import Path

PROC = Path("/proc")
# More than SQLite's write-ahead log holds between two checkpoints.
LOG_BYTES = 5_000_000


class BareCommit:
    """The least that a durable write can cost in a folder: SQLite updating one small row."""

    def __init__(self, folder: Path) -> None:
        self._database = sqlite3.connect(folder / "bare-commit.sqlite", isolation_level=None)
        # Appending to a new log costs more than overwriting a used one. Growing it first gives the lower figure,
        # so that no more is taken off a server's write than any server must pay.
        self._database.executescript(f"""
            PRAGMA journal_mode = WAL;
            PRAGMA synchronous = FULL;
            CREATE TABLE counter AS SELECT 0 AS value;
            CREATE TABLE filler AS SELECT zeroblob({LOG_BYTES});
            PRAGMA wal_checkpoint(RESTART);
        """)

    def seconds(self) -> float:
        start = time.perf_counter()
        self._database.execute("UPDATE counter SET value = value + 1")
        return time.perf_counter() - start

    def close(self) -> None:
        self._database.close()


def resident_bytes(pid: int) -> int:
    """The resident memory of a process and all its descendants."""
    children: defaultdict[int, list[int]] = defaultdict(list)
    resident: dict[int, int] = {}
    for path in PROC.glob("[0-9]*"):
        try:
            status = (path / "status").read_text("utf-8", "replace")
        except OSError:  # it ended since the listing
            continue
        children[int(_field(status, "PPid") or 0)].append(int(path.name))
        resident[int(path.name)] = _bytes(status, "VmRSS")

    def total(parent: int) -> int:
        return resident[parent] + sum(map(total, children[parent]))

    return total(pid)


def file_system(folder: Path) -> str:
    mounts = [line.split() for line in (PROC / "mounts").read_text().splitlines()]
    holding = [(len(point), kind) for _, point, kind, *_ in reversed(mounts) if folder.is_relative_to(point)]
    return max(holding, key=lambda mount: mount[0], default=(0, "unknown"))[1]


def describe(folder: Path) -> str:
    processor = _field((PROC / "cpuinfo").read_text(), "model name") or platform.machine()
    memory = _bytes((PROC / "meminfo").read_text(), "MemTotal") / 1e9
    return (
        f"{processor}, {len(os.sched_getaffinity(0))} cores, {memory:.0f} GB, Linux {platform.release()}, "
        f"{file_system(folder)}, load average {os.getloadavg()[0]:.1f}"
    )


def _field(text: str, name: str) -> str | None:
    match = re.search(rf"^{name}\s*:\s*(.+)$", text, re.MULTILINE)
    return match[1] if match else None


def _bytes(text: str, name: str) -> int:
    return int((_field(text, name) or "0").removesuffix("kB")) * 1024
