//! The entries of a content pack: features, spells, stat blocks and gear.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_with::apply;

use super::{
    Activity, Area, Defense, EffectDef, Formula, Grants, Maneuver, Modifier, Part, Predicate, Rating, Requirement,
    Span, Step, Targeting, Trigger, ZoneDef, attack_in,
};
use crate::keywords;
use crate::map::FEET;
use crate::serial::Blank;
use crate::terms::{Ability, ArmorKind, Condition, Movement, Property, Rest, Sense, Size, Skill};

pub const MAX_SLOT_LEVEL: i64 = 9;
/// As the `uses` of a feature, it stands for no limit. They are still counted, for a rule that reads how many are spent.
pub const UNLIMITED_USES: i64 = 99;

/// A trait, an action, a class feature or a condition. It may be used, hold all the time, or both.
#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Feature {
    pub name: String,
    /// What it is, and whatever of it is only story.
    pub about: String,
    /// A rule of it that the engine does not apply.
    pub left: String,
    /// As its author wrote it, if it was read from prose.
    pub text: String,
    /// The DC of its saves, and the ability behind `mod`.
    pub dc: Option<Formula>,
    pub ability: Option<Ability>,
    /// A sheet sets `ability` to whichever of these it has the highest score in.
    pub abilities: Vec<Ability>,
    pub magical: bool,

    pub uses: Option<Formula>,
    /// The rest that restores the uses. The default is a long one.
    pub per: Option<Rest>,
    /// From this level on, a short rest does.
    pub short_from: Option<i64>,
    /// A short rest gives back so many of the uses that a long one restores.
    pub short_regains: i64,
    /// Once it is used, it cannot be again until its user's next turn starts.
    pub once_a_round: bool,
    /// The least face of a d6 that brings it back.
    pub recharge: Option<i64>,
    /// The name under which its uses are counted, if not its own. Without `uses`, it has those of that feature.
    pub shares: String,
    /// How many uses it takes each time. The default is 1, or the call's `amount` if its steps ask for that.
    pub spends: Option<i64>,
    /// Its uses are charges: this many come back each dawn, in place of all at a rest.
    pub regains: Option<Formula>,
    /// What befalls its bearer once the last of its uses is spent.
    pub emptied: Vec<Step>,
    /// What using it takes of a turn. The default is nothing, or what its list in a stat block says.
    pub takes: Option<Timing>,
    /// It is for a turn in which its user has taken the Attack action.
    pub after_attack: bool,
    /// It must come before the first attack of the turn.
    pub before_attack: bool,
    /// Its cost in legendary actions.
    pub legendary: Option<i64>,
    /// What must be true of its user.
    pub needs: Option<Predicate>,

    pub target: Option<Box<Targeting>>,
    pub steps: Vec<Step>,
    /// The ways to make several attacks as one action, each a list of action names.
    pub routines: Vec<Vec<String>>,
    /// The properties of a weapon.
    pub properties: Vec<Property>,
    /// A sheet sets this to a weapon's mastery property, if it has mastered that weapon.
    pub mastery: String,

    pub conditions: Vec<Condition>,
    pub modifiers: Vec<Modifier>,
    pub triggers: Vec<Trigger>,
    pub aura: Option<Rc<ZoneDef>>,
    /// The spells that it lets its bearer cast.
    pub casts: Vec<SpellGrant>,
    /// They are cast through it only if the call names it.
    pub when_named: bool,
    /// Its item keeps so many levels of spells that are cast into it. A sheet lists those in `casts`.
    pub stores: i64,
    /// What it adds to a character's sheet.
    pub grants: Option<Box<Grants>>,
    /// The kind of option that it is, in lower case: `feat`, `fighting style`.
    pub group: String,
    pub requires: Option<Box<Requirement>>,
    /// What `level` means in it. A sheet sets this to the level in the class that brought it.
    pub level: Option<i64>,
    /// A sheet sets this for what comes from an item, which is no use in another form.
    pub is_gear: bool,
    /// A sheet sets this to the name that it has for that item.
    pub item: String,
    pub works: Option<Works>,
    /// It is a part that its item may lack or have several of. The item has one for each time that its name or
    /// description has one of these words. An item that lists no parts has one of each.
    pub part: Vec<String>,
    /// It works only while its bearer also uses an item from each of these lists. A part of an item's name will do.
    pub beside: Vec<Vec<String>>,
}

