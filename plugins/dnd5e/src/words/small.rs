//! The small words of English and French, which make a question but do not say what it is about. All are folded.

const ENGLISH: &str = "about after again all also am and any anybody anyone anything are aren at be because been \
    before being by can could did didn do does doesn doing during each ever for from get gets got had happen happened \
    happens has hasn have having he her here hers him his how i if in into is isn it its just knew know knows let lets \
    ll make makes many might much must my no not now of our please re she should so some somebody someone something \
    still such than that the their them then there these they this those to us ve very was wasn we were what when \
    where whether which while who whom whose why with would you your";

const FRENCH: &str = "ai au aux avaient avait avec avez avions avoir avons ce cela celle celui ces cet cette chez \
    combien dans de deja des donc dont du elle elles en est et etaient etait etre eux fait faut il ils j je l la \
    laquelle le lequel les leur leurs lui ma mais mes moi mon ne nos notre nous ont ou par pas peut peuvent pourquoi \
    qu quand que quel quelle quelles quelqu quelque quels qui quoi sa sait savons se ses si sommes sont sur ta te tes \
    toi tous tout toute toutes tu un une vos votre vous y";

/// These say nothing of a question's language.
const EITHER: &str = "a an as c d m me n on s t";

/// Small in an English question, but not in a French one, where the first is gold.
const ONLY_IN_ENGLISH: &str = "or ours but work works";
const ONLY_IN_FRENCH: &str = "son ton pour comment car ete fonctionne passe trouve";

/// Small, unless a capital makes a name of it.
const ALSO_NAMES: &str = "will may don";

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    English,
    French,
    Unknown,
}

impl Language {
    /// The one whose small words these folded words have more of.
    pub fn of(words: &[String]) -> Self {
        let count = |list: &str| words.iter().filter(|word| has(list, word)).count();
        match count(ENGLISH).cmp(&count(FRENCH)) {
            std::cmp::Ordering::Greater => Self::English,
            std::cmp::Ordering::Less => Self::French,
            std::cmp::Ordering::Equal => Self::Unknown,
        }
    }

    /// Whether a question in this language can do without a word.
    pub fn drops(self, typed: &str, folded: &str) -> bool {
        let own = match self {
            Self::English => ONLY_IN_ENGLISH,
            Self::French => ONLY_IN_FRENCH,
            Self::Unknown => "",
        };
        is_small(folded) || has(own, folded) || has(ALSO_NAMES, typed)
    }
}

/// Whatever the language.
pub fn is_small(folded: &str) -> bool {
    static SORTED: std::sync::OnceLock<Vec<&str>> = std::sync::OnceLock::new();
    let sorted = SORTED.get_or_init(|| {
        let mut all: Vec<&str> = [ENGLISH, FRENCH, EITHER].into_iter().flat_map(|list| list.split(' ')).collect();
        all.sort_unstable();
        all
    });
    sorted.binary_search(&folded).is_ok()
}

fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}
