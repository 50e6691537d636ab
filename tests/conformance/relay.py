"""The suite can send no token, so its requests pass through a relay that adds one, and changes nothing else."""

import re
import socket
import socketserver
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

REQUEST_LINE = re.compile(rb"[A-Z]+ /mcp\S* HTTP/1\.1\r\n")


@contextmanager
def with_token(address: str, token: str) -> Iterator[str]:
    """Gives the relay's address."""
    host, port = address.split(":")
    header = f"Authorization: Bearer {token}\r\n".encode()

    class Relay(socketserver.BaseRequestHandler):
        def handle(self) -> None:
            with socket.create_connection((host, int(port))) as server:
                threading.Thread(target=_pass_on, args=(server, self.request, b""), daemon=True).start()
                _pass_on(self.request, server, header)

    with socketserver.ThreadingTCPServer((host, 0), Relay) as relay:
        relay.daemon_threads = True
        threading.Thread(target=relay.serve_forever, daemon=True).start()
        try:
            yield f"{host}:{relay.server_address[1]}"
        finally:
            relay.shutdown()


def _pass_on(source: socket.socket, sink: socket.socket, header: bytes) -> None:
    with suppress(OSError):
        while data := source.recv(1 << 16):
            sink.sendall(REQUEST_LINE.sub(lambda line: line[0] + header, data))
        sink.shutdown(socket.SHUT_RDWR)
