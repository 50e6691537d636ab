//! A player's answer to an offer, and their standing policies.

use dnd5e_rules::intent::Taken;
use dnd5e_rules::world::Policy;
use tablehost_sdk::action;
use tablehost_sdk::prelude::*;

use super::plan::RealDice;
use super::{Phone, Refusal, answer_of};
use crate::act::offers::Pending;
use crate::act::{Scene, menu};
use crate::game::inbox::Content;
use crate::model::Word;

/// Take or decline one of the `offers` in the view `controls`.
#[action(player)]
pub fn decide(
    /// The offer's `step`.
    step: String,
    option: String,
    take: bool,
    /// The slot to spend. Default: the lowest.
    #[arg(min = 1, max = 9)]
    level: Option<i64>,
    dice: Option<RealDice>,
) -> Result<String> {
    let mut phone = Phone::open_to_act()?;
    let pending =
        Pending::of(&phone.game)?.filter(|pending| pending.step.to_string() == step).ok_or(Refusal::NotNow)?;
    let own = pending.for_players(&phone.game)?.into_iter().find(|it| it.who == phone.id && it.option == option);
    let offer = own.cloned().ok_or(Refusal::NotNow)?;
    if !take {
        pending.decline(&phone.game, &offer)?;
        phone.tell(Content::did(&format!("declined {option}"), &Answer::new("")))?;
        return Ok("Declined.".to_owned());
    }
    let roll_options = dice.unwrap_or_default().thrown_by(&phone.id)?;
    let mut scene = Scene::open(&mut phone.game)?;
    let taken = Taken { who: offer.who, option: offer.option, level, roll_options, swing: None };
    scene.take_offer(pending, taken).map_err(Refusal::hiding)?;
    let answer = answer_of(scene)?;
    phone.finish(&format!("replayed the last call with {option}"), &answer)?;
    Ok("Taken.".to_owned())
}

/// Say what your character does whenever an option comes up.
#[action(player)]
pub fn set_policy(option: String, policy: Word<Policy>, anyway: bool) -> Result<String> {
    let (mut phone, Word(policy)) = (Phone::open_to_act()?, policy);
    if !menu::standing::offered(phone.game.view()?, &phone.id).contains(&option) {
        return Err(Refusal::NotOnMenu.into());
    }
    phone.wait_for_offers(anyway)?;
    let summary = format!("set {option} to {policy}");
    phone.game.world.get_mut()?.creature_mut(&phone.id).policies.insert(option, policy);
    phone.finish(&summary, &Answer::new(""))?;
    Ok("Set.".to_owned())
}
