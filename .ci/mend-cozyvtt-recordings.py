"""Copies the CozyVTT recordings, and mends the steps that pin a fault of the bridge that they were recorded from.

    python3 mend-cozyvtt-recordings.py FROM TO
"""

import json
import sys
from pathlib import Path


def make_a_players_token(step):
    """A character's token is its player's, not an NPC."""
    step["http"][-1]["body"]["type"] = "player"


def rename_the_sheet_too(step):
    """A new name goes on the sheet as well."""
    write = step["http"][-1]
    write["body"]["data"] = write["response"]["character"]["data"] | {"characterName": write["body"]["name"]}


def give_the_players_view(step):
    """A player is not told of hidden tokens, or of the DM's notes."""
    data = step["result"]["data"]
    data["map"]["tokens"] = [token for token in data["map"]["tokens"] if token["visible"]]
    for token in [data["token"], *data["map"]["tokens"]]:
        del token["notes"]


def speak_as_a_player(step):
    """Only the DM posts as the DM."""
    step["ws_sent"][0][1]["type"] = step["result"]["data"]["type"] = "PLAYER"


def refuse_as_too_old(step):
    """A server that lacks the feature is called too old, and is sent nothing."""
    step.update(result={"ok": False}, ws_sent=[])
    step.pop("outcome", None)


MENDS = [
    ("maps_and_tokens", 6, "token_add", make_a_players_token),
    ("characters", 9, "character_update", rename_the_sheet_too),
    ("player", 3, "token_move", give_the_players_view),
    ("spectator", 2, "chat_send", speak_as_a_player),
    ("old_server", 19, "document_list", refuse_as_too_old),
    ("old_server", 22, "character_hitdice_spend", refuse_as_too_old),
]


def main(source: Path, target: Path) -> None:
    scenarios = {path.stem: list(map(json.loads, path.read_bytes().splitlines())) for path in source.glob("*.jsonl")}
    for scenario, line, tool, mend in MENDS:
        step = scenarios[scenario][line - 1]
        if step.get("tool") != tool:
            sys.exit(f"{scenario}:{line} is no longer a call of {tool}.")
        mend(step)
        print(f"Mended {scenario}:{line}. {mend.__doc__}")
    for scenario, steps in scenarios.items():
        (target / f"{scenario}.jsonl").write_text("".join(json.dumps(step) + "\n" for step in steps))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
