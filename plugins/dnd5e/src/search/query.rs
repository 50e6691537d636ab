//! The terms of a question, and which of them a word of a text stands for.
//!
//! A word is stemmed only if it starts as a term does, and then only once in a search.

use std::cell::RefCell;
use std::collections::HashMap;

use pagefind_stem::{Algorithm, Stemmer};
use tablehost_sdk::{Result, ensure};

use super::forms;
use crate::words;
use crate::words::small::Language;

/// A set of a query's terms, with a bit for each.
pub type Terms = u16;

pub const MAX_TERMS: usize = Terms::BITS as usize;
/// The words whose terms are remembered. A language has fewer in common use.
const MAX_REMEMBERED: usize = 50_000;
/// A longer word is no word of either language, and is compared as it is.
const MAX_STEMMED_BYTES: usize = 40;
/// Where nothing shows that two words are French, they must share a French stem of this length: "hat" is not "hate".
const SURE_FRENCH_STEM_BYTES: usize = 5;

pub struct Query {
    /// As they were typed.
    pub terms: Vec<String>,
    /// It had more terms, which were left out.
    pub is_cut: bool,
    language: Language,
    forms: Vec<Form>,
    /// A bit for each ASCII character that a form starts with.
    initials: u128,
    remembered: RefCell<HashMap<String, Terms>>,
}

/// A term as it was typed, or one of its irregular forms.
struct Form {
    term: Terms,
    stems: Stems,
    /// What every word with one of these stems starts with.
    start: Vec<u8>,
}

struct Stems {
    english: String,
    french: String,
    has_accent: bool,
}

impl Query {
    /// Small words are dropped, unless there are no others.
    pub fn parse(text: &str) -> Result<Self> {
        let typed: Vec<&str> = words::split(text).map(|(_, word)| word).collect();
        let folded: Vec<String> = typed.iter().map(|word| words::fold(word)).collect();
        let language = Language::of(&folded);
        let all = typed.iter().zip(&folded).filter(|(_, folded)| !folded.is_empty());
        let has_telling = all.clone().any(|(typed, folded)| !language.drops(typed, folded));

        let remembered = RefCell::default();
        let mut query = Self { terms: Vec::new(), is_cut: false, language, forms: Vec::new(), initials: 0, remembered };
        for (word, _) in all.filter(|(typed, folded)| !has_telling || !language.drops(typed, folded)) {
            query.add(word);
        }
        ensure!(!query.terms.is_empty(), "Give text: a question, or some words to look for.");
        Ok(query)
    }

    pub fn all_terms(&self) -> Terms {
        Terms::MAX >> (MAX_TERMS - self.terms.len())
    }

    /// What the folded words that fit a term start with.
    pub fn starts(&self) -> impl Iterator<Item = &[u8]> {
        self.forms.iter().map(|form| form.start.as_slice())
    }

    /// Whether a text, or a record's JSON, has any term.
    pub fn is_in(&self, text: &str) -> bool {
        words::split(text).any(|(_, word)| self.terms_of(word) != 0)
    }

    pub fn terms_in(&self, text: &str) -> Terms {
        words::split(text).fold(0, |terms, (_, word)| terms | self.terms_of(word))
    }

    /// Every word that a search reads comes through here, and its first letter rules most of them out.
    #[inline]
    pub fn terms_of(&self, word: &str) -> Terms {
        let initial = word.bytes().next().unwrap_or_default().to_ascii_lowercase();
        if initial.is_ascii() && self.initials >> initial & 1 == 0 {
            return 0;
        }
        if self.forms.iter().any(|form| form.may_fit(word)) { self.remembered_terms(word) } else { 0 }
    }

    fn remembered_terms(&self, word: &str) -> Terms {
        let mut remembered = self.remembered.borrow_mut();
        if let Some(terms) = remembered.get(word) {
            return *terms;
        }
        let folded = words::fold(word);
        let could_fit = self.forms.iter().any(|form| folded.as_bytes().starts_with(&form.start));
        let terms = if could_fit { self.terms_with(&Stems::of(word)) } else { 0 };
        if remembered.len() < MAX_REMEMBERED {
            remembered.insert(word.to_owned(), terms);
        }
        terms
    }

    fn terms_with(&self, stems: &Stems) -> Terms {
        let fitting = self.forms.iter().filter(|form| form.stems.fit(stems, self.language));
        fitting.fold(0, |terms, form| terms | form.term)
    }

    /// Unless it is a form of a term that is there already.
    fn add(&mut self, word: &str) {
        let stems = Stems::of(word);
        if self.terms_with(&stems) != 0 {
            return;
        }
        if self.terms.len() == MAX_TERMS {
            self.is_cut = true;
            return;
        }
        let term = 1 << self.terms.len();
        self.terms.push(word.to_owned());
        let typed = Form::new(term, stems);
        let irregular =
            forms::irregular(&|form| typed.may_fit(form) && typed.stems.fit(&Stems::of(form), self.language));
        for form in irregular.into_iter().map(|form| Form::new(term, Stems::of(form))).chain([typed]) {
            if let Some(initial) = form.start.first().filter(|initial| initial.is_ascii()) {
                self.initials |= 1 << initial;
            }
            self.forms.push(form);
        }
    }
}

impl Form {
    /// Stemming can change the last letters that it leaves, as "city" gives "citi".
    fn new(term: Terms, stems: Stems) -> Self {
        let shared = stems.english.bytes().zip(stems.french.bytes()).take_while(|(one, other)| one == other).count();
        let length = shared.saturating_sub(2).max(shared.min(2)).max(1);
        Self { term, start: stems.english.bytes().take(length).collect(), stems }
    }

    /// Judges a word that is not folded, up to its first accent.
    fn may_fit(&self, word: &str) -> bool {
        let plain = word.bytes().take_while(u8::is_ascii);
        plain.zip(&self.start).all(|(own, wanted)| own.to_ascii_lowercase() == *wanted)
    }
}

impl Stems {
    fn of(word: &str) -> Self {
        let (folded, has_accent) = (words::fold(word), !word.is_ascii());
        if !folded.is_ascii() || folded.len() > MAX_STEMMED_BYTES {
            return Self { english: folded.clone(), french: folded, has_accent };
        }
        let (english, french) = (Stemmer::create(Algorithm::English), Stemmer::create(Algorithm::French));
        // The French stemmer leaves these plurals, and takes two passes over an ending that has lost its accent.
        let singular = folded.strip_suffix('x').filter(|rest| rest.ends_with("ou") || rest.ends_with("eu"));
        let once = french.stem(singular.unwrap_or(&folded));
        let twice = if once.ends_with('e') || once.ends_with("ier") { french.stem(&once) } else { once.clone() };
        Self { english: english.stem(&folded).into_owned(), french: twice.into_owned(), has_accent }
    }

    /// French stems join many English words that are not related, so they count only where French is likely.
    fn fit(&self, other: &Self, language: Language) -> bool {
        let may_be_french = match language {
            _ if self.has_accent || other.has_accent => true,
            Language::French => true,
            Language::English => false,
            Language::Unknown => self.french.len() >= SURE_FRENCH_STEM_BYTES,
        };
        self.english == other.english || (may_be_french && self.french == other.french)
    }
}
