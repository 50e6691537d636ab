//! Hit points, death saves, conditions and concentration, for characters and combatants alike.

use serde_json::Value;
use tablehost_sdk::prelude::*;

use crate::act::{self, Blow, Scene};
use crate::game::{Game, Target};
use crate::rules::conditions::Condition;
use crate::rules::damage::{DamageType, Nature};
use crate::rules::health::DeathSave;
use crate::say::{Lines, party};
use crate::views;

pub const TOOLS: &[Tool] = tools![change_hit_points, record_death_save, set_condition, set_concentration];

/// Damage or heal by a known amount, which each takes whole; attack, cast_spell and force_save apply their own. It
/// handles temporary HP, dropping to 0 and death, names a concentration save, and takes a slain foe out of the fight.
#[tool(presets("5e-play"))]
fn change_hit_points(
    game: &mut Game,
    #[arg(min = 1)] names: Vec<Name>,
    /// Negative to damage, positive to heal.
    amount: i64,
    /// Grant the amount as temporary HP instead.
    temporary: bool,
    /// So that resistances apply: "fire", "magical slashing".
    damage_type: Option<Line>,
) -> Result<Answer> {
    ensure!(amount != 0, "An amount of 0 does nothing. Give a negative one to damage, or a positive one to heal.");
    ensure!(amount > 0 || !temporary, "Temporary HP need a positive amount. For damage, leave temporary out.");
    let kind = damage_type.and_then(Line::non_empty).map(|text| names::fold(&text));
    let magical = kind.as_ref().is_some_and(|kind| kind.starts_with("magic"));
    let kind = kind
        .map(|kind| DamageType::recognise(kind.trim_start_matches("magical ").trim_start_matches("magic ")))
        .transpose()?;
    let blow = Blow { nature: Nature { magical, ..Nature::default() }, is_told: true, ..Blow::default() };
    let (caught_up, mut results) = (game.catch_up()?, Vec::new());
    let mut scene = Scene::new(game);
    scene.lines.0 = caught_up;
    for target in scene.game.targets(&names)? {
        let actor = scene.actor(target)?;
        let has_hit_points = scene.creature(&actor)?.hit_points().is_some();
        ensure!(
            has_hit_points,
            "{} has no HP recorded. Give it a stat block with save_monster, then repeat this.",
            actor.name
        );
        let line = match amount {
            _ if temporary => scene.grant_temporary(&actor, amount)?,
            1.. => scene.heal(&actor, amount)?,
            _ => scene.hurt(&actor, &vec![(kind, -amount)], blow)?,
        };
        scene.lines.add(line);
        let outcome = std::mem::take(&mut scene.outcome(&actor).fields);
        results.push(views::merged(vitals(scene.game, &actor.target)?, Value::Object(outcome)));
    }
    Ok(scene.finish()?.with("targets", results))
}

/// Record a dying character's death save (d20: 10 or more succeeds), or that someone stabilized them. roll_check rolls one.
#[tool]
fn record_death_save(game: &mut Game, character_name_or_id: Name, outcome: DeathSave) -> Result<Answer> {
    let sheet = game.characters.find_mut(&character_name_or_id)?;
    sheet.record_death_save(outcome)?;
    Ok(Answer::new(party::after_death_save(sheet)).with_all(views::vitals(sheet)).with("state", sheet.down()))
}

/// Add or remove a condition on characters and combatants. Exhaustion is set with update_character.
#[tool(idempotent, presets("5e-play"))]
fn set_condition(
    game: &mut Game,
    #[arg(min = 1)] names: Vec<Name>,
    /// blinded, charmed, deafened, frightened, grappled, incapacitated, invisible, paralyzed, petrified, poisoned,
    /// prone, restrained, stunned or unconscious; or its French name.
    condition: Name,
    /// False removes it. That also ends "concentration" or "hidden".
    #[arg(default = true)]
    active: bool,
    /// It ends by itself after this many of the target's turns.
    #[arg(min = 1, max = 100)]
    rounds: Option<i32>,
) -> Result<Answer> {
    // `5e-play` has no room for set_concentration or place_tokens.
    let word = names::fold(&condition);
    if !active && (word == "concentration" || word == "hidden") {
        let ended = |name: Name| match word.as_str() {
            "hidden" => reveal(game, &name),
            _ => Ok(set_concentration(game, name, None)?.text().to_owned()),
        };
        return Ok(Answer::new(Lines(names.into_iter().map(ended).collect::<Result<_>>()?).text()));
    }
    let condition = Condition::recognise(&condition)?;
    let (mut lines, targets) = (Lines(game.catch_up()?), game.targets(&names)?);
    for target in &targets {
        if active {
            let mut scene = Scene::new(game);
            scene.take_over(&scene.actor(target.clone())?, condition)?;
        }
        let (name, mut status) = game.status(target)?;
        let ended = if active {
            status.add(condition, rounds)
        } else {
            status.remove(condition);
            None
        };
        let held = party::conditions(status.conditions, status.rounds);
        let ended = ended.map(|spell| format!(" {spell} ends.")).unwrap_or_default();
        lines.add(format!("{name}: {}.{ended}", if held.is_empty() { "no conditions" } else { &held }));
    }
    let answer = act::settled(game, Answer::new(lines.text()))?;
    Ok(answer.with("targets", targets.iter().map(|target| vitals(game, target)).collect::<Result<Vec<_>>>()?))
}

/// Say which spell a character or combatant concentrates on, which ends the one before. Without a spell, end it.
/// cast_spell does this by itself.
#[tool(idempotent)]
fn set_concentration(game: &mut Game, name: Name, spell: Option<Line>) -> Result<Answer> {
    let (mut lines, spell) = (Lines(game.catch_up()?), spell.and_then(Line::non_empty));
    let target = game.targets(&[name])?.remove(0);
    let (name, status) = game.status(&target)?;
    if let (Some(spell), Some(reason)) = (&spell, status.helpless()) {
        refuse!("{name} cannot concentrate on {spell} while {reason}.");
    }
    // "bless" is still the Bless that others are under.
    let same = status.concentration.clone().filter(|old| spell.as_deref().map(names::fold) == Some(names::fold(old)));
    let spell = same.or(spell);
    let ended = std::mem::replace(status.concentration, spell.clone()).filter(|old| Some(old) != spell.as_ref());
    let ending = ended.as_ref().map(|old| format!(" {old} ends.")).unwrap_or_default();
    lines.add(format!("{name} concentrates on {}.{ending}", spell.as_deref().unwrap_or("nothing")));
    act::settled(
        game,
        Answer::new(lines.text()).with_all(json!({"name": name, "concentration": spell, "ended": ended})),
    )
}

fn reveal(game: &mut Game, name: &str) -> Result<String> {
    let state = game.state.get_mut()?;
    let place = state.find_fighter(name)?;
    state.initiative_order[place].hidden = false;
    Ok(format!("{} is in sight.", state.initiative_order[place].name))
}

fn vitals(game: &Game, target: &Target) -> Result<Value> {
    Ok(match target {
        Target::Character(id) => views::vitals(game.characters.get(id)?),
        Target::Combatant(place) => views::creature_vitals(game.creature(*place)?),
    })
}
