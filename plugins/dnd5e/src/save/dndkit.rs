//! The parts of a dndkit save that the engine's world stands for: a character's vitals, and the fight.

use dnd5e_rules::serial::{Blank, Keyword};
use dnd5e_rules::terms::Condition;
use dnd5e_rules::world::{Creature, Fight};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::model::{Battlefield, Pairs, Size, Unknown};

/// The keys under which [`Leftovers`] has what is not a combatant's unknown key.
pub const CONDITIONS: &str = "conditions";
pub const CONDITION_ROUNDS: &str = "condition_rounds";
pub const HIT_DICE: &str = "hit_dice_remaining";
pub const SLOTS_USED: &str = "spell_slots_used";
pub const CHARACTER_ID: &str = "character_id";
/// The key of `GameState::unknown` that has an imported map as it was written, if an export would write it otherwise.
pub const BATTLEFIELD: &str = "battlefield";

/// The numbers that dndkit keeps on a sheet, and that are derived here.
#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct Figures {
    pub armor_class: i64,
    pub speed: i64,
    pub hit_points_max: i64,
    pub proficiency_bonus: i64,
    pub saving_throw_proficiencies: Vec<String>,
    pub spellcasting_ability: Option<String>,
    /// By slot level.
    pub spell_slots: Pairs<i32>,
}

impl Default for Figures {
    fn default() -> Self {
        Self {
            armor_class: 10,
            speed: 30,
            hit_points_max: 1,
            proficiency_bonus: 2,
            saving_throw_proficiencies: Vec::new(),
            spellcasting_ability: None,
            spell_slots: Pairs::default(),
        }
    }
}

/// The part of a character that play changes.
#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct Vitals {
    /// It may be more than the maximum.
    pub hit_points_current: i64,
    pub temporary_hit_points: i64,
    /// `3d8`.
    pub hit_dice_remaining: String,
    pub death_saves_success: i64,
    pub death_saves_failure: i64,
    pub stable: bool,
    #[serde(flatten)]
    pub status: Status,
    pub exhaustion: i64,
    /// By slot level.
    pub spell_slots_used: Pairs<i64>,
    /// By the resource's name. dndkit has no such key.
    #[serde(skip_serializing_if = "Pairs::is_empty")]
    pub resources_spent: Pairs<i64>,
}

