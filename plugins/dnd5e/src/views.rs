//! The game as JSON for screens, and the parts of it that answers carry as fields.

use serde_json::{Map as Object, Value, json};
use tablehost_sdk::{Result, dice};

use crate::game::{Game, sorted_by};
use crate::model::{Character, GameState, Item, Pairs, QuestStatus, Resource};
use crate::rules::abilities::Ability;
use crate::rules::classes;
use crate::rules::creature::Creature;
use crate::rules::map::route::Ground;
use crate::rules::map::{Map, Square, Squares};
use crate::say::party;

const ROLLS_SHOWN: u32 = 6;

/// One object with the fields of both.
pub fn merged(mut first: Value, second: Value) -> Value {
    if let (Value::Object(first), Value::Object(second)) = (&mut first, second) {
        first.extend(second);
    }
    first
}

pub fn dice() -> Result<Value> {
    Ok(json!({"rolls": dice::recent(ROLLS_SHOWN, false)?}))
}

/// A character's name with its vitals.
pub fn vitals(sheet: &Character) -> Value {
    json!({
        "name": sheet.name,
        "hp": sheet.hit_points_current,
        "hp_max": sheet.max_hit_points(),
        "temp": sheet.temporary_hit_points,
        "ac": sheet.armor_class,
        "conditions": sheet.conditions,
        "rounds": rounds(&sheet.condition_rounds),
        "concentration": sheet.concentration,
        "exhaustion": sheet.exhaustion,
        "death_saves": [sheet.death_saves_success, sheet.death_saves_failure],
        "stable": sheet.stable,
        "slots": sheet.slots().iter().map(|slots| json!([slots.level, slots.left, slots.max])).collect::<Value>(),
    })
}

/// A view of a character, with the armor class that spells give it.
pub fn warded(game: &Game, sheet: &Character, view: Value) -> Value {
    let armor_class = game.state.get().map_or(sheet.armor_class, |state| sheet.under_spells(&state.lasting_effects).0);
    merged(view, json!({"ac": armor_class}))
}

/// Its class resources and coins, where it has any.
fn reserves(sheet: &Character) -> Value {
    let resource = |one: &Resource| json!({"name": one.name, "left": sheet.uses_left(one), "max": one.uses});
    let (resources, mut fields) = (sheet.resources(), Object::new());
    fields.extend((!resources.is_empty()).then(|| ("resources".to_owned(), resources.iter().map(resource).collect())));
    fields.extend((!sheet.purse.is_empty()).then(|| ("coins".to_owned(), sheet.purse.as_str().into())));
    fields.into()
}

/// A combatant's name with its vitals.
pub fn creature_vitals(creature: Creature<'_>) -> Value {
    if let Some(sheet) = creature.sheet {
        return merged(vitals(sheet), json!({"name": creature.name()}));
    }
    json!({
        "name": creature.name(),
        "hp": creature.hit_points(),
        "hp_max": creature.max_hit_points(),
        "temp": creature.temporary_hit_points(),
        "ac": creature.armor_class(),
        "conditions": creature.conditions(),
        "rounds": rounds(creature.condition_rounds()),
        "concentration": creature.concentration(),
    })
}

pub fn rounds(rounds: &Pairs<i32>) -> Object<String, Value> {
    rounds.iter().map(|(condition, left)| (condition.to_owned(), Value::from(*left))).collect()
}

fn summary(sheet: &Character) -> String {
    format!("{} {} {}", sheet.race.name, sheet.character_class.name, sheet.level())
}

/// Players may see this, so a hidden foe's turn names nobody.
pub fn party(game: &Game) -> Result<Value> {
    let (campaign, state) = (game.campaign.get()?, game.state.get()?);
    let member = |sheet: &Character| {
        merged(
            warded(game, sheet, vitals(sheet)),
            json!({"summary": summary(sheet), "player": sheet.player_name, "present": state.is_present(sheet)}),
        )
    };
    let quests = game.quests.all()?.into_iter().filter(|quest| quest.status == QuestStatus::Active);
    let quests = quests
        .map(|quest| json!({"title": quest.title, "done": quest.completed_objectives.len(), "total": quest.objectives.len()}));
    Ok(json!({
        "campaign": campaign.name,
        "description": campaign.description,
        "session": state.current_session,
        "location": state.current_location,
        "date": state.current_date_in_game,
        "funds": state.party_funds,
        "in_combat": state.in_combat,
        "round": state.combat_round,
        "current": state.acting().filter(|acting| acting.is_seen()).map(|acting| &acting.name),
        "characters": game.party()?.into_iter().map(member).collect::<Value>(),
        "quests": quests.collect::<Value>(),
    }))
}

/// A sheet's numbers, without its prose and belongings.
pub fn numbers(sheet: &Character) -> Value {
    let score = |one: &Ability| json!({"key": one.key(), "score": sheet.score(*one), "mod": sheet.modifier(*one)});
    let bonus = |name: &str, bonus: i64| json!({"name": name, "bonus": bonus});
    let saves = sheet.saving_throw_proficiencies.iter().filter_map(|name| Ability::recognise(name));
    let own = json!({
        "id": sheet.id,
        "level": sheet.level(),
        "abilities": Ability::ALL.iter().map(score).collect::<Value>(),
        "proficiency": sheet.proficiency_bonus,
        "speed": sheet.speed,
        "initiative": sheet.initiative(),
        "hit_dice": sheet.hit_dice_remaining,
        "casting": sheet.casting().map(|it| json!({"ability": it.ability, "attack": it.attack, "dc": it.save_dc})),
        "xp": sheet.experience_points,
        "skills": sheet.skills().map(|(skill, number)| bonus(skill.name, number)).collect::<Value>(),
        "saves": saves.map(|one| bonus(one.key(), sheet.save_bonus(one))).collect::<Value>(),
    });
    merged(vitals(sheet), own)
}

