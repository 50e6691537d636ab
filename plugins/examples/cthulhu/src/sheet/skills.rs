//! All that can be rolled against on a sheet, under the names that players say.

use serde_json::Value;
use tablehost_sdk::prelude::*;

use super::{Pool, Sheet};
use crate::rules::check::Kind;

/// The sheet refuses more.
const MAX_SKILL: i64 = 100;
const CHARACTERISTICS: [(&str, &[&str]); 8] = [
    ("STR", &["strength"]),
    ("CON", &["constitution"]),
    ("SIZ", &["size"]),
    ("DEX", &["dexterity"]),
    ("APP", &["appearance"]),
    ("INT", &["intelligence", "idea"]),
    ("POW", &["power"]),
    ("EDU", &["education", "know"]),
];

/// A skill, a characteristic or Luck.
#[derive(Clone)]
pub struct Skill {
    pub name: String,
    pub value: i64,
    pub kind: Kind,
    pub is_marked: bool,
    /// Of a skill's object in the sheet.
    pointer: Option<String>,
}

impl Skill {
    /// One that is not on a sheet.
    pub fn unlisted(name: &str, value: i64) -> Self {
        Self { name: name.to_owned(), value, kind: kind_of(name), is_marked: false, pointer: None }
    }

    pub fn takes_marks(&self) -> bool {
        self.pointer.is_some() && self.kind != Kind::Unimprovable
    }
}

impl Sheet {
    pub fn characteristics(&self) -> Vec<Skill> {
        let read = |name| Some(Skill::unlisted(name, self.data["characteristics"][name]["regular"].as_i64()?));
        CHARACTERISTICS.iter().filter_map(|(name, _)| read(*name)).collect()
    }

    /// In the order of their names.
    pub fn skills(&self) -> Vec<Skill> {
        let mut skills = Vec::new();
        collect(&self.data["skills"], "/skills", "", &mut skills);
        skills.sort_by(|one, other| one.name.cmp(&other.name));
        skills
    }

    /// By a whole name or a part that only one has.
    pub fn skill(&self, text: &str) -> Result<Skill> {
        let (all, text) = (self.rollable(), spoken(text));
        let names: Vec<String> = all.iter().map(|skill| spoken(&skill.name)).collect();
        let index = names::find("skill", &text, &Vec::from_iter(names.iter().map(String::as_str)))?;
        Ok(all[index].clone())
    }

    /// Leaves alone what takes no marks.
    pub fn set_mark(&mut self, skill: &Skill, is_marked: bool) {
        if let Some(entry) = self.entry(skill) {
            entry["improvementChecked"] = is_marked.into();
        }
    }

    /// Gives the new value.
    pub fn raise(&mut self, skill: &Skill, gain: i64) -> i64 {
        let value = (skill.value + gain).min(MAX_SKILL);
        if let Some(entry) = self.entry(skill) {
            entry["currentValue"] = value.into();
        }
        value
    }

    fn rollable(&self) -> Vec<Skill> {
        let luck = self.points(Pool::Luck).map(|luck| Skill::unlisted("Luck", luck));
        self.characteristics().into_iter().chain(luck).chain(self.skills()).collect()
    }

    fn entry(&mut self, skill: &Skill) -> Option<&mut Value> {
        if !skill.takes_marks() {
            return None;
        }
        self.data.pointer_mut(skill.pointer.as_ref()?)
    }
}

/// A skill is an object with a `currentValue`. Fighting and Firearms are groups of them, and others are lists.
fn collect(node: &Value, pointer: &str, name: &str, skills: &mut Vec<Skill>) {
    if let Some(value) = node["currentValue"].as_i64() {
        let name = match (name, specialty(node)) {
            ("Custom Skills", Some(own)) => own.to_owned(),
            ("Language Other", Some(language)) => format!("Language ({language})"),
            (_, Some(specialty)) => format!("{name} ({specialty})"),
            (_, None) => name.to_owned(),
        };
        let (is_marked, pointer) = (node["improvementChecked"] == true, Some(pointer.to_owned()));
        let mut skill = Skill { is_marked, pointer, ..Skill::unlisted(&name, value) };
        // Before 1.5 the server drops the names of a player's own skills.
        let namesakes =
            skills.iter().filter(|other| other.name == name || other.name.starts_with(&format!("{name} #")));
        if let count @ 1.. = namesakes.count() {
            skill.name = format!("{name} #{}", count + 1);
        }
        skills.push(skill);
    } else if let Some(list) = node.as_array() {
        for (index, entry) in list.iter().enumerate() {
            collect(entry, &format!("{pointer}/{index}"), name, skills);
        }
    } else {
        for (key, entry) in node.as_object().into_iter().flatten() {
            let name = match (name, key.as_str()) {
                ("", _) => title(key),
                (_, "custom") => name.to_owned(),
                _ => format!("{name} ({})", title(key)),
            };
            collect(entry, &format!("{pointer}/{key}"), &name, skills);
        }
    }
}

fn specialty(skill: &Value) -> Option<&str> {
    let mut texts = ["name", "specialization", "language"].into_iter().filter_map(|key| skill[key].as_str());
    texts.find(|text| !text.trim().is_empty())
}

/// `spotHidden` is `Spot Hidden`.
fn title(key: &str) -> String {
    let mut title = String::new();
    for letter in key.chars() {
        if letter.is_uppercase() {
            title.push(' ');
        }
        title.push(if title.is_empty() { letter.to_ascii_uppercase() } else { letter });
    }
    title
}

/// A name without its brackets and slashes, and a characteristic's in three letters.
fn spoken(text: &str) -> String {
    let words: Vec<&str> = text.split([' ', '(', ')', '/', ':', '_']).filter(|word| !word.is_empty()).collect();
    let text = words.join(" ");
    match names::fold(&text).as_str() {
        "own language" => "Language Own".to_owned(),
        folded => CHARACTERISTICS.iter().find(|(_, long)| long.contains(&folded)).map_or(text, |one| one.0.to_owned()),
    }
}

fn kind_of(name: &str) -> Kind {
    let name = names::fold(&spoken(name));
    match name.as_str() {
        "luck" => Kind::Luck,
        "credit rating" | "cthulhu mythos" => Kind::Unimprovable,
        _ if CHARACTERISTICS.iter().any(|(short, _)| short.eq_ignore_ascii_case(&name)) => Kind::Unimprovable,
        _ if ["fighting", "firearms", "dodge"].iter().any(|group| name.starts_with(group)) => Kind::Combat,
        _ => Kind::Skill,
    }
}
