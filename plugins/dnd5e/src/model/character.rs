//! A player character's sheet.

use serde_json::Value;

use super::{MANY, Pairs, Unknown};

record! {
    Character {
        id: String,
        name: String,
        player_name: Option<String>,
        character_class: CharacterClass,
        race: Race,
        background: Option<String>,
        alignment: Option<String>,
        description: Option<String>,
        bio: Option<String>,
        /// By full lower-case name.
        abilities: Pairs<Score>,
        armor_class: i64 = 10 => 0..=MANY,
        speed: i64 = 30 => 0..=MANY,
        hit_points_max: i64 = 1 => 1..=MANY,
        /// An old save may hold more than the maximum.
        hit_points_current: i64 = 1 => 0..=MANY,
        temporary_hit_points: i64 => 0..=MANY,
        /// `3d8`.
        hit_dice_remaining: String = "1d8",
        death_saves_success: i64 => 0..=3,
        death_saves_failure: i64 => 0..=3,
        stable: bool,
        conditions: Vec<String>,
        /// Turns left, for the conditions that are counted.
        condition_rounds: Pairs<i32> as read_counts,
        concentration: Option<String>,
        exhaustion: i64 => 0..=6,
        experience_points: i64 => 0..=MANY,
        proficiency_bonus: i64 = 2 => -MANY..=MANY,
        skill_proficiencies: Vec<String>,
        skill_expertise: Vec<String>,
        saving_throw_proficiencies: Vec<String>,
        inventory: Vec<Item>,
        equipment: Pairs<Option<Item>>,
        spellcasting_ability: Option<String>,
        /// By slot level, as is the next.
        spell_slots: Pairs<i32> as read_counts,
        spell_slots_used: Pairs<i32> as read_counts,
        spells_known: Vec<Spell>,
        features_and_traits: Vec<String>,
        languages: Vec<String>,
        inspiration: bool,
        notes: String,
        created_at: String,
        updated_at: String,
    }
    ours {
        /// Its own coins, as `12 gp 5 sp`.
        purse: String,
        /// Besides its class's, or in their place.
        own_resources: Vec<Resource>,
        /// By the resource's name.
        resources_spent: Pairs<i32>,
        /// Entries of a list of defenses, as is the next.
        resists: Vec<String>,
        immune_to: Vec<String>,
        /// In feet, without a weapon. 0 stands for 5.
        own_reach: i64 => 0..=MANY,
        /// When it last left a player, if it has. The link to its page is made from this, so that player's link ends.
        handed_over_at: String,
    }
}
entity!(Character, "character", name, stamps updated_at);

keywords! {
    /// In order: a long rest gives all that a short one does.
    Rest { Short = "short", Long = "long" }
}

record! {
    /// A feature with so many uses, and the rest that restores them.
    Resource {
        name: String,
        uses: i64 => 0..=1_000,
        rest: Rest = Rest::Long,
    }
}

record! {
    CharacterClass {
        name: String,
        level: i64 = 1 => 1..=20,
        hit_dice: String = "1d8",
        subclass: Option<String>,
    }
}

record! {
    Race {
        name: String,
        subrace: Option<String>,
        traits: Vec<String>,
    }
}

record! {
    Score {
        score: i64 = 10 => 1..=30,
    }
}

record! {
    Item {
        id: String,
        name: String,
        description: Option<String>,
        quantity: i64 = 1 => 1..=MANY,
        weight: Option<f64> as read_measure,
        value: Option<String>,
        item_type: String = "misc",
        properties: Unknown,
    }
}

record! {
    Spell {
        id: String,
        name: String,
        level: i64 => 0..=9,
        school: String,
        casting_time: String,
        /// A number of feet, or a text.
        range: Value = "",
        duration: String,
        components: Vec<String>,
        description: String,
        material_components: Option<String>,
        prepared: bool,
    }
}
