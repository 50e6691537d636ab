"""The targets, and the Markdown table that holds the medians against them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from measure import ROUND, TENFOLD_ROUND, Figure

Medians = Mapping[Figure, float]

# How much more a write may cost on the large save than on the sample.
MAX_GROWTH = 1.5
# How many hit point changes a Fireball on ten creatures may cost.
MAX_FIREBALL_COST = 3
# How much more a call may cost with ten times the creatures.
MAX_TENFOLD_COST = 12
# The aim for a read, and for a write less its commit. It is no target: a miss fails nothing.
AIMED_PINGS = 3
NOT_MEASURED = "-"


@dataclass(frozen=True)
class Row:
    label: str
    dndkit: str
    tablehost: str
    ratio: str = ""
    target: str = ""
    met: bool | None = None


def rows(dndkit: Medians | None, tablehost: Medians, commit: float) -> list[Row]:
    def compare(
        label: str, figure: Figure, at_least: float | None = None, show: Callable[[float], str] = _duration
    ) -> Row:
        return _compare(label, dndkit[figure] if dndkit else None, tablehost[figure], at_least, show)

    def compare_net(label: str, figure: Figure, at_least: float) -> Row:
        theirs = net(dndkit, figure, commit) if dndkit else None
        floored = tablehost[figure] - commit < tablehost[Figure.PING]
        label += " (tablehost's raised to its ping)" if floored else ""
        return _compare(label, theirs, net(tablehost, figure, commit), at_least, _duration)

    def growth(side: Medians) -> float:
        return net(side, Figure.LARGE_WRITE, commit) / net(side, Figure.SAMPLE_WRITE, commit)

    def in_pings(label: str, cost: float) -> Row:
        return Row(label, NOT_MEASURED, _times(cost / tablehost[Figure.PING]), target=f"aim: {AIMED_PINGS}x")

    def in_round(tool: str) -> list[Row]:
        ours, theirs = tablehost[ROUND[tool]], dndkit[Figure.SAMPLE_WRITE] if dndkit else None
        cost, target = tablehost[TENFOLD_ROUND[tool]] / ours, f"at most {MAX_TENFOLD_COST}x"
        return [
            _compare(f"`{tool}` among 18 creatures, against dndkit's hit point change", theirs, ours, 1, _duration),
            Row("The same among 180, over that", NOT_MEASURED, _times(cost), "", target, cost <= MAX_TENFOLD_COST),
        ]

    start_cost = tablehost[Figure.LARGE_START] / tablehost[Figure.SMALL_START]
    fireball_cost = tablehost[Figure.FIREBALL] / tablehost[Figure.FIGHT_WRITE]
    return [
        compare("Start to `tools/list`", Figure.WARM_START, 100),
        compare("First start ever to the first tool call", Figure.FIRST_START, 1),
        compare("Memory after the calls, sample save", Figure.SAMPLE_MEMORY, 3, _size),
        compare("Memory after the calls, large save", Figure.LARGE_MEMORY, 3, _size),
        compare("Memory in the first session ever", Figure.FIRST_START_MEMORY, None, _size),
        compare("`ping`", Figure.PING),
        compare("Sheet read", Figure.READ, 3),
        Row("Bare SQLite commit", _duration(commit) if dndkit else NOT_MEASURED, _duration(commit)),
        compare("Hit point change, sample save, raw", Figure.SAMPLE_WRITE),
        compare_net("Hit point change, sample save, net", Figure.SAMPLE_WRITE, 8),
        in_pings("Sheet read over `ping`", tablehost[Figure.READ]),
        in_pings("Hit point change, net, over `ping`", net(tablehost, Figure.SAMPLE_WRITE, commit)),
        compare("Hit point change, large save, raw", Figure.LARGE_WRITE),
        compare_net("Hit point change, large save, net", Figure.LARGE_WRITE, 300),
        Row(
            "Hit point change, large over sample, net",
            _times(growth(dndkit)) if dndkit else NOT_MEASURED,
            _times(growth(tablehost)),
            target=f"at most {MAX_GROWTH}x",
            met=growth(tablehost) <= MAX_GROWTH,
        ),
        compare("Journal search, a word in one old event", Figure.RARE_SEARCH, 5),
        compare("Journal search, a word found nowhere", Figure.ABSENT_SEARCH, 5),
        compare("Journal search, a common word", Figure.COMMON_SEARCH),
        Row("Hit point change in a fight of eleven, raw", NOT_MEASURED, _duration(tablehost[Figure.FIGHT_WRITE])),
        Row("Fireball on ten creatures in that fight, raw", NOT_MEASURED, _duration(tablehost[Figure.FIREBALL])),
        Row(
            "Fireball over that hit point change",
            NOT_MEASURED,
            _times(fireball_cost),
            target=f"under {MAX_FIREBALL_COST}x",
            met=fireball_cost < MAX_FIREBALL_COST,
        ),
        *(row for tool in ROUND for row in in_round(tool)),
        _compare(
            "A whole turn among 18 creatures and 300 walls, against dndkit's hit point change",
            dndkit[Figure.SAMPLE_WRITE] if dndkit else None,
            tablehost[Figure.WHOLE_TURN],
            1,
            _duration,
        ),
        Row("Starting a fight of 50 on a map", NOT_MEASURED, _duration(tablehost[Figure.SMALL_START])),
        Row(
            "Starting one of 500, over that",
            NOT_MEASURED,
            _times(start_cost),
            target=f"at most {MAX_TENFOLD_COST}x",
            met=start_cost <= MAX_TENFOLD_COST,
        ),
    ]


def net(side: Medians, write: Figure, commit: float) -> float:
    """A write less the bare commit. Disk noise can bring that to nothing, but no call costs less than a ping."""
    return max(side[write] - commit, side[Figure.PING])


def table(body: list[Row]) -> str:
    verdicts = {None: "", True: "met", False: "**missed**"}
    lines = [
        ("Median", "dndkit", "tablehost", "Ratio", "Target", "Result"),
        ("---", "---:", "---:", "---:", "---:", "---"),
        *((row.label, row.dndkit, row.tablehost, row.ratio, row.target, verdicts[row.met]) for row in body),
    ]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _compare(
    label: str, theirs: float | None, ours: float, at_least: float | None, show: Callable[[float], str]
) -> Row:
    if theirs is None:
        return Row(label, NOT_MEASURED, show(ours))
    ratio = theirs / ours
    if at_least is None:
        return Row(label, show(theirs), show(ours), _times(ratio))
    return Row(label, show(theirs), show(ours), _times(ratio), f"{at_least}x", ratio >= at_least)


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 99.5 else f"{value:#.3g}"


def _duration(seconds: float) -> str:
    return f"{_number(seconds * 1e3)} ms"


def _size(size: float) -> str:
    return f"{_number(size / 1e6)} MB"


def _times(ratio: float) -> str:
    return f"{_number(ratio)}x"
