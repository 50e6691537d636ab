//! Coins: reading them from text, and paying with change.

use std::fmt;

use tablehost_sdk::names;

/// Each coin's names, folded, and its worth in copper.
const COINS: [(&[&str], i64); 5] = [
    (&["pp", "platinum", "platine"], 1_000),
    (&["gp", "gold", "po"], 100),
    (&["ep", "electrum", "pe"], 50),
    (&["sp", "silver", "pa", "argent"], 10),
    (&["cp", "copper", "pc", "cuivre"], 1),
];
/// Change and shares come in these: gold, silver and copper.
const COMMON: [usize; 3] = [1, 3, 4];
/// Of one coin. Sums in copper stay far from overflowing.
const MAX_COINS: i64 = 1_000_000_000_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Purse {
    counts: [i64; 5],
    /// What the text held besides coins, such as "a ruby".
    pub rest: String,
}

impl Purse {
    /// `12 gp 5sp`, `1,250 gold pieces and a ruby`, `2.5 gp`.
    pub fn read(text: &str) -> Self {
        let (mut purse, mut rest, mut other) = (Self::default(), text, String::new());
        while let Some(start) = rest.find(|letter: char| letter.is_ascii_digit()) {
            other += &rest[..start];
            rest = &rest[start..];
            let digits = rest.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(rest.len());
            // A number in brackets is what something else is worth.
            let is_aside = other.matches('(').count() > other.matches(')').count() || other.ends_with("worth ");
            let taken = if is_aside { None } else { purse.take_coins(rest) };
            other += if taken.is_some() { "" } else { &rest[..digits] };
            rest = taken.unwrap_or(&rest[digits..]);
        }
        other += rest;
        let is_joiner =
            |word: &&str| word.trim_matches([',', ';', '+', '.']).is_empty() || ["and", "et"].contains(word);
        let mut words: Vec<&str> = other.split_whitespace().skip_while(is_joiner).collect();
        while words.pop_if(|word| is_joiner(word)).is_some() {}
        purse.rest = words.join(" ");
        purse
    }

    pub fn copper(&self) -> i64 {
        self.counts.iter().zip(COINS).map(|(count, (_, worth))| count * worth).sum()
    }

    /// Each count, with its coin's short name.
    pub fn coins(&self) -> impl Iterator<Item = (&'static str, i64)> {
        COINS.map(|(names, _)| names[0]).into_iter().zip(self.counts)
    }

    /// Takes the count of each coin for whose short name there is one.
    pub fn recount(&mut self, count_of: impl Fn(&str) -> Option<i64>) {
        for (count, (names, _)) in self.counts.iter_mut().zip(COINS) {
            *count = count_of(names[0]).unwrap_or(*count);
        }
    }

    /// The fewest common coins of this worth.
    pub fn worth(mut copper: i64) -> Self {
        let mut purse = Self::default();
        for coin in COMMON {
            (purse.counts[coin], copper) = (copper / COINS[coin].1, copper % COINS[coin].1);
        }
        purse
    }

    /// None if it would hold more than can be counted.
    pub fn add(&mut self, other: &Self) -> Option<()> {
        self.counts.iter_mut().zip(other.counts).for_each(|(count, more)| *count += more);
        self.counts.iter().all(|count| *count <= MAX_COINS).then_some(())
    }

    /// Pays in the coins asked for while it has them, then from the smallest up, taking change. None if it is short.
    pub fn pay(&mut self, price: &Self) -> Option<()> {
        if self.copper() < price.copper() {
            return None;
        }
        let mut owed = price.copper();
        for exact in [true, false] {
            for coin in (0..COINS.len()).rev() {
                let worth = COINS[coin].1;
                let wanted = if exact { price.counts[coin] } else { (owed.max(0) + worth - 1) / worth };
                let paid = wanted.min(self.counts[coin]);
                self.counts[coin] -= paid;
                owed -= paid * worth;
            }
        }
        self.add(&Self::worth(-owed))
    }

