//! The labelled lines and the table of scores at the top of a stat block.

use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, Size};
use tablehost_sdk::names;

use super::lines::Line;
use crate::formats::printed::Monster;
use crate::rules::names::require_ability;

/// Of the line that gives a size, a type and an alignment.
const MAX_TYPE_WORDS: usize = 16;
/// A longer line is not searched for labels.
const MAX_LINE_BYTES: usize = 2_000;
const FRENCH_SIZES: [&str; 6] = ["TP", "P", "M", "G", "TG", "Gig"];

#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    ArmorClass,
    HitPoints,
    Speed,
    Initiative,
    Challenge,
    Proficiency,
    Saves,
    Skills,
    Vulnerabilities,
    Resistances,
    Immunities,
    Senses,
    Languages,
    /// The engine has no place for it.
    Other,
}

/// Of two that start alike, the longer comes first.
const LABELS: [(Label, &str); 14] = [
    (Label::ArmorClass, "Armor Class|Armour Class|AC|Classe d'armure|CA"),
    (Label::HitPoints, "Hit Points|HP|Points de vie|PV"),
    (Label::Speed, "Speed|Vitesse"),
    (Label::Initiative, "Initiative"),
    (Label::Challenge, "Challenge Rating|Challenge|CR|Facteur de puissance|Puissance|Dangerosité|FP"),
    (Label::Proficiency, "Proficiency Bonus|Proficiency|PB|Bonus de maîtrise"),
    (Label::Saves, "Saving Throws|Saving Throw|Saves|Jets de sauvegarde"),
    (Label::Skills, "Skills|Skill|Compétences"),
    (Label::Vulnerabilities, "Damage Vulnerabilities|Damage Vulnerability|Vulnerabilities|Vulnérabilités aux dégâts"),
    (Label::Resistances, "Damage Resistances|Damage Resistance|Resistances|Résistances aux dégâts"),
    (
        Label::Immunities,
        "Damage Immunities|Damage Immunity|Condition Immunities|Condition Immunity|Immunities|Immunités aux dégâts|\
         Immunités aux états",
    ),
    (Label::Senses, "Senses|Sens"),
    (Label::Languages, "Languages|Language|Langues"),
    (Label::Other, "Gear|Habitat|Treasure|Environment|Tools|Source"),
];

/// Sets the size, type and alignment from a line such as `Large plant, unaligned`. False for any other line.
pub fn read_type(line: &Line, monster: &mut Monster) -> bool {
    let text = line.text.trim_end_matches('.');
    let all: Vec<&str> = text.split(' ').take(MAX_TYPE_WORDS + 1).collect();
    let is_size = |word: &str| Size::from_word(&word.to_lowercase()).is_some();
    let french = text.split_once(" de taille ").and_then(|(kind, rest)| {
        let size = FRENCH_SIZES.iter().position(|size| rest.split([',', ' ']).next() == Some(size))?;
        Some((kind, Size::ALL[size]))
    });
    if all.len() > MAX_TYPE_WORDS || !(french.is_some() || all[0].split('/').all(is_size)) {
        return false;
    }
    let after_tags = text.rfind(')').filter(|at| text[*at..].contains(',')).unwrap_or(0);
    let (what, alignment) = text.split_at(text[after_tags..].find(',').map_or(text.len(), |at| after_tags + at));
    alignment.trim_start_matches(',').clone_into(&mut monster.alignment);
    let kind = what.split(' ').skip_while(|word| word.split('/').all(is_size) || *word == "or");
    (monster.kind, monster.size) = match french {
        Some((kind, size)) => (kind.to_owned(), size.word().to_owned()),
        None => (kind.collect::<Vec<_>>().join(" "), all[0].to_owned()),
    };
    true
}

/// Each label of a line, with what follows it. Empty unless the line starts with one.
pub fn labelled(line: &Line) -> Vec<(Label, &str, &str)> {
    let text = line.text.trim_start_matches(['|', ' ']);
    let Some((label, mut length)) = label_at(text, true).filter(|_| text.len() <= MAX_LINE_BYTES) else {
        return Vec::new();
    };
    let (value, lead) =
        (text[length..].trim_start_matches([' ', ':', '|', '.']), line.lead.trim_end_matches([':', '.', ' ']));
    let is_label = match label {
        _ if line.emphasis > 1 && lead.len() <= length => true,
        Label::ArmorClass | Label::HitPoints | Label::Initiative | Label::Challenge | Label::Proficiency => {
            !value.starts_with(char::is_alphabetic) || value.starts_with("None")
        }
        _ => line.emphasis < 2 && super::monster::plain_name(text).is_none(),
    };
    if !is_label {
        return Vec::new();
    }
    let (mut found, mut start, mut label, mut is_in_brackets) = (Vec::new(), 0, label, false);
    for (at, letter) in text.char_indices() {
        is_in_brackets = letter == '(' || (is_in_brackets && letter != ')');
        let starts_word = at > start + length && !is_in_brackets && text[..at].ends_with(' ');
        if let Some(next) = label_at(&text[at..], false).filter(|_| starts_word)
            && (next.0 != Label::Proficiency || label == Label::Challenge)
        {
            found.push((label, &text[start..start + length], &text[start + length..at]));
            (start, (label, length)) = (at, next);
        }
    }
    found.push((label, &text[start..start + length], &text[start + length..]));
    for (.., value) in &mut found {
        *value = value.trim_start_matches([' ', ':', '|', '.']).trim_end_matches([' ', '|', ',', ';']);
    }
    found
}

