//! What something does when it is used: whom it reaches, and its steps.

use serde::{Deserialize, Serialize};
use serde_with::apply;

use super::{Affliction, EffectDef, Formula, Part, Predicate, Rating, Roll, Span, SpellGrant, ZoneDef};
use crate::keywords;
use crate::serial::Blank;
use crate::terms::{Ability, Condition, DamageType, Movement, Skill};

/// The steps are run once for each target.
#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Activity {
    pub target: Option<Box<Targeting>>,
    pub steps: Vec<Step>,
}

#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Targeting {
    pub reach: Option<i64>,
    pub range: Option<i64>,
    /// Past `range`, an attack can go this far with disadvantage.
    pub long: Option<i64>,
    pub area: Option<Area>,
    /// The most targets. Without an area or missiles, the default is 1.
    pub count: Option<Formula>,
    /// The other targets are at most so many feet from the first.
    pub near_first: Option<i64>,
    /// An attack goes on to the next target only after a hit with two damage dice alike, and from there at most so far.
    pub leaps: Option<i64>,
    /// Darts or rays: several may go to one target.
    pub missiles: Option<Formula>,
    /// So many hit points of creatures are affected, the weakest first.
    pub pool: Option<Formula>,
    /// Whom an area catches. Named targets are always caught.
    pub side: Option<Side>,
    /// It does nothing to anyone else.
    pub only: Option<Predicate>,
    /// Its user must be able to see whom it names.
    pub seen: bool,
    /// With no target named, it falls on its user.
    pub or_self: bool,
    pub ignores_cover: bool,
}

#[apply(Option => #[serde(default, skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Area {
    pub shape: Shape,
    /// The radius, side or length.
    pub feet: Formula,
    /// Of a line or a wall. The default is 5.
    pub width: Option<i64>,
}

keywords! {
    Shape {
        Sphere = "sphere", Cube = "cube", Cone = "cone", Line = "line",
        /// Around its user, who is not caught.
        Aura = "aura",
        /// A straight line that stands anywhere in range.
        Wall = "wall",
    }
}

