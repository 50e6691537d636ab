"""What the Python tests and benchmarks share. A script outside `tests/` adds that folder to `sys.path` to import it."""

import os
from typing import Any

Json = dict[str, Any]

# Far beyond a first compile on a busy machine: only a hung server meets it.
REPLY_SECONDS = 300
EXIT_SECONDS = 10
# Settings of the user's that would turn on web pages, reach a real table or move the data.
FOREIGN_PREFIXES = ("DNDKIT_", "GAMEMASTER_", "TABLEHOST_", "COZYVTT_", "STEWARD_")


class ServerError(Exception):
    """A server failed or answered wrongly."""


def clean_environment(**own: str) -> dict[str, str]:
    """The caller's variables, with these in place of the user's own settings."""
    return {name: value for name, value in os.environ.items() if not name.startswith(FOREIGN_PREFIXES)} | own
