//! Takes out of a phrase what is neither race, class nor background: an alignment, gender and age, and options.

use tablehost_sdk::Result;
use tablehost_sdk::names::fold;

use crate::compendium::FEAT_GROUP;
use crate::model::OptionKind;
use crate::rules::classes::MAX_LEVEL;
use crate::sheet::Catalog;
use crate::sheet::wording::words;

/// Folded, as are the next three.
const ALIGNMENT_WORDS: &str =
    "lawful chaotic neutral good evil unaligned loyal loyale chaotique neutre bon bonne mauvais mauvaise";
const GENDER_WORDS: &str = "male female man woman boy girl nonbinary homme femme femelle";
/// They count only before the class, as a subclass's name may have one.
const AGE_WORDS: &str = "young old elderly aged middle teenage adult year years jeune vieux vieil vieille";
/// They join an option to the rest of the phrase.
const JOINING_WORDS: &str = "with and avec et";
/// Far more than the features that any class, subclass and race bring together.
const MAX_SEARCHED_ENTRIES: usize = 200;

#[derive(Default)]
pub struct Details {
    pub alignment: String,
    /// Its gender and age.
    pub looks: String,
    pub features: Vec<String>,
    /// The phrase without them.
    pub rest: String,
}

/// What stands between two spaces.
struct Piece<'a> {
    text: &'a str,
    words: Vec<String>,
    /// It is a part of the name of a race, a class, a subclass or a background.
    is_claimed: bool,
    is_before_race: bool,
    is_taken: bool,
}

impl Piece<'_> {
    fn is_free(&self) -> bool {
        !self.is_claimed && !self.is_taken && !self.words.is_empty()
    }

    fn is_among(&self, list: &str) -> bool {
        self.is_free() && self.words.iter().all(|word| list.split(' ').any(|own| own == word))
    }

    fn take(&mut self) -> &str {
        self.is_taken = true;
        self.text.trim_matches([',', '(', ')'])
    }
}

impl Catalog<'_> {
    pub fn read_details(self, text: &str) -> Result<Details> {
        let (spaced, mut named) = (text.replace('(', " (").replace('/', " / "), Vec::new());
        for part in text.split('/') {
            for kind in [OptionKind::Race, OptionKind::Class, OptionKind::Subclass, OptionKind::Background] {
                named.extend(self.find_within(kind, part)?.map(|(spelling, _)| (kind, spelling)));
            }
        }
        let is_of = |piece: &str, kinds: &dyn Fn(OptionKind) -> bool| {
            let own = words(piece);
            named.iter().any(|(kind, name)| kinds(*kind) && words(name).iter().any(|word| own.contains(word)))
        };
        let texts: Vec<&str> = spaced.split_whitespace().collect();
        let race = texts.iter().position(|piece| is_of(piece, &|kind| kind == OptionKind::Race));
        // The name of a class that is not known here may be made of any words.
        let Some(class) = texts
            .iter()
            .position(|it| is_of(it, &|kind| matches!(kind, OptionKind::Class | OptionKind::Subclass)))
            .or(race)
        else {
            return Ok(Details { rest: text.to_owned(), ..Details::default() });
        };
        let mut pieces = Vec::new();
        for (index, text) in texts.into_iter().enumerate() {
            let (is_claimed, is_before_race) = (is_of(text, &|_| true), race == Some(index + 1));
            pieces.push(Piece { text, words: words(text), is_claimed, is_before_race, is_taken: false });
        }
        let mut details = take_plain_words(&mut pieces, race.unwrap_or(class).min(class));
        if pieces.iter().any(|piece| piece.is_free() && !piece.text.starts_with(|it: char| it.is_ascii_digit())) {
            details.features = self.take_options(&mut pieces, &self.groups_offered(named)?)?;
        }
        details.rest = if pieces.iter().any(|piece| piece.is_taken) { rest_of(&pieces) } else { text.to_owned() };
        Ok(details)
    }

    /// The groups of options that these entries let one choose from, at any level.
    fn groups_offered(self, mut entries: Vec<(OptionKind, String)>) -> Result<Vec<String>> {
        let mut groups = vec![FEAT_GROUP.to_owned()];
        for next in 0..MAX_SEARCHED_ENTRIES {
            let Some((kind, name)) = entries.get(next).cloned() else { break };
            let Some(entry) = self.option(kind, &name)? else { continue };
            groups.extend(entry.group_picks().into_iter().map(|pick| pick.of.clone()));
            let parent =
                (if kind == OptionKind::Subclass { OptionKind::Class } else { kind }, entry.parent().to_owned());
            let brought = entry.brings(MAX_LEVEL).into_iter().map(|name| (OptionKind::Feature, name.clone()));
            for other in brought.chain([parent]) {
                if !other.1.is_empty() && !entries.contains(&other) {
                    entries.push(other);
                }
            }
        }
        Ok(groups)
    }

    /// An option whose name ends in brackets is known by what is in them.
    fn take_options(self, pieces: &mut [Piece<'_>], groups: &[String]) -> Result<Vec<String>> {
        let given: Vec<String> = pieces.iter().flat_map(|piece| piece.words.clone()).collect();
        let (mut found, mut spellings) = (Vec::new(), self.spellings(OptionKind::Feature)?);
        spellings.extend(self.spellings(OptionKind::Feat)?.into_iter().take(self.own_names(OptionKind::Feat)?.len()));
        spellings.retain(|spelling| given.iter().any(|word| spelling.contains(word.as_str())));
        for spelling in spellings {
            let key = words(spelling.split_once('(').map_or(&spelling, |(_, inner)| inner));
            if key.is_empty() || !key.iter().all(|word| given.contains(word)) {
                continue;
            }
            let Some(option) = self.feat_or_feature(&spelling)?.filter(|it| groups.contains(&it.group)) else {
                continue;
            };
            let is_variant = option.name.contains('(');
            let fits = |piece: &Piece<'_>, own: &[String]| {
                // A word straight before a race is more likely its subrace.
                piece.is_free()
                    && !(is_variant && piece.is_before_race)
                    && piece.words.iter().all(|it| own.contains(it))
            };
            let Some(first) = pieces.iter().position(|piece| fits(piece, &key)) else { continue };
            if (is_variant && !option.casts.is_empty()) || (!is_variant && names_a_subclass(pieces, first)) {
                continue;
            }
            let own = words(&[&*spelling, &option.name, &option.group, JOINING_WORDS].join(" "));
            let last = pieces.iter().rposition(|piece| fits(piece, &key)).unwrap_or(first);
            for (index, piece) in pieces.iter_mut().enumerate() {
                let is_inner_filler = piece.words.is_empty() && piece.text != "/" && (first..last).contains(&index);
                piece.is_taken |= fits(piece, &own) || is_inner_filler;
            }
            found.push(option.name);
        }
        Ok(found)
    }
}

