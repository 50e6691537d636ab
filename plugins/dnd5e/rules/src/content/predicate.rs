//! The questions that a rule can ask. Each is about the *subject*: a step's target, or a modifier's or trigger's bearer.

use serde::{Deserialize, Serialize};

use super::{Formula, Rating, Roll};
use crate::keywords;
use crate::terms::{Ability, ArmorKind, Condition, DamageType, Movement, Property, Sense, Size};

/// Its answer is yes, no, or unknown. What is unknown is never applied by itself: it is offered, or named.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Predicate {
    All(Vec<Predicate>),
    Any(Vec<Predicate>),
    Not(Box<Predicate>),
    /// Asks it of the other party: the attacker, the victim, the caster.
    Other(Box<Predicate>),
    /// Asks it of whoever made the effect or uses the action.
    Source(Box<Predicate>),
    /// Something that only the game master knows, as "it is in sunlight". Always unknown.
    Circumstance(String),

    // The subject itself.
    /// Any of these words is in its type: `undead`, `elf`, `shapechanger`.
    Type(Vec<String>),
    /// It has one of these stat blocks.
    StatBlock(Vec<String>),
    /// Its stat block has this speed.
    HasSpeed(Movement),
    /// Any of these words is in its alignment. Unknown if it has none recorded.
    Alignment(Vec<String>),
    SizeAtMost(Size),
    RatingAtMost(Rating),
    ScoreAtMost(Ability, i64),
    HpAtMost(Formula),
    /// At half its hit points or fewer.
    Bloodied,
    Hurt,
    /// At 0 hit points.
    Down,
    Dead,
    /// Whatever keeps it from acting counts as `incapacitated`.
    Condition(Condition),
    ImmuneTo(Condition),
    /// It bears an effect, or has a trait, of this name.
    Under(String),
    /// It bears an effect of this name from the source.
    UnderOwn(String),
    /// It is grappled by the source.
    Held,
    IsSource,
    /// It is on the source's side.
    Ally,
    Wears(Vec<ArmorKind>),
    Concentrating,
    /// It has spent a spell slot.
    LacksSlots,
    Inspired,
    /// It has taken another form.
    Shifted,
    /// It has used movement in this turn.
    Moved,
    Surprised,
    HasActed,
    OwnTurn,
    /// Since its last turn ended it has attacked a foe, or else taken damage (2014) or forced a foe to save (2024).
    Fighting,

    // The subject and the other party.
    Sees,
    /// The subject is at least so many sizes larger than the other.
    LargerBy(i64),
    /// The subject has one of these, as far as the other.
    Senses(Vec<Sense>),
    /// Without a map, a melee attack is within 5 ft and a ranged one is not. Anything else is unknown.
    Within(i64),
    /// An ally of the subject that can act is within 5 ft of the other. Unknown without a map.
    AllyBeside,
    /// Another foe is within 5 ft of the other, and in the subject's reach. Unknown without a map.
    FoeBeside,
    /// The subject has moved so many feet straight toward the other this turn. Unknown without a map.
    Charged(i64),

    // What is happening.
    Roll(Vec<Roll>),
    /// The roll or the weapon attack uses this ability.
    Using(Ability),
    /// The roll adds no proficiency bonus.
    Untrained,
    /// The roll adds its proficiency bonus twice.
    Expert,
    Advantage,
    Disadvantage,
    Attack,
    Melee,
    Ranged,
    Weapon,
    Property(Property),
    /// The weapon has this mastery property, and its wielder has mastered it.
    Mastery(String),
    /// Its wielder has mastered the weapon.
    Mastered,
    /// No other attack of its Attack action is left.
    LastAttack,
    TwoHanded,
    OffHand,
    Critical,
    /// The d20 shows 20.
    Twenty,
    /// The attack is made with the item whose feature this is, or with the weapon that this effect lies on.
    ThisWeapon,
    /// The attack is made as a reaction.
    Reaction,
    Spell,
    /// It is a spell of one of these schools, in lower case.
    School(Vec<String>),
    SpellIs(SpellTrait),
    /// A slot pays for the spell.
    WithSlot,
    /// Its caster has it as a spell of this class, in lower case.
    SpellOf(String),
    /// The spell is aimed at more than one creature.
    SeveralTargets,
    /// No earlier ray or beam of the same spell has hit.
    FirstHit,
    Magical,
    /// It has an area, and is not aimed at one creature.
    Area,
    /// It makes an attack or deals damage.
    Harmful,
    /// The action, weapon or spell has one of these names.
    Named(Vec<String>),
    /// The damage, or that of the save, has one of these types.
    Deals(Vec<DamageType>),
    /// The save is against one of these.
    Inflicts(Vec<Condition>),
    FailedBy(i64),
    /// The first is at most the second.
    AtMost(Formula, Formula),
}

keywords! {
    SpellTrait {
        /// It forces a saving throw.
        Save = "save",
        Damaging = "damaging",
        /// It takes one action to cast.
        Action = "action",
        /// It lasts a minute or more.
        LongDuration = "lasting",
        /// It has a range, or is cast by touch.
        Aimed = "aimed",
        /// It is aimed, and as it is cast now it cannot have more than one target.
        Single = "single",
        /// It has a material component, or a somatic one.
        Material = "material", Somatic = "somatic",
        /// A higher slot gives it more targets, and the call names more than this one allows.
        Widening = "widening",
    }
}