keywords! {
    /// When a feature of an item works, though the item is not in use.
    Works { WhileCarried = "while carried", WhileAttuned = "while attuned" }
}

keywords! {
    Timing {
        Action = "action",
        BonusAction = "bonus action",
        Reaction = "reaction",
        /// One of the attacks of its Attack action.
        Attack = "attack",
        /// Longer than a turn.
        Minutes = "minutes",
    }
}

/// A spell that is cast through a feature: with the feature's `dc` or `ability` if it has one, and paid from its uses.
#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SpellGrant {
    /// Without a name, it is any spell of the level `slot` that the caster knows.
    pub name: String,
    /// In place of a name: any spell of this class up to the level `slot`, known or not, that is no reaction.
    pub list: String,
    /// The level from which the bearer has it.
    pub from: i64,
    /// The level at which it is cast. The default is the spell's own.
    pub slot: Option<i64>,
    /// How many of the feature's uses it takes. The default is 1. A feature with no uses casts it at will.
    pub spends: Option<i64>,
    /// Each further use raises it by one level, up to this one.
    pub up_to: Option<i64>,
    /// It can be cast this way once between long rests.
    pub once: bool,
    /// The same, so many times.
    pub daily: Option<i64>,
    /// It takes a spell slot as well.
    pub with_slot: bool,
    /// Its only target is the caster.
    pub on_self: bool,
    /// These four take the place of the spell's own, where it has them.
    pub lasts: Option<Span>,
    pub range: Option<i64>,
    pub area: Option<Area>,
    pub dc: Option<i64>,
    /// It does nothing to anyone else.
    pub only: Option<Predicate>,
    /// The spell's choices that are open. The first is the default.
    pub choices: Vec<String>,
    /// The stat block that it summons, or turns its target into.
    pub form: Option<String>,
    /// A sheet sets this for a spell that an item keeps, and that is gone once it is cast.
    pub stored: Option<StoredSpell>,
}

impl SpellGrant {
    /// Whether it changes what the spell does, and not only what it costs.
    pub fn has_own_rules(&self) -> bool {
        let changes_aim = self.range.is_some() || self.area.is_some() || self.only.is_some();
        changes_aim || self.dc.is_some() || self.lasts.is_some() || !self.choices.is_empty() || self.form.is_some()
    }
}

/// A spell that waits in an item, with the numbers of whoever cast it there.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredSpell {
    pub name: String,
    pub level: i64,
    pub dc: i64,
    pub attack: i64,
    pub modifier: i64,
}

impl Feature {
    /// The name under which its uses are counted.
    pub fn pool(&self) -> &str {
        if self.shares.is_empty() { &self.name } else { &self.shares }
    }

    pub fn is_attack(&self) -> bool {
        attack_in(&self.steps).is_some()
    }

    pub fn maneuver(&self) -> Option<Maneuver> {
        match self.steps.first()? {
            Step::Dash => Some(Maneuver::Dash),
            Step::Disengage => Some(Maneuver::Disengage),
            Step::Sneak => Some(Maneuver::Hide),
            _ => None,
        }
    }

    pub fn only_casts(&self) -> bool {
        !self.casts.is_empty() && self.steps.is_empty() && self.triggers.is_empty() && self.left.is_empty()
    }

    pub fn can_cast(&self) -> bool {
        !self.casts.is_empty() || self.stores > 0
    }

    /// Whether it has any rule for the engine, beside its name and words.
    pub fn has_rules(&self) -> bool {
        let is_used = !self.steps.is_empty() || !self.routines.is_empty();
        let holds = !self.conditions.is_empty() || !self.modifiers.is_empty() || self.aura.is_some();
        is_used || holds || !self.triggers.is_empty() || self.can_cast() || self.grants.is_some()
    }
}

