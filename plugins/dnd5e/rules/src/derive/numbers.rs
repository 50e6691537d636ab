//! Scores, bonuses, armor class, hit points and speed.

use super::{Facts, Found, Holding, Link, Truth, View};
use crate::amount::Amount;
use crate::content::{Deed, Feature, Figure, Formula, Modifier, Roll, Variable};
use crate::serial::Keyword;
use crate::terms::{Ability, ArmorKind, Condition, Movement, Sense, Size, Skill, modifier_of};
use crate::world::{Id, Numbers};

const DEFAULT_SPEED: i64 = 30;
const PASSIVE_BASE: i64 = 10;
const PASSIVE_ADVANTAGE: i64 = 5;
const SHIELD_BONUS: i64 = 2;
const HIGHEST_SCORE: i64 = 30;
pub(super) const BASE_DC: i64 = 8;
/// A longer time is no count of turns.
const MAX_COUNTED_ROUNDS: i64 = 100;

#[derive(Clone, Debug, Default)]
pub struct ArmorClass {
    pub total: i64,
    /// What changed it, each with what it adds. One that sets it adds nothing.
    pub causes: Vec<(String, Option<i64>)>,
}

/// What a creature adds to a d20 by its scores and training alone.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bonus {
    /// None if it has no scores recorded.
    pub amount: Option<i64>,
    pub is_trained: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct HitDiceCount {
    pub sides: i64,
    pub left: i64,
    pub max: i64,
}

