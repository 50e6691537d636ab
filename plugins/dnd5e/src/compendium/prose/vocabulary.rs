//! Which words carry a rule, and which carry none.

use crate::compendium::clauses::condition_named;
use crate::compendium::words::{Words, is_dice, number};
use crate::rules::names::damage_type;

/// It joins phrases, and changes nothing of what they say.
pub fn is_filler(word: &str) -> bool {
    matches!(
        word,
        "a" | "also"
            | "and"
            | "are"
            | "be"
            | "become"
            | "becomes"
            | "becoming"
            | "being"
            | "creature"
            | "creatures"
            | "fall"
            | "falling"
            | "falls"
            | "has"
            | "have"
            | "is"
            | "it"
            | "its"
            | "knocked"
            | "magically"
            | "must"
            | "plus"
            | "suffer"
            | "suffers"
            | "take"
            | "takes"
            | "taking"
            | "that"
            | "then"
            | "which"
            | "immediately"
            | "addition"
    )
}

/// What follows it holds only sometimes, or later, or in place of something else.
pub fn is_proviso(word: &str) -> bool {
    matches!(
        word,
        "if" | "when"
            | "whenever"
            | "while"
            | "unless"
            | "until"
            | "instead"
            | "or"
            | "otherwise"
            | "either"
            | "can"
            | "may"
            | "after"
            | "once"
            | "provided"
            | "except"
            | "only"
            | "not"
            | "isn't"
            | "can't"
            | "doesn't"
            | "no"
            | "starts"
            | "ends"
            | "enters"
            | "start"
            | "end"
            | "next"
            | "per"
            | "every"
            | "each"
            | "ongoing"
            | "quand"
            | "lorsque"
            | "sauf"
            | "tant"
            | "debut"
            | "fin"
    )
}

/// Right after an effect, it takes that effect away from this moment or this target.
pub fn is_qualifier(word: &str) -> bool {
    matches!(
        word,
        "if" | "when"
            | "whenever"
            | "unless"
            | "instead"
            | "at"
            | "each"
            | "every"
            | "per"
            | "against"
            | "to"
            | "after"
            | "during"
            | "provided"
            | "on"
            | "quand"
            | "lorsque"
            | "sauf"
            | "debut"
            | "fin"
            | "par"
            | "contre"
    )
}

/// The kind of rule that a word belongs to, as the mark names it.
pub fn topic(word: &str) -> Option<&'static str> {
    Some(match word {
        "save" => "a save",
        "damage" | "damages" => "damage",
        "half" | "halved" | "halves" => "a halving",
        "hp" | "heals" | "healing" | "regains" | "regain" | "stable" | "bloodied" => "hit points",
        "advantage" | "disadvantage" => "advantage or disadvantage",
        "ac" | "cover" => "AC",
        "check" | "checks" | "contest" | "perception" | "stealth" | "test" => "a check",
        "score" | "scores" | "valeur" => "a score",
        "bonus" | "penalty" | "modifier" | "roll" | "rolls" | "reroll" | "initiative" | "proficiency" | "critical"
        | "malus" | "die" | "dice" => "a change to rolls",
        "attack" | "attacks" | "attaques" | "hit" | "hits" | "miss" | "misses" => "attacks",
        "action" | "actions" | "reaction" | "reactions" | "uses" | "use" | "recharge" | "recharges" | "dash"
        | "disengage" | "dodge" | "hide" | "surprised" | "charge" | "charges" => "actions",
        "spells" | "components" | "casts" | "slot" | "spellcasting" | "dispelled" | "dispel" | "dispels" | "sorts" => {
            "spells"
        }
        "concentration" | "concentrating" | "concentrate" | "concentrates" => "concentration",
        "push" | "pushed" | "pushes" | "pull" | "pulled" | "pulls" | "thrown" | "flung" | "shoved" => "forced movement",
        "speed" | "move" | "moves" | "movement" | "teleport" | "teleports" | "terrain" | "unoccupied" | "ethereal"
        | "flies" | "jumps" | "leaps" | "swaps" => "movement",
        "resistance" | "resistant" | "immune" | "immunity" | "vulnerable" | "vulnerability" | "immunise"
        | "immunite" => "defenses",
        "exhaustion" | "fatigue" | "strife" | "epuisement" => "exhaustion",
        "curse" | "cursed" | "curses" | "disease" | "diseased" | "slowed" | "confused" | "rattled" | "doomed"
        | "asleep" | "swallowed" | "swallows" | "engulfed" | "engulfs" | "attached" | "attaches" | "grapple"
        | "grapples" | "grappling" | "suffocating" | "condition" | "conditions" => "a condition",
        "dies" | "killed" | "slain" | "destroyed" | "meurt" => "death",
        "turn" | "turns" | "round" | "rounds" | "minute" | "minutes" | "hour" | "hours" | "rest" => "timing",
        "extinguish" | "extinguishes" | "extinguishing" | "extinguished" | "ignites" | "ignite" => "fire or light",
        "trait" | "traits" => "another trait",
        "obscured" | "darkvision" | "blindsight" | "truesight" | "tremorsense" => "sight",
        "summon" | "summons" | "polymorph" | "polymorphs" | "transform" | "transforms" | "statistics" => "creatures",
        _ => return None,
    })
}

