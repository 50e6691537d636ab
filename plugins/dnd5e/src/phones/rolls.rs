//! A roll that the game master has asked for.

use dnd5e_rules::intent::RollOptions;
use tablehost_sdk::action;
use tablehost_sdk::prelude::*;

use super::plan::RealDice;
use super::{Phone, Refusal, answer_of};
use crate::game::inbox::Content;
use crate::tools::checks::roll_asked;

/// Make, or decline, one of the rolls that are `asked` in the view `controls`. It works with acting turned off.
#[action(player)]
pub fn roll(id: String, decline: bool, dice: Option<RealDice>, anyway: bool) -> Result<String> {
    let mut phone = Phone::open()?;
    let all = phone.game.asked()?;
    let ask = all.iter().find(|ask| ask.id == id && ask.who == phone.id).ok_or(Refusal::NotNow)?;
    phone.game.stop_asking(std::slice::from_ref(&phone.id), &ask.test)?;
    if decline {
        phone.tell(Content::did(&format!("declined to roll {}", ask.test), &Answer::new("")))?;
        return Ok("Declined.".to_owned());
    }
    phone.wait_for_offers(anyway)?;
    // A secret roll is kept from its player too, so it is never on real dice.
    let real = dice.filter(|_| !ask.options.secret).unwrap_or_default().thrown_by(&phone.id)?;
    let mut scene = phone.scene()?;
    scene.roll_options = RollOptions { rolls: real.rolls, ..ask.options.clone() };
    roll_asked(&mut scene, ask).map_err(Refusal::hiding)?;
    let others = all.iter().filter(|other| other.test == ask.test && other.who != ask.who);
    let others = others.map(|other| scene.name(&other.who)).collect::<Result<Vec<_>>>()?;
    scene.lines.list("Still to roll", &others);
    let answer = answer_of(scene)?;
    phone.finish(&format!("rolled {}", ask.test), &answer)?;
    Ok("Rolled.".to_owned())
}