keywords!(Side { Foes = "foes", Allies = "allies" });
keywords!(Party { Bearer = "bearer", Other = "other", Source = "source" });

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Step {
    Attack(Box<Attack>),
    Save(Box<Save>),
    Check(Box<Check>),
    Contest(Box<Contest>),
    /// Parts that follow one another land as one blow.
    Damage(Part),
    Heal(Formula),
    /// Heals each target in turn from one pool.
    HealShared(Formula),
    /// The same, and nobody above the second amount.
    HealUpTo(Formula, Formula),
    Temporary(Formula),
    /// In a trigger of an effect or a zone, only those that its own casting granted.
    LoseTemporary,
    Apply(Box<EffectDef>),
    /// The target is unaffected by this action of this source for so long.
    Proof(Span),
    Cure(Cure),
    /// Ends the spells on the target, or the zones on a square. One above this level needs a check against 10 and its level.
    Dispel(Formula),
    /// Ends one spell on the target: the one that the call names, or else the latest that a foe cast.
    DispelOne,
    /// Ends the effect or zone whose trigger this is.
    End,
    /// Ends the effect that bears this spell's name on everyone but the target.
    EndElsewhere,
    /// Ends the whole spell.
    EndSpell,
    /// Feet away from the source. A negative number pulls.
    Push(Formula),
    /// To the square that the call gives, at most so many feet away.
    Teleport(Formula),
    /// The target may move so many more feet now.
    Move(Formula),
    /// The same, and those feet provoke nothing.
    MoveFreely(Formula),
    /// The target leaves the fight: it is on another plane, or far away.
    Depart,
    /// The target is hidden from its foes.
    Hide,
    /// The same, if no foe sees it clearly, and its Stealth check beats the passive Perception of each.
    Sneak,
    /// The target may move its speed again in this turn, or provokes nothing in it, or has one more action in it.
    Dash,
    Disengage,
    ExtraAction,
    /// The target is no longer surprised.
    Alert,
    /// The target gains inspiration.
    Inspire,
    /// The target concentrates for so long, as on a spell. What the later steps make ends when that does.
    Concentrate(Span),
    Zone(Box<ZoneDef>),
    /// Moves this spell's zone at most so many feet, toward the square that the call gives.
    MoveZone(i64),
    /// Moves this spell's zone so many feet away from its source.
    DriftZone(i64),
    Summon(Box<Summon>),
    /// The target becomes two of the next smaller size, each with half its hit points.
    Split,
    Transform(Box<Transform>),
    /// The target loses any form that it has taken.
    Revert,
    /// The target has what a short rest gives, with no time passing.
    ShortRest,
    SpendHitDie,
    Kill,
    /// To 0 hit points.
    Drop,
    Stabilize,
    /// Refuses a target that is known to have been dead for longer.
    DeadWithin(Span),
    /// Brings the dead back with so many hit points.
    Revive(Formula),
    /// Adds levels of exhaustion. A negative number removes them.
    Exhaust(i64),
    /// Changes a score on the target's sheet for good, but not past the last number.
    Raise(Ability, Formula, i64),
    /// The target's sheet gains proficiency and expertise in this skill.
    Expertise(Skill),
    /// The target's sheet gains so much experience. A loss stops at what its level takes.
    Experience(i64),
    /// The item whose feature this is, is destroyed.
    Ruin,
    /// That item is left as the item of this name.
    Become(String),
    /// The source uses its action of this name on the target, at no cost.
    Use(String),
    /// The source makes its best melee attack on the target.
    Strike,
    /// The source makes a melee attack on the target with the item whose feature this is, from up to so many feet away.
    StrikeWithItem(i64),
    /// The source attacks the target with the weapon that the call's `choice` names, or else with its best.
    WeaponAttack,
    /// In a trigger at an attack: the source repeats it on a foe beside the target, with no bonus from its ability to the damage.
    StrikeBeside,
    /// The source makes its best ranged attack on the target.
    Shoot,
    /// The bearer spends so many uses of the feature, and is refused if it has too few. Or it gets so many back.
    Spend(Formula),
    Regain(Formula),
    /// The bearer spends a spell slot of this level, or has one more of it until its next long rest.
    SpendSlot(i64),
    GainSlot(i64),
    /// The bearer gets back spent slots whose levels add up to the first amount, none above the second. They are those
    /// that the call's `choice` lists, then more of those levels, and then the highest.
    RecoverSlots(Formula, i64),
    /// The source casts this spell, with no slot.
    Cast(String),
    /// The same, on terms of its own.
    CastWith(Box<SpellGrant>),
    If(Box<Branch>),
    /// If the target has its reaction, it spends that, and these run.
    React(Vec<Step>),
    /// The call names one. The default is the first.
    Choose(Vec<Choice>),
    Table(Table),
    /// Runs steps on someone else.
    To(Party, Vec<Step>),
    /// Runs an activity whose area lies around the target.
    Burst(Activity),
    /// An activity that is aimed at the target's place, so that an area catches whoever else is there.
    AtTarget(Activity),
    /// Changes what is about to happen. It belongs in a trigger.
    Interrupt(Interrupt),
    /// Changes the spell that its bearer starts to cast. It belongs in a trigger at `casts`.
    Twist(Twist),
    /// Story to pass on, which changes no number, roll, place, condition or duration.
    Note(String),
    /// A rule that the engine does not apply, for the game master to.
    Left(String),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Interrupt {
    /// The attack misses, the spell fails, or the damage is none.
    Negate,
    /// The spell fails, and its caster keeps the slot.
    Foil,
    /// The save or check succeeds.
    Succeed,
    /// To the d20 roll.
    Add(Formula),
    /// To armor class, against this attack.
    Armor(Formula),
    /// The roll is made again with one d20, or with the better of two.
    Reroll,
    RerollWithAdvantage,
    /// The d20 that counts is rolled again. Any other stays as it fell.
    RerollDie,
    /// The d20 shows this.
    Face(i64),
    /// The attack roll has disadvantage.
    Hinder,
    /// At `hit`: the weapon's dice are rolled twice, and the better roll counts.
    DamageTwice,
    Halve,
    Reduce(Formula),
    /// It has so many hit points in place of 0.
    StayAt(Formula),
    /// At `other_shot_at`: the attack is made on the bearer instead.
    Draw,
    /// At `targeted`: the attack is made on a decoy with this armor class instead.
    Decoy(Formula),
    /// At `saved`: whoever forced the save makes it too, and nothing befalls the bearer. It counts as this party's magic.
    Reflect(Party),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Twist {
    /// So many of the caster's side, other than itself, succeed on their saves.
    Spare(Formula),
    /// The same, and they take no damage.
    Shelter(Formula),
    /// Its first target that is a foe saves with disadvantage.
    Heighten,
    /// The same, on its later saves against this casting too.
    HeightenAll,
    /// Its caster has advantage on saves to keep concentrating on it.
    Steady,
    /// Its damage of these types is of the last one instead.
    Retype(Vec<DamageType>, DamageType),
    /// It can have one more target.
    OneMoreTarget,
    /// Its slot is not spent.
    KeepsSlot,
    /// Twice the range, or 30 ft in place of touch.
    Farther,
    /// Twice as long, up to a day.
    Longer,
    SecondTarget,
    /// It takes a bonus action in place of an action.
    Quicker,
    /// It needs no voice, and nobody sees it cast in time to answer it.
    Unnoticed,
    /// Up to so many of its damage dice that fall below their average are rolled again.
    RerollDamage(Formula),
    /// Its damage dice show their highest faces.
    MostDamage,
}

#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Attack {
    /// The default is the spell attack bonus.
    pub bonus: Option<Formula>,
    /// A melee attack, though it is made from a range.
    pub melee: bool,
    /// A spell attack, though it is no spell.
    pub spell: bool,
    /// Takes the place of the first damage's amount.
    pub two_handed: Option<Formula>,
    pub advantage: Option<Predicate>,
    pub disadvantage: Option<Predicate>,
    /// How many times the dice of a critical hit are rolled. The default is 2.
    pub critical_times: Option<i64>,
    /// Each die of its first damage that shows its highest face adds another, up to so many.
    pub explodes: Option<Formula>,
    pub hit: Vec<Step>,
    pub miss: Vec<Step>,
    /// A miss deals half the damage of a hit.
    pub half: bool,
}

#[apply(Option => #[serde(default, skip_serializing_if = "Blank::is_blank")])]
#[apply(Vec => #[serde(default, skip_serializing_if = "Blank::is_blank")])]
#[apply(bool => #[serde(default, skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    pub ability: Ability,
    /// The target uses this one instead, if it is better.
    pub or: Option<Ability>,
    /// The default is the caster's, or the feature's.
    pub dc: Option<Formula>,
    pub advantage: Option<Predicate>,
    pub disadvantage: Option<Predicate>,
    /// It fails without a roll, as the willing do.
    pub fails: Option<Predicate>,
    pub fail: Vec<Step>,
    pub pass: Vec<Step>,
    /// A success takes half the damage of a failure.
    pub half: bool,
}

