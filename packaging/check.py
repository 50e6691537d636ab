"""Tries what pack.py made as a new user would: check.py FOLDER. Needs Unix.

Each binary runs outside the checkout, from a folder that it cannot write to, with an empty home.
"""

import hashlib
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from pack import COMPLETIONS, MCPB, output

# Root could write to any folder, so it runs the binary as this user.
NOBODY = 65534
# Far beyond a first compile on a busy machine.
TIMEOUT_SECONDS = 300
SECRET_ENDINGS = ("_PASSWORD", "_TOKEN", "_KEY")


def check(made: Path, scratch: Path) -> None:
    (sums,) = made.glob("tablehost-*.sha256")
    name = sums.stem
    for digest, file in map(str.split, sums.read_text().splitlines()):
        assert hashlib.sha256((made / file).read_bytes()).hexdigest() == digest, f"{file} has another hash"

    output("tar", "-xzf", made / f"{name}.tar.gz", "-C", scratch)
    for file in COMPLETIONS.values():
        assert "doctor" in (scratch / name / "completions" / file).read_text("utf-8"), f"{file} lacks a command"
    _play_demo(scratch / name / "tablehost", scratch)

    bundle = scratch / "bundle"
    output("node", MCPB, "unpack", made / f"{name}.mcpb", bundle)
    output("node", MCPB, "validate", bundle / "manifest.json")
    _check_bundle(bundle, scratch)


def _check_bundle(bundle: Path, scratch: Path) -> None:
    manifest = json.loads((bundle / "manifest.json").read_text("utf-8"))
    config, options = manifest["server"]["mcp_config"], manifest["user_config"]
    by_placeholder = {f"${{user_config.{key}}}": option for key, option in options.items()}
    assert by_placeholder.keys() == set(config["env"].values()), "the options and the variables differ"
    for variable, placeholder in config["env"].items():
        is_secret = variable.endswith(SECRET_ENDINGS)
        assert by_placeholder[placeholder].get("sensitive", False) == is_secret, f"{variable} is marked wrongly"

    tablehost = Path(config["command"].replace("${__dirname}", str(bundle)))
    _play_demo(tablehost, scratch)
    # A client passes an option that the user left out as its placeholder.
    hello = {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": {"name": "check", "version": "1"}}
    messages: list[dict[str, Any]] = [
        {"id": 1, "method": "initialize", "params": hello},
        {"method": "notifications/initialized"},
        {"id": 2, "method": "tools/list"},
    ]
    lines = "".join(json.dumps({"jsonrpc": "2.0", **message}) + "\n" for message in messages)
    listed = json.loads(_run([tablehost], scratch, config["env"], lines).splitlines()[-1])
    assert "cast_spell" in {tool["name"] for tool in listed["result"]["tools"]}, "with no option set, it must offer 5e"


def _play_demo(tablehost: Path, scratch: Path) -> None:
    printed = _run([tablehost, "demo"], scratch, {}, "")
    assert "calls through the sandbox" in printed, printed


def _run(command: list[str | Path], scratch: Path, variables: dict[str, str], lines: str) -> str:
    home, folder = Path(tempfile.mkdtemp(dir=scratch)), Path(tempfile.mkdtemp(dir=scratch))
    folder.chmod(0o555)
    options: dict[str, Any] = {"cwd": folder, "env": {"HOME": str(home), "PATH": os.defpath, **variables}}
    if os.geteuid() == 0:
        os.chown(home, NOBODY, NOBODY)
        options |= {"user": NOBODY, "group": NOBODY, "extra_groups": []}
    assert subprocess.run(["test", "-w", "."], **options).returncode == 1, "the working folder can be written to"
    done = subprocess.run(
        command, input=lines, capture_output=True, encoding="utf-8", timeout=TIMEOUT_SECONDS, **options
    )
    assert done.returncode == 0, f"{command} failed:\n{done.stdout}{done.stderr}"
    return str(done.stdout)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    os.umask(0o022)
    with tempfile.TemporaryDirectory(dir="/tmp") as scratch_name:
        Path(scratch_name).chmod(0o755)
        check(Path(sys.argv[1]).resolve(), Path(scratch_name))
    print("The archive and the bundle work.")
