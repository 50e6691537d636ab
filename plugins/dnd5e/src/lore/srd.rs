//! The numbers of SRD 5.1, as `srd_builder` writes them: one line for each entry, which starts with its folded name.
//! The lines are sorted, and indexed when the plugin is compiled. A line `name<tab>=other` is another name for an entry.

use super::{Entry, Kind};

const TEXTS: [&str; 3] =
    [include_str!("data/monsters.tsv"), include_str!("data/spells.tsv"), include_str!("data/items.tsv")];
static TABLES: [&str; 3] = TEXTS;
static LINES: [&[Line]; 3] = [
    &index::<{ count_lines(TEXTS[0]) }>(TEXTS[0]),
    &index::<{ count_lines(TEXTS[1]) }>(TEXTS[1]),
    &index::<{ count_lines(TEXTS[2]) }>(TEXTS[2]),
];

/// Where a line starts, where its first tab is, and where it ends.
type Line = [usize; 3];

/// The entry with this folded name, and its own folded name.
pub fn find(kind: Kind, key: &str) -> Option<(&'static str, Entry)> {
    let (table, lines) = (TABLES[kind as usize], LINES[kind as usize]);
    let found = lines.binary_search_by(|&[start, tab, _]| table.as_bytes()[start..tab].iter().cmp(key.as_bytes()));
    let [start, tab, end] = lines[found.ok()?];
    match table[tab + 1..end].strip_prefix('=') {
        Some(other) => find(kind, other),
        None => Some((&table[start..tab], Entry(table[tab + 1..end].into()))),
    }
}

const fn count_lines(text: &str) -> usize {
    let (mut rest, mut count) = (text.as_bytes(), 0);
    while let [byte, later @ ..] = rest {
        (rest, count) = (later, count + (*byte == b'\n') as usize);
    }
    count
}

const fn index<const COUNT: usize>(text: &str) -> [Line; COUNT] {
    let (bytes, mut lines, mut number, mut at) = (text.as_bytes(), [[0; 3]; COUNT], 0, 0);
    while number < COUNT {
        lines[number][0] = at;
        while bytes[at] != b'\t' {
            at += 1;
        }
        lines[number][1] = at;
        while bytes[at] != b'\n' {
            at += 1;
        }
        lines[number][2] = at;
        (number, at) = (number + 1, at + 1);
    }
    lines
}

pub fn all(kind: Kind) -> impl Iterator<Item = (&'static str, Entry)> {
    let lines = TABLES[kind as usize].lines().filter_map(|line| line.split_once('\t'));
    lines.filter(|(_, fields)| !fields.starts_with('=')).map(|(key, fields)| (key, Entry(fields.into())))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lore::block::actions_in;
    use crate::rules::effect::Effect;

    #[test]
    fn every_line_is_found_and_every_clause_is_understood() {
        for kind in Kind::ALL {
            for line in TABLES[*kind as usize].lines() {
                let (_, entry) = find(*kind, line.split('\t').next().unwrap()).expect(line);
                let actions = actions_in(entry.fields()).into_iter().map(|action| action.clauses);
                for clauses in actions.chain([entry.get("effect").to_owned()]) {
                    assert_eq!(Effect::parse(&clauses).unread, [""; 0], "{line}");
                }
            }
            assert!(["", "a", "goblin 1", "zzz"].iter().all(|name| find(*kind, name).is_none()));
        }
    }
}
