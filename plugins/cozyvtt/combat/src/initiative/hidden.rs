//! Keeps a token that the players cannot see out of an order that they can.

use cozyvtt::Refusal;
use cozyvtt::prelude::*;

/// Refuses such a token on a server that sends every player the whole order, with names and hit points.
pub fn check(api: &Api, map_id: &str, token_id: &str) -> Result<()> {
    let map = match api.get(&["maps", map_id]) {
        Ok(map) => map,
        // The server refuses the action too, in its own words.
        Err(error) if matches!(error.status(), Some(403 | 404)) => return Ok(()),
        Err(error) => return Err(error),
    };
    let token = map["map"]["tokens"].as_array().into_iter().flatten().find(|token| token["id"] == token_id);
    let is_hidden = token.is_some_and(|token| token["visible"] == false || token["layer"] == "spirit");
    ensure!(
        !is_hidden || has_players_view(api)?,
        "That token is hidden, and this CozyVTT server is so old that it would send its name and hit points to every \
         player. Keep its initiative yourself, with a secret dice_roll, and add it once it is visible."
    );
    Ok(())
}

/// A server does not tell its version. One without saved rolls is older than the players' own view of the order.
fn has_players_view(api: &Api) -> Result<bool> {
    match api.get(&["macros"]) {
        Ok(_) => Ok(true),
        Err(error) if error.is_missing_route() => Ok(false),
        Err(error) => Err(error),
    }
}
