//! A fight, from initiative to its end.

use dnd5e_rules::content::Cost;
use dnd5e_rules::derive::Content;
use dnd5e_rules::event::What;
use dnd5e_rules::intent::{Intent, Recruit, Taken};
use dnd5e_rules::map::{Battlefield, Square};
use dnd5e_rules::world::{Creature, Exit, Id, MAX_COMBATANTS};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;
use tablehost_sdk::prelude::*;

use crate::act::arguments::RealRoll;
use crate::act::offers::{Open, Pending};
use crate::act::{Scene, turn_fields};
use crate::compendium::french;
use crate::game::Game;
use crate::game::inbox::Inbox;
use crate::model::{self, EncounterStatus, LastCombat, Word};
use crate::say::fight;
use crate::screens::widgets::subject_of;
use crate::text;

pub const TOOLS: &[Tool] =
    tools![start_combat, add_combatant, next_turn, remove_combatant, use_legendary, take_reaction, end_combat];

#[derive(Deserialize, JsonSchema)]
struct Participant {
    /// A character, monster, NPC or anyone.
    name: Name,
    /// Default: rolled.
    initiative: Option<i64>,
    /// For a foe; overrides its stat block.
    #[schemars(range(min = 1))]
    hit_points: Option<i64>,
    #[schemars(range(min = 0))]
    armor_class: Option<i64>,
    /// So many of this monster.
    #[schemars(range(min = 1, max = 50))]
    count: Option<usize>,
    ally: Option<bool>,
    hidden: Option<bool>,
    surprised: Option<bool>,
}

impl Participant {
    /// Changes the planned creatures that it stands for, and says whether there are any: one by its numbered name, or
    /// all of a name if it gives only how they start.
    fn amend(&self, planned: &mut [Recruit]) -> bool {
        let stem = names::without_number(&self.name);
        let given = stem.as_ref().map_or(&*self.name, |stem| &**stem);
        let is_namesake = |block: &String| names::same(block, given) || french::is_name_of(given, block);
        let mut namesakes: Vec<&mut Recruit> =
            planned.iter_mut().filter(|it| it.creature.block.as_ref().is_some_and(is_namesake)).collect();
        let number = stem.as_ref().and_then(|_| self.name.rsplit([' ', '#']).next()?.parse::<usize>().ok());
        let tells_start = self.initiative.is_some() || self.hidden.or(self.surprised).is_some();
        let tells_more = self.hit_points.or(self.armor_class).is_some() || self.ally.is_some();
        let is_meant = match number {
            Some(number) => (1..=namesakes.len()).contains(&number),
            None => stem.is_none() && !namesakes.is_empty() && tells_start && !tells_more,
        };
        if self.count.is_some() || !is_meant {
            return false;
        }
        if let Some(number) = number {
            // Numbers usually follow the initiative. These follow the plan, with the hidden last.
            namesakes.sort_by_key(|it| it.creature.hidden);
            for (own, Recruit { creature, .. }) in (1..).zip(namesakes.iter_mut().map(|it| &mut **it)) {
                if creature.block.as_ref() == Some(&creature.name) {
                    creature.name += &format!(" {own}");
                }
            }
            namesakes.retain(|it| it.creature.name.ends_with(&format!(" {number}")));
        }
        for Recruit { creature, initiative, surprised, .. } in namesakes {
            (*initiative, *surprised) = (self.initiative.or(*initiative), self.surprised.unwrap_or(*surprised));
            (creature.hidden, creature.ally) =
                (self.hidden.unwrap_or(creature.hidden), self.ally.unwrap_or(creature.ally));
            (creature.hp, creature.max_hp) = (self.hit_points.or(creature.hp), self.hit_points.or(creature.max_hp));
            creature.ac = self.armor_class.or(creature.ac);
        }
        true
    }

