//! Characters and the seating, in words.

use tablehost_sdk::{Result, context, names};

use super::{Lines, count, cut};
use crate::game::{Game, sorted_by};
use crate::lore::weapons::{Grip, Weapon};
use crate::model::{Character, Item, Pairs, Spell};
use crate::rules::abilities::{Ability, PERCEPTION};
use crate::rules::classes;
use crate::rules::conditions::Condition;
use crate::rules::health::Down;

/// A sheet gives its descriptions whole while they come to no more than this, and else the start of each.
const BRIEF_SHEET_BYTES: usize = 4_000;
const BRIEF_DESCRIPTION_CHARS: usize = 60;

/// "level 5 Elf Wizard".
pub fn summary(sheet: &Character) -> String {
    format!("level {} {} {}", sheet.level(), sheet.race.name, sheet.character_class.name)
}

/// "12/20 HP (+5 temporary)".
pub fn hit_points(current: i64, max: Option<i64>, temporary: i64) -> String {
    let temporary = if temporary > 0 { format!(" (+{temporary} temporary)") } else { String::new() };
    format!("{current}/{} HP{temporary}", max.unwrap_or(current))
}

pub fn own_hit_points(sheet: &Character) -> String {
    hit_points(sheet.hit_points_current, Some(sheet.max_hit_points()), sheet.temporary_hit_points)
}

/// "prone, stunned (1 turn left)".
pub fn conditions(held: &[String], rounds: &Pairs<i32>) -> String {
    let with_count = |condition: &String| match rounds.get(condition) {
        Some(left) => format!("{condition} ({} left)", count(left, "turn")),
        None => condition.clone(),
    };
    held.iter().map(with_count).collect::<Vec<_>>().join(", ")
}

/// "dying (1 success, 2 failures)", "stable" or "dead". Empty above 0 hit points.
pub fn down(sheet: &Character) -> String {
    match sheet.down() {
        Some(Down::Dying) => {
            let (successes, failures) = (sheet.death_saves_success, count(sheet.death_saves_failure, "failure"));
            format!("dying ({successes} success{}, {failures})", if successes == 1 { "" } else { "es" })
        }
        other => other.map_or("", Down::word).to_owned(),
    }
}

/// Hit points, armor class and whatever ails the character.
pub fn vitals(sheet: &Character) -> String {
    let mut parts = Lines(vec![own_hit_points(sheet), format!("AC {}", sheet.armor_class)]);
    parts.add(down(sheet));
    parts.add(conditions(&sheet.conditions, &sheet.condition_rounds));
    parts.0.extend((sheet.exhaustion > 0).then(|| format!("exhaustion {}", sheet.exhaustion)));
    parts.0.extend(sheet.concentration.iter().map(|spell| format!("concentrating on {spell}")));
    parts.clauses()
}

pub fn line(sheet: &Character) -> String {
    format!("{}, {}: {}", sheet.name, summary(sheet), vitals(sheet))
}

/// "level 1: 3/4, level 2: 2/2".
pub fn slots(sheet: &Character) -> String {
    let levels = sheet.slots().into_iter().map(|slots| format!("level {}: {}/{}", slots.level, slots.left, slots.max));
    levels.collect::<Vec<_>>().join(", ")
}

pub fn slots_left(sheet: &Character) -> String {
    match slots(sheet) {
        none if none.is_empty() => format!("{} has no spell slots.", sheet.name),
        slots => format!("{}'s slots, left out of all: {slots}.", sheet.name),
    }
}

/// "Rage 2/3 (long rest)".
pub fn resources(sheet: &Character) -> String {
    let all = sheet.resources().into_iter();
    all.map(|one| format!("{} {}/{} ({} rest)", one.name, sheet.uses_left(&one), one.uses, one.rest))
        .collect::<Vec<_>>()
        .join(", ")
}

