"""The least a client can do to reach a Socket.IO service.

It is written on a bare socket, because a library's own time would be taken off what tablehost adds. The clock runs
from the write of an event until the last byte of its answer. Bytes are built before and parsed after.
"""

import base64
import json
import os
import time
from typing import Any

from client import BenchError, Connection, Json

FINAL_TEXT_FRAME = 0x81
MASKED = 0x80
# A frame's length field holds this where two further bytes give the length, and one more where eight do.
LONGER = 126


class EventSocket(Connection):
    """Socket.IO over a WebSocket, which answers a ping only while it waits for an event."""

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

    def next_event(self, name: str) -> Any:
        """The payload of the next event of that name."""
        return json.loads(self._receive(f'42["{name}"'.encode())[2:])[1]

    def _receive(self, start: bytes) -> bytes:
        while len(head := self._input.read(2)) == 2:
            length = head[1]
            if length >= LONGER:
                length = int.from_bytes(self._input.read(2 if length == LONGER else 8))
            packet = self._input.read(length)
            if packet.startswith(start):
                return packet
            if packet == b"2":
                self._socket.sendall(_frame("3"))
            if packet.startswith(b'42["error"'):
                raise BenchError(f"the socket answered {packet!r}")
        raise BenchError(f"the socket closed before {start!r}")


def _frame(text: str) -> bytes:
    payload, mask = text.encode(), os.urandom(4)
    length = len(payload)
    size = bytes([MASKED | length]) if length < LONGER else bytes([MASKED | LONGER]) + length.to_bytes(2)
    return bytes([FINAL_TEXT_FRAME]) + size + mask + bytes(byte ^ mask[at % 4] for at, byte in enumerate(payload))