/// The target makes the best of some checks.
#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Check {
    /// With none, a check of the casting ability.
    pub rolls: Vec<Roll>,
    pub dc: Option<Formula>,
    pub pass: Vec<Step>,
    pub fail: Vec<Step>,
    /// It finds the foes who hid with a lower Stealth check.
    pub seeks: bool,
}

/// The source and the target each make the best of their checks. A tie changes nothing.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Contest {
    pub rolls: Vec<Roll>,
    pub against: Vec<Roll>,
    /// What befalls the target if the source wins.
    pub win: Vec<Step>,
}

/// Ends conditions, and the effects that hold them.
#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Cure {
    pub conditions: Vec<Condition>,
    pub kinds: Vec<Affliction>,
    pub named: Vec<String>,
    /// Only the first that the target has, or the one that the call names.
    pub one: bool,
}

#[apply(Vec => #[serde(default, skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Branch {
    pub test: Predicate,
    pub then: Vec<Step>,
    #[serde(rename = "else")]
    pub otherwise: Vec<Step>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub name: String,
    pub steps: Vec<Step>,
}

/// Rolls, and runs the first row that reaches the result.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    pub roll: Formula,
    /// The highest result of each row, and its steps.
    pub rows: Vec<(i64, Vec<Step>)>,
}

