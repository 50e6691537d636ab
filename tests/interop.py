"""The official MCP SDK plays a fight on tablehost, in both protocol eras, and dndkit carries on from the export.

Usage: interop.py TABLEHOST DNDKIT
"""

import asyncio
import subprocess
import sys
import tempfile
from pathlib import Path

from mcp import Client, StdioServerParameters


def connect(program, folder, mode):
    environment = {"DNDKIT_STORAGE_DIR": str(folder), "DNDKIT_LOG_LEVEL": "ERROR"}
    return Client(StdioServerParameters(command=program, env=environment), mode=mode)


async def call(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content[0].text
    return result.structured_content


async def fight(client):
    tools = (await client.list_tools()).tools
    assert {"start_combat", "roll_dice"} <= {tool.name for tool in tools}
    await call(client, "create_campaign", name="The Ford", description="Wolves at the ford.")
    await call(client, "create_character", name="Maëlle", character_class="Clerc", race="Naine", hit_points_max=30)
    await call(client, "save_monster", name="Wolf", armor_class=13, hit_points=11, challenge_rating="1/4")
    await call(client, "set_battlefield", width=6, height=4)
    order = [{"name": name, "initiative": roll} for name, roll in [("Wolf", 17), ("maelle", 12), ("Wolf", 4)]]
    assert (await call(client, "start_combat", participants=order))["current"] == "Wolf 1"
    assert (await call(client, "move_token", who="wolf one", toward="Maëlle"))["feet"] == 20
    bite = (await call(client, "roll_dice", notation="2d4+2"))["total"]
    await call(client, "change_hit_points", names=["Maëlle"], amount=-bite)
    assert (await call(client, "next_turn"))["current"] == "Maëlle"
    await call(client, "change_hit_points", names=["Wolf 1"], amount=-11)
    await call(client, "change_hit_points", names=["Wolf 2"], amount=5, temporary=True)
    # These leave fields in the export that dndkit does not have.
    await call(client, "save_monster", name="Old Wolf", based_on="Dire Wolf")
    await call(client, "change_coins", amount="3 gp", who="Maëlle")
    await call(client, "cast_spell", caster="Maëlle", spell="Bless", free=True)
    await call(client, "use_resource", character_name_or_id="Maëlle", resource="Luck", max=3, amount=1)
    assert (await client.call_tool("change_hit_points", {"names": ["Bear"], "amount": -1})).is_error
    return 30 - bite


async def main(tablehost, dndkit):
    for mode in ["legacy", "2026-07-28"]:
        with tempfile.TemporaryDirectory() as ours, tempfile.TemporaryDirectory() as theirs:
            async with connect(tablehost, ours, mode) as client:
                hit_points = await fight(client)
                export = [tablehost, "export", "--format", "dndkit"]
                save = subprocess.check_output(export, env={"DNDKIT_STORAGE_DIR": ours, "HOME": str(Path.home())})
                assert (await call(client, "end_combat"))["xp"] == 50

            Path(theirs, "campaigns").mkdir()
            Path(theirs, "campaigns", "The Ford.json").write_bytes(save)
            async with connect(dndkit, theirs, "legacy") as client:
                assert f"{hit_points}/30" in (await call(client, "get_character"))["result"]
                assert "Wolf 2" in (await call(client, "next_turn"))["result"]
        print(f"{mode}: the official client played a fight, and dndkit went on with it")


asyncio.run(main(*(str(Path(program).resolve()) for program in sys.argv[1:])))
