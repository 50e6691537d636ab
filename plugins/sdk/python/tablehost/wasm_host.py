"""The real host, through the bindings that componentize-py generates. Only a component can import this."""

from collections.abc import Callable, Sequence
from typing import Any

from componentize_py_types import Err
from wit_world.imports import dice, links, rest, store, types

from .encoding import to_json
from .errors import FailureKind, HostError
from .rest import Request, Response

_KINDS: dict[type, FailureKind] = {
    types.Failure_Denied: "denied",
    types.Failure_Unavailable: "unavailable",
    types.Failure_Uncertain: "uncertain",
    types.Failure_Invalid: "invalid",
    types.Failure_Other: "other",
}


def _error(failure: Any) -> HostError:
    return HostError(_KINDS[type(failure)], failure.value)


def _imported(function: Callable[..., Any], *kinds: Any) -> Any:
    """The bindings trap on an argument of the wrong type, with no word of where, so that is checked first."""

    def call(_host: object, *arguments: object) -> Any:
        for argument, kind in zip(arguments, kinds, strict=True):
            if not isinstance(argument, kind):
                raise TypeError(f"{function.__name__} was given the {type(argument).__name__} {argument!r}")
        try:
            return function(*arguments)
        except Err as failure:
            raise _error(failure.value) from None

    return call


class WasmHost:
    get = _imported(store.get, str)
    put = _imported(store.put, str, str)
    delete = _imported(store.delete, str)
    scan = _imported(store.scan, str, str | None, int, bool)
    checkpoint = _imported(store.checkpoint, str, str)
    undo = _imported(store.undo, str)
    last_step = _imported(store.last_step, str)
    forget = _imported(store.forget, str)
    roll = _imported(dice.roll, str, str)
    recent = _imported(dice.recent, int, bool)
    status = _imported(rest.status, str)
    pages = _imported(links.pages)
    link = _imported(links.link, str)
    show = _imported(links.show)

    def send(self, requests: Sequence[Request]) -> list[Response | HostError]:
        replies = rest.send([_request(request) for request in requests])
        return [_error(reply.value) if isinstance(reply, Err) else _response(reply.value) for reply in replies]


def _request(request: Request) -> Any:
    if request.body is None:
        body = rest.Body_Empty()
    elif isinstance(request.body, bytes):
        body = rest.Body_Bytes(request.body)
    else:
        body = rest.Body_Json(to_json(request.body))
    path = [str(part) for part in request.path]
    query = [(name, str(value)) for name, value in request.query.items()]
    headers = [(name, str(value)) for name, value in request.headers.items()]
    return rest.Request(request.service, request.method, path, query, headers, body, None)


def _response(reply: Any) -> Response:
    return Response(reply.status, reply.content.value, dict(reply.headers), reply.note)
