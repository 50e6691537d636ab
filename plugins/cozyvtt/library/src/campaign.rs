//! The campaign as gates see it. It is read afresh each time, so nothing can be stale; from 1.7 its names differ.

use serde_json::Value;
use tablehost_sdk::{Result, ensure};

use crate::{Api, Role};

pub struct Campaign {
    pub json: Value,
    /// Our role in the server's own word, or null.
    pub role_name: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    FifthEdition,
    Pathfinder,
    Shadowrun,
    /// Flexible or unknown, or one that passes no gate.
    Other,
}

impl Campaign {
    pub fn read(api: &Api) -> Result<Self> {
        Self::from_reply(api, api.get(&[])?)
    }

    pub fn from_reply(api: &Api, reply: Value) -> Result<Self> {
        let json = reply.get("campaign").unwrap_or(&reply).clone();
        ensure!(json["id"].is_string(), "CozyVTT's reply holds no campaign. Have the user run `tablehost doctor`.");
        let mut members = json["memberships"].as_array().into_iter().flatten();
        let listed = members.find(|member| member["userId"] == *api.user_id()).map(|member| &member["role"]);
        let role_name = Some(&json["userRole"]).filter(|role| role.is_string()).or(listed).cloned().unwrap_or_default();
        Ok(Self { json, role_name })
    }

    /// Owning a campaign does not make one its game master.
    pub fn role(&self) -> Role {
        Role::named(&self.role_name)
    }

    pub fn system(&self) -> System {
        match self.json["gameSystem"].as_str() {
            Some("DND_5E" | "FIFTH_EDITION") => System::FifthEdition,
            Some("PATHFINDER_2E" | "FANTASY_D20") => System::Pathfinder,
            Some("SHADOWRUN_6E") => System::Shadowrun,
            _ => System::Other,
        }
    }

    /// For messages.
    pub fn system_name(&self) -> &str {
        self.json["gameSystem"].as_str().unwrap_or("flexible")
    }

    pub fn rolls_initiative(&self) -> bool {
        self.system() != System::Other
    }

    pub fn current_map(&self) -> Option<&str> {
        self.json["currentMapId"].as_str()
    }
}
