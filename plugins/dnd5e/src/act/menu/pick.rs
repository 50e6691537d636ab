//! One entry of a phone's menu, and what it leaves to the player.

use std::rc::Rc;

use dnd5e_rules::amount::Amount;
use dnd5e_rules::content::{
    Feature, Formula, Rating, Selection, Shape, Side, Spell, Step, Targeting, Timing, Variable, all_steps, attack_in,
};
use dnd5e_rules::derive::{Facts, Granted, View};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::intent::Ammunition;
use dnd5e_rules::terms::{ArmorKind, Property};
use dnd5e_rules::world::{Id, Numbers};
use serde_json::Value;
use tablehost_sdk::Result;

use crate::compendium::{self, srd};
use crate::game::{Game, ammunition};

keywords! {
    Kind {
        Attack = "attack", Spell = "spell", Ritual = "ritual",
        /// A spell that is still running.
        Again = "again",
        Feature = "feature",
        /// One that is used up.
        Item = "item",
        Scroll = "scroll",
        /// What anyone can do.
        Basic = "basic",
        Escape = "escape", DeathSave = "death_save", StandUp = "stand_up", DropProne = "drop_prone",
        EndConcentration = "end_concentration",
    }
}

#[derive(Default)]
pub struct Pick {
    pub kind: Kind,
    /// Its name, what it takes, whom it reaches and its steps, also for a spell.
    pub feature: Rc<Feature>,
    pub spell: Option<Rc<Spell>>,
    /// What casts the spell, if not the character's own magic.
    pub granted: Option<Granted>,
    /// The item that it uses up.
    pub stack: Option<Stack>,
    /// The magic ammunition that an attack shoots.
    pub ammunition: Option<Ammunition>,
    /// It has the character make another of its attacks.
    pub leads_to_attack: bool,
}

#[derive(Clone)]
pub struct Stack {
    /// Among the belongings.
    pub place: usize,
    pub name: String,
    pub quantity: i64,
}

impl Pick {
    pub(super) fn new(kind: Kind, feature: Rc<Feature>) -> Self {
        Self { kind, feature, ..Self::default() }
    }

    pub(super) fn named(kind: Kind, name: &str, takes: Option<Timing>) -> Self {
        Self::new(kind, Rc::new(Feature { name: name.to_owned(), takes, ..Feature::default() }))
    }

    pub(super) fn of_spell(kind: Kind, name: &str, spell: Rc<Spell>) -> Self {
        let (target, steps, takes) = match spell.again.as_ref().filter(|_| kind == Kind::Again) {
            Some(again) => (again.target.clone(), again.steps.clone(), spell.again_takes),
            None => (spell.target.clone(), spell.steps.clone(), Some(casting_time(&spell, kind))),
        };
        let feature = Rc::new(Feature { name: name.to_owned(), target, steps, takes, ..Feature::default() });
        Self { spell: Some(spell), ..Self::new(kind, feature) }
    }

    /// Tells it from every other on the menu.
    pub fn key(&self) -> String {
        let key = format!("{}/{}", self.kind, self.feature.name);
        self.source().map_or(key.clone(), |source| format!("{key}/{source}"))
    }

    /// The feature, wand or scroll that casts it, or the magic ammunition that it shoots.
    pub fn source(&self) -> Option<&str> {
        let stack = self.stack.as_ref().filter(|_| self.kind != Kind::Item).map(|stack| stack.name.as_str());
        stack.or(self.granted.as_ref().map(|granted| granted.feature.name.as_str()))
    }

    /// How many are left of what it uses up, or of its uses. None if nothing is counted.
    pub fn left(&self, game: &Game, id: &Id) -> Result<Option<i64>> {
        if let Some(stack) = &self.stack {
            return Ok(Some(stack.quantity));
        }
        if self.kind == Kind::Attack
            && let Some((_, shots)) = ammunition::left(game, id, &self.feature.name)?
        {
            return Ok(Some(shots));
        }
        let (view, counted) = (game.view()?, self.granted.as_ref().map_or(&self.feature, |granted| &granted.feature));
        Ok(view.uses(id, counted).filter(|_| !view.is_unlimited(id, counted)).map(|(_, left)| left))
    }

    /// With only the first of any choice, which is the usual one.
    pub fn usual_steps(&self) -> Vec<&Step> {
        usual_among(&self.feature.steps)
    }

    pub fn has_step(&self, fits: &dyn Fn(&Step) -> bool) -> bool {
        all_steps(&self.feature.steps).into_iter().any(fits)
    }

    pub fn attacks(&self) -> bool {
        self.leads_to_attack || self.has_step(&|step| matches!(step, Step::Attack(_) | Step::Strike | Step::Shoot))
    }

    /// Whether it has an area that its user lays somewhere, and not one around that user.
    pub fn has_aimed_area(&self) -> bool {
        let Some(Targeting { area: Some(area), range, .. }) = self.feature.target.as_deref() else { return false };
        area.shape != Shape::Aura && (area.shape != Shape::Sphere || range.is_some())
    }

    /// Whether its user may choose among those in its area.
    pub fn chooses_in_area(&self) -> bool {
        self.feature.target.as_ref().is_some_and(|target| target.count.is_some() || target.side == Some(Side::Allies))
    }

