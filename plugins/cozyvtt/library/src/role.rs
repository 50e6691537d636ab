//! What a member is in a campaign.

use serde_json::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    GameMaster,
    Player,
    /// A spectator, or a role that we do not know.
    Other,
}

impl Role {
    pub(crate) fn named(name: &Value) -> Self {
        match name.as_str() {
            Some("DM" | "GM") => Self::GameMaster,
            Some("PLAYER") => Self::Player,
            _ => Self::Other,
        }
    }
}
