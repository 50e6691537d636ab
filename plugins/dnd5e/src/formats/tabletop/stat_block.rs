//! A token's stat block, as the lines of a book.

use dnd5e_rules::content::StatBlock;
use serde::Deserialize;
use tablehost_sdk::{Result, names};

use crate::formats::Import;
use crate::formats::printed::{self, Monster, Paragraph, Section};

/// Each text is as a book has it after its label.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PrintedBlock {
    name: String,
    size: String,
    #[serde(rename = "type")]
    kind: String,
    alignment: String,
    armor_class: String,
    hit_points: String,
    speed: String,
    scores: [String; 6],
    saves: String,
    skills: String,
    resistances: String,
    immunities: String,
    vulnerabilities: String,
    senses: String,
    languages: String,
    challenge: String,
    traits: Vec<Entry>,
    actions: Vec<Entry>,
    bonus_actions: Vec<Entry>,
    reactions: Vec<Entry>,
    legendary_actions: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    name: String,
    text: String,
}

impl PrintedBlock {
    /// Gives the name that the campaign now has it under. None if it is skipped, which the import's report says.
    pub fn add_to(self, import: &mut Import<'_>) -> Result<Option<String>> {
        let (name, earlier, edition) = (self.name.clone(), import.pack.monsters.len(), import.edition);
        if let Err(fault) = self.monster().add_to(import, edition) {
            import.skip(&format!("The stat block of {name}"), &fault);
        }
        let Some(mut block) = import.pack.monsters.split_off(earlier).pop() else { return Ok(None) };
        // One token's figures must not become those of every creature of its name.
        for number in 1.. {
            block.name = if number == 1 { format!("{name} (tabletop)") } else { format!("{name} (tabletop {number})") };
            match namesake(import, &block.name)? {
                None => import.pack.monsters.push(block.clone()),
                Some(other) if serde_json::to_string(&other)? == serde_json::to_string(&block)? => {}
                Some(_) => continue,
            }
            break;
        }
        Ok(Some(block.name))
    }

    fn monster(self) -> Monster {
        let sections = [
            (Section::Traits, self.traits),
            (Section::Actions, self.actions),
            (Section::BonusActions, self.bonus_actions),
            (Section::Reactions, self.reactions),
            (Section::Legendary, self.legendary_actions),
        ];
        let paragraphs = sections.iter().flat_map(|(section, entries)| {
            entries.iter().map(|it| Paragraph::new(*section, &printed::plain(&it.name), &printed::plain(&it.text)))
        });
        Monster {
            name: self.name,
            size: self.size,
            kind: self.kind,
            alignment: self.alignment,
            armor_class: self.armor_class,
            hit_points: self.hit_points,
            speed: self.speed,
            scores: self.scores,
            saves: self.saves,
            skills: self.skills,
            resistances: self.resistances,
            immunities: self.immunities,
            vulnerabilities: self.vulnerabilities,
            senses: self.senses,
            languages: self.languages,
            challenge: self.challenge,
            paragraphs: paragraphs.collect(),
            ..Monster::default()
        }
    }
}

fn namesake(import: &mut Import<'_>, name: &str) -> Result<Option<StatBlock>> {
    if let Some(own) = import.pack.monsters.iter().find(|it| names::same(&it.name, name)) {
        return Ok(Some(own.clone()));
    }
    Ok(import.game()?.compendium().stat_block(name)?.filter(|known| names::same(&known.name, name)))
}
