//! Changes that the game master makes by hand: to hit points, conditions, tokens, the fog and doors.

use dnd5e_rules::derive::Facts;
use dnd5e_rules::intent::{Correction, Harm, Intent, Placement};
use dnd5e_rules::map::{Battlefield, DoorState, Square};
use dnd5e_rules::terms::{Condition, DamageType};
use dnd5e_rules::world::Id;
use tablehost_sdk::action;
use tablehost_sdk::prelude::*;

use super::{Refusal, shown_game, tell_model};
use crate::act::{self, Scene};
use crate::campaigns::save_as_step;
use crate::game::Game;
use crate::model::Word;
use crate::say::fight;
use crate::text;

keywords!(Change { Damage = "damage", Heal = "heal", Set = "set" });

/// Damage or heal a creature, or set its hit points. Setting them above 0 also raises the dead.
#[action(gm)]
pub fn hit_points(
    /// Its id in the view `desk`, as in the other actions.
    who: Line,
    change: Change,
    #[arg(min = 0)] amount: i64,
    /// So that resistances apply.
    damage_type: Option<Word<DamageType>>,
) -> Result<String> {
    let (game, id, name) = creature(&who)?;
    let view = game.view()?;
    let (intent, deed) = match change {
        Change::Damage => {
            let harm = Harm { amount, kind: damage_type.map(|kind| kind.0), ..Harm::default() };
            (Intent::Harm(vec![id.clone()], harm), format!("dealt {amount} damage to {name}"))
        }
        Change::Heal if view.creature(&id).is_dead() => return Err(Refusal::Dead.into()),
        Change::Heal => (Intent::Heal(vec![id.clone()], amount), format!("healed {name} by {amount}")),
        Change::Set if view.max_hit_points(&id).is_some_and(|max| amount > max) => {
            return Err(Refusal::OverMaximum.into());
        }
        Change::Set => {
            let correction = Correction { hp: Some(amount), ..Correction::default() };
            (Intent::Correct(id.clone(), correction), format!("set the hit points of {name} to {amount}"))
        }
    };
    let deed = fight::about(view.world, &id, deed);
    carry_out(game, intent, &deed, Refusal::Rules)
}

/// Put a creature under a condition, or lift one.
#[action(gm)]
pub fn condition(
    who: Line,
    condition: Word<Condition>,
    active: bool,
    /// Overrule an immunity.
    force: bool,
) -> Result<String> {
    let ((game, id, name), Word(condition)) = (creature(&who)?, condition);
    let view = game.view()?;
    ensure!(condition != Condition::Exhaustion, "rules: Exhaustion has levels, which update_character sets.");
    if active && !force && view.is_immune_to(&id, condition, None, &Facts::default()) {
        return Err(Refusal::Immune.into());
    }
    let (intent, deed) = if active {
        (Intent::Afflict(vec![id.clone()], condition, None, force), format!("made {name} {condition}"))
    } else {
        (Intent::Lift(vec![id.clone()], condition), format!("ended {condition} on {name}"))
    };
    let deed = fight::about(view.world, &id, deed);
    carry_out(game, intent, &deed, Refusal::Rules)
}

/// Put a creature's token on a square. That costs nothing and provokes nothing.
#[action(gm)]
pub fn place(who: Line, #[arg(min = 0)] x: i64, #[arg(min = 0)] y: i64) -> Result<String> {
    let ((game, id, name), at) = (creature(&who)?, Square { x, y });
    if !laid_out(&game)?.contains(at) {
        return Err(Refusal::Gone.into());
    }
    let deed = fight::about(game.world.get()?, &id, format!("put {name} on {at}"));
    let placement = Placement { who: id, at: Some(at), ..Placement::default() };
    carry_out(game, Intent::Place(vec![placement]), &deed, Refusal::NoRoom)
}

/// Hide a foe from the players, or reveal it. One in the fog stays unseen until the party sees it.
#[action(gm)]
pub fn hide(who: Line, hidden: bool) -> Result<String> {
    let (game, id, name) = creature(&who)?;
    let deed = format!("{} {name}", if hidden { "hid" } else { "revealed" });
    let deed = fight::about(game.world.get()?, &id, deed);
    let placement = Placement { who: id, hidden: Some(hidden), ..Placement::default() };
    carry_out(game, Intent::Place(vec![placement]), &deed, Refusal::Rules)
}

/// Lift the fog from a part of the map.
#[action(gm)]
pub fn reveal(
    /// A room, a square or a rectangle: "C1:E2".
    area: Name,
) -> Result<String> {
    let game = shown_game()?;
    let map = laid_out(&game)?;
    if !map.fog {
        return Err(Refusal::NoFog.into());
    }
    let squares = act::map::squares(map, &[&area]).map_err(|_| Refusal::Gone)?;
    carry_out(game, Intent::Reveal(squares), &format!("showed the players {area} on the map"), Refusal::Rules)
}

/// Open, close or lock a door, or make it secret.
#[action(gm)]
pub fn door(
    /// Its place among the map's `doors` in the view `combat`, from 0.
    #[arg(min = 0)]
    index: usize,
    state: Word<DoorState>,
) -> Result<String> {
    let game = shown_game()?;
    let map = laid_out(&game)?;
    let name = fight::line_name(map, map.doors.get(index).ok_or(Refusal::Gone)?.line);
    let deed = text::secret(&format!("made the door at {name} {}", state.0));
    carry_out(game, Intent::SetDoor(index, state.0), &deed, Refusal::Rules)
}

/// Let the players act from their phones, or stop them. This is no step.
#[action(gm)]
pub fn phones(may_act: bool) -> Result<String> {
    let game = shown_game()?;
    if game.phones_may_act()? != may_act {
        game.set_phones_may_act(may_act)?;
        let deed = format!("turned acting from phones {}", if may_act { "on" } else { "off" });
        tell_model(&game, &deed, &Answer::new(""))?;
    }
    Ok("Done.".to_owned())
}

/// The game, and the id and name of a creature in it.
fn creature(who: &str) -> Result<(Game, Id, String)> {
    let (game, id) = (shown_game()?, Id::from(who));
    let world = game.world.get()?;
    if !world.has(&id) {
        return Err(Refusal::Gone.into());
    }
    let name = world.name_in_fight(&id).to_owned();
    Ok((game, id, name))
}

fn laid_out(game: &Game) -> Result<&Battlefield> {
    Ok(game.world.get()?.ground.map.as_deref().ok_or(Refusal::Gone)?)
}

/// `deed` is what the game master did, as in "healed Pip by 5". `refusal` wraps the engine's words if it refuses.
fn carry_out(mut game: Game, intent: Intent, deed: &str, refusal: fn(Error) -> Refusal) -> Result<String> {
    let mut scene = Scene::open(&mut game)?;
    scene.play(intent).map_err(refusal)?;
    let answer = scene.finish();
    tell_model(&game, deed, &answer)?;
    save_as_step(game, &format!("done backstage: {deed}."))?;
    Ok("Done.".to_owned())
}