    fn recruits(self, game: &Game) -> Result<Vec<Recruit>> {
        let Self { name, initiative, hit_points: hp, armor_class: ac, count, ally, hidden, surprised } = self;
        let (ally, surprised) = (ally == Some(true), surprised == Some(true));
        let standing = game.bystanders_called(&name)?;
        ensure!(
            standing.is_empty() || hp.or(ac).is_none(),
            "{name} is on the map, with its own hit points and armor class. Leave them out, or give another name."
        );
        let count = count.unwrap_or(standing.len().max(1));
        let mut all =
            standing.iter().take(count).map(|id| game.enlisted(id, false, ally)).collect::<Result<Vec<_>>>()?;
        if all.len() < count {
            let newcomer = Creature { name: name.into(), hp, max_hp: hp, ac, ally, ..Creature::default() };
            all.resize(count, game.recruit(newcomer)?);
        }
        let recruit = |creature: Creature| {
            let creature = Creature { hidden: hidden.unwrap_or(creature.hidden), ..creature };
            Recruit { creature, initiative, surprised, ..Recruit::default() }
        };
        Ok(all.into_iter().map(recruit).collect())
    }
}

/// Begin a fight with participants, a planned encounter, or both. Namesakes are numbered. It rolls missing initiatives.
/// If no character is named, those at the table join.
#[tool(presets("5e-play", "5e-cozyvtt"))]
fn start_combat(game: &mut Game, participants: Option<Vec<Participant>>, encounter: Option<Line>) -> Result<Answer> {
    let is_open = game.world.get()?.fight.is_open();
    ensure!(!is_open, "A fight is still open. Use add_combatant, or close it with end_combat.");
    let (mut recruits, mut planned, mut map) = (Vec::new(), Vec::new(), None);
    let encounter_id = encounter.and_then(Line::non_empty).map(|name| game.encounters.find_id(&name)).transpose()?;
    if let Some(id) = &encounter_id {
        map = muster(game, id, &mut planned)?;
    }
    for participant in participants.unwrap_or_default() {
        if !participant.amend(&mut planned) {
            recruits.extend(participant.recruits(game)?);
            check_count(recruits.len() + planned.len())?;
        }
    }
    recruits.append(&mut planned);
    if recruits.is_empty() {
        for creature in game.bystanders()?.into_iter().filter(|creature| creature.is_seen()) {
            recruits.push(Recruit { creature: game.enlisted(&creature.id, false, false)?, ..Recruit::default() });
        }
    }
    ensure!(!recruits.is_empty(), "Nobody would fight. Give participants, or an encounter.");
    if !recruits.iter().any(|recruit| recruit.creature.is_character()) {
        for sheet in game.at_the_table()? {
            recruits
                .push(Recruit { creature: game.enlisted(&Id::from(&*sheet.id), false, false)?, ..Recruit::default() });
        }
    }
    game.state.get_mut()?.encounter_id = encounter_id;
    game.fight_number.set(game.step());
    let mut scene = Scene::open(game)?;
    scene.play(Intent::StartFight(recruits, map))?;
    let view = scene.game.view()?;
    let named = |id| fight::about(view.world, id, view.world.name_in_fight(id).to_owned());
    let first = view.world.fight.combatants().first().map_or("nobody".to_owned(), |first| named(&first.id));
    scene.lines.0.splice(0..0, [format!("Round 1: {first} is first."), fight::order(view)]);
    let others: Vec<&str> = scene.game.bystanders()?.iter().map(|creature| creature.name.as_str()).collect();
    if !others.is_empty() {
        let words = format!("On the map, and untouched by the fight until add_combatant: {}.", names::list(&others));
        scene.lines.add(text::secret(&words));
    }
    let order = order_fields(scene.game)?;
    Ok(scene.finish().with("order", order).with("subject", subject_of(game)?))
}

/// Bring someone into the fight. The turn does not move.
#[tool(presets("5e-play", "5e-cozyvtt"))]
fn add_combatant(game: &mut Game, participant: Participant) -> Result<Answer> {
    game.require_fight()?;
    let mut scene = Scene::open(game)?;
    scene.resolve(Intent::Join(participant.recruits(scene.game)?))?;
    let joined =
        scene.events.iter().filter(|event| matches!(event.what, What::Joined)).filter_map(|it| it.who.as_ref());
    let (world, ids): (_, Vec<_>) = (scene.game.world.get()?, joined.collect());
    let joined = ids.iter().map(|id| scene.name(id)).collect::<Result<Vec<_>>>()?;
    let opening = format!("{} join{} the fight.", joined.join(", "), if joined.len() == 1 { "s" } else { "" });
    let opening = if ids.iter().all(|id| world.creature(id).is_seen()) { opening } else { text::secret(&opening) };
    scene.lines.0.splice(0..0, [opening, fight::order(scene.game.view()?)]);
    Ok(scene.finish().with("name", joined.first()).with_all(turn_fields(game)?).with("order", order_fields(game)?))
}

