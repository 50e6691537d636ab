//! What happened, in order. Every answer and every story on a screen is made from these.

use std::cmp::Ordering;
use std::rc::Rc;

use crate::amount::Amount;
use crate::content::{Activity, Cost, EffectDef, Hook, Predicate, Roll, Shape, StoredSpell};
use crate::derive::{ArmorClass, Blindness, SlotCount};
use crate::keywords;
use crate::map::sight::Cover;
use crate::map::{DoorState, Square};
use crate::refusal::Refusal;
use crate::terms::{Ability, Condition, DamageType, Mode, Rest, Skill};
use crate::world::{Exit, Id, Numbers, Timer};

keywords! {
    /// Who may know that an event happened. Its numbers may still be a foe's, which only the game master sees.
    Audience { GameMaster = "gm", Everyone = "everyone" }
}

#[derive(Clone, Debug)]
pub struct Event {
    /// Whom it is about. None for a trap, a zone or the clock.
    pub who: Option<Id>,
    pub audience: Audience,
    pub what: What,
}

#[derive(Clone, Debug)]
pub enum What {
    Used(Used),
    /// An option was taken, or a trigger fired.
    Triggered(Rc<str>),
    Attacked(Box<Attacked>),
    Tested(Box<Tested>),
    Rolled(Rolled),
    Rerolled(Rerolled),
    /// What was about to happen, by this name, does not.
    Negated(Rc<str>),
    Spared(Spared),
    NobodyCaught,
    /// With the name of what keeps the rest from giving it anything.
    RestSpoiled(String),
    /// The attack could have gone on to another target within so many feet.
    CouldLeap(i64),
    /// An area was not laid on the map, so others who would be inside it are passed over.
    OnlyNamed,
    /// On the creature, or else on the square.
    NothingToDispel,
    /// A part of a routine that cannot be used now.
    Skipped(String, Skip),
    /// One of a group has nobody that it can attack, or cannot act.
    SatOut(Refusal),
    /// It does more than a turn allows. The game master may mean that.
    Overran(Overrun),
    /// The turn had passed by itself already, so it does not pass again.
    TurnStays,
    /// Someone else has asked to end its turn, in which it has done nothing yet.
    TurnKept,
    /// Its turn has ended without the death save that was due.
    NoDeathSave,
    /// It has had this turn already, with its group.
    WentAhead,
    /// How its check compares with that of the other.
    Contested(Id, Ordering),
    /// Its passive score, and whether that meets the DC.
    Passive(Roll, i64, Option<bool>),
    /// This foe's passive Perception has found it.
    Noticed(Id),
    /// The choice that was made by default, and the others.
    Chose(String, Vec<String>),

    Damaged(Damaged),
    Healed(i64, Vitals),
    /// By the effect of this name.
    HealingBlocked(String),
    GotTemporary(Vitals),
    Fell(Fall),
    Woke,
    Stabilized,
    /// Its successes and failures. A known amount of damage may have been a critical hit, which is one more failure.
    Tallied {
        successes: i64,
        failures: i64,
        may_be_critical: bool,
    },
    Exhausted(i64),

    EffectBegan(Box<Began>),
    Immune(Condition),
    /// A more potent effect of this name is the one that counts.
    Outdone(String),
    /// The action of this name cannot affect it again, for so many seconds or ever.
    Proof(Rc<str>, Option<i64>),
    /// With the conditions that its bearer is now free of. None if it held none.
    EffectEnded(String, Option<Vec<Condition>>),
    Concentrates(String),
    SpellEnded(String),
    /// The table rolls this save itself: the spell, the DC and the bonus.
    ConcentrationDue(String, i64, Option<i64>),

    /// With whether it has a place on the map, and whether it is a spell's.
    ZoneMade(Rc<str>, bool, bool),
    /// With its new middle, unless it has left the map.
    ZoneMoved(Rc<str>, Option<Square>),
    ZoneEnded(Rc<str>),
    Summoned,
    Vanished,
    TurnedHostile,
    Transformed(String, Vitals),
    Reverted(Vitals),

    Moved(Moved),
    /// It cannot go with the others.
    StayedBehind(Refusal),
    /// It falls so many feet.
    Dropped(i64),
    /// By its place in the map's list.
    DoorSet(usize, DoorState),
    /// Its own square was taken when it came back.
    Displaced(Square),
    /// It would move so many feet, and there is no map to move it on.
    MovedOffMap(Manner, i64),
    /// It bursts over so many feet around, and there is no map to tell who is there.
    BurstOffMap(Rc<str>, i64, Box<Activity>, Numbers),
    MayMove(i64),
    StoodUp(i64),
    Hid,
    Revealed,