/// Its slots, resources and coins.
pub fn reserves(sheet: &Character) -> String {
    let mut parts = Lines::default();
    parts.field("slots", &slots(sheet));
    parts.add(resources(sheet));
    parts.field("purse", &sheet.purse);
    parts.0.join("; ")
}

/// The features that change how a character's attacks are called.
pub fn turn_reminders(sheet: &Character) -> String {
    let from = |class: &str, levels: &[i64]| levels.iter().filter(|level| sheet.level_as(class) >= **level).count();
    let extra = from("fighter", &[5, 11, 20])
        + ["barbarian", "monk", "paladin", "ranger"].map(|class| from(class, &[5])).iter().sum::<usize>();
    match (extra, sheet.level_as("rogue")) {
        (0, 0) => String::new(),
        (0, level) => {
            format!("Where Sneak Attack applies ({}d6), give attack extra_damage \"sneak attack\".", (level + 1) / 2)
        }
        (extra, _) => format!("Extra Attack: {} attacks, one call each.", extra + 1),
    }
}

/// "Longsword +5, 1d8+3 slashing", for each weapon whose damage is known.
pub fn attacks(sheet: &Character) -> Result<Vec<String>> {
    let line = |weapon: &Weapon| {
        let effect = weapon.effect(sheet, Grip::default());
        let damage: Vec<String> = effect.first.damage.iter().map(ToString::to_string).collect();
        format!("{} {:+}, {}", weapon.name, effect.to_hit.unwrap_or(0), damage.join(" and "))
    };
    let mut weapons = sheet.weapons()?;
    weapons.truncate(weapons.len() - usize::from(sheet.level_as("monk") == 0));
    Ok(weapons.iter().map(line).collect())
}

pub fn still_prone(sheet: &Character) -> &'static str {
    if Condition::Prone.is_among(&sheet.conditions) { " but still prone" } else { "" }
}

pub fn after_death_save(sheet: &Character) -> String {
    match sheet.down() {
        None => format!("{} has 1 HP from the natural 20, and is conscious again{}.", sheet.name, still_prone(sheet)),
        Some(Down::Dead) => format!("{} is dead, at 3 failures.", sheet.name),
        Some(_) => format!("{} is {}.", sheet.name, down(sheet)),
    }
}

pub fn casting(sheet: &Character) -> String {
    let casting = sheet.casting();
    casting.map_or_else(String::new, |it| {
        format!("spell attack {:+}, save DC {} ({})", it.attack, it.save_dc, it.ability.short())
    })
}

