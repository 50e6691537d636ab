//! Damage types, and what immunity, resistance and vulnerability make of a blow.

use std::fmt;

use tablehost_sdk::{Result, names, refuse};

use super::amount::Amount;
use super::conditions::Condition;

keywords! {
    DamageType {
        Bludgeoning = "bludgeoning", Piercing = "piercing", Slashing = "slashing", Acid = "acid", Cold = "cold",
        Fire = "fire", Force = "force", Lightning = "lightning", Necrotic = "necrotic", Poison = "poison",
        Psychic = "psychic", Radiant = "radiant", Thunder = "thunder",
    }
}

/// Folded, in the order of the types.
#[rustfmt::skip]
const FRENCH: [&str; 13] = [
    "contondant", "perforant", "tranchant", "acide", "froid", "feu", "force", "foudre", "necrotique", "poison",
    "psychique", "radiant", "tonnerre",
];

impl DamageType {
    /// From one folded word, English or French.
    pub fn named(word: &str) -> Option<Self> {
        let french = || FRENCH.iter().position(|known| *known == word.trim_end_matches('s'));
        Self::from_word(word).or_else(|| french().map(|index| Self::ALL[index]))
    }

    pub fn recognise(text: &str) -> Result<Self> {
        match Self::named(names::fold(text).trim_end_matches(" damage")) {
            Some(kind) => Ok(kind),
            None => refuse!("No damage type is called \"{text}\". Use one of: {}.", names::list(Self::WORDS)),
        }
    }

    pub fn is_physical(self) -> bool {
        self <= Self::Slashing
    }
}

/// One part of the damage that something deals.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Part {
    pub amount: Amount,
    pub kind: Option<DamageType>,
}

impl Part {
    /// `2d6+3 piercing`, or the amount alone.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().trim_end_matches(" damage");
        let typed = text.rsplit_once(' ').and_then(|(dice, word)| Some((dice, DamageType::named(&names::fold(word))?)));
        Some(Self { amount: Amount::parse(typed.map_or(text, |(dice, _)| dice))?, kind: typed.map(|(_, kind)| kind) })
    }

    /// An argument: `2d6`, `2d6 fire + 1d4 cold`. A part ends at its type, or at a comma.
    pub fn parse_all(argument: &str, text: &str) -> Result<Vec<Self>> {
        let mut pieces = vec![String::new()];
        for word in text.replace(',', " , ").replace('+', " +").split_whitespace() {
            let is_joiner = matches!(word, "," | "plus" | "and" | "damage");
            if let Some(piece) = pieces.last_mut().filter(|_| !is_joiner) {
                *piece = format!("{piece} {word}");
            }
            if is_joiner || DamageType::named(&names::fold(word)).is_some() {
                pieces.push(String::new());
            }
        }
        match pieces.iter().filter(|piece| !piece.is_empty()).map(|piece| Self::parse(piece)).collect() {
            Some(parts) => Ok(parts),
            None => refuse!("{argument} \"{text:.80}\" is not damage. Write it like 2d6+3, or 2d8 radiant."),
        }
    }
}

impl fmt::Display for Part {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.amount)?;
        self.kind.map_or(Ok(()), |kind| write!(formatter, " {kind}"))
    }
}

/// What a blow is made of, as far as defenses care.
#[derive(Clone, Copy, Debug, Default)]
pub struct Nature {
    pub magical: bool,
    pub spell: bool,
    pub silvered: bool,
    pub adamantine: bool,
}

/// Lists such as `fire, nonmagical unsilvered piercing, spells`. `immune` holds conditions too.
#[derive(Default)]
pub struct Defenses {
    pub immune: String,
    pub resists: String,
    pub vulnerable: String,
}

impl Defenses {
    /// What is left of the damage of one type, and each step on the way.
    pub fn against(&self, kind: Option<DamageType>, nature: Nature, mut damage: i64) -> (i64, String) {
        if covers(&self.immune, kind, nature) {
            return (0, ", immune".to_owned());
        }
        let mut steps = String::new();
        if covers(&self.resists, kind, nature) {
            damage /= 2;
            steps += &format!(", resisted to {damage}");
        }
        if covers(&self.vulnerable, kind, nature) {
            damage *= 2;
            steps += &format!(", vulnerable so {damage}");
        }
        for (list, what) in [(&self.immune, "immune"), (&self.resists, "resistant"), (&self.vulnerable, "vulnerable")] {
            if entries(list).any(|entry| entry.strip_prefix("sometimes ") == Some(kind.map_or("", DamageType::word))) {
                steps += &format!(" (sometimes {what}, which is not applied)");
            }
        }
        (damage, steps)
    }

