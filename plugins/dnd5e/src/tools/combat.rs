//! A fight, from initiative to its end.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;
use tablehost_sdk::dice::Dice;
use tablehost_sdk::prelude::*;

use crate::act::Scene;
use crate::act::dice::RealRoll;
use crate::game::Game;
use crate::model::{self, Combatant, EncounterStatus, FailedSave};
use crate::rules::conditions::Condition;
use crate::rules::creature::Creature;
use crate::rules::initiative::{self, Exit};
use crate::rules::odds::Odds;
use crate::say::turn::turn_advice;
use crate::say::{self, Lines, fight};
use crate::views;

pub const TOOLS: &[Tool] =
    tools![start_combat, add_combatant, next_turn, remove_combatant, use_legendary, take_reaction, end_combat];

#[derive(Deserialize, JsonSchema)]
struct Participant {
    /// A character, a bestiary or SRD monster, or anyone.
    name: Name,
    /// Default: rolled.
    initiative: Option<i64>,
    /// For a foe; it wins over the stat block.
    #[schemars(range(min = 1))]
    hit_points: Option<i64>,
    #[schemars(range(min = 0))]
    armor_class: Option<i64>,
    /// So many of this monster.
    #[schemars(range(min = 1, max = 50))]
    count: Option<usize>,
    ally: Option<bool>,
    hidden: Option<bool>,
}

impl Participant {
    /// `rolls` takes the initiative rolls of characters.
    fn recruit(self, game: &Game, rolls: &mut Vec<String>) -> Result<Vec<Combatant>> {
        let Self { name, initiative, hit_points, armor_class, count, ally, hidden } = self;
        let (ally, hidden, hit_points_max) = (ally == Some(true), hidden == Some(true), hit_points);
        let given = Combatant {
            name: name.into(),
            hit_points,
            hit_points_max,
            armor_class,
            ally,
            hidden,
            ..Combatant::default()
        };
        let mut recruits = vec![game.recruit(given)?; count.unwrap_or(1)];
        for recruit in &mut recruits {
            recruit.initiative = initiative.map_or_else(|| roll_initiative(game, recruit, rolls), Ok)?;
        }
        Ok(recruits)
    }
}

/// Begin a fight with participants, a planned encounter, or both. Namesakes are numbered. It rolls every initiative that
/// is left out, and if no character is named, those at the table join.
#[tool(presets("5e-play"))]
fn start_combat(game: &mut Game, participants: Option<Vec<Participant>>, encounter: Option<Line>) -> Result<Answer> {
    ensure!(
        !game.state.get()?.has_open_fight(),
        "A fight is still open. Use add_combatant, or close it with end_combat."
    );
    let (participants, mut fighters, mut rolls) = (participants.unwrap_or_default(), Vec::new(), Vec::new());
    initiative::check_count(participants.iter().map(|one| one.count.unwrap_or(1)).sum())?;
    for participant in participants {
        fighters.extend(participant.recruit(game, &mut rolls)?);
    }
    let encounter_id = encounter.and_then(Line::non_empty).map(|name| game.encounters.find_id(&name)).transpose()?;
    if let Some(id) = &encounter_id {
        fighters.extend(muster(game, id)?);
    }
    ensure!(!fighters.is_empty(), "Nobody would fight. Give participants, or an encounter.");

    if fighters.iter().all(|fighter| fighter.character_id.is_none()) {
        for sheet in game.at_the_table()? {
            let fighter = fighters.push_mut(sheet.as_combatant()?);
            fighter.initiative = roll_initiative(game, fighter, &mut rolls)?;
        }
    }
    let state = game.state.get_mut()?;
    state.start_fight(fighters, encounter_id)?;
    state.settle_tokens();
    let mut lines = Lines::new(format!("Round 1: {} is first.", state.initiative_order[0].name));
    lines.add(fight::order(game)?);
    lines.list("Rolled for the party", &rolls);
    lines.add(turn_advice(&Scene::new(game))?);
    Ok(Answer::new(lines.text()).with_all(turn_fields(game)?).with("order", order_fields(game)?))
}

