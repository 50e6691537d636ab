//! Stat blocks, and the fights planned with them.

use super::{Battlefield, MANY};

keywords!(EncounterStatus { Planned = "planned", Running = "running", Done = "done" });
keywords! {
    /// In order, so that two sizes can be compared.
    Size { Tiny = "tiny", Small = "small", Medium = "medium", Large = "large", Huge = "huge", Gargantuan = "gargantuan" }
}

record! {
    Monster {
        id: String,
        name: String,
        armor_class: i64 => 0..=MANY,
        hit_points: i64 = 1 => 1..=MANY,
        /// As it was typed.
        challenge_rating: Option<String>,
        xp: i64 => 0..=MANY,
        initiative_bonus: i64 => -MANY..=MANY,
        /// `30 ft., fly 60 ft.`
        speed: Option<String>,
        size: Size = Size::Medium,
        actions: String,
        notes: String,
        boss: bool,
        /// Each round.
        legendary_actions: i64 => 0..=5,
        /// Each day.
        legendary_resistances: i64 => 0..=5,
    }
    ours {
        /// Its scores, saves, defenses, attacks and spells, as the fields of an entry in `lore`.
        stat_lines: String,
    }
}
entity!(Monster, "monster", name);

record! {
    Encounter {
        id: String,
        name: String,
        description: String,
        monsters: Vec<Group>,
        location: Option<String>,
        status: EncounterStatus,
        notes: String,
        battlefield: Option<Battlefield>,
    }
}
entity!(Encounter, "encounter", name);

record! {
    /// Some of one monster in an encounter.
    Group {
        monster: String,
        count: i64 = 1 => 1..=50,
        at: Vec<String>,
        hidden: bool,
    }
}