    pub fn shrugs_off(&self, condition: Condition) -> bool {
        entries(&self.immune).any(|entry| entry == condition.word())
    }
}

fn entries(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|entry| !entry.is_empty())
}

fn covers(list: &str, kind: Option<DamageType>, nature: Nature) -> bool {
    let holds = |word: &str| match word {
        "all" => true,
        "spells" => nature.spell,
        "nonmagical" => !nature.magical,
        "unsilvered" => !nature.silvered,
        "nonadamantine" => !nature.adamantine,
        word => kind.is_some_and(|kind| kind.word() == word),
    };
    entries(list).any(|entry| entry.split(' ').all(holds))
}

/// The entries of a [`Defenses`] list that a stat block's phrase comes to. Groups are set apart by semicolons.
pub fn defense_entries(phrase: &str) -> Vec<String> {
    let mut found: Vec<String> = Vec::new();
    for group in names::fold(phrase).replace("non magical", "nonmagical").split(';') {
        let has = |part: &str| group.contains(part);
        let proviso = match () {
            () if has("nonmagic") && has("silver") => "nonmagical unsilvered ",
            () if has("nonmagic") && has("adamantine") => "nonmagical nonadamantine ",
            () if has("nonmagic") => "nonmagical ",
            () if [" from ", " while ", " when ", " if ", " except "].into_iter().any(has) => "sometimes ",
            () => "",
        };
        for word in group.split(|letter: char| !letter.is_alphabetic()) {
            let entry = match DamageType::named(word) {
                Some(kind) if kind.is_physical() => format!("{proviso}{kind}"),
                Some(kind) => kind.word().to_owned(),
                None if matches!(word, "spells" | "exhaustion") || Condition::from_word(word).is_some() => word.into(),
                None => continue,
            };
            if !found.contains(&entry) {
                found.push(entry);
            }
        }
    }
    found
}

/// Like [`defense_entries`], for an argument: a phrase that names nothing is refused.
pub fn defense_argument(phrases: &[String]) -> Result<Vec<String>> {
    if let Some(phrase) = phrases.iter().find(|phrase| defense_entries(phrase).is_empty()) {
        refuse!("\"{phrase}\" names no damage type or condition. The types: {}.", names::list(DamageType::WORDS));
    }
    Ok(defense_entries(&phrases.join(";")))
}

/// Halves the sum, not each type, so that two odd types lose nothing twice.
pub fn halve(damage: &mut [(Option<DamageType>, i64)]) {
    let mut carried = 0;
    for (_, amount) in damage {
        (*amount, carried) = ((*amount + carried) / 2, (*amount + carried) % 2);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn defenses_apply_in_order_and_yield_to_what_beats_them() {
        let list = |phrase| defense_entries(phrase).join(", ");
        let defenses = Defenses {
            immune: list("poison; piercing and slashing from nonmagical attacks that aren't silvered"),
            resists: list("fire, cold; bludgeoning from non-magical weapons"),
            vulnerable: list("fire"),
        };
        let plain = Nature::default();
        let (magical, silvered) = (Nature { magical: true, ..plain }, Nature { silvered: true, ..plain });
        for (kind, nature, left) in [
            (DamageType::Fire, magical, 6),
            (DamageType::Cold, plain, 3),
            (DamageType::Poison, magical, 0),
            (DamageType::Slashing, plain, 0),
            (DamageType::Slashing, silvered, 7),
            (DamageType::Bludgeoning, silvered, 3),
            (DamageType::Bludgeoning, magical, 7),
        ] {
            assert_eq!(defenses.against(Some(kind), nature, 7).0, left, "{kind} {nature:?}");
        }
    }

    #[test]
    fn an_argument_has_a_part_for_each_type() {
        for (text, parts) in [("2d6 + 1d4+3", "2d6+1d4+3"), ("2d6 fire + 1d4 Froid, 3", "2d6 fire/1d4 cold/3")] {
            let read: Vec<String> = Part::parse_all("damage", text).unwrap().iter().map(Part::to_string).collect();
            assert_eq!(read.join("/"), parts);
        }
        assert!(Part::parse_all("damage", "2d6 custard").is_err());
    }
}