/// Bring someone into the running fight. The turn stays where it is.
#[tool(presets("5e-play"))]
fn add_combatant(game: &mut Game, participant: Participant) -> Result<Answer> {
    let (mut rolls, mut joined) = (Vec::new(), Vec::new());
    for newcomer in participant.recruit(game, &mut rolls)? {
        let state = game.state.get_mut()?;
        let place = state.join_fight(newcomer)?;
        joined.push(state.initiative_order[place].name.clone());
    }
    game.state.get_mut()?.settle_tokens();
    let mut lines =
        Lines::new(format!("{} join{} the fight.", joined.join(", "), if joined.len() == 1 { "s" } else { "" }));
    lines.add(fight::order(game)?);
    lines.list("Rolled", &rolls);
    Ok(Answer::new(lines.text())
        .with("name", joined.first())
        .with_all(turn_fields(game)?)
        .with("order", order_fields(game)?))
}

/// End the current turn and start the next, and say what that creature can do. It rolls repeated saves and recharges,
/// counts down conditions, and gives back movement, the reaction and legendary actions.
#[tool(presets("5e-play"))]
fn next_turn(
    game: &mut Game,
    /// Real dice: the d20 of a repeated save by the one whose turn ends.
    rolls: Option<Vec<RealRoll>>,
) -> Result<Answer> {
    let turn = game.state.get()?.require_fight()?;
    let (caught_up, mut scene) = (game.catch_up()?, Scene::new(game));
    scene.take_dice(None, rolls, None)?;
    let ending = scene.actor_at(turn)?;
    let held = scene.creature(&ending)?.conditions().to_vec();
    scene.end_turn(&ending)?;
    let (name, mut status) = scene.game.status(&ending.target)?;
    let counted = status.count_down(1);
    scene.lines.0.extend((!counted.is_empty()).then(|| format!("{name} is no longer {}.", counted.join(" or "))));
    scene.settle()?;
    let still = scene.creature(&ending)?.conditions();
    let ended: Vec<String> = held.into_iter().filter(|condition| !still.contains(condition)).collect();

    // A repeated save has only just failed, and a legendary resistance can still mend it.
    let failed = scene.fighter_mut(&ending)?.last_failed_save.take().filter(|failed| failed.is_repeat);
    let state = scene.game.state.get_mut()?;
    state.begin_turn(turn + 1);
    state.initiative_order[turn].last_failed_save = failed.map(|failed| FailedSave { is_repeat: false, ..failed });
    if let Some(field) = &mut state.battlefield {
        (field.area, field.area_label) = (Vec::new(), None);
    }
    let (turn, round) = (state.require_fight()?, state.combat_round);
    let mut lines = Lines([caught_up, std::mem::take(&mut scene.lines.0)].concat());
    scene.start_turn()?;
    scene.settle()?;
    let acting = scene.game.creature(turn)?;
    let opening = if turn == 0 { format!("Round {round}. ") } else { String::new() };
    lines.add(format!(
        "{opening}It is {}'s turn, at initiative {}: {}.",
        acting.name(),
        acting.combatant.initiative,
        fight::state_of(acting)
    ));
    lines.add(scene.lines.text());
    lines.add(turn_advice(&scene)?);
    let fields = json!({"acting": views::creature_vitals(acting), "ended": ended});
    Ok(Answer::new(lines.text()).with_all(turn_fields(scene.game)?).with_all(fields))
}

/// Take someone out of the fight. A defeated or fled foe counts for XP; a withdrawn one, added by mistake, does not.
#[tool(presets("5e-play"))]
fn remove_combatant(game: &mut Game, name: Name, #[arg(default = "defeated")] reason: Exit) -> Result<Answer> {
    let place = game.state.get()?.find_fighter(&name)?;
    let name = game.state.get()?.initiative_order[place].name.clone();
    let was_acting = game.state.get()?.turn() == Some(place);
    game.state.get_mut()?.leave_fight(place, reason);
    let mut scene = Scene::new(game);
    scene.lines.add(format!("{name} leaves the fight ({reason}). {}", fight::who_acts(scene.game.state.get()?)));
    if was_acting {
        scene.start_turn()?;
    }
    Ok(scene.finish()?.with("name", name).with_all(turn_fields(game)?))
}

