"""Words an exception that no tool meant to raise: one line for the model, and the frames for the log."""

import traceback
from pathlib import PurePosixPath

# As much of a crash's cause as the host shows for a trap.
_MAX_MESSAGE_CHARS = 300
_MAX_LOGGED_FRAMES = 20


def summary(error: BaseException) -> str:
    """Such as `KeyError: 'luck' (rules.py:12)`. The place is the last one outside this package."""
    frames = _frames(error)
    place = next((frame for frame in reversed(frames) if frame[0].parent.name != __package__), frames[-1])
    message = " ".join(str(error).split())[:_MAX_MESSAGE_CHARS]
    return f"{type(error).__name__}{': ' if message else ''}{message} ({place[0].name}:{place[1]})"


def report(error: BaseException) -> str:
    """A traceback with no source lines, as a component has no files."""
    frames = [f"  {path.parent.name}/{path.name}:{line} in {name}" for path, line, name in _frames(error)]
    return "\n".join(["Traceback (most recent call last):", *frames[-_MAX_LOGGED_FRAMES:], summary(error)])


def _frames(error: BaseException) -> list[tuple[PurePosixPath, int, str]]:
    walked = traceback.walk_tb(error.__traceback__)
    return [(PurePosixPath(frame.f_code.co_filename), line, frame.f_code.co_name) for frame, line in walked]
