//! An actor's numbers, and the formulas that refer to them.

use dnd5e_rules::content::{Formula, Variable};
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, modifier_of};
use serde_json::Value;
use tablehost_sdk::{Result, ensure};

use crate::formats::loose::Loose;
use crate::rules::classes;

/// The types of item that are read, besides gear.
const BUILD_KINDS: [&str; 6] = ["feat", "spell", "class", "subclass", "race", "background"];
const BASE_DC: i64 = 8;
const HIGHEST_RATING: i64 = 30;
/// Longer than any formula that the engine takes.
const MAX_FORMULA_BYTES: usize = 400;

#[derive(Clone)]
pub struct Actor<'a> {
    pub document: &'a Value,
    pub system: &'a Value,
    pub items: Vec<&'a Value>,
    /// Its classes and subclasses.
    pub classes: Vec<&'a Value>,
    /// A monster's formulas come to numbers. Anyone else's keep their variables, and so follow the sheet.
    pub is_monster: bool,
}

impl<'a> Actor<'a> {
    pub fn of(document: &'a Value) -> Self {
        let items = document.list("items");
        let classes = items.iter().copied().filter(|it| ["class", "subclass"].contains(&it.text("type"))).collect();
        Self { document, system: document.at("system"), items, classes, is_monster: document.text("type") == "npc" }
    }

    /// For a spell or an item that nobody has.
    pub fn none() -> Self {
        Self::of(&Value::Null)
    }

    pub fn items_of(&self, kind: &'a str) -> impl Iterator<Item = &'a Value> {
        self.items.iter().copied().filter(move |item| item.text("type") == kind)
    }

    pub fn score(&self, ability: Ability) -> i64 {
        self.system.number(&format!("abilities.{ability}.value")).unwrap_or(10)
    }

    /// Refuses a score that is there, and is no number.
    pub fn check_scores(&self) -> Result<()> {
        for ability in Ability::ALL {
            let score = self.system.at("abilities").at(ability.word()).get("value");
            ensure!(score.is_none_or(|score| score.number("").is_some()), "its {} is no number.", ability.name());
        }
        Ok(())
    }

    /// Those of its items whose type is not read, each with that type.
    pub fn unread_items(&self) -> impl Iterator<Item = String> {
        let is_read = |kind: &str| BUILD_KINDS.contains(&kind) || super::gear::KINDS.contains(&kind);
        let unread = self.items.iter().filter(move |item| !is_read(item.text("type")));
        unread.map(|item| format!("{:.80} (of the type {:.40})", item.name("name"), item.name("type")))
    }

    pub fn modifier(&self, ability: Ability) -> i64 {
        modifier_of(self.score(ability))
    }

    pub fn level(&self) -> i64 {
        self.classes.iter().map(|class| class.count("system.levels")).sum::<i64>().min(classes::MAX_LEVEL)
    }

    pub fn proficiency(&self) -> i64 {
        classes::proficiency(self.level().max(self.system.count("details.cr")).clamp(1, HIGHEST_RATING))
    }

    pub fn casting_ability(&self) -> Option<Ability> {
        Ability::from_word(self.system.text("attributes.spellcasting"))
    }

    pub fn dc(&self, ability: Option<Ability>) -> i64 {
        BASE_DC + self.proficiency() + ability.map_or(0, |ability| self.modifier(ability))
    }

    pub fn spell_dc(&self) -> i64 {
        self.dc(self.casting_ability()) + self.number("bonuses.spell.dc")
    }

    pub fn spell_attack(&self) -> i64 {
        self.dc(self.casting_ability()) - BASE_DC + self.number("bonuses.rsak.attack")
    }

    /// What a formula among its own fields comes to, without any dice.
    pub fn number(&self, path: &str) -> i64 {
        self.value(&self.system.written(path), None).unwrap_or(0)
    }

    /// The same for any formula, in which `ability` is behind `@mod`.
    pub fn value(&self, text: &str, ability: Option<Ability>) -> Option<i64> {
        Some(self.translate(text, ability, true)?.evaluate(&|_| 0).constant)
    }

    /// None if it is empty, or has anything that the engine's formulas lack.
    pub fn formula(&self, text: &str, ability: Option<Ability>) -> Option<Formula> {
        let formula = self.translate(text, ability, self.is_monster)?;
        let has_variables = Variable::ALL.iter().any(|variable| formula.uses(*variable));
        if has_variables { Some(formula) } else { Formula::parse(&formula.evaluate(&|_| 0).to_string()) }
    }

    /// What a reference such as `abilities.wis.mod` comes to now. A class's scale may give dice.
    pub fn lookup(&self, path: &str) -> Option<String> {
        let keys: Vec<&str> = path.split('.').collect();
        let number = match keys[..] {
            ["prof"] | ["attributes", "prof"] => self.proficiency(),
            ["details", "level"] => self.level(),
            ["abilities", ability, "mod"] => self.modifier(Ability::from_word(ability)?),
            ["abilities", ability, "dc"] => self.dc(Ability::from_word(ability)),
            ["attributes", "spelldc"] | ["attributes", "spell", "dc"] => self.spell_dc(),
            ["attributes", "spell", "attack"] => self.spell_attack(),
            ["attributes", "spellmod"] | ["attributes", "spell", "mod"] => self.modifier(self.casting_ability()?),
            ["classes", class, "levels"] => self.class(class)?.count("system.levels"),
            ["skills", key, "passive"] => 10 + self.skill_bonus(key)?,
            ["scale", class, name, ..] => return self.scale(class, name),
            _ => self.system.number(path)?,
        };
        Some(number.to_string())
    }

    pub fn skill_bonus(&self, key: &str) -> Option<i64> {
        let own = self.system.at("skills").at(key);
        let ability = Ability::from_word(own.text("ability")).or(super::terms::skill(key).map(|it| it.ability()))?;
        let training = (own.fraction("value").unwrap_or(0.0) * self.proficiency() as f64) as i64;
        Some(self.modifier(ability) + training + self.number(&format!("skills.{key}.bonuses.check")))
    }

    fn class(&self, identifier: &str) -> Option<&'a Value> {
        self.classes.iter().copied().find(|class| self::identifier(class) == identifier)
    }

