//! Holds a text against the built-in rules of its name, for the differences that have no figure.
//!
//! The built-in rules keep no text of a book to compare with. So each word of a text must be accounted for by the rules.

use dnd5e_rules::content::Feature;

use super::facts::Mentions;
use super::vocabulary::{is_filler, subject};
use super::{pattern, sentences};
use crate::compendium::words::Words;

/// A word of built-in rules, and a phrase that a text must have to mean the same.
const IMPLIED: [(&str, &str); 6] = [
    ("concentrate", "concentration|concentrates|concentrating"),
    ("failed_by", "or more"),
    ("willing", "willing"),
    ("sunlight", "sunlight|sun"),
    ("running", "running"),
    ("perception", "perception"),
];

/// Any text may have these.
const LINKS: &str = "on against vs to of in with at for as by from or can this any all each make made other well \
    additionally creature";

/// A word of a common trait's rules, the phrases that a text needs to say as much, and the other words that it may use.
#[rustfmt::skip]
const USUAL_WORDS: &[(&str, &[&str], &str)] = &[
    ("attack", &[], "roll"),
    ("perception", &[], "wisdom wis check rely use"),
    ("stealth", &[], "dexterity dex check hide rocky terrain while"),
    ("melee", &["melee"], ""),
    ("hearing", &["hearing|deafened"], ""),
    ("smell", &["smell"], ""),
    ("sight", &["sight|darkvision"], ""),
    ("sunlight", &["attack|attacks"], "while ability"),
    ("hurt", &[], "doesn't hp"),
    ("beside", &["incapacitated|unincapacitated|capable"], "least one 1 allies within 5 ft isn't not doesn't \
        incapacitated unincapacitated capable condition target attacker attacking"),
    ("grip", &["magic|magical"], "spell effect"),
    ("weapons", &[], "attack"),
    ("charmed", &["charmed"], ""),
    ("frightened", &["frightened"], ""),
    ("incapacitated", &["incapacitated"], "provided doesn't condition can't use trait"),
    ("check", &["check|checks"], ""),
    ("dash", &["dash"], ""),
    ("disengage", &["disengage"], ""),
    ("hide", &["hide"], ""),
    ("climb", &["climb"], ""),
    ("temporary", &["temporary|temp"], ""),
    ("sleep", &["sleep"], "magic can't put immune"),
    ("prone", &["strength|str", "dexterity|dex"], "strength dexterity effect would"),
    ("provokes", &[], "doesn't provoke opportunity attack when flies move out enemy reach"),
    ("form", &[], "immune spell effect would alter altering can't shape shift"),
    ("darkvision", &[], "doesn't impede unimpeded"),
    ("blindsight", &[], "can't use"),
    ("webbing", &[], "movement restriction caused imposed know location contact same"),
    ("snow", &[], "move across icy snowy surface without needing ability composed doesn't cost extra movement"),
    ("evades", &["dexterity|dex"], "subjected subject effect allow dexterity save only half damage instead no succeed \
        success fail failure deal when"),
    ("absorbs", &["regains"], "whenever when subjected damage no instead regain number hp equal dealt"),
    ("quick", &[], "action bonus turn use"),
    ("fells", &[], "reduce 0 hp half up"),
    ("reckless", &[], "start gain during but next choose trait"),
    ("stay_at", &["critical", "radiant"], "if reduce 0 hp constitution taken equal unless hit success successful instead"),
    ("space", &["regain"], "occupy another vice versa move through opening large enough tiny can't temp"),
    ("proof", &[], "choice within ft aware succeed wisdom successful success ending effect itself turn if immune next"),
    ("halve", &[], "while only dealt rounded down grappled grappling attached"),
    ("hit", &[], "add ac attack roll one see attacker wielding holding must do so if while response causing possibly miss"),
    ("object", &[], "move through other if were difficult terrain"),
    ("bound", &[], "jump up spending"),
];

/// Where built-in rules have none of these words, a text that has one says something else.
const TELLING: &str = "except silvered adamantine bloodied sunlight daylight moonlight night";

