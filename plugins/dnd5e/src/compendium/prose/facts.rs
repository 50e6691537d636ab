//! What a tree does, in terms that can be held against a text.

use std::collections::BTreeSet;

use dnd5e_rules::amount::Amount;
use dnd5e_rules::content::{EffectDef, Formula, Part, Shape, Step, Targeting, Trigger, Variable};
use serde::Serialize;
use serde_json::Value;

use crate::compendium::words;

/// The keys of rules that only someone who has read the text would write.
const ELABORATE: &str = "again aura casts check choose contest cure features grants missiles modifiers pool summon table teleport transform triggers zone";

/// Each fact is worded as the mark would name it.
#[derive(Default)]
pub struct Facts {
    pub all: Vec<String>,
    /// Those that do harm if the text does not bear them out.
    pub damage: Vec<String>,
}

impl Facts {
    /// `dc` is the feature's own.
    pub fn of(target: Option<&Targeting>, steps: &[Step], triggers: &[Trigger], dc: Option<&Formula>) -> Self {
        let mut facts = Self::default();
        if let Some(area) = target.and_then(|target| target.area.as_ref()) {
            let shape = if area.shape == Shape::Aura { Shape::Sphere } else { area.shape };
            facts.all.push(format!("a {}-ft {shape}", least(&area.feet)));
        }
        if target.is_some_and(|target| target.only.is_some()) {
            facts.all.push("whom it affects".to_owned());
        }
        facts.add(steps, "", dc);
        triggers.iter().for_each(|trigger| facts.add(&trigger.steps, " each turn", dc));
        facts
    }

    fn add(&mut self, steps: &[Step], when: &str, dc: Option<&Formula>) {
        for step in steps {
            match step {
                Step::Attack(attack) => {
                    self.all.push("an attack roll".to_owned());
                    self.all.extend(attack.bonus.as_ref().map(|bonus| format!("{:+} to hit", least(bonus).constant)));
                    self.all.extend(attack.two_handed.as_ref().map(|dice| format!("{} with two hands", least(dice))));
                    if attack.half {
                        self.all.push("half damage on a miss".to_owned());
                    }
                }
                Step::Save(save) => {
                    self.all.push(format!("the {} save", save.ability.short()));
                    self.all.extend(save.dc.as_ref().or(dc).map(|dc| format!("DC {}", least(dc))));
                    if save.half {
                        self.harm("half damage on a save".to_owned());
                    }
                    self.add(&save.fail, " on a failed save", dc);
                    self.add(&save.pass, " on a save", dc);
                    continue;
                }
                Step::Damage(part) => {
                    let kind = part.kind.map(|kind| format!(" {kind}")).unwrap_or_default();
                    self.harm(format!("{}{kind}{when}", least(&part.amount)));
                    self.grow(&part.amount);
                }
                Step::Heal(amount) | Step::Temporary(amount) => {
                    let kind = if matches!(step, Step::Heal(_)) { "" } else { " temporary" };
                    self.all.push(format!("{}{kind} HP{when}", least(amount)));
                    self.grow(amount);
                }
                Step::Push(feet) => self.all.push(format!("a push of {} ft", least(feet))),
                Step::Proof(_) => self.all.push("immunity after a save".to_owned()),
                Step::If(_) => self.all.push("a proviso".to_owned()),
                Step::Apply(effect) => self.add_effect(effect, when),
                _ => {}
            }
            step.children().into_iter().for_each(|steps| self.add(steps, when, dc));
        }
    }

    fn add_effect(&mut self, effect: &EffectDef, when: &str) {
        self.all.extend(effect.conditions.iter().map(|condition| format!("{condition}{when}")));
        self.all.extend(effect.kind.map(|kind| format!("the {kind}")));
        self.all.extend(effect.escape.as_ref().and_then(|escape| escape.dc).map(|dc| format!("escape DC {dc}")));
        self.all.extend(effect.repeat.map(|_| "the repeated save".to_owned()));
        if effect.lasts.is_some() || !effect.until.is_empty() {
            self.all.push("how long it lasts".to_owned());
        }
    }

    fn harm(&mut self, fact: String) {
        self.damage.push(fact.clone());
        self.all.push(fact);
    }

    fn grow(&mut self, amount: &Formula) {
        if [Variable::Up, Variable::Slot, Variable::Tier, Variable::Level].into_iter().any(|it| amount.uses(it)) {
            self.all.push("more at higher levels".to_owned());
        }
    }
}

/// Every word and die anywhere in an entry, but for its text.
#[derive(Default)]
pub struct Mentions {
    keys: BTreeSet<String>,
    words: BTreeSet<String>,
    dice: BTreeSet<(i64, i64)>,
}

impl Mentions {
    pub fn of(entry: &impl Serialize) -> Self {
        let mut mentions = Self::default();
        mentions.add(&serde_json::to_value(entry).unwrap_or_default());
        mentions
    }

    /// Whether it has rules of a kind that the reader did not find in its text.
    pub fn goes_beyond(&self, read: &Self) -> bool {
        ELABORATE.split(' ').any(|key| self.keys.contains(key) && !read.keys.contains(key))
    }

    pub fn has(&self, start: &str) -> bool {
        self.keys.iter().chain(&self.words).any(|word| word.starts_with(start))
    }

    pub fn all(&self) -> impl Iterator<Item = &str> {
        self.keys.iter().chain(&self.words).map(String::as_str)
    }

    pub fn has_key(&self, key: &str) -> bool {
        self.keys.contains(key)
    }

    pub fn has_word(&self, word: &str) -> bool {
        self.words.contains(word)
    }

    pub fn has_dice(&self, amount: &Amount) -> bool {
        amount.dice.iter().all(|(count, sides)| self.dice.contains(&(count.abs(), *sides)))
    }

    fn add(&mut self, value: &Value) {
        match value {
            Value::Object(fields) => {
                for (key, value) in fields.iter().filter(|(key, _)| *key != "text") {
                    self.keys.insert(key.clone());
                    self.add(value);
                }
            }
            Value::Array(values) => values.iter().for_each(|value| self.add(value)),
            Value::String(text) => {
                let words = words::split(text);
                let formula = Part::parse(text).map(|part| least(&part.amount));
                let amounts = words.iter().filter_map(|word| Amount::parse(word)).chain(formula);
                self.dice.extend(amounts.flat_map(|amount| amount.dice).map(|(count, sides)| (count.abs(), sides)));
                self.words.extend(words);
            }
            other => drop(self.words.insert(other.to_string())),
        }
    }
}

/// At the lowest level, and without anyone's modifier.
fn least(formula: &Formula) -> Amount {
    formula.evaluate(&|variable| i64::from(matches!(variable, Variable::Tier | Variable::Level)))
}
