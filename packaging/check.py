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

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests"))

from harness import REPLY_SECONDS
from harness.stdio import Client
from pack import COMPLETIONS, MCPB, output

# Root could write to any folder, so it runs the binary as this user.
NOBODY = 65534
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
    with Client([tablehost], scratch / "bundle.log", **_new_user(scratch, config["env"])) as server:
        tools = server.request("tools/list", {}).result["tools"]
    if server.exit_code != 0:
        raise server.failure(f"ended with {server.exit_code}")
    assert "cast_spell" in {tool["name"] for tool in tools}, "with no option set, it must offer 5e"


def _play_demo(tablehost: Path, scratch: Path) -> None:
    command: list[str | Path] = [tablehost, "demo"]
    options = _new_user(scratch, {})
    done = subprocess.run(command, input="", capture_output=True, encoding="utf-8", timeout=REPLY_SECONDS, **options)
    assert done.returncode == 0, f"{command} failed:\n{done.stdout}{done.stderr}"
    assert "calls through the sandbox" in done.stdout, done.stdout


def _new_user(scratch: Path, variables: dict[str, str]) -> dict[str, Any]:
    """The options of a process that has an empty home, in a folder that it cannot write to."""
    home, folder = Path(tempfile.mkdtemp(dir=scratch)), Path(tempfile.mkdtemp(dir=scratch))
    folder.chmod(0o555)
    options: dict[str, Any] = {"cwd": folder, "env": {"HOME": str(home), "PATH": os.defpath, **variables}}
    if os.geteuid() == 0:
        os.chown(home, NOBODY, NOBODY)
        options |= {"user": NOBODY, "group": NOBODY, "extra_groups": []}
    assert subprocess.run(["test", "-w", "."], **options).returncode == 1, "the working folder can be written to"
    return options


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    os.umask(0o022)
    with tempfile.TemporaryDirectory(dir="/tmp") as scratch_name:
        Path(scratch_name).chmod(0o755)
        check(Path(sys.argv[1]).resolve(), Path(scratch_name))
    print("The archive and the bundle work.")
