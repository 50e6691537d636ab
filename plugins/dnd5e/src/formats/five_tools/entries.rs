//! The nested entries of 5etools, and the `{@tags}` in their texts, as a book would print them.

use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::Ability;
use serde_json::Value;

use crate::formats::source::{self, Source, each};

/// Of entries within entries. What lies deeper is left out, with a word to say so.
const MAX_DEPTH: usize = 20;
/// Of tags within tags.
const MAX_OPEN_TAGS: usize = 20;
const FAILURES: [&str; 3] = ["First", "Second", "Third"];

/// A line for each paragraph, entry of a list and row of a table.
pub fn text(entries: &Value) -> String {
    lines(entries, 0).trim().to_owned()
}

fn lines(entry: &Value, depth: usize) -> String {
    let joined = |value: &Value, joiner: &str| {
        let all = each(value).iter().map(|inner| lines(inner, depth + 1));
        all.filter(|text| !text.is_empty()).collect::<Vec<_>>().join(joiner)
    };
    let fields = match entry {
        _ if depth > MAX_DEPTH => return "(nested too deep to read)".to_owned(),
        Value::Array(_) => return joined(entry, "\n"),
        Value::Object(_) => Source(entry),
        plain => return without_tags(&source::text(plain, "")),
    };
    let body = match &*fields.text(&["type"]) {
        "table" => {
            let rows = [&entry["colLabels"]].into_iter().chain(each(&entry["rows"]));
            let rows = rows.map(|row| joined(row.get("row").unwrap_or(row), " | "));
            rows.filter(|row| !row.is_empty()).collect::<Vec<_>>().join("\n")
        }
        "cell" if entry["entry"].is_null() => {
            fields.text(&["roll.exact", "roll.min"])
                + &fields.number(&["roll.max"]).map(|it| format!("-{it}")).unwrap_or_default()
        }
        "inline" | "inlineBlock" => joined(&entry["entries"], " "),
        "attack" => {
            let (kind, aim) =
                (attack(&fields.text(&["attackType"]).to_lowercase()), joined(&entry["attackEntries"], " "));
            format!("{kind} Attack: {aim} Hit: {}", joined(&entry["hitEntries"], " "))
        }
        _ => joined(fields.get(&["entries", "entry", "items", "tables", "text"]), "\n"),
    };
    match joined(fields.get(&["name", "caption"]), " ") {
        name if name.is_empty() => body,
        name if name.ends_with(['.', ':', '!', '?']) => format!("{name} {body}"),
        name => format!("{name}. {body}"),
    }
}

/// Inner tags are printed first.
fn without_tags(text: &str) -> String {
    let (mut printed, mut open) = (String::new(), Vec::new());
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        if letter == '{' && open.len() < MAX_OPEN_TAGS && letters.next_if_eq(&'@').is_some() {
            open.push(printed.len());
        } else if let Some(start) = open.pop_if(|_| letter == '}') {
            let inside = printed.split_off(start);
            let (name, arguments) = inside.split_once(' ').unwrap_or((&inside, ""));
            printed += &tag(name, &arguments.split('|').map(str::trim).collect::<Vec<_>>());
        } else if letter != ' ' || !printed.ends_with(' ') {
            printed.push(letter);
        }
    }
    printed
}

fn tag(name: &str, arguments: &[&str]) -> String {
    let first = arguments.first().copied().unwrap_or_default();
    let shown = |at: usize| arguments.get(at).copied().filter(|text| !text.is_empty()).unwrap_or(first).to_owned();
    match name {
        "atk" => format!("{} Attack:", attack(first)),
        "atkr" => format!("{} Attack Roll:", attack(first)),
        "h" => "Hit: ".to_owned(),
        "m" => "Miss: ".to_owned(),
        "hom" => "Hit or Miss: ".to_owned(),
        "hit" | "d20" => first.parse::<i32>().map_or_else(|_| shown(1), |bonus| format!("{bonus:+}")),
        "hitYourSpellAttack" if first.is_empty() => "your spell attack modifier".to_owned(),
        "dcYourSpellSave" if first.is_empty() => "your spell save DC".to_owned(),
        "dc" => format!("DC {}", shown(1)),
        "recharge" if ["", "6"].contains(&first) => "(Recharge 6)".to_owned(),
        "recharge" => format!("(Recharge {first}-6)"),
        "actSave" => format!("{} Saving Throw:", ability_name(first)),
        "actSaveFail" => match first.parse::<usize>().ok().and_then(|count| FAILURES.get(count.checked_sub(1)?)) {
            Some(nth) => format!("{nth} Failure:"),
            None => "Failure:".to_owned(),
        },
        "actSaveFailBy" => format!("Failure by {first} or More:"),
        "actSaveSuccess" => "Success:".to_owned(),
        "actSaveSuccessOrFail" => "Failure or Success:".to_owned(),
        "actTrigger" => "Trigger:".to_owned(),
        "actResponse" => "Response:".to_owned(),
        "chance" if arguments.len() == 1 => format!("{first} percent"),
        "skillCheck" | "savingThrow" | "ability" => {
            first.split_once(' ').map_or(first, |(_, figure)| figure).to_owned()
        }
        "damage" | "dice" | "autodice" | "chance" => shown(1),
        // The second argument is the levels, and the third what each adds.
        "scaledamage" | "scaledice" => shown(2),
        "quickref" => shown(4),
        "deity" | "card" => shown(3),
        "classFeature" => shown(5),
        "subclassFeature" => shown(7),
        "filter" | "book" | "adventure" | "link" | "5etools" | "footnote" | "color" | "highlight" | "help" | "area"
        | "style" | "font" | "tip" | "homebrew" | "loader" => first.to_owned(),
        _ => shown(2),
    }
}

/// From codes such as `mw`, `mw,rw` and `m,r`.
fn attack(codes: &str) -> String {
    let distance = match (codes.contains('m'), codes.contains('r')) {
        (true, true) => "Melee or Ranged",
        (false, true) => "Ranged",
        _ => "Melee",
    };
    let means = [('w', " Weapon"), ('s', " Spell")].into_iter().find(|(code, _)| codes.contains(*code));
    format!("{distance}{}", means.map_or("", |(_, word)| word))
}

/// `Dexterity` for `dex`.
pub fn ability_name(short: &str) -> String {
    let name = Ability::from_word(short).map_or(short, |ability| ability.name());
    name.chars().take(1).flat_map(char::to_uppercase).chain(name.chars().skip(1)).collect()
}
