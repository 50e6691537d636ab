//! Hit points, death saves, conditions and concentration, for characters and combatants alike.

use dnd5e_rules::intent::{DeathSave, Harm, Intent, Placement};
use dnd5e_rules::terms::Property;
use dnd5e_rules::world::Id;
use tablehost_sdk::prelude::*;

use super::text;
use crate::act::Scene;
use crate::compendium::french;
use crate::game::Game;
use crate::model::Word;
use crate::rules::names as words;
use crate::say::party;
use crate::views;

pub const TOOLS: &[Tool] = tools![change_hit_points, record_death_save, set_condition, set_concentration];

/// Damage or heal by a known amount, which each takes whole; attack, cast_spell and force_save apply their own. It
/// handles temporary HP, 0 HP and concentration.
#[tool(presets("5e-play", "5e-cozyvtt"))]
fn change_hit_points(
    game: &mut Game,
    #[arg(min = 1)] names: Vec<Name>,
    /// Negative to damage, positive to heal.
    amount: i64,
    /// Grant the amount as temporary HP instead.
    temporary: bool,
    /// So that resistances apply: "fire"; for a weapon, "nonmagical slashing" or "magical slashing".
    damage_type: Option<Line>,
) -> Result<Answer> {
    ensure!(amount != 0, "An amount of 0 does nothing. Give a negative one to damage, or a positive one to heal.");
    ensure!(amount > 0 || !temporary, "Temporary HP need a positive amount. For damage, leave temporary out.");
    let harm = harm(-amount, &names::fold(&text(damage_type).unwrap_or_default()))?;
    let mut scene = Scene::open(game)?;
    let ids = scene.game.find_creatures(&names)?;
    scene.play(match amount {
        _ if temporary => Intent::GrantTemporary(ids.clone(), amount),
        1.. => Intent::Heal(ids.clone(), amount),
        _ => Intent::Harm(ids.clone(), harm),
    })?;
    let mut targets = Vec::new();
    for id in &ids {
        let mut vitals = views::vitals(scene.game.view()?, id);
        if let Some(dc) = scene.game.world.get()?.creature(id).concentration_dc
            && amount < 0
        {
            vitals["concentration_dc"] = dc.into();
        }
        targets.push(vitals);
    }
    Ok(scene.finish().with("targets", targets))
}

/// Only a weapon's damage is called magical or not, so a fall or a trap gets past a defense against such attacks.
fn harm(amount: i64, folded: &str) -> Result<Harm> {
    let (folded, mut harm, mut kind) = (folded.replace("non magical", "nonmagical"), Harm::default(), Vec::new());
    for word in folded.split_whitespace() {
        match word {
            "nonmagical" | "nonmagic" => {}
            "magical" | "magic" => harm.is_magical = true,
            "silvered" | "silver" => harm.properties.push(Property::Silvered),
            "adamantine" => harm.properties.push(Property::Adamantine),
            _ => kind.push(word),
        }
    }
    let is_attack = kind.len() < folded.split_whitespace().count();
    let kind = (!kind.is_empty()).then(|| words::require_damage_type(&kind.join(" "))).transpose()?;
    Ok(Harm { amount, kind, is_attack, ..harm })
}

/// Record a death save's outcome, or that someone stabilized the dying. roll_check rolls one.
#[tool]
fn record_death_save(game: &mut Game, character_name_or_id: Name, outcome: Word<DeathSave>) -> Result<Answer> {
    let mut scene = Scene::open(game)?;
    let id = scene.game.find_creature(&character_name_or_id)?;
    scene.resolve(Intent::DeathSave(id.clone(), outcome.0))?;
    let view = scene.game.view()?;
    let (vitals, state) = (views::vitals(view, &id), view.creature(&id).down());
    Ok(scene.finish().with_all(vitals).with("state", state))
}

/// Add or remove a condition on characters and combatants. Exhaustion is set with update_character.
#[tool(idempotent, presets("5e-play", "5e-cozyvtt"))]
fn set_condition(
    game: &mut Game,
    #[arg(min = 1)] names: Vec<Name>,
    /// blinded, charmed, deafened, frightened, grappled, incapacitated, invisible, paralyzed, petrified, poisoned,
    /// prone, restrained, stunned or unconscious; or its French name.
    condition: Name,
    /// False removes it. That also ends "concentration", "hidden", or an effect by its name.
    #[arg(default = true)]
    active: bool,
    /// It ends by itself after this many of the target's turns.
    #[arg(min = 1, max = 100)]
    rounds: Option<i64>,
    /// Overrule an immunity.
    force: bool,
) -> Result<Answer> {
    let mut scene = Scene::open(game)?;
    let ids = scene.game.find_creatures(&names)?;
    match words::condition(&condition) {
        Ok(condition) if active => scene.resolve(Intent::Afflict(ids.clone(), condition, rounds, force))?,
        Ok(condition) => scene.resolve(Intent::Lift(ids.clone(), condition))?,
        Err(error) if active => return Err(error),
        Err(error) => {
            for id in &ids {
                let intent = ending(scene.game, id, &names::fold(&condition))?.ok_or_else(|| error.clone())?;
                scene.resolve(intent)?;
            }
        }
    }
    let (view, mut targets) = (scene.game.view()?, Vec::new());
    for id in &ids {
        let held = party::conditions(view, id);
        let words = format!("{}: {}.", view.creature(id).name, if held.is_empty() { "no conditions" } else { &held });
        scene.lines.add(crate::say::fight::about(view.world, id, words));
        targets.push(views::vitals(view, id));
    }
    Ok(scene.finish().with("targets", targets))
}

/// What ends something that is no condition. `5e-play` has no room for `set_concentration` or `place_tokens`.
fn ending(game: &Game, id: &Id, folded: &str) -> Result<Option<Intent>> {
    let world = game.world.get()?;
    let zones = world.ground.zones.iter().filter(|zone| zone.source.as_ref() == Some(id)).map(|zone| &*zone.name);
    let mut running = world.creature(id).effects.iter().map(|effect| effect.name()).chain(zones);
    Ok(match folded {
        "concentration" => Some(Intent::Concentrate(id.clone(), None)),
        "hidden" => {
            Some(Intent::Place(vec![Placement { who: id.clone(), hidden: Some(false), ..Placement::default() }]))
        }
        _ => running
            .find(|name| names::fold(name) == folded || french::is_name_of(folded, name))
            .map(|name| Intent::Dismiss(vec![id.clone()], name.to_owned())),
    })
}

/// Set the spell that a creature concentrates on; with none, end it. cast_spell does so itself.
#[tool(idempotent)]
fn set_concentration(game: &mut Game, name: Name, spell: Option<NameOrEmpty>) -> Result<Answer> {
    let mut scene = Scene::open(game)?;
    let id = scene.game.find_creature(&name)?;
    let held =
        |game: &Game| Ok::<_, Error>(game.world.get()?.creature(&id).concentration().map(|it| it.name().to_owned()));
    let before = held(scene.game)?;
    let spell =
        text(spell).map(|spell| before.clone().filter(|held| french::is_name_of(&spell, held)).unwrap_or(spell));
    scene.resolve(Intent::Concentrate(id.clone(), spell))?;
    let (name, spell) = (scene.name(&id)?, held(scene.game)?);
    let words = format!("{name} concentrates on {}.", spell.as_deref().unwrap_or("nothing"));
    scene.lines.0.insert(0, crate::say::fight::about(scene.game.world.get()?, &id, words));
    let ended = before.filter(|before| Some(before) != spell.as_ref());
    Ok(scene.finish().with_all(json!({"name": name, "concentration": spell, "ended": ended})))
}