/// Whether built-in rules can stand for a text: they add no clause to it, and it has none that they would lose.
pub fn bears_out(text: &str, rules: &Feature) -> bool {
    let (all, tree) = (sentences::split(text).concat(), Mentions::of(rules));
    let words = Words(&all);
    let adds = IMPLIED.iter().any(|(word, phrase)| tree.has(word) && !words.has(phrase));
    let loses_repeat = words.has("repeat|repeats") && !tree.has("repeat") && !tree.has("triggers");
    let loses_escape = words.has("without provoking") && !tree.has("provokes") && !tree.has("move_freely");
    let loses_reach = tree.has("sunlight") && words.has("object|target");
    let is_other_change = |feet: i64| !tree.has_word(&feet.to_string()) && !tree.has_word(&format!("-{feet}"));
    let loses_figure = words.number_in("by # ft").is_some_and(is_other_change);
    let loses_choice = words.has("make one * or * attack") && !tree.has_word("or");
    let loses_exception = words.has("can't move through") || words.has("except");
    all.is_empty()
        || !(loses_exception
            || adds
            || loses_figure
            || loses_choice
            || loses_reach
            || loses_repeat
            || loses_escape
            || words.has("perception|stealth is #"))
}

/// Whether a text says what a common trait does, and has no word beside. `bearer` names whoever has the trait.
pub fn says_the_same(text: &str, rules: &Feature, bearer: &str) -> bool {
    let (all, tree) = (sentences::split(text).concat(), Mentions::of(rules));
    let words = Words(&all);
    let usual: Vec<_> = USUAL_WORDS.iter().filter(|(word, ..)| tree.has_word(word) || tree.has_key(word)).collect();
    let bearer = sentences::split(bearer).concat();
    let names = bearer.iter().chain(subject(&all)).map(String::as_str);
    let others = usual.iter().flat_map(|(.., others)| others.split(' '));
    let known: Vec<&str> = LINKS.split(' ').chain(others).chain(names).chain(tree.all()).map(stem).collect();
    // A swarm names its members by their size.
    let is_known = |(at, word): (usize, &String)| {
        is_filler(word) || known.contains(&stem(word)) || (words.before(at, 1) == "tiny" && word != "or")
    };
    let has_needed = usual.iter().flat_map(|(_, needed, _)| *needed).all(|phrase| words.has(phrase));
    all.is_empty() || (has_needed && all.iter().enumerate().all(is_known))
}

/// The exceptions, conditions, damage types, kinds of creature and moments that a text has, and built-in rules do not.
pub fn departures(text: &str, tree: &Mentions) -> Vec<String> {
    let mut found = Vec::new();
    for sentence in sentences::split(text) {
        let words = Words(&sentence);
        for (at, word) in sentence.iter().enumerate() {
            let is_kind = pattern::fits("<kind>", word) && matches!(words.before(at, 1), "a" | "against" | "non");
            let is_moment = matches!(&**word, "start" | "end")
                && words.span(at + 1, at + 6).has("turn|turns")
                && tree.has("triggers")
                && !tree.has("repeat");
            let is_telling = (word == "unless" && !tree.has_key("not"))
                || TELLING.split(' ').any(|it| it == word)
                || (pattern::fits("<condition>", word) && !is_incidental(words, at))
                || (pattern::fits("<type>", word)
                    && (words.at(at + 1) == "damage" || words.span(0, at).has("damage is")));
            if (is_kind || is_moment || is_telling) && !tree.has(stem(word).trim_end_matches("ed")) {
                found.push(format!("what it says of \"{word}\""));
            }
        }
    }
    found
}

/// "An invisible sensor" has no condition, and nobody expects help from an ally that is incapacitated.
fn is_incidental(words: Words<'_>, at: usize) -> bool {
    match words.at(at) {
        "invisible" => !matches!(words.before(at, 1), "become" | "becomes" | "turns"),
        "incapacitated" => words.has("ally|allies"),
        _ => false,
    }
}

fn stem(word: &str) -> &str {
    word.trim_end_matches(['s', '\''])
}
