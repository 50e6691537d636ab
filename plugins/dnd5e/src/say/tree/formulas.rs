//! Formulas in words. What can be worked out is, and growth with slot or level is found by trying each one.

use dnd5e_rules::amount::Amount;
use dnd5e_rules::content::{Formula, Part, Span, UNLIMITED_USES, Variable};
use dnd5e_rules::serial::Keyword;

use super::Describer;
use super::phrases::{commas, each, labelled, list, outside_brackets};

const MAX_SLOT: i64 = 9;
const MAX_LEVEL: i64 = 20;
/// The levels at which a cantrip gains a die.
const TIERS: [i64; 3] = [5, 11, 17];

/// A feature's uses while they have a limit, and in words when they have none. The last term is what lifts the limit.
pub(super) fn without_unlimited(uses: &Formula) -> (Option<Formula>, String) {
    let at = |level: i64| uses.evaluate(&|variable| if variable == Variable::Level { level } else { 0 }).constant;
    match (1..=MAX_LEVEL).find(|level| at(*level) == UNLIMITED_USES) {
        None => (Some(uses.clone()), String::new()),
        Some(1) => (None, "unlimited uses".into()),
        Some(level) => {
            let limited = uses.to_string().rsplit_once('+').and_then(|(head, _)| Formula::parse(head));
            (limited.or_else(|| Some(uses.clone())), format!("unlimited from level {level}"))
        }
    }
}

impl Describer {
    pub(super) fn formula(self, formula: &Formula) -> String {
        self.measured(formula, "")
    }

    /// "8d6 fire (+1d6 for each slot level above 3)", where the unit is "fire".
    pub(super) fn measured(self, formula: &Formula, unit: &str) -> String {
        let (value, growth) = self.sum(&formula.to_string());
        let is_wordy = !unit.is_empty() && value.contains(' ');
        let value = if is_wordy { labelled("(", &value, ")") } else { value };
        [value, labelled(" ", unit, ""), growth].concat()
    }

    /// "1 use", "3 uses".
    pub(super) fn counted(self, formula: &Formula, noun: &str) -> String {
        let plural = if self.sum(&formula.to_string()).0 == "1" { "" } else { "s" };
        self.measured(formula, &[noun, plural].concat())
    }

    /// With its sign, whichever that is.
    pub(super) fn signed(self, formula: &Formula, unit: &str) -> String {
        let text = self.measured(formula, unit);
        let (sign, size) = text.strip_prefix('-').map_or(("+", &*text), |size| ("-", size));
        // A minus belongs to the first term alone, so a sum cannot go in brackets after it.
        let is_negated_sum = sign == "-" && (size.contains(" + ") || size.contains(" - "));
        let is_one_term = !size.contains([',', '+', '-', '(']);
        if size.starts_with(char::is_alphabetic) && !is_negated_sum && !is_one_term {
            format!("{sign}({size})")
        } else {
            [sign, size].concat()
        }
    }

    pub(super) fn damage(self, part: &Part) -> String {
        if part.kind.is_none() && part.amount == Formula::from(Variable::Damage) {
            return "the same damage".into();
        }
        self.measured(&part.amount, part.kind.map_or("damage", Keyword::word))
    }

    pub(super) fn span(self, span: &Span) -> String {
        match span {
            Span::Of(count, unit) => self.counted(count, unit.word()),
            Span::Forever => "until something ends it".into(),
        }
    }

    /// "for 1 minute".
    pub(super) fn duration(self, span: Option<&Span>) -> String {
        match span {
            Some(span @ Span::Of(..)) => labelled("for ", &self.span(span), ""),
            Some(span) => self.span(span),
            None => String::new(),
        }
    }

