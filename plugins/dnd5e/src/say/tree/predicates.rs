//! Predicates as clauses.

use dnd5e_rules::content::{Predicate, SpellTrait};
use dnd5e_rules::terms::{ArmorKind, Condition, Property};

use super::Describer;
use super::modifiers::rolls;
use super::phrases::{each, labelled, list, words};

/// A verb, and its denial.
type Verb = [&'static str; 2];

const IS: Verb = ["is", "is not"];
const HAS: Verb = ["has", "does not have"];
const HAS_DONE: Verb = ["has", "has not"];
const USES: Verb = ["uses", "does not use"];

/// Whom a predicate is asked about, and whether it is denied.
#[derive(Clone, Copy)]
struct Question {
    subject: &'static str,
    other: &'static str,
    is_denied: bool,
}

/// Clauses with one head can share it: "the weapon is" "finesse" or "ranged".
struct Clause {
    head: String,
    rest: String,
}

impl Describer {
    pub(super) fn predicate(self, predicate: &Predicate) -> String {
        let clause = self.clause(predicate, Question { subject: "it", other: self.other, is_denied: false }, None);
        clause.head + &clause.rest
    }

    /// The clause after these words, or nothing.
    pub(super) fn proviso(self, before: &str, predicate: Option<&Predicate>) -> String {
        match predicate {
            None => String::new(),
            Some(Predicate::All(parts)) if parts.is_empty() => before.replace("if ", "always"),
            Some(predicate) => labelled(before, &self.predicate(predicate), ""),
        }
    }

    /// `outer` says whether the list that it is in needs all of its clauses.
    fn clause(self, predicate: &Predicate, question: Question, outer: Option<bool>) -> Clause {
        let Question { subject: it, other, is_denied } = question;
        let (attack, weapon, action, roll) = ("the attack", "the weapon", "the action", "the roll");
        let (subject, verb, rest): (&str, Verb, String) = match predicate {
            Predicate::All(parts) => return self.joined(parts, question, !is_denied, outer),
            Predicate::Any(parts) => return self.joined(parts, question, is_denied, outer),
            Predicate::Not(inner) => return self.clause(inner, Question { is_denied: !is_denied, ..question }, outer),
            Predicate::Other(inner) => {
                return self.clause(inner, Question { subject: other, other: it, is_denied }, outer);
            }
            Predicate::Source(inner) => {
                return self.clause(inner, Question { subject: self.source, other: it, is_denied }, outer);
            }
            Predicate::Circumstance(text) => {
                let denial = if is_denied { "it is not so that " } else { "" };
                return Clause { head: String::new(), rest: [denial, text].concat() };
            }

            Predicate::Type(kinds) => (it, IS, list(&each(kinds, &|kind| one_of_type(kind)), " or ")),
            Predicate::StatBlock(names) => (it, IS, list(&each(names, &|name| with_article(name)), " or ")),
            Predicate::HasSpeed(way) => (it, HAS, format!("a {way} speed")),
            Predicate::Alignment(kinds) => (it, IS, list(kinds, " or ")),
            Predicate::SizeAtMost(size) => (it, IS, format!("{size} or smaller")),
            Predicate::RatingAtMost(rating) => (it, IS, format!("of CR {rating} or less")),
            Predicate::ScoreAtMost(ability, score) => (it, HAS, format!("{} {score} or less", ability.short())),
            Predicate::HpAtMost(most) => (it, HAS, self.measured(most, "HP or fewer")),
            Predicate::Bloodied => (it, IS, "at half its HP or fewer".into()),
            Predicate::Hurt => (it, IS, "hurt".into()),
            Predicate::Down => (it, IS, "at 0 HP".into()),
            Predicate::Dead => (it, IS, "dead".into()),
            Predicate::Condition(condition) => (it, IS, condition.to_string()),
            Predicate::ImmuneTo(Condition::Exhaustion) => (it, IS, "immune to exhaustion".into()),
            Predicate::ImmuneTo(condition) => (it, IS, format!("immune to being {condition}")),
            Predicate::Under(name) => (it, HAS, name.clone()),
            Predicate::UnderOwn(name) => (it, HAS, format!("{name} from {}", self.source)),
            Predicate::Held => (it, IS, labelled("grappled by ", self.source, "")),
            Predicate::IsSource => (it, IS, self.source.into()),
            Predicate::Ally => (it, IS, labelled("on ", self.source, "'s side")),
            Predicate::Wears(kinds) => (it, IS, labelled("wearing ", &armor(kinds), "")),
            Predicate::Concentrating => (it, IS, "concentrating".into()),
            Predicate::LacksSlots => (it, HAS_DONE, "spent a spell slot".into()),
            Predicate::Inspired => (it, HAS, "inspiration".into()),
            Predicate::Shifted => (it, IS, "in another form".into()),
            Predicate::Moved => (it, HAS_DONE, "moved in this turn".into()),
            Predicate::Surprised => (it, IS, "surprised".into()),
            Predicate::HasActed => (it, HAS_DONE, "had a turn in this fight".into()),
            Predicate::OwnTurn => (it, IS, "taking its turn".into()),
            Predicate::Fighting => (it, HAS_DONE, "fought since its last turn".into()),

            Predicate::Sees => (it, ["can see", "cannot see"], other.into()),
            Predicate::LargerBy(sizes) => (it, IS, format!("{sizes} or more sizes larger than {other}")),
            Predicate::Senses(senses) => (it, HAS, format!("{} as far as {other}", words(senses, " or "))),
            Predicate::Within(feet) => (it, IS, format!("within {feet} ft of {other}")),
            Predicate::AllyBeside => (it, HAS, labelled("an ally that can act within 5 ft of ", other, "")),
            Predicate::FoeBeside => (it, HAS, labelled("another foe in reach within 5 ft of ", other, "")),
            Predicate::Charged(feet) => (it, HAS_DONE, format!("moved {feet} ft straight at {other} this turn")),

            Predicate::Roll(kinds) => (roll, IS, rolls(kinds, false)),
            Predicate::Using(ability) => (roll, USES, ability.short()),
            Predicate::Untrained => (roll, ["adds no", "adds the"], "proficiency bonus".into()),
            Predicate::Expert => (roll, HAS, "expertise".into()),
            Predicate::Advantage => (roll, HAS, "advantage".into()),
            Predicate::Disadvantage => (roll, HAS, "disadvantage".into()),
            Predicate::Attack => (action, IS, "an attack".into()),
            Predicate::Melee => (attack, IS, "melee".into()),
            Predicate::Ranged => (attack, IS, "ranged".into()),
            Predicate::Weapon => (attack, IS, "with a weapon".into()),
            Predicate::Property(property) => (weapon, IS, with_property(*property)),
            Predicate::Mastery(name) => (weapon, IS, format!("a mastered one with {name}")),
            Predicate::Mastered => (weapon, IS, "one that it has mastered".into()),
            Predicate::LastAttack => (attack, IS, "the last of its action".into()),
            Predicate::WithSlot => ("the spell", IS, "cast with a slot".into()),
            Predicate::TwoHanded => (weapon, IS, "held in two hands".into()),
            Predicate::OffHand => (weapon, IS, "in the off hand".into()),
            Predicate::Critical => (attack, IS, "a critical hit".into()),
            Predicate::Spell => (action, IS, "a spell".into()),
            Predicate::Twenty => (roll, IS, "a natural 20".into()),
            Predicate::ThisWeapon => (attack, IS, "with this weapon".into()),
            Predicate::Reaction => (attack, IS, "a reaction".into()),
            Predicate::School(schools) => ("the spell", IS, labelled("of ", &list(schools, " or "), "")),
            Predicate::SpellIs(SpellTrait::Save) => ("the spell", HAS, "a save".into()),
            Predicate::SpellIs(SpellTrait::Damaging) => ("the spell", HAS, "damage".into()),
            Predicate::SpellIs(SpellTrait::LongDuration) => ("the spell", HAS, "a duration of a minute or more".into()),
            Predicate::SpellIs(SpellTrait::Aimed) => ("the spell", HAS, "a range".into()),
            Predicate::SpellIs(SpellTrait::Single) => ("the spell", HAS, "only one target".into()),
            Predicate::SpellIs(SpellTrait::Action) => ("the spell", HAS, "a casting time of one action".into()),
            Predicate::SpellIs(SpellTrait::Material) => ("the spell", HAS, "a material component".into()),
            Predicate::SpellIs(SpellTrait::Somatic) => ("the spell", HAS, "a somatic component".into()),
            Predicate::SpellIs(SpellTrait::Widening) => {
                ("the spell", IS, "aimed at as many as a higher slot allows".into())
            }
            Predicate::SpellOf(class) => ("the spell", IS, with_article(class) + " spell"),
            Predicate::SeveralTargets => ("the spell", HAS, "several targets".into()),
            Predicate::FirstHit => (attack, IS, "the spell's first hit".into()),
            Predicate::Magical => (action, IS, "magical".into()),
            Predicate::Area => (action, HAS, "an area".into()),
            Predicate::Harmful => (action, IS, "harmful".into()),
            Predicate::Named(names) => (action, IS, list(names, " or ")),
            Predicate::Deals(kinds) => ("the damage", IS, words(kinds, " or ")),
            Predicate::Inflicts(conditions) => {
                ("the save", IS, labelled("against being ", &words(conditions, " or "), ""))
            }
            Predicate::FailedBy(margin) => (roll, ["fails", "does not fail"], format!("by {margin} or more")),
            Predicate::AtMost(first_formula, second_formula) => {
                let (first, second) = (self.formula(first_formula), self.formula(second_formula));
                let rest = match (first.parse::<i64>().is_ok(), is_denied) {
                    _ if second_formula.to_string() == "spent" => {
                        let bound = if is_denied { "fewer than" } else { "at least" };
                        format!("it has spent {bound} {}", self.counted(first_formula, self.use_noun))
                    }
                    _ if first_formula.to_string() == "spent" => {
                        let bound = if is_denied { "over" } else { "at most" };
                        format!("it has spent {bound} {}", self.counted(second_formula, self.use_noun))
                    }
                    (true, false) => format!("{second} is at least {first}"),
                    (true, true) => format!("{second} is under {first}"),
                    (false, false) => format!("{first} is at most {second}"),
                    (false, true) => format!("{first} is over {second}"),
                };
                return Clause { head: String::new(), rest };
            }
        };
        Clause { head: [subject, " ", verb[usize::from(is_denied)], " "].concat(), rest }
    }

    /// An "or" inside an "and", or the reverse, is put in brackets.
    fn joined(self, parts: &[Predicate], question: Question, needs_all: bool, outer: Option<bool>) -> Clause {
        let word = if needs_all { " and " } else { " or " };
        let clauses: Vec<Clause> = parts.iter().map(|part| self.clause(part, question, Some(needs_all))).collect();
        let mut runs = Vec::new();
        for run in clauses.chunk_by(|first, second| first.head == second.head) {
            let (head, rests) = (&run[0].head, each(run, &|clause| clause.rest.clone()));
            runs.push(match head.strip_suffix("is not ") {
                Some(subject) if needs_all && run.len() > 1 => format!("{subject}is neither {}", rests.join(" nor ")),
                // "It is not a or b" would be read as denying both.
                _ if head.contains("not ") => each(&rests, &|rest| [&**head, rest].concat()).join(word),
                _ => [&**head, &rests.join(word)].concat(),
            });
        }
        let mut rest = runs.join(word);
        if parts.is_empty() {
            rest.push_str(if needs_all { "true" } else { "false" });
        }
        Clause {
            head: String::new(),
            rest: if outer == Some(!needs_all) && parts.len() > 1 { labelled("(", &rest, ")") } else { rest },
        }
    }
}

/// "a fiend", "an elemental", "undead".
pub fn one_of_type(kind: &str) -> String {
    match kind {
        "undead" | "fey" => kind.into(),
        _ => with_article(kind),
    }
}

pub fn with_article(noun: &str) -> String {
    let starts_with_vowel = noun.starts_with(['a', 'e', 'i', 'o', 'u', 'A', 'E', 'I', 'O', 'U']);
    labelled(if starts_with_vowel { "an " } else { "a " }, noun, "")
}

/// What a weapon with this property is.
fn with_property(property: Property) -> String {
    match property {
        Property::Monk => "a monk weapon".into(),
        Property::Unarmed => "an unarmed strike".into(),
        Property::Ammunition | Property::Loading | Property::Reach => format!("one with {property}"),
        _ => property.to_string(),
    }
}

fn armor(kinds: &[ArmorKind]) -> String {
    let is_any = [ArmorKind::Light, ArmorKind::Medium, ArmorKind::Heavy].iter().all(|kind| kinds.contains(kind));
    let mut worn = Vec::new();
    for kind in kinds {
        match kind {
            ArmorKind::Shield => worn.push("a shield".into()),
            ArmorKind::Light if is_any => worn.push("armor".into()),
            _ if is_any => {}
            _ => worn.push(format!("{kind} armor")),
        }
    }
    list(&worn, " or ")
}
