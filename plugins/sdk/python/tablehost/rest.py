"""Requests to a declared service. The host holds the address and the credentials, and sends a write once."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from .call import host
from .encoding import to_json
from .errors import HostError, Refusal

Method = Literal["GET", "POST", "PUT", "PATCH", "DELETE"]


@dataclass(frozen=True)
class Request:
    """A request that has not been sent.

    Attributes:
        path: Each part stays one segment, whatever it holds. The host refuses an empty one, `.` and `..`.
        headers: Only `Accept`, `Content-Type`, `If-Match` and `If-None-Match`.
        body: Bytes are sent as they are, None is no body, and anything else is sent as JSON.
    """

    service: str
    method: Method
    path: Sequence[str]
    query: Mapping[str, str] = field(default_factory=dict)
    headers: Mapping[str, str] = field(default_factory=dict)
    body: Any = None


@dataclass(frozen=True)
class Response:
    """A service's answer, whatever its status.

    Attributes:
        headers: In lower case: `content-type`, `etag`, `last-modified` and `retry-after`.
        note: What the host can add to a 3xx, 401 or 429: why it did not follow, sign in again or wait.
    """

    status: int
    body: bytes = b""
    headers: Mapping[str, str] = field(default_factory=dict)
    note: str | None = None

    @staticmethod
    def of_json(status: int, body: object) -> "Response":
        """A reply for a test to give."""
        return Response(status, to_json(body).encode(), {"content-type": "application/json"})

    @property
    def ok(self) -> bool:
        return 200 <= self.status < 300

    def json(self) -> Any:
        """Refuses the call if the body is not JSON."""
        try:
            return json.loads(self.body.decode())
        except ValueError:
            raise Refusal(f"The service answered {self.status} with something that is not JSON.") from None


@dataclass(frozen=True)
class Service:
    """A server that the host reaches for the plugin, with all that the plugin may do there.

    Attributes:
        name: `cozyvtt`, or the plugin's own name for an HTTP service whose address the user gives.
        routes: Each like `GET,PUT /notes/*`, where `*` is any one segment. Any method but GET is a write.
        safe_routes: POST routes that change nothing. Read-only calls may use them.
        title: What messages call it.
        default_path: The path to add to an address that has none, such as `/api`.
    """

    name: str
    routes: Sequence[str] = ()
    safe_routes: Sequence[str] = ()
    title: str | None = None
    default_path: str | None = None

    def send(
        self,
        method: Method,
        *path: str | int,
        query: Mapping[str, str] | None = None,
        headers: Mapping[str, str] | None = None,
        body: object = None,
    ) -> Response:
        """Sends one `Request`. Raises `HostError` only where no answer came."""
        segments = [str(part) for part in path]
        (reply,) = send_all([Request(self.name, method, segments, query or {}, headers or {}, body)])
        if isinstance(reply, HostError):
            raise reply
        return reply

    def status(self) -> dict[str, Any]:
        """`{origin, is_default}`, and for `cozyvtt` also `campaign_id` and `user`."""
        return dict(json.loads(host().status(self.name)))

    def describe(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "title": self.title,
            "defaultPath": self.default_path,
            "routes": list(self.routes),
            "safeRoutes": list(self.safe_routes),
        }


def send_all(requests: Sequence[Request]) -> list[Response | HostError]:
    """Sends the requests side by side, and answers in the same order."""
    return host().send(requests)
