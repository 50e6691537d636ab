//! Folds a name, and keeps beside it the marks that folding drops, which tell Bảo from Báo and ガル from カル.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::canonical_combining_class;

/// How well two spellings of the same letters agree, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// ガル and カル, or Bảo and Báo.
    Different,
    /// Maèlle and Maëlle: two names, but the one may be a slip for the other.
    OtherAccents,
    /// Elise and Élise: one name.
    AccentsLeftOut,
    SameMarks,
}

pub struct Spelling {
    pub folded: String,
    /// Each mark, with where its letter ends in `folded`.
    marks: Vec<(usize, char)>,
}

impl Spelling {
    /// Without control characters, so that a stored name that has one can still be typed.
    pub fn of(text: &str) -> Self {
        let is_unseen = |letter: char| {
            (is_control(letter) && !letter.is_whitespace()) || matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}')
        };
        if text.contains(is_unseen) {
            Self::with_controls(&text.replace(is_unseen, ""))
        } else {
            Self::with_controls(text)
        }
    }

    pub fn with_controls(text: &str) -> Self {
        let (mut folded, mut marks) = (String::with_capacity(text.len()), Vec::new());
        if text.is_ascii() {
            text.chars().for_each(|letter| push_folded(&mut folded, letter.to_ascii_lowercase()));
        } else {
            for letter in text.nfkd() {
                if canonical_combining_class(letter) == 0 {
                    letter.to_lowercase().for_each(|letter| push_folded(&mut folded, letter));
                } else {
                    marks.push((folded.len(), letter));
                }
            }
        }
        folded.truncate(folded.trim_end().len());
        Self { folded, marks }
    }

    pub fn likeness(&self, other: &Self) -> Likeness {
        if self.folded == other.folded { self.likeness_in(&self.folded, 0, other, 0) } else { Likeness::Different }
    }

    /// Compares the marks on `part`, which starts at `at` in this folded text and at `other_at` in the other.
    pub fn likeness_in(&self, part: &str, at: usize, other: &Self, other_at: usize) -> Likeness {
        let mut worst = Likeness::SameMarks;
        if self.marks.is_empty() && other.marks.is_empty() {
            return worst;
        }
        for (start, letter) in part.char_indices() {
            let end = start + letter.len_utf8();
            worst = worst.min(likeness_on(letter, &self.marks_at(at + end), &other.marks_at(other_at + end)));
        }
        worst
    }

    /// The first `length` bytes of the folded text, with their marks back on.
    pub fn marked(&self, length: usize) -> String {
        let mut marked = String::new();
        for (start, letter) in self.folded[..length].char_indices() {
            marked.push(letter);
            marked.push_str(&self.marks_at(start + letter.len_utf8()));
        }
        marked
    }

    fn marks_at(&self, end: usize) -> String {
        let first = self.marks.partition_point(|(at, _)| *at < end);
        self.marks[first..].iter().take_while(|(at, _)| *at == end).map(|(_, mark)| mark).collect()
    }
}

/// A character that breaks a line, drives a terminal or reorders the text around it. Joiners are none.
pub fn is_control(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{206f}')
}

fn likeness_on(letter: char, one: &str, other: &str) -> Likeness {
    // The hook, the horn and the dot below.
    const VIETNAMESE: [char; 3] = ['\u{309}', '\u{31b}', '\u{323}'];
    let is_plain = |marks: &str| marks.chars().count() == 1 && !marks.contains(VIETNAMESE);
    if one == other {
        Likeness::SameMarks
    } else if !one.chars().chain(other.chars()).all(|mark| is_accent(letter, mark)) {
        Likeness::Different
    } else if one.is_empty() || other.is_empty() {
        Likeness::AccentsLeftOut
    } else if is_plain(one) && is_plain(other) {
        Likeness::OtherAccents
    } else {
        Likeness::Different
    }
}

/// Whether writers often leave this mark off this letter. Any other mark makes another letter, as in й and ガ.
fn is_accent(letter: char, mark: char) -> bool {
    match (letter, mark) {
        ('е', '\u{308}') => true,
        ('г' | 'к', _) => false,
        // In Cyrillic, only the marks of stress.
        ('\u{400}'..='\u{52f}', _) => matches!(mark, '\u{300}' | '\u{301}'),
        // The marks of Latin, Greek, Hebrew and Arabic all come before Devanagari.
        _ => mark < '\u{900}',
    }
}

fn push_folded(folded: &mut String, letter: char) {
    match letter {
        'a'..='z' => folded.push(letter),
        'œ' => folded.push_str("oe"),
        'æ' => folded.push_str("ae"),
        'ß' => folded.push_str("ss"),
        'ø' => folded.push('o'),
        'ł' => folded.push('l'),
        'ς' => folded.push('σ'),
        '‘' | '’' | 'ʼ' => folded.push('\''),
        // Invisible: a soft hyphen, a zero-width space, a byte order mark.
        '\u{ad}' | '\u{200b}' | '\u{feff}' => {}
        _ if letter.is_whitespace() || matches!(letter, '-' | '\u{2010}'..='\u{2015}') => {
            if !folded.is_empty() && !folded.ends_with(' ') {
                folded.push(' ');
            }
        }
        _ => folded.push(letter),
    }
}