/// The sheet as its player may see it: without the game master's notes.
pub fn character(sheet: &Character) -> Value {
    let item = |item: &Item| {
        let details = party::item_details(item).join(" · ");
        json!({"name": item.name, "qty": item.quantity, "description": item.description, "details": details})
    };
    let equipment =
        sheet.equipment.iter().filter_map(|(slot, held)| Some(merged(json!({"slot": slot}), item(held.as_ref()?))));
    let spells = party::spells_in_order(sheet).into_iter().map(|spell| {
        json!({
            "name": spell.name,
            "level": spell.level,
            "prepared": spell.prepared,
            "details": party::spell_details(spell).join(" · "),
            "description": spell.description,
        })
    });
    let own = json!({
        "summary": summary(sheet),
        "player": sheet.player_name,
        "background": sheet.background,
        "alignment": sheet.alignment,
        "description": sheet.description,
        "bio": sheet.bio,
        "next_level_xp": classes::xp_for_next_level(sheet.level()),
        "inspiration": sheet.inspiration,
        "race": {"name": sheet.race.name, "subrace": sheet.race.subrace, "traits": sheet.race.traits},
        "inventory": sheet.inventory.iter().map(item).collect::<Value>(),
        "equipment": equipment.collect::<Value>(),
        "spells": spells.collect::<Value>(),
        "features": sheet.features_and_traits,
        "languages": sheet.languages,
    });
    merged(merged(numbers(sheet), own), reserves(sheet))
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
    let (state, creatures) = (game.state.get()?, game.creatures()?);
    let entry = |(place, creature): (usize, &Creature<'_>)| {
        let fighter = creature.combatant;
        let own = json!({
            "initiative": fighter.initiative,
            "pc": creature.sheet.is_some(),
            "current": state.turn() == Some(place),
            "position": fighter.position,
            "hidden": fighter.hidden,
            "reaction_used": fighter.reaction_used,
            "boss": fighter.boss,
            "legendary": [fighter.legendary_actions_left, fighter.legendary_actions],
            "resistances": fighter.legendary_resistances_left,
        });
        marked_if_ally(merged(creature_vitals(*creature), own), *creature)
    };
    let on_token = |creature: Creature<'_>| json!({"hidden": creature.combatant.hidden, "hp": creature.hit_points(), "hp_max": creature.max_hit_points()});
    let last = state.last_combat.as_ref().filter(|_| !state.in_combat).map(|last| {
        json!({"rounds": last.rounds, "fighters": last.fighters, "defeated": last.defeated, "xp": last.xp, "ended": last.ended})
    });
    Ok(json!({
        "in_combat": state.in_combat,
        "round": state.combat_round,
        "order": creatures.iter().enumerate().map(entry).collect::<Value>(),
        "defeated": state.defeated.iter().map(|foe| foe.name.as_str()).collect::<Value>(),
        "xp": state.defeated.iter().map(|foe| foe.xp).sum::<i64>(),
        "map": map(state, &creatures, state.turn(), state.turn(), &on_token),
        "last": last,
    }))
}

/// Without a map, nothing else in the order tells an ally from a foe.
pub fn marked_if_ally(line: Value, creature: Creature<'_>) -> Value {
    if creature.combatant.ally { merged(line, json!({"ally": true})) } else { line }
}

/// The map with these creatures on it. `turn` and `mover` are places among them: who acts, and whose moves are shown.
/// `on_token` gives what a token has besides its name and place.
pub fn map(
    state: &GameState,
    creatures: &[Creature<'_>],
    turn: Option<usize>,
    mover: Option<usize>,
    on_token: &dyn Fn(Creature<'_>) -> Value,
) -> Value {
    let Some(field) = &state.battlefield else { return Value::Null };
    let map = Map::of(field);
    let pairs = |squares: Vec<Square>| {
        let squares = sorted_by(squares, |square| format!("{}{:02}", square.column(), square.y));
        squares.into_iter().map(|square| json!([square.x, square.y])).collect::<Value>()
    };
    let moves = mover.and_then(|turn| {
        let (start, budget) = (creatures[turn].combatant.footprint()?, creatures[turn].movement_left());
        let routes = Ground::new(&map, creatures, turn, start).routes();
        let budget = budget - creatures[turn].standing_cost();
        Some(routes.stops().filter(|(at, cost)| *at != start.at && cost.feet <= budget).map(|(at, _)| at).collect())
    });
    let token = |(place, creature): (usize, &Creature<'_>)| {
        let (fighter, footprint) = (creature.combatant, creature.combatant.footprint()?);
        let own = json!({
            "name": fighter.name,
            "x": footprint.at.x,
            "y": footprint.at.y,
            "size": footprint.side,
            "party": fighter.is_party(),
            "current": turn == Some(place),
            "down": creature.is_down(),
            "boss": fighter.boss,
        });
        Some(merged(own, on_token(*creature)))
    };
    json!({
        "width": map.width,
        "height": map.height,
        "walls": pairs(map.walls.iter().collect()),
        "difficult": pairs(map.difficult.iter().collect()),
        "area": pairs(Squares::named(&field.area).iter().collect()),
        "area_label": field.area_label,
        "moves": pairs(moves.unwrap_or_default()),
        "tokens": creatures.iter().enumerate().filter_map(token).collect::<Value>(),
    })
}
