//! A player character's sheet: the choices that it is made of. `sheet` works out its numbers. What play changes, such as
//! its hit points, is in the engine's creature of the same id.

use std::collections::BTreeMap;

use dnd5e_rules::content;
use dnd5e_rules::serial::Blank;
use dnd5e_rules::terms::{Ability, modifier_of};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_with::apply;

use super::{Pairs, Rest, Unknown, at_most_many};

/// Nothing raises an ability score past this, and no save may hold more.
pub const MAX_SCORE: i64 = 30;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Character {
    pub id: String,
    pub name: String,
    pub player_name: Option<String>,
    /// What its classes are called, and its whole level.
    pub character_class: CharacterClass,
    /// The one that it started in is first. Only a sheet that is being imported has none.
    #[serde(skip_serializing_if = "Blank::is_blank")]
    pub classes: Vec<ClassLevels>,
    pub race: Race,
    pub background: Option<String>,
    pub alignment: Option<String>,
    pub description: Option<String>,
    pub bio: Option<String>,
    /// By full lower-case name.
    pub abilities: Pairs<Score>,
    #[serde(serialize_with = "at_most_many")]
    pub experience_points: i64,
    #[serde(skip_serializing_if = "Overrides::is_empty")]
    pub overrides: Overrides,
    /// Points of ability scores that its levels have brought, and that it has not placed yet.
    #[serde(skip_serializing_if = "Blank::is_blank")]
    pub open_points: i64,
    /// Those that it has chosen. Its race or background may give more.
    pub skill_proficiencies: Vec<String>,
    /// Skills and tools.
    pub skill_expertise: Vec<String>,
    #[serde(skip_serializing_if = "Blank::is_blank")]
    pub tool_proficiencies: Vec<String>,
    pub inventory: Vec<Item>,
    pub equipment: Pairs<Option<Item>>,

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
    /// The kinds of ammunition of which it has shot its last.
    #[serde(skip_serializing_if = "Blank::is_blank")]
    pub out_of: Vec<String>,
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
    #[serde(skip_serializing_if = "Blank::is_blank")]
    pub last_import: Option<Box<LastImport>>,
    #[serde(flatten)]
    pub unknown: Unknown,
}

entity!(Character, "character", name, stamps updated_at);

impl Character {
    pub fn level(&self) -> i64 {
        self.character_class.level
    }

    /// Without what its gear adds.
    pub fn score(&self, ability: Ability) -> i64 {
        self.abilities.get(ability.name()).map_or(10, |score| score.score)
    }

    pub fn set_score(&mut self, ability: Ability, score: i64) {
        let before = self.abilities.get(ability.name()).cloned().unwrap_or_default();
        self.abilities.set(ability.name(), Score { score: score.min(MAX_SCORE), ..before });
    }

    pub fn modifier(&self, ability: Ability) -> i64 {
        modifier_of(self.score(ability))
    }

    pub fn equipped(&self) -> impl Iterator<Item = &Item> {
        self.equipment.iter().filter_map(|(_, item)| item.as_ref())
    }

    /// What is in `equipment`, then its inventory.
    pub fn belongings(&self) -> impl Iterator<Item = &Item> {
        self.equipped().chain(&self.inventory)
    }

    pub fn belongings_mut(&mut self) -> impl Iterator<Item = &mut Item> {
        self.equipment.0.iter_mut().filter_map(|(_, item)| item.as_mut()).chain(&mut self.inventory)
    }

    /// Takes off the sheet whatever it has none left of.
    pub fn drop_empty_stacks(&mut self) {
        self.inventory.retain(|item| item.quantity > 0);
        for (_, held) in &mut self.equipment.0 {
            held.take_if(|item| item.quantity <= 0);
        }
    }

    /// The same, each with whether it is worn or held.
    pub fn belongings_worn(&self) -> impl Iterator<Item = (&Item, bool)> {
        self.equipped().map(|item| (item, true)).chain(self.inventory.iter().map(|item| (item, item.worn)))
    }
}

