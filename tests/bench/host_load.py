"""The load on one server: the generator in `load/`, the table that spins, and what the server holds meanwhile."""

import json
import os
import subprocess
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import machine
from calls import CHARACTER
from client import Connection, Json
from host_servers import Endpoint

Mix = Literal["mixed", "reads", "writes"]

REVISION = "2026-07-28"


@dataclass
class Samples:
    """Rounds of one kind, added up. All in seconds."""

    reads: list[float] = field(default_factory=list)
    writes: list[float] = field(default_factory=list)
    elapsed: float = 0
    server_time: float = 0
    generator_time: float = 0

    @property
    def calls(self) -> list[float]:
        return self.reads + self.writes

    @property
    def rate(self) -> float:
        return len(self.calls) / self.elapsed


@dataclass(frozen=True)
class Footprint:
    resident: int
    threads: int
    files: int

    @classmethod
    def of(cls, pid: int) -> "Footprint":
        threads, files = (len(list((machine.PROC / str(pid) / name).iterdir())) for name in ("task", "fd"))
        return cls(machine.resident_bytes(pid), threads, files)


def sheet(save: Json) -> Json:
    found: Json = next(sheet for sheet in save["characters"].values() if sheet["name"] == CHARACTER)
    return found


class Generator:
    """The load generator, aimed at one server. It remembers what each table must hold, and checks every answer."""

    def __init__(self, program: Path, server: Endpoint, connections: int, save: Json) -> None:
        self.server = server
        hit_points = (sheet(save)[key] for key in ("hit_points_current", "hit_points_max"))
        command = [str(part) for part in (program, server.port, connections, CHARACTER, *hit_points)]
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, encoding="utf-8")
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout
        print(*server.tokens, file=self._input, flush=True)

    def close(self) -> None:
        self._process.kill()
        self._process.communicate()

    def run(self, mix: Mix, seconds: float, into: Samples, tables: int | None = None) -> None:
        """One round, on all the tables or the first few."""
        into.server_time -= _processor_seconds(self.server.pid)
        into.generator_time -= _processor_seconds(self._process.pid)
        answer = self._ask(f"{mix} {seconds} {tables or len(self.server.tokens)}")
        into.server_time += _processor_seconds(self.server.pid)
        into.generator_time += _processor_seconds(self._process.pid)
        into.elapsed += answer["seconds"]
        into.reads += (microseconds / 1e6 for microseconds in answer["reads"])
        into.writes += (microseconds / 1e6 for microseconds in answer["writes"])

    def audit(self) -> None:
        """Reads every table, which must hold exactly what the writes left."""
        self._ask("audit")

    def _ask(self, command: str) -> Json:
        print(command, file=self._input, flush=True)
        line = self._output.readline()
        if not line.startswith("{"):
            raise self.server.failure(f"The server failed {line[:1000] or 'the generator'}")
        answer: Json = json.loads(line)
        return answer


@contextmanager
def spinning(server: Endpoint, token: str) -> Iterator[None]:
    """Keeps a table's plugin in an endless loop: each time that the host stops it, it is called again."""
    sending, stop = threading.Event(), threading.Event()
    meta = {"io.modelcontextprotocol/protocolVersion": REVISION, "io.modelcontextprotocol/clientCapabilities": {}}
    params = {"name": "misbehave", "arguments": {"how": "loop"}, "_meta": meta}
    body = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
    headers = {
        "Authorization": f"Bearer {token}",
        "Accept": "application/json, text/event-stream",
        "MCP-Protocol-Version": REVISION,
        "Mcp-Method": "tools/call",
        "Mcp-Name": "misbehave",
    }

    def keep_calling() -> None:
        with Connection(f"http://127.0.0.1:{server.port}", headers) as connection:
            sending.set()
            while not stop.is_set():
                answer = connection.request("POST", "/mcp", body).body.decode()
                # Any other answer, such as a refusal, would mean that nothing spun.
                if "time limit" not in answer:
                    raise server.failure(f"The spinning plugin did not run to its time limit: {answer[:500]}")

    with ThreadPoolExecutor(1) as pool:
        calling = pool.submit(keep_calling)
        calling.add_done_callback(lambda _: sending.set())
        try:
            sending.wait()
            yield
        finally:
            stop.set()
        calling.result()


def _processor_seconds(pid: int) -> float:
    user, system = (machine.PROC / str(pid) / "stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
