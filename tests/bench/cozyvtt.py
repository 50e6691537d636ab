"""The CozyVTT bridge beside a direct client of the same test server: a read, a confirmed roll and two transfers."""

import filecmp
import json
import os
import subprocess
from pathlib import Path

from client import BenchError, Connection, Json, Server
from direct import EventSocket
from overhead import Row, launcher, memory_row, time_row

# The two sides take turns, so that a change in the machine's load falls on both. Each turn is a new process.
TURNS = 12
READS = 100
# With the warm-up, the 30 rolls that one process may make in a minute.
ROLLS = 27
WARM_UP = 3
LARGE_MIB = 50
EXPRESSION = "1d20+5"


def measure(tablehost: Path, test_server: Path, folder: Path) -> list[Row]:
    # The server ends with its input, which the block closes.
    with subprocess.Popen([test_server], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout
        if not (line := process.stdout.readline()):
            raise BenchError(f"{test_server} did not start")
        bridge = _Bridge(tablehost, json.loads(line), folder)
        bridge.compile()
        return [*bridge.times(), *bridge.transfers()]


class _Bridge:
    def __init__(self, tablehost: Path, account: Json, folder: Path) -> None:
        self._url, self._campaign, self._folder = account["url"], account["campaign"], folder
        self._data = folder / "cozyvtt"
        variables = {
            "COZYVTT_URL": self._url,
            "COZYVTT_EMAIL": account["email"],
            "COZYVTT_PASSWORD": account["password"],
            "COZYVTT_CAMPAIGN_ID": self._campaign,
        }
        self._command = launcher(folder / "start-cozyvtt", [str(tablehost), "--toolsets", "cozyvtt"], variables)
        with Connection(self._url) as connection:
            login = connection.request("POST", "/api/auth/login", {key: account[key] for key in ("email", "password")})
        self._cookie = {"Cookie": login.headers["set-cookie"].partition(";")[0]}

    def compile(self) -> None:
        """Calls each plugin once, so that no measured process is compiling."""
        with self._start() as server:
            for tool in ("map_list", "creature_search", "document_list", "saved_roll_list", "character_list"):
                _call(server, tool, {})

    def times(self) -> list[Row]:
        direct_reads, direct_rolls, reads, rolls = [], [], [], []
        for _ in range(TURNS):
            with Connection(self._url, self._cookie) as connection:
                path = f"/api/campaigns/{self._campaign}/maps"
                replies = [connection.request("GET", path) for _ in range(WARM_UP + READS)]
            direct_reads += [reply.seconds for reply in replies[WARM_UP:]]
            with EventSocket(self._url, self._cookie) as socket:
                socket.ask("authenticate", {"campaignId": self._campaign}, "authenticated")
                roll = {"expression": EXPRESSION, "secret": False}
                direct_rolls += [socket.ask("dice.roll", roll, "dice.rolled")[1] for _ in range(WARM_UP + ROLLS)][
                    WARM_UP:
                ]
            with self._start() as server:
                rolls += [_roll(server) for _ in range(WARM_UP + ROLLS)][WARM_UP:]
                reads += [_read(server, json.loads(replies[0].body)) for _ in range(WARM_UP + READS)][WARM_UP:]
        return [time_row("CozyVTT read", direct_reads, reads), time_row("CozyVTT confirmed roll", direct_rolls, rolls)]

    def transfers(self) -> list[Row]:
        """Each in a process of its own, so that neither reuses memory that the other took."""
        large = self._data / "files" / "large.pdf"
        large.parent.mkdir(parents=True, exist_ok=True)
        large.write_bytes(os.urandom(LARGE_MIB << 20))
        data: Json = {}

        def transfer(label: str, tool: str, arguments: Json) -> Row:
            with self._start() as server:
                _call(server, "document_list", {})
                label = f"CozyVTT {label} of {LARGE_MIB} MiB"
                return memory_row(label, server.pid, lambda: data.update(_call(server, tool, arguments)[0]))

        up = transfer("upload", "document_upload", {"file_path": str(large)})
        down = transfer("download", "document_read", {"document_id": data["asset"]["id"]})
        if not filecmp.cmp(large, data["file_path"], shallow=False):
            raise BenchError("the file that came down is not the one that went up")
        return [up, down]

    def _start(self) -> Server:
        return Server(self._command, self._data, self._folder / "cache")


def _read(server: Server, expected: Json) -> float:
    data, seconds = _call(server, "map_list", {})
    if data != expected:
        raise server.failure(f"read {data} for {expected}")
    return seconds


def _roll(server: Server) -> float:
    data, seconds = _call(server, "dice_roll", {"expression": EXPRESSION})
    if data["status"] != "confirmed" or data["result"]["expression"] != EXPRESSION:
        raise server.failure(f"did not confirm a roll: {data}")
    return seconds


def _call(server: Server, tool: str, arguments: Json) -> tuple[Json, float]:
    reply = server.call(tool, arguments)
    result = reply.result["structuredContent"]
    if not result["ok"]:
        raise server.failure(f"failed in {tool}: {result['error']}")
    return result["data"], reply.seconds