#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, PartialEq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ClassLevels {
    pub name: String,
    pub level: i64,
    pub subclass: Option<String>,
    /// The faces that it rolled for hit points. Its other levels take the average.
    pub rolls: Vec<i64>,
}

/// What someone gave in place of what the rules derive. Effects still apply on top.
#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Overrides {
    pub armor_class: Option<i64>,
    pub hit_points_max: Option<i64>,
    pub speed: Option<i64>,
    pub proficiency_bonus: Option<i64>,
    /// In place of its first class's.
    pub saving_throws: Option<Vec<String>>,
    pub spellcasting_ability: Option<String>,
    /// By slot level.
    pub spell_slots: Option<Pairs<i32>>,
    /// What is added to each of these rolls, so that it comes to what the sheet showed before it was derived.
    pub bonuses: Option<Pairs<i32>>,
}

impl Overrides {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// What the file said that a sheet was last imported from, so that the next import can tell what play has changed.
#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct LastImport {
    /// The program and its id for the character.
    pub source: String,
    pub name: String,
    pub features: Vec<String>,
    /// By name, whether each was prepared.
    pub spells: BTreeMap<String, bool>,
    pub items: BTreeMap<String, ImportedItem>,
    pub purse: String,
    #[serde_with(skip_apply)]
    pub overrides: Overrides,
    /// The entries that the import wrote, each with a hash of its tree. One that no longer has that hash is the game
    /// master's.
    pub homebrew: BTreeMap<String, u32>,
    /// These two are of a tabletop's sheet: a hash each of its levels, its scores and its training, and its stated total.
    pub build: Vec<u32>,
    pub armor_class: Option<i64>,
}

/// The fields of an [`Item`] that both a file and play can change.
#[apply(_ => #[serde(skip_serializing_if = "Blank::is_blank")])]
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ImportedItem {
    pub quantity: i64,
    pub worn: bool,
    pub attuned: bool,
    pub put_away: bool,
    pub counts_as: Option<String>,
}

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
    /// Armor is worn, or a weapon or a shield is held. So is whatever is in `equipment`.
    #[serde(skip_serializing_if = "Blank::is_blank")]
    pub worn: bool,
    #[serde(skip_serializing_if = "Blank::is_blank")]
    pub attuned: bool,
    /// It would work while carried, as a ring or a wand does, and has been taken off.
    #[serde(skip_serializing_if = "Blank::is_blank")]
    pub put_away: bool,
    /// The name by which its rules are found, where its own is not the whole name of their entry.
    #[serde(skip_serializing_if = "Blank::is_blank")]
    pub counts_as: Option<String>,
    /// Kept here while the item works for nobody. While it works, they are in its bearer's `spent`.
    #[serde(skip_serializing_if = "Blank::is_blank")]
    pub charges_spent: BTreeMap<String, i64>,
    /// The spells that have been cast into it.
    #[serde(skip_serializing_if = "Blank::is_blank")]
    pub stored_spells: Vec<content::StoredSpell>,
    /// Its key in `equipment`, while a call has it out to change it.
    #[serde(skip)]
    pub slot: Option<String>,
    #[serde(flatten)]
    pub unknown: Unknown,
}

impl Item {
    pub fn rules_name(&self) -> &str {
        self.counts_as.as_deref().unwrap_or(&self.name)
    }

    /// What its player takes it for, since another name may be a disguise.
    pub fn as_it_seems(&self) -> Self {
        Self { counts_as: None, ..self.clone() }
    }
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
            worn: false,
            attuned: false,
            put_away: false,
            counts_as: None,
            charges_spent: Default::default(),
            stored_spells: Vec::new(),
            slot: None,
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
    /// The class that it is a spell of, in lower case, and the ability that it is cast with, where an import has said.
    #[serde(rename = "of_class", skip_serializing_if = "Blank::is_blank")]
    pub class: Option<String>,
    #[serde(rename = "cast_with", skip_serializing_if = "Blank::is_blank")]
    pub ability: Option<Ability>,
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
            class: None,
            ability: None,
            tree: None,
            unknown: Unknown::default(),
        }
    }
}
