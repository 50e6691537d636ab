//! Damage and defenses as people write them, read into the engine's types.

use dnd5e_rules::amount::Amount;
use dnd5e_rules::content::{Defense, Formula, Part};
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Condition, DamageType};
use tablehost_sdk::{Result, names, refuse};

use super::names::damage_type;

/// `2d6+3 piercing`, or the amount alone.
pub fn part(text: &str) -> Option<Part> {
    let text = text.trim().trim_end_matches(" damage");
    let typed = text.rsplit_once(' ').and_then(|(dice, word)| Some((dice, damage_type(&names::fold(word))?)));
    let amount = Amount::parse(typed.map_or(text, |(dice, _)| dice))?;
    Some(Part { amount: Formula::from(&amount), kind: typed.map(|(_, kind)| kind) })
}

/// An argument: `2d6`, `2d6 fire + 1d4 cold`. A part ends at its type, or at a comma.
pub fn parts(argument: &str, text: &str) -> Result<Vec<Part>> {
    let mut pieces = vec![String::new()];
    for word in text.replace(',', " , ").replace('+', " +").split_whitespace() {
        let is_joiner = matches!(word, "," | "plus" | "and" | "damage");
        if !is_joiner && let Some(piece) = pieces.last_mut() {
            *piece = format!("{piece} {word}");
        }
        if is_joiner || damage_type(&names::fold(word)).is_some() {
            pieces.push(String::new());
        }
    }
    match pieces.iter().filter(|piece| !piece.is_empty()).map(|piece| part(piece)).collect() {
        Some(parts) => Ok(parts),
        None => refuse!("{argument} \"{text:.80}\" is not damage. Write it like 2d6+3, or 2d8 radiant."),
    }
}

/// The defenses and conditions that a stat block's phrase names, such as `fire`, `nonmagical unsilvered piercing` and
/// `poisoned`. The phrase's groups are set apart by semicolons.
pub fn defense_entries(phrase: &str) -> Vec<String> {
    let mut found: Vec<String> = Vec::new();
    for group in names::fold(phrase).replace("non magical", "nonmagical").split(';') {
        let proviso = proviso(group);
        for word in group.split(|letter: char| !letter.is_alphabetic()) {
            let entry = match damage_type(word) {
                Some(kind) if kind.is_physical() => format!("{proviso}{kind}"),
                Some(kind) => kind.word().to_owned(),
                None if word == "spells" || Condition::from_word(word).is_some() => word.into(),
                None => continue,
            };
            if !found.contains(&entry) {
                found.push(entry);
            }
        }
    }
    found
}

/// Like [`defense_entries`], for an argument: a phrase that names nothing is refused.
pub fn defense_argument(phrases: &[String]) -> Result<Vec<String>> {
    if let Some(phrase) = phrases.iter().find(|phrase| defense_entries(phrase).is_empty()) {
        refuse!("\"{phrase}\" names no damage type or condition. The types: {}.", names::list(DamageType::WORDS));
    }
    Ok(defense_entries(&phrases.join(";")))
}

/// Sorts the entries that [`defense_entries`] gives. Any other is passed over.
pub fn split_defenses(entries: &[String]) -> (Vec<Defense>, Vec<Condition>) {
    let (mut defenses, mut conditions) = (Vec::new(), Vec::new());
    for entry in entries.iter().flat_map(|entry| entry.split(',')).map(str::trim) {
        match Condition::from_word(entry) {
            Some(condition) => conditions.push(condition),
            None => defenses.extend(Defense::parse(entry)),
        }
    }
    (defenses, conditions)
}

/// What a folded group asks of the physical damage in it.
fn proviso(group: &str) -> &'static str {
    let has = |part: &str| group.contains(part);
    if has("nonmagic") && has("silver") {
        "nonmagical unsilvered "
    } else if has("nonmagic") && has("adamantine") {
        "nonmagical nonadamantine "
    } else if has("nonmagic") {
        "nonmagical "
    } else if [" from ", " while ", " when ", " if ", " except "].into_iter().any(has) {
        "sometimes "
    } else {
        ""
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phrase_comes_to_defenses_and_conditions() {
        let phrase = "poison; piercing and slashing from non-magical attacks that aren't silvered; charmed, exhaustion";
        let (defenses, conditions) = split_defenses(&defense_entries(phrase));
        let defenses: Vec<String> = defenses.iter().map(Defense::to_string).collect();
        assert_eq!(defenses, ["poison", "nonmagical unsilvered piercing", "nonmagical unsilvered slashing"]);
        assert_eq!(conditions, [Condition::Charmed, Condition::Exhaustion]);
    }

    #[test]
    fn an_argument_has_a_part_for_each_type() {
        for (text, wanted) in [("2d6 + 1d4+3", "2d6+1d4+3"), ("2d6 fire + 1d4 Froid, 3", "2d6 fire/1d4 cold/3")] {
            let read: Vec<String> = parts("damage", text).unwrap().iter().map(Part::to_string).collect();
            assert_eq!(read.join("/"), wanted);
        }
        assert!(parts("damage", "2d6 custard").is_err());
    }
}
