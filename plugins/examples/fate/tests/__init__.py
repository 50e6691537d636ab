"""Puts the plugin and the SDK on the path, so that `python3 -m unittest` needs nothing installed."""

import sys
from pathlib import Path

sys.path[:0] = [str(Path(__file__).parent.parent / folder) for folder in ("src", "../../sdk/python")]
