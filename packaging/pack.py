"""Packs a binary that was built on this platform as an archive, an MCP bundle and a wheel: pack.py TABLEHOST FOLDER.

The bundle's manifest is `manifest.json` beside this file, with the version, the platform and the binary's name added.
"""

import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import wheel_file

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
MCPB = HERE / "node_modules" / "@anthropic-ai" / "mcpb" / "dist" / "cli" / "cli.js"
# These must go wherever the binary does.
NOTICES = [ROOT / "LICENSE", ROOT / "plugins" / "dnd5e" / "srd" / "NOTICE.md"]
# Each under the name that its shell looks for.
COMPLETIONS = {
    "bash": "tablehost.bash",
    "zsh": "_tablehost",
    "fish": "tablehost.fish",
    "powershell": "_tablehost.ps1",
    "elvish": "tablehost.elv",
}


def pack(tablehost: Path, out: Path) -> None:
    version = output(tablehost, "--version").split()[-1]
    name = f"tablehost-{version}-{output('rustc', '--print', 'host-tuple').strip()}"
    out.mkdir(parents=True, exist_ok=True)
    for stale in out.glob("tablehost-*"):
        stale.unlink()
    with tempfile.TemporaryDirectory() as scratch:
        made = [
            _archive(tablehost, Path(scratch, name), out),
            _bundle(tablehost, version, Path(scratch, "bundle"), out / f"{name}.mcpb"),
            wheel_file.write(tablehost, version, NOTICES, out),
        ]
    sums = "".join(f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n" for path in made)
    (out / f"{name}.sha256").write_bytes(sums.encode())
    print(*made, sep="\n")


def output(*command: str | Path) -> str:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8")
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def _archive(tablehost: Path, folder: Path, out: Path) -> Path:
    _stage(tablehost, folder)
    shutil.copy(ROOT / "README.md", folder)
    shutil.copy(ROOT / "CHANGELOG.md", folder)
    shutil.copytree(ROOT / "docs", folder / "docs")
    (folder / "completions").mkdir()
    for shell, name in COMPLETIONS.items():
        (folder / "completions" / name).write_bytes(output(tablehost, "completions", shell).encode())
    if sys.platform == "win32":
        return Path(shutil.make_archive(str(out / folder.name), "zip", folder.parent, folder.name))
    path = out / f"{folder.name}.tar.gz"
    with tarfile.open(path, "w:gz") as archive:
        archive.add(folder, folder.name, filter=_impersonal)
    return path


def _impersonal(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    """Without the builder's account or umask."""
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    entry.mode = 0o755 if entry.mode & 0o100 else 0o644
    return entry


def _bundle(tablehost: Path, version: str, folder: Path, path: Path) -> Path:
    _stage(tablehost, folder)
    manifest = json.loads((HERE / "manifest.json").read_text("utf-8"))
    manifest |= {"version": version, "compatibility": {"platforms": [sys.platform]}}
    manifest["server"]["entry_point"] = tablehost.name
    manifest["server"]["mcp_config"]["command"] = "${__dirname}/" + tablehost.name
    (folder / "manifest.json").write_text(json.dumps(manifest, indent=2), "utf-8")
    output("node", MCPB, "pack", folder, path)
    return path


def _stage(tablehost: Path, folder: Path) -> None:
    folder.mkdir()
    for path in (tablehost, *NOTICES):
        shutil.copy(path, folder)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    pack(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve())