    SpentSlot(SlotCount),
    SpentUse {
        name: String,
        left: i64,
        max: i64,
        recharges: bool,
    },
    /// By a feature, and not by a rest.
    RegainedSlot(SlotCount),
    /// It has spent the last use of this name, and something hangs on that.
    Emptied(String),
    /// The engine cannot change a sheet, so its caller must.
    SheetEdited(SheetEdit),
    SpentReaction,
    SpentLegendary {
        left: i64,
        was_paid: bool,
        is_untimely: bool,
    },
    SpentResistance(i64),
    Recharge {
        name: String,
        face: i64,
        least: i64,
    },

    Joined,
    LeftFight(Exit),
    TurnBegan {
        round: i64,
        is_first: bool,
    },
    TimePassed(i64),
    Rested(Box<Rested>),

    /// The trigger of this name could not be applied.
    Failed(Rc<str>, Refusal),
    /// Story to pass on.
    Note(String),
    /// A rule of the named thing that the game master must apply.
    Left(Rc<str>, String),
    /// The author's own text, of which the engine may not have read everything.
    Text(String),
}

/// Items are given by the names that the sheet has for them.
#[derive(Clone, Debug, PartialEq)]
pub enum SheetEdit {
    /// By so much, and not past the second number.
    Score(Ability, i64, i64),
    Expertise(Skill),
    Experience(i64),
    Inspiration(bool),
    /// One of the item is gone, or is left as the second.
    Ruined(String, Option<String>),
    Stored(String, StoredSpell),
    Released(String, StoredSpell),
}

#[derive(Clone, Debug, Default)]
pub struct Used {
    pub name: Rc<str>,
    /// For a spell: its slot's level, and how far that is above its own.
    pub slot: Option<(i64, i64)>,
    pub is_again: bool,
    pub is_ritual: bool,
    pub area: Option<(Shape, i64)>,
    pub save: Option<Ability>,
    /// What a target may save with instead.
    pub other_save: Option<Ability>,
    pub dc: i64,
}

keywords! {
    Overrun {
        Action = "action",
        BonusAction = "bonus action",
        /// A spell as a bonus action allows only a cantrip beside it.
        SecondSpell = "second spell",
        SecondSlot = "second slot",
        /// Something keeps it from taking bonus actions, or from using more than one part of its turn.
        Hampered = "hampered",
        /// The spell or the feature takes longer than a turn.
        LongCasting = "long casting",
        Surprised = "surprised",
        /// A second shot in one action, from a weapon that needs loading.
        Loading = "loading",
        /// An attack with the other hand, before any with a light melee weapon.
        OffHand = "off hand", SecondOffHand = "second off hand",
        /// It must come before the first attack of the turn.
        HasAttacked = "has attacked",
        /// What follows the Attack action, without one.
        NoAttackAction = "no attack action",
    }
}

/// Why a part of a routine is not made.
#[derive(Clone, Copy, Debug)]
pub enum Skip {
    NotReady,
    TooFar,
    NoFoeLeft,
    Loading,
}

/// Why a d20 has advantage or disadvantage.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    Given,
    /// A feature, effect or condition of whoever rolls, or of the target.
    Own(String),
    Target(String),
    Unseen(Blindness),
    CannotSee(Blindness),
    LongRange,
    Surprised,
    FoeBeside(Id),
}

#[derive(Clone, Debug, Default)]
pub struct D20 {
    pub faces: Vec<i64>,
    /// The one that counts.
    pub face: i64,
    pub is_real: bool,
    pub modifier: i64,
    /// What is added besides, each with its name. An empty name is the call's own bonus.
    pub extras: Vec<(String, i64)>,
    pub total: i64,
    pub mode: Mode,
    pub better: Vec<Cause>,
    pub worse: Vec<Cause>,
}

#[derive(Clone, Debug)]
pub struct Attacked {
    pub target: Id,
    pub name: Rc<str>,
    pub roll: D20,
    pub armor: ArmorClass,
    pub cover: Cover,
    pub is_hit: bool,
    pub is_critical: bool,
    /// What made it critical, if not the die.
    pub critical_by: Option<String>,
    pub is_thrown: bool,
    pub is_spell: bool,
    /// Which of several missiles it is.
    pub missile: Option<i64>,
    /// The magic ammunition that it is made with.
    pub ammunition: Option<String>,
    /// It is made on a decoy, and so is no hit on the target. Whether it hits the decoy.
    pub decoy: Option<bool>,
}

#[derive(Clone, Debug)]
pub struct Tested {
    pub kind: Roll,
    /// What it is made against, or the spell that it keeps.
    pub against: Option<Rc<str>>,
    pub inflicts: Vec<Condition>,
    pub dc: Option<i64>,
    /// None if it was settled without a roll, by what `fails_by` names or by its own will.
    pub roll: Option<D20>,
    pub fails_by: Option<String>,
    pub is_success: Option<bool>,
    /// It is the call's own roll, and not one that follows from it.
    pub is_main: bool,
    pub cover: Cover,
    pub has_scores: bool,
}

