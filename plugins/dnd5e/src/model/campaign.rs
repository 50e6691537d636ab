//! The campaign itself, where it stands, and its journal.

use super::{Battlefield, Combatant, LastCombat, Lasting, MANY, Pairs};

keywords! {
    EventType {
        Combat = "combat", Roleplay = "roleplay", Exploration = "exploration", Quest = "quest", Character = "character",
        World = "world", Session = "session",
    }
}

record! {
    /// The top of a save, without the parts that are stored under keys of their own.
    Campaign {
        id: String,
        name: String,
        description: String,
        dm_name: Option<String>,
        world_notes: String,
        created_at: String,
    }
}

record! {
    GameState {
        campaign_name: String,
        current_session: i64 = 1 => 1..=MANY,
        current_date_in_game: Option<String>,
        current_location: Option<String>,
        /// Unused: each sheet has its level.
        party_level: i64 = 1 => 1..=20,
        party_funds: String = "0 gp",
        in_combat: bool,
        initiative_order: Vec<Combatant>,
        turn_index: i64 => 0..=MANY,
        /// 0 once a fight has been closed.
        combat_round: i64 => 0..=MANY,
        defeated: Vec<Combatant>,
        encounter_id: Option<String>,
        /// In seat order.
        players_present: Vec<String>,
        roll_call_at: Option<String>,
        battlefield: Option<Battlefield>,
        last_combat: Option<LastCombat>,
        notes: String,
        updated_at: String,
    }
    ours {
        /// Since the last long rest, by the creature's folded name.
        legendary_resistances_spent: Pairs<i32>,
        lasting_effects: Vec<Lasting>,
    }
}

record! {
    SessionNote {
        id: String,
        session_number: i64 = 1 => 1..=MANY,
        date: String,
        title: Option<String>,
        summary: String,
        events: Vec<String>,
        characters_present: Vec<String>,
        experience_gained: Option<i64> => 0..=MANY,
        treasure_found: Vec<String>,
        notes: String,
    }
}

record! {
    Event {
        id: String,
        event_type: EventType = EventType::World,
        title: String,
        description: String,
        timestamp: String,
        session_number: Option<i64> => -MANY..=MANY,
        characters_involved: Vec<String>,
        location: Option<String>,
        tags: Vec<String>,
        importance: i64 = 3 => 1..=5,
    }
    ours {
        /// It stays off the players' pages.
        secret: bool,
    }
}