/// A sentence with such a word is more than story.
pub fn is_rule(word: &str) -> bool {
    let is_figure = word.trim_start_matches(['+', '-']).starts_with(|first: char| first.is_ascii_digit());
    is_figure
        || word == "dc"
        || word == "spell"
        || topic(word).is_some()
        || condition_named(word).is_some()
        || is_dice(word)
}

/// For a text that gives no roll. These words would only describe one that does.
pub fn is_more_than_story(sentence: &[String], is_spell: bool) -> bool {
    const HINTS: &str = "dc hitpoints stabilize stabilizes stabilized shed sheds lit dim darkness sunlight \
        obscurement charm domination hindered animates rises command control controls obeys cantrip moved occupy \
        space fog vision susceptible disintegrates blind blindness deaf deafness success failure";
    let words = Words(sentence);
    let counts_attacks = words.span(0, 1).has("one|two|three|four|five|six")
        || words.has("make|makes one|two|three|four|five|six")
        || words.has("once|twice with");
    !topics(sentence).is_empty()
        || sentence.iter().any(|word| HINTS.split(' ').any(|hint| hint == word))
        || (!is_spell && (counts_attacks || words.has("spell|target|type") || words.has("can't be")))
}

/// The name that a text opens with, before its first verb. None if it might say more than who is meant.
pub fn subject(words: &[String]) -> &[String] {
    const MAX_WORDS: usize = 5;
    const VERBS: &str = "has is can can't casts doesn't makes takes adds ignores knows innate spellcasting weapon";
    let length = words.iter().take(MAX_WORDS + 1).position(|word| VERBS.split(' ').any(|verb| verb == word));
    let name = &words[..length.unwrap_or(0)];
    if name.iter().any(|word| is_rule(word) || is_proviso(word) || word == "in") { &[] } else { name }
}

/// Whether a sentence only sets loose things alight. No object is kept track of, and each use repeats the text.
pub fn is_of_kindling(sentence: &[String]) -> bool {
    const WORDS: &str = "a any flammable unattended nonmagical object objects fire flames spell this it is that in \
        area cone line sphere hit by ignite ignites ignited start starts burning catch catches if and isn't not are \
        being worn or carried also";
    sentence.iter().any(|word| word == "flammable") && sentence.iter().all(|word| WORDS.split(' ').any(|it| it == word))
}

/// What the words say, in a few words each: first the figures and conditions, then the kinds of rule.
pub fn topics(words: &[String]) -> Vec<String> {
    let mut found = Vec::new();
    for (at, word) in words.iter().enumerate() {
        let next = words.get(at + 1).map_or("", String::as_str);
        if is_dice(word) {
            found.push(damage_type(next).map_or_else(|| word.clone(), |kind| format!("{word} {kind}")));
        } else if word == "dc" && number(next).is_some() {
            found.push(format!("DC {next}"));
        } else if condition_named(word).is_some() {
            found.push(word.clone());
        }
    }
    let is_named = |topic: &&str| found.is_empty() || !["damage", "a save", "a condition", "timing"].contains(topic);
    let kinds: Vec<String> = words.iter().filter_map(|word| topic(word)).filter(is_named).map(str::to_owned).collect();
    found.extend(kinds);
    found
}
