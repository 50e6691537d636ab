//! Characters, any creature's vitals and effects, and the seating, in words.

use dnd5e_rules::amount::Amount;

use dnd5e_rules::derive::{Truth, View};
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, Condition, DamageType, Property, Rest};
use dnd5e_rules::world::{Creature, Down, Effect, Id, Role, Timer, Zone};
use tablehost_sdk::{Result, context, names};

use super::tree;
use crate::game::Game;
use crate::model::{Character, Item, Spell};
use crate::rules::classes;
use crate::text::{Lines, count, cut};
use crate::util::sorted_by;

/// Of a description, in a list of the party's loot.
const LISTED_DESCRIPTION_CHARS: usize = 60;

/// A feature with so many uses between rests.
pub struct CountedFeature {
    pub name: String,
    pub left: i64,
    pub max: i64,
    pub rest: Rest,
    pub short_regains: i64,
    /// For charges: how many come back each dawn.
    pub regains: Option<String>,
}

/// "level 5 Elf Wizard".
pub fn summary(sheet: &Character) -> String {
    format!("level {} {} {}", sheet.level(), sheet.race.name, sheet.character_class.name)
}

/// "12/20 HP (+5 temporary)".
pub fn hit_points(current: i64, max: i64, temporary: i64) -> String {
    let temporary = if temporary > 0 { format!(" (+{temporary} temporary)") } else { String::new() };
    format!("{current}/{max} HP{temporary}")
}

/// "prone, stunned (1 turn left)".
pub fn conditions(view: View<'_>, id: &Id) -> String {
    let counts = view.turns_left(id);
    let with_count = |condition: Condition| match counts.iter().find(|(counted, _)| *counted == condition) {
        Some((_, left)) => format!("{condition} ({} left)", count(left, "turn")),
        None => condition.to_string(),
    };
    view.conditions(id).into_iter().map(with_count).collect::<Vec<_>>().join(", ")
}

/// "dying (1 success, 2 failures)", "stable" or "dead". Empty above 0 hit points.
pub fn down(creature: &Creature) -> String {
    match creature.down() {
        Some(Down::Dying) => {
            let (successes, failures) = (creature.successes, count(creature.failures, "failure"));
            format!("dying ({successes} success{}, {failures})", if successes == 1 { "" } else { "es" })
        }
        other => other.map_or("", Down::word).to_owned(),
    }
}

/// Any creature's hit points and armor class, as far as they are recorded, and whatever ails it.
pub fn vitals(view: View<'_>, id: &Id) -> String {
    let (creature, mut parts) = (view.creature(id), Lines::default());
    if let Some(current) = creature.hit_points() {
        parts.add(hit_points(current, view.max_hit_points(id).unwrap_or(current), creature.temporary));
    }
    if let Some(armor) = view.armor_class(id) {
        parts.add(format!("AC {armor}"));
    }
    if let Some(form) = creature.form() {
        parts.add(format!("in {} form", form.block));
    }
    if creature.makes_death_saves() {
        parts.add(down(creature));
    }
    parts.add(conditions(view, id));
    if creature.exhaustion > 0 {
        parts.add(format!("exhaustion {}", creature.exhaustion));
    }
    if let Some(spell) = creature.concentration() {
        parts.add(format!("concentrating on {}", spell.name()));
    }
    parts.clauses()
}

pub fn line(view: View<'_>, sheet: &Character) -> String {
    format!("{}, {}: {}", sheet.name, summary(sheet), vitals(view, &Id::from(&*sheet.id)))
}

/// Whether an effect is named in lists. A bare condition is among the conditions, and a casting among the spells.
pub fn is_listed(effect: &Effect) -> bool {
    !(effect.def.quiet || effect.is_bare() || effect.is_casting())
}

