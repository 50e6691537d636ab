"""How long a 5e action takes to be on the CozyVTT test server, as a second socket there sees it."""

import json
import statistics
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path

from client import BenchError, Connection, Json, Server
from direct import EventSocket
from overhead import Row, launcher

MAX_MS = 50
ACTIONS = 100
WARM_UP = 4
# The host keeps to the server's 50 events a second.
PAUSE_SECONDS = 0.1
MAP = "map-mill"
CROWDS = (12, 120)
SIDE = 30


def measure(tablehost: Path, test_server: Path, folder: Path) -> list[Row]:
    rows = []
    for foes in CROWDS:
        # The server ends with its input, which the block closes.
        with subprocess.Popen([test_server], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
            assert process.stdout
            if not (line := process.stdout.readline()):
                raise BenchError(f"{test_server} did not start")
            seconds = _times(tablehost, json.loads(line), folder, foes)
        for label, figure in [
            ("median", statistics.median(seconds)),
            ("95th", statistics.quantiles(seconds, n=20)[-1]),
        ]:
            rows.append(Row(f"An attack on the tabletop, among {foes} foes: {label}", 0, figure * 1e3, MAX_MS, "ms"))
    return rows


def _times(tablehost: Path, account: Json, folder: Path, foes: int) -> list[float]:
    """From writing each call to the chat line, which is the last thing that it sends."""
    url, campaign = account["url"], account["campaign"]
    with Connection(url) as connection:
        login = connection.request("POST", "/api/auth/login", {key: account[key] for key in ("email", "password")})
    cookie = {"Cookie": login.headers["set-cookie"].partition(";")[0]}
    _set_up(Connection(url, cookie), f"/api/campaigns/{campaign}/maps/{MAP}", foes)
    variables = {f"COZYVTT_{key.upper()}": account[key] for key in ("url", "email", "password")}
    arguments = [str(tablehost), "--toolsets", "5e-cozyvtt"]
    command = launcher(folder / "start-referee", arguments, {**variables, "COZYVTT_CAMPAIGN_ID": campaign})

    with Server(command, folder / f"referee-{foes}", folder / "cache") as server, ExitStack() as stack:
        server.call("create_campaign", {"name": "Bench", "description": ""})
        server.call("link_map", {})
        duel = [{"name": "Post 1", "initiative": 20}, {"name": "Mira", "initiative": 10}]
        server.call("start_combat", {"participants": duel})
        socket = stack.enter_context(EventSocket(url, cookie))
        socket.ask("authenticate", {"campaignId": campaign}, "authenticated")
        seconds = []
        for number in range(WARM_UP + ACTIONS):
            # By turns a token and a sheet are written. Each hit is for 1, and the turn passes.
            attacker, target = ("Mira", "Post 1") if number % 2 else ("Post 1", "Mira")
            swing = {"attacker": attacker, "target": target, "roll": 19, "damage_rolls": [1], "end_turn": True}
            time.sleep(PAUSE_SECONDS)
            began = time.perf_counter()
            reply = server.call("attack", swing)
            line = socket.next_event("chat.message")["content"]
            seconds.append(time.perf_counter() - began)
            if "a hit" not in line or "from_followers" in reply.result["structuredContent"]:
                raise server.failure(f"did not show an attack: {line}, {reply.result}")
    return seconds[WARM_UP:]


def _set_up(connection: Connection, path: str, foes: int) -> None:
    """Foes with hit point bars fill a larger map. The first stands beside Mira."""
    poke = "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 2 (1d4) bludgeoning damage."
    block = {"ac": 10, "hpMax": 900, "speed": "0 ft.", "actions": [{"name": "Poke", "description": poke}]}
    foe = {"name": "Post", "hp": {"current": 900, "max": 900, "temp": 0}, "showHpBar": True, "statBlock": block}
    with connection:
        connection.request("PUT", path, {"width": SIDE, "height": SIDE})
        for token in ("token-ogre", "token-familiar"):
            connection.request("DELETE", f"{path}/tokens/{token}")
        for number in range(foes):
            position = {"x": 2 + number % 20, "y": 1 + number // 20}
            connection.request("POST", f"{path}/tokens", {**foe, "position": position})
        sheet = json.loads(connection.request("GET", "/api/characters/character-mira").body)["character"]["data"]
        sheet["hp"] = {"current": 900, "maximum": 900, "temporary": 0}
        connection.request("PUT", "/api/characters/character-mira", {"data": sheet})
