//! What someone wants to happen, with the dice and the choices that they bring. Creatures are named by id.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_with::apply;

use crate::amount::Amount;
use crate::content::{EffectDef, Feature, Part, Roll};
use crate::keywords;
use crate::map::{Battlefield, DoorState, Square, Squares};
use crate::serial::Blank;
use crate::terms::{Ability, Condition, DamageType, Property, Rest};
use crate::world::{Creature, Exit, Id, Visit};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Intent {
    Attack(Swing),
    Cast(Cast),
    /// A creature uses its action or feature of this name.
    Use(Id, String, Aim),
    /// Something that no stat block has, such as a trap or a potion, with its user if it has one.
    Improvise(Option<Id>, Rc<Feature>, Aim),
    /// It tries to break out of what holds it.
    Escape(Id),
    /// With the DC, if there is one.
    Test(Vec<Id>, Roll, Option<i64>),
    /// Each makes its check, and the higher wins.
    Contest((Id, Roll), (Id, Roll)),
    /// Each takes 10 for its roll. With the DC, if there is one.
    Passive(Vec<Id>, Roll, Option<i64>),
    /// A check with the tool of this name.
    ToolTest(Vec<Id>, Ability, String, Option<i64>),

    /// By an amount that is known already.
    Harm(Vec<Id>, Harm),
    Heal(Vec<Id>, i64),
    GrantTemporary(Vec<Id>, i64),
    DeathSave(Id, DeathSave),
    /// Sets what is given of a creature's vitals, after its sheet may have changed.
    Correct(Id, Correction),
    /// With how many of its turns it lasts, and whether an immunity is overruled.
    Afflict(Vec<Id>, Condition, Option<i64>, bool),
    Lift(Vec<Id>, Condition),
    /// Ends the effect or the spell of this name.
    Dismiss(Vec<Id>, String),
    Concentrate(Id, Option<String>),

    LayOut(Rc<Battlefield>),
    /// Lays out a map as it was left.
    Return(Rc<Battlefield>, Visit),
    PutMapAway,
    /// By its place in the map's list.
    SetDoor(usize, DoorState),
    /// The party knows these squares, as if it had seen them.
    Reveal(Squares),
    /// Outside a fight, those of these who have no square get one.
    Gather(Vec<Id>),
    Travel(Journey),
    Place(Vec<Placement>),
    Move(Move),

    StartFight(Vec<Recruit>, Option<Battlefield>),
    Join(Vec<Recruit>),
    Leave(Id, Exit),
    /// The creature is no more, in the fight or out of it.
    Erase(Id),
    NextTurn,
    EndFight,
    SpendLegendaryActions(Id, i64),
    SpendLegendaryResistance(Id),
    SpendReaction(Id),

    /// In seconds.
    PassTime(i64),
    Rest(Vec<Id>, Rest, HitDice),
    /// One, after the rest.
    SpendHitDie(Id),
}

/// How many Hit Dice each who is hurt spends on a short rest.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HitDice {
    Exactly(i64),
    /// One at a time, while it is hurt.
    UpTo(i64),
}

#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Swing {
    #[serde_with(skip_apply)]
    pub attacker: Id,
    #[serde_with(skip_apply)]
    pub target: Id,
    /// The default is the best that reaches.
    pub action: Option<String>,
    pub two_handed: bool,
    pub off_hand: bool,
    pub thrown: bool,
    /// It spends the reaction, and the target may have moved on since it was in reach.
    pub reaction: bool,
    /// Every attack of its Attack action.
    pub routine: bool,
    /// It moves into reach or range first.
    pub approach: bool,
    /// A melee hit that would kill leaves the target unconscious and stable.
    pub knocks_out: bool,
    /// These do the same, each after the other.
    pub with: Vec<Id>,
    pub extras: Vec<Extra>,
    /// For an attack that can do one of several things.
    pub choice: Option<String>,
    /// In place of the plain kind, for as long as it lasts.
    pub ammunition: Option<Ammunition>,
    /// In place of the weapon's own, for one that flies to its target.
    pub reach: Option<i64>,
    /// Another attack of its routine comes after it.
    pub is_followed: bool,
    /// Its damage gets no bonus from the attacker's ability.
    pub without_modifier: bool,
}

/// A stack of magic ammunition.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ammunition {
    /// It holds for the attacker during each shot, and has the stack's name.
    pub effect: Rc<EffectDef>,
    pub count: i64,
}

/// More damage for a hit, in the order of its real dice.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Extra {
    Dice(Part),
    /// An option that is chosen ahead, with the level of the slot if it spends one.
    Option(String, Option<i64>),
}