/// Each effect on a creature, with what it does, its source and its time left.
pub fn effects(view: View<'_>, id: &Id) -> Vec<String> {
    let entry = |effect: &Effect| {
        let mut notes = Lines::default();
        notes.add(tree::effect(&effect.def, effect.numbers.unwrap_or_default()));
        if let Some(source) = effect.source.as_ref().filter(|source| *source != id && view.world.has(source)) {
            notes.add(format!("from {}", view.world.name_in_fight(source)));
        }
        notes.add(time_left(effect.timer.as_ref()));
        annotated(effect.name(), &notes)
    };
    view.creature(id).effects.iter().filter(|effect| is_listed(effect)).map(entry).collect()
}

/// The zones that a creature is sure to be in.
pub fn zones_around(view: View<'_>, id: &Id) -> Vec<String> {
    let zones = view.world.ground.zones.iter().filter(|zone| view.is_inside(id, zone) == Truth::Yes);
    zones.map(|zone| zone_name(view, zone)).collect()
}

/// A zone's source and name, with what it does to the ground and its time left.
pub fn zone_name(view: View<'_>, zone: &Zone) -> String {
    let mut notes = Lines::default();
    if zone.def.solid {
        notes.add("a wall".to_owned());
    }
    match zone.def.movement_cost {
        Some(2) => notes.add("difficult terrain".to_owned()),
        Some(cost) => notes.add(format!("each foot costs {cost}")),
        None => {}
    }
    notes.0.extend(zone.def.obscures.map(|obscurity| obscurity.to_string()));
    notes.add(time_left(zone.timer.as_ref()));
    match zone.source.as_ref().filter(|source| view.world.has(source)) {
        Some(source) => {
            let words = annotated(&format!("{}'s {}", view.world.name_in_fight(source), zone.name), &notes);
            super::fight::about(view.world, source, words)
        }
        None => annotated(&zone.name, &notes),
    }
}

/// A spell that its caster keeps up, with its time left.
pub fn running_spell(casting: &Effect) -> String {
    let mut notes = Lines::default();
    if casting.role == Some(Role::Concentration) {
        notes.add("concentration".to_owned());
    }
    notes.add(time_left(casting.timer.as_ref()));
    annotated(casting.name(), &notes)
}

fn time_left(timer: Option<&Timer>) -> String {
    timer.map_or_else(String::new, |timer| format!("{} left", tree::seconds(timer.seconds)))
}

fn annotated(name: &str, notes: &Lines) -> String {
    if notes.0.is_empty() { name.to_owned() } else { format!("{name} ({})", notes.clauses()) }
}

/// "level 1: 3/4, level 2: 2/2".
pub fn slots(view: View<'_>, id: &Id) -> String {
    let levels = view.slots(id).into_iter().map(|slots| format!("level {}: {}/{}", slots.level, slots.left, slots.max));
    levels.collect::<Vec<_>>().join(", ")
}

pub fn slots_left(view: View<'_>, id: &Id) -> String {
    let name = &view.creature(id).name;
    match slots(view, id) {
        none if none.is_empty() => format!("{name} has no spell slots."),
        slots => format!("{name}'s slots, left out of all: {slots}."),
    }
}

/// Features that share their uses count once, and one with no limit is left out.
pub fn counted_features(view: View<'_>, id: &Id) -> Vec<CountedFeature> {
    let mut all: Vec<CountedFeature> = Vec::new();
    for feature in view.own_block(id).features() {
        if view.owner_of_uses(id, feature).is_none()
            && !view.is_unlimited(id, feature)
            && let Some((max @ 1.., left)) = view.uses(id, feature)
            && all.iter().all(|known| known.name != feature.pool())
        {
            all.push(CountedFeature {
                name: feature.pool().to_owned(),
                left,
                max,
                rest: view.restored_by(id, feature),
                short_regains: feature.short_regains,
                regains: feature.regains.as_ref().map(ToString::to_string),
            });
        }
    }
    all
}

