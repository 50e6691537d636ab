//! The numbers of SRD 5.1, as `srd_builder` writes them: one line for each entry, which starts with its folded name.
//! The lines are sorted, so a search reads a handful of them. A line `name<tab>=other` is another name for an entry.

use std::cmp::Ordering;

use super::{Entry, Kind};

const TABLES: [&str; 3] =
    [include_str!("data/monsters.tsv"), include_str!("data/spells.tsv"), include_str!("data/items.tsv")];

/// The entry with this folded name, and its own folded name.
pub fn find(kind: Kind, key: &str) -> Option<(&'static str, Entry)> {
    let mut rest = TABLES[kind as usize];
    while !rest.is_empty() {
        let middle = rest.floor_char_boundary(rest.len() / 2);
        let start = rest[..middle].rfind('\n').map_or(0, |end| end + 1);
        let (line, after) = rest[start..].split_once('\n')?;
        let (found, fields) = line.split_once('\t')?;
        match (key.cmp(found), fields.strip_prefix('=')) {
            (Ordering::Less, _) => rest = &rest[..start],
            (Ordering::Greater, _) => rest = after,
            (Ordering::Equal, Some(other)) => return find(kind, other),
            (Ordering::Equal, None) => return Some((found, Entry(fields.into()))),
        }
    }
    None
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
