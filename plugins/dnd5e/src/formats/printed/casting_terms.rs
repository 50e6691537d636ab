//! What a casting trait says beside the names of its spells.

use dnd5e_rules::content::Casting;
use dnd5e_rules::serial::Keyword;

use crate::compendium::{leading_number, prose, words};

/// These say who casts, by which figures, and with which components. None of them sets a limit.
const USUAL_WORDS: &str = ". , : ( / the a an its his her their it he she they is are has have and or of with to as \
    for that which can cast casts casting innate innately spell spells spellcaster spellcasting caster ability save \
    dc hit attack attacks bonus modifier level following one these uses using use same knows know prepared from list \
    at will requiring requires require needs need needing without no any material materials verbal vocalized somatic \
    component components psionic psionics psionically artificer bard cleric druid paladin ranger sorcerer warlock \
    wizard herald";
/// These have a word that might set a limit elsewhere.
const USUAL_PHRASES: [&str; 5] = [
    "only verbal|somatic|vocalized|material",
    "in response to that|the spell's trigger",
    "in response to the spells trigger",
    "saving throw",
    "regains its|his|her|their expended spell slots when * finishes|finish a long rest",
];

/// What a text says that is not in `casting`, as a mark names it.
pub fn unused(text: &str, casting: &Casting) -> Option<String> {
    let mut all = words::split(text);
    for phrase in USUAL_PHRASES {
        if let Some(at) = words::Words(&all).find(phrase) {
            all.drain(at..at + phrase.split(' ').count());
        }
    }
    all.retain(|word| !word.is_empty() && word != "the");
    let stem = |word: &str| word.trim_end_matches(['s', '\'']).to_owned();
    let caster: Vec<String> = prose::subject(&all).iter().map(|word| stem(word)).collect();
    let is_used = |word: &String| match leading_number(word) {
        Some(number) => [casting.dc, casting.attack, Some(casting.level)].contains(&Some(number)),
        None => {
            USUAL_WORDS.split(' ').any(|it| it == word)
                || casting.ability.is_some_and(|ability| ability.name() == word || ability.word() == word)
                || caster.contains(&stem(word))
        }
    };
    (!all.iter().all(is_used)).then(|| "its other spells or terms".to_owned())
}
