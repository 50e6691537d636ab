"""Follows docs/extend/tutorial.md outside the checkout: tutorial.py TABLEHOST.

Each `sh` block is run, and a `text` block after it holds lines that it must print. A block under a
`<!-- file: PATH -->` comment is written to that path.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import clean_environment

TUTORIAL = Path(__file__).resolve().parent.parent / "docs" / "extend" / "tutorial.md"
BLOCK = re.compile(r"^(?:<!-- file: (\S+) -->\n)?```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
# What `make` and the checkout's own build would pass on to the tutorial's.
BUILD_PREFIXES = ("CARGO_TARGET_DIR", "MAKE", "MFLAGS")


def follow(tablehost, folder):
    environment = {name: value for name, value in clean_environment().items() if not name.startswith(BUILD_PREFIXES)}
    environment |= {
        "PATH": f"{tablehost.parent}{os.pathsep}{os.environ['PATH']}",
        "TABLEHOST_DATA_DIR": str(folder / "data"),
        "TABLEHOST_CACHE_DIR": str(folder / "cache"),
    }
    here, printed, checked = folder, "", 0
    for path, language, body in BLOCK.findall(TUTORIAL.read_text("utf-8")):
        if path:
            (here / path).write_text(body, "utf-8")
        elif language == "sh":
            print(body, end="", flush=True)
            # The next block goes on in the folder where this one ends.
            script = ["bash", "-e", "-c", f"exec 2>&1\n{body}pwd"]
            done = subprocess.run(script, cwd=here, env=environment, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)
            printed = done.stdout.decode()
            assert done.returncode == 0, printed
            here = Path(printed.splitlines()[-1])
        elif language == "text":
            for line in body.splitlines():
                assert line.removesuffix("...") in printed, f"{line!r} is not in:\n{printed}"
                checked += 1
    assert checked > 0


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        follow(Path(sys.argv[1]).resolve(), Path(name))
    print("The tutorial works.")
