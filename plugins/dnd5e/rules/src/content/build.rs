//! What a character is built from: classes, and packages such as races. The engine sees only the stat block that they
//! come to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_with::apply;

use super::Formula;
use crate::keywords;
use crate::serial::Blank;
use crate::terms::{Ability, ArmorKind, Size, Skill};

/// What a class, a package or a feature adds to a sheet. A level is that in the class, or else the character's.
#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Grants {
    /// By the level that brings them, as is the next.
    pub features: BTreeMap<i64, Vec<String>>,
    /// Always known and prepared, on top of those that the class allows.
    pub spells: BTreeMap<i64, Vec<String>>,
    /// They join the class's list.
    pub more_spells: Vec<String>,
    /// By the level, how many more spells go into the class's book.
    pub more_in_book: Option<Formula>,
    pub picks: Vec<Pick>,
    pub skills: Vec<Skill>,
    pub saves: Vec<Ability>,
    pub armor: Vec<ArmorKind>,
    /// `simple`, `martial`, or weapons by name.
    pub weapons: Vec<String>,
    /// The weapons whose mastery property it can use.
    pub masteries: Vec<String>,
    pub tools: Vec<String>,
    pub languages: Vec<String>,
    /// Added to the scores once, when it is gained. The scores that a call gives for a new character include them.
    pub raises: BTreeMap<Ability, i64>,
    /// The score that those and its picks may raise one to. The default is 20.
    pub highest_score: Option<i64>,
    /// Added for as long as it is had, up to a score of 20.
    pub score_bonus: BTreeMap<Ability, i64>,
    /// The least that each score is, for as long as it is had.
    pub least_scores: BTreeMap<Ability, i64>,
    /// Added to the proficiency bonus.
    pub proficiency: i64,
    /// How many more items it can be attuned to.
    pub attunements: i64,
    /// Heavy armor does not slow it, whatever its Strength.
    pub bears_armor: bool,
}

/// A choice that is the player's.
#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pick {
    /// `skill`, `expertise`, `tool`, `language`, `cantrip`, `spell`, `score` (one point each), or a `group` of features.
    pub of: String,
    /// With a pick of `skill`: a tool will do as well.
    pub or_tool: bool,
    /// How many by this level, in all. The default is 1.
    pub count: Option<Formula>,
    /// What may be chosen. For a cantrip or a spell it may also be a class, for its list. The default is anything.
    pub from: Vec<String>,
    /// How many of the points one score may take. The default is 1.
    pub most: Option<i64>,
}

/// What a character must have before it may choose an option.
#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Requirement {
    pub level: i64,
    /// Features or spells, all of them.
    pub has: Vec<String>,
    pub scores: BTreeMap<Ability, i64>,
    /// One of these is enough.
    pub any_score: BTreeMap<Ability, i64>,
}

keywords! {
    Slots {
        Full = "full",
        /// From level 2, or from level 1.
        Half = "half",
        HalfFromStart = "half from the start",
        /// From level 3.
        Third = "third",
        Pact = "pact",
    }
}

/// How a class or a subclass casts.
#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Spellcasting {
    #[serde_with(skip_apply)]
    pub ability: Ability,
    #[serde_with(skip_apply)]
    pub slots: Slots,
    /// The class whose list it chooses from. The default is its own.
    pub list: String,
    /// How many it knows, as is the next.
    pub cantrips: Option<Formula>,
    pub known: Option<Formula>,
    /// How many spells it prepares, if it casts only those.
    pub prepared: Option<Formula>,
    /// It can cast rituals.
    pub rituals: bool,
}

#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Class {
    pub name: String,
    pub about: String,
    pub hit_die: i64,
    pub casting: Option<Spellcasting>,
    /// The level at which its subclass is chosen.
    pub subclass_at: i64,
    /// The levels that bring two points of ability scores, or a feat.
    pub improvements: Vec<i64>,
    /// To have it beside another class takes a score of 13 in one ability of each list.
    pub needs: Vec<Vec<Ability>>,
    /// For a character that starts in it, and for one that joins it later.
    pub first: Option<Grants>,
    pub later: Option<Grants>,
    /// For both.
    pub grants: Option<Grants>,
    /// In place of a feature's own uses.
    pub uses: BTreeMap<String, Formula>,
}

/// A race, a subrace, a subclass or a background.
#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Package {
    pub name: String,
    pub about: String,
    /// The class of a subclass, or the race of a subrace.
    pub of: String,
    pub speed: Option<i64>,
    pub size: Option<Size>,
    /// Only some of a race's rules are here, so a sheet names it as not applied.
    pub incomplete: bool,
    pub casting: Option<Spellcasting>,
    pub grants: Option<Grants>,
}

/// Sensible choices for a class or a background of this name, for whatever a player leaves open.
#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Kit {
    pub name: String,
    /// The most useful first, as are the next two.
    pub scores: Vec<Ability>,
    /// Skills, tools, languages and options.
    pub prefers: Vec<String>,
    pub spells: Vec<String>,
    /// As `create_character` takes them. Of `Chain Mail or Scale Mail`, it gets the first that it is trained in.
    pub items: Vec<String>,
    pub coins: String,
}