impl View<'_> {
    /// None if it has no scores recorded.
    pub fn score(self, id: &Id, ability: Ability) -> Option<i64> {
        let mut score = self.base_score(id, ability)?;
        let highest = score.max(HIGHEST_SCORE);
        let wanted =
            |it: &Modifier| matches!(it, Modifier::Score(own, _) | Modifier::ScoreIs(own, _) if *own == ability);
        for found in self.standing(id, &wanted) {
            match &found.modifier {
                Modifier::Score(_, change) => score = highest.min(score + self.number_of(id, &found, change)),
                Modifier::ScoreIs(_, fixed) => score = *fixed,
                _ => {}
            }
        }
        Some(score.max(0))
    }

    pub fn modifier(self, id: &Id, ability: Ability) -> Option<i64> {
        self.score(id, ability).map(modifier_of)
    }

    pub fn base_bonus(self, id: &Id, roll: Roll) -> Bonus {
        let Some(ability) = roll.ability() else { return Bonus { amount: Some(0), is_trained: false } };
        let now = self.modifier(id, ability);
        let mut bonus = Bonus { amount: now, is_trained: false };
        for block in [Some(self.block(id)), self.trained_block(self.creature(id))].into_iter().flatten() {
            let listed = match roll {
                Roll::Skill(skill) => block.skills.get(&skill).copied(),
                Roll::Initiative => block.initiative,
                _ if roll.is_save() => block.saves.get(&ability).copied(),
                _ => None,
            };
            let change = now.zip(block.scores.get(&ability)).map_or(0, |(now, own)| now - modifier_of(*own));
            if let Some(listed) = listed
                && (!bonus.is_trained || bonus.amount < Some(listed + change))
            {
                bonus = Bonus { amount: Some(listed + change), is_trained: true };
            }
        }
        bonus
    }

    /// With every flat bonus that always holds: what a sheet shows.
    pub fn bonus(self, id: &Id, roll: Roll) -> Option<i64> {
        let base = self.base_bonus(id, roll);
        let flat = self.flat_bonuses(id, roll, &plain_roll(roll, base.is_trained));
        Some(base.amount? + flat.iter().map(|(_, bonus)| bonus).sum::<i64>())
    }

    /// Those flat bonuses, each with its name.
    pub fn bonus_causes(self, id: &Id, roll: Roll) -> Vec<(String, i64)> {
        self.flat_bonuses(id, roll, &plain_roll(roll, self.base_bonus(id, roll).is_trained))
    }

    /// 10 and its bonus, and 5 more or less for advantage or disadvantage that always holds.
    pub fn passive(self, id: &Id, roll: Roll) -> i64 {
        self.passive_against(id, roll, None)
    }

    /// What makes this check against the other harder, by its name.
    pub fn eluded_by(self, roll: Roll, other: Option<&Id>) -> Option<String> {
        let other = other.filter(|_| roll == Roll::Skill(Skill::Perception))?;
        Some(self.standing(other, &|it| matches!(it, Modifier::HardToSee)).first()?.holding.name().to_owned())
    }

    pub fn passive_against(self, id: &Id, roll: Roll, other: Option<&Id>) -> i64 {
        let (facts, touches) = (plain_roll(roll, self.base_bonus(id, roll).is_trained), |rolls: &[Roll]| {
            rolls.iter().any(|own| own.covers(roll))
        });
        let has = |wanted: &dyn Fn(&Modifier) -> bool| i64::from(!self.sure(id, None, &facts, wanted).is_empty());
        let better = has(&|it| matches!(it, Modifier::Advantage(rolls) if touches(rolls)));
        let worse = has(&|it| matches!(it, Modifier::Disadvantage(rolls) if touches(rolls)));
        let worse = worse.max(self.eluded_by(roll, other).is_some().into());
        PASSIVE_BASE + self.bonus(id, roll).unwrap_or(0) + PASSIVE_ADVANTAGE * (better - worse)
    }

    pub(super) fn flat_bonuses(self, id: &Id, roll: Roll, facts: &Facts) -> Vec<(String, i64)> {
        let wanted =
            |it: &Modifier| matches!(it, Modifier::Bonus(rolls, _) if rolls.iter().any(|own| own.covers(roll)));
        let mut bonuses = Vec::new();
        for found in self.sure(id, None, facts, &wanted) {
            if let Modifier::Bonus(_, formula) = &found.modifier {
                bonuses.push((found.holding.name().to_owned(), self.amount_of(id, &found, formula).constant));
            }
        }
        bonuses
    }

    /// None if it has none recorded.
    pub fn armor_class(self, id: &Id) -> Option<i64> {
        self.armor_class_against(id, None, &Facts::default()).map(|armor| armor.total)
    }

    pub fn armor_class_against(self, id: &Id, attacker: Option<&Id>, facts: &Facts) -> Option<ArmorClass> {
        let (creature, block) = (self.creature(id), self.block(id));
        let own = if creature.form().is_some() || creature.is_character() { Some(block.ac) } else { creature.ac };
        let mut armor = ArmorClass { total: own?, causes: Vec::new() };
        let wanted =
            |it: &Modifier| matches!(it, Modifier::Armor(_) | Modifier::ArmorBase(_) | Modifier::ArmorAtLeast(_));
        let (mut found, mut added) = (self.sure(id, attacker, facts, &wanted), 0);
        if block.given.contains(&Figure::ArmorClass) {
            // A feature that holds only against some attacks is no part of the figure that was given.
            let counted = self.standing(id, &wanted);
            found.retain(|it| {
                !it.is_from_feature() || counted.iter().all(|own| own.holding.name() != it.holding.name())
            });
        }
        let shield = if block.wears.contains(&ArmorKind::Shield) { SHIELD_BONUS } else { 0 };
        for found in &found {
            let name = || found.holding.name().to_owned();
            match &found.modifier {
                Modifier::ArmorBase(base) if self.number_of(id, found, base) + shield > armor.total => {
                    armor.total = self.number_of(id, found, base) + shield;
                    armor.causes.push((name(), None));
                }
                Modifier::Armor(bonus) => {
                    let bonus = self.number_of(id, found, bonus);
                    added += bonus;
                    armor.causes.push((name(), Some(bonus)));
                }
                _ => {}
            }
        }
        armor.total += added;
        for found in &found {
            if let Modifier::ArmorAtLeast(least) = &found.modifier
                && self.number_of(id, found, least) > armor.total
            {
                armor = ArmorClass {
                    total: self.number_of(id, found, least),
                    causes: vec![(found.holding.name().to_owned(), None)],
                };
            }
        }
        Some(armor)
    }

    /// None if it has none recorded. It is 0 only for a creature that has been drained to death.
    pub fn max_hit_points(self, id: &Id) -> Option<i64> {
        let creature = self.creature(id);
        let base = match creature.form() {
            Some(form) if form.hp.is_some() => self.block(id).hp,
            _ if creature.is_character() => self.own_block(id).hp,
            _ => creature.max_hp.or(creature.hp)?,
        };
        let (mut max, mut is_halved) = (base, false);
        for found in self.hit_point_changes(id) {
            match &found.modifier {
                Modifier::MaxHp(change) => max += self.number_of(id, &found, change),
                _ => is_halved = true,
            }
        }
        Some(if is_halved && max > 1 { max / 2 } else { max.max(0) })
    }

    /// What changes its hit point maximum.
    pub fn hit_point_changes(self, id: &Id) -> Vec<Found> {
        let mut found = self.standing(id, &|it| matches!(it, Modifier::MaxHp(_) | Modifier::MaxHpHalved));
        let form = self.creature(id).form();
        let block = if form.is_some_and(|form| form.hp.is_some()) { self.block(id) } else { self.own_block(id) };
        let is_given = block.given.contains(&Figure::HitPoints);
        if is_given || form.is_some() {
            found.retain(|it| !it.is_from_feature());
        }
        // The features that count are those of whichever body the hit points are.
        for feature in block.features().filter(|_| form.is_some() && !is_given) {
            for modifier in feature.modifiers.iter().filter(|it| matches!(it, Modifier::MaxHp(_))) {
                let holding = Holding::of_feature(feature, id);
                found.push(Found { modifier: modifier.clone(), holding, truth: Truth::Yes, proviso: None });
            }
        }
        found
    }

    /// Zones ask for it, so it is made of the creature's own effects alone.
    pub fn size(self, id: &Id) -> Size {
        let creature = self.creature(id);
        let own =
            if creature.form().is_some() || creature.is_character() { self.block(id).size } else { creature.size };
        let modifiers = creature.effects.iter().flat_map(|effect| &effect.def.modifiers);
        let steps = modifiers.map(|modifier| if let Modifier::Size(steps) = modifier { *steps } else { 0 }).sum();
        own.unwrap_or(Size::Medium).grown(steps)
    }

    pub fn walking_speed(self, id: &Id) -> i64 {
        self.speed_of(id, Movement::Walk)
    }

    /// What it moves with where it is.
    pub fn speed(self, id: &Id) -> i64 {
        let swimming = if self.is_in_water(id) { self.speed_of(id, Movement::Swim) } else { 0 };
        self.speed_on_land(id).max(swimming)
    }

    /// The better of walking and flying, or else whatever it has.
    pub(super) fn speed_on_land(self, id: &Id) -> i64 {
        match self.walking_speed(id).max(self.speed_of(id, Movement::Fly)) {
            0 => Movement::ALL.iter().map(|way| self.speed_of(id, *way)).max().unwrap_or(0),
            speed => speed,
        }
    }

    pub fn speed_of(self, id: &Id, way: Movement) -> i64 {
        let (creature, block) = (self.creature(id), self.block(id));
        let mut base = block.speed.get(&way).copied().unwrap_or(0);
        if way == Movement::Walk && creature.form().is_none() {
            base = creature.speed.unwrap_or(if block.speed.is_empty() { DEFAULT_SPEED } else { base });
        }
        let (mut added, mut least, mut times, mut over) = (0, 0, 1, 1_i64);
        for found in self.speed_changes(id, way) {
            match &found.modifier {
                Modifier::Moves(_, feet) => {
                    let feet = self.number_of(id, &found, feet);
                    base = if way == Movement::Walk || feet == 0 { feet } else { base.max(feet) };
                }
                Modifier::Speed(feet) => added += self.number_of(id, &found, feet),
                Modifier::SpeedAtLeast(feet) => least = least.max(*feet),
                Modifier::SpeedDoubled => times = 2,
                Modifier::SpeedHalved => over = over.saturating_mul(2),
                _ => return 0,
            }
        }
        if base == 0 || creature.is_down() { 0 } else { (base + added).max(least) * times / over }
    }

    /// What changes one of its speeds.
    pub fn speed_changes(self, id: &Id, way: Movement) -> Vec<Found> {
        let wanted = |modifier: &Modifier| match modifier {
            Modifier::Moves(own, _) => *own == way,
            Modifier::SpeedAtLeast(_) => way == Movement::Walk,
            other => matches!(
                other,
                Modifier::Speed(_) | Modifier::SpeedDoubled | Modifier::SpeedHalved | Modifier::SpeedZero
            ),
        };
        let mut found = self.standing(id, &wanted);
        if way == Movement::Walk && self.block(id).given.contains(&Figure::Speed) {
            found.retain(|it| !it.is_from_feature());
        }
        let is_slowing_magic = |it: &Found| {
            let slows = match &it.modifier {
                Modifier::Speed(feet) => self.number_of(id, it, feet) < 0,
                other => matches!(other, Modifier::SpeedHalved | Modifier::SpeedZero),
            };
            slows && it.holding.numbers.is_some_and(|numbers| numbers.is_magical)
        };
        if found.iter().any(is_slowing_magic) && !self.standing(id, &|it| matches!(it, Modifier::KeepsSpeed)).is_empty()
        {
            found.retain(|it| !is_slowing_magic(it));
        }
        // A speed that is as fast as its walking one has had those changes once.
        let follows_walk = |it: &Found| matches!(&it.modifier, Modifier::Moves(_, feet) if feet.uses(Variable::Speed));
        if way != Movement::Walk && found.iter().any(follows_walk) {
            found.retain(|it| matches!(it.modifier, Modifier::Moves(..) | Modifier::SpeedZero));
        }
        found
    }

    /// The names of what holds it in place.
    pub fn held_by(self, id: &Id) -> Vec<String> {
        let changes = self.speed_changes(id, Movement::Walk);
        let held = changes.iter().filter(|found| matches!(found.modifier, Modifier::SpeedZero));
        held.map(|found| found.holding.name().to_owned()).collect()
    }

    pub fn movement_left(self, id: &Id) -> i64 {
        let Some(combatant) = self.world.fight.combatant(id) else { return self.speed(id) };
        (self.speed(id) * if combatant.dashed { 2 } else { 1 } - combatant.movement_used).max(0)
    }

    /// The movement that it must spend before it can walk.
    pub fn standing_cost(self, id: &Id) -> i64 {
        if self.has(id, Condition::Prone) { self.speed(id) / 2 } else { 0 }
    }

    /// In feet, or 0.
    pub fn sense(self, id: &Id, sense: Sense) -> i64 {
        let mut granted = self.standing(
            id,
            &|it| matches!(it, Modifier::Sense(own, _) | Modifier::SenseFarther(own, _) if *own == sense),
        );
        if self.kept_block(self.creature(id)).is_some() {
            granted.retain(|it| !matches!(&it.holding.link, Link::Feature(feature) if feature.level.is_some()));
        }
        let (mut farthest, mut added) = (self.block(id).senses.get(&sense).copied().unwrap_or(0), 0);
        for found in granted {
            match found.modifier {
                Modifier::Sense(_, feet) => farthest = farthest.max(feet),
                Modifier::SenseFarther(_, feet) => added = added.max(feet),
                _ => {}
            }
        }
        farthest.saturating_add(added)
    }

    /// Why it cannot do this, if so: the name of what stops it, or an empty one at 0 hit points.
    pub fn hindrance(self, id: &Id, deed: Deed) -> Option<String> {
        if self.creature(id).is_down() {
            return Some(String::new());
        }
        self.bans(id, deed).first().map(|holding| holding.name().to_owned())
    }

    pub fn can_act(self, id: &Id) -> bool {
        self.hindrance(id, Deed::Act).is_none()
    }

    pub fn can_react(self, id: &Id) -> bool {
        let is_spent = self.world.fight.combatant(id).is_some_and(|it| it.reaction_used || it.surprised);
        !is_spent && self.hindrance(id, Deed::React).is_none()
    }

    /// The turns left of each condition that ends by a short count.
    pub fn turns_left(self, id: &Id) -> Vec<(Condition, i64)> {
        let effects = &self.creature(id).effects;
        let count = |condition: Condition| {
            let holders = effects.iter().filter(|effect| effect.def.conditions.contains(&condition));
            let counts: Option<Vec<i64>> = holders.map(|effect| Some(effect.timer.as_ref()?.rounds_left())).collect();
            Some((condition, counts?.into_iter().max().filter(|turns| *turns <= MAX_COUNTED_ROUNDS)?))
        };
        if effects.is_empty() { Vec::new() } else { self.conditions(id).into_iter().filter_map(count).collect() }
    }

    /// The largest first.
    pub fn hit_dice(self, id: &Id) -> Vec<HitDiceCount> {
        let (all, spent) = (Amount::parse(&self.own_block(id).hit_dice), &self.creature(id).hit_dice_spent);
        let mut counts = Vec::new();
        for (max, sides) in all.unwrap_or_default().dice {
            let place = counts.iter().position(|it: &HitDiceCount| it.sides < sides).unwrap_or(counts.len());
            counts.insert(place, HitDiceCount { sides, left: (max - spent.get(&sides).unwrap_or(&0)).max(0), max });
        }
        counts
    }

    /// As the user or bearer of a feature. They come from its stat block alone, since its modifiers ask for them.
    pub fn numbers_of(self, id: &Id, feature: &Feature) -> Numbers {
        let block = if feature.level.is_some() { self.own_block(id) } else { self.block(id) };
        let ability = feature.ability.or(block.casting.as_ref().and_then(|casting| casting.ability));
        let modifier = ability.and_then(|ability| self.base_score(id, ability)).map_or(0, modifier_of);
        let (proficiency, level) = (block.proficiency_bonus(), self.level_for(id, feature));
        let value_of = |variable| match variable {
            Variable::Modifier => modifier,
            Variable::Proficiency => proficiency,
            Variable::Level => level,
            _ => 0,
        };
        let usual = block.casting.as_ref().and_then(|casting| casting.dc).unwrap_or(BASE_DC + proficiency + modifier);
        let dc = feature.dc.as_ref().map_or(usual, |dc| dc.evaluate(&value_of).constant);
        let (is_magical, spent) = (feature.magical, self.creature(id).spent(feature.pool()));
        Numbers { dc, attack: usual - BASE_DC, modifier, proficiency, level, spent, is_magical, ..Numbers::default() }
    }

    pub fn level_for(self, id: &Id, feature: &Feature) -> i64 {
        feature.level.unwrap_or_else(|| self.own_block(id).level).max(1)
    }

    fn base_score(self, id: &Id, ability: Ability) -> Option<i64> {
        let is_own = ability.is_mental() && self.creature(id).form().is_some_and(|form| form.same_mind);
        let block = if is_own { self.own_block(id) } else { self.block(id) };
        block.scores.get(&ability).copied()
    }

    pub fn number_of(self, id: &Id, found: &Found, formula: &Formula) -> i64 {
        self.amount_of(id, found, formula).weight() / 2
    }
}

fn plain_roll(roll: Roll, is_trained: bool) -> Facts {
    Facts { roll: Some(roll), ability: roll.ability(), is_untrained: !is_trained, ..Facts::default() }
}
