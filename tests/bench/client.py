"""A synchronous MCP client over stdio that adds as little as it can to what it times.

The clock runs from the write of a request until its reply line is read. JSON is built before and parsed after.
"""

import json
import os
import re
import signal
import subprocess
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from types import FrameType
from typing import Any, Self

Json = dict[str, Any]

# A revision that both servers speak, and that has `ping`.
PROTOCOL_VERSION = "2025-06-18"
# Settings of the user's that would turn on web pages, reach a real table or move the data.
FOREIGN_PREFIXES = ("DNDKIT_", "GAMEMASTER_", "TABLEHOST_", "COZYVTT_", "STEWARD_")
# Far beyond a first compile on a busy machine: only a hung server meets it.
REPLY_SECONDS = 120
EXIT_SECONDS = 10


class BenchError(Exception):
    """A server failed or answered wrongly, so no figure can be trusted."""


@dataclass(frozen=True)
class Reply:
    result: Json
    seconds: float
    since_start: float

    @property
    def text(self) -> str:
        return "\n".join(block.get("text", "") for block in self.result.get("content", []))


class Server:
    """One server process, started and taken through the handshake. Use it in a `with` block."""

    def __init__(self, command: Path, data: Path, cache: Path) -> None:
        self._command = command
        self._log = data.with_suffix(".log")
        self._last_id = 0
        environment = {name: value for name, value in os.environ.items() if not name.startswith(FOREIGN_PREFIXES)}
        environment |= {"DNDKIT_STORAGE_DIR": str(data), "TABLEHOST_CACHE_DIR": str(cache)}
        self._environment = environment
        # An alarm ends a hung read without a thread or a `select` inside the timing.
        signal.signal(signal.SIGALRM, _time_out)
        with self._log.open("ab") as log:
            self._started = time.perf_counter()
            self._process = subprocess.Popen(
                [command], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log, env=environment
            )
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout

    def __enter__(self) -> Self:
        try:
            client = {"name": "bench", "version": "1"}
            self.request("initialize", {"protocolVersion": PROTOCOL_VERSION, "capabilities": {}, "clientInfo": client})
            self._input.write(b'{"jsonrpc":"2.0","method":"notifications/initialized"}\n')
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(BrokenPipeError):
            self._input.close()
        try:
            self._process.wait(EXIT_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        self._output.close()

    @property
    def pid(self) -> int:
        return self._process.pid

    def backstage(self) -> str:
        """The path of the game master's page."""
        printed = subprocess.run([self._command, "links"], env=self._environment, capture_output=True, text=True).stdout
        if found := re.search(r"/gm/\w+/", printed):
            return found[0]
        raise self.failure("printed no link for the game master")

    def request(self, method: str, params: Json, *, refused: bool = False) -> Reply:
        self._last_id += 1
        request = json.dumps({"jsonrpc": "2.0", "id": self._last_id, "method": method, "params": params})
        encoded = request.encode() + b"\n"
        signal.alarm(REPLY_SECONDS)
        try:
            sent = time.perf_counter()
            self._input.write(encoded)
            self._input.flush()
            while True:
                line = self._output.readline()
                received = time.perf_counter()
                if not line:
                    raise self.failure(f"exited during {method}")
                message = json.loads(line)
                if message.get("id") == self._last_id and "method" not in message:
                    break
        except (OSError, ValueError) as error:
            raise self.failure(f"gave no answer to {method}: {error}") from error
        finally:
            signal.alarm(0)
        if refused != ("result" not in message or bool(message["result"].get("isError"))):
            raise self.failure(f"{'did not refuse' if refused else 'refused'} {request}: {line[:500]!r}")
        return Reply(message.get("result", {}), received - sent, received - self._started)

    def call(self, tool: str, arguments: Json) -> Reply:
        return self.request("tools/call", {"name": tool, "arguments": arguments})

    def failure(self, problem: str) -> BenchError:
        log = self._log.read_text("utf-8", "replace")[-1000:]
        return BenchError(f"{self._command} {problem}" + (f"\nIts stderr ends:\n{log}" if log else ""))


def _time_out(_signal: int, _frame: FrameType | None) -> None:
    raise TimeoutError(f"{REPLY_SECONDS} s passed")
