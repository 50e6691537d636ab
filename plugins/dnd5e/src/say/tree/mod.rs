//! The content tree in plain English, for the model that runs the game.
//!
//! "It" is a step's target or an effect's bearer. A colon opens a list that runs to the next semicolon, and square
//! brackets hold a list inside another. Every match is exhaustive, so a new kind of rule cannot go untold.

mod effects;
mod formulas;
mod grants;
mod modifiers;
mod phrases;
pub mod players;
mod predicates;
mod steps;
#[cfg(test)]
mod tests;

use self::formulas::without_unlimited;
use dnd5e_rules::content::{
    Activity, DAY, EffectDef, Feature, HOUR, MINUTE, Modifier, Predicate, ROUND, Span, Spell, Step, Variable,
    all_steps, attack_in, damage_in, save_in,
};
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, Condition, Rest};
use dnd5e_rules::world::Numbers;

use crate::text::count;
pub(super) use grants::{by_level, casting, gifts, is_due, prepared};
use phrases::{commas, each, labelled, nested, only_if, sentences, sequence, with_terms, without_repeats};
use players::Reader;

/// In the order of the abilities.
const MODIFIERS: [&str; 6] =
    ["STR modifier", "DEX modifier", "CON modifier", "INT modifier", "WIS modifier", "CHA modifier"];

/// What is known of whoever uses the rule that is being told.
#[derive(Clone, Copy)]
struct Describer {
    /// With these, formulas are worked out. Without them, they are put in words.
    numbers: Option<Numbers>,
    /// Of a save that gives none.
    dc: Option<i64>,
    /// The lowest slot that it can be used with.
    slot: i64,
    /// What the rule's source is called, its `mod` and its `level`.
    source: &'static str,
    modifier: &'static str,
    level: &'static str,
    proficiency: &'static str,
    /// What the other party is called.
    other: &'static str,
    /// What one of its uses is called, and how many a trigger takes.
    use_noun: &'static str,
    spends: i64,
    reader: Reader,
}

impl Describer {
    const PLAIN: Self = Self {
        numbers: None,
        dc: None,
        slot: 1,
        source: "the source",
        modifier: "your modifier",
        level: "your level",
        proficiency: "your proficiency bonus",
        other: "the other creature",
        use_noun: "use",
        spends: 1,
        reader: Reader::GameMaster,
    };

    fn knowing(numbers: Numbers) -> Self {
        let source = if numbers.is_spell { "the caster" } else { "the source" };
        Self { numbers: Some(numbers), dc: Some(numbers.dc).filter(|dc| *dc > 0), source, ..Self::PLAIN }
    }

    fn of_spell(spell: &Spell) -> Self {
        Self { slot: spell.level.clamp(0, 9), source: "the caster", modifier: "your casting modifier", ..Self::PLAIN }
    }

    fn of_feature(feature: &Feature) -> Self {
        if Condition::from_word(&feature.name).is_some() {
            return Self { level: "its exhaustion", ..Self::PLAIN };
        }
        let dc = feature.dc.as_ref().and_then(|dc| dc.to_string().parse().ok());
        let use_noun = if has_charges(feature) { "charge" } else { "use" };
        Self { dc, use_noun, spends: feature.spends.unwrap_or(1), ..Self::of_bearer(feature.ability) }
    }

    fn of_bearer(ability: Option<Ability>) -> Self {
        let modifier = ability.map_or("casting modifier", |ability| MODIFIERS[ability as usize]);
        Self { source: "the user", modifier, level: "level", proficiency: "proficiency bonus", ..Self::PLAIN }
    }

    /// A spell's rules, without its `about`, `left` and `text`.
    fn spell(self, spell: &Spell) -> String {
        let mut parts = vec![self.activity(spell.target.as_deref(), &spell.steps, spell.range.is_empty())];
        if spell.target.is_none() && matches!(spell.steps.first(), Some(Step::Apply(_))) {
            parts[0].insert_str(0, "on the caster, ");
        }
        if let Some(again) = &spell.again {
            let is_same = self.steps(&again.steps) == self.steps(&spell.steps);
            let told = self.activity(again.target.as_deref(), if is_same { &[] } else { &again.steps }, true);
            parts.push(labelled("On later turns: ", &commas(&[only_if(is_same, "the same again"), told]), ""));
        }
        let moments = each(&spell.reactions, &|trigger| self.moment(trigger));
        parts.push(labelled("Offered ", &moments.join(", or "), ""));
        parts.push(only_if(spell.sole, "Casting it again ends the earlier one"));
        if let Some(lasts) = &spell.lasts {
            let span = self.span(lasts);
            if spell.duration.is_empty() || matches!(lasts, Span::Of(count, _) if count.uses(Variable::Up)) {
                parts.push(labelled("Lasts ", &span, ""));
            }
        }
        for longer in &spell.longer {
            let freed = if spell.concentration && !longer.concentration { ", without concentration" } else { "" };
            parts.push(format!("From slot level {} it lasts {}{freed}", longer.slot, self.span(&longer.lasts)));
        }
        without_repeats(&sentences(&parts))
    }