/// Spend a legendary resistance, which takes back what the save just failed did; they return with the party's long rest.
/// Or spend a legendary action, one after each other creature's turn: attack and force_save do so for a stat block's.
#[tool(presets("5e-play"))]
fn use_legendary(
    game: &mut Game,
    name: Name,
    /// Turn a failed save into a success, instead of acting.
    resistance: bool,
    #[arg(min = 1, max = 3, default = 1)] cost: i64,
) -> Result<Answer> {
    let place = game.state.get()?.find_fighter(&name)?;
    let helpless = game.creature(place)?.helpless();
    let state = game.state.get_mut()?;
    let is_own_turn = state.turn() == Some(place);
    let fighter = &mut state.initiative_order[place];
    let (name, left) = (fighter.name.clone(), fighter.legendary_actions_left);
    let text = if resistance {
        let left = fighter.legendary_resistances_left - 1;
        ensure!(left >= 0, "{name} has 0 legendary resistances left, so the save stands.");
        state.spend_resistance(place);
        format!("{name} succeeds on the save: {} left.", say::count(left, "legendary resistance"))
    } else {
        ensure!(
            fighter.legendary_actions > 0,
            "{name} has no legendary actions. save_monster gives them for its next fight."
        );
        ensure!(!is_own_turn, "It is {name}'s own turn. A legendary action comes at the end of another creature's.");
        if let Some(reason) = helpless {
            refuse!("{name} cannot take a legendary action while {}.", incapacity(reason));
        }
        ensure!(cost <= left, "{name} has only {} left, until its next turn.", say::count(left, "legendary action"));
        ensure!(
            !fighter.legendary_action_taken,
            "{name} has taken a legendary action this turn. Its other {left} must wait for next_turn."
        );
        (fighter.legendary_actions_left, fighter.legendary_action_taken) = (left - cost, true);
        fighter.legendary_action_paid = true;
        format!("{name} has {} left.", say::count(left - cost, "legendary action"))
    };
    let fighter = &state.initiative_order[place];
    let fields = json!({"name": name, "actions_left": fighter.legendary_actions_left, "resistances_left": fighter.legendary_resistances_left});
    let mut scene = Scene::new(game);
    scene.lines.add(text);
    if resistance {
        scene.reverse_failed_save(&scene.actor_at(place)?)?;
    }
    Ok(scene.finish()?.with_all(fields))
}

/// Spend a combatant's one reaction of the round. attack with reaction, and a reaction spell, do so by themselves.
#[tool]
fn take_reaction(
    game: &mut Game,
    name: Name,
    /// What it is.
    reaction: Option<Line>,
) -> Result<Answer> {
    let place = game.state.get()?.find_fighter(&name)?;
    let creature = game.creature(place)?;
    let name = creature.name().to_owned();
    ensure!(!creature.combatant.reaction_used, "{name} has spent its reaction. It returns at the start of its turn.");
    if let Some(reason) = creature.helpless() {
        refuse!("{name} cannot react while {}.", incapacity(reason));
    }
    game.state.get_mut()?.initiative_order[place].reaction_used = true;
    let reaction = reaction.and_then(Line::non_empty);
    let what = reaction.as_ref().map(|label| format!(" on {label}")).unwrap_or_default();
    Ok(Answer::new(format!("{name} spends its reaction{what}.")).with("name", name).with("reaction", reaction))
}