/// Each as its name and "2/3 (long rest)".
pub fn resources(view: View<'_>, id: &Id) -> String {
    let line = |one: CountedFeature| {
        let back = match one.regains.as_deref() {
            None if one.short_regains > 0 => format!("{} rest, {} at a short one", one.rest, one.short_regains),
            None => format!("{} rest", one.rest),
            Some("0") => "never regained".to_owned(),
            Some(regains) => format!("{regains} at dawn"),
        };
        format!("{} {}/{} ({back})", one.name, one.left, one.max)
    };
    counted_features(view, id).into_iter().map(line).collect::<Vec<_>>().join(", ")
}

/// Its slots, resources and coins.
pub fn reserves(view: View<'_>, sheet: &Character) -> String {
    let (id, mut parts) = (&Id::from(&*sheet.id), Lines::default());
    parts.field("slots", &slots(view, id));
    parts.add(resources(view, id));
    parts.field("purse", &sheet.purse);
    parts.0.join("; ")
}

/// Those that are left: "3d10", or "3d10+2d8".
pub fn hit_dice(view: View<'_>, id: &Id) -> String {
    view.hit_dice(id).iter().map(|dice| format!("{}d{}", dice.left, dice.sides)).collect::<Vec<_>>().join("+")
}

/// Each attack as its name and "+5, 1d8+3 slashing". Fists are among them only if they roll dice.
pub fn attacks(view: View<'_>, id: &Id) -> Vec<String> {
    let part = |(amount, kind): &(Amount, Option<DamageType>)| match kind {
        Some(kind) => format!("{amount} {kind}"),
        None => amount.to_string(),
    };
    let mut lines = Vec::new();
    for action in view.actions(id).iter().filter(|action| action.feature.is_attack()) {
        let (bonus, damage) = view.attack_figures(id, &action.feature);
        let has_dice = damage.iter().any(|(amount, _)| !amount.dice.is_empty());
        if has_dice || !action.feature.properties.contains(&Property::Unarmed) {
            let mut parts = Lines::new(format!("{} {bonus:+}", action.feature.name));
            parts.add(damage.iter().map(part).collect::<Vec<_>>().join(" and "));
            lines.push(parts.clauses());
        }
    }
    lines
}

/// None while it has neither a slot nor a spell.
pub fn casting_ability(view: View<'_>, id: &Id) -> Option<Ability> {
    let ability = view.own_block(id).casting.as_ref()?.ability;
    if ability.is_none() || (view.slots(id).is_empty() && view.spell_names(id).is_empty()) {
        return None;
    }
    ability
}

pub fn casting(view: View<'_>, id: &Id) -> String {
    let Some(ability) = casting_ability(view, id) else { return String::new() };
    let mut abilities = vec![ability];
    for other in view.own_block(id).casting.iter().flat_map(|casting| casting.other_abilities.values()) {
        if !abilities.contains(other) {
            abilities.push(*other);
        }
    }
    let figures = |ability: Ability| {
        let numbers = view.casting_numbers_with(id, Some(ability));
        format!(
            "spell attack {:+}, save DC {} ({})",
            numbers.attack + view.spell_attack_bonus(id),
            numbers.dc,
            ability.short()
        )
    };
    abilities.into_iter().map(figures).collect::<Vec<_>>().join("; ")
}

pub fn item_details(item: &Item) -> Vec<String> {
    let kind = (item.item_type != "misc").then(|| item.item_type.clone());
    let weight = item.weight.filter(|weight| *weight > 0.0).map(|weight| {
        let number = serde_json::Value::from(weight).to_string();
        format!("{} lb", number.trim_end_matches(".0"))
    });
    let (worn, attuned) = (if item.item_type == "weapon" { "held" } else { "worn" }, "attuned");
    [
        kind,
        item.worn.then(|| worn.to_owned()),
        item.attuned.then(|| attuned.to_owned()),
        item.put_away.then(|| "put away".to_owned()),
        (item.rules_name() != item.name).then(|| format!("counts as {}", item.rules_name())),
        (!item.stored_spells.is_empty()).then(|| format!("holds {}", stored_spells(item))),
        item.value.clone(),
        weight,
    ]
    .into_iter()
    .flatten()
    .filter(|detail| !detail.is_empty())
    .collect()
}

