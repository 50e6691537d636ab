//! What goes on after it is made: effects on creatures, zones on the ground, and the modifiers and triggers of both.

use serde::{Deserialize, Serialize};
use serde_with::apply;

use super::{Area, Defense, Feature, Formula, Party, Predicate, Roll, Side, Span, Step};
use crate::keywords;
use crate::serial::Blank;
use crate::terms::{Ability, Condition, DamageType, Movement, Sense};

#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct EffectDef {
    /// The default is that of the spell or action. Two effects of one name count once.
    pub name: String,
    /// The rest hangs on the first: whoever is immune to it gets nothing, and when it is removed the effect ends.
    pub conditions: Vec<Condition>,
    pub modifiers: Vec<Modifier>,
    pub triggers: Vec<Trigger>,
    /// What it lets its bearer do.
    pub actions: Vec<Feature>,
    /// The default is as long as its spell, or else until something ends it.
    pub lasts: Option<Span>,
    /// It ends at the first of these.
    pub until: Vec<Ending>,
    /// Its bearer makes this save as each of its turns ends, and a success ends the effect.
    pub repeat: Option<Ability>,
    pub escape: Option<Escape>,
    /// What cures know it as.
    pub kind: Option<Affliction>,
    /// It lies on one of its bearer's weapons, which `this_weapon` then means.
    pub on_weapon: Option<Coating>,
    /// Another of the same name adds to it.
    pub stacks: bool,
    /// It only keeps count for another rule, and is not listed.
    pub quiet: bool,
    /// Story, repeated as its bearer's turns start.
    pub note: String,
    /// A rule that the engine does not apply, repeated likewise.
    pub left: String,
}

keywords! {
    Ending {
        /// These four are the next such moment. A turn that is under way does not count.
        TurnStart = "turn_start", TurnEnd = "turn_end", SourceTurnStart = "source_turn_start",
        SourceTurnEnd = "source_turn_end",
        /// The end of whichever turn is under way.
        ThisTurnEnd = "this_turn_end",
        ShortRest = "short_rest", LongRest = "long_rest", FightEnd = "fight_end",
        Damaged = "damaged", Healed = "healed", Attacks = "attacks", Casts = "casts", DealsDamage = "deals_damage",
        /// It moves, or takes any action.
        Acts = "acts",
        /// One of its modifiers has changed a roll.
        Used = "used",
        Unconscious = "unconscious", Incapacitated = "incapacitated",
        /// These two also hold once the source has left the fight.
        SourceIncapacitated = "source_incapacitated", SourceDies = "source_dies",
        /// Its bearer is out of the zone that applied it.
        LeavesZone = "leaves_zone",
        NoTemporaryHp = "no_temporary_hp",
    }
}

keywords!(Affliction { Curse = "curse", Disease = "disease", Poison = "poison", Drain = "drain" });

/// Which weapon an effect lies on: the one that the call's `choice` names, or else the best that can take it.
#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Coating {
    /// What must be true of an attack with the weapon.
    pub only: Option<Predicate>,
    /// On a weapon that takes ammunition it lies on so many pieces, and ends with the last.
    pub shots: Option<i64>,
    /// The engine sets this as the effect begins.
    pub weapon: String,
}

