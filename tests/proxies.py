"""The official MCP SDK plays through real HAProxy and nginx, which also stands before a laptop's pages.

Usage: proxies.py TABLEHOST
"""

import asyncio
import json
import re
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, asynccontextmanager, closing, suppress
from pathlib import Path

import httpx2
from harness.http import first_event, get
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

HAPROXY = Path(__file__).resolve().parent.parent / "packaging" / "compose" / "haproxy.cfg"
# Nothing but a default `proxy_pass`.
NGINX = """
daemon off; master_process off; pid nginx.pid; error_log nginx.log; events {{}}
http {{
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path a; uwsgi_temp_path b; scgi_temp_path c;
    server {{ listen 127.0.0.1:{port}; location / {{ proxy_pass http://127.0.0.1:{upstream}; }} }}
}}
"""
ERAS = ["legacy", "2026-07-28"]
# Long enough for a proxy to drop its idle connection to the host between two calls.
PAUSE_SECONDS = 3
TURNS = 6


class Club:
    def __init__(self, tablehost, folder, stack):
        self.tablehost, self.folder, self.stack = tablehost, folder, stack
        self.environment = {"HOME": str(folder), "TABLEHOST_DATA_DIR": str(folder / "data")}

    def run(self, *arguments):
        done = subprocess.run([self.tablehost, *arguments], env=self.environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.strip()

    def start(self, command, port, environment=None):
        log = self.stack.enter_context((self.folder / f"{port}.log").open("w"))
        server = subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=log, stderr=log)
        self.stack.enter_context(server)
        self.stack.callback(server.kill)
        while server.poll() is None:
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                return port
            time.sleep(0.05)
        sys.exit(f"{command[0]} did not start:\n{Path(log.name).read_text()}")

    def haproxy(self, upstream):
        """Our own configuration, with loopback in place of the containers' network."""
        port, path = free_port(), self.folder / "haproxy.cfg"
        text = HAPROXY.read_text().replace("bind :8000", f"bind 127.0.0.1:{port}")
        text = re.sub(r"resolvers containers\n.*\n", "", text)
        path.write_text(re.sub(r"server-template .*", f"server replica 127.0.0.1:{upstream} check inter 2s", text))
        return self.start(["haproxy", "-f", path], port)

    def nginx(self, upstream):
        port, folder = free_port(), Path(tempfile.mkdtemp(dir=self.folder))
        (folder / "nginx.conf").write_text(NGINX.format(port=port, upstream=upstream))
        return self.start(["nginx", "-p", folder, "-e", "nginx.log", "-c", "nginx.conf"], port)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@asynccontextmanager
async def connect(port, token, era):
    """A connector address may stand in the token's place."""
    url, headers = f"http://127.0.0.1:{port}/mcp", {"Authorization": f"Bearer {token}"}
    if token.startswith(url):
        url, headers = token, {}
    async with httpx2.AsyncClient(headers=headers, timeout=60, trust_env=False) as http:
        transport = streamable_http_client(url, http_client=http)
        async with Client(transport, mode=era) as client:
            yield client


async def call(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content[0].text
    return result.structured_content


async def every_turn_is_passed(name, port, token, era):
    async with connect(port, token, era) as client:
        await call(client, "create_campaign", name="The Ford", description="")
        wolves = [{"name": "Wolf", "initiative": 20 - place} for place in range(TURNS + 1)]
        await call(client, "start_combat", participants=wolves)
        for turn in range(2, TURNS + 2):
            await asyncio.sleep(PAUSE_SECONDS)
            answer = await call(client, "next_turn")
            assert answer["current"] == f"Wolf {turn}", (name, era, answer)
    print(f"{name}, {era}: {TURNS} of {TURNS} turns were passed")


async def a_call_that_is_given_up_counts_once(club, name, port, token, era):
    """The database is held, so that the client gives up while its call waits to be committed."""
    async with connect(port, token, era) as client:
        await call(client, "create_character", name="Ada", character_class="Fighter", race="Elf", hit_points_max=100)
        with closing(sqlite3.connect(club.folder / "data" / "tablehost.db", isolation_level=None)) as database:
            database.execute("BEGIN IMMEDIATE")
            with suppress(TimeoutError):
                await asyncio.wait_for(call(client, "change_hit_points", names=["Ada"], amount=-7), 0.5)
            retry = asyncio.create_task(call(client, "change_hit_points", names=["Ada"], amount=-7))
            await asyncio.sleep(0.5)
            database.execute("COMMIT")
        await retry
        sheet = await call(client, "get_character", name_or_id="Ada")
        assert sheet["hp"] == 93, (name, era, sheet["hp"])
    print(f"{name}, {era}: a call that was given up and its retry counted once")


def no_visitor_is_the_game_master(club):
    club.run("call", "create_campaign", json.dumps({"name": "At home", "description": ""}))
    club.run("call", "create_character", json.dumps({"name": "Ada", "character_class": "Fighter", "race": "Elf"}))
    club.run("call", "create_npc", json.dumps({"name": "Marta", "bio": "She sank the bell."}))
    pages = free_port()
    port = club.nginx(club.start([club.tablehost], pages, club.environment | {"TABLEHOST_WEB_PORT": str(pages)}))
    site = f"http://127.0.0.1:{port}"
    assert get(f"{site}/gm/feed?views=world", refused=True).status == 403
    join = json.dumps(first_event(f"{site}/table/feed?views=join"))
    assert "/p/" not in join, join
    backstage = re.search(r"/gm/\w+/", club.run("links"))[0]
    assert "sank the bell" in json.dumps(first_event(f"{site}{backstage}feed?views=world"))
    print("nginx: the backstage opened only by its link, and the table screen had no player's")


async def main(club):
    host = free_port()
    club.start([club.tablehost, "serve", "--listen", f"127.0.0.1:{host}"], host, club.environment)
    proxies = {"HAProxy": club.haproxy(host), "nginx": club.nginx(host)}
    games = [
        (name, port, club.run("table", "create", f"{name.lower()}-{era}"), era)
        for name, port in proxies.items()
        for era in ERAS
    ]
    for era in ERAS:
        club.run("table", "create", f"web-{era}")
        address = club.run("table", "connector", f"web-{era}", "--public-url", f"http://127.0.0.1:{proxies['nginx']}")
        games.append(("nginx, by a connector address", proxies["nginx"], address, era))
    await asyncio.gather(*(every_turn_is_passed(*game) for game in games))
    for game in games:
        await a_call_that_is_given_up_counts_once(club, *game)
    no_visitor_is_the_game_master(club)


with tempfile.TemporaryDirectory() as name, ExitStack() as stack:
    asyncio.run(main(Club(str(Path(sys.argv[1]).resolve()), Path(name), stack)))
