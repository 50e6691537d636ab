//! Which words carry a rule, and which carry none.

use crate::compendium::clauses::condition_named;
use crate::compendium::words::{is_dice, number};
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
