//! A fight: who is in it, and the ground.

use super::{MANY, Pairs, Size};

record! {
    /// A place in the initiative order. A character's hit points, armor class, speed, conditions and concentration are
    /// on its sheet, not here. Every call in a fight reads them all, and most of their fields are unset.
    Combatant: terse {
        name: String,
        initiative: i64 => -2 * MANY..=2 * MANY,
        character_id: Option<String>,
        /// The name of the stat block that it copied.
        monster: Option<String>,
        hit_points: Option<i64> => 0..=MANY,
        hit_points_max: Option<i64> => 1..=MANY,
        armor_class: Option<i64> => 0..=MANY,
        xp: i64 => 0..=MANY,
        conditions: Vec<String>,
        condition_rounds: Pairs<i32> as read_counts,
        concentration: Option<String>,
        ally: bool,
        size: Size = Size::Medium,
        speed: Option<i64> => 0..=MANY,
        reach: i64 = 5 => 5..=MANY,
        /// Its top-left square.
        position: Option<String>,
        hidden: bool,
        boss: bool,
        legendary_actions: i64 => 0..=MANY,
        legendary_actions_left: i64 => 0..=MANY,
        legendary_resistances_left: i64 => 0..=MANY,
        movement_used: i64 => 0..=2 * MANY,
        dashed: bool,
        disengaged: bool,
        reaction_used: bool,
    }
    ours {
        temporary_hit_points: i64 => 0..=MANY,
        /// It has taken a legendary action since the current turn began.
        legendary_action_taken: bool,
        /// It has paid for a legendary action this turn that has not been resolved yet.
        legendary_action_paid: bool,
        /// By the name of an action or spell, or `slot 3`.
        uses_spent: Pairs<i32>,
        last_failed_save: Option<FailedSave>,
    }
}

record! {
    /// What a failed save did this turn, which a legendary resistance takes back.
    FailedSave {
        name: String,
        hit_points: i64 => 0..=MANY,
        conditions: Vec<String>,
        /// It was made as its turn ended, and so can be mended in the next.
        is_repeat: bool,
    }
}

record! {
    /// What a spell or an attack left on a creature. A creature is named by its sheet's id, or else by its name.
    Lasting {
        name: String,
        target: String,
        source: String,
        /// The effect's clauses. None on a caster, where it only keeps the spell's level and time.
        terms: String,
        /// Those that end with it.
        conditions: Vec<String>,
        dc: i64 => -MANY..=MANY,
        level: i64 => 0..=9,
        /// It ends with the source's concentration.
        concentration: bool,
        /// 0 if it is not counted.
        turns_left: i64 => 0..=MANY,
    }
}

record! {
    Battlefield {
        width: i64 = 1 => 1..=26,
        height: i64 = 1 => 1..=26,
        /// Single squares, as are the next two.
        walls: Vec<String>,
        difficult: Vec<String>,
        /// The last area of effect, drawn until the next turn.
        area: Vec<String>,
        area_label: Option<String>,
    }
}

record! {
    LastCombat {
        rounds: i64 => 0..=MANY,
        fighters: Vec<String>,
        defeated: Vec<String>,
        xp: i64 => 0..=i64::MAX,
        ended: String,
    }
    ours {
        /// Those of `defeated` that the players know of.
        seen_defeated: Vec<String>,
    }
}