/// An action and a check end the effect.
#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Escape {
    /// The default is the caster's, or the feature's.
    pub dc: Option<i64>,
    /// The best of these is used. The default is Athletics or Acrobatics.
    pub rolls: Vec<Roll>,
    /// In place of a DC, it must beat this check of the source.
    pub contest: Option<Roll>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Modifier {
    /// These hold only while the predicate does.
    If(Box<Conditional>),

    Advantage(Vec<Roll>),
    Disadvantage(Vec<Roll>),
    NoAdvantage(Vec<Roll>),
    Bonus(Vec<Roll>, Formula),
    Fails(Vec<Roll>),
    /// A lower face counts as this one.
    LeastFace(Vec<Roll>, i64),
    /// A d20 that shows 1 is rolled again, once.
    RerollsOnes(Vec<Roll>),
    /// A lower total counts as its score in the roll's ability.
    LeastTotalIsScore(Vec<Roll>),
    /// A rule that the engine does not apply, named on these rolls.
    Left(Vec<Roll>, String),

    Armor(Formula),
    /// Another way to work out armor class, before a shield and bonuses. The best counts.
    ArmorBase(Formula),
    ArmorAtLeast(Formula),
    MaxHp(Formula),
    MaxHpHalved,
    Score(Ability, Formula),
    ScoreIs(Ability, i64),
    /// Steps up or down.
    Size(i64),
    Sense(Sense, i64),
    /// Adds so many feet to a sense, or gives it.
    SenseFarther(Sense, i64),
    /// In an effect: its bearer lights the map, brightly for the first number of feet and dimly up to the second.
    Light(i64, i64),

    Speed(Formula),
    /// Its walking speed is at least this, before anything doubles or halves it.
    SpeedAtLeast(i64),
    SpeedDoubled,
    SpeedHalved,
    SpeedZero,
    /// It sets a walking speed, or takes a speed away with 0. Otherwise the better speed counts.
    Moves(Movement, Formula),
    /// No magic lowers its speed.
    KeepsSpeed,
    /// Dragging a creature that it grapples costs it no movement.
    DragsFreely,
    IgnoresTerrain,
    /// The same, but for what a spell or a trait has made.
    IgnoresPlainTerrain,
    /// It may pass through the space of any creature that is larger.
    PassesLarger,
    ProvokesNothing,
    /// It moves with the source, is always in its reach, and gets no opportunity attack on it.
    Carried,
    /// It may stop in another creature's space.
    SharesSpace,

    Resists(Vec<Defense>),
    Immune(Vec<Defense>),
    Vulnerable(Vec<Defense>),
    /// Damage of these types heals it instead.
    Absorbs(Vec<DamageType>),
    ImmuneTo(Vec<Condition>),
    /// Effects of these kinds do not take hold of it.
    Wards(Vec<Affliction>),
    /// These do nothing to it for now, however it came by them. Neither of the two can be under `if`.
    Suspends(Vec<Condition>),
    Dormant(Vec<Affliction>),
    /// Actions and spells do nothing to it. Put it under `if`.
    Unaffected,
    /// A save for half damage gives none on a success, and half on a failure.
    Evades(Ability),
    /// A hit on it is critical.
    InvitesCritical,
    /// Not seeing its target gives its attack no disadvantage.
    FightsBlind,
    /// Long range gives its attack no disadvantage.
    IgnoresLongRange,
    /// Its attack passes any cover that adds this much to armor class, or less.
    IgnoresCover(i64),
    /// A Perception check against it has disadvantage.
    HardToSee,
    /// Being invisible or hidden does nothing against the source.
    SeenBySource,
    /// A critical hit on it is an ordinary one.
    NoCritical,
    /// At 0 hit points it stays in the fight, unconscious, until something kills or heals it.
    Lingers,
    /// It is on another plane: nothing reaches it, and it reaches nothing.
    Absent,
    /// It fights on the source's side.
    Controlled,
    Cannot(Vec<Deed>),
    /// In its turn it may use only one of these.
    OnlyOneOf(Vec<TurnPart>),

    /// To the first part of the damage that it deals.
    Damage(Formula),
    DamageHalved,
    /// That part is of this type.
    DamageType(DamageType),
    /// The dice of that part show their highest faces.
    DamageMaximized,
    /// The damage of that part's type comes to this much at least, before any defense.
    LeastDamage(i64),
    /// Its damage of these types is never resisted.
    IgnoresResistance(Vec<DamageType>),
    /// Each die of that part that shows this or less is rolled again, once.
    RerollsDamage(i64),
    /// Each die of that part that shows less counts as this.
    LeastDamageFace(i64),
    /// Its critical hits roll so many more of that part's dice.
    CriticalDice(Formula),
    /// Whoever saves against its damage still takes half.
    HalfOnSave,
    /// Its attack that misses still deals half damage.
    HalfOnMiss,
    /// To the DC of its spells.
    SpellDc(i64),
    /// The range of its spell, if that is farther.
    SpellRange(i64),
    /// To the range of its spell, if that is 10 ft or more.
    MoreSpellRange(Formula),
    /// Its weapon deals these dice, if they are better.
    WeaponDice(Formula),
    /// Its weapon may use this modifier, if it is better.
    WeaponModifier(Formula),
    MagicalWeapons,
    /// Its off hand adds the ability modifier too.
    OffHandModifier,
    /// Its attack with the other hand takes no bonus action.
    FreeOffHand,
    /// A larger creature is cover enough for it to hide.
    HidesBehindLarger,
    /// A weapon that it has mastered has this mastery property, in place of its own.
    MasteryIs(String),
    /// The least face of a critical hit. Under an `if` about death saves, the least that counts as 20 on one.
    CriticalOn(i64),
    /// It can do these as a bonus action.
    Quick(Vec<Maneuver>),
    /// It has one more action in each turn, good for one attack at most.
    ExtraAction,
    /// How many attacks its Attack action has.
    Attacks(Formula),
    /// It has one attack, however many it usually has.
    OneAttack,
    /// Dice that heal it show their highest faces.
    HealingMaximized,
    /// To the hit points that it restores, for each creature. `spell_level` is that of its spell.
    Heals(Formula),
    /// Dice with which it heals show their highest faces.
    HealsMost,
    /// Whoever spends Hit Dice in a short rest with it regains this much more.
    RestHealing(Formula),
    /// Its Hit Dice heal twice as much.
    HitDiceDoubled,
    /// Its Hit Dice show their highest faces.
    HitDiceMaximized,
}

