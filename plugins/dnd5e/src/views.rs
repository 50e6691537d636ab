//! The game as JSON for screens, and the parts of it that answers carry as fields. These may hold the game master's
//! secrets: what players get is made in `screens::players`.

mod dice;
pub mod explanations;
mod map;
mod sheet;
mod zones;

use dnd5e_rules::content::Roll;
use dnd5e_rules::derive::View;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, Skill};
use dnd5e_rules::world::{Combatant, Creature, Effect, Id, World};
use serde_json::{Map as Object, Value, json};
use tablehost_sdk::Result;

use crate::game::Game;
use crate::model::Character;
use crate::rules::names;
use crate::say::party;
use crate::util::merged;
pub use map::{Drawing, doors_as_known, map, one_box};
pub use sheet::{Reader, character};
pub use zones::is_telling;

/// Any creature's name and vitals. A character's have more fields.
pub fn vitals(view: View<'_>, id: &Id) -> Value {
    let creature = view.creature(id);
    let common = json!({
        "name": view.world.name_in_fight(id),
        "hp": creature.hit_points(),
        "hp_max": max_hit_points(view, id),
        "temp": creature.temporary,
        "ac": view.armor_class(id),
        "conditions": view.conditions(id),
        "rounds": rounds(view, id),
        "concentration": creature.concentration().map(Effect::name),
    });
    if !creature.is_character() {
        return common;
    }
    let own = json!({
        "exhaustion": creature.exhaustion,
        "death_saves": [creature.successes, creature.failures],
        "stable": creature.stable,
        "slots": view.slots(id).iter().map(|slots| json!([slots.level, slots.left, slots.max])).collect::<Value>(),
    });
    with_effects(merged(common, own), creature, &|_| true)
}

/// None for a creature whose maximum nobody has given, as its current hit points say nothing of how hurt it is.
pub fn max_hit_points(view: View<'_>, id: &Id) -> Option<i64> {
    let creature = view.creature(id);
    let is_known = creature.is_character() || creature.max_hp.is_some() || creature.form().is_some();
    if is_known { view.max_hit_points(id) } else { None }
}

/// Sets `effects` to the names of those that `is_shown` takes. With none, the field is left out.
pub fn with_effects(mut vitals: Value, creature: &Creature, is_shown: &dyn Fn(&Effect) -> bool) -> Value {
    let mut names = Vec::new();
    for effect in creature.effects.iter().filter(|effect| party::is_listed(effect) && is_shown(effect)) {
        if !names.contains(&effect.name()) {
            names.push(effect.name());
        }
    }
    if !names.is_empty() {
        vitals["effects"] = names.into();
    } else if let Some(fields) = vitals.as_object_mut() {
        fields.shift_remove("effects");
    }
    vitals
}

/// Whether the players may know of what this source has put on a creature. One that has left no record counts as unseen,
/// unless it was marked as seen when its fight ended.
pub fn is_known_source(world: &World, bearer: &Id, source: Option<&Id>) -> bool {
    let Some(source) = source else { return true };
    if world.has(source) {
        return world.creature(source).is_seen();
    }
    let was_seen = |effect: &Effect| effect.is_from_seen_foe && effect.source.as_ref() == Some(source);
    world.creature(bearer).effects.iter().any(was_seen)
        || world.fight.defeated.iter().any(|(_, foe)| foe.id == *source && foe.is_seen())
}

/// The turns left of each condition that has a count.
pub fn rounds(view: View<'_>, id: &Id) -> Object<String, Value> {
    view.turns_left(id).into_iter().map(|(condition, left)| (condition.to_string(), Value::from(left))).collect()
}

/// The name of several classes has the level of each already.
fn summary(sheet: &Character) -> String {
    let calling = format!("{} {}", sheet.race.name, sheet.character_class.name);
    if sheet.classes.len() > 1 { calling } else { format!("{calling} {}", sheet.level()) }
}

/// Players may be reading the chat that these fields go to, so a hidden foe's turn names nobody.
pub fn party(game: &Game) -> Result<Value> {
    let view = game.view()?;
    let acting = view.world.fight.acting().filter(|id| view.creature(id).is_seen());
    party_with(game, acting.map(|id| view.world.name_in_fight(id)), view.world.fight.round, &|id| vitals(view, id))
}

/// The party, with the turn and the vitals that its reader may know.
pub fn party_with(game: &Game, current: Option<&str>, round: i64, vitals: &dyn Fn(&Id) -> Value) -> Result<Value> {
    let (campaign, state) = (game.campaign.get()?, game.state.get()?);
    let member = |sheet: &Character| {
        let own = json!({
            "name": sheet.name,
            "summary": summary(sheet),
            "player": sheet.player_name,
            "present": state.is_present(sheet),
        });
        merged(vitals(&Id::from(&*sheet.id)), own)
    };
    let active = game.quests.active()?;
    let quests =
        active.shown.iter().map(|quest| json!({"title": quest.title, "done": quest.done, "total": quest.total}));
    let mut party = json!({
        "campaign": campaign.name,
        "description": campaign.description,
        "session": state.current_session,
        "location": state.current_location,
        "date": state.current_date_in_game,
        "funds": state.party_funds,
        "in_combat": game.world.get()?.fight.is_running,
        "round": round,
        "current": current,
        "characters": game.party()?.into_iter().map(member).collect::<Value>(),
        "quests": quests.collect::<Value>(),
    });
    if active.older > 0 {
        party["older_quests"] = active.older.into();
    }
    Ok(party)
}