    /// Takes a number and its coin from the start of the text, and gives what follows.
    fn take_coins<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let end = text.find(|letter: char| !letter.is_ascii_digit() && !",. \u{a0}\u{202f}".contains(letter))?;
        let (number, after) = (text[..end].trim_end(), &text[end..]);
        let (whole, cents) = match number.rsplit_once(['.', ',']) {
            Some((whole, cents)) if cents.len() <= 2 => (whole, format!("{cents:0<2}").parse().ok()?),
            _ => (number, 0),
        };
        let mut groups = whole.split(|letter: char| !letter.is_ascii_digit());
        let digits =
            groups.next()?.to_owned() + &groups.map(|it| (it.len() == 3).then_some(it)).collect::<Option<String>>()?;
        let count = digits.parse::<i64>().ok().filter(|count| *count <= MAX_COINS)?;

        let after = ["pièces d'", "pièces de "].iter().find_map(|start| after.strip_prefix(start)).unwrap_or(after);
        let (word, after) = after.split_at(after.find(|letter: char| !letter.is_alphabetic()).unwrap_or(after.len()));
        let word = if word == "or" && text.contains("d'or") { "po".to_owned() } else { names::fold(word) };
        let coin = COINS.iter().position(|(names, _)| names.contains(&&*word))?;
        let tail = [" pieces", " piece", " coins", " coin"].iter().find_map(|end| after.strip_prefix(end));
        // "2 silver rings" are not coins.
        let next = after.strip_prefix(' ').unwrap_or_default().split(|it: char| !it.is_alphabetic()).next();
        if word.len() > 2 && tail.is_none() && next.is_some_and(|next| !["", "and", "et"].contains(&next)) {
            return None;
        }
        let fraction: i64 = cents * COINS[coin].1;
        if fraction % 100 != 0 {
            return None;
        }
        let mut found = Self::worth(fraction / 100);
        found.counts[coin] += count;
        self.add(&found)?;
        Some(tail.unwrap_or(after))
    }
}

impl fmt::Display for Purse {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let held = self.coins().filter(|(_, count)| *count > 0);
        let held: Vec<String> = held.map(|(coin, count)| format!("{count} {coin}")).collect();
        formatter.write_str(&if held.is_empty() { "0 gp".to_owned() } else { held.join(" ") })?;
        if self.rest.is_empty() { Ok(()) } else { write!(formatter, ", {}", self.rest) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn coins_are_read_and_the_rest_is_kept() {
        for (text, read) in [
            ("12gp, 5 SP", "12 gp 5 sp"),
            ("1,250 gold pieces and a ruby (50 gp)", "1250 gp, a ruby (50 gp)"),
            ("2.5 gp", "2 gp 5 sp"),
            ("1 200 po et 3 pa", "1200 gp 3 sp"),
            ("40 pièces d'or", "40 gp"),
            ("2 silver rings, 3 gold", "3 gp, 2 silver rings,"),
            ("plenty", "0 gp, plenty"),
        ] {
            assert_eq!(Purse::read(text).to_string(), read);
            assert_eq!(Purse::read(read).copper(), Purse::read(text).copper());
        }
    }

    #[test]
    fn paying_makes_change() {
        for (held, price, left) in [
            ("10 gp 4 sp", "3 gp", Some("7 gp 4 sp")),
            ("10 gp", "5 cp", Some("9 gp 9 sp 5 cp")),
            ("1 pp 30 sp", "2 gp", Some("1 pp 10 sp")),
            ("1 pp", "2 gp", Some("8 gp")),
            ("9 sp", "1 gp", None),
        ] {
            let mut purse = Purse::read(held);
            assert_eq!(purse.pay(&Purse::read(price)).map(|()| purse.to_string()).as_deref(), left, "{held}");
        }
    }
}
