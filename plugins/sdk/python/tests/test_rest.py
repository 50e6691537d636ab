import unittest

from tablehost import HostError, Plugin, Refusal, Service, rest
from tablehost.rest import Request, Response
from tablehost.testing import TestHost

NOTES = Service("notes", routes=["GET,PUT /pages/*"], safe_routes=["POST /search"])
plugin = Plugin("notes", "1", services=[NOTES])


@plugin.tool
def write(page: str) -> str:
    """Write a page."""
    return str(NOTES.send("PUT", "pages", page, query={"draft": "1"}, body={"text": "Hello"}).json()["version"])


@plugin.tool(read_only=True)
def search() -> str:
    """Search the pages."""
    return str(NOTES.send("POST", "search").status)


class RestTest(unittest.TestCase):
    def host(self, reply: Response, *, read_only: bool = False) -> TestHost:
        self.sent: list[Request] = []
        host = TestHost(plugin, read_only=read_only)
        host.serve(lambda request: self.sent.append(request) or reply)
        return host

    def test_a_request_reaches_the_service_and_its_reply_the_tool(self) -> None:
        self.assertEqual(self.host(Response.of_json(200, {"version": 2})).call("write", page="a/b").text, "2")
        self.assertEqual(self.sent, [Request("notes", "PUT", ["pages", "a/b"], {"draft": "1"}, {}, {"text": "Hello"})])

    def test_a_refusal_after_a_write_does_not_claim_that_nothing_changed(self) -> None:
        message = self.host(Response(502, b"<html>")).refused("write", page="a")
        self.assertEqual(message, "The service answered 502 with something that is not JSON.")

    def test_only_what_is_granted_is_sent(self) -> None:
        host = self.host(Response(204), read_only=True)
        self.assertIn("read-only", host.refused("write", page="a"))
        self.assertEqual(host.call("search").text, "204")
        requests = [
            Request("notes", "DELETE", ["pages", "a"]),
            Request("notes", "GET", ["pages", ".."]),
            Request("other", "GET", ["pages", "a"]),
            Request("notes", "GET", ["pages", "a"]),
        ]
        replies = host.within(lambda: rest.send_all(requests))
        kinds = [reply.kind if isinstance(reply, HostError) else reply.ok for reply in replies]
        self.assertEqual((kinds, len(self.sent)), (["denied", "invalid", "denied", True], 2))

    def test_a_service_that_is_not_set_up_refuses(self) -> None:
        self.assertRaisesRegex(Refusal, "not set up", TestHost(plugin).within, NOTES.status)