/// A sheet's numbers, without its prose and belongings.
pub fn numbers(view: View<'_>, sheet: &Character) -> Value {
    let id = &Id::from(&*sheet.id);
    let score =
        |one: &Ability| json!({"key": one.word(), "score": view.score(id, *one), "mod": view.modifier(id, *one)});
    let bonus = |name: &str, roll: Roll| json!({"name": name, "bonus": view.bonus(id, roll)});
    let block = view.own_block(id);
    let mut skills: Vec<Skill> = sheet.skill_proficiencies.iter().filter_map(|name| names::skill(name)).collect();
    skills.extend(block.skills.keys().filter(|skill| !names::has_skill(&sheet.skill_proficiencies, **skill)));
    let (skills, saves) = (skills.into_iter(), block.saves.keys().copied());
    let casting = party::casting_ability(view, id).map(|ability| {
        let numbers = view.casting_numbers(id);
        json!({"ability": ability.name(), "attack": numbers.attack + view.spell_attack_bonus(id), "dc": numbers.dc})
    });
    let own = json!({
        "name": sheet.name,
        "id": sheet.id,
        "level": sheet.level(),
        "abilities": Ability::ALL.iter().map(score).collect::<Value>(),
        "proficiency": block.proficiency_bonus(),
        "speed": view.walking_speed(id),
        "initiative": view.bonus(id, Roll::Initiative),
        "hit_dice": party::hit_dice(view, id),
        "casting": casting,
        "xp": sheet.experience_points,
        "skills": skills.map(|skill| bonus(skill.word(), Roll::Skill(skill))).collect::<Value>(),
        "saves": saves.map(|one| bonus(one.word(), Roll::Save(Some(one)))).collect::<Value>(),
    });
    merged(vitals(view, id), own)
}

pub fn seating(game: &Game) -> Result<Value> {
    let (state, party) = (game.state.get()?, game.party()?);
    let seat = |player: &String| {
        let played = party.iter().filter(|sheet| sheet.is_played_by(player));
        json!({"player": player, "characters": played.map(|sheet| json!({"name": sheet.name, "summary": summary(sheet)})).collect::<Value>()})
    };
    let absent = party.iter().filter(|sheet| sheet.player().is_some() && !state.is_seated(sheet));
    Ok(json!({
        "campaign": game.campaign.get()?.name,
        "session": state.current_session,
        "called": !state.players_present.is_empty(),
        "seats": state.players_present.iter().map(seat).collect::<Value>(),
        "absent": absent.map(|sheet| json!({"name": sheet.name, "player": sheet.player_name})).collect::<Value>(),
        "unplayed": party.iter().filter(|sheet| sheet.player().is_none()).map(|sheet| sheet.name.as_str()).collect::<Value>(),
    }))
}

/// The game master's view: it has hidden foes, and every number.
pub fn combat(game: &Game) -> Result<Value> {
    let view = game.view()?;
    let fight = &view.world.fight;
    let entry = |combatant: &Combatant| {
        let creature = view.creature(&combatant.id);
        let own = json!({
            "initiative": combatant.initiative,
            "pc": creature.is_character(),
            "current": fight.acting() == Some(&combatant.id),
            "position": combatant.position,
            "hidden": creature.hidden,
            "reaction_used": combatant.reaction_used,
            "boss": creature.boss,
            "legendary": [combatant.legendary_left, creature.legendary_actions],
            "resistances": creature.legendary_resistances,
        });
        marked_if_ally(merged(vitals(view, &combatant.id), own), creature)
    };
    let on_token = |id: &Id| {
        let creature = view.creature(id);
        json!({"hidden": creature.hidden, "hp": creature.hit_points(), "hp_max": max_hit_points(view, id)})
    };
    let drawing = Drawing {
        is_for_players: false,
        current: fight.acting(),
        mover: fight.acting(),
        has_area: true,
        is_drawn: &|_| true,
        name: World::name_in_fight,
        on_token: &on_token,
    };
    let last = if fight.is_running { None } else { game.state.get()?.last_combat.as_ref() };
    let last = last.map(|last| {
        json!({"rounds": last.rounds, "fighters": last.fighters, "defeated": last.defeated, "xp": last.xp, "ended": last.ended})
    });
    Ok(json!({
        "in_combat": fight.is_running,
        "round": fight.round,
        "order": fight.combatants().iter().map(entry).collect::<Value>(),
        "defeated": fight.defeated.iter().map(|(_, foe)| foe.name.as_str()).collect::<Value>(),
        "xp": fight.defeated.iter().map(|(_, foe)| foe.xp).sum::<i64>(),
        "map": map(view, &drawing),
        "last": last,
    }))
}

/// Without a map, nothing else in the order tells an ally from a foe.
pub fn marked_if_ally(line: Value, creature: &Creature) -> Value {
    if creature.ally { merged(line, json!({"ally": true})) } else { line }
}
