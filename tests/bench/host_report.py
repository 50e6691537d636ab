"""The shared host's targets, and the Markdown tables of its figures."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum
from statistics import median

from host_load import Footprint, Samples

MIN_SPEEDUP = 12
MAX_IDLE_BYTES = 100_000
# How many times longer the 99th percentile may be while another table's plugin spins.
MAX_SLOWDOWN = 2


class Load(Enum):
    MIXED = "Half reads, half writes"
    SPINNING = "The same, while a plugin spins"
    READS = "Reads only"
    WRITES = "Writes only"


@dataclass
class Figures:
    """What was measured of one server. Only a shared host has footprints: one for each number of tables loaded."""

    name: str
    samples: defaultdict[Load, Samples] = field(default_factory=lambda: defaultdict(Samples))
    footprints: dict[int, Footprint] = field(default_factory=dict)


@dataclass(frozen=True)
class Verdict:
    label: str
    figure: str
    target: str
    met: bool


def verdicts(hosts: Sequence[Figures], dndkit: Figures | None) -> Iterator[Verdict]:
    for host in hosts:
        mixed, spinning = host.samples[Load.MIXED], host.samples[Load.SPINNING]
        if dndkit:
            speedup = mixed.rate / dndkit.samples[Load.MIXED].rate
            label = f"{host.name}: calls a second, over dndkit's"
            yield Verdict(label, f"{speedup:.1f}x", f"at least {MIN_SPEEDUP}x", speedup >= MIN_SPEEDUP)
        (few, before), (many, after) = sorted(host.footprints.items())
        each = (after.resident - before.resident) / (many - few)
        label = f"{host.name}: memory for each idle table"
        yield Verdict(label, f"{each / 1e3:.1f} kB", f"under {MAX_IDLE_BYTES / 1e3:.0f} kB", each < MAX_IDLE_BYTES)
        slowdown = _p99(spinning.calls) / _p99(mixed.calls)
        label = f"{host.name}: 99th percentile while a plugin spins, over the usual"
        yield Verdict(label, f"{slowdown:.2f}x", f"at most {MAX_SLOWDOWN}x", slowdown <= MAX_SLOWDOWN)


def speed_table(servers: Sequence[Figures]) -> str:
    def rows(server: Figures, load: Load) -> Iterator[tuple[str, ...]]:
        samples = server.samples[load]
        cost = "" if load is Load.SPINNING else _duration(samples.server_time / len(samples.calls))
        yield server.name, load.value, f"{samples.rate:,.0f}", *_spread(samples.calls), cost
        if load is Load.MIXED:
            yield server.name, "Its reads", "", *_spread(samples.reads), ""
            yield server.name, "Its writes", "", *_spread(samples.writes), ""

    head = ("Server", "Load", "Calls a second", "Median", "99th percentile", "Processor time a call")
    loads = ((server, load) for server in servers for load in Load if load in server.samples)
    return _table(head, 2, (row for server, load in loads for row in rows(server, load)))


def footprint_table(hosts: Sequence[Figures]) -> str:
    rows = (
        (host.name, f"{tables:,}", f"{held.resident / 1e6:.1f} MB", str(held.threads), str(held.files))
        for host in hosts
        for tables, held in host.footprints.items()
    )
    return _table(("Idle host", "Tables loaded", "Resident memory", "Threads", "Open files"), 1, rows)


def verdict_table(body: Sequence[Verdict]) -> str:
    rows = ((row.label, row.figure, row.target, "met" if row.met else "**missed**") for row in body)
    return _table(("", "Measured", "Target", "Result"), 1, rows)


def _table(head: Sequence[str], labels: int, rows: Iterable[Sequence[str]]) -> str:
    rule = ["---"] * labels + ["---:"] * (len(head) - labels)
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (head, rule, *rows))


def _spread(seconds: list[float]) -> tuple[str, str]:
    return _duration(median(seconds)), _duration(_p99(seconds))


def _p99(seconds: list[float]) -> float:
    return sorted(seconds)[math.ceil(len(seconds) * 0.99) - 1]


def _duration(seconds: float) -> str:
    return f"{seconds * 1e3:,.0f} ms" if seconds >= 0.0995 else f"{seconds * 1e3:#.3g} ms"
