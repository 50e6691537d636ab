"""The Steward toolset beside a direct client of the same test server, making the requests that the job needs."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

from client import BenchError, Connection, Json, Server
from overhead import Row, launcher, time_row

SAMPLE = Path(__file__).resolve().parent.parent / "fixtures" / "steward-campaign.json"
# The two sides take turns, so that a change in the machine's load falls on both. Each turn is a new process.
TURNS = 12
CALLS = 100
WARM_UP = 3


@dataclass(frozen=True)
class _Case:
    label: str
    tool: str
    arguments: Json
    # Part of the answer's text.
    expected: str
    # Each a method, a path below the campaign's, and a body.
    requests: list[tuple[str, str, Json | None]]


def measure(tablehost: Path, test_server: Path, folder: Path) -> list[Row]:
    # The server ends with its input, which the block closes.
    with subprocess.Popen([test_server], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        if not (url := process.stdout.readline().strip()):
            raise BenchError(f"{test_server} did not start")
        campaign, character = _seed(url)
        variables = {"STEWARD_URL": url, "STEWARD_CAMPAIGN_ID": str(campaign)}
        command = launcher(folder / "start-steward", [str(tablehost), "--toolsets", "steward"], variables)
        rows = []
        for case in _cases(character):
            direct, bridged = [], []
            for _ in range(TURNS):
                with Connection(url) as connection:
                    direct += [_ask(connection, campaign, case) for _ in range(WARM_UP + CALLS)][WARM_UP:]
                with Server(command, folder / "steward", folder / "cache") as server:
                    bridged += [_call(server, case) for _ in range(WARM_UP + CALLS)][WARM_UP:]
            rows.append(time_row(f"Steward {case.label}", direct, bridged))
        return rows


def _seed(url: str) -> tuple[int, Json]:
    """The sample campaign's id, and its first character."""
    sample = json.loads(SAMPLE.read_text("utf-8"))
    for location in sample["locations"]:
        location["parent_id"] = None
    with Connection(url) as connection:
        campaign = json.loads(connection.request("POST", "/api/campaigns/_/import", sample).body)["id"]
        return campaign, json.loads(connection.request("GET", f"/api/campaigns/{campaign}/characters").body)[0]


def _cases(character: Json) -> list[_Case]:
    route, who = f"characters/{character['id']}", {"character_id": character["id"]}
    attributes, entry = character["base_attributes"], {"message": "The tide turns."}
    change = who | {"attribute": "hp", "value": attributes["hp"]}
    read_then_write = [("GET", route, None), ("PUT", route, {"base_attributes": attributes})]
    return [
        _Case("list", "list_items", {}, "Eel Glaive", [("GET", "items", None)]),
        _Case("character sheet", "get_character", who, "Eel Glaive", [("GET", f"{route}/computed", None)]),
        _Case("attribute change, two requests", "modify_attribute", change, "is now", read_then_write),
        _Case("log entry", "add_log_entry", entry, entry["message"], [("POST", "session-log", entry)]),
    ]


def _ask(connection: Connection, campaign: int, case: _Case) -> float:
    base = f"/api/campaigns/{campaign}"
    return sum(connection.request(method, f"{base}/{path}", body).seconds for method, path, body in case.requests)


def _call(server: Server, case: _Case) -> float:
    reply = server.call(f"steward_{case.tool}", case.arguments)
    if case.expected not in reply.text:
        raise server.failure(f"answered {case.tool} with {reply.text}")
    return reply.seconds
