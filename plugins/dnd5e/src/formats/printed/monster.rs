//! A stat block from the texts of its heading.

use std::rc::Rc;

use dnd5e_rules::amount::Amount;
use dnd5e_rules::content::{Defense, Feature, Proviso, StatBlock};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, ArmorKind, Condition, Movement, Sense, Size, Skill, modifier_of};
use tablehost_sdk::{Result, ensure, names};

use super::{Paragraph, add_features, check_length, figure};
use crate::compendium::words::{self, Words};
use crate::compendium::{block, gear, leading_number, routines};
use crate::formats::Import;
use crate::rules::challenge::{Rating, walking_speed};
use crate::rules::damage::{defense_entries, split_defenses};
use crate::rules::names::{condition, damage_type, require_ability, skill};

const MAX_ARMOR_CLASS: i64 = 100;
const MAX_HIT_POINTS: i64 = 1_000_000;
const MAX_SCORE: i64 = 100;
const USUAL_SCORE: i64 = 10;
const PASSIVE_BASE: i64 = 10;
/// Of a line of the heading.
const MAX_LINE_BYTES: usize = 2_000;
/// Beside damage types and conditions, the words of a defense that the engine applies in full.
const DEFENSE_WORDS: &str = "and or from damage nonmagical non magical attacks attack weapons weapon that aren't \
    are not made with silvered silver adamantine spells none";
const FRENCH_SENSES: [(&str, Sense); 4] = [
    ("vision aveugle", Sense::Blindsight),
    ("vision dans le noir", Sense::Darkvision),
    ("perception des vibrations", Sense::Tremorsense),
    ("vision veritable", Sense::Truesight),
];

/// Each text is as a book has it after its label, or empty.
#[derive(Default)]
pub struct Monster {
    pub name: String,
    pub size: String,
    pub kind: String,
    pub alignment: String,
    /// `15 (leather armor, shield)`.
    pub armor_class: String,
    /// `59 (7d10 + 21)`.
    pub hit_points: String,
    pub speed: String,
    pub initiative: String,
    /// In the order of the abilities.
    pub scores: [String; 6],
    /// `Dex +5, Wis +2`, and likewise the skills.
    pub saves: String,
    pub skills: String,
    pub resistances: String,
    /// To damage and to conditions.
    pub immunities: String,
    pub vulnerabilities: String,
    pub senses: String,
    /// Where a file gives it apart from the senses.
    pub passive_perception: Option<i64>,
    pub languages: String,
    /// `3 (700 XP)`.
    pub challenge: String,
    /// What stands above its legendary actions.
    pub legendary_text: String,
    pub paragraphs: Vec<Paragraph>,
    pub description: String,
}

impl Monster {
    /// Refuses a bad one. `edition` is the one that it was written for.
    pub fn add_to(self, import: &mut Import<'_>, edition: Edition) -> Result<()> {
        let mut block = self.heading(edition)?;
        let rating = self.challenge.split('(').next().unwrap_or_default().trim();
        if block.cr.is_none() && rating.contains(char::is_alphanumeric) && !rating.eq_ignore_ascii_case("none") {
            import.note_partly_read(&self.name, &format!("the challenge rating {rating:.20}"));
        }
        if let Some(score) = self.read_passive_perception(&mut block) {
            import.note_partly_read(&self.name, &format!("passive Perception {score}"));
        }
        if block.size.is_none() && !self.size.is_empty() {
            import.note_partly_read(&self.name, &format!("the size {:.20}", self.size));
        }
        if self.scores.iter().all(String::is_empty) {
            import.advise(format!("A monster that has no ability scores has {USUAL_SCORE} in each."));
        }
        block.legendary_actions = legendary_count(&self.legendary_text).unwrap_or(0);
        add_features(edition, &mut block, &self.paragraphs)?;
        if block.legendary.is_empty() {
            block.legendary_actions = 0;
        }
        import.add_monster(block);
        Ok(())
    }

