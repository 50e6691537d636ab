"""A Python wheel that holds the binary as its one script, so that uv and pip install it with no compiler."""

import base64
import hashlib
import platform
import stat
import sys
import zipfile
from pathlib import Path

SUMMARY = "Lets an AI run a tabletop role-playing game, as an MCP server."
# The oldest that Rust builds for.
OLDEST_MACOS = {"arm64": "11_0", "x86_64": "10_12"}


def write(tablehost: Path, version: str, notices: list[Path], out: Path) -> Path:
    name, tag = f"tablehost-{version}", f"py3-none-{_platform()}"
    metadata = ["Metadata-Version: 2.4", "Name: tablehost", f"Version: {version}", f"Summary: {SUMMARY}"]
    metadata += [f"License-File: {notice.name}" for notice in notices]
    script, info = f"{name}.data/scripts/{tablehost.name}", f"{name}.dist-info"
    files = {script: tablehost.read_bytes()}
    files |= {f"{info}/licenses/{notice.name}": notice.read_bytes() for notice in notices}
    files[f"{info}/METADATA"] = _lines(metadata)
    files[f"{info}/WHEEL"] = _lines(["Wheel-Version: 1.0", "Root-Is-Purelib: false", f"Tag: {tag}"])
    record = [f"{path},sha256={_digest(content)},{len(content)}" for path, content in files.items()]
    files[f"{info}/RECORD"] = _lines([*record, f"{info}/RECORD,,"])

    wheel = out / f"{name}-{tag}.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        for path, content in files.items():
            entry = zipfile.ZipInfo(path)
            entry.external_attr = (stat.S_IFREG | (0o755 if path == script else 0o644)) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return wheel


def _platform() -> str:
    machine = platform.machine().lower()
    if sys.platform == "win32":
        return f"win_{machine}"
    if sys.platform == "darwin":
        return f"macosx_{OLDEST_MACOS[machine]}_{machine}"
    library, version = platform.libc_ver()
    return f"manylinux_{version.replace('.', '_')}_{machine}" if library == "glibc" else f"linux_{machine}"


def _digest(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()


def _lines(lines: list[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()