/// End a turn in which nothing is done; else give end_turn to its last call. Either applies what is due, and says what
/// the next creature can do.
#[tool(presets("5e-play", "5e-cozyvtt"))]
fn next_turn(
    game: &mut Game,
    /// Real dice: the d20 of each save that is due.
    rolls: Option<Vec<RealRoll>>,
) -> Result<Answer> {
    game.require_fight()?;
    if Inbox::open(&game.key)?.has_ended_turn() {
        let stays = "The turn stays where it is, since it has just passed by phone.";
        return Ok(Answer::new(stays).with_all(turn_fields(game)?));
    }
    let mut scene = Scene::open(game)?;
    scene.take_dice(None, rolls, None)?;
    scene.pass_turn()
}

/// Take someone out of the fight. A defeated or fled foe gives XP; one withdrawn, as a mistake, does not.
#[tool(presets("5e-play", "5e-cozyvtt"))]
fn remove_combatant(game: &mut Game, name: Name, #[arg(default = "defeated")] reason: Word<Exit>) -> Result<Answer> {
    let id = game.find_fighter(&name)?;
    let (name, mut scene) = (game.world.get()?.name_in_fight(&id).to_owned(), Scene::open(game)?);
    scene.play(Intent::Leave(scene.game.find_fighter(&name)?, reason.0))?;
    Ok(scene.finish().with("name", name).with_all(turn_fields(game)?))
}

/// Spend a legendary resistance, which takes back the save just failed. Or spend a legendary action, after another's
/// turn: attack and force_save do so for a stat block's.
#[tool(presets("5e-play", "5e-cozyvtt"))]
fn use_legendary(
    game: &mut Game,
    name: Name,
    /// Spend a resistance, not an action.
    resistance: bool,
    #[arg(min = 1, max = 3, default = 1)] cost: i64,
) -> Result<Answer> {
    let pending = if resistance { Pending::of(game)? } else { None };
    let mut scene = Scene::open(game)?;
    // By its name in the offer, since the save may have taken it out of the fight.
    let mut offers = pending.as_ref().map_or_else(Vec::new, |pending| pending.offers.clone());
    offers.retain(|offer| offer.cost.contains(&Cost::LegendaryResistance));
    let offered = names::find("combatant", &name, &offers.iter().map(|it| it.name.as_str()).collect::<Vec<_>>());
    let id = scene.game.find_fighter(&name).or_else(|error| offered.map(|it| offers[it].who.clone()).or(Err(error)))?;
    match pending.zip(offers.into_iter().find(|offer| offer.who == id)) {
        Some((pending, Open { who, option, .. })) => {
            scene.take_offer(pending, Taken { who, option, ..Taken::default() })?
        }
        None if resistance => scene.resolve(Intent::SpendLegendaryResistance(id.clone()))?,
        None => scene.resolve(Intent::SpendLegendaryActions(id.clone(), cost))?,
    }
    let world = scene.game.world.get()?;
    let fields = json!({
        "name": world.name_in_fight(&id),
        "actions_left": world.fight.combatant(&id).map_or(0, |combatant| combatant.legendary_left),
        "resistances_left": world.creature(&id).legendary_resistances,
    });
    Ok(scene.finish().with_all(fields))
}