    fn heading(&self, edition: Edition) -> Result<StatBlock> {
        check_length(&self.description)?;
        let lines = [&self.armor_class, &self.speed, &self.saves, &self.skills, &self.senses, &self.languages];
        let is_short = lines.into_iter().chain(self.defenses().map(|(_, it)| it)).all(|it| it.len() <= MAX_LINE_BYTES);
        ensure!(is_short, "a line of its heading is over {MAX_LINE_BYTES} bytes.");
        let size = names::fold(&self.size).replace("titanic", "gargantuan");
        let mut block = StatBlock {
            name: self.name.split_whitespace().collect::<Vec<_>>().join(" "),
            size: size.split(|letter: char| !letter.is_alphabetic()).find_map(Size::from_word),
            kind: self
                .kind
                .to_lowercase()
                .replace(['(', ')', ','], " ")
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" "),
            alignment: self.alignment.trim().to_lowercase(),
            ac: figure("armor class", &self.armor_class, 1..=MAX_ARMOR_CLASS)?,
            wears: worn(edition, &self.armor_class),
            hp: figure("hit points", &self.hit_points, 1..=MAX_HIT_POINTS)?,
            hit_dice: Amount::parse(bracketed(&self.hit_points)).map(|dice| dice.to_string()).unwrap_or_default(),
            speed: block::speeds_in(&in_english(&self.speed)),
            hovers: self.speed.to_lowercase().contains("hover") || self.speed.contains("stationnaire"),
            initiative: leading_number(&self.initiative),
            senses: senses(&self.senses).collect(),
            languages: self.languages.trim_matches([' ', '-', '—']).to_owned(),
            text: self.description.trim().to_owned(),
            ..StatBlock::default()
        };
        block.speed.retain(|way, feet| *feet > 0 || *way == Movement::Walk);
        for (ability, score) in Ability::ALL.iter().zip(&self.scores) {
            let score = if score.is_empty() { USUAL_SCORE } else { figure(ability.name(), score, 0..=MAX_SCORE)? };
            block.scores.insert(*ability, score);
        }
        block.saves =
            bonuses(&self.saves).filter_map(|(name, bonus)| Some((require_ability(&name).ok()?, bonus))).collect();
        block.saves.retain(|ability, bonus| block.scores.get(ability).map(|score| modifier_of(*score)) != Some(*bonus));
        block.skills = bonuses(&self.skills).filter_map(|(name, bonus)| Some((skill(&name)?, bonus))).collect();
        (block.resists, _) = defenses(&self.resistances);
        (block.vulnerable, _) = defenses(&self.vulnerabilities);
        (block.immune, block.immune_to) = defenses(&self.immunities);
        self.read_challenge(&mut block);
        block.traits = self.provisos().into_iter().map(Rc::new).collect();
        Ok(block)
    }

    /// The engine derives it from the skill, so it gives the skill to a block that has none. A score that does not go with
    /// the block's skill is kept as a trait for the game master, and returned.
    fn read_passive_perception(&self, block: &mut StatBlock) -> Option<i64> {
        let all = words::split(&self.senses.replace(':', " "));
        let said = Words(&all).number_in("passive|perception perception|passive #");
        let score = self.passive_perception.or(said).filter(|score| (1..=MAX_SCORE).contains(score))?;
        let (bonus, wisdom) = (score - PASSIVE_BASE, modifier_of(*block.scores.get(&Ability::Wisdom)?));
        match block.skills.get(&Skill::Perception) {
            Some(own) if *own != bonus => {
                let left = format!("It is {score}, where its Perception bonus gives {}.", PASSIVE_BASE + own);
                let name = "Passive Perception".to_owned();
                block.traits.push(Rc::new(Feature { name, left, ..Feature::default() }));
                return Some(score);
            }
            None if bonus != wisdom => {
                block.skills.insert(Skill::Perception, bonus);
            }
            _ => {}
        }
        None
    }

    fn defenses(&self) -> [(&'static str, &String); 3] {
        [
            ("Resistances", &self.resistances),
            ("Immunities", &self.immunities),
            ("Vulnerabilities", &self.vulnerabilities),
        ]
    }

    /// Only at rating 0, or without one, does the rating not settle the experience.
    fn read_challenge(&self, block: &mut StatBlock) {
        let given = self.challenge.split(['(', ';']).next().unwrap_or_default().replace(" / ", "/");
        let given = given.split_whitespace().next().unwrap_or_default().trim_end_matches(',');
        let given = if given.contains('.') { given.trim_end_matches('0').trim_end_matches('.') } else { given };
        block.cr = block::rating_in(given);
        let stated = bracketed(&self.challenge).replace(',', "");
        let stated = leading_number(stated.trim_start_matches(['X', 'P'])).filter(|xp| *xp >= 0);
        block.xp = match Rating::recognise(given) {
            Some(rating) if given != "0" || stated.is_none() => rating.xp,
            _ => stated.unwrap_or(0),
        };
    }

    /// A line of the heading that says more than its figures is kept whole, as a trait for the game master.
    fn provisos(&self) -> Vec<Feature> {
        let is_plain = |word: &String| {
            damage_type(word).is_some() || condition_in(word).is_some() || DEFENSE_WORDS.split(' ').any(|it| it == word)
        };
        let mut lines: Vec<(&str, &String)> = self.defenses().into();
        lines.retain(|(_, line)| !words::split(line).iter().all(|word| word.len() < 2 || is_plain(word)));
        let has_second_figure =
            |line: &str| line.trim_start_matches(|it: char| it.is_ascii_digit()).contains(char::is_numeric);
        let before_dice = self.hit_points.split('(').next().unwrap_or_default();
        let qualifies = |line: &str| line.to_lowercase().replace("(hover)", "").contains('(') || line.contains(" form");
        for (name, line, says_more) in [
            (
                "Armor Class",
                &self.armor_class,
                has_second_figure(&self.armor_class) || self.armor_class.contains(" + "),
            ),
            ("Hit Points", &self.hit_points, before_dice.contains('+')),
            ("Speed", &self.speed, qualifies(&self.speed)),
            ("Senses", &self.senses, qualifies(&self.senses)),
            ("Saving Throws", &self.saves, self.saves.contains("PB")),
            ("Skills", &self.skills, self.skills.contains("PB")),
        ] {
            if says_more {
                lines.push((name, line));
            }
        }
        let kept = |(name, line): (&str, &String)| Feature {
            name: name.to_owned(),
            left: line.trim_matches([' ', ';']).to_owned(),
            ..Feature::default()
        };
        lines.into_iter().map(kept).collect()
    }
}

