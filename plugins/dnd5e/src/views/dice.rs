//! The main figures of a spell, a feature or a potion, as data that a page can put in any language: its area, its attack
//! or save, and its dice. Where the rules branch, these are the first way's. The explanation tells the rest.

use dnd5e_rules::amount::Amount;
use dnd5e_rules::content::{
    Activity, Feature, Formula, Hook, Modifier, Part, Predicate, Spell, Step, Targeting, Trigger, Variable, attack_in,
    damage_in,
};
use dnd5e_rules::derive::{Facts, Scope, View};
use serde_json::{Value, json};

use crate::util::without_blanks;

/// A formula with one of these cannot be worked out until it is used.
const UNKNOWN_AHEAD: [Variable; 9] = [
    Variable::Damage,
    Variable::LastPart,
    Variable::HitPoints,
    Variable::Missing,
    Variable::MaxHitPoints,
    Variable::SpellLevel,
    Variable::Spent,
    Variable::Charges,
    Variable::Caught,
];

pub fn of_spell(view: View<'_>, scope: Scope<'_>, spell: &Spell) -> Value {
    let mut rules = Rules::default();
    rules.add_steps(&spell.steps);
    if let Some(again) = &spell.again {
        rules.add_steps(&again.steps);
    }
    let deals = damage_in(&spell.steps).iter().filter_map(|part| part.kind).collect();
    // Each ray is shown with what all of them deal, and without what only the first to hit does.
    let has_rays = spell.target.as_ref().is_some_and(|it| it.missiles.is_some()) && attack_in(&spell.steps).is_some();
    let facts = Facts { deals, has_hit: has_rays, ..scope.facts.clone() };
    Figures { view, scope: Scope { facts: &facts, ..scope }, rules }.all(spell.target.as_deref())
}

pub fn of_feature(view: View<'_>, scope: Scope<'_>, feature: &Feature) -> Value {
    let mut rules = Rules::default();
    rules.add_steps(&feature.steps);
    rules.add_triggers(&feature.triggers);
    Figures { view, scope, rules }.all(feature.target.as_deref())
}

pub fn of_activity(view: View<'_>, scope: Scope<'_>, activity: &Activity) -> Value {
    let mut rules = Rules::default();
    rules.add_steps(&activity.steps);
    Figures { view, scope, rules }.all(activity.target.as_deref())
}

/// The lists of steps that something may run, now or later, each before those that it holds.
#[derive(Default)]
struct Rules<'a>(Vec<&'a [Step]>);

impl<'a> Rules<'a> {
    fn add_steps(&mut self, steps: &'a [Step]) {
        self.0.push(steps);
        for step in steps {
            match step {
                // The other choices and the rows of a table are often mishaps.
                Step::Choose(choices) => choices.iter().take(1).for_each(|choice| self.add_steps(&choice.steps)),
                Step::Table(_) => {}
                Step::Zone(zone) => self.add_triggers(&zone.triggers),
                Step::Apply(effect) => {
                    self.add_triggers(&effect.triggers);
                    effect.actions.iter().for_each(|action| self.add_steps(&action.steps));
                }
                _ => step.children().into_iter().for_each(|steps| self.add_steps(steps)),
            }
        }
    }

    /// One that waits for a circumstance, or for its bearer to be hurt, is a side effect.
    fn add_triggers(&mut self, triggers: &'a [Trigger]) {
        for trigger in triggers {
            if trigger.at != [Hook::Damaged] && !matches!(trigger.when, Some(Predicate::Circumstance(_))) {
                self.add_steps(&trigger.steps);
            }
        }
    }

    fn steps(&self) -> impl Iterator<Item = &'a Step> {
        self.0.iter().copied().flatten()
    }

    /// The parts of the first blow.
    fn damage(&self) -> Vec<&'a Part> {
        let parts = |steps: &&'a [Step]| -> Vec<&'a Part> {
            steps.iter().filter_map(|step| if let Step::Damage(part) = step { Some(part) } else { None }).collect()
        };
        self.0.iter().map(parts).find(|parts| !parts.is_empty()).unwrap_or_default()
    }
}

struct Figures<'a> {
    view: View<'a>,
    scope: Scope<'a>,
    rules: Rules<'a>,
}

impl Figures<'_> {
    fn all(&self, target: Option<&Targeting>) -> Value {
        let number = |formula: &Formula| self.view.evaluate(formula, self.scope).constant;
        let area = target.and_then(|target| target.area.as_ref());
        let mut figures = json!({
            "area": area.map(|area| json!({"shape": area.shape, "feet": number(&area.feet)})),
            "missiles": target.and_then(|target| target.missiles.as_ref()).map(number),
            "hit_points": target.and_then(|target| self.amount(target.pool.as_ref()?)),
            "damage": self.damage(),
        });
        for step in self.rules.steps() {
            let (key, value) = match step {
                Step::Attack(attack) => {
                    ("attack", json!(attack.bonus.as_ref().map_or(self.scope.numbers.attack, number)))
                }
                Step::Save(save) => {
                    let dc = save.dc.as_ref().map_or(self.scope.numbers.dc, number);
                    ("save", json!({"ability": save.ability, "dc": dc, "half": save.half}))
                }
                Step::Heal(amount) | Step::HealShared(amount) | Step::HealUpTo(amount, _) => {
                    ("healing", json!(self.healing(amount)))
                }
                Step::Temporary(amount) => ("temporary", json!(self.amount(amount))),
                // Any other condition is more often a price that its user pays.
                Step::Apply(effect) if !effect.conditions.is_empty() && !figures["save"].is_null() => {
                    ("conditions", json!(effect.conditions))
                }
                Step::Apply(effect) => ("bonus", json!(effect.modifiers.iter().find_map(|it| self.bonus_dice(it)))),
                _ => continue,
            };
            if figures[key].is_null() {
                figures[key] = value;
            }
        }
        without_blanks(figures)
    }

    fn amount(&self, formula: &Formula) -> Option<Amount> {
        if UNKNOWN_AHEAD.iter().any(|variable| formula.uses(*variable)) {
            return None;
        }
        Some(self.view.evaluate(formula, self.scope)).filter(|amount| *amount != Amount::default())
    }

    /// With what its user's features add to the first part, where that is dealt at once.
    fn damage(&self) -> Value {
        let Scope { subject, facts, .. } = self.scope;
        let parts = self.rules.damage().into_iter();
        let mut parts: Vec<_> = parts.filter_map(|part| Some((self.amount(&part.amount)?, part.kind))).collect();
        if let Some((first, _)) = parts.first_mut()
            && !facts.deals.is_empty()
        {
            for (_, more) in self.view.improve_damage(subject, None, facts, first) {
                first.add(&more, 1);
            }
        }
        parts.iter().map(|(dice, kind)| json!({"dice": dice, "type": kind})).collect()
    }

    fn healing(&self, formula: &Formula) -> Option<Amount> {
        let (mut amount, Scope { subject, facts, .. }) = (self.amount(formula)?, self.scope);
        for gift in self.view.sure(subject, None, facts, &|modifier| matches!(modifier, Modifier::Heals(_))) {
            if let Modifier::Heals(more) = &gift.modifier {
                amount.add(&self.view.amount_during(subject, &gift, more, facts), 1);
            }
        }
        Some(amount)
    }

    fn bonus_dice(&self, modifier: &Modifier) -> Option<Amount> {
        let Modifier::Bonus(_, bonus) = modifier else { return None };
        self.amount(bonus).filter(|amount| !amount.dice.is_empty())
    }
}
