//! Why an intent cannot be resolved. After one, the world may be half changed, and must be thrown away.

use crate::amount::Amount;
use crate::content::{Deed, Predicate, Rating, Selection};
use crate::map::Square;
use crate::terms::{Condition, Size};
use crate::world::Id;

pub type Result<T> = std::result::Result<T, Refusal>;

#[derive(Clone, Debug)]
pub enum Refusal {
    /// The sum of real dice that these dice cannot give.
    ImpossibleDice(Amount, i64),
    /// With the name of what stops it, which is empty at 0 hit points.
    Cannot(Id, Deed, String),
    Absent(Id),
    NoHitPoints(Id),
    NoArmorClass(Id),
    NoAttack(Id),
    NoSuchAction(Id, String),
    NoSuchOption(Id, String),
    /// The named action or option needs this of its user.
    Unmet(Id, String, Predicate),
    /// The named action works only where this holds of its target.
    UnfitTarget(Id, String, Predicate),
    OncePerTurn(Id, String),
    AttacksItself(Id),
    /// The mover, its target, and how far apart they would still be.
    CannotGetThere(Id, Id, i64),
    /// The mover, and a target that no amount of movement would bring it to.
    NoWayTo(Id, Id),
    NoFoeInReach(Id),
    /// The one who would hide, and a foe who sees it.
    InPlainSight(Id, Id),
    NotThrown(String),
    /// It has no weapon that can take the effect of this name.
    NoWeaponFor(Id, String),
    NotAmongChoices(String, Vec<String>),
    NothingToEscape(Id),

    NoSuchSpell(String),
    Unprepared(Id, String),
    NotRitual(String),
    NotRunning(Id, String),
    SlotTooLow(String, i64),
    /// The feature, and the highest level at which it casts the spell.
    SlotTooHigh(String, i64),
    NoSlot(Id, i64),
    /// The feature, how many uses are left, and how many it has.
    NoUses(Id, String, i64, i64),
    NoCastings(Id, String, i64),
    /// The feature, and the spell that it does not cast.
    NotGranted(String, String),
    /// The feature, the levels that its slots may add up to, and the highest of them.
    CannotRecover(String, i64, i64),
    NotRecharged(Id, String, i64),
    ReactionSpent(Id),
    BonusActionSpent(Id),
    SlotSpentThisTurn(Id),
    OncePerRound(Id, String),
    NoInspiration(Id),
    NoLegendaryActions(Id),
    TooFewLegendaryActions(Id, i64, i64),
    LegendaryOnOwnTurn(Id),
    LegendaryTwice(Id, i64),
    NoLegendaryResistance(Id),

    /// The action, and whether it has an area.
    NeedsTargets(String, bool),
    TooManyTargets(String, i64),
    OnlyOnSelf(String),
    /// A feature that does nothing but cast spells.
    OnlyCasts(String),
    NeedsSquare(String),
    NotAimedAtSquare(String),
    NeedsSource,
    PointsNowhere,
    /// The source, the target, the action, the distance, and its reach or range.
    OutOfReach(Id, Id, String, i64, i64),
    OutOfRange(Id, Id, String, i64, i64),
    SquareOutOfRange(Square, String, i64, i64),
    /// The target, the zone, the distance, and how far the zone moves.
    BeyondZoneMove(Id, String, i64, i64),
    TotalCover(Id, Id),
    /// The source, the target, and the action, which needs sight.
    Unseen(Id, Id, String),
    SquareOutOfSight(Square, String),

    NoSuchStatBlock(String),
    UnfitForm(String, String, Box<Selection>),
    /// The spell, the stat block, its rating, and the most of it that may come.
    TooManySummoned(String, String, Option<Rating>, i64),
    FormTooStrong(String, Rating, Rating),

    HealsTheDead(Id),
    NotDead(Id, String),
    /// The spell, the seconds since the death, and the most that it allows.
    DeadTooLong(Id, String, i64, i64),
    NotDying(Id),
    OverMaximum(Id, i64, i64),
    ImmuneTo(Id, Condition),
    NotUnder(Id, String),
    NotConcentrating(Id),
    TooFewHitDice(Id, i64),
    TooManyEffects(Id),
    /// Homebrew whose triggers set one another off without end.
    Endless,

    NoFight,
    FightStillOpen,
    NotInFight(Id),
    AlreadyInFight(Id),
    TooManyCombatants(usize),

    NoMap,
    NoMapToAim,
    NotOnMap(Id),
    OffMap(Square),
    /// Who cannot stand where, and why.
    NoRoom(Id, Square, Obstacle),
    /// With the names of what holds it.
    Held(Id, Vec<String>),
    NoMovement(Id),
    /// What standing up takes, and what is left.
    CannotStand(Id, i64, i64),
    NoWay(Id, Square),
    /// What the way costs, and what is left.
    TooFar(Id, Square, i64, i64),
    MovesAroundItself,
    /// By its place in the map's list.
    DoorInTheWay(Id, usize),
    CannotRise(Id),
    /// A fight is planned on the saved map of this name, which is not laid out.
    OtherMap(String),
}

#[derive(Clone, Debug)]
pub enum Obstacle {
    Wall,
    Edge(Size),
    Creature(Id),
}
