"""Every bound on a game, and the argument types that carry them. Each is well past what a table reaches."""

from typing import Annotated

from tablehost import Between, Refusal

# Each call reads every character.
MAX_CHARACTERS = 60
# These keep a sheet short enough for the model to read.
MAX_ASPECTS = 30
MAX_SKILLS = 40
MAX_STUNTS = 20
MAX_STRESS_BOXES = 10
MAX_CONSEQUENCES = 8
MAX_FREE_INVOKES = 20
# Past this, the overview leaves out the characters' aspects.
MAX_OVERVIEW_CHARS = 20_000
# A number past these is a slip.
MAX_RATING = 20
MAX_SHIFTS = 100
MAX_FATE_POINTS = 99

Rating = Annotated[int, Between(-MAX_RATING, MAX_RATING)]
FreeInvokes = Annotated[int, Between(0, MAX_FREE_INVOKES)]
StressBoxes = Annotated[int, Between(0, MAX_STRESS_BOXES)]


def check_count(count: int, limit: int, what: str, remedy: str) -> None:
    if count > limit:
        raise Refusal(f"That makes {count} {what}, and the most is {limit}. {remedy}")
