//! The world around the party.

use super::{MANY, Pairs, Unknown};

keywords!(Attitude { Friendly = "friendly", Neutral = "neutral", Hostile = "hostile", Unknown = "unknown" });
keywords!(QuestStatus { Active = "active", Completed = "completed", Failed = "failed", OnHold = "on_hold" });

record! {
    Npc {
        id: String,
        name: String,
        description: Option<String>,
        /// The game master's alone.
        bio: Option<String>,
        race: Option<String>,
        occupation: Option<String>,
        location: Option<String>,
        attitude: Option<Attitude>,
        notes: String,
        stats: Option<Unknown>,
        relationships: Pairs<String>,
    }
}
entity!(Npc, "NPC", name);

record! {
    Location {
        id: String,
        name: String,
        location_type: String,
        description: String,
        population: Option<i64> => 0..=MANY,
        government: Option<String>,
        notable_features: Vec<String>,
        npcs: Vec<String>,
        connections: Vec<String>,
        notes: String,
    }
}
entity!(Location, "location", name);

record! {
    Quest {
        id: String,
        title: String,
        description: String,
        giver: Option<String>,
        status: QuestStatus,
        objectives: Vec<String>,
        completed_objectives: Vec<String>,
        reward: Option<String>,
        notes: String,
        created_at: String,
    }
}
entity!(Quest, "quest", title);
