//! The fight and the journal as players may know them. Each field is named here: nothing is made by taking the game
//! master's view and striking things out.

use serde_json::{Value, json};
use tablehost_sdk::Result;

use crate::game::Game;
use crate::model::{Event, Quest, QuestStatus};
use crate::rules::creature::Creature;
use crate::views::{self, merged};

const EVENTS_SHOWN: usize = 8;
/// How far back they are looked for, past secret ones. This view is made after every change.
const EVENTS_SEARCHED: usize = 200;

pub fn fight(game: &Game) -> Result<Value> {
    let (state, everyone) = (game.state.get()?, game.creatures()?);
    // From here on a hidden foe does not exist, so it leaves no line in the order and no hole in the moves.
    let seen: Vec<Creature<'_>> = everyone.iter().copied().filter(|one| one.combatant.is_seen()).collect();
    let acting = state.turn().map(|turn| everyone[turn].combatant);
    let turn = seen.iter().position(|one| acting.is_some_and(|acting| std::ptr::eq(acting, one.combatant)));

    let entry = |(place, creature): (usize, &Creature<'_>)| {
        let fighter = creature.combatant;
        let own = json!({
            "initiative": fighter.initiative,
            "pc": creature.sheet.is_some(),
            "current": turn == Some(place),
            "position": fighter.position,
            "boss": fighter.boss,
        });
        let vitals = match creature.sheet {
            Some(sheet) => views::warded(game, sheet, views::creature_vitals(*creature)),
            None => json!({
                "name": creature.name(),
                "health": health(*creature),
                "conditions": creature.conditions(),
                "rounds": views::rounds(creature.condition_rounds()),
            }),
        };
        views::marked_if_ally(merged(vitals, own), *creature)
    };
    let on_token = |creature: Creature<'_>| match creature.sheet {
        Some(_) => json!({"hp": creature.hit_points(), "hp_max": creature.max_hit_points()}),
        None => json!({"health": health(creature)}),
    };
    let mover = turn.filter(|turn| seen[*turn].combatant.is_party());
    let mut map = views::map(state, &seen, turn, mover, &on_token);
    if map.is_object() && acting.is_some() && turn.is_none() {
        // A cone would point at whoever breathed it.
        (map["area"], map["area_label"]) = (json!([]), Value::Null);
    }
    let last = state.last_combat.as_ref().filter(|_| !state.in_combat);
    Ok(json!({
        "in_combat": state.in_combat,
        "round": state.combat_round,
        "order": seen.iter().enumerate().map(entry).collect::<Value>(),
        "defeated": state.defeated.iter().filter(|foe| foe.is_seen()).map(|foe| foe.name.as_str()).collect::<Value>(),
        "map": map,
        "last": last.map(|last| json!({"rounds": last.rounds, "defeated": last.seen_defeated, "ended": last.ended})),
    }))
}

pub fn journal(game: &Game) -> Result<Value> {
    let mut events = Vec::new();
    for found in game.journal.events().backwards().values::<Event>().take(EVENTS_SEARCHED) {
        events.extend(Some(found?).filter(|found| !found.secret).as_ref().map(event));
        if events.len() == EVENTS_SHOWN {
            break;
        }
    }
    Ok(json!({"quests": active_quests(game)?, "events": events}))
}

pub fn active_quests(game: &Game) -> Result<Value> {
    Ok(game.quests.all()?.into_iter().filter(|one| one.status == QuestStatus::Active).map(quest).collect())
}

pub fn quest(quest: &Quest) -> Value {
    let objective = |text: &String| json!({"text": text, "done": quest.completed_objectives.contains(text)});
    let objectives: Value = quest.objectives.iter().map(objective).collect();
    json!({"title": quest.title, "giver": quest.giver, "description": quest.description, "objectives": objectives})
}

pub fn event(event: &Event) -> Value {
    let kind = event.event_type.word();
    json!({"title": event.title, "description": event.description, "type": kind, "location": event.location})
}

fn health(creature: Creature<'_>) -> Option<&'static str> {
    Some(match (creature.hit_points()?, creature.max_hit_points()) {
        (..=0, _) => "down",
        (left, Some(max)) if left * 2 <= max => "bloodied",
        (left, Some(max)) if left < max => "hurt",
        (_, max) => max.map(|_| "unhurt")?,
    })
}