/// From "can take 3 legendary actions", or "Legendary Action Uses: 3".
fn legendary_count(text: &str) -> Option<i64> {
    let all = words::split(text);
    let taken = Words(&all).find("* legendary action|actions").and_then(|at| routines::count_in(&all[at]));
    Words(&all).number_in("uses : #").or(taken.map(|count| count as i64))
}

fn bracketed(text: &str) -> &str {
    text.split(['(', ')']).nth(1).unwrap_or_default()
}

fn worn(edition: Edition, armor_class: &str) -> Vec<ArmorKind> {
    let kind = |piece: &str| {
        let armor =
            gear::plain_within(edition, piece).or_else(|| gear::plain_within(edition, &format!("{piece} armor")));
        armor?.armor?.kind
    };
    bracketed(armor_class).split(',').filter(|piece| !piece.contains("natural")).filter_map(kind).collect()
}

fn in_english(speed: &str) -> String {
    let ways = [("creusement", "burrow"), ("escalade", "climb"), ("nage", "swim"), (", vol ", ", fly ")];
    ways.iter().fold(speed.to_lowercase(), |speed, (french, english)| speed.replace(french, english))
}

fn senses(line: &str) -> impl Iterator<Item = (Sense, i64)> {
    let folded = names::fold(line);
    let english = Sense::ALL.iter().map(|sense| (sense.word(), *sense));
    english.chain(FRENCH_SENSES).filter_map(move |(word, sense)| {
        let after = folded.split_once(word)?.1.trim_start_matches([' ', ':']);
        Some((sense, walking_speed(after)?))
    })
}

/// Each name with its number, from `Dex +5, Sleight of Hand + 4`.
fn bonuses(line: &str) -> impl Iterator<Item = (String, i64)> {
    let mut found = Vec::new();
    let mut name: Vec<String> = Vec::new();
    for word in words::split(line) {
        match words::number(&word) {
            Some(bonus) => found.push((std::mem::take(&mut name).join(" "), bonus)),
            None if word == "," => name.clear(),
            None if word.contains(char::is_alphabetic) => name.push(word),
            None => {}
        }
    }
    found.into_iter()
}

fn condition_in(word: &str) -> Option<Condition> {
    match word {
        "exhausted" | "epuisement" | "epuise" => Some(Condition::Exhaustion),
        word if damage_type(word).is_some() => None,
        word => Condition::from_word(word).or_else(|| condition(word).ok()),
    }
}

/// One that holds only in some cases is named in play, and not applied.
fn defenses(line: &str) -> (Vec<Defense>, Vec<Condition>) {
    let (mut all, mut conditions) = (Vec::new(), Vec::new());
    for group in line.replace("non magiques", "nonmagical").replace("à terre", "prone").split(';') {
        let said = words::split(group);
        let is_sometimes = Words(&said).has("while|when|if|only|during|unless");
        for mut defense in split_defenses(&defense_entries(group)).0 {
            if is_sometimes && !defense.provisos.contains(&Proviso::Sometimes) {
                defense.provisos.push(Proviso::Sometimes);
            }
            if !all.contains(&defense) {
                all.push(defense);
            }
        }
        for condition in said.iter().filter(|_| !is_sometimes).filter_map(|word| condition_in(word)) {
            if !conditions.contains(&condition) {
                conditions.push(condition);
            }
        }
    }
    (all, conditions)
}
