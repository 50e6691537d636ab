"""An HTTP client for servers on this computer.

It is written on a bare socket, because the benchmarks would take a library's own time off what tablehost adds. The
clock runs from the write of a request until the last byte of its answer. Bytes are built before and parsed after.
"""

import json
import socket
import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self
from urllib.parse import urlsplit

from . import REPLY_SECONDS, Json, ServerError


@dataclass(frozen=True)
class Response:
    status: int
    headers: dict[str, str]
    body: bytes
    seconds: float


class Connection:
    """One kept HTTP/1.1 connection, whose requests all carry the same headers. Use it in a `with` block."""

    def __init__(self, url: str, headers: Mapping[str, str] | None = None) -> None:
        self._headers = {"Host": urlsplit(url).netloc, **(headers or {})}
        self._socket = _connect(url)
        self._input = self._socket.makefile("rb")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._input.close()
        self._socket.close()

    def request(self, method: str, path: str, body: Json | None = None, *, refused: bool = False) -> Response:
        """A status of 400 or more is an error, unless `refused` is set. Then any other status is."""
        content = b"" if body is None else json.dumps(body).encode()
        described = {"Content-Type": "application/json", "Content-Length": str(len(content))} if content else {}
        lines = [f"{method} {path} HTTP/1.1", *map(": ".join, (self._headers | described).items()), "", ""]
        request = "\r\n".join(lines).encode() + content
        sent = time.perf_counter()
        self._socket.sendall(request)
        head, length, has_chunks = [], 0, False
        while line := self._input.readline().rstrip():
            head.append(line)
            name, _, value = line.lower().partition(b":")
            if name == b"content-length":
                length = int(value)
            elif name == b"transfer-encoding":
                has_chunks = True
        reply = self._read_chunks() if has_chunks else self._input.read(length)
        seconds = time.perf_counter() - sent
        if not head or len(reply) < length or refused != ((status := int(head[0].split()[1])) >= 400):
            raise ServerError(f"{method} {path} got {head[:1]} {reply[:200]!r}")
        fields = (line.decode().partition(": ") for line in head[1:])
        return Response(status, {name.lower(): value for name, _, value in fields}, reply, seconds)

    def _read_chunks(self) -> bytes:
        body = b""
        while line := self._input.readline():
            length = int(line, 16)
            body += self._input.read(length)
            self._input.readline()
            if length == 0:
                return body
        raise ServerError("the connection closed in an answer")


def get(url: str, *, refused: bool = False) -> Response:
    with Connection(url) as connection:
        return connection.request("GET", _target(url), refused=refused)


def open_feed(url: str) -> socket.socket:
    """A blocking socket on which a feed's head and events arrive. It asks in HTTP/1.0, so that they have no chunks."""
    feed = _connect(url)
    feed.sendall(f"GET {_target(url)} HTTP/1.0\r\nHost: {urlsplit(url).netloc}\r\n\r\n".encode())
    feed.settimeout(None)
    return feed


def first_event(url: str) -> Any:
    """The data of a feed's first event."""
    with open_feed(url) as feed, feed.makefile("rb") as lines:
        feed.settimeout(REPLY_SECONDS)
        status = lines.readline()
        if b" 200 " in status:
            for line in lines:
                if line.startswith(b"data:"):
                    return json.loads(line.removeprefix(b"data:"))
    raise ServerError(f"{url} gave {status!r} and no event")


def _connect(url: str) -> socket.socket:
    address = urlsplit(url)
    connection = socket.create_connection((address.hostname, address.port or 80), REPLY_SECONDS)
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return connection


def _target(url: str) -> str:
    return urlsplit(url)._replace(scheme="", netloc="").geturl()
