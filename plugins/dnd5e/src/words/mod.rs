//! Cuts texts into the words that a search compares, and finds the texts in a stored record.

pub mod record;
pub mod small;

use tablehost_sdk::names;

/// Each word of a text, with the byte at which it starts. A run of letters or digits is a word, as is each character of
/// a script without spaces. JSON's `\n`, `\r` and `\t` part words too, so this also reads a record that is not parsed.
pub fn split(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let (bytes, mut at) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        let mut start = at;
        while let Some(&byte) = bytes.get(at) {
            if byte.is_ascii_alphanumeric() {
                at += 1;
                continue;
            }
            let letter = if byte.is_ascii() { char::from(byte) } else { text[at..].chars().next()? };
            if !byte.is_ascii() && is_inside_words(letter) {
                at += letter.len_utf8();
                continue;
            }
            if at > start {
                break;
            }
            let is_escape = byte == b'\\' && matches!(bytes.get(at + 1), Some(b'n' | b'r' | b't'));
            at += letter.len_utf8() + usize::from(is_escape);
            if stands_alone(letter) {
                break;
            }
            start = at;
        }
        if at > start { Some((start, &text[start..at])) } else { None }
    })
}

/// A word in lower case, without its accents and ligatures.
pub fn fold(word: &str) -> String {
    let mut folded = String::new();
    fold_into(word, &mut folded);
    folded
}

/// The same, in place of what `folded` holds.
pub fn fold_into(word: &str, folded: &mut String) {
    folded.clear();
    if word.is_ascii() {
        folded.push_str(word);
        folded.make_ascii_lowercase();
    } else {
        folded.extend(names::fold(word).chars().filter(|letter| letter.is_alphanumeric()));
    }
}

/// How many words of a name are not [small].
pub fn count_telling(name: &str) -> usize {
    split(name).filter(|(_, word)| !small::is_small(&fold(word))).count()
}

/// Accents that follow their letter, and soft hyphens, are. The apostrophe that Unicode counts as a letter is not.
fn is_inside_words(letter: char) -> bool {
    match letter {
        '\u{300}'..='\u{36f}' | '\u{ad}' => true,
        '\u{2bc}' => false,
        _ => letter.is_alphanumeric() && !stands_alone(letter),
    }
}

/// The characters of Chinese and Japanese.
fn stands_alone(letter: char) -> bool {
    matches!(letter, '\u{3041}'..='\u{9fff}')
}
