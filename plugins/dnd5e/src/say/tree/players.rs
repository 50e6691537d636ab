//! The tree for a player to read: the same rules, without what tells the game master how to call a tool.

use dnd5e_rules::content::{Activity, EffectDef, Feature, Spell};
use dnd5e_rules::world::Numbers;

use super::phrases::{labelled, sentences};
use super::{Describer, left_to_you};

/// A sentence with one of these is about the arguments of a call.
const TOOL_TALK: [&str; 4] = ["`amount`", "`free`", "undo this", "the call "];

/// Whom a rule is told to.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reader {
    GameMaster,
    Player,
    /// A player who undergoes a foe's rule, whose remarks are the game master's secret.
    Victim,
}

impl Describer {
    fn for_player(self) -> Self {
        Self { reader: Reader::Player, ..self }
    }

    /// Words that come with a rule, as far as they are for this reader.
    pub(super) fn remark(self, text: &str) -> String {
        match self.reader {
            Reader::GameMaster => text.to_owned(),
            Reader::Player => words(text),
            Reader::Victim => String::new(),
        }
    }

    /// A rule that the engine does not apply.
    pub(super) fn left(self, rule: &str) -> String {
        match self.reader {
            Reader::GameMaster => left_to_you(rule),
            _ => labelled("The game master applies this: ", &self.remark(rule), ""),
        }
    }

    /// Rules first, and then the words that come with them.
    pub(super) fn told(self, rules: &str, about: &str, left: &str, text: &str) -> String {
        sentences(&[rules.into(), self.remark(about), self.left(left), text.into()])
    }
}

/// An entry's `about`, `left` or `note`, without the sentences that name a tool or its arguments.
pub fn words(text: &str) -> String {
    let is_tool_talk = |sentence: &str| {
        let is_snake_case = |run: &[u8]| run[0].is_ascii_lowercase() && run[1] == b'_' && run[2].is_ascii_lowercase();
        TOOL_TALK.iter().any(|mark| sentence.contains(mark)) || sentence.as_bytes().windows(3).any(is_snake_case)
    };
    let kept: String = text.split_inclusive(". ").filter(|sentence| !is_tool_talk(sentence)).collect();
    kept.trim_end().replace('`', "\"")
}

/// The part of a spell that the engine applies, and likewise for the next two.
pub fn spell(spell: &Spell) -> String {
    Describer::of_spell(spell).for_player().spell(spell)
}

pub fn feature(feature: &Feature) -> String {
    Describer::of_feature(feature).for_player().feature(feature)
}

pub fn activity(activity: &Activity) -> String {
    Describer::PLAIN.for_player().activity(activity.target.as_deref(), &activity.steps, true)
}

/// With its own words too, for a feature that is told as a part of its item.
pub fn whole_feature(feature: &Feature) -> String {
    Describer::PLAIN.for_player().told(&self::feature(feature), &feature.about, &feature.left, &feature.text)
}

pub fn effect(def: &EffectDef, numbers: Numbers) -> String {
    Describer::knowing(numbers).for_player().running(def)
}

/// What its bearer can tell of a foe's effect: what holds now, and no DC, remark or harm that is still to come.
pub fn foes_effect(def: &EffectDef, numbers: Numbers) -> String {
    let felt = EffectDef {
        conditions: def.conditions.clone(),
        modifiers: def.modifiers.clone(),
        until: def.until.clone(),
        repeat: def.repeat,
        ..EffectDef::default()
    };
    Describer { reader: Reader::Victim, dc: None, ..Describer::knowing(numbers) }.running(&felt)
}