keywords!(TurnPart { Action = "action", BonusAction = "bonus_action", Move = "move" });
keywords!(Maneuver { Dash = "dash", Disengage = "disengage", Hide = "hide" });

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Conditional {
    pub test: Predicate,
    pub then: Vec<Modifier>,
}

keywords! {
    Deed {
        Act = "act", React = "react", Attack = "attack", Cast = "cast",
        /// Nor cast a spell with a verbal component.
        Speak = "speak",
        See = "see", Concentrate = "concentrate", RegainHp = "regain_hp", Stand = "stand", Teleport = "teleport",
        BonusAction = "bonus_action", OpportunityAttack = "opportunity_attack",
        /// Use a magic item or a magical feature, or keep a spell going, as an action.
        UseMagic = "use_magic",
        /// Gain anything by that rest.
        ShortRest = "short_rest", LongRest = "long_rest",
        LoseMaximum = "lose_maximum", GainTemporary = "gain_temporary", ChangeForm = "change_form", HarmSource = "harm_source", ApproachSource = "approach_source",
    }
}

#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Trigger {
    /// What an offer calls it. The default is its feature's or effect's name.
    pub name: String,
    pub at: Vec<Hook>,
    pub when: Option<Predicate>,
    /// It is offered, and not applied by itself. A cost of a reaction or a slot implies that.
    pub optional: bool,
    pub once_per_turn: bool,
    pub cost: Vec<Cost>,
    /// Whom the steps fall on. The default is the victim at `hit`, and otherwise the bearer.
    pub to: Option<Party>,
    pub steps: Vec<Step>,
}

keywords! {
    Cost {
        Reaction = "reaction", BonusAction = "bonus_action", Slot = "slot",
        /// As many of its feature's uses as that `spends`.
        Use = "use",
        /// The same, and they come back if the roll still fails.
        UseIfItWorks = "use_if_it_works",
        LegendaryResistance = "legendary_resistance", Inspiration = "inspiration",
    }
}