#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Spell {
    pub name: String,
    pub level: i64,
    pub school: String,
    /// These four are as a book prints them. The engine reads `target` and `lasts`.
    pub time: String,
    pub range: String,
    pub components: String,
    pub duration: String,
    pub concentration: bool,
    pub ritual: bool,
    pub classes: Vec<String>,
    /// What it is, and whatever of it is only story.
    pub about: String,
    /// A rule of it that the engine does not apply.
    pub left: String,
    /// As its author wrote it, if it was read from prose.
    pub text: String,

    /// None for one that is instantaneous.
    pub lasts: Option<Span>,
    /// How it lasts instead, from a slot level on.
    pub longer: Vec<UpcastDuration>,
    /// Casting it ends whatever is left of its caster's earlier casting.
    pub sole: bool,
    /// None for one that falls on its caster, or on nobody.
    pub target: Option<Box<Targeting>>,
    pub steps: Vec<Step>,
    /// What its caster can do on later turns.
    pub again: Option<Activity>,
    /// What that takes of a turn. None if it happens by itself, or is another's doing.
    pub again_takes: Option<Timing>,
    /// When it is offered: as a reaction, or on a hit. These triggers have no steps: they cast the spell.
    pub reactions: Vec<Trigger>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UpcastDuration {
    pub slot: i64,
    pub lasts: Span,
    #[serde(default)]
    pub concentration: bool,
}

impl Spell {
    /// How long it lasts at a slot level, and whether it then needs concentration.
    pub fn span_at(&self, slot: i64) -> (Option<&Span>, bool) {
        match self.longer.iter().filter(|longer| longer.slot <= slot).max_by_key(|longer| longer.slot) {
            Some(longer) => (Some(&longer.lasts), longer.concentration),
            None => (self.lasts.as_ref(), self.concentration),
        }
    }

    pub fn is_quick(&self) -> bool {
        self.time.contains("bonus action")
    }

    pub fn is_slow(&self) -> bool {
        ["minute", "hour"].iter().any(|unit| self.time.contains(unit))
    }

    pub fn is_reaction(&self) -> bool {
        self.time.contains("reaction")
    }
}

/// What a creature is before anything happens to it. A character's sheet comes to one of these too.
#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StatBlock {
    pub name: String,
    pub size: Option<Size>,
    /// Lower-case words: `humanoid goblinoid`.
    #[serde(rename = "type")]
    pub kind: String,
    pub alignment: String,
    pub ac: i64,
    /// The kinds of armor that it wears.
    pub wears: Vec<ArmorKind>,
    pub hp: i64,
    pub hit_dice: String,
    pub cr: Option<Rating>,
    pub xp: i64,
    pub speed: BTreeMap<Movement, i64>,
    /// It stays aloft when it cannot move.
    pub hovers: bool,
    /// Where it is not the DEX modifier.
    pub initiative: Option<i64>,
    pub scores: BTreeMap<Ability, i64>,
    /// Whole bonuses, where they are not the ability's modifier.
    pub saves: BTreeMap<Ability, i64>,
    pub skills: BTreeMap<Skill, i64>,
    /// How many times its proficiency bonus counts with each tool.
    pub tools: BTreeMap<String, i64>,
    pub resists: Vec<Defense>,
    pub immune: Vec<Defense>,
    pub vulnerable: Vec<Defense>,
    pub immune_to: Vec<Condition>,
    pub senses: BTreeMap<Sense, i64>,
    pub languages: String,
    /// For attacks that give none.
    pub reach: Option<i64>,
    /// A character's. A monster's follows from its rating.
    pub proficiency: Option<i64>,
    pub level: i64,
    pub is_inspired: bool,
    /// Those of its figures that someone gave whole, so that its features add nothing to them. Effects still do.
    pub given: Vec<Figure>,
    pub casting: Option<Casting>,
    /// Each round.
    pub legendary_actions: i64,
    /// Each day.
    pub legendary_resistances: i64,
    pub traits: Vec<Rc<Feature>>,
    pub actions: Vec<Rc<Feature>>,
    pub bonus_actions: Vec<Rc<Feature>>,
    pub reactions: Vec<Rc<Feature>>,
    pub legendary: Vec<Rc<Feature>>,
    /// As its author described it, if it was imported.
    pub text: String,
}

keywords!(Figure { ArmorClass = "ac", HitPoints = "hp", Speed = "speed" });

impl StatBlock {
    pub fn features(&self) -> impl Iterator<Item = &Rc<Feature>> {
        [&self.traits, &self.actions, &self.bonus_actions, &self.reactions, &self.legendary].into_iter().flatten()
    }

    /// Whether any of these words is in its type.
    pub fn is_of_type(&self, words: &[String]) -> bool {
        let mut own = self.kind.split(|letter: char| !letter.is_alphabetic());
        own.any(|own| words.iter().any(|word| own == word || own.strip_suffix('s') == Some(word)))
    }

