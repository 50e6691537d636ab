"""Runs the official MCP conformance suite against one table over HTTP: suite.py TABLEHOST SPECIMENS NODE.

SPECIMENS is the component of tests/plugins/specimens, and NODE is Node.js 22 or later. It fails on a failure or warning
that expected-failures.yaml does not list, and on an entry there that passes.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1]))

from harness import REPLY_SECONDS, clean_environment
from relay import with_token

HERE = Path(__file__).resolve().parent
SUITE = HERE / "node_modules" / "@modelcontextprotocol" / "conformance" / "dist" / "index.js"

# `--suite all` also holds a server to the scenarios that `--requirements` runs but does not count. It leaves out the
# extensions, of which tablehost has skills, but not tasks.
RUNS = [
    *(["--spec-version", revision, "--suite", "all"] for revision in ("2025-11-25", "2026-07-28")),
    *(
        ["--spec-version", revision, "--force", "--scenario", f"sep-2640-skills-{part}"]
        for revision in ("2025-11-25", "2026-07-28")
        for part in ("enumeration", "manifest", "directory")
    ),
]


def conforms(tablehost: Path, specimens: Path, node: Path, folder: Path) -> bool:
    environment = clean_environment(
        TABLEHOST_STORAGE_DIR=str(folder / "data"), TABLEHOST_CACHE_DIR=str(folder / "cache")
    )
    # The suite gives up on a request sooner than a busy machine compiles the 5e plugin.
    subprocess.run([tablehost, "call", "list_campaigns"], env=environment, check=True, capture_output=True)
    command: list[str | Path] = [tablehost, "serve", "--single", "--listen", "127.0.0.1:0", "--plugin", specimens]
    log = folder / "serve.log"
    with log.open("wb") as file:
        server = subprocess.Popen(
            command, env=environment, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=file
        )
    try:
        address = _address(server, log)
        assert server.stdout
        with with_token(address, server.stdout.readline().decode().strip()) as relay:
            url = f"http://{relay}/mcp"
            results = [_passes(node, url, options, folder / f"run-{number}") for number, options in enumerate(RUNS)]
    finally:
        server.kill()
        server.wait()
    return all(results)


def _address(server: subprocess.Popen[bytes], log: Path) -> str:
    deadline = time.monotonic() + REPLY_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        for line in log.read_text("utf-8").split("\n")[:-1]:
            if line.startswith("{") and (entry := json.loads(line)).get("message") == "listening":
                return str(entry["address"])
        time.sleep(0.05)
    sys.exit(f"tablehost did not start:\n{log.read_text('utf-8')}")


def _passes(node: Path, url: str, options: list[str], results: Path) -> bool:
    """The suite prints every failure at length, expected or not, so its output is shown only for a run that fails."""
    command: list[str | Path] = [node, SUITE, "server", "--url", url, *options, "--output-dir", results]
    command += ["--expected-failures", HERE / "expected-failures.yaml"]
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")
    scenarios = [json.loads(path.read_text("utf-8")) for path in sorted(results.glob("*/checks.json"))]
    checks = [check for scenario in scenarios for check in scenario]
    faults = [check for check in checks if check["status"] in ("FAILURE", "WARNING")]
    if done.returncode or not scenarios:
        for check in faults:
            print(f"{check['status']} {check['id']}: {check.get('errorMessage', check['description'])[:300]}")
        print(done.stdout[max(done.stdout.find("=== SUMMARY"), 0) :])
        print(f"{' '.join(options)}: failed")
        return False
    passed = sum(check["status"] == "SUCCESS" for check in checks)
    print(f"{' '.join(options)}: {passed} checks passed, and {len(faults)} failed as expected")
    return True


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as name:
        paths = [Path(argument).absolute() for argument in sys.argv[1:]]
        sys.exit(0 if conforms(paths[0], paths[1], paths[2], Path(name)) else 1)
