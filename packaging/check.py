"""Tries what pack.py made as a new user would: check.py FOLDER UV. Needs Unix.

Each binary runs outside the checkout, from a folder that it cannot write to, with an empty home.
"""

import hashlib
import json
import os
import shutil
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


def check(made: Path, uv: Path, scratch: Path) -> None:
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
    (wheel,) = made.glob("tablehost-*.whl")
    _check_wheel(Path(shutil.copy(wheel, scratch)), Path(shutil.copy(uv, scratch)), scratch)


def _check_wheel(wheel: Path, uv: Path, scratch: Path) -> None:
    """`uv tool run` is what `uvx` stands for. The entry that `setup` writes must outlast uv's cache."""
    options = _new_user(scratch, {"UV_OFFLINE": "1", "UV_PYTHON_DOWNLOADS": "never"})
    uvx: list[str | Path] = [uv, "tool", "run", "--from", wheel, "tablehost"]
    assert "calls through the sandbox" in _run([*uvx, "demo"], options)
    cursor = Path(options["env"]["HOME"], ".cursor")
    _run(["mkdir", cursor], options)
    _run([*uvx, "setup"], options, "y\nn\n")
    _run([uv, "cache", "clean"], options)
    entry = json.loads((cursor / "mcp.json").read_text("utf-8"))["mcpServers"]["tablehost"]
    assert "1d20" in _run([entry["command"], *entry["args"], "call", "roll_dice", '{"notation": "1d20"}'], options)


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
    assert "calls through the sandbox" in _run([tablehost, "demo"], _new_user(scratch, {}))


def _run(command: list[str | Path], options: dict[str, Any], typed: str = "") -> str:
    done = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", timeout=REPLY_SECONDS, **options)
    assert done.returncode == 0, f"{command} failed:\n{done.stdout}{done.stderr}"
    return str(done.stdout)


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
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    os.umask(0o022)
    with tempfile.TemporaryDirectory(dir="/tmp") as scratch_name:
        Path(scratch_name).chmod(0o755)
        check(Path(sys.argv[1]).resolve(), Path(sys.argv[2]), Path(scratch_name))
    print("The archive, the bundle and the wheel work.")