    /// The fields of a plan that a player may turn on for it.
    pub fn switches(&self, view: View<'_>, id: &Id) -> Vec<&'static str> {
        let feature = &self.feature;
        if self.kind != Kind::Attack || feature.target.as_ref().is_none_or(|target| target.reach.is_none()) {
            return Vec::new();
        }
        let is_versatile = attack_in(&feature.steps).is_some_and(|attack| attack.two_handed.is_some());
        let all = [
            ("two_handed", is_versatile && !view.own_block(id).wears.contains(&ArmorKind::Shield)),
            ("off_hand", feature.properties.contains(&Property::Light)),
            ("knock_out", true),
        ];
        all.into_iter().filter(|(_, applies)| *applies).map(|(name, _)| name).collect()
    }

    /// One of its formulas, when it is cast at this level.
    pub fn evaluate(&self, view: View<'_>, id: &Id, level: Option<i64>, formula: &Formula) -> Amount {
        let numbers = match &self.spell {
            Some(spell) if self.kind == Kind::Again => {
                let running = view.creature(id).effects.iter().find(|it| it.is_casting() && it.name() == spell.name);
                running.and_then(|running| running.numbers).unwrap_or_default()
            }
            Some(spell) => {
                let slot = level.unwrap_or(spell.level);
                Numbers { slot, up: slot - spell.level, ..view.casting_numbers(id) }
            }
            None => view.numbers_of(id, &self.feature),
        };
        view.evaluate(formula, view.own_scope(id, numbers, &Facts::default()))
    }

    /// The first damage or healing that it rolls, without what is added to the dice.
    pub fn first_dice(&self, view: View<'_>, id: &Id, level: Option<i64>) -> Option<Amount> {
        let of_step = |step: &Step| match step {
            Step::Damage(part) => Some(self.evaluate(view, id, level, &part.amount)),
            Step::Heal(amount) | Step::Temporary(amount) => Some(self.evaluate(view, id, level, amount)),
            _ => None,
        };
        let amount = match self.kind {
            Kind::Attack => view.attack_figures(id, &self.feature).1.into_iter().next()?.0,
            _ => self.usual_steps().into_iter().find_map(of_step)?,
        };
        (!amount.dice.is_empty()).then_some(Amount { constant: 0, ..amount })
    }

    /// The built-in stat blocks that it may summon or become. The campaign's own are the game master's secret.
    pub fn forms(&self, edition: Edition) -> Vec<String> {
        let of_step = |step: &Step| match step {
            Step::Summon(summon) => Some(forms_among(edition, &summon.from, None)),
            Step::Transform(transform) => Some(forms_among(edition, &transform.into, transform.cr)),
            _ => None,
        };
        let mut all: Vec<String> = all_steps(&self.feature.steps).into_iter().filter_map(of_step).flatten().collect();
        all.sort();
        all.dedup();
        all
    }
}

fn casting_time(spell: &Spell, kind: Kind) -> Timing {
    if kind == Kind::Ritual || spell.is_slow() {
        Timing::Minutes
    } else if spell.is_quick() {
        Timing::BonusAction
    } else {
        Timing::Action
    }
}

fn usual_among(steps: &[Step]) -> Vec<&Step> {
    let mut all = Vec::new();
    for step in steps {
        let count = if matches!(step, Step::Choose(_)) { 1 } else { usize::MAX };
        all.push(step);
        all.extend(step.children().into_iter().take(count).flat_map(usual_among));
    }
    all
}

fn forms_among(edition: Edition, selection: &Selection, most: Option<Rating>) -> Vec<String> {
    let mut all = selection.names.clone();
    for (_, entry) in srd::all(edition, compendium::Kind::Monster) {
        let kind = entry.get("type");
        let is_of_type = selection.types.iter().any(|own| kind.split(' ').next() == Some(own));
        let is_too_strong = most.zip(Rating::parse(entry.get("cr"))).is_some_and(|(most, own)| own.0 > most.0);
        if (is_of_type || (selection.types.is_empty() && selection.names.is_empty())) && !is_too_strong {
            all.push(entry.get("name").to_owned());
        }
    }
    all
}

/// Whether any of its formulas asks how much is spent.
pub fn reads_amount(feature: &Feature) -> Result<bool> {
    Ok(has_amount(&serde_json::to_value(feature)?))
}

/// A formula may have a damage type or a unit after it.
fn has_amount(tree: &Value) -> bool {
    match tree {
        Value::String(text) => {
            let formula = Formula::parse(text).or_else(|| Formula::parse(text.rsplit_once(' ')?.0));
            formula.is_some_and(|formula| formula.uses(Variable::Amount))
        }
        Value::Array(all) => all.iter().any(has_amount),
        Value::Object(fields) => fields.values().any(has_amount),
        _ => false,
    }
}

pub fn choices_of(feature: &Feature) -> Vec<&str> {
    let mut all = Vec::new();
    for step in all_steps(&feature.steps) {
        if let Step::Choose(choices) = step {
            all.extend(choices.iter().map(|choice| choice.name.as_str()));
        }
    }
    all
}