/// `start` is the place of the first piece of its race or class.
fn take_plain_words(pieces: &mut [Piece<'_>], start: usize) -> Details {
    let (mut alignment, mut looks) = (Vec::new(), Vec::new());
    for index in 0..pieces.len() {
        let next = pieces.get(index + 1);
        let is_true = pieces[index].is_among("true") && next.is_some_and(|next| next.is_among("neutral"));
        let is_before_one = next.is_some_and(|next| next.is_among("one"));
        let counts_years = next.is_some_and(|next| next.is_among("year years old") && next.words[0] != "old");
        let piece = &pieces[index];
        let is_years = counts_years || piece.words.iter().any(|word| word == "year");
        let is_age = index < start && !piece.is_claimed && !is_before_one && (piece.is_among(AGE_WORDS) || is_years);
        if names_a_subclass(pieces, index) {
            continue;
        }
        if is_true || piece.is_among(ALIGNMENT_WORDS) {
            alignment.push(pieces[index].take().to_owned());
        } else if is_age || piece.is_among(GENDER_WORDS) {
            looks.push(pieces[index].take().to_owned());
        }
    }
    Details { alignment: alignment.join(" "), looks: looks.join(" "), ..Details::default() }
}

/// It stands as a subclass's name does, in `Oath of X` or `X Domain`.
fn names_a_subclass(pieces: &[Piece<'_>], index: usize) -> bool {
    let is = |at: Option<usize>, word: &str| {
        at.and_then(|at| pieces.get(at)).is_some_and(|piece| fold(piece.text).trim_matches([',', '(', ')']) == word)
    };
    is(index.checked_sub(1), "of") || is(Some(index + 1), "domain")
}

/// It keeps the commas that still part anything.
fn rest_of(pieces: &[Piece<'_>]) -> String {
    let mut rest = String::new();
    for piece in pieces {
        if !piece.is_taken {
            rest += &format!(" {}", piece.text);
        } else if piece.text.ends_with(',') {
            rest.push(',');
        }
    }
    rest.split(',').map(str::trim).filter(|part| !words(part).is_empty()).collect::<Vec<_>>().join(", ")
}
