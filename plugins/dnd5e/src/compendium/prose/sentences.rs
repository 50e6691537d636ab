//! Cuts a text into sentences of plain words, so that one phrase can match many spellings, and French too.

use crate::compendium::words::{self, is_dice, number};
use crate::rules::challenge::walking_speed;

/// Folded words, without punctuation, averages or "the".
pub type Sentence = Vec<String>;

const MARKUP: [char; 4] = ['*', '_', '\r', '\u{ad}'];
const FRENCH_ELISIONS: [&str; 5] = ["l'", "d'", "s'", "qu'", "n'"];

pub fn split(text: &str) -> Vec<Sentence> {
    // An imported spell ends with its materials, which are no rule.
    let text = text.split("\nMaterial: ").next().unwrap_or_default().replace(MARKUP, "");
    let (mut sentences, mut start) = (Vec::new(), 0);
    for (at, mark) in text.match_indices(['.', '!', ';', '\n']) {
        if ends_sentence(&text[..at], mark, &text[at + 1..]) {
            sentences.push(simplify(&text[start..at]));
            start = at + 1;
        }
    }
    sentences.push(simplify(&text[start..]));
    sentences.retain(|sentence| !sentence.is_empty());
    sentences
}

fn ends_sentence(before: &str, mark: &str, after: &str) -> bool {
    let next = after.chars().find(|letter| !words::is_space(*letter)).unwrap_or('\n');
    match mark {
        // A page wraps its lines in the middle of a sentence.
        "\n" => next == '\n' || next == '-' || next == '•',
        "." if before.ends_with("ft") || before.ends_with(" m") => !next.is_lowercase() && !",()/".contains(next),
        "." if before.ends_with(" vs") || before.ends_with(',') => false,
        "." if before.ends_with(" min") => !next.is_lowercase() && next != '(',
        "." => !after.starts_with(|letter: char| letter.is_ascii_digit()),
        _ => true,
    }
}

fn simplify(sentence: &str) -> Sentence {
    let all = words::split(&sentence.replace('\n', " "));
    let all: Vec<&str> = all.iter().map(|word| without_elision(word)).collect();
    let (mut simple, mut rest) = (Vec::new(), &all[..]);
    while !rest.is_empty() {
        let (length, said) = in_feet(rest).unwrap_or_else(|| {
            let (length, said) = first_word(rest);
            (length, said.to_owned())
        });
        simple.extend(said.split_whitespace().map(str::to_owned));
        rest = &rest[length..];
    }
    simple
}

fn without_elision(word: &str) -> &str {
    FRENCH_ELISIONS.iter().find_map(|elision| word.strip_prefix(elision)).unwrap_or(word)
}

/// How many words a distance in metres or with a prime takes, and that distance in feet.
fn in_feet(words: &[&str]) -> Option<(usize, String)> {
    if let Some(feet) = words[0].strip_suffix('\'').and_then(number) {
        return Some((1, format!("{feet} ft")));
    }
    number(words[0])?;
    let feet = |metres: &str| walking_speed(&format!("{metres} m"));
    let length = words.iter().take(4).position(|word| matches!(*word, "m" | "metre" | "metres" | "meters"))?;
    let said = match words[..length] {
        [metres] => format!("{} ft", feet(metres)?),
        [normal, "/", long] => format!("{} {} ft", feet(normal)?, feet(long)?),
        [whole, "," | ".", tenths] if !words[0].starts_with('+') => {
            format!("{} ft", feet(&format!("{whole}.{tenths}"))?)
        }
        _ => return None,
    };
    Some((length + 1, said))
}

/// How many words stand for one, and what is said in their place.
fn first_word<'a>(words: &[&'a str]) -> (usize, &'a str) {
    match *words {
        [average, "(", dice, ..] if is_dice(dice) && !average.starts_with(['+', '-']) && number(average).is_some() => {
            (2, "")
        }
        ["saving", "throw" | "throws", ..] => (2, "save"),
        ["hit", "point" | "points", ..] => (2, "hp"),
        ["hit" | "touche" | "touchee", ":", ..] | ["touche" | "touchee", ",", ..] => (2, "on a hit"),
        ["to", "hit", ..] => (2, "to hit"),
        ["armor", "class", ..] => (2, "ac"),
        ["jet" | "jets", "de", "sauvegarde", ..] => (3, "save"),
        ["point" | "points", "de", "vie", ..] => (3, "hp"),
        ["corps", "a", "corps", ..] => (3, "melee"),
        ["a", "distance", ..] => (2, "ranged"),
        ["pour" | "au", "toucher", ..] => (2, "to hit"),
        ["a", "terre", ..] => (2, "prone"),
        ["sous", "peine", ..] => (2, "or"),
        ["en", "cas", "de", "reussite" | "succes", ..] => (4, "on a success"),
        ["en", "cas", "echec", ..] => (3, "on a failure"),
        _ => (1, synonym(words[0])),
    }
}

fn synonym(word: &str) -> &str {
    match word {
        "the" | "." | "," | ":" | "/" | "(" | "le" | "la" | "les" | "de" | "du" | "des" | "au" | "aux" => "",
        "an" | "un" | "une" => "a",
        "his" | "her" | "their" | "son" | "sa" | "ses" => "its",
        "he" | "she" | "him" | "they" | "them" | "il" | "elle" | "it's" => "it",
        "himself" | "herself" | "themselves" | "themself" => "itself",
        "isnt" | "aren't" | "arent" => "isn't",
        "cant" | "cannot" => "can't",
        "doesnt" => "doesn't",
        "saves" | "sauvegarde" | "js" => "save",
        "min" | "mins" => "minutes",
        "pv" => "hp",
        "dd" => "dc",
        "degats" | "degat" | "dmg" => "damage",
        "attaque" => "attack",
        "arme" => "weapon",
        "sort" => "spell",
        "allonge" => "reach",
        "portee" => "range",
        "cible" => "target",
        "chaque" | "toutes" => "each",
        "moitie" => "half",
        "rayon" => "radius",
        "ligne" => "line",
        "dans" => "in",
        "zone" => "area",
        "et" => "and",
        "ou" => "or",
        "si" => "if",
        "vous" => "you",
        "pendant" => "for",
        "heure" | "heures" => "hours",
        "recupere" | "regagne" | "recuperez" => "regains",
        "temporaires" => "temporary",
        "avantage" => "advantage",
        "desavantage" => "disadvantage",
        "vitesse" => "speed",
        "tour" | "tours" => "turn",
        "repousse" | "repoussee" => "pushed",
        "doit" | "doivent" => "must",
        "reussir" => "succeed",
        "effectuer" | "effectuez" | "faire" | "faites" | "effectue" => "make",
        "subit" | "subir" | "subissent" | "subissant" => "takes",
        "est" | "etre" | "tombe" | "tomber" | "devient" => "is",
        "aveugle" | "aveuglee" => "blinded",
        "charme" | "charmee" => "charmed",
        "assourdi" | "assourdie" => "deafened",
        "effraye" | "effrayee" => "frightened",
        "agrippe" | "agrippee" | "empoigne" | "empoignee" => "grappled",
        "paralyse" | "paralysee" | "paralysed" => "paralyzed",
        "petrifie" | "petrifiee" => "petrified",
        "empoisonne" | "empoisonnee" => "poisoned",
        "entrave" | "entravee" => "restrained",
        "etourdi" | "etourdie" => "stunned",
        "inconscient" | "inconsciente" => "unconscious",
        "neutralise" | "neutralisee" => "incapacitated",
        word => word,
    }
}
