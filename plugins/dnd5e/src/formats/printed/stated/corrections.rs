//! Changes the rules that were read from a text to what the fields say. Each function gives whether the text said otherwise.

use dnd5e_rules::amount::Amount;
use dnd5e_rules::content::{Area, Feature, Formula, Part, Shape, Spell, Step, Variable, attack_in, damage_in, save_in};
use dnd5e_rules::terms::DamageType;

use super::{Growth, Stated, dice_in, first_amount, grows};
use crate::compendium::clauses::take_range;
use crate::compendium::words::{self, Words};
use crate::rules::names::damage_type;

impl Stated {
    pub(super) fn correct_feature(&self, feature: &mut Feature, text: &str) -> bool {
        let mut differs = self.correct_damage(&mut feature.steps, text);
        differs |= self.correct_rolls(&mut feature.steps, text);
        differs
    }

    pub(super) fn correct_spell(&self, spell: &mut Spell) -> bool {
        let mut differs = !self.sums_missiles(spell) && self.correct_damage(&mut spell.steps, &spell.text);
        differs |= self.correct_rolls(&mut spell.steps, &spell.text);
        differs |= self.correct_area(spell);
        differs |= correct_range(spell);
        if !self.is_guessed {
            differs |= self.correct_kind_of_attack(spell);
            differs |= self.correct_modifier(spell);
            differs |= self.correct_growth(spell);
        }
        differs
    }

    fn first_stated(&self) -> Option<&Formula> {
        self.damage.first().map(|part| &part.amount).or(self.healing.as_ref())
    }

    /// Fields may give the damage of all of a spell's darts together.
    fn sums_missiles(&self, spell: &Spell) -> bool {
        let Some(count) = spell.target.as_ref().and_then(|target| target.missiles.as_ref()) else { return false };
        let (count, dealt) = (least(count).constant, damage_in(&spell.steps));
        let (Some(each), Some(all)) = (dealt.first(), self.damage.first()) else { return false };
        let dice = least(&each.amount).dice.into_iter().map(|(dice, sides)| (dice.saturating_mul(count), sides));
        count > 1 && each.kind == all.kind && dice.eq(least(&all.amount).dice)
    }

    fn correct_damage(&self, steps: &mut Vec<Step>, text: &str) -> bool {
        let (said, all, mut differs) = (dice_in(text), words::split(text), false);
        let is_other = |stated: &Formula| !is_said(&least(stated), &said, &all);
        if let Some(stated) = self.first_stated().filter(|stated| is_other(stated))
            && let Some(amount) = first_amount(steps).filter(|amount| least(amount) != least(stated))
        {
            (*amount, differs) = (stated.clone(), true);
        }
        let Some(blow) = blow_in(steps).filter(|_| !self.is_guessed) else { return differs };
        let mut parts: Vec<&mut Part> = blow.iter_mut().filter_map(usual_part).collect();
        for (index, (read, stated)) in parts.iter_mut().zip(&self.damage).enumerate() {
            if index > 0 && is_other(&stated.amount) {
                (read.amount, differs) = (stated.amount.clone(), true);
            }
            if let Some(kind) = stated.kind.filter(|kind| read.kind.is_none() || !names_damage(&all, *kind)) {
                differs |= read.kind.replace(kind).is_some_and(|read| read != kind);
            }
        }
        let further = self.damage.iter().skip(parts.len()).filter(|part| is_other(&part.amount));
        let count = blow.len();
        blow.extend(further.cloned().map(Step::Damage));
        differs || blow.len() > count
    }

    fn correct_rolls(&self, steps: &mut [Step], text: &str) -> bool {
        let (has_dice, mut differs) = (!dice_in(text).is_empty(), false);
        for step in steps {
            match step {
                Step::Attack(attack) => {
                    differs |= replace(&mut attack.bonus, self.to_hit);
                    if first_amount(&mut attack.hit).is_none() && !has_dice {
                        attack.hit.splice(0..0, self.damage.iter().cloned().map(Step::Damage));
                    }
                }
                Step::Save(save) => {
                    differs |= replace(&mut save.dc, self.dc) || self.save.is_some_and(|it| it != save.ability);
                    save.ability = self.save.unwrap_or(save.ability);
                    let has_read_damage = first_amount(&mut save.fail).is_some();
                    if !has_read_damage && !has_dice {
                        save.fail.splice(0..0, self.damage.iter().cloned().map(Step::Damage));
                    }
                    if self.half && !save.half && first_amount(&mut save.fail).is_some() {
                        save.half = true;
                        differs |= has_read_damage && !Words(&words::split(text)).has("half|halved|halves|moitie");
                    } else if self.negates && save.half {
                        (save.half, differs) = (false, true);
                    }
                }
                _ => {}
            }
        }
        differs
    }

    fn correct_area(&self, spell: &mut Spell) -> bool {
        let has_save = save_in(&spell.steps).is_some() && attack_in(&spell.steps).is_none();
        let (Some((shape, feet)), Some(target)) = (self.area, &mut spell.target) else { return false };
        let is_stated = |area: &Area| {
            let is_round = area.shape == Shape::Aura && shape == Shape::Sphere;
            (area.shape == shape || is_round) && least(&area.feet).constant == feet
        };
        // 5e-bits gives some cylinders their height as their size.
        let is_height = || Words(&words::split(&spell.text)).has(&format!("{feet} ft high|tall"));
        if target.area.as_ref().map_or(!has_save, |area| self.is_guessed || is_stated(area) || is_height()) {
            return false;
        }
        target.count = None;
        let read = target.area.replace(Area { shape, feet: feet.into(), width: None });
        if read.is_some() {
            (target.reach, target.range) = (None, None);
            take_range(&spell.range, false, target);
        }
        read.is_some()
    }

