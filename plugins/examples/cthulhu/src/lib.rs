//! Call of Cthulhu 7e on CozyVTT. Dice are rolled on the server, and the sheet there is the record.
//!
//! The store holds only what a sheet has no field for: each investigator's last check, and Sanity at the day's start.

mod memory;
mod party;
mod roller;
mod rules;
mod sheet;
mod tools;

use tablehost_sdk::{Service, Toolset, tools};

use crate::tools::{checks, damage, development, investigators, sanity};

const SERVICE: Service = cozyvtt::SERVICE
    .routes(&["GET /api/campaigns/{campaign}", "GET /api/campaigns/{campaign}/characters", "GET,PUT /api/characters/*"])
    .events(&[cozyvtt::dice::EVENT, party::HIT_POINTS_EVENT]);

const INSTRUCTIONS: &str = "You are the Keeper of a Call of Cthulhu 7e game on CozyVTT. Start with coc_investigator. \
    The coc_ tools roll where the table sees it, apply the rules and save the sheet, so never roll or edit it again \
    yourself. Arguments named rolled... take real dice in place of the server's: never invent one. After a failed \
    check the player chooses: accept it, coc_push or coc_spend_luck. Call coc_new_day after a safe night's rest.";

pub const TOOLSET: Toolset = Toolset::new("cthulhu", env!("CARGO_PKG_VERSION"))
    .instructions(INSTRUCTIONS)
    .with_store()
    .with_services(&[SERVICE])
    .tools(&[
        tools![investigators::coc_investigator, investigators::coc_adjust],
        tools![checks::coc_check, checks::coc_opposed, checks::coc_push, checks::coc_spend_luck],
        tools![sanity::coc_sanity, sanity::coc_new_day, damage::coc_damage, development::coc_improve],
    ]);

tablehost_sdk::export!(TOOLSET);