/// Close the fight and clear the map. It gives the XP of the defeated, but awards none: use award_experience.
#[tool(presets("5e-play"))]
fn end_combat(game: &mut Game) -> Result<Answer> {
    let state = game.state.get_mut()?;
    ensure!(state.has_open_fight(), "No fight is running.");
    if let Some(id) = &state.encounter_id
        && game.encounters.contains(id)?
    {
        game.encounters.get_mut(id)?.status = EncounterStatus::Done;
    }
    let last = state.end_fight(model::now());
    let mut lines = Lines::new(format!("The fight is over after {}.", say::count(last.rounds, "round")));
    lines.list("Defeated", &last.defeated);
    lines.add(format!(
        "It is worth {} XP{}.",
        last.xp,
        if last.xp > 0 { ": share that with award_experience" } else { "" }
    ));
    let fields = json!({"rounds": last.rounds, "defeated": last.defeated, "xp": last.xp});
    let mut scene = Scene::new(game);
    scene.lines = lines;
    scene.end_fight()?;
    Ok(scene.finish()?.with_all(fields))
}

/// Sets an encounter running: lays out its map, and gives its monsters with their initiative rolled in secret.
fn muster(game: &mut Game, id: &str) -> Result<Vec<Combatant>> {
    let (encounter, mut fighters) = (game.encounters.get(id)?, Vec::new());
    initiative::check_count(encounter.monsters.iter().map(|group| group.count as usize).sum())?;
    for group in &encounter.monsters {
        let Some(monster) = game.stat_block(&group.monster)? else {
            refuse!("{} is not in the bestiary. Add it with save_monster.", group.monster)
        };
        for index in 0..group.count as usize {
            let roll =
                Dice::new(&d20(monster.initiative_bonus)).who(&monster.name).label("Initiative").secret(true).roll()?;
            let (name, position) = (monster.name.clone(), group.at.get(index).cloned());
            let fighter =
                Combatant { name, initiative: roll.total, position, hidden: group.hidden, ..Combatant::default() };
            fighters.push_mut(fighter).take_stat_block(&monster);
        }
    }
    if let Some(field) = encounter.battlefield.clone() {
        game.state.get_mut()?.battlefield = Some(field);
    }
    game.encounters.get_mut(id)?.status = EncounterStatus::Running;
    Ok(fighters)
}

/// The rule's own term, with its cause where that is another.
fn incapacity(cause: &str) -> String {
    let term = Condition::Incapacitated.word();
    if cause == term { term.to_owned() } else { format!("{term} ({cause})") }
}

fn d20(bonus: i64) -> String {
    if bonus == 0 { "1d20".to_owned() } else { format!("1d20{bonus:+}") }
}

/// A character's is rolled in the open, and noted in `rolls`. Anyone else's is secret.
fn roll_initiative(game: &Game, fighter: &Combatant, rolls: &mut Vec<String>) -> Result<i64> {
    let sheet = fighter.character_id.as_deref().map(|id| game.characters.get(id)).transpose()?;
    let block = fighter.monster.as_deref().map(|name| game.stat_block(name)).transpose()?.flatten();
    let bonus = sheet.map_or(block.map_or(0, |block| block.initiative_bonus), |sheet| sheet.initiative());
    let mut odds = Odds::default();
    odds.of_check(Creature { combatant: fighter, sheet });
    let roll = Dice::new(&d20(bonus))
        .mode(odds.mode())
        .who(&fighter.name)
        .label("Initiative")
        .secret(sheet.is_none())
        .roll()?;
    rolls.extend(sheet.map(|sheet| format!("{} {}{}", sheet.name, roll.reading, odds.phrase())));
    Ok(roll.total)
}

fn turn_fields(game: &Game) -> Result<Value> {
    let state = game.state.get()?;
    Ok(
        json!({"in_combat": state.in_combat, "round": state.combat_round, "current": state.acting().map(|acting| &acting.name)}),
    )
}

fn order_fields(game: &Game) -> Result<Vec<Value>> {
    let entry = |creature: Creature<'_>| {
        let Combatant { name, initiative, position, .. } = creature.combatant;
        json!({"name": name, "initiative": initiative, "hp": creature.hit_points(), "ac": creature.armor_class(), "position": position})
    };
    Ok(game.creatures()?.into_iter().map(entry).collect())
}