/// Which stat blocks a summons or a change of form may take.
#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Selection {
    /// Taken when the call names none.
    pub default: String,
    /// With neither of these two, any stat block will do.
    pub types: Vec<String>,
    pub names: Vec<String>,
    /// It must have none of these speeds.
    pub without: Vec<Movement>,
}

#[apply(Option => #[serde(default, skip_serializing_if = "Blank::is_blank")])]
#[apply(bool => #[serde(default, skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Summon {
    pub from: Selection,
    /// A creature may come in the greatest count among the limits that take it.
    pub limits: Vec<Limit>,
    /// The default is as long as the spell.
    pub lasts: Option<Span>,
    /// If concentration is broken they stay, as foes.
    pub turns_hostile: bool,
    /// They are the summoner's foes from the start.
    pub as_foes: bool,
    /// They take their turns right after the summoner's.
    pub follows: bool,
    /// In place of the stat block's hit points. The formula is about the summoner.
    pub hp: Option<Formula>,
    /// Borne by each of them.
    pub effect: Option<EffectDef>,
}

#[apply(Option => #[serde(default, skip_serializing_if = "Blank::is_blank")])]
#[apply(bool => #[serde(default, skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Limit {
    pub count: Formula,
    /// The highest challenge rating.
    pub cr: Option<Rating>,
    /// That rating rises by 1 for each slot level above the spell's.
    pub rises: bool,
    /// It is for this stat block alone.
    pub name: Option<String>,
}

#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Transform {
    #[serde_with(skip_apply)]
    pub into: Selection,
    /// The highest challenge rating. The default is the target's own, or its level.
    pub cr: Option<Rating>,
    /// It keeps its own hit points, and so does not change back at 0.
    pub same_hp: bool,
    /// The same, and it has the form's as temporary ones for as long as it has the form.
    pub hp_as_temporary: bool,
    /// It keeps its INT, WIS and CHA.
    pub same_mind: bool,
    /// It keeps the features that do not come from its gear, and its training in saves and skills.
    pub same_features: bool,
    /// It keeps that training alone.
    pub same_training: bool,
    /// It keeps its creature type.
    pub same_type: bool,
    /// How long the form lasts, and what else comes with it.
    pub effect: Option<EffectDef>,
}

impl Step {
    /// The lists of steps that this one may run at once. Those that it leaves for later, in triggers, are not among them.
    pub fn children(&self) -> Vec<&[Self]> {
        match self {
            Self::Attack(attack) => vec![&attack.hit, &attack.miss],
            Self::Save(save) => vec![&save.fail, &save.pass],
            Self::Check(check) => vec![&check.pass, &check.fail],
            Self::Contest(contest) => vec![&contest.win],
            Self::If(branch) => vec![&branch.then, &branch.otherwise],
            Self::Choose(choices) => choices.iter().map(|choice| &choice.steps[..]).collect(),
            Self::Table(table) => table.rows.iter().map(|(_, steps)| &steps[..]).collect(),
            Self::To(_, steps) | Self::React(steps) => vec![steps],
            Self::Burst(activity) | Self::AtTarget(activity) => vec![&activity.steps],
            _ => Vec::new(),
        }
    }
}

/// These steps and all that they may run at once, each before its children.
pub fn all_steps(steps: &[Step]) -> Vec<&Step> {
    let mut all = Vec::new();
    for step in steps {
        all.push(step);
        all.extend(step.children().into_iter().flat_map(all_steps));
    }
    all
}

/// The first attack among these steps, however deep.
pub fn attack_in(steps: &[Step]) -> Option<&Attack> {
    all_steps(steps).into_iter().find_map(|step| if let Step::Attack(attack) = step { Some(&**attack) } else { None })
}

/// The first save among these steps, however deep.
pub fn save_in(steps: &[Step]) -> Option<&Save> {
    all_steps(steps).into_iter().find_map(|step| if let Step::Save(save) = step { Some(&**save) } else { None })
}

/// Every part of damage among these steps, however deep.
pub fn damage_in(steps: &[Step]) -> Vec<&Part> {
    all_steps(steps)
        .into_iter()
        .filter_map(|step| if let Step::Damage(part) = step { Some(part) } else { None })
        .collect()
}
