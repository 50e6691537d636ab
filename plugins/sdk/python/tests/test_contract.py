"""The repository's contract suite, against the test host. `tests/contract/mod.rs` explains the cases' format."""

import itertools
import json
import unittest
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated, Any

from tablehost import Between, HostError, Plugin, Refusal, dice, store
from tablehost.call import host
from tablehost.testing import TestHost

CASES: dict[str, list[Any]] = json.loads((Path(__file__).parents[4] / "tests/contract/cases.json").read_text("utf-8"))
# The operations that this SDK does not offer start so. A case that uses one is skipped.
NOT_OFFERED = ("scratch_", "session_", "blob_", "run_again")
PAGE_ENTRIES = 64

Script = Annotated[str, Between(0, 1_000_000)]
plugin = Plugin("interpreter", "1.0.0", store=True)


@plugin.tool
def interpreter_write(script: Script, fails: bool) -> str:
    """Run operations in a call that may write."""
    return interpret(script, fails)


@plugin.tool(read_only=True)
def interpreter_read(script: Script, fails: bool) -> str:
    """Run operations in a read-only call."""
    return interpret(script, fails)


def interpret(script: str, fails: bool) -> str:
    outcomes = []
    for name, *arguments in json.loads(script, object_hook=expanded):
        try:
            outcomes.append({"gives": OPERATIONS[name](*arguments)})
        except HostError as error:
            outcomes.append({"refused": error.kind})
    if fails:
        raise Refusal(json.dumps(outcomes))
    return json.dumps(outcomes)


def expanded(value: dict[str, Any]) -> Any:
    return value["repeat"] * value["times"] if "repeat" in value else value


def scan(prefix: str, options: dict[str, Any] | None = None) -> list[tuple[str, Any]]:
    given = options or {}

    # `store.scan` takes no key to start after, so this pages through the host's own function.
    def entries(after: str | None) -> Iterator[tuple[str, Any]]:
        while page := host().scan(prefix, after, PAGE_ENTRIES, given.get("reverse", False)):
            yield from ((key, json.loads(text)) for key, text in page)
            after = page[-1][0]

    rest = itertools.islice(entries(given.get("after")), given.get("skip", 0), None)
    return list(itertools.islice(rest, given.get("limit")))


def size(key: str) -> int | None:
    text = host().get(key)
    return None if text is None else len(text.encode())


OPERATIONS: dict[str, Callable[..., Any]] = {
    "get": store.get,
    "size": size,
    "put": store.put,
    "delete": store.delete,
    "scan": scan,
    "keys": lambda *arguments: [key for key, _ in scan(*arguments)],
    "checkpoint": store.checkpoint,
    "undo": store.undo,
    "last_step": store.last_step,
    "forget": store.forget,
    "roll": lambda notation: dice.roll(notation).total,
    "recent_rolls": lambda limit: [roll["total"] for roll in dice.recent(limit)],
}


def repeated(items: list[Any]) -> list[Any]:
    copies = []
    for item in items:
        if "times" in item:
            copies += [json.loads(json.dumps(item).replace("#", f"{index:04}")) for index in range(item["times"])]
        else:
            copies.append(item)
    return copies


class ContractTest(unittest.TestCase):
    def test_the_test_host_keeps_the_contract(self) -> None:
        for name, calls in CASES.items():
            with self.subTest(name):
                if any(step["do"][0].startswith(NOT_OFFERED) for call in calls for step in call["steps"]):
                    self.skipTest("the Python SDK does not offer one of its operations")
                test_host = TestHost(plugin)
                for call in repeated(calls):
                    self.check_call(test_host, call)

    def check_call(self, test_host: TestHost, call: dict[str, Any]) -> None:
        steps = repeated(call["steps"])
        tool = "interpreter_read" if call.get("read_only") else "interpreter_write"
        script = json.dumps([step["do"] for step in steps])
        if call.get("fails"):
            text = test_host.refused(tool, script=script, fails=True)
        else:
            text = test_host.call(tool, script=script, fails=False).text
        outcomes, _ = json.JSONDecoder().raw_decode(text)
        for step, outcome in zip(steps, outcomes, strict=True):
            expected = {"refused": step["refused"]} if "refused" in step else {"gives": step.get("gives")}
            self.assertEqual(outcome, expected, step["do"])
