//! A character as a file describes it, whichever program wrote the file.

use dnd5e_rules::content::{Feature, Item, Modifier, Spell, Spellcasting};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::terms::{Ability, ArmorKind, Condition, Size, Skill};

use crate::model::ClassLevels;

#[derive(Default)]
pub struct Hero {
    /// The program and its id for the character, as `beyond 7044`. Empty if the file has no id.
    pub source: String,
    /// It is read again at each edit, so a part of its build counts only when that has changed.
    pub is_on_tabletop: bool,
    pub name: String,
    /// None if the file does not tell.
    pub edition: Option<Edition>,
    /// The one that it started in is first.
    pub classes: Vec<HeroClass>,
    pub race: String,
    pub background: String,
    pub alignment: String,
    pub description: String,
    pub bio: String,
    pub notes: String,

    /// In the order of the abilities, with all but what items add.
    pub scores: [i64; 6],
    pub training: Training,
    pub size: Option<Size>,
    /// Before any feature adds to it.
    pub speed: Option<i64>,
    /// The sum of the faces of its Hit Dice, over all its levels.
    pub hit_die_total: Option<i64>,
    /// These two are given whole, in place of what the rules derive.
    pub given_armor_class: Option<i64>,
    pub given_hit_points: Option<i64>,
    /// Levels of slots, each with the number that is given in place of its classes'.
    pub given_slots: Vec<(i64, i64)>,
    /// Those that belong to no feature or item.
    pub modifiers: Vec<Modifier>,
    /// Those that a player has added to what the program works out, so that no rule can have given them already.
    pub typed: Vec<Modifier>,

    pub traits: Vec<Trait>,
    pub items: Vec<Belonging>,
    pub spells: Vec<KnownSpell>,
    /// As `12 gp 5 sp`.
    pub coins: String,
    pub experience: i64,
    pub state: State,
    /// What the file has and nothing here can hold, in a few words each.
    pub unread: Vec<String>,
}

pub struct HeroClass {
    pub levels: ClassLevels,
    /// These two count only where the campaign does not know the class or its subclass.
    pub hit_die: i64,
    pub casting: Option<Spellcasting>,
    pub hit_dice_spent: i64,
}

/// All of it, with what its classes, race and background give.
#[derive(Default)]
pub struct Training {
    pub saves: Vec<Ability>,
    pub skills: Vec<Skill>,
    pub tools: Vec<String>,
    /// Skills and tools.
    pub expertise: Vec<String>,
    pub languages: Vec<String>,
    pub armor: Vec<ArmorKind>,
    /// `simple`, `martial`, or weapons by name.
    pub weapons: Vec<String>,
    pub masteries: Vec<String>,
}

/// A feature, a feat or an option, with the rules that the file gives it.
#[derive(Default)]
pub struct Trait {
    pub rules: Feature,
    /// Its name in English, where the file has that beside a translation.
    pub other_name: String,
    pub origin: Origin,
    /// Its origin gives it to everyone, so that nobody chose it.
    pub is_granted: bool,
    pub spent: i64,
    /// Those of its bonuses that could not be read.
    pub unread: Vec<String>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Origin {
    #[default]
    Other,
    Feat,
    Race,
    /// By the place in [`Hero::classes`], as is the next.
    Class(usize),
    Subclass(usize),
}

#[derive(Default)]
pub struct Belonging {
    pub rules: Item,
    /// What its owner calls it, if that is not its name.
    pub called: String,
    pub quantity: i64,
    /// Of one, in pounds.
    pub weight: Option<f64>,
    pub is_equipped: bool,
    pub is_attuned: bool,
    pub is_consumable: bool,
    pub spent: i64,
    pub unread: Vec<String>,
}

#[derive(Default)]
pub struct KnownSpell {
    pub rules: Spell,
    /// By the place in [`Hero::classes`].
    pub class: Option<usize>,
    /// If it is not that of its class.
    pub ability: Option<Ability>,
    pub is_prepared: bool,
    pub takes_slots: bool,
    /// How it is cast without a slot: a feature with no name, and with no uses if that is at will.
    pub free: Option<Feature>,
    pub spent: i64,
}

/// What play has changed. It counts only for a character that is new to the campaign.
#[derive(Default)]
pub struct State {
    pub hit_points: Option<Count>,
    pub temporary: i64,
    /// By their level.
    pub slots: Vec<(i64, Count)>,
    pub pact_slots: Option<Count>,
    pub conditions: Vec<Condition>,
    pub exhaustion: i64,
    pub death_successes: i64,
    pub death_failures: i64,
    pub is_inspired: bool,
}

/// One program counts what is left, and another what is gone.
#[derive(Clone, Copy)]
pub enum Count {
    Left(i64),
    Spent(i64),
}

impl Count {
    pub fn spent_of(self, most: i64) -> i64 {
        match self {
            Self::Left(left) => most - left,
            Self::Spent(spent) => spent,
        }
        .clamp(0, most.max(0))
    }
}
