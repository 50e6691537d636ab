//! Effects and zones as they run. Each carries its own rules, so that changing the content never changes one in play.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_with::apply;

use super::Id;
use crate::content::{EffectDef, Ending, ROUND, ZoneDef};
use crate::keywords;
use crate::map::{Footprint, Squares};
use crate::serial::Blank;
use crate::terms::Condition;

/// The variables of a formula that belong to whoever used an action, as they were at that moment.
#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Numbers {
    pub dc: i64,
    pub attack: i64,
    pub modifier: i64,
    pub proficiency: i64,
    pub level: i64,
    pub slot: i64,
    pub up: i64,
    pub damage: i64,
    pub last_part: i64,
    pub amount: i64,
    pub spent: i64,
    pub charges: i64,
    pub is_spell: bool,
    pub is_magical: bool,
    /// Saves against what this has made have disadvantage.
    pub is_heightened: bool,
}

keywords! {
    Role {
        /// It is a spell itself, kept on its caster for its time and level.
        Casting = "casting",
        /// The same, and it is held by concentration.
        Concentration = "concentration",
        /// Its bearer goes when it ends.
        Summons = "summons",
        /// The same, but broken concentration leaves its bearer behind as a foe.
        Binding = "binding",
    }
}

#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Effect {
    pub id: i64,
    #[serde_with(skip_apply)]
    pub def: Rc<EffectDef>,
    pub source: Option<Id>,
    /// What one casting made shares a number, and ends together.
    pub casting: Option<i64>,
    pub role: Option<Role>,
    pub numbers: Option<Numbers>,
    pub timer: Option<Timer>,
    /// It began in the turn whose end it waits for, so that one does not count.
    pub is_new: bool,
    /// Seconds since it began, or since its last daily trigger.
    pub age: i64,
    /// A grapple ends when the two are more feet apart than this.
    pub tether: Option<i64>,
    pub form: Option<Form>,
    /// Its bearer was summoned, and takes its turns right after its source's.
    pub follows_source: bool,
    /// The name of what gives advantage on the saves to keep this concentration.
    pub steadied_by: Option<String>,
    /// Its source was a foe that the players had seen, in a fight that is over.
    pub is_from_seen_foe: bool,
}

#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Timer {
    pub seconds: i64,
    /// In a fight it loses a round as this creature's turn starts, or else as its bearer's ends.
    pub counted_by: Option<Id>,
}

impl Timer {
    pub fn turns(turns: i64) -> Self {
        Self { seconds: turns * ROUND, counted_by: None }
    }

    pub fn rounds_left(&self) -> i64 {
        (self.seconds + ROUND - 1) / ROUND
    }
}

#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Form {
    pub block: String,
    /// None if the creature keeps its own.
    pub hp: Option<i64>,
    pub same_mind: bool,
    pub same_features: bool,
    pub same_training: bool,
    pub same_type: bool,
    /// The temporary hit points of its casting go with it.
    pub has_temporary: bool,
}

impl Effect {
    /// A condition that nothing in particular holds: it was set by hand, or by a fall.
    pub fn bare(id: i64, condition: Condition, timer: Option<Timer>) -> Self {
        let def = EffectDef { name: condition.to_string(), conditions: vec![condition], ..EffectDef::default() };
        Self { id, def: Rc::new(def), timer, ..Self::default() }
    }

    pub fn is_bare(&self) -> bool {
        self.numbers.is_none() && self.role.is_none() && self.def.conditions.len() == 1
    }

    pub fn name(&self) -> &str {
        &self.def.name
    }

    /// Whether it is a spell itself, and no effect on its bearer.
    pub fn is_casting(&self) -> bool {
        matches!(self.role, Some(Role::Casting | Role::Concentration))
    }

    pub fn ends_at(&self, ending: Ending) -> bool {
        self.def.until.contains(&ending)
    }

    /// Whether it waits for the start or the end of some turn.
    pub fn ends_with_a_turn(&self) -> bool {
        self.def.until.iter().any(|ending| *ending <= Ending::ThisTurnEnd)
    }
}

#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Zone {
    pub id: i64,
    #[serde_with(skip_apply)]
    pub name: Rc<str>,
    #[serde_with(skip_apply)]
    pub def: Rc<ZoneDef>,
    pub source: Option<Id>,
    /// None for the aura of a trait.
    pub casting: Option<i64>,
    #[serde_with(skip_apply)]
    pub numbers: Numbers,
    pub timer: Option<Timer>,
    /// How many feet it reaches around its source, if it moves with it.
    pub around: Option<i64>,
    pub squares: Option<Squares>,
    /// The lowest and the highest that it reaches over those squares, in feet.
    pub heights: Option<(i64, i64)>,
    /// Who was named as inside it, where there is no map to tell.
    pub named: Vec<Id>,
    /// Those of them who have had its first trigger ahead of their turn.
    pub struck: Vec<Id>,
    /// The players did not know of its source when it was made.
    pub is_unseen: bool,
}

impl Zone {
    pub fn is_clear_to(&self, watcher: &Id) -> bool {
        self.def.clear_to_source && self.source.as_ref() == Some(watcher)
    }

    /// Whether a creature is neither above it nor below it.
    pub fn spans(&self, footprint: Footprint) -> bool {
        self.heights.is_none_or(|(lowest, highest)| footprint.top() >= lowest && footprint.height <= highest)
    }
}
