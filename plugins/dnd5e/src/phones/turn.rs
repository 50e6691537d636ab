//! A player's own turn: moving, attacking, casting, using something, and ending it.

use dnd5e_rules::content::{Hook, Step};
use dnd5e_rules::intent::{Intent, Request};
use dnd5e_rules::map::Square;
use dnd5e_rules::world::Down;
use tablehost_sdk::action;
use tablehost_sdk::prelude::*;

use super::plan::{Deed, Plan, RealDice, Use, scroll_of};
use super::rehearsal::{real_end, rehearse, walk};
use super::{Phone, Refusal, answer_of};
use crate::act::menu::Kind;
use crate::game::inbox::{Content, ENDED_TURN};
use crate::screens::controls::turn_token;
use crate::text;
use crate::tools::using;

/// Show what a plan would cover or provoke, or why it would be refused. It changes nothing.
#[action(player)]
pub fn preview(plan: Plan) -> Result<Answer> {
    let phone = Phone::open_to_act()?;
    if phone.game.world.get()?.fight.is_running && turn_token(&phone.game, &phone.id)?.is_none() {
        return Err(Refusal::NotNow.into());
    }
    Ok(Answer::new("Nothing has changed.").with_all(rehearse(&phone, &plan.check(&phone)?)?))
}

/// Move, attack, cast or use something: in a fight on your turn, and outside one on the party.
#[action(player)]
pub fn play(
    /// The `turn` of the view `controls`. If the game has moved on since, the action is refused.
    turn: Option<Line>,
    plan: Plan,
    dice: Option<RealDice>,
    /// Go ahead though another player has an offer open, which then lapses.
    anyway: bool,
) -> Result<Answer> {
    let phone = Phone::open_to_act()?;
    let fight = &phone.game.world.get()?.fight;
    let is_in_turn = !fight.is_running || fight.acting() == Some(&phone.id);
    if !is_in_turn || turn.map(String::from) != turn_token(&phone.game, &phone.id)? {
        return Err(Refusal::NotNow.into());
    }
    let deed = plan.check(&phone)?;
    if matches!(deed, Deed::Use(_)) {
        rehearse(&phone, &deed)?;
    }
    phone.wait_for_offers(anyway)?;
    let outcome = match deed {
        Deed::Move(to) => go(phone, to)?,
        Deed::Use(used) => make_use(phone, *used, dice.unwrap_or_default())?,
    };
    Ok(Answer::new("Sent.").with("outcome", outcome))
}

/// End your character's turn.
#[action(player)]
pub fn end_turn(
    /// The `turn` of the view `controls`. If the game has moved on since, the action is refused.
    turn: Option<Line>,
    anyway: bool,
) -> Result<String> {
    let mut phone = Phone::open_to_act()?;
    let is_stale = turn.is_some() && turn.map(String::from) != turn_token(&phone.game, &phone.id)?;
    let view = phone.game.view()?;
    if is_stale || view.world.fight.acting() != Some(&phone.id) {
        return Err(Refusal::NotNow.into());
    }
    let is_dying = view.creature(&phone.id).down() == Some(Down::Dying);
    if is_dying && view.world.fight.combatant(&phone.id).is_some_and(|own| own.owes_death_save) {
        return Err(Refusal::DeathSaveDue.into());
    }
    phone.wait_for_offers(anyway)?;
    let answer = phone.scene()?.pass_turn().map_err(Refusal::hiding)?;
    phone.finish("ended their turn", &answer.with(ENDED_TURN, true))?;
    Ok("Your turn is over.".to_owned())
}

/// Gives `done`, or `stopped` if something that the player could not see was in the way.
fn go(mut phone: Phone, to: Square) -> Result<&'static str> {
    let Some(end) = real_end(&phone, to)? else {
        phone.tell(Content::did(
            &format!("set out for {to}, and a lock or an unseen foe bars the first step"),
            &Answer::new(""),
        ))?;
        return Ok("stopped");
    };
    let intent = walk(&phone.id, end).intent;
    let mut scene = phone.scene()?;
    scene.play(intent).map_err(Refusal::hiding)?;
    if end != to {
        scene.lines.add(text::secret(&format!("It set out for {to}, and a lock or an unseen foe is in the way.")));
    }
    let answer = answer_of(scene)?;
    phone.finish("moved", &answer)?;
    Ok(if end == to { "done" } else { "stopped" })
}

/// Gives `done`, or `referred` if the engine refuses for a reason that only the game master may know.
fn make_use(mut phone: Phone, Use { pick, level, aim, request }: Use, dice: RealDice) -> Result<&'static str> {
    let (id, Request { intent, taken, .. }) = (phone.id.clone(), request);
    let summary = match pick.kind {
        Kind::Attack => format!("attacked with {}", pick.feature.name),
        Kind::Spell | Kind::Ritual | Kind::Scroll => format!("cast {}", pick.feature.name),
        Kind::DeathSave => "made a death save".to_owned(),
        Kind::StandUp | Kind::DropProne | Kind::EndConcentration => {
            format!("chose to {}", pick.feature.name.to_lowercase())
        }
        _ => format!("used {}", pick.feature.name),
    };
    if let Some(first) = pick.first_dice(phone.game.view()?, &id, level) {
        dice.check_first(
            &first,
            pick.attacks() || pick.has_step(&|step| matches!(step, Step::If(_) | Step::Choose(_))),
        )?;
    }
    let mut scene = phone.scene()?;
    scene.roll_options = dice.thrown_by(&id)?;
    // Once one death save has been secret, the next would give the tally away.
    scene.roll_options.secret = pick.kind == Kind::DeathSave && scene.game.view()?.creature(&id).known_tally.is_some();
    let played = match (intent, &pick.stack) {
        (Intent::Cast(cast), Some(_)) => {
            scroll_of(scene.game, &id, &pick)?.read(&mut scene, cast, taken, false).map(drop)
        }
        (_, Some(stack)) if pick.kind == Kind::Item => using::use_up(&mut scene, &id, stack.place, aim).map(drop),
        (intent, _) => scene.play_taking(intent, taken),
    };
    match played {
        Ok(()) => {
            if pick.feature.triggers.iter().any(|trigger| trigger.at.contains(&Hook::ShortRest)) {
                scene.lines.add("That takes a short rest: undo this if there was none.".to_owned());
            }
            let answer = answer_of(scene)?;
            phone.finish(&summary, &answer)?;
            Ok("done")
        }
        Err(error) if !scene.events.is_empty() => Err(Refusal::hiding(error)),
        Err(error) => {
            let summary = format!("would have {summary}, but nothing happened, and the ruling is yours");
            phone.tell(Content::did(&summary, &Answer::new(text::secret(error.message()))))?;
            Ok("referred")
        }
    }
}