    /// The value of a formula's text at the lowest slot and level, and how it grows from there.
    fn sum(self, text: &str) -> (String, String) {
        if text == "hp+missing" {
            return ("its max HP".into(), String::new());
        }
        let (mut figures, mut wordy, mut start) = (String::new(), String::new(), 0);
        let signs = outside_brackets(text).into_iter().filter(|(at, letter)| *at > 0 && matches!(letter, '+' | '-'));
        for end in signs.map(|(at, _)| at).chain([text.len()]) {
            let (signed, term) = (&text[start..end], text[start..end].trim_start_matches(['+', '-']));
            if self.is_figure(term) {
                figures.push_str(signed);
            } else {
                wordy.push_str(if signed.starts_with('-') { " - " } else { " + " });
                wordy.push_str(&self.term(term));
            }
            start = end;
        }
        let Some(figures) = Formula::parse(&figures) else {
            let bare = wordy.strip_prefix(" + ").map_or_else(|| wordy.replacen(" - ", "-", 1), str::to_owned);
            return (bare, String::new());
        };
        let growth = commas(&[self.growth(&figures, true), self.growth(&figures, false)]);
        (format!("{}{wordy}", self.value(&figures, self.slot, 1)), labelled(" (", &growth, ")"))
    }

    /// Whether a term comes to dice and a number, once a slot and a level are chosen.
    fn is_figure(self, term: &str) -> bool {
        let Some(formula) = Formula::parse(term) else { return false };
        let is_stepped = term.contains("from(") || term.contains(")d");
        let is_settled = |variable: &Variable| match variable {
            Variable::Up | Variable::Tier => true,
            Variable::Slot if term != "slot" => true,
            Variable::Level if is_stepped => true,
            _ => self.known(*variable).is_some(),
        };
        Variable::ALL.iter().all(|variable| !formula.uses(*variable) || is_settled(variable))
    }

    /// A product, a die, a limit or a variable, in words.
    fn term(self, term: &str) -> String {
        let whole = |text: &str| {
            let (value, growth) = self.sum(text);
            value + &growth
        };
        let last_of = |text: &str, signs: &[char]| outside_brackets(text).into_iter().rfind(|it| signs.contains(&it.1));
        if let Some((at, sign)) = last_of(term, &['*', '/']) {
            if let Some(halved) = term.strip_prefix('(').and_then(|term| term.strip_suffix("+1)/2"))
                && Variable::from_word(halved).is_some()
            {
                let (name, article) = (whole(halved), if self.level == "level" { "the " } else { "" });
                return format!("half {article}{name} rounded up");
            }
            let (left, right) = (whole(&term[..at]), whole(&term[at + 1..]));
            return match (sign, &*right) {
                ('/', "2") if left == "level" => "half the level".into(),
                ('/', "2") => labelled("half ", &left, ""),
                ('/', _) => format!("{left} / {right}"),
                _ => format!("{left} x {right}"),
            };
        }
        if let Some(variable) = Variable::from_word(term) {
            return self.name_of(variable);
        }
        if let Some((at, _)) =
            last_of(term, &['d']).filter(|(at, _)| *at == 0 || !term[..*at].ends_with(char::is_alphabetic))
        {
            let count = if at == 0 { String::new() } else { whole(&term[..at]) };
            return format!("{count}d{}", whole(&term[at + 1..]));
        }
        let Some((function, inner)) = term.strip_suffix(')').and_then(|term| term.split_once('(')) else {
            return term.into();
        };
        let Some((at, _)) = last_of(inner, &[',']) else { return labelled("(", &whole(inner), ")") };
        let (first, second) = (&inner[..at], &inner[at + 1..]);
        let (value, limit) = if self.is_figure(first) { (second, first) } else { (first, second) };
        format!("{}, at {} {}", whole(value), if function == "min" { "most" } else { "least" }, whole(limit))
    }

