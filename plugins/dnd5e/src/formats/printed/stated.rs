//! The figures that a file gives in fields beside a text. They come before what is read from the text.

mod corrections;

use dnd5e_rules::amount::Amount;
use dnd5e_rules::content::{Feature, Formula, Part, Shape, Spell, Step, Variable, attack_in, save_in};
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::Ability;

use crate::compendium::clauses::{Clauses, Flag};
use crate::compendium::{prose, words};

const DISAGREEMENT: &str = "Its text and the file's own fields differ, and the fields are used.";

#[derive(Clone, Default)]
pub struct Stated {
    pub to_hit: Option<i64>,
    /// For a spell, whether it is a melee attack or a ranged one.
    pub is_melee: Option<bool>,
    pub reach: Option<i64>,
    /// Normal and long.
    pub range: Option<(i64, i64)>,
    pub save: Option<Ability>,
    pub dc: Option<i64>,
    pub half: bool,
    /// A successful save takes no damage. With neither this nor `half`, the fields do not say.
    pub negates: bool,
    pub damage: Vec<Part>,
    pub healing: Option<Formula>,
    pub growth: Option<Growth>,
    pub area: Option<(Shape, i64)>,
    /// A Multiattack's choices, each a list of action names.
    pub routines: Vec<Vec<String>>,
    /// A program drew the fields from the text. Only their dice, bonus and save count against it.
    pub is_guessed: bool,
}

/// How a spell's first amount grows.
#[derive(Clone)]
pub enum Growth {
    /// As a cantrip's does.
    WithLevel,
    /// By so much for each so many slot levels.
    WithSlot(Amount, i64),
}

impl Stated {
    /// `text` is the one that the feature was read from.
    pub fn apply_to_feature(&self, feature: &mut Feature, text: &str) {
        let lacks_attack = self.to_hit.is_some() && !feature.is_attack();
        let is_unread = self.dc.is_some() && feature.steps.is_empty() && !self.damage.is_empty();
        if (lacks_attack && save_in(&feature.steps).is_none()) || is_unread {
            let built = self.clauses().feature(&feature.name);
            (feature.target, feature.steps, feature.left) = (built.target, built.steps, String::new());
            text.clone_into(&mut feature.text);
        } else if self.correct_feature(feature, text) {
            text.clone_into(&mut feature.text);
            feature.left = format!("{} {DISAGREEMENT}", feature.left).trim().to_owned();
        }
    }

    pub fn apply_to_spell(&self, spell: &mut Spell) {
        let lacks_attack = self.is_melee.is_some() && attack_in(&spell.steps).is_none();
        let lacks_save = self.save.is_some() && self.is_melee.is_none() && save_in(&spell.steps).is_none();
        let is_rolled = self.is_melee.is_some() || self.save.is_some() || dice_in(&spell.text).is_empty();
        let has_amount = (is_rolled && !self.damage.is_empty()) || self.healing.is_some();
        if lacks_attack || lacks_save || (has_amount && first_amount(&mut spell.steps).is_none()) {
            self.clauses().complete(spell);
        }
        if self.correct_spell(spell) {
            spell.left = format!("{} {DISAGREEMENT}", spell.left).trim().to_owned();
        }
        if let Some(growth) = &self.growth {
            growth.apply(spell);
        }
    }

    fn clauses(&self) -> Clauses {
        let mut all: Vec<String> = Vec::new();
        all.extend(self.to_hit.map(|bonus| format!("{bonus:+} to hit")));
        all.extend(self.is_melee.map(|melee| if melee { Flag::MeleeSpell } else { Flag::RangedSpell }.to_string()));
        let is_attack = !all.is_empty();
        all.extend(self.reach.map(|feet| format!("reach {feet}")));
        all.extend(self.range.map(|(normal, long)| format!("range {normal}/{long}")));
        if let Some(ability) = self.save.filter(|_| !is_attack) {
            all.extend(self.area.map(|(shape, feet)| format!("{feet} ft {}", shape.word())));
            all.push(self.dc.map_or_else(|| format!("{ability} save"), |dc| format!("DC {dc} {ability}")));
            if self.half {
                all.push(Flag::Half.to_string());
            }
        }
        all.extend(self.damage.iter().map(Part::to_string));
        all.extend(self.healing.iter().map(|amount| format!("heals {amount}")));
        Clauses::parse(&all.join(", "))
    }
}

impl Growth {
    /// From an amount at the spell's own level, and the same one and two slot levels up.
    pub fn between(own: &Amount, higher: [Option<Amount>; 2]) -> Option<Self> {
        (1..).zip(higher).find_map(|(levels, amount)| {
            let step = prose::difference(&amount?, own);
            let grows = step.weight() > 0 && step.constant >= 0 && step.dice.iter().all(|(count, _)| *count > 0);
            grows.then_some(Self::WithSlot(step, levels))
        })
    }

    /// A spell that grows already is left as it is.
    pub fn apply(&self, spell: &mut Spell) {
        let counts = spell.target.iter().flat_map(|target| target.missiles.iter().chain(&target.count));
        if counts.into_iter().any(grows) {
            return;
        }
        let Some(amount) = first_amount(&mut spell.steps).filter(|amount| !grows(amount)) else { return };
        if let Some(grown) = self.of(amount) {
            *amount = grown;
        }
    }

    /// An amount that does not grow yet, with this growth.
    fn of(&self, amount: &Formula) -> Option<Formula> {
        let (step, times) = match self {
            Self::WithLevel => (Amount { constant: 0, ..amount.evaluate(&|_| 0) }, "(tier-1)".to_owned()),
            Self::WithSlot(step, levels) => (step.clone(), format!("(up/{levels})")),
        };
        let mut text = amount.to_string();
        for (count, sides) in &step.dice {
            text += &format!("+({times}*{count})d{sides}");
        }
        if step.constant > 0 {
            text += &format!("+{times}*{}", step.constant);
        }
        Formula::parse(&text)
    }

    /// A spell's first amount at its own level.
    pub fn least_of(spell: &mut Spell) -> Option<Amount> {
        Some(first_amount(&mut spell.steps)?.evaluate(&|variable| i64::from(variable == Variable::Tier)))
    }
}

fn grows(formula: &Formula) -> bool {
    formula.uses(Variable::Up) || formula.uses(Variable::Tier)
}

fn dice_in(text: &str) -> Vec<Amount> {
    words::split(text).iter().filter(|word| words::is_dice(word)).filter_map(|word| Amount::parse(word)).collect()
}

/// Of damage or of healing.
fn first_amount(steps: &mut [Step]) -> Option<&mut Formula> {
    steps.iter_mut().find_map(|step| match step {
        Step::Damage(Part { amount, .. }) | Step::Heal(amount) | Step::Temporary(amount) => Some(amount),
        Step::Attack(attack) => first_amount(&mut attack.hit),
        Step::Save(save) => first_amount(&mut save.fail),
        Step::If(branch) => first_amount(&mut branch.otherwise).or(first_amount(&mut branch.then)),
        _ => None,
    })
}