keywords! {
    Purpose { Damage = "damage", Healing = "healing", Temporary = "temporary HP", Pool = "HP of creatures", Other = "" }
}

#[derive(Clone, Debug)]
pub struct Rolled {
    pub name: Rc<str>,
    pub purpose: Purpose,
    pub amount: Amount,
    pub kind: Option<DamageType>,
    /// For real dice, their sum alone.
    pub faces: Vec<i64>,
    pub is_real: bool,
    pub total: i64,
}

/// Dice that a feature has rolled again.
#[derive(Clone, Debug, Default)]
pub struct Rerolled {
    pub way: Rethrow,
    pub by: String,
    /// What each showed before and after. Empty for real dice, which only their owner can roll again.
    pub faces: Vec<(i64, i64)>,
}

#[derive(Clone, Debug)]
pub enum Spared {
    /// This does not hold of it.
    Unfit(Predicate),
    /// By the effect or trait of this name.
    Protected(String),
    /// It has more hit points than are left in the pool.
    TooStrong(i64),
    Dead,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Vitals {
    /// None if it has none recorded.
    pub hp: Option<i64>,
    pub max: i64,
    pub temporary: i64,
}

#[derive(Clone, Debug)]
pub struct Damaged {
    pub total: i64,
    pub parts: Vec<AdjustedDamage>,
    /// The game master gave the amount.
    pub is_told: bool,
    /// How many amounts were rolled for this creature alone, just before.
    pub rolls: usize,
    pub vitals: Vitals,
}

/// What the damage of one type came to, step by step.
#[derive(Clone, Debug)]
pub struct AdjustedDamage {
    pub kind: Option<DamageType>,
    pub rolled: i64,
    pub steps: Vec<(Adjustment, i64)>,
}

keywords! {
    Adjustment {
        Halved = "halved", Reduced = "reduced", Absorbed = "absorbed", Immune = "immune", Resisted = "resisted",
        Vulnerable = "vulnerable",
        /// It is raised to the least that it can be.
        Least = "at least",
        /// A defense that may hold, and is not applied.
        Uncertain = "uncertain",
        /// A defense against nonmagical attacks, which this is not known to be.
        NoAttack = "no attack",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fall {
    Dying,
    /// It makes no death saves, and is not dead yet.
    Lingering,
    Dead,
    DeadOutright,
    /// It leaves the fight.
    Slain,
    /// The same, but it lives.
    KnockedOut,
    /// It is knocked out, and keeps a hit point.
    Senseless,
    AlreadyDead,
}

#[derive(Clone, Debug)]
pub struct Began {
    pub def: Rc<EffectDef>,
    pub timer: Option<Timer>,
    pub numbers: Numbers,
}

keywords! {
    Manner {
        Walked = "walked", Pushed = "pushed", Pulled = "pulled", Teleported = "teleported", Dragged = "dragged",
        Placed = "moved",
    }
}

#[derive(Clone, Debug)]
pub struct Moved {
    pub manner: Manner,
    pub from: Square,
    pub to: Square,
    pub feet: i64,
    /// The foes whose reach it left.
    pub provoked: Vec<Id>,
    /// Something stopped it before it got where it meant to.
    pub is_cut_short: bool,
    /// How many feet above the ground it ends.
    pub aloft: i64,
}

impl Moved {
    pub fn new(manner: Manner, from: Square, to: Square, feet: i64) -> Self {
        Self { manner, from, to, feet, provoked: Vec::new(), is_cut_short: false, aloft: 0 }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Rested {
    pub kind: Rest,
    /// It began the rest at 0 hit points, or is dead.
    pub gains_nothing: bool,
    /// The faces of the Hit Dice that it spent, and the modifier on each. `healing` has what features add.
    pub hit_dice: Vec<i64>,
    pub modifier: i64,
    pub healing: i64,
    pub restored: Vec<String>,
    pub has_slots_back: bool,
}

/// An option that was resolved as if declined, and would have mattered.
#[derive(Clone, Debug)]
pub struct Offer {
    pub who: Id,
    pub option: String,
    pub cost: Vec<Cost>,
    /// What must be true for it to be allowed, which the engine cannot tell.
    pub proviso: Option<Predicate>,
    /// It holds only if the creature is inside the zone of this name, which takes a map to tell.
    pub needs_to_be_inside: bool,
    pub hook: Option<Hook>,
    pub other: Option<Id>,
}

/// What a feature does to dice that have fallen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rethrow {
    /// Some are rolled again.
    #[default]
    Again,
    /// Low faces count as a higher one.
    Raised,
    /// All are rolled a second time, and the better sum counts. The faces are the two sums.
    Twice,
    /// Each highest face adds a die. The faces are that one and the new one.
    Exploded,
}
