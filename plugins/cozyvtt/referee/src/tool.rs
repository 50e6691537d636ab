//! The one tool. It only records what is wanted: the run that follows it does the work, and says how that went.

use cozyvtt::{Api, Campaign, Role};
use tablehost_sdk::State;
use tablehost_sdk::prelude::*;

use crate::link::{Link, Stage};

/// Bring CozyVTT's current map into the 5e game, with its walls, doors, tokens, stat blocks and sheets. From then on both
/// stay in step by themselves. Call it again after map_switch.
#[tool(idempotent)]
pub fn link_map(
    /// A chat line for each action. Default: as before, or true.
    chat: Option<bool>,
    /// Stop instead. Both keep what they have.
    unlink: bool,
) -> Result<String> {
    let mut stored = Link::stored();
    let link = stored.get_mut()?;
    if unlink {
        ensure!(link.stage != Stage::Off, "No map is linked.");
        (link.stage, link.asked) = (Stage::Off, None);
        stored.save()?;
        return Ok("The tabletop is no longer kept in step.".to_owned());
    }
    let api = Api::open()?;
    let campaign = Campaign::read(&api)?;
    ensure!(campaign.role() == Role::GameMaster, "Only the campaign's DM can link a map, and this account is not.");
    let Some(map_id) = campaign.current_map() else { refuse!("The table is on no map. Choose one with map_switch.") };
    if link.tabletop != api.campaign_id {
        *link = Link { tabletop: api.campaign_id.clone(), is_chat_off: link.is_chat_off, ..Link::default() };
    }
    if link.map_id != map_id {
        let is_fighting = link.has_order && link.stage == Stage::On;
        ensure!(!is_fighting, "A fight is running on the linked map. Call end_combat first.");
        (link.map_id, link.map_name, link.tokens, link.doors) =
            (map_id.to_owned(), String::new(), [].into(), [].into());
    }
    link.is_chat_off = chat.map_or(link.is_chat_off, |chat| !chat);
    (link.stage, link.asked, link.is_shown, link.scale) = (Stage::Linking, None, true, link.scale.max(1));
    stored.save()?;
    Ok("Linked. The 5e tools now show on the tabletop, and what people do there tops your next answer. start_combat with no \
        arguments takes everyone in sight."
        .to_owned())
}