    /// The shortest and the longest reach of its melee attacks.
    pub fn reaches(&self) -> (i64, i64) {
        let attacks = self.actions.iter().filter(|feature| feature.is_attack());
        let reaches =
            attacks.filter_map(|feature| feature.target.as_ref()?.reach).chain(self.reach).map(|feet| feet.max(FEET));
        (reaches.clone().min().unwrap_or(FEET), reaches.max().unwrap_or(FEET))
    }

    pub fn proficiency_bonus(&self) -> i64 {
        self.proficiency.unwrap_or_else(|| 2 + (self.cr.unwrap_or_default().0 / 8 - 1).max(0) / 4)
    }
}

#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Casting {
    pub ability: Option<Ability>,
    /// These two follow from the ability where they are not given.
    pub dc: Option<i64>,
    pub attack: Option<i64>,
    /// The caster level, for cantrips.
    pub level: i64,
    /// From slot level 1 up.
    pub slots: Vec<i64>,
    /// Those that use a slot, and cantrips.
    pub spells: Vec<String>,
    pub at_will: Vec<String>,
    /// How many times a day.
    pub daily: BTreeMap<String, i64>,
    /// Known, and marked as not prepared.
    pub unprepared: Vec<String>,
    /// By level, how many of its slots a short rest restores.
    pub pact: BTreeMap<i64, i64>,
    /// By name, the spells that it casts with another ability than `ability`.
    pub other_abilities: BTreeMap<String, Ability>,
    /// By name, the classes whose spell each is for this caster, in lower case. Any other is a spell of each class that lists it.
    pub classes: BTreeMap<String, Vec<String>>,
}

impl Casting {
    /// Every spell that it knows.
    pub fn known(&self) -> impl Iterator<Item = &String> {
        self.spells.iter().chain(&self.at_will).chain(self.daily.keys()).chain(&self.unprepared)
    }

    pub fn slots_of(&self, level: i64) -> i64 {
        usize::try_from(level - 1).ok().and_then(|index| self.slots.get(index)).copied().unwrap_or(0)
    }
}

#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Item {
    pub name: String,
    /// `martial melee weapon`, `light armor`, `tool`.
    #[serde(rename = "type")]
    pub kind: String,
    pub rarity: String,
    pub cost: String,
    pub weight: String,
    /// The weapon or armor that a magic one is a kind of, unless its name on a sheet says another.
    pub base: String,
    /// What it adds to attacks and damage as a weapon, or to armor class as armor.
    pub bonus: i64,
    /// It works only while it is attuned: by `anyone`, by a `spellcaster`, or by one of these classes, races or alignments.
    pub attunement: Vec<String>,
    /// What it is, and whatever of it is only story.
    pub about: String,
    /// A rule of it that the engine does not apply.
    pub left: String,
    /// As its author wrote it, if it was imported.
    pub text: String,
    /// What it does for whoever has it. One with no name takes the item's.
    pub features: Vec<Feature>,
    /// The ability of a check that is made with this tool.
    pub ability: Option<Ability>,
    pub weapon: Option<Weapon>,
    pub armor: Option<Armor>,
    /// What using one up does.
    pub consumed: Option<Activity>,
    /// What that takes of a turn. The default is an action.
    pub takes: Option<Timing>,
    /// It is ammunition, and this holds for whoever shoots it during that attack.
    pub shot: Option<EffectDef>,
}

#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Weapon {
    pub damage: Vec<Part>,
    pub two_handed: Option<Formula>,
    pub range: Option<i64>,
    pub long: Option<i64>,
    pub properties: Vec<Property>,
    /// What it does for whoever has mastered it: the name of a feature.
    pub mastery: String,
    /// The item that each shot uses up.
    pub ammunition: String,
    /// Training with the weapon of this name counts for it too.
    pub like: String,
    pub disadvantage: Option<Predicate>,
    /// What a hit does besides its damage.
    pub hit: Vec<Step>,
}

#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Armor {
    pub kind: Option<ArmorKind>,
    /// For a shield, what it adds.
    pub ac: i64,
    pub adds_dex: bool,
    pub max_dex: Option<i64>,
    pub strength: Option<i64>,
    pub noisy: bool,
}