    /// The entry of a class's table for the level that the actor has in it.
    fn scale(&self, owner: &str, name: &str) -> Option<String> {
        let owner = self.class(owner)?;
        let level = self.class(owner.text("system.classIdentifier")).unwrap_or(owner).count("system.levels");
        let is_it = |it: &&Value| it.text("configuration.identifier") == name || slug(it.text("title")) == name;
        let rows = owner.list("system.advancement").into_iter().find(is_it)?.fields("configuration.scale");
        let reached = rows.into_iter().filter_map(|(from, row)| Some((from.parse::<i64>().ok()?, row)));
        let (_, row) = reached.filter(|(from, _)| *from <= level).max_by_key(|(from, _)| *from)?;
        match row.positive("faces").or(row.positive("die")) {
            Some(sides) => Some(format!("{}d{sides}", row.positive("number").or(row.positive("n")).unwrap_or(1))),
            None => row.number("value").map(|value| value.to_string()),
        }
    }

    fn translate(&self, text: &str, ability: Option<Ability>, as_numbers: bool) -> Option<Formula> {
        if text.len() > MAX_FORMULA_BYTES {
            return None;
        }
        // A word in square brackets only labels its dice, and the engine's division rounds down by itself.
        let unlabelled: String = text.split('[').map(|piece| piece.rsplit(']').next().unwrap_or(piece)).collect();
        let plain = unlabelled.replace("floor(", "(").replace(['−', '–'], "-");
        let mut pieces = plain.split('@');
        let mut formula = pieces.next()?.to_owned();
        for piece in pieces {
            let is_part = |letter: char| letter.is_ascii_alphanumeric() || "._".contains(letter);
            let has_hyphens = piece.starts_with("scale.") || piece.starts_with("classes.");
            let end = piece.find(|letter| !(is_part(letter) || has_hyphens && letter == '-')).unwrap_or(piece.len());
            let (path, rest) = piece.split_at(end);
            let own = ability.map(|ability| format!("abilities.{ability}.mod"));
            let path = if path == "mod" { own.as_deref().unwrap_or(path) } else { path };
            let term = match variable(path) {
                Some(variable) if !as_numbers => variable.to_owned(),
                _ if path == "mod" => "0".to_owned(),
                _ => self.lookup(path)?,
            };
            formula += &format!("({term}){rest}");
        }
        let compact: String = formula.split_whitespace().collect();
        Formula::parse(&compact.replace("++", "+").replace("+-", "-").replace("--", "+"))
    }
}

/// The engine's word for a reference, if it has one.
fn variable(path: &str) -> Option<&str> {
    match path {
        "mod" | "prof" => Some(path),
        "attributes.prof" => Some("prof"),
        "details.level" => Some("level"),
        "item.level" => Some("slot"),
        "scaling.increase" => Some("up"),
        _ => path.strip_prefix("abilities.")?.strip_suffix(".mod"),
    }
}

/// By which formulas and other items refer to an item.
pub fn identifier(item: &Value) -> String {
    match item.text("system.identifier") {
        "" => slug(item.text("name")),
        own => own.to_owned(),
    }
}

fn slug(name: &str) -> String {
    name.to_lowercase().replace(' ', "-")
}
