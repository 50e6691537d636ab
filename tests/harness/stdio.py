"""A synchronous MCP client over stdio that adds as little as it can to what it times.

The clock runs from the write of a request until its reply line is read. JSON is built before and parsed after.
"""

import json
import signal
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from types import FrameType
from typing import Any, Self

from . import EXIT_SECONDS, REPLY_SECONDS, Json, ServerError

# A revision that both tablehost and dndkit speak, and that has `ping`.
PROTOCOL_VERSION = "2025-06-18"


@dataclass(frozen=True)
class Reply:
    result: Json
    seconds: float
    since_start: float

    @property
    def text(self) -> str:
        return "\n".join(block.get("text", "") for block in self.result.get("content", []))


class Client:
    """One server process, started and taken through the handshake. Use it in a `with` block, on the main thread."""

    def __init__(self, command: Sequence[str | Path], log: Path, **options: Any) -> None:
        """The server's stderr is added to `log`. The options are those of `subprocess.Popen`."""
        self._program = command[0]
        self._log = log
        self._last_id = 0
        # An alarm ends a hung read without a thread or a `select` inside the timing.
        signal.signal(signal.SIGALRM, _time_out)
        with log.open("ab") as stderr:
            self._started = time.perf_counter()
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=stderr, **options
            )
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout

    def __enter__(self) -> Self:
        try:
            client = {"name": "tests", "version": "1"}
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

    @property
    def exit_code(self) -> int | None:
        """None until the `with` block has ended."""
        return self._process.returncode

    def request(self, method: str, params: Json, *, refused: bool = False) -> Reply:
        """A refusal is an error, unless `refused` is set. Then any other answer is."""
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

    def failure(self, problem: str) -> ServerError:
        log = self._log.read_text("utf-8", "replace")[-1000:]
        return ServerError(f"{self._program} {problem}" + (f"\nIts stderr ends:\n{log}" if log else ""))


def _time_out(_signal: int, _frame: FrameType | None) -> None:
    raise TimeoutError(f"{REPLY_SECONDS} s passed")
