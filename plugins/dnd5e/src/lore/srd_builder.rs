//! Makes the tables in `data/` from 5e-bits' records and `srd/corrections.txt`. It keeps numbers and names, and no
//! sentence of the SRD. `srd/build.py` runs it; it is not part of the plugin.

use serde_json::Value;
use tablehost_sdk::{Error, Result, ensure, names};

use super::block::{ACTION_KEYS, Action, actions_in};
use super::words::{self, Words};
use super::{Entry, Kind, import, prose};
use crate::rules::effect::Effect;

/// The clauses that say how often an action may be used. They outlive a correction.
const USAGE: [&str; 5] = ["recharge ", " a day", " a rest", "legendary ", "shares "];

/// `subject = replacement`, `subject += addition` or `subject -> another name, and another`.
struct Correction<'a> {
    subject: &'a str,
    operator: &'a str,
    value: &'a str,
    is_used: bool,
}

/// The table of one kind (`monster`, `spell` or `item`).
pub fn table(kind: &str, records: Vec<Value>, corrections: &str) -> Result<String> {
    let kind = Kind::from_word(kind).ok_or_else(|| Error::new(format!("There is no kind {kind}.")))?;
    let section = corrections.split("\n[").find_map(|section| section.strip_prefix(&format!("{kind}s]")));
    let lines = section.unwrap_or_default().lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let mut corrections = lines.map(correction).collect::<Result<Vec<_>>>()?;
    let mut lines = Vec::new();
    for record in records {
        let mut entry = import::entry_of(record)?;
        let original = entry.get("name").to_owned();
        entry.retain(&|key, _| !["text", "material", "effect", "base"].contains(&key));
        // "Crossbow, light".
        if let Some((noun, adjective)) = original.split_once(", ").filter(|(noun, _)| *noun == "Crossbow") {
            let name = format!("{}{} {noun}", adjective[..1].to_uppercase(), &adjective[1..]);
            entry = Entry(entry.0.replacen(&original, &name, 1).into());
        }
        let (name, mut aliases) = (entry.get("name").to_owned(), vec![original.as_str()]);
        // The source's wrong figures, so that importing it for its text does not bring them back.
        let mut faults = Vec::new();
        for one in corrections.iter_mut().filter(|one| one.subject == name) {
            one.is_used = true;
            match (one.operator, one.value.split_once(": ")) {
                ("->", _) => aliases.extend(one.value.split(", ")),
                ("+=", Some((key, value))) => {
                    faults.extend(Some(format!("{key} {}", entry.get(key))).filter(|_| !entry.get(key).is_empty()));
                    entry.set(key, value);
                }
                _ => entry.push("effect", &with_one_target(one.value)),
            }
        }
        let mut actions = actions_in(entry.fields());
        entry.retain(&|key, _| !ACTION_KEYS.contains(&key));
        for action in &mut actions {
            let given = action.effect().to_hit;
            correct(&name, action, &mut corrections)?;
            faults
                .extend(given.filter(|_| action.effect().to_hit != given).map(|it| format!("{} {it:+}", action.name)));
            entry.push(action.key, &action.to_field());
        }
        entry.push("corrects", &faults.join(", "));
        let key = names::fold(&name);
        let aliases = aliases.into_iter().map(names::fold).filter(|alias| *alias != key);
        lines.extend(aliases.map(|alias| format!("{alias}\t={key}\n")));
        lines.push(format!("{key}\t{}\n", entry.0));
    }
    let unused: Vec<&str> = corrections.iter().filter(|one| !one.is_used).map(|one| one.subject).collect();
    ensure!(unused.is_empty(), "These corrections fit nothing: {}.", unused.join("; "));
    lines.sort();
    Ok(lines.concat())
}

fn correction(line: &str) -> Result<Correction<'_>> {
    let found = [" += ", " -> ", " = "].into_iter().filter_map(|operator| Some((line.find(operator)?, operator))).min();
    let (at, operator) = found.ok_or_else(|| Error::new(format!("This correction has no operator: {line}")))?;
    Ok(Correction {
        subject: &line[..at],
        operator: operator.trim(),
        value: &line[at + operator.len()..],
        is_used: false,
    })
}

fn with_one_target(clauses: &str) -> String {
    let effect = Effect::parse(clauses);
    let is_counted = effect.area.is_some() || effect.targets.is_some() || effect.missiles.is_some();
    let is_open = clauses.contains("any number of targets, ") || clauses.starts_with("on self");
    let clauses = clauses.replace("any number of targets, ", "");
    if effect.resolves() && !is_counted && !is_open { format!("1 target, {clauses}") } else { clauses }
}

/// A subject is `monsters/action`, where `monsters` is `*`, or starts of names with `|` between.
fn correct(monster: &str, action: &mut Action, corrections: &mut [Correction<'_>]) -> Result<()> {
    let text = std::mem::take(&mut action.text);
    let mut is_corrected = false;
    for one in corrections {
        let Some((monsters, name)) = one.subject.split_once('/') else { continue };
        if name != action.name || !monsters.split('|').any(|start| start == "*" || monster.starts_with(start)) {
            continue;
        }
        (one.is_used, is_corrected) = (true, true);
        let value = filled(one.value, &text)?;
        let (added, note) = value.split_once(';').unwrap_or((&value, ""));
        let old = action.clauses.split(';').next().unwrap_or_default().split(", ");
        let (usage, mut kept): (Vec<&str>, Vec<&str>) = old.partition(|it| USAGE.iter().any(|part| it.contains(part)));
        kept.retain(|_| one.operator == "+=");
        let clauses = kept.into_iter().chain([added.trim()]).chain(usage).filter(|clause| !clause.is_empty());
        action.clauses = clauses.collect::<Vec<_>>().join(", ") + if note.is_empty() { "" } else { ";" } + note;
    }
    let effect = action.effect();
    let is_covered = effect.resolves() || !effect.same_as.is_empty() || action.name.ends_with("Spellcasting");
    let has_numbers = text.contains("saving throw") && text.contains("DC") || prose::action(&text).contains("to hit");
    ensure!(is_corrected || is_covered || !has_numbers, "{monster}/{} needs a correction: {text}", action.name);
    Ok(())
}

/// Puts in the figures of a text: `{damage}` is its first damage, `{last}` its last, and `{a # phrase}` that number.
fn filled(template: &str, text: &str) -> Result<String> {
    let all = words::split(text);
    let words = Words(&all);
    let mut line = String::new();
    for (index, piece) in template.split(['{', '}']).enumerate() {
        let figure = match piece {
            _ if index % 2 == 0 => Some(piece.to_owned()),
            "damage" => words.damage().first().map(|(.., part)| part.to_string()),
            "last" => words.damage().last().map(|(.., part)| part.to_string()),
            phrase => words.number_in(phrase).map(|number| number.to_string()),
        };
        line += &figure.ok_or_else(|| Error::new(format!("There is no {{{piece}}} in: {text}")))?;
    }
    Ok(line)
}