impl Default for Vitals {
    fn default() -> Self {
        Self {
            hit_points_current: 1,
            temporary_hit_points: 0,
            hit_dice_remaining: "1d8".to_owned(),
            death_saves_success: 0,
            death_saves_failure: 0,
            stable: false,
            status: Status::default(),
            exhaustion: 0,
            spell_slots_used: Pairs::default(),
            resources_spent: Pairs::default(),
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Status {
    pub conditions: Vec<String>,
    /// Turns left, for the conditions that are counted.
    pub condition_rounds: Pairs<i64>,
    pub concentration: Option<String>,
}

/// The part of `game_state` that is not in `GameState`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Combat {
    pub in_combat: bool,
    pub initiative_order: Vec<Fighter>,
    pub turn_index: i64,
    /// 0 once a fight has been closed.
    pub combat_round: i64,
    pub defeated: Vec<Fighter>,
    pub battlefield: Option<Battlefield>,
    /// Since the last long rest, by the creature's name. dndkit has no such key.
    #[serde(skip_serializing_if = "Pairs::is_empty")]
    pub legendary_resistances_spent: Pairs<i64>,
    /// Only format 1 wrote these.
    #[serde(skip_serializing)]
    pub lasting_effects: Vec<Format1Effect>,
}

/// A place in the initiative order. A character's hit points, armor class, speed and status are in its own record.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Fighter {
    pub name: String,
    pub initiative: i64,
    pub character_id: Option<String>,
    /// The name of the stat block that it copied.
    pub monster: Option<String>,
    pub hit_points: Option<i64>,
    pub hit_points_max: Option<i64>,
    pub armor_class: Option<i64>,
    pub xp: i64,
    #[serde(flatten)]
    pub status: Status,
    pub ally: bool,
    /// It is always written, as is `reach`.
    pub size: Option<Size>,
    pub speed: Option<i64>,
    pub reach: Option<i64>,
    /// Its top-left square.
    pub position: Option<String>,
    pub hidden: bool,
    pub boss: bool,
    pub legendary_actions: i64,
    pub legendary_actions_left: i64,
    pub legendary_resistances_left: i64,
    pub movement_used: i64,
    pub dashed: bool,
    pub disengaged: bool,
    pub reaction_used: bool,

    /// dndkit has none of the next four.
    #[serde(skip_serializing_if = "Blank::is_blank")]
    pub temporary_hit_points: i64,
    #[serde(skip_serializing_if = "Blank::is_blank")]
    pub legendary_action_taken: bool,
    #[serde(skip_serializing_if = "Blank::is_blank")]
    pub legendary_action_paid: bool,
    /// By the name of an action or spell, or `slot 3`.
    #[serde(skip_serializing_if = "Pairs::is_empty")]
    pub uses_spent: Pairs<i64>,
    #[serde(flatten)]
    pub unknown: Unknown,
}

/// What a spell or an attack left on a creature in format 1. A creature is named by its sheet's id, or else by its name.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Format1Effect {
    pub name: String,
    pub target: String,
    pub source: String,
    /// The effect's clauses. None on a caster, where it only keeps the spell's level and time.
    pub terms: String,
    /// Those that end with it.
    pub conditions: Vec<String>,
    pub dc: i64,
    pub level: i64,
    /// It ends with the source's concentration.
    pub concentration: bool,
    /// 0 if it is not counted.
    pub turns_left: i64,
}

/// `Creature::imported`, parsed: a combatant's unknown keys, and those of dndkit's whose values the engine cannot hold.
pub struct Leftovers(pub Unknown);

impl Leftovers {
    pub fn of(creature: &Creature) -> Self {
        if creature.imported.is_empty() {
            return Self(Unknown::default());
        }
        Self(serde_json::from_str(&creature.imported).unwrap_or_default())
    }

    pub fn keep(creature: &mut Creature, key: &str, value: Value) {
        let Self(mut all) = Self::of(creature);
        all.set(key, value);
        creature.imported = serde_json::to_string(&all).unwrap_or_default();
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.0.get(key)?.as_str()
    }

    pub fn texts(&self, key: &str) -> Vec<String> {
        let items = self.0.get(key).and_then(Value::as_array).into_iter().flatten();
        items.filter_map(Value::as_str).map(str::to_owned).collect()
    }

    pub fn counts(&self, key: &str) -> Pairs<i64> {
        let fields = self.0.get(key).and_then(Value::as_object).into_iter().flatten();
        Pairs(fields.filter_map(|(name, count)| Some((name.clone(), count.as_i64()?))).collect())
    }

    pub fn unknown_keys(mut self) -> Unknown {
        for key in [CONDITIONS, CONDITION_ROUNDS, HIT_DICE, SLOTS_USED, CHARACTER_ID] {
            self.0.remove(key);
        }
        self.0
    }
}

/// dndkit applies a condition only under its exact word, and keeps exhaustion apart.
pub fn condition_named(word: &str) -> Option<Condition> {
    Condition::from_word(word).filter(|condition| condition.word() == word && *condition != Condition::Exhaustion)
}

/// How many Hit Dice `3d8` stands for.
pub fn hit_dice_in(text: &str) -> i64 {
    let count = text.split(['d', 'D']).next().and_then(|count| count.trim().parse::<u16>().ok());
    count.map_or(0, i64::from)
}

/// Whether the combatant in this place has had a turn, as far as a dndkit save tells.
pub fn has_acted(fight: &Fight, place: usize) -> bool {
    fight.round > 1 || fight.acting_place().is_some_and(|acting| place <= acting)
}
