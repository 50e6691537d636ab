//! What has changed on a sheet, as its player would notice it.

use std::collections::BTreeSet;

use dnd5e_rules::content::{Grants, Modifier, Roll};
use dnd5e_rules::derive::{Content, View};
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, Sense, Skill};
use dnd5e_rules::world::{Id, Numbers};
use tablehost_sdk::names;

use super::{party, tree};
use crate::model::Character;
use crate::sheet::Build;
use crate::text::Lines;

/// A sheet in words, at one moment.
pub struct Reading {
    /// Each list has the same labels, in the same order, in every reading.
    figures: Vec<(String, String)>,
    attacks: Vec<String>,
    /// Each with its rules.
    features: Vec<(String, String)>,
    spells: Vec<(String, String)>,
}

impl Reading {
    pub fn of(view: View<'_>, sheet: &Character, build: &Build) -> Self {
        let id = &Id::from(&*sheet.id);
        let bonus = |roll: Roll| format!("{:+}", view.bonus(id, roll).unwrap_or(0));
        let mut figures = vec![
            (String::new(), party::summary(sheet)),
            ("initiative".to_owned(), bonus(Roll::Initiative)),
            ("darkvision".to_owned(), format!("{} ft", view.sense(id, Sense::Darkvision))),
            ("slots".to_owned(), party::slots(view, id)),
            ("resources".to_owned(), party::resources(view, id)),
        ];
        let granted = |own: &[String], of: fn(&Grants) -> &Vec<String>| {
            let all: BTreeSet<&String> = own.iter().chain(build.grants().flat_map(of)).collect();
            names::list(&all.into_iter().collect::<Vec<_>>())
        };
        figures.push(("languages".to_owned(), granted(&sheet.languages, |it| &it.languages)));
        figures.push(("tools".to_owned(), granted(&sheet.tool_proficiencies, |it| &it.tools)));
        let resists = view.standing(id, &|it| matches!(it, Modifier::Resists(_)));
        let resists: BTreeSet<String> =
            resists.iter().map(|it| tree::modifier(&it.modifier, Numbers::default())).collect();
        figures.push(("defenses".to_owned(), resists.into_iter().collect::<Vec<_>>().join(", ")));
        figures.extend(Ability::ALL.iter().map(|it| (format!("{} save", it.short()), bonus(Roll::Save(Some(*it))))));
        figures.extend(Skill::ALL.iter().map(|skill| (skill.to_string(), bonus(Roll::Skill(*skill)))));
        let features = build.block.features().filter(|it| it.level.is_some() && !it.is_gear);
        let spells = view.spell_names(id).into_iter().filter_map(|name| Content::spell(view.content, id, &name));
        Self {
            figures,
            attacks: party::attacks(view, id),
            features: features.map(|feature| (feature.name.clone(), tree::feature_rules(feature))).collect(),
            spells: spells
                .map(|it| (it.name.clone(), it.time.clone() + &it.duration + &tree::spell_rules(&it)))
                .collect(),
        }
    }

    /// A line for each kind of thing that differs.
    pub fn changes_since(&self, before: &Self) -> Vec<String> {
        let mut lines = Lines::default();
        for ((label, now), (_, was)) in self.figures.iter().zip(&before.figures).filter(|(now, was)| now != was) {
            let [now, was] = [now, was].map(|text| if text.is_empty() { "none" } else { text });
            lines.add(format!("{label} {now} (was {was})").trim_start().to_owned());
        }
        let attacks: Vec<&str> =
            self.attacks.iter().filter(|it| !before.attacks.contains(it)).map(|it| &**it).collect();
        lines.field("attacks now", &attacks.join("; "));
        for (kind, now, was) in
            [("features", &self.features, &before.features), ("spells", &self.spells, &before.spells)]
        {
            let in_both = now.iter().filter(|entry| has_name(was, &entry.0) && !was.contains(entry));
            lines.field(&format!("{kind} gained"), &listed(now.iter().filter(|(name, _)| !has_name(was, name))));
            lines.field(&format!("{kind} gone"), &listed(was.iter().filter(|(name, _)| !has_name(now, name))));
            lines.field(&format!("{kind} that work differently"), &listed(in_both));
        }
        lines.0
    }
}

fn has_name(entries: &[(String, String)], name: &str) -> bool {
    entries.iter().any(|(own, _)| own == name)
}

fn listed<'a>(entries: impl Iterator<Item = &'a (String, String)>) -> String {
    let mut all: Vec<&str> = entries.map(|(name, _)| name.as_str()).collect();
    all.sort_unstable();
    all.dedup();
    names::list(&all)
}
