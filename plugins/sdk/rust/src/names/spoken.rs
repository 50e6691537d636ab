//! Numbers in names as people say them, in English and French.

#[rustfmt::skip]
const CARDINALS: [(&str, u32); 46] = [
    ("one", 1), ("two", 2), ("three", 3), ("four", 4), ("five", 5), ("six", 6), ("seven", 7), ("eight", 8), ("nine", 9),
    ("ten", 10), ("eleven", 11), ("twelve", 12), ("thirteen", 13), ("fourteen", 14), ("fifteen", 15), ("sixteen", 16),
    ("seventeen", 17), ("eighteen", 18), ("nineteen", 19), ("twenty", 20), ("thirty", 30), ("forty", 40), ("fifty", 50),
    ("sixty", 60),
    ("un", 1), ("une", 1), ("deux", 2), ("trois", 3), ("quatre", 4), ("cinq", 5), ("sept", 7), ("huit", 8), ("neuf", 9),
    ("dix", 10), ("onze", 11), ("douze", 12), ("treize", 13), ("quatorze", 14), ("quinze", 15), ("seize", 16),
    ("vingt", 20), ("trente", 30), ("quarante", 40), ("cinquante", 50), ("soixante", 60), ("zero", 0),
];

#[rustfmt::skip]
const ORDINALS: [(&str, u32); 22] = [
    ("first", 1), ("second", 2), ("third", 3), ("fourth", 4), ("fifth", 5), ("sixth", 6), ("seventh", 7), ("eighth", 8),
    ("ninth", 9), ("tenth", 10),
    ("premier", 1), ("premiere", 1), ("seconde", 2), ("deuxieme", 2), ("troisieme", 3), ("quatrieme", 4),
    ("cinquieme", 5), ("sixieme", 6), ("septieme", 7), ("huitieme", 8), ("neuvieme", 9), ("dixieme", 10),
];

const ARTICLES: [&str; 3] = ["the", "le", "la"];
const BEFORE_A_NUMBER: [&str; 4] = ["number", "numero", "no", "n°"];

/// A folded name that holds a number, as `<words> <digits>`: "the fifth goblin" and "goblin #5" are "goblin 5".
pub fn in_digits(folded: &str) -> Option<String> {
    let mut words: Vec<&str> = folded.split([' ', '#']).filter(|word| !word.is_empty()).collect();
    if words.len() > 1 && ARTICLES.contains(&words[0]) {
        words.remove(0);
    }
    let number = leading_ordinal(&mut words).or_else(|| trailing_number(&mut words))?;
    words.pop_if(|word| BEFORE_A_NUMBER.contains(word));
    Some(format!("{} {number}", words.join(" ")).trim_start().to_owned())
}

fn value(table: &[(&str, u32)], word: &str) -> Option<u32> {
    table.iter().find(|(spelling, _)| *spelling == word).map(|(_, value)| *value)
}

fn leading_ordinal(words: &mut Vec<&str>) -> Option<u32> {
    let number = value(&ORDINALS, words.first().filter(|_| words.len() > 1)?)?;
    words.remove(0);
    Some(number)
}

fn trailing_number(words: &mut Vec<&str>) -> Option<u32> {
    let last = words.pop()?;
    let stem = last.trim_end_matches(|letter: char| letter.is_ascii_digit());
    if let Ok(number) = last[stem.len()..].parse() {
        words.extend(Some(stem).filter(|stem| !stem.is_empty()));
        return Some(number);
    }
    let units = value(&CARDINALS, last)?;
    let joined = usize::from(words.last() == Some(&"et"));
    let Some(at) = words.len().checked_sub(joined + 1) else { return Some(units) };
    match value(&CARDINALS, words[at]) {
        Some(tens) if tens >= 10 && tens % 10 == 0 && units < 10 => {
            words.truncate(at);
            Some(tens + units)
        }
        _ => Some(units),
    }
}
