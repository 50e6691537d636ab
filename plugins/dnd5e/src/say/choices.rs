//! A sheet's choices in words: those that are open, with the call that makes each, and those that were made for it.

use dnd5e_rules::terms::Ability;
use serde_json::{Value, json};
use tablehost_sdk::Result;

use crate::model::Character;
use crate::sheet::choices::{Choice, Choices, SpellAccess, Topic};
use crate::sheet::completion::Chosen;
use crate::sheet::growth::marked_as_feats;
use crate::sheet::options::MULTICLASS_SCORE;
use crate::sheet::{Build, Catalog};
use crate::text::{Lines, count, cut};

/// A longer list of options says how many it leaves out.
const MAX_LISTED_OPTIONS: usize = 12;
/// A longer list on the sheet is not repeated in a call.
const MAX_REPEATED_BYTES: usize = 300;
/// Enough of a line on a sheet to know it by.
pub const MAX_QUOTED_CHARS: usize = 40;

pub const HOW_TO_WRITE_LEVELS: &str = "Give each class its level, as in \"Fighter 3 / Rogue 2\".";

/// One open choice.
pub struct Open {
    /// How many of what, who asks for it, and from which options.
    pub what: String,
    pub call: String,
}

pub fn open(sheet: &Character, build: &Build, choices: &Choices, catalog: Catalog<'_>) -> Result<Vec<Open>> {
    let mut all = Vec::new();
    for choice in choices.open() {
        let mut what = amount(choice, choice.left());
        if !choice.asker.is_empty() {
            what += &format!(" for {}", choice.asker);
        }
        if !choice.chosen.is_empty() {
            what += &format!(" (it has {} of {})", choice.chosen.len(), choice.count);
        }
        what += &options(choice, sheet, build, choices, catalog)?;
        all.push(Open { what, call: call(choice, sheet) });
    }
    Ok(all)
}

/// All that is open in one line, without options. Empty if nothing is.
pub fn open_in_brief(sheet: &Character, choices: &Choices) -> String {
    let mut sums: Vec<(&Choice, usize)> = Vec::new();
    for choice in choices.open() {
        match sums.iter_mut().find(|(other, _)| amount(other, 1) == amount(choice, 1)) {
            Some((_, sum)) => *sum += choice.left(),
            None => sums.push((choice, choice.left())),
        }
    }
    if sums.is_empty() {
        return String::new();
    }
    let listed: Vec<String> = sums.into_iter().map(|(choice, sum)| amount(choice, sum)).collect();
    format!("Open: {}. check_campaign lists the options, and {} chooses.", listed.join(", "), call_to_complete(sheet))
}

/// For an answer's structured content.
pub fn open_fields(choices: &Choices) -> Value {
    choices.open().map(|it| json!({"what": amount(it, it.left()), "for": it.asker, "count": it.left()})).collect()
}

/// What was chosen for the player, by the tool and the argument that change it.
pub fn made(sheet: &Character, made: &Chosen) -> Vec<String> {
    let of = |topic: Topic| -> Vec<String> {
        made.names.iter().filter(|(own, _)| *own == topic).map(|(_, name)| name.clone()).collect()
    };
    let score = |ability: &Ability| format!("{} {}", ability.name(), sheet.score(*ability));
    let mut fields = Lines::default();
    fields.add(made.scores.iter().map(score).collect::<Vec<_>>().join(", "));
    fields.list("race", &of(Topic::Subrace));
    if !of(Topic::Subclass).is_empty() {
        fields.field("character_class", &sheet.character_class.name);
    }
    fields.optional("background", &made.background);
    for topic in [Topic::Skill, Topic::Expertise, Topic::Tool, Topic::Language, Topic::Feature] {
        fields.list(list_of(topic, sheet).0, &of(topic));
    }
    let mut spells = Lines::default();
    spells.list("cantrips", &of(Topic::Cantrip));
    let is_prepared = |name: &String| sheet.spells_known.iter().any(|it| it.name == *name && !it.unprepared);
    let (mut prepared, unprepared): (Vec<String>, Vec<String>) = of(Topic::Spell).into_iter().partition(is_prepared);
    prepared.extend(of(Topic::Prepared).into_iter().filter(|name| !of(Topic::Spell).contains(name)));
    spells.list("spells", &prepared);
    spells.list("not prepared", &unprepared);

    let mut lines = Lines::default();
    lines.field("Chosen (change with update_character; a list replaces the old one)", &fields.0.join("; "));
    lines.field("Chosen (change with set_known_spell)", &spells.0.join("; "));
    lines.list("Chosen (change with add_item_to_character and remove_item_from_character)", &made.items);
    lines.field("Chosen (change with change_coins)", &made.coins);
    lines.0
}

/// The scores that its classes need together and that it lacks. Empty if there are none.
pub fn unmet_needs(sheet: &Character, build: &Build) -> String {
    let need = |(class, any): (&str, &[Ability])| {
        let scores: Vec<String> =
            any.iter().map(|it| format!("{} {MULTICLASS_SCORE} (it has {})", it.short(), sheet.score(*it))).collect();
        format!("{class} needs {}", scores.join(" or "))
    };
    build.unmet_needs(sheet).into_iter().map(need).collect::<Vec<_>>().join(", and ")
}

/// For new lines of its features that are not known here, and so may be feats. Empty if there are none.
pub fn uncounted_feats(sheet: &Character, before: &Build, after: &Build) -> String {
    let is_new = |line: &&String| after.unknown.contains(line) && !before.unknown.contains(line);
    let new = sheet.features_and_traits.iter().filter(is_new).filter(|line| marked_as_feats(line).is_empty());
    let new: Vec<String> = new.map(|line| cut(line, MAX_QUOTED_CHARS).0).collect();
    if new.is_empty() {
        return String::new();
    }
    format!(
        "Not counted as a feat, so no ability score points went to it: {}. For a feat, write \"Feat: <name>\", or first \
         use save_homebrew with kind feat.",
        some_of(&new)
    )
}

