"""The servers of the shared host's benchmark. Each listens on loopback, and ends with its `with` block."""

import json
import os
import re
import secrets
import shutil
import signal
import socket
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import saves
from client import EXIT_SECONDS, REPLY_SECONDS, BenchError, Json, clean_environment

# What is measured is the host's speed and its scheduling, so no table may be refused for asking too much.
UNLIMITED = ("--limit", "calls=100000000", "--limit", "guest-seconds=100000")
LISTENING = r'"address":\s*"[^"]*:(\d+)"'
POLL_SECONDS = 0.05


@dataclass(frozen=True)
class Endpoint:
    pid: int
    port: int
    tokens: Sequence[str]
    log: Path

    def failure(self, problem: str) -> BenchError:
        return _failure(problem, self.log)


class Host:
    """A shared host's data, in SQLite or at `database_url`, and the commands that act on it."""

    def __init__(self, tablehost: Path, folder: Path, database_url: str | None) -> None:
        folder.mkdir()
        self._tablehost, self._folder = tablehost, folder
        self._environment = clean_environment(
            TABLEHOST_DATA_DIR=str(folder / "data"),
            TABLEHOST_CACHE_DIR=str(folder.parent / "cache"),
            TABLEHOST_SECRET_KEY=secrets.token_hex(32),
            **({"TABLEHOST_DATABASE_URL": database_url} if database_url else {}),
        )

    def add_tables(self, save: Json, count: int) -> list[str]:
        """Makes tables that each hold the campaign, and returns their tokens."""
        campaign, export = self._folder / "campaign.json", self._folder / "first.table"
        campaign.write_text(json.dumps(save), "utf-8")
        first = self._token("table", "create", "table-0")
        self._command("import", campaign, "--table", "table-0")
        export.write_bytes(self._command("table", "export", "table-0"))
        names = (f"table-{number}" for number in range(1, count))
        with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
            return [first, *pool.map(lambda name: self._token("table", "import", name, export), names)]

    def add_spinner(self, plugin: Path) -> str:
        token = self._token("table", "create", "spinner")
        self._command("plugin", "add", plugin, "--table", "spinner", "--yes")
        return token

    @contextmanager
    def serve(self, tokens: Sequence[str]) -> Iterator[Endpoint]:
        log = self._folder / "serve.log"
        command: list[str | Path] = [self._tablehost, "serve", "--listen", "127.0.0.1:0", *UNLIMITED]
        with _running(command, self._environment, log, LISTENING) as (pid, found):
            yield Endpoint(pid, int(found[1]), tokens, log)

    def _command(self, *arguments: str | Path) -> bytes:
        return _output([self._tablehost, *arguments], env=self._environment)

    def _token(self, *arguments: str | Path) -> str:
        return self._command(*arguments).decode().strip()


@contextmanager
def dndkit(program: Path, folder: Path, save: Json) -> Iterator[Endpoint]:
    token, log = secrets.token_hex(16), folder.with_suffix(".log")
    environment = clean_environment(
        DNDKIT_STORAGE_DIR=str(saves.install(save, folder)),
        DNDKIT_TRANSPORT="http",
        DNDKIT_HTTP_HOST="127.0.0.1",
        DNDKIT_HTTP_PORT="0",
        DNDKIT_HTTP_TOKEN=token,
        FASTMCP_CHECK_FOR_UPDATES="off",
    )
    with _running([program], environment, log, r"running on http://127\.0\.0\.1:(\d+) ") as (pid, found):
        yield Endpoint(pid, int(found[1]), [token], log)


def postgres_programs() -> Path | None:
    """The folder of PostgreSQL's server programs, which Debian keeps off the path."""
    if found := shutil.which("initdb"):
        return Path(found).resolve().parent
    versions = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    return max((path.parent for path in versions), key=lambda path: float(path.parent.name), default=None)


@contextmanager
def postgres(programs: Path, folder: Path) -> Iterator[tuple[str, str]]:
    """A new cluster with the default settings, which are durable. Gives its URL and its version."""
    password, password_file = secrets.token_hex(16), folder / "password"
    folder.mkdir(mode=0o700)
    password_file.write_text(password)
    options: dict[str, Any] = {"cwd": folder}
    if os.geteuid() == 0:  # which PostgreSQL refuses
        options |= {"user": "postgres", "group": "postgres", "extra_groups": []}
        for path in (folder, password_file):
            shutil.chown(path, "postgres")
        if subprocess.run(["test", "-w", folder], **options).returncode:
            raise BenchError(f"The user postgres cannot reach {folder}: pass another --folder.")
    environment = {"PATH": os.defpath}
    sign_in = ["--username=bench", "--auth=scram-sha-256", f"--pwfile={password_file}"]
    _output([programs / "initdb", "--encoding=UTF8", *sign_in, "data"], env=environment, **options)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command: list[str | Path] = [programs / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(port), "-k", ""]
    ready = r"(?s)starting PostgreSQL ([\d.]+).*ready to accept connections"
    with _running(command, environment, folder.with_suffix(".log"), ready, **options) as (_, found):
        yield f"postgres://bench:{password}@127.0.0.1:{port}/postgres", found[1]


@contextmanager
def _running(
    command: Sequence[str | Path], environment: Mapping[str, str], log: Path, ready: str, **options: Any
) -> Iterator[tuple[int, re.Match[str]]]:
    """Starts a server, and waits until its output matches `ready`. That goes to a file, which costs us no reading."""
    with log.open("wb") as file:
        process = subprocess.Popen(
            command, env=environment, stdin=subprocess.DEVNULL, stdout=file, stderr=file, **options
        )
    try:
        deadline = time.monotonic() + REPLY_SECONDS
        while not (found := re.search(ready, log.read_text("utf-8", "replace"))):
            if process.poll() is not None or time.monotonic() > deadline:
                raise _failure(f"{command[0]} did not start", log)
            time.sleep(POLL_SECONDS)
        yield process.pid, found
    finally:
        process.send_signal(signal.SIGINT)
        try:
            process.wait(EXIT_SECONDS)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


def _output(command: Sequence[str | Path], **options: Any) -> bytes:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=REPLY_SECONDS, **options)
    if done.returncode:
        raise BenchError(f"{' '.join(map(str, command))} failed: {done.stderr.decode(errors='replace')[-1000:]}")
    return bytes(done.stdout)


def _failure(problem: str, log: Path) -> BenchError:
    return BenchError(f"{problem}\nIts log ends:\n{log.read_text('utf-8', 'replace')[-1000:]}")
