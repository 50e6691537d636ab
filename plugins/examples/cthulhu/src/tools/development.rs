//! The development phase.

use tablehost_sdk::prelude::*;

use crate::memory::LastCheck;
use crate::party::Party;
use crate::roller::{Ask, rolling, source};
use crate::rules::development::{improves, masters};
use crate::sheet::{Pool, Skill};

/// After an adventure, roll for each of an investigator's marked skills, raise those that improve by 1d10, and clear
/// the marks. Each skill that reaches 90 restores 2d6 Sanity.
#[tool]
pub fn coc_improve(
    party: &Party,
    who: Name,
    /// Real dice: a d100 for each marked skill, in coc_investigator's order.
    rolled: Option<Vec<i64>>,
    /// A d10 for each that improves.
    rolled_gains: Option<Vec<i64>>,
    /// Two d6 for each that reaches 90.
    rolled_sanity: Option<Vec<i64>>,
) -> Result<Answer> {
    let sheet = party.find(&who)?;
    let (who, source) = (&sheet.name, source(rolled.as_ref()));
    let marked: Vec<Skill> =
        sheet.skills().into_iter().filter(|skill| skill.is_marked && skill.takes_marks()).collect();
    ensure!(!marked.is_empty(), "{who} has no skill marked for improvement.");
    rolling(&party.api, false, |roller| {
        let mut faces = |title: &str, skills: &[&Skill], (each, sides), argument, given| {
            let names: Vec<&str> = skills.iter().map(|skill| skill.name.as_str()).collect();
            let ask = Ask { who, purpose: &format!("{title} ({})", names.join(", ")), argument };
            roller.faces(&ask, skills.len() * each, sides, given)
        };
        let rolls = faces("Improvement", &Vec::from_iter(&marked), (1, 100), "rolled", rolled)?;
        let growing = marked.iter().zip(&rolls).filter(|(skill, roll)| improves(skill.value, **roll));
        let growing: Vec<&Skill> = growing.map(|(skill, _)| skill).collect();
        let gains = faces("Points gained", &growing, (1, 10), "rolled_gains", rolled_gains)?;
        let gain_of = |skill: &Skill| Some(gains[growing.iter().position(|grown| grown.name == skill.name)?]);
        let is_mastered = |skill: &&Skill| gain_of(skill).is_some_and(|gain| masters(skill.value, gain));
        let mastered: Vec<&Skill> = marked.iter().filter(is_mastered).collect();
        let sanity: i64 = faces("Sanity regained", &mastered, (2, 6), "rolled_sanity", rolled_sanity)?.iter().sum();

        let (sheet, lines) = party.change(&sheet, |sheet| {
            let mut lines = vec![format!("{who}'s marks are cleared.")];
            for (skill, roll) in marked.iter().zip(&rolls) {
                let now = sheet.skill(&skill.name)?;
                sheet.set_mark(&now, false);
                let outcome =
                    gain_of(skill).map_or("no gain".to_owned(), |gain| format!("now {}", sheet.raise(&now, gain)));
                lines.push(format!("{} {}: rolled {roll}{source}, {outcome}.", now.name, now.value));
            }
            if sanity > 0 {
                let (before, after) = sheet.add(Pool::Sanity, sanity)?;
                lines.push(format!("Sanity {before} to {after}, for reaching 90."));
            }
            Ok(lines)
        })?;
        LastCheck::forget(&sheet)?;
        Ok(Answer::new(lines.join("\n")))
    })
}