    /// How the figures change with the slot, or else with the level.
    fn growth(self, figures: &Formula, by_slot: bool) -> String {
        let (noun, first, last) = if by_slot { ("slot level", self.slot, MAX_SLOT) } else { ("level", 1, MAX_LEVEL) };
        let at = |step| if by_slot { self.value(figures, step, 1) } else { self.value(figures, self.slot, step) };
        let steps: Vec<i64> = (first + 1..=last).filter(|step| at(*step) != at(step - 1)).collect();
        let Some(&start) = steps.first() else { return String::new() };
        let gain_at = |step: i64| gain(&at(step - 1), &at(step));
        let Some(gain) = gain_at(start).filter(|gain| steps.iter().all(|step| gain_at(*step).as_ref() == Some(gain)))
        else {
            return commas(&each(&steps, &|step| format!("{} from {noun} {step}", at(*step))));
        };
        let gap = start - first;
        let is_regular = (first + 1..=last).all(|step| steps.contains(&step) == ((step - first) % gap == 0));
        if is_regular && gap == 1 {
            format!("+{gain} for each {noun} above {first}")
        } else if is_regular && steps.len() > 1 {
            format!("+{gain} for every {gap} {noun}s above {first}")
        } else {
            let plural = if steps.len() > 1 { "s" } else { "" };
            format!("{gain} more at {noun}{plural} {}", list(&each(&steps, &i64::to_string), " and "))
        }
    }

    fn value(self, figures: &Formula, slot: i64, level: i64) -> Amount {
        let level = self.known(Variable::Level).unwrap_or(level);
        figures.evaluate(&|variable| {
            self.known(variable).unwrap_or(match variable {
                Variable::Slot => slot,
                Variable::Up => slot - self.slot,
                Variable::Level => level,
                Variable::Tier => 1 + TIERS.iter().filter(|from| level >= **from).count() as i64,
                _ => 0,
            })
        })
    }

    fn known(self, variable: Variable) -> Option<i64> {
        if variable == Variable::Dc {
            return self.dc;
        }
        let numbers = self.numbers?;
        match variable {
            Variable::Modifier => Some(numbers.modifier),
            Variable::Proficiency => Some(numbers.proficiency),
            Variable::Level => Some(numbers.level),
            Variable::Slot => Some(numbers.slot),
            Variable::Up => Some(numbers.up),
            Variable::Amount => Some(numbers.amount),
            Variable::Damage if numbers.damage > 0 => Some(numbers.damage),
            Variable::LastPart if numbers.last_part > 0 => Some(numbers.last_part),
            Variable::Charges if numbers.charges > 0 => Some(numbers.charges),
            _ => None,
        }
    }

    fn name_of(self, variable: Variable) -> String {
        String::from(match variable {
            Variable::Modifier => self.modifier,
            Variable::Proficiency => self.proficiency,
            Variable::Level => self.level,
            Variable::Slot => "the slot's level",
            Variable::Up => "the slot levels above the spell's",
            Variable::Tier => "the number of cantrip dice",
            Variable::Dc => "your save DC",
            Variable::Strength
            | Variable::Dexterity
            | Variable::Constitution
            | Variable::Intelligence
            | Variable::Wisdom
            | Variable::Charisma => return variable.word().to_ascii_uppercase() + " modifier",
            Variable::StrengthScore => "STR score",
            Variable::DexterityScore => "DEX score",
            Variable::AttackModifier => "the attack's ability modifier",
            Variable::Damage => "the damage",
            Variable::LastPart => "the last part of the damage",
            Variable::Amount => "the amount given",
            Variable::HitPoints => "its HP",
            Variable::Missing => "the HP that it lacks",
            Variable::Speed => "its speed",
            Variable::MaxHitPoints => "its max HP",
            Variable::Spent => "the uses spent so far",
            Variable::Charges => "the item's charges left",
            Variable::Caught => "the number of creatures caught",
            Variable::SpellLevel => "that spell's level",
        })
    }
}

/// What is added to one amount to make another. None if anything is taken away or the dice change their kind.
fn gain(before: &Amount, after: &Amount) -> Option<Amount> {
    let count_of = |amount: &Amount, sides| amount.dice.iter().filter(|it| it.1 == sides).map(|it| it.0).sum::<i64>();
    let mut gain = Amount::constant(after.constant - before.constant);
    for (_, sides) in &after.dice {
        gain.add(&Amount::of(count_of(after, *sides) - count_of(before, *sides), *sides), 1);
    }
    let keeps_dice = before.dice.iter().all(|(count, sides)| count_of(after, *sides) >= *count);
    (keeps_dice && gain.constant >= 0 && gain.dice.iter().all(|(count, _)| *count > 0)).then_some(gain)
}