pub fn spell_details(spell: &Spell) -> Vec<String> {
    let range = spell.range.as_str().map_or_else(|| spell.range.to_string(), str::to_owned);
    let material = spell.material_components.as_ref().filter(|text| !text.is_empty()).map(|text| format!(" ({text})"));
    let components = spell.components.join(", ") + material.as_deref().unwrap_or_default();
    let details = [spell.school.clone(), spell.casting_time.clone(), range, spell.duration.clone(), components];
    details.into_iter().filter(|detail| !detail.is_empty() && detail != "0").collect()
}

pub fn spells_in_order(sheet: &Character) -> Vec<&Spell> {
    sorted_by(sheet.spells_known.iter().collect(), |spell| format!("{}{}", spell.level, spell.name))
}

/// Who plays whom, in seat order, and who is missing.
pub fn seating(game: &Game) -> Result<String> {
    let (state, party) = (game.state.get()?, game.party()?);
    let seat = |player: &String| {
        let played: Vec<&str> =
            party.iter().filter(|sheet| sheet.is_played_by(player)).map(|sheet| sheet.name.as_str()).collect();
        if played.is_empty() {
            format!("{player} has no character")
        } else {
            format!("{player} plays {}", played.join(" and "))
        }
    };
    let away = party.iter().filter(|sheet| !state.is_seated(sheet));
    let away: Vec<String> = away.filter_map(|sheet| Some(format!("{} ({})", sheet.name, sheet.player()?))).collect();
    let unplayed: Vec<&str> =
        party.iter().filter(|sheet| sheet.player().is_none()).map(|sheet| sheet.name.as_str()).collect();
    let is_fresh = state.roll_call_at.as_deref().is_some_and(|time| time >= context().session_started.local());

    let mut lines = Lines::default();
    lines.list(
        if is_fresh { "At the table" } else { "At the table last time" },
        &state.players_present.iter().map(seat).collect::<Vec<_>>(),
    );
    lines.list(if state.players_present.is_empty() { "Played before" } else { "Absent" }, &away);
    lines.field("Played by nobody", &names::list(&unplayed));
    if state.players_present.is_empty() || !is_fresh {
        lines.add("There has been no roll call tonight: ask who is here, and call seat_players.".to_owned());
    }
    Ok(lines.text())
}

/// The party's loot in one line.
pub fn loot(items: &[Item]) -> String {
    let entry = |item: &Item| {
        let mut details: Vec<String> = item.value.iter().cloned().collect();
        details.extend(item.description.iter().map(|text| cut(text, LISTED_DESCRIPTION_CHARS).0));
        details.extend(item.charges_spent.iter().map(|(part, spent)| format!("{part}: {spent} spent")));
        let name = if item.quantity == 1 { item.name.clone() } else { format!("{} x{}", item.name, item.quantity) };
        if details.is_empty() { name } else { format!("{name} ({})", details.join("; ")) }
    };
    names::list(&items.iter().map(entry).collect::<Vec<_>>())
}

/// What waits in an item that stores spells.
pub fn stored_spells(item: &Item) -> String {
    let spells = item.stored_spells.iter().map(|it| format!("{} at level {} and DC {}", it.name, it.level, it.dc));
    spells.collect::<Vec<_>>().join(" and ")
}

/// The level that its experience is enough for, if that is above its own.
pub fn level_in_reach(sheet: &Character) -> Option<i64> {
    Some(classes::level_for_xp(sheet.experience_points)).filter(|level| *level > sheet.level())
}

pub fn experience(sheet: &Character) -> String {
    let advice = level_in_reach(sheet).map(|level| format!(", enough for level {level}: call level_up"));
    format!("{} has {} XP{}.", sheet.name, sheet.experience_points, advice.unwrap_or_default())
}
