//! A player character's sheet. What play changes, such as its hit points, is in the engine's creature of the same id.

use dnd5e_rules::content;
use dnd5e_rules::serial::Blank;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Pairs, Rest, Unknown, at_most_many};

#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Character {
    pub id: String,
    pub name: String,
    pub player_name: Option<String>,
    pub character_class: CharacterClass,
    pub race: Race,
    pub background: Option<String>,
    pub alignment: Option<String>,
    pub description: Option<String>,
    pub bio: Option<String>,
    /// By full lower-case name.
    pub abilities: Pairs<Score>,
    #[serde(serialize_with = "at_most_many")]
    pub armor_class: i64,
    pub speed: i64,
    #[serde(serialize_with = "at_most_many")]
    pub hit_points_max: i64,
    #[serde(serialize_with = "at_most_many")]
    pub experience_points: i64,
    pub proficiency_bonus: i64,
    pub skill_proficiencies: Vec<String>,
    pub skill_expertise: Vec<String>,
    pub saving_throw_proficiencies: Vec<String>,
    pub inventory: Vec<Item>,
    pub equipment: Pairs<Option<Item>>,
    pub spellcasting_ability: Option<String>,
    /// By slot level.
    pub spell_slots: Pairs<i32>,
    pub spells_known: Vec<Spell>,
    pub features_and_traits: Vec<String>,
    pub languages: Vec<String>,
    pub inspiration: bool,
    pub notes: String,
    pub created_at: String,
    pub updated_at: String,
    /// Its own coins, as `12 gp 5 sp`.
    #[serde(skip_serializing_if = "Blank::is_blank")]
    pub purse: String,
    /// Besides its class's, or in their place.
    #[serde(skip_serializing_if = "Blank::is_blank")]
    pub own_resources: Vec<Resource>,
    /// Entries of a list of defenses, as is the next.
    #[serde(skip_serializing_if = "Blank::is_blank")]
    pub resists: Vec<String>,
    #[serde(skip_serializing_if = "Blank::is_blank")]
    pub immune_to: Vec<String>,
    /// In feet, without a weapon. 0 stands for 5.
    #[serde(skip_serializing_if = "Blank::is_blank")]
    pub own_reach: i64,
    /// When it last left a player, if it has. The link to its page is made from this, so that player's link ends.
    #[serde(skip_serializing_if = "Blank::is_blank")]
    pub handed_over_at: String,
    #[serde(flatten)]
    pub unknown: Unknown,
}

impl Default for Character {
    fn default() -> Self {
        Self {
            id: String::new(),
            name: String::new(),
            player_name: None,
            character_class: CharacterClass::default(),
            race: Race::default(),
            background: None,
            alignment: None,
            description: None,
            bio: None,
            abilities: Pairs::default(),
            armor_class: 10,
            speed: 30,
            hit_points_max: 1,
            experience_points: 0,
            proficiency_bonus: 2,
            skill_proficiencies: Vec::new(),
            skill_expertise: Vec::new(),
            saving_throw_proficiencies: Vec::new(),
            inventory: Vec::new(),
            equipment: Pairs::default(),
            spellcasting_ability: None,
            spell_slots: Pairs::default(),
            spells_known: Vec::new(),
            features_and_traits: Vec::new(),
            languages: Vec::new(),
            inspiration: false,
            notes: String::new(),
            created_at: String::new(),
            updated_at: String::new(),
            purse: String::new(),
            own_resources: Vec::new(),
            resists: Vec::new(),
            immune_to: Vec::new(),
            own_reach: 0,
            handed_over_at: String::new(),
            unknown: Unknown::default(),
        }
    }
}
entity!(Character, "character", name, stamps updated_at);

/// A feature with so many uses, and the rest that restores them.
#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Resource {
    pub name: String,
    pub uses: i64,
    pub rest: Rest,
    #[serde(flatten)]
    pub unknown: Unknown,
}

impl Default for Resource {
    fn default() -> Self {
        Self { name: String::new(), uses: 0, rest: Rest::Long, unknown: Unknown::default() }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct CharacterClass {
    pub name: String,
    pub level: i64,
    pub hit_dice: String,
    pub subclass: Option<String>,
    #[serde(flatten)]
    pub unknown: Unknown,
}

impl Default for CharacterClass {
    fn default() -> Self {
        Self { name: String::new(), level: 1, hit_dice: "1d8".to_owned(), subclass: None, unknown: Unknown::default() }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Race {
    pub name: String,
    pub subrace: Option<String>,
    pub traits: Vec<String>,
    #[serde(flatten)]
    pub unknown: Unknown,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Score {
    pub score: i64,
    #[serde(flatten)]
    pub unknown: Unknown,
}

impl Default for Score {
    fn default() -> Self {
        Self { score: 10, unknown: Unknown::default() }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Item {
    pub id: String,
    pub name: String,
    pub description: Option<String>,
    #[serde(serialize_with = "at_most_many")]
    pub quantity: i64,
    pub weight: Option<f64>,
    pub value: Option<String>,
    pub item_type: String,
    pub properties: Unknown,
    #[serde(flatten)]
    pub unknown: Unknown,
}

impl Default for Item {
    fn default() -> Self {
        Self {
            id: String::new(),
            name: String::new(),
            description: None,
            quantity: 1,
            weight: None,
            value: None,
            item_type: "misc".to_owned(),
            properties: Unknown::default(),
            unknown: Unknown::default(),
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Spell {
    pub id: String,
    pub name: String,
    pub level: i64,
    pub school: String,
    pub casting_time: String,
    /// A number of feet, or a text.
    pub range: Value,
    pub duration: String,
    pub components: Vec<String>,
    pub description: String,
    pub material_components: Option<String>,
    pub prepared: bool,
    /// It was marked as not prepared, which a `prepared` that is merely unset does not say.
    #[serde(skip_serializing_if = "Blank::is_blank")]
    pub unprepared: bool,
    /// Its rules, where they were given as a tree.
    #[serde(skip_serializing_if = "Blank::is_blank")]
    pub tree: Option<content::Spell>,
    #[serde(flatten)]
    pub unknown: Unknown,
}

impl Default for Spell {
    fn default() -> Self {
        Self {
            id: String::new(),
            name: String::new(),
            level: 0,
            school: String::new(),
            casting_time: String::new(),
            range: "".into(),
            duration: String::new(),
            components: Vec::new(),
            description: String::new(),
            material_components: None,
            prepared: false,
            unprepared: false,
            tree: None,
            unknown: Unknown::default(),
        }
    }
}