    /// A feature's rules, without its `about`, `left` and `text`.
    fn feature(self, feature: &Feature) -> String {
        let used = commas(&[routines(feature), self.activity(feature.target.as_deref(), &feature.steps, true)]);
        let used = sequence(&[used, self.casts(feature)]);
        let aura = feature.aura.as_ref().map(|aura| self.zone(aura)).unwrap_or_default();
        let granted = feature.grants.as_deref().map(grants::granted).unwrap_or_default();
        let emptied =
            labelled(&format!("after its last {}: ", self.use_noun), &nested(self.steps(&feature.emptied)), "");
        let holds = self.holds(&feature.conditions, &feature.modifiers, &feature.triggers);
        let holds = sequence(&[holds, aura, granted, emptied]);
        let is_constant = !feature.conditions.is_empty() || !feature.modifiers.is_empty() || feature.aura.is_some();
        let besides = if is_constant { ". At all times: " } else { ". Also: " };
        let rules = if used.is_empty() { holds } else { used + &labelled(besides, &holds, "") };
        let mut terms = each(&feature.properties, &ToString::to_string);
        if feature.magical {
            terms.push("magical".into());
        }
        if let (None, Some(dc)) = (self.dc, &feature.dc) {
            terms.push(labelled("DC ", &self.formula(dc), ""));
        } else if let Some(dc) = self.dc
            && !feature.casts.is_empty()
        {
            terms.push(format!("spell DC {dc}"));
        }
        if let Some(ability) = feature.ability {
            // Where a formula has the modifier, the rules name the ability already.
            terms.push(only_if(
                !rules.contains(self.modifier) || rules.contains(" save or "),
                &labelled("uses ", &ability.short(), ""),
            ));
        }
        if feature.ability.is_none() {
            terms.push(labelled("uses the best of ", &commas(&each(&feature.abilities, &|it| it.short())), ""));
        }
        let required = feature.requires.as_deref().map(grants::requirement).unwrap_or_default();
        let rules = with_terms(&commas(&[self.limits(feature), rules]), &terms);
        let kind = labelled("(", &commas(&[feature.group.clone(), required]), ") ");
        without_repeats((kind + &rules).trim_end())
    }

    /// What a feature takes, how often it can be used, and when.
    fn limits(self, feature: &Feature) -> String {
        let mut parts = vec![feature.takes.map(|takes| takes.to_string()).unwrap_or_default(), recharge(feature)];
        let (limited, unlimited) = feature.uses.as_ref().map(without_unlimited).unwrap_or_default();
        if let Some(uses) = &limited {
            // A count that is in words comes after its noun.
            let total = match self.counted(uses, self.use_noun) {
                plain if plain.starts_with(|first: char| first.is_ascii_digit()) => plain,
                _ => format!("{}s equal to {}", self.use_noun, self.formula(uses)),
            };
            parts.push(format!("{total}, {}", self.recovery(feature)));
        }
        parts.push(unlimited);
        let cost = count(self.spends, self.use_noun);
        let is_paid = !feature.steps.is_empty() && self.spends > 0;
        parts.push(match &*feature.shares {
            "" => only_if(is_paid && self.spends > 1, &labelled("costs ", &cost, "")),
            pool if feature.uses.is_some() || feature.recharge.is_some() => labelled("counts as a use of ", pool, ""),
            pool if is_paid => format!("costs {cost} of {pool}"),
            pool => labelled("draws on ", pool, ""),
        });
        if let Some(cost) = feature.legendary {
            parts.push(labelled("costs ", &count(cost, "legendary action"), ""));
        }
        parts.push(only_if(feature.once_a_round, "once a round"));
        parts.push(only_if(feature.when_named, "only if the call names it in features"));
        let beside = each(&feature.beside, &|any| any.join(" or "));
        parts.push(labelled("only beside ", &beside.join(", and "), ""));
        parts.push(only_if(feature.after_attack, "after the Attack action"));
        parts.push(only_if(feature.before_attack, "before its first attack of the turn"));
        parts.push(feature.works.map(|works| works.to_string()).unwrap_or_default());
        parts.push(self.proviso("only if ", feature.needs.as_ref()));
        commas(&parts)
    }

    /// How a feature's uses come back.
    fn recovery(self, feature: &Feature) -> String {
        match &feature.regains {
            Some(regains) if regains.to_string() == "0" => "never regained".into(),
            regains @ Some(_) if *regains == feature.uses => "back at dawn".into(),
            Some(regains) => self.formula(regains) + " back each dawn",
            None if feature.per == Some(Rest::Short) => "back after a short or long rest".into(),
            None => {
                let sooner = feature.short_from.map(|level| format!(" (a short one from level {level})"));
                let some =
                    only_if(feature.short_regains > 0, &format!(" ({} after a short one)", feature.short_regains));
                format!("back after a long rest{}{some}", sooner.unwrap_or_default())
            }
        }
    }
}

/// A clause that is true when the predicate holds: "it is undead or a fiend".
pub fn predicate(predicate: &Predicate) -> String {
    Describer::PLAIN.predicate(predicate)
}

