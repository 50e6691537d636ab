"""What every bridge is measured by: the targets, the rows that hold a figure against them, and peak memory."""

import re
import shlex
import statistics
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

MAX_ADDED_MS = 1
MAX_ADDED_MB = 10


@dataclass(frozen=True)
class Row:
    label: str
    baseline: float
    figure: float
    limit: float
    unit: str

    @property
    def added(self) -> float:
        return self.figure - self.baseline

    @property
    def met(self) -> bool:
        return self.added < self.limit


def time_row(label: str, direct: Sequence[float], bridged: Sequence[float]) -> Row:
    """Of samples in seconds."""
    label = f"{label}, {len(bridged):,} samples"
    return Row(label, statistics.median(direct) * 1e3, statistics.median(bridged) * 1e3, MAX_ADDED_MS, "ms")


def memory_row(label: str, pid: int, transfer: Callable[[], None]) -> Row:
    process = Path("/proc") / str(pid)
    # This sets the peak to what is resident now, so that an earlier peak cannot hide this one.
    (process / "clear_refs").write_text("5")
    before = _peak_megabytes(process)
    transfer()
    return Row(label, before, _peak_megabytes(process), MAX_ADDED_MB, "MB")


def launcher(path: Path, command: Sequence[str], variables: Mapping[str, str]) -> Path:
    """Writes a script that becomes the command, with the same process id and these variables."""
    settings = [f"{name}={value}" for name, value in variables.items()]
    path.write_text(f'#!/bin/sh\nexec {shlex.join(["env", *settings, *command])} "$@"\n')
    path.chmod(0o700)
    return path


def table(rows: Sequence[Row]) -> str:
    lines = [
        ["Measure", "Direct, or before", "tablehost", "Added", "Target", "Result"],
        ["---", "---:", "---:", "---:", "---:", "---"],
    ]
    for row in rows:
        digits = 3 if row.unit == "ms" else 1
        figures = [f"{value:.{digits}f} {row.unit}" for value in (row.baseline, row.figure, row.added)]
        lines.append([row.label, *figures, f"under {row.limit} {row.unit}", "met" if row.met else "**missed**"])
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _peak_megabytes(process: Path) -> float:
    (kilobytes,) = re.findall(r"^VmHWM:\s*(\d+) kB", (process / "status").read_text(), re.MULTILINE)
    return int(kilobytes) * 1024 / 1e6
