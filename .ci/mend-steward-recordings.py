"""Copy Steward's recordings, with the steps that expect its order within a second changed to expect newest first.

    python3 mend-steward-recordings.py SOURCE TARGET
"""

import json
import sys
from pathlib import Path

# By file and line: what the answer must mention, and what it must not.
MENDED = {
    ("look-ups.jsonl", 27): (['Applied "Poisoned"', "Party position set", 6], ['Applied "Blessed"', 'Gave "']),
    ("notifications.jsonl", 6): ([1104], [1101, 1102, 1103]),
    ("notifications.jsonl", 7): ([1101], [1102, 1103, 1104]),
}

source, target = map(Path, sys.argv[1:])
for file in source.glob("*.jsonl"):
    lines = file.read_text("utf-8").split("\n")
    for (name, number), (facts, absent) in MENDED.items():
        if name == file.name:
            lines[number - 1] = json.dumps(json.loads(lines[number - 1]) | {"facts": facts, "absent": absent})
    (target / file.name).write_text("\n".join(lines), "utf-8")