/// What a running effect does, without its name or duration. Empty if it does nothing.
pub fn effect(def: &EffectDef, numbers: Numbers) -> String {
    let describer = Describer::knowing(numbers);
    describer.told(&describer.running(def), &def.note, &def.left, "")
}

pub fn modifier(modifier: &Modifier, numbers: Numbers) -> String {
    Describer::knowing(numbers).modifiers(std::slice::from_ref(modifier))
}

pub fn activity(activity: &Activity, numbers: Numbers) -> String {
    Describer::knowing(numbers).activity(activity.target.as_deref(), &activity.steps, true)
}

/// What using up an item does.
pub fn consumed(activity: &Activity) -> String {
    Describer::PLAIN.activity(activity.target.as_deref(), &activity.steps, true)
}

/// All of a feature but its name.
pub fn feature(feature: &Feature) -> String {
    let describer = Describer::of_feature(feature);
    describer.told(&describer.feature(feature), &feature.about, &feature.left, &feature.text)
}

/// The part of a feature that the engine applies.
pub fn feature_rules(feature: &Feature) -> String {
    Describer::of_feature(feature).feature(feature)
}

/// A feature's name and its main figures, in brackets.
pub fn brief(feature: &Feature) -> String {
    brief_knowing(feature, None)
}

/// The same, with the numbers of the effect that grants it.
pub fn brief_knowing(feature: &Feature, numbers: Option<Numbers>) -> String {
    let numbers = numbers.filter(|numbers| numbers.is_spell);
    let (describer, steps) =
        (numbers.map_or_else(|| Describer::of_feature(feature), Describer::knowing), &feature.steps);
    let mut terms = vec![routines(feature)];
    if let Some(attack) = attack_in(steps) {
        terms.push(describer.to_hit(attack, None));
    }
    if let Some(target) = &feature.target {
        terms.push(steps::distances(target));
        terms.extend(target.area.iter().map(|area| describer.area(area)));
    }
    // An attack's own damage comes before its save. What hangs on a branch is left to the full text.
    let direct = |steps: &[Step]| {
        commas(&each(steps, &|step| if let Step::Damage(part) = step { describer.damage(part) } else { String::new() }))
    };
    let mut damage = vec![direct(attack_in(steps).map_or(steps, |attack| &attack.hit))];
    if let Some(save) = save_in(steps) {
        damage.extend([describer.save_name(save.ability, save.dc.as_ref()), direct(&save.fail)]);
    } else if let ("", Some(part)) = (&*damage[0], damage_in(steps).first()) {
        damage.push(describer.damage(part));
    }
    terms.extend(damage);
    for step in all_steps(steps) {
        if let Step::Use(name) | Step::Cast(name) = step {
            terms.push(name.clone());
        } else if let Step::CastWith(grant) = step {
            terms.push(grant.name.clone());
        }
    }
    terms.push(recharge(feature));
    with_terms(&feature.name, &terms)
}

/// All that a spell does.
pub fn spell(spell: &Spell) -> String {
    Describer::PLAIN.told(&spell_rules(spell), &spell.about, &spell.left, &spell.text)
}

/// The part of a spell that the engine applies. Empty if there is none.
pub(super) fn spell_rules(spell: &Spell) -> String {
    Describer::of_spell(spell).spell(spell)
}

pub fn left_to_you(left: &str) -> String {
    labelled("Left to you: ", left, "")
}

/// A weapon's rules beside its damage.
pub(super) fn special(disadvantage: Option<&Predicate>, hit: &[Step]) -> String {
    let describer = Describer::PLAIN;
    sequence(&[describer.proviso("disadvantage if ", disadvantage), labelled("on a hit, ", &describer.steps(hit), "")])
}

/// "10 minutes", "1 hour 30 minutes". Less than a round counts as one.
pub fn seconds(seconds: i64) -> String {
    let mut left = seconds.max(0).saturating_add(ROUND - 1) / ROUND * ROUND;
    let mut parts = Vec::new();
    for (length, unit) in [(DAY, "day"), (HOUR, "hour"), (MINUTE, "minute"), (ROUND, "round")] {
        if left >= length && parts.len() < 2 {
            parts.push(count(left / length, unit));
            left %= length;
        }
    }
    if parts.is_empty() { count(0, "round") } else { parts.join(" ") }
}

fn has_charges(feature: &Feature) -> bool {
    feature.regains.is_some() && feature.uses.as_ref().is_some_and(|uses| uses.to_string() != "1")
}

fn recharge(feature: &Feature) -> String {
    match feature.recharge {
        None => String::new(),
        Some(6) => "recharge 6".into(),
        Some(least) => format!("recharge {least}-6"),
    }
}

/// Each way as so many of each action, joined by "+".
fn routines(feature: &Feature) -> String {
    let routine = |names: &Vec<String>| {
        let runs = names.chunk_by(|first, second| first == second);
        runs.map(|run| format!("{} {}", run.len(), run[0])).collect::<Vec<_>>().join(" + ")
    };
    each(&feature.routines, &routine).join(", or ")
}