/// Its classes as `character_class` takes them. `open` is the one whose subclass is to be filled in.
pub fn classes(sheet: &Character, open: Option<usize>) -> String {
    let mut parts = Vec::new();
    for (index, class) in sheet.classes.iter().enumerate() {
        let subclass = if open == Some(index) { Some("<subclass>") } else { class.subclass.as_deref() };
        let subclass = subclass.map(|name| format!(" ({name})")).unwrap_or_default();
        parts.push(format!("{} {}{subclass}", class.name, class.level));
    }
    parts.join(" / ")
}

/// A call of `update_character` with these arguments.
pub fn update(sheet: &Character, arguments: &str) -> String {
    format!("update_character {{name_or_id: {}, {arguments}}}", json!(sheet.name))
}

pub fn some_of(names: &[String]) -> String {
    match names.split_at_checked(MAX_LISTED_OPTIONS) {
        Some((first, rest)) if !rest.is_empty() => format!("{} and {} more", first.join(", "), rest.len()),
        _ => names.join(", "),
    }
}

fn call_to_complete(sheet: &Character) -> String {
    format!("level_up {{name_or_id: {}, to_level: {}, complete: true}}", json!(sheet.name), sheet.level())
}

fn amount(choice: &Choice, number: usize) -> String {
    match choice.topic {
        Topic::Subrace => count(number, "subrace"),
        Topic::Subclass => format!("{number} subclass{}", if number == 1 { "" } else { "es" }),
        Topic::Points => count(number, "ability score point"),
        Topic::Cantrip => count(number, "cantrip"),
        Topic::Feature => count(number, &format!("{} option", choice.group)),
        Topic::Skill => count(number, "skill"),
        Topic::Tool => count(number, "tool"),
        Topic::Expertise => format!("expertise in {}", count(number, "skill")),
        Topic::Language => count(number, "language"),
        Topic::Spell if choice.access != SpellAccess::Prepared => count(number, "spell"),
        Topic::Spell | Topic::Prepared => count(number, "prepared spell"),
    }
}

fn options(choice: &Choice, sheet: &Character, build: &Build, all: &Choices, catalog: Catalog<'_>) -> Result<String> {
    let highest = format!(" up to level {}", choice.highest_level());
    let highest = if choice.topic == Topic::Spell { highest.as_str() } else { "" };
    Ok(match choice.topic {
        Topic::Points => ", up to a score of 20, or a feat for every 2".to_owned(),
        Topic::Cantrip | Topic::Spell if choice.from.is_empty() => format!(", from any list{highest}"),
        Topic::Cantrip | Topic::Spell if !choice.names_its_spells() => {
            let mut sources = Vec::new();
            for name in &choice.from {
                match catalog.compendium().spell(name)? {
                    Some(spell) if spell.level > choice.highest_level() => {}
                    Some(spell) => sources.push(spell.name),
                    None if catalog.class(name)?.is_some() => sources.push(format!("the {name} list")),
                    None => sources.push(name.clone()),
                }
            }
            format!(",{highest} from {}", some_of(&sources))
        }
        Topic::Skill | Topic::Tool | Topic::Language if choice.from.is_empty() => ", any".to_owned(),
        _ => {
            let names: Vec<String> =
                all.options(choice, sheet, build, catalog)?.into_iter().map(|it| it.name).collect();
            if names.is_empty() { ", with no option yet".to_owned() } else { format!(", from {}", some_of(&names)) }
        }
    })
}

fn call(choice: &Choice, sheet: &Character) -> String {
    let arguments = match choice.topic {
        Topic::Subrace => "race: <subrace>".to_owned(),
        Topic::Subclass => format!("character_class: {}", json!(classes(sheet, choice.source.class))),
        Topic::Points => {
            let feat = with_more(Topic::Feature, sheet, "<feat>");
            return format!("{}, or with {feat}", update(sheet, "<ability>: <new score>"));
        }
        Topic::Cantrip | Topic::Spell | Topic::Prepared => {
            let name = json!(sheet.name);
            let prepared = if choice.access == SpellAccess::Book { "<true or false>" } else { "true" };
            return format!("set_known_spell {{character_name_or_id: {name}, spell: <spell>, prepared: {prepared}}}");
        }
        topic => with_more(topic, sheet, &format!("<{} more>", choice.left())),
    };
    update(sheet, &arguments)
}

/// A list replaces the old one, so the argument repeats what the sheet has.
fn with_more(topic: Topic, sheet: &Character, more: &str) -> String {
    let (argument, had) = list_of(topic, sheet);
    let had: String = had.iter().map(|name| format!("{}, ", json!(name))).collect();
    format!("{argument}: [{}{more}]", if had.len() > MAX_REPEATED_BYTES { "<all that it has>, " } else { &had })
}

/// The argument of `update_character` for a topic, and what the sheet has in it.
pub fn list_of(topic: Topic, sheet: &Character) -> (&'static str, &[String]) {
    match topic {
        Topic::Skill => ("skills", &sheet.skill_proficiencies),
        Topic::Expertise => ("expertise", &sheet.skill_expertise),
        Topic::Tool => ("tools", &sheet.tool_proficiencies),
        Topic::Language => ("languages", &sheet.languages),
        _ => ("features", &sheet.features_and_traits),
    }
}
