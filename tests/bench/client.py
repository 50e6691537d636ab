"""A server as the benchmarks start it. They take the rest of `tests/harness` from here, where it is put on the path."""

import re
import subprocess
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1]))

from harness import EXIT_SECONDS, REPLY_SECONDS, Json, clean_environment
from harness import ServerError as BenchError
from harness.http import Connection, open_feed
from harness.stdio import Client, Reply

__all__ = [
    "EXIT_SECONDS",
    "REPLY_SECONDS",
    "BenchError",
    "Connection",
    "Json",
    "Reply",
    "Server",
    "clean_environment",
    "open_feed",
]


class Server(Client):
    """tablehost or dndkit over stdio, with its data and its cache in these folders. Use it in a `with` block."""

    def __init__(self, command: Path, data: Path, cache: Path) -> None:
        self._environment = clean_environment(DNDKIT_STORAGE_DIR=str(data), TABLEHOST_CACHE_DIR=str(cache))
        super().__init__([command], data.with_suffix(".log"), env=self._environment)

    def backstage(self) -> str:
        """The path of the game master's page."""
        printed = subprocess.run([self._program, "links"], env=self._environment, capture_output=True, text=True).stdout
        if found := re.search(r"/gm/\w+/", printed):
            return found[0]
        raise self.failure("printed no link for the game master")
