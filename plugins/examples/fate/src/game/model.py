"""What is stored. A field that is added later needs a default."""

from dataclasses import dataclass, field
from typing import Literal

from . import rules
from .rules import Action, Edition, Kind, Severity, Side, Track

AspectKind = Literal["character", "situation", "boost", "game", "consequence"]


@dataclass
class Aspect:
    """An aspect of any kind.

    Attributes:
        slot: A consequence's track, if it fills that track's own mild slot.
        fresh: A consequence taken in this scene.
        heals_in: How many more scenes (mild), sessions (moderate) or scenarios (severe) must end before it goes.
    """

    text: str
    kind: AspectKind
    hidden: bool = False
    free_invokes: dict[Side, int] = field(default_factory=dict)
    severity: Severity | None = None
    slot: Track | None = None
    fresh: bool = False
    heals_in: int | None = None


@dataclass
class Character:
    """A player's character or an NPC, who spends the game master's fate points.

    Attributes:
        stress_boxes: The length of each track, where it is not the rules' own.
        stress: The boxes that are checked on each track.
        owed: Fate points that come when the scene ends.
    """

    id: int
    name: str
    kind: Kind
    aspects: list[Aspect] = field(default_factory=list)
    skills: dict[str, int] = field(default_factory=dict)
    stunts: list[str] = field(default_factory=list)
    refresh: int = 0
    fate_points: int = 0
    owed: int = 0
    stress_boxes: int | None = None
    stress: dict[str, list[int]] = field(default_factory=dict)
    slots: list[Severity] = field(default_factory=list)
    out: Literal["taken out", "conceded"] | None = None
    hidden: bool = False

    @property
    def side(self) -> Side:
        return "players" if self.kind == "player" else "gm"

    @property
    def consequences(self) -> list[Aspect]:
        return [aspect for aspect in self.aspects if aspect.severity]

    def tracks(self, edition: Edition) -> dict[str, int]:
        usual = rules.stress_tracks(edition, self.kind, self.skills)
        return usual if self.stress_boxes is None else dict.fromkeys(usual, self.stress_boxes)


@dataclass
class Effort:
    """One side of a roll. Passive opposition has no character and no dice, and its difficulty is `rating`.

    Attributes:
        bonus: From invokes.
        given: The dice were rolled at the table.
    """

    character: int | None
    skill: str | None
    rating: int
    modifier: int = 0
    faces: list[int] = field(default_factory=list)
    given: bool = False
    bonus: int = 0

    @property
    def total(self) -> int:
        return self.rating + self.modifier + sum(self.faces) + self.bonus


@dataclass
class Roll:
    """The latest action. While it is open, aspects can be invoked on it.

    Attributes:
        advantage: The aspect to create, on the character `advantage_on` or else on the scene.
        paid: The aspects that each side has paid to invoke, which it may do once for each.
    """

    action: Action
    actor: Effort
    opposition: Effort
    track: Track
    secret: bool
    advantage: str | None = None
    advantage_on: int | None = None
    paid: list[str] = field(default_factory=list)
    open: bool = True

    @property
    def shifts(self) -> int:
        return self.actor.total - self.opposition.total


@dataclass
class Hit:
    """Shifts that a character has yet to absorb. The side `by` gets a free invoke on each consequence."""

    character: int
    shifts: int
    track: Track
    by: Side


@dataclass
class Table:
    """The game, besides its characters.

    Attributes:
        aspects: The scene's and the game's.
        earlier_roll: The last that the players saw, which stays on their screen while `roll` is secret.
    """

    title: str = "Fate"
    edition: Edition = "core"
    session: int = 0
    scene: str | None = None
    aspects: list[Aspect] = field(default_factory=list)
    fate_points: int = 0
    owed: int = 0
    roll: Roll | None = None
    earlier_roll: Roll | None = None
    hit: Hit | None = None
    last_id: int = 0

    @property
    def shown_roll(self) -> Roll | None:
        return self.roll if self.roll and not self.roll.secret else self.earlier_roll
