"""The ways that a call fails on purpose. Any other exception is a crash."""

from typing import Literal

FailureKind = Literal["denied", "unavailable", "uncertain", "invalid", "other"]


class Refusal(Exception):
    """Ends the call and discards its writes. The model reads the message: say what was wrong, and what to try."""


class HostError(Refusal):
    """The host did not do what was asked. An `uncertain` request may have taken effect: never repeat it."""

    def __init__(self, kind: FailureKind, message: str) -> None:
        super().__init__(message)
        self.kind = kind
