"""The least a client can do to reach a service: one kept HTTP connection, or one Socket.IO socket.

Both are written on bare sockets, because a library's own time would be taken off what tablehost adds. The clock runs
from the write of a request until the last byte of its answer. Bytes are built before and parsed after.
"""

import base64
import json
import os
import socket
import time
from dataclasses import dataclass
from typing import Any, Self
from urllib.parse import urlsplit

from client import REPLY_SECONDS, BenchError, Json

FINAL_TEXT_FRAME = 0x81
MASKED = 0x80
# A frame's length field holds this where two further bytes give the length, and one more where eight do.
LONGER = 126


@dataclass(frozen=True)
class Response:
    status: int
    headers: dict[str, str]
    body: bytes
    seconds: float


class Connection:
    """Plain HTTP/1.1, for replies that state their length. Use it in a `with` block."""

    def __init__(self, url: str, headers: dict[str, str]) -> None:
        address = urlsplit(url)
        self._headers = {"Host": address.netloc, **headers}
        self._socket = socket.create_connection((address.hostname, address.port or 80), REPLY_SECONDS)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._input = self._socket.makefile("rb")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._input.close()
        self._socket.close()

    def request(self, method: str, path: str, body: Json | None = None) -> Response:
        content = b"" if body is None else json.dumps(body).encode()
        described = {"Content-Type": "application/json", "Content-Length": str(len(content))} if content else {}
        lines = [f"{method} {path} HTTP/1.1", *map(": ".join, (self._headers | described).items()), "", ""]
        request = "\r\n".join(lines).encode() + content
        sent = time.perf_counter()
        self._socket.sendall(request)
        head, length = [], 0
        while line := self._input.readline().rstrip():
            head.append(line)
            if line.lower().startswith(b"content-length:"):
                length = int(line.partition(b":")[2])
        reply = self._input.read(length)
        seconds = time.perf_counter() - sent
        if not head or (status := int(head[0].split()[1])) >= 400:
            raise BenchError(f"{method} {path} got {head[:1]} {reply[:200]!r}")
        fields = (line.decode().partition(": ") for line in head[1:])
        return Response(status, {name.lower(): value for name, _, value in fields}, reply, seconds)


class EventSocket(Connection):
    """Socket.IO over a WebSocket, for a life shorter than the time between two pings."""

    def __init__(self, url: str, headers: dict[str, str]) -> None:
        key = base64.b64encode(os.urandom(16)).decode()
        upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13"}
        super().__init__(url, {**headers, **upgrade, "Sec-WebSocket-Key": key})
        self.request("GET", "/socket.io/?EIO=4&transport=websocket")
        self._receive(b"0")
        self._socket.sendall(_frame("40"))
        self._receive(b'42["connected"')

    def ask(self, event: str, payload: Json, answer: str) -> tuple[Any, float]:
        """The payload of the next event called `answer`, and the seconds until it came."""
        frame, start = _frame("42" + json.dumps([event, payload])), f'42["{answer}"'.encode()
        sent = time.perf_counter()
        self._socket.sendall(frame)
        packet = self._receive(start)
        seconds = time.perf_counter() - sent
        return json.loads(packet[2:])[1], seconds

    def _receive(self, start: bytes) -> bytes:
        while len(head := self._input.read(2)) == 2:
            length = head[1]
            if length >= LONGER:
                length = int.from_bytes(self._input.read(2 if length == LONGER else 8))
            packet = self._input.read(length)
            if packet.startswith(start):
                return packet
            if packet.startswith(b'42["error"'):
                raise BenchError(f"the socket answered {packet!r}")
        raise BenchError(f"the socket closed before {start!r}")


def _frame(text: str) -> bytes:
    payload, mask = text.encode(), os.urandom(4)
    length = len(payload)
    size = bytes([MASKED | length]) if length < LONGER else bytes([MASKED | LONGER]) + length.to_bytes(2)
    return bytes([FINAL_TEXT_FRAME]) + size + mask + bytes(byte ^ mask[at % 4] for at, byte in enumerate(payload))