pub fn item_details(item: &Item) -> Vec<String> {
    let kind = (item.item_type != "misc").then(|| item.item_type.clone());
    let weight = item.weight.filter(|weight| *weight > 0.0).map(|weight| {
        let number = serde_json::Value::from(weight).to_string();
        format!("{} lb", number.trim_end_matches(".0"))
    });
    [kind, item.value.clone(), weight].into_iter().flatten().filter(|detail| !detail.is_empty()).collect()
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

/// The whole sheet. Unless `full`, very long descriptions are cut, and the answer says so.
pub fn sheet(sheet: &Character, full: bool) -> String {
    let mut lines = Lines::new(format!("{} (id {}), {}", sheet.name, sheet.id, summary(sheet)));
    lines.optional("Subrace", &sheet.race.subrace);
    lines.optional("Subclass", &sheet.character_class.subclass);
    lines.optional("Player", &sheet.player_name);
    lines.add(vitals(sheet));
    let next = classes::xp_for_next_level(sheet.level()).map(|xp| format!(" (next level at {xp})"));
    lines.add(format!(
        "Speed {} ft, initiative {:+}, proficiency {:+}, passive Perception {}, Hit Dice {}, {} XP{}{}",
        sheet.speed,
        sheet.initiative(),
        sheet.proficiency_bonus,
        10 + sheet.skill_bonus(PERCEPTION),
        sheet.hit_dice_remaining,
        sheet.experience_points,
        next.unwrap_or_default(),
        if sheet.inspiration { ", has inspiration" } else { "" },
    ));
    let each_ability = |say: &dyn Fn(Ability) -> String| Ability::ALL.iter().map(|one| say(*one)).collect::<Vec<_>>();
    lines.list(
        "Scores",
        &each_ability(&|one| format!("{} {} ({:+})", one.short(), sheet.score(one), sheet.modifier(one))),
    );
    lines.list("Saves", &each_ability(&|one| format!("{} {:+}", one.short(), sheet.save_bonus(one))));
    let mut skills: Vec<String> = Vec::new();
    for (skill, bonus) in sheet.skills() {
        skills.push(format!(
            "{} {bonus:+}{}",
            skill.name,
            if skill.is_among(&sheet.skill_expertise) { " (expertise)" } else { "" }
        ));
    }
    skills.extend(
        (sheet.untrained_bonus() > 0).then(|| format!("any other check {:+} on its modifier", sheet.untrained_bonus())),
    );
    lines.list("Skills", &skills);
    lines.field("Casting", &casting(sheet));
    lines.field("Slots left", &slots(sheet));
    lines.field("Resources", &resources(sheet));
    lines.list("Resists", &sheet.resists);
    lines.list("Immune to", &sheet.immune_to);
    lines.field("Purse", &sheet.purse);
    belongings_and_story(sheet, full, &mut lines);
    lines.text()
}

fn belongings_and_story(sheet: &Character, full: bool, lines: &mut Lines) {
    let equipped = || sheet.equipment.iter().filter_map(|(slot, item)| Some((slot, item.as_ref()?)));
    let items =
        sheet.inventory.iter().chain(equipped().map(|(_, item)| item)).filter_map(|item| item.description.as_ref());
    let described: usize =
        items.chain(sheet.spells_known.iter().map(|spell| &spell.description)).map(String::len).sum();
    let is_brief = !full && described > BRIEF_SHEET_BYTES;
    let entry = |name: String, mut details: Vec<String>, description: &str| {
        let description = if is_brief { cut(description, BRIEF_DESCRIPTION_CHARS).0 } else { description.to_owned() };
        details.extend(Some(description).filter(|text| !text.is_empty()));
        if details.is_empty() { name } else { format!("{name} ({})", details.join(", ")) }
    };
    let item = |item: &Item| {
        let name = if item.quantity == 1 { item.name.clone() } else { format!("{} x{}", item.name, item.quantity) };
        let properties = item.properties.iter().map(|(key, value)| match value.as_str() {
            Some(text) => format!("{key}: {text}"),
            None => format!("{key}: {value}"),
        });
        entry(
            name,
            item_details(item).into_iter().chain(properties).collect(),
            item.description.as_deref().unwrap_or_default(),
        )
    };
    let spell = |spell: &Spell| {
        let mut details = vec![if spell.level == 0 { "cantrip".to_owned() } else { format!("level {}", spell.level) }];
        details.extend(spell.prepared.then(|| "prepared".to_owned()).into_iter().chain(spell_details(spell)));
        entry(spell.name.clone(), details, &spell.description)
    };
    lines.list("Spells", &spells_in_order(sheet).into_iter().map(spell).collect::<Vec<_>>());
    lines.list("Items", &sheet.inventory.iter().map(item).collect::<Vec<_>>());
    lines.list("Equipped", &equipped().map(|(slot, held)| format!("{slot}: {}", item(held))).collect::<Vec<_>>());
    lines.list("Features", &[&sheet.race.traits[..], &sheet.features_and_traits].concat());
    lines.list("Languages", &sheet.languages);
    lines.optional("Background", &sheet.background);
    lines.optional("Alignment", &sheet.alignment);
    lines.optional("Description", &sheet.description);
    lines.optional("Bio", &sheet.bio);
    lines.field("Notes", &sheet.notes);
    if is_brief {
        lines.add("Item and spell descriptions are cut. Call again with full for all of them.".to_owned());
    }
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