keywords! {
    Payment {
        Slot = "slot", Ritual = "ritual",
        /// From a scroll or an item: anyone casts anything.
        Free = "free",
        /// The spell is running already.
        Again = "again",
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Cast {
    pub caster: Id,
    pub spell: String,
    pub level: Option<i64>,
    pub payment: Payment,
    /// The feature or item that it is cast through. The default is the caster's own magic, if that has it.
    pub through: Option<Rc<Feature>>,
    /// It has no effect now, and waits in this creature's item of this name.
    #[serde(default)]
    pub into: Option<(Id, String)>,
    pub aim: Aim,
}

/// Whom or where something is aimed at, and the choices that it leaves to its user.
#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Aim {
    /// One may be repeated, to share missiles unevenly.
    pub targets: Vec<Id>,
    pub at: Option<Anchor>,
    pub toward: Option<Anchor>,
    pub choice: Option<String>,
    /// The stat block to summon or to become, and how many.
    pub form: Option<String>,
    pub count: Option<i64>,
    /// How many uses are spent. The default is 1.
    pub amount: Option<i64>,
    /// Its user moves into reach or range first.
    pub approach: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Anchor {
    Square(Square),
    Creature(Id),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Harm {
    pub amount: i64,
    pub kind: Option<DamageType>,
    pub is_attack: bool,
    pub is_magical: bool,
    /// Of the weapon.
    pub properties: Vec<Property>,
}

keywords! {
    DeathSave { Success = "success", Failure = "failure", Nat20 = "nat20", Nat1 = "nat1", Stabilized = "stabilized" }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Correction {
    pub hp: Option<i64>,
    pub temporary: Option<i64>,
    pub exhaustion: Option<i64>,
    pub stable: Option<bool>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Placement {
    pub who: Id,
    pub at: Option<Square>,
    pub ally: Option<bool>,
    pub hidden: Option<bool>,
    /// In feet: how far above the ground it is, and how far the light that it carries is bright.
    pub aloft: Option<i64>,
    pub light: Option<i64>,
}

/// Several go somewhere together, outside a fight.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Journey {
    pub who: Vec<Id>,
    pub to: Square,
    /// As for a [`Move`].
    pub unlocks: bool,
    pub forced: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Move {
    pub who: Id,
    pub heading: Heading,
    /// At most this far.
    pub feet: Option<i64>,
    /// Toward a creature, it stops this near. The default is its reach.
    pub within: Option<i64>,
    pub dash: bool,
    pub disengage: bool,
    /// It costs nothing and provokes nothing.
    pub forced: bool,
    /// How many feet above the ground it ends.
    pub aloft: Option<i64>,
    /// It opens every door on its way, whether closed, locked or secret.
    pub unlocks: bool,
}

impl Move {
    /// A plain walk.
    pub fn new(who: Id, heading: Heading) -> Self {
        let (feet, within, aloft, dash, disengage, forced, unlocks) = Default::default();
        Self { who, heading, feet, within, dash, disengage, forced, aloft, unlocks }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Heading {
    To(Square),
    Toward(Id),
    AwayFrom(Id),
}

/// Someone who comes into a fight.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Recruit {
    /// One that the world has is given by its id, with its `hidden` and `ally`. A new one has an empty id.
    pub creature: Creature,
    /// The default is to roll.
    pub initiative: Option<i64>,
    pub position: Option<Square>,
    pub surprised: bool,
    /// It takes its turns right after this one's.
    pub follows: Option<Id>,
}

/// What a call brings to its rolls.
#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct RollOptions {
    /// The real d20 of the first attack roll.
    pub roll: Option<i64>,
    /// Real d20s, each used once, in order.
    pub rolls: Vec<(Id, i64)>,
    /// The sums of real dice, one for each amount that is rolled.
    pub sums: Vec<i64>,
    /// These three are for the main roll: the attack if there is one, else each save or check.
    pub advantage: bool,
    pub disadvantage: bool,
    pub bonus: Option<Amount>,
    pub secret: bool,
}

impl RollOptions {
    pub fn has_real_dice(&self) -> bool {
        self.roll.is_some() || !self.rolls.is_empty() || !self.sums.is_empty()
    }
}

/// An offer that is taken. It is used the first time that the option comes up.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Taken {
    pub who: Id,
    pub option: String,
    /// The level of the slot that it spends. The default is the lowest.
    pub level: Option<i64>,
    /// The real dice of the option itself.
    #[serde(rename = "hand")]
    pub roll_options: RollOptions,
    /// How to make the attack, if it is one.
    pub swing: Option<Swing>,
}

/// One throw of the dice, kept so that the same intent can be resolved again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Thrown {
    /// Who threw what, and why.
    pub purpose: String,
    /// Empty for real dice.
    pub faces: Vec<i64>,
}

/// All that [`resolve`](crate::resolve) is asked. To take an offer, ask again from the same world with one more in
/// `taken`, and with the `thrown` of the last resolution.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    pub intent: Intent,
    #[serde(rename = "hand")]
    pub roll_options: RollOptions,
    pub taken: Vec<Taken>,
    pub thrown: Vec<Thrown>,
    /// The turn passes afterwards, once.
    pub ends_turn: bool,
    /// A player asks, and no game master stands between: foes take their own reactions, and their secrets refuse nothing.
    #[serde(default)]
    pub is_by_player: bool,
}

impl Intent {
    /// Whoever does it, if it is something that one creature does.
    pub fn actor(&self) -> Option<&Id> {
        match self {
            Self::Attack(Swing { attacker: who, .. })
            | Self::Cast(Cast { caster: who, .. })
            | Self::Use(who, ..)
            | Self::Escape(who)
            | Self::DeathSave(who, _)
            | Self::Contest((who, _), _)
            | Self::Move(Move { who, forced: false, .. }) => Some(who),
            Self::Improvise(who, ..) => who.as_ref(),
            Self::Test(who, roll, _) if roll.is_check() || *roll == Roll::DeathSave => who.first(),
            Self::ToolTest(who, ..) => who.first(),
            _ => None,
        }
    }
}

impl Request {
    pub fn new(intent: Intent, roll_options: RollOptions) -> Self {
        Self { intent, roll_options, taken: Vec::new(), thrown: Vec::new(), ends_turn: false, is_by_player: false }
    }
}