/// Only spend a combatant's reaction. attack with reaction, and a reaction spell, spend their own.
#[tool]
fn take_reaction(
    game: &mut Game,
    name: Name,
    /// What it is.
    reaction: Option<Line>,
) -> Result<Answer> {
    let id = game.find_fighter(&name)?;
    crate::act::resolve_quietly(game, Intent::SpendReaction(id.clone()))?;
    let (name, reaction) = (game.world.get()?.name_in_fight(&id), reaction.and_then(Line::non_empty));
    let what = reaction.as_ref().map(|label| format!(" on {label}")).unwrap_or_default();
    let words = fight::about(game.world.get()?, &id, format!("{name} spends its reaction{what}."));
    Ok(Answer::new(words).with("name", name).with("reaction", reaction))
}

/// Close the fight and clear an unnamed map. It gives the XP, for award_experience.
#[tool(presets("5e-play", "5e-cozyvtt"))]
fn end_combat(game: &mut Game) -> Result<Answer> {
    let world = game.world.get()?;
    ensure!(world.fight.is_open(), "No fight is running.");
    let foes = || world.fight.defeated.iter().map(|(_, foe)| foe);
    let standing = world.fight.order.iter().map(|combatant| world.name_in_fight(&combatant.id).to_owned());
    let told = |foe: &Creature| if foe.is_seen() { foe.name.clone() } else { text::secret(&foe.name) };
    let defeated: Vec<String> = foes().map(told).collect();
    let last = LastCombat {
        rounds: world.fight.round,
        fighters: standing.chain(foes().map(|foe| foe.name.clone())).collect(),
        defeated: foes().map(|foe| foe.name.clone()).collect(),
        seen_defeated: foes()
            .filter(|foe| foe.is_seen())
            .map(|foe| foe.known_as.as_ref().unwrap_or(&foe.name).clone())
            .collect(),
        xp: foes().map(|foe| foe.xp).sum(),
        ended: model::now(),
        ..LastCombat::default()
    };
    if let Some(id) = game.state.get_mut()?.encounter_id.take()
        && game.encounters.contains(&id)?
    {
        game.encounters.get_mut(&id)?.status = EncounterStatus::Done;
    }
    let mut scene = Scene::open(game)?;
    scene.game.chronicle_fight()?;
    scene.lines.add(format!("The fight is over after {}.", text::count(last.rounds, "round")));
    scene.lines.list("Defeated", &defeated);
    let advice = if last.xp > 0 { ": share that with award_experience" } else { "" };
    scene.lines.add(format!("It is worth {} XP{advice}.", last.xp));
    scene.resolve(Intent::EndFight)?;
    let fields = json!({"rounds": last.rounds, "defeated": last.defeated, "xp": last.xp});
    scene.game.state.get_mut()?.last_combat = Some(last);
    Ok(scene.finish().with_all(fields))
}

/// Sets an encounter running: adds its monsters, and gives its map.
fn muster(game: &mut Game, id: &str, recruits: &mut Vec<Recruit>) -> Result<Option<Battlefield>> {
    game.encounters.get_mut(id)?.status = EncounterStatus::Running;
    let encounter = game.encounters.get(id)?;
    for group in &encounter.monsters {
        let Some(block) = Content::stat_block(game, &group.monster) else {
            refuse!("{} is not in the bestiary. Add it with save_monster.", group.monster)
        };
        let creature =
            Creature { name: block.name.clone(), hidden: group.hidden, ..Creature::default() }.with_block(&block);
        for index in 0..group.count as usize {
            let position = group.at.get(index).and_then(|square| Square::parse(square));
            recruits.push(Recruit { creature: creature.clone(), position, ..Recruit::default() });
        }
        check_count(recruits.len())?;
    }
    Ok(encounter.battlefield.as_ref().map(model::Battlefield::to_map))
}

fn check_count(count: usize) -> Result<()> {
    ensure!(count <= MAX_COMBATANTS, "A fight holds at most {MAX_COMBATANTS} combatants, and this is more.");
    Ok(())
}

fn order_fields(game: &Game) -> Result<Vec<Value>> {
    let view = game.view()?;
    let entries = view.world.fight.combatants().iter().map(|combatant| {
        json!({
            "name": view.world.name_in_fight(&combatant.id),
            "initiative": combatant.initiative,
            "hp": view.creature(&combatant.id).hit_points(),
            "ac": view.armor_class(&combatant.id),
            "position": combatant.position,
        })
    });
    Ok(entries.collect())
}
