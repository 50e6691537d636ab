"""The SDK as a component in the real host. `make test` runs this with the variables TABLEHOST and COMPONENTIZE."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
import unittest
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any

sys.path.append(str(Path(__file__).resolve().parents[4] / "tests"))

from harness.http import first_event, get
from harness.stdio import Client

SDK = Path(__file__).parent.parent
CLOCK_TOLERANCE_SECONDS = 60


class Echo(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        reply = json.dumps([self.command, self.path, body]).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(reply)))
        self.end_headers()
        self.wfile.write(reply)

    do_PUT = do_GET

    def log_message(self, *_: object) -> None:
        pass


class SandboxedTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        home = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        wit = SDK / "../../../wit"
        build = [os.environ["COMPONENTIZE"], "--quiet", "-d", wit, "-w", "full-toolset", "componentize"]
        sources = shutil.copytree(SDK / "tests/probe", home / "sources")
        shutil.copytree(SDK / "tablehost", sources / "tablehost")
        subprocess.run([*build, "-p", sources, "tablehost.component", "-o", home / "probe.wasm"], check=True)

        service = cls.enterClassContext(HTTPServer(("127.0.0.1", 0), Echo))
        threading.Thread(target=service.serve_forever, daemon=True).start()
        cls.addClassCleanup(service.shutdown)
        variables = {
            "HOME": str(home),
            "TABLEHOST_WEB_PORT": "0",
            "TABLEHOST_PLUGIN_PROBE_URL": f"http://127.0.0.1:{service.server_port}",
            "TABLEHOST_PLUGIN_PROBE_BOOK": "Core",
        }
        command = [os.environ["TABLEHOST"], "--data-dir", home / "data", "--plugin", home / "probe.wasm"]
        cls.log = home / "stderr"
        cls.server = cls.enterClassContext(Client(command, cls.log, env=variables))
        cls.server.request("tools/list", {})

    def call(self, tool: str, **arguments: object) -> Any:
        return self.server.call(tool, arguments).result["structuredContent"]

    def test_a_crash_names_the_plugin_the_tool_and_the_cause_and_keeps_no_write(self) -> None:
        for how, cause in [
            ("raise", r"ValueError: the dice fell off the table \(game.py:\d+\)"),
            ("exit", r"SystemExit: 3 \(game.py"),
            ("recurse", "RecursionError"),
            ("wrong key", r"TypeError: get was given the int 7 \(game.py"),
            ("wrong answer", "TypeError: a set has no JSON form"),
        ]:
            call = {"name": "probe_crash", "arguments": {"how": how}}
            result = self.server.request("tools/call", call, refused=True).result
            self.assertTrue(result["isError"])
            self.assertRegex(result["content"][0]["text"], f"^In probe_crash, the plugin probe 1.0.0 crashed: {cause}")
        self.assertEqual(self.call("probe_look")["keys"], [])
        self.assertRegex(self.log.read_text(), r"(?s)About to fail.*game.py:\d+ in probe_crash")

    def test_random_does_not_repeat_from_the_snapshot(self) -> None:
        self.assertNotEqual(self.call("probe_look")["chance"], self.call("probe_look")["chance"])

    def test_a_call_has_its_settings_the_time_and_dice(self) -> None:
        self.call("probe_look")
        seen = self.call("probe_look")
        self.assertEqual((seen["settings"], seen["roll"]["total"], seen["rolled"]), ({"BOOK": "Core"}, 6, ["Ann"]))
        self.assertEqual(len(seen["roll"]["terms"][0]["dropped"]), 1)
        self.assertAlmostEqual(seen["now"], time.time(), delta=CLOCK_TOLERANCE_SECONDS)

    def test_a_request_goes_to_the_service_on_its_routes_only(self) -> None:
        self.assertEqual(self.call("probe_send", path=["notes", "a b"])["echo"], ["GET", "/notes/a%20b?v=1", ""])
        written = self.call("probe_send", path=["notes", "1"], text="Zoë")
        self.assertEqual((written["type"], json.loads(written["echo"][2])), ("application/json", {"text": "Zoë"}))
        self.assertEqual(self.call("probe_send", path=["users"])["kind"], "denied")

    def test_a_players_link_opens_their_page_and_their_view(self) -> None:
        url = self.call("probe_look")["link"]["url"]
        self.assertIn("Téléphone", get(url).body.decode())
        self.assertEqual(first_event(f"{url}feed?views=me"), {"role": "player", "seat": "ann"})