/// With its length.
fn label_at(text: &str, in_any_case: bool) -> Option<(Label, usize)> {
    let fits = |spelling: &&str| {
        let Some((start, rest)) = text.split_at_checked(spelling.len()) else { return false };
        (start == *spelling || (in_any_case && start.eq_ignore_ascii_case(spelling)))
            && !rest.starts_with(char::is_alphabetic)
    };
    text.chars().next().filter(|first| in_any_case || first.is_uppercase())?;
    LABELS.iter().find_map(|(label, spellings)| Some((*label, spellings.split('|').find(fits)?.len())))
}

/// Where a label's text goes. None for one that follows from the others.
pub fn place(label: Label, monster: &mut Monster) -> Option<&mut String> {
    Some(match label {
        Label::ArmorClass => &mut monster.armor_class,
        Label::HitPoints => &mut monster.hit_points,
        Label::Speed => &mut monster.speed,
        Label::Initiative => &mut monster.initiative,
        Label::Challenge => &mut monster.challenge,
        Label::Proficiency => return None,
        Label::Saves => &mut monster.saves,
        Label::Skills => &mut monster.skills,
        Label::Vulnerabilities => &mut monster.vulnerabilities,
        Label::Resistances => &mut monster.resistances,
        Label::Immunities => &mut monster.immunities,
        Label::Senses => &mut monster.senses,
        Label::Languages => &mut monster.languages,
        Label::Other => &mut monster.description,
    })
}

pub enum Cell {
    Ability(Ability),
    /// With its sign, if it has one.
    Number(String),
    /// A modifier in brackets.
    Modifier,
    Save,
}

/// None unless all of the line belongs to a table of scores.
pub fn cells(line: &Line) -> Option<Vec<Cell>> {
    if line.text.len() > MAX_LINE_BYTES {
        return None;
    }
    let spaced = line.text.replace('—', "-").replace("( ", "(").replace("+ ", "+").replace('(', " (");
    let mut cells = Vec::new();
    for word in spaced.split([' ', '|', ',', ':', ';', ')', '/']).filter(|word| word.contains(char::is_alphanumeric)) {
        let is_number = |word: &str| word.parse::<i64>().is_ok();
        match names::fold(word).as_str() {
            _ if is_number(word) => cells.push(Cell::Number(word.to_owned())),
            _ if word.strip_prefix('(').is_some_and(is_number) => cells.push(Cell::Modifier),
            "save" | "saves" | "jds" => cells.push(Cell::Save),
            "mod" | "modifier" | "score" | "ability" | "stat" => {}
            word => cells.push(Cell::Ability(require_ability(word).ok()?)),
        }
    }
    Some(cells)
}

/// The names may stand in a row above the scores, or each before its score, its modifier and its save.
pub fn read_scores(cells: &[Cell], monster: &mut Monster) {
    let abilities: Vec<Ability> =
        cells.iter().filter_map(|cell| if let Cell::Ability(ability) = cell { Some(*ability) } else { None }).collect();
    let (mut named, mut scored) = (0, 0);
    let mut add_save = |ability: &Ability, bonus: &str| monster.saves += &format!(", {ability} {bonus}");
    let mut scores: [String; 6] = Default::default();
    for (at, cell) in cells.iter().enumerate() {
        match (cell, &cells[at + 1..]) {
            (Cell::Ability(ability), rest) => {
                named += 1;
                if let [Cell::Number(_), Cell::Number(_), Cell::Number(save), after @ ..] = rest
                    && named == scored + 1
                    && !matches!(after.first(), Some(Cell::Number(_)))
                {
                    add_save(ability, save);
                }
            }
            (Cell::Number(number), rest) if scored < named => {
                let follows_score = at > 0 && matches!(cells[at - 1], Cell::Number(_));
                if !number.starts_with(['+', '-']) || !follows_score || matches!(rest.first(), Some(Cell::Modifier)) {
                    scores[abilities[scored] as usize].clone_from(number);
                    scored += 1;
                }
            }
            (Cell::Save, rest) if scored == Ability::ALL.len() => {
                for (ability, cell) in abilities.iter().zip(rest) {
                    let Cell::Number(save) = cell else { break };
                    add_save(ability, save);
                }
            }
            _ => {}
        }
    }
    // With a score missing from a row, there is no telling whose the others are.
    if let Some(ability) = abilities.get(scored) {
        scores[*ability as usize] = "missing".to_owned();
    }
    monster.scores = scores;
}
