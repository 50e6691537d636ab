//! The words with which authors say what a passage is, in English and in French.

use crate::model::PassageKind::{self, Notes, ReadAloud, Secret, StatBlock, Treasure};
use crate::text::markdown;

/// No label is longer, with its markup.
const MAX_LABEL_BYTES: usize = 60;

/// As `markdown::phrase` gives them. A last `s` may follow.
const LABELS: [(PassageKind, &str); 4] = [
    (
        ReadAloud,
        "read aloud, readaloud, read aloud text, read this, read this aloud, read to the player, boxed text, box text, \
         flavor text, a lire, a lire a voix haute, a lire aux joueur, texte a lire",
    ),
    (
        Secret,
        "secret, secrets and clue, hidden, spoiler, trap, solution, dm, gm, dm note, gm note, dm's note, gm's note, dm only, \
         gm only, dm secret, gm secret, dm info, gm info, for the dm, for the gm, note to the dm, note to the gm, \
         note for the dm, note for the gm, piege, mj, note du mj, notes du mj, pour le mj",
    ),
    (Treasure, "treasure, loot, reward, treasure and reward, tresor, butin, recompense"),
    (
        Notes,
        "development, tactic, combat tactic, creature, monster, enemies, encounter, combat, npc, exit, connection, door, \
         feature, general feature, area feature, terrain, lighting, hazard, clue, description, detail, note, tip, \
         additional information, roleplaying, skill check, scaling, adjusting the encounter, experience, xp, xp award, \
         awarding experience point, developpement, tactique, monstre, sortie, indice",
    ),
];

const STAT_BLOCK_SECTIONS: &str = "trait, action, bonus action, actions bonus, reaction, legendary action, \
    actions legendaire, mythic action, lair action, villain action, regional effect, spellcasting";
const SIZES: &str = "tiny, small, medium, large, huge, gargantuan";
/// Of the classes of Homebrewery's and HTML's boxes, and the types of callouts.
const CLASSES: [(PassageKind, &str); 5] = [
    (Secret, "secret, spoiler, hidden, dm, gm, details"),
    (StatBlock, "monster, statblock"),
    (Treasure, "treasure, loot"),
    (ReadAloud, "descriptive, readaloud, aloud, boxed, boxedtext, quote"),
    (Notes, "note, sidebar"),
];

/// The kind that a heading or a paragraph starts by naming, as "Treasure", "**Secret.** …" and "Trap: a pit" do, and the
/// text after that label.
pub fn leading(text: &str) -> Option<(PassageKind, &str)> {
    let end = text.find([':', '.', '\n', '(', '—', '–']).unwrap_or(text.len());
    // A label in bold needs nothing after it.
    let bold_end = text.trim_start_matches(['-', ' ']).strip_prefix("**").and_then(|rest| rest.split_once("**"));
    let (label, rest) = text.split_at(bold_end.map_or(end, |(_, rest)| end.min(text.len() - rest.len())));
    let is_sentence = rest.starts_with('.') && !label.contains(['*', '_']) && rest.len() > 1;
    let goes_on = rest.trim_start().starts_with(char::is_lowercase);
    if label.len() > MAX_LABEL_BYTES || is_sentence || goes_on {
        return None;
    }
    let phrase = markdown::phrase(label);
    let phrase = if phrase.starts_with("roleplaying ") { "roleplaying" } else { &phrase };
    let (kind, _) = LABELS.iter().find(|(_, labels)| is_among(phrase, labels))?;
    Some((*kind, rest.trim_start_matches([':', '.', '—', '–']).trim_start_matches(['*', '_', ':']).trim()))
}

/// What a box of these classes holds.
pub fn of_classes(classes: &str) -> Option<PassageKind> {
    let words = markdown::words(classes);
    CLASSES.iter().find(|(_, known)| words.iter().any(|word| is_among(&word.folded, known))).map(|(kind, _)| *kind)
}

pub fn is_stat_block_section(title: &str) -> bool {
    is_among(&markdown::phrase(title), STAT_BLOCK_SECTIONS)
}

/// Whether these lines, which follow a name, are the top of a stat block.
pub fn open_stat_block<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    const LINES_READ: usize = 8;
    let lines = lines.map(|line| markdown::phrase(&line[..line.floor_char_boundary(2 * MAX_LABEL_BYTES)]));
    let lines: Vec<String> = lines.filter(|line| !line.is_empty()).take(LINES_READ).collect();
    let is_armor = |line: &String| {
        let starts = ["armor class ", "armour class ", "ac ", "classe d'armure "];
        starts.iter().any(|start| line.strip_prefix(start).is_some_and(|rest| rest.starts_with(char::is_numeric)))
    };
    let Some(armor) = lines.iter().position(is_armor) else { return false };
    let has = |words: &[&str]| lines[armor..].iter().any(|line| line.split(' ').any(|word| words.contains(&word)));
    let is_sized =
        |line: &String| line.contains(" de taille ") || is_among(line.split(' ').next().unwrap_or(""), SIZES);
    let is_at_top = armor == 0 || (armor <= 2 && lines[..armor].iter().any(is_sized));
    is_at_top && has(&["points", "hp"]) && has(&["speed", "str", "vitesse"])
}

/// Whether it has a difficulty class or a secret's label, or speaks to the game master. It is then not for reading aloud.
pub fn is_for_game_master(text: &str) -> bool {
    if ["Secret:", "Secret :", "*Secret", "SECRET"].iter().any(|label| text.contains(label)) {
        return true;
    }
    markdown::words(text).iter().any(|word| {
        let name = word.folded.trim_end_matches(char::is_numeric).trim_end_matches("'s");
        word.is_capitalised && ["dc", "dd", "dm", "gm", "mj"].contains(&name)
    })
}

/// Whether it ends by telling the game master to read out what follows.
pub fn announces_reading(text: &str) -> bool {
    let last = text.trim_end_matches(['*', '_']).strip_suffix(':').and_then(|text| text.rsplit('.').next());
    last.is_some_and(|it| markdown::words(it).iter().any(|word| ["read", "lisez"].contains(&&*word.folded)))
}

fn is_among(phrase: &str, list: &str) -> bool {
    list.split(", ").any(|known| phrase == known || phrase.strip_suffix('s') == Some(known))
}