keywords! {
    /// A moment in the life of a trigger's bearer. A zone's bearer is each creature inside it.
    Hook {
        TurnStart = "turn_start", TurnEnd = "turn_end", SourceTurnStart = "source_turn_start",
        SourceTurnEnd = "source_turn_end",
        /// It comes into the zone by its own or a forced move.
        Enter = "enter",
        /// The zone has moved onto it.
        Overrun = "overrun",
        /// Each 5 ft that it moves into or within the zone.
        Step = "step",
        /// It is about to be the target of an attack, action or spell.
        Targeted = "targeted",
        /// A ranged attack is about to be made on someone else, who is the other party.
        OtherShotAt = "other_shot_at",
        /// An attack has hit its decoy.
        DecoyHit = "decoy_hit",
        /// An attack roll against it has hit, and no damage is rolled yet.
        WouldBeHit = "would_be_hit",
        /// It hits, or is hit. Damage to the victim joins the blow, and is doubled on a critical.
        Hit = "hit", HitBy = "hit_by",
        /// The same, after the blow has landed.
        AfterHit = "after_hit", AfterHitBy = "after_hit_by",
        /// Its attack has missed, or one on it has.
        Miss = "miss",
        MissedBy = "missed_by",
        /// Its attack roll, save or check has failed.
        WouldFail = "would_fail",
        /// An ally's has. The other party is that ally.
        AllyWouldFail = "ally_would_fail",
        /// It has made a save that another creature forced, and nothing has come of that yet.
        Saved = "saved",
        /// A foe's attack roll or check has succeeded, or a foe is about to deal damage. The other party is that foe.
        FoeWouldSucceed = "foe_would_succeed",
        FoeWouldDamage = "foe_would_damage",
        WouldBeDamaged = "would_be_damaged", Damaged = "damaged",
        /// Damage is about to take it to 0 hit points.
        WouldDrop = "would_drop",
        /// Something is about to kill it without damage.
        WouldDie = "would_die",
        /// It has dropped to 0 hit points, or has taken another there.
        Drops = "drops", Fells = "fells",
        /// It has healed another creature, which is the other party.
        Heals = "heals",
        /// It has been healed.
        Healed = "healed",
        /// It starts to cast a spell, which a `twist` can change.
        Casts = "casts",
        /// Another creature starts to cast a spell.
        SpellCast = "spell_cast",
        /// An ally is about to be hit. The other party is that ally.
        AllyWouldBeHit = "ally_would_be_hit",
        /// A foe that it can see leaves its reach.
        ReachLeft = "reach_left",
        /// The effect ends.
        Ends = "ends",
        /// It has rolled initiative.
        FightStart = "fight_start",
        /// It finishes a rest. Its uses are not restored yet.
        ShortRest = "short_rest",
        LongRest = "long_rest",
        /// Each 24 hours that the effect has lasted.
        Daily = "daily",
    }
}

#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ZoneDef {
    /// The default is the activity's own. An aura moves with its source.
    pub area: Option<Area>,
    pub side: Option<Side>,
    /// An aura holds for its source too.
    pub with_source: bool,
    /// What each foot of movement in it costs: 2 is difficult terrain.
    pub movement_cost: Option<i64>,
    pub obscures: Option<Obscurity>,
    /// It hides nothing from its source.
    pub clear_to_source: bool,
    /// It is a wall.
    pub solid: bool,
    /// As it is made, its first trigger fires on all who are inside.
    pub at_once: bool,
    /// These three hold for whoever is inside.
    pub conditions: Vec<Condition>,
    pub modifiers: Vec<Modifier>,
    pub triggers: Vec<Trigger>,
    /// The default is as long as its spell.
    pub lasts: Option<Span>,
}

keywords!(Obscurity { Fog = "fog", Darkness = "darkness" });