    fn correct_kind_of_attack(&self, spell: &mut Spell) -> bool {
        let attack = spell.steps.iter_mut().find_map(|step| if let Step::Attack(it) = step { Some(it) } else { None });
        let (Some(is_melee), Some(attack), Some(target)) = (self.is_melee, attack, &mut spell.target) else {
            return false;
        };
        let was_melee = std::mem::replace(&mut attack.melee, is_melee);
        if was_melee == is_melee {
            return false;
        }
        if !spell.range.is_empty() {
            (target.reach, target.range, target.long) = (None, None, None);
        }
        take_range(&spell.range, is_melee, target);
        was_melee || Words(&words::split(&spell.text)).has("ranged|distance")
    }

    /// The casting ability's modifier, and any number that is added to the dice.
    fn correct_modifier(&self, spell: &mut Spell) -> bool {
        let Some(stated) = self.first_stated().filter(|_| !self.sums_missiles(spell)) else { return false };
        let Some(amount) = first_amount(&mut spell.steps).filter(|it| least(it).dice == least(stated).dice) else {
            return false;
        };
        let (is_read, is_stated) = (amount.uses(Variable::Modifier), stated.uses(Variable::Modifier));
        if least(amount) != least(stated) || (is_read && !is_stated) {
            *amount = stated.clone();
            return true;
        }
        if is_read || !is_stated {
            return false;
        }
        *amount = Formula::parse(&format!("{amount}+{}", Variable::Modifier)).unwrap_or_else(|| stated.clone());
        !Words(&words::split(&spell.text)).has("modifier|modificateur")
    }

    fn correct_growth(&self, spell: &mut Spell) -> bool {
        let (Some(growth), Some(stated)) = (&self.growth, self.first_stated()) else { return false };
        let Some(read) = first_amount(&mut spell.steps).filter(|it| grows(it) && least(it) == least(stated)) else {
            return false;
        };
        let Some(grown) = growth.of(stated) else { return false };
        let up = match growth {
            Growth::WithLevel => 0,
            Growth::WithSlot(_, levels) => *levels,
        };
        let one_step_up = |formula: &Formula| {
            formula.evaluate(&|variable| match variable {
                Variable::Up => up,
                Variable::Tier => 2,
                _ => 0,
            })
        };
        let differs = one_step_up(read) != one_step_up(&grown);
        if differs {
            *read = grown;
        }
        differs
    }
}

/// The range in a spell's heading, where its text gives another distance to the target.
fn correct_range(spell: &mut Spell) -> bool {
    // A zone has a note in place of its area, and a range that reaches to its far side.
    let is_zone = matches!(spell.steps.first(), Some(Step::Note(_)));
    let Some(target) = spell.target.as_mut().filter(|target| target.range.is_some() && !is_zone) else { return false };
    let read = target.range;
    take_range(&spell.range, false, target);
    target.range != read
}

/// At the lowest level, and without a modifier.
fn least(formula: &Formula) -> Amount {
    formula.evaluate(&|variable| i64::from(variable == Variable::Tier))
}

/// Fields often lump a hit's damage with a rider's, so any dice of the text will do.
fn is_said(stated: &Amount, said: &[Amount], all: &[String]) -> bool {
    if stated.dice.is_empty() {
        return all.iter().any(|word| words::number(word) == Some(stated.constant));
    }
    let all_dice: Vec<(i64, i64)> = said.iter().flat_map(|amount| amount.dice.clone()).collect();
    let is_sum = |(count, sides): &(i64, i64)| {
        all_dice.iter().filter(|dice| dice.1 == *sides).take(2).map(|dice| dice.0).sum::<i64>() == *count
    };
    stated.dice.iter().all(|dice| all_dice.contains(dice) || is_sum(dice))
        && (stated.constant == 0 || said.iter().any(|it| it.constant == stated.constant))
}

/// As in "cold damage", "cold or fire damage" or "dégâts de froid", but not in "a cold wind".
fn names_damage(all: &[String], kind: DamageType) -> bool {
    let words = Words(all);
    (0..all.len()).filter(|at| damage_type(&all[*at]) == Some(kind)).any(|at| {
        ["damage", "or", ","].contains(&words.at(at + 1)) || [1, 2].iter().any(|it| words.before(at, *it) == "degats")
    })
}

/// The steps among which the first damage is dealt.
fn blow_in(steps: &mut Vec<Step>) -> Option<&mut Vec<Step>> {
    if steps.iter_mut().any(|step| usual_part(step).is_some()) {
        return Some(steps);
    }
    steps.iter_mut().find_map(|step| match step {
        Step::Attack(attack) => blow_in(&mut attack.hit),
        Step::Save(save) => blow_in(&mut save.fail),
        _ => None,
    })
}

/// A hit may deal another amount when its weapon is thrown, or its user is bloodied.
fn usual_part(step: &mut Step) -> Option<&mut Part> {
    match step {
        Step::Damage(part) => Some(part),
        Step::If(branch) => branch.otherwise.iter_mut().find_map(usual_part),
        _ => None,
    }
}

fn replace(place: &mut Option<Formula>, stated: Option<i64>) -> bool {
    let Some(stated) = stated.map(Formula::from) else { return false };
    place.replace(stated.clone()).is_some_and(|read| read != stated)
}
