//! Turns clauses into the content tree.

use dnd5e_rules::content::{
    self, Activity, Area, Attack, Branch, EffectDef, Ending, Feature, Formula, Hook, Interrupt, Part, Party, Predicate,
    Save, Side, Span, Spell, Step, Targeting, Trigger, Variable,
};
use dnd5e_rules::terms::Condition;

use super::effects::lower_maximum;
use super::sum::Growth;
use super::{Clauses, Damage, Flag, Shape, Sum, take_range};

/// The count of targets where the clauses set no limit.
const ANY_NUMBER: i64 = 100;
const BAD_FAILURE: i64 = 5;

/// The amount that a higher slot adds to is the first that there is of these.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Hit,
    Failure,
    Healing,
    Temporary,
    Pool,
    Elsewhere,
}

struct Compiler<'a> {
    clauses: &'a Clauses,
    name: &'a str,
    /// None for a feature.
    spell: Option<&'a Spell>,
}

impl Clauses {
    /// An attack that gives no reach or range has none yet: its stat block completes it.
    pub fn feature(&self, name: &str) -> Feature {
        let compiler = Compiler { clauses: self, name, spell: None };
        let mut feature = Feature {
            name: name.to_owned(),
            left: self.all_left(),
            magical: self.has(Flag::Magical),
            uses: self.uses.map(Formula::from),
            per: self.per,
            recharge: self.recharge,
            shares: self.shares.clone(),
            legendary: self.legendary_cost,
            ..Feature::default()
        };
        self.regenerate(&mut feature);
        if !self.same_as.is_empty() {
            feature.steps = vec![Step::Use(self.same_as.clone())];
        } else if self.resolves() || self.area.is_some() {
            Activity { target: feature.target, steps: feature.steps } = compiler.activity();
        }
        feature
    }

    /// Gives its rules to a spell that has its range, duration and concentration.
    pub fn complete(&self, spell: &mut Spell) {
        let activity = Compiler { clauses: self, name: &spell.name, spell: Some(spell) }.activity();
        if self.has(Flag::Again) {
            spell.again = Some(activity.clone());
            spell.lasts.get_or_insert(Span::Forever);
        }
        (spell.target, spell.steps, spell.left) = (activity.target, activity.steps, self.all_left());
    }

    fn all_left(&self) -> String {
        let unread = self.unread.join(", ");
        let separator = if unread.is_empty() || self.left.is_empty() { "" } else { "; " };
        [&unread, separator, &self.left].concat()
    }
}

impl Compiler<'_> {
    fn activity(&self) -> Activity {
        let clauses = self.clauses;
        let mut steps = Vec::new();
        if let Some((shape, feet)) = clauses.area
            && clauses.has(Flag::Zone)
        {
            steps.push(Step::Note(format!("It fills a {feet}-ft {shape}, and falls on those that are named.")));
        }
        if clauses.has(Flag::LeavesOne) {
            steps.push(self.spare_last_hit_point());
        }
        if clauses.is_attack() {
            steps.push(self.attack());
        } else {
            steps.extend(self.damage(&clauses.first.damage, Place::Hit));
            steps.extend(self.drain(!clauses.first.damage.is_empty()));
            steps.extend(self.riders());
        }
        let target = if clauses.has(Flag::OnSelf) { None } else { Some(Box::new(self.targeting())) };
        Activity { target, steps }
    }

    fn attack(&self) -> Step {
        let clauses = self.clauses;
        let mut hit = self.damage(&clauses.first.damage, Place::Hit);
        let variants = [
            (&clauses.thrown, Predicate::Ranged),
            (&clauses.bloodied, Predicate::Source(Box::new(Predicate::Bloodied))),
        ];
        for (sum, test) in variants {
            if let (Some(sum), Some(first)) = (sum, clauses.first.damage.first()) {
                let other = Step::Damage(Part { amount: self.formula(sum, Place::Hit), kind: first.kind });
                hit[0] = branch(test, vec![other], vec![hit[0].clone()]);
            }
        }
        match (self.limits(), self.riders()) {
            (Some(test), riders) if !riders.is_empty() => hit.push(branch(test, riders, Vec::new())),
            (_, riders) => hit.extend(riders),
        }
        hit.extend(self.drain(true));
        Step::Attack(Box::new(Attack {
            bonus: clauses.to_hit.map(Formula::from),
            melee: clauses.has(Flag::MeleeSpell),
            spell: self.spell.is_none() && (clauses.has(Flag::MeleeSpell) || clauses.has(Flag::RangedSpell)),
            two_handed: clauses.two_handed.as_ref().map(|sum| self.formula(sum, Place::Hit)),
            critical_times: clauses.has(Flag::TripleCritical).then_some(3),
            half: clauses.has(Flag::HalfOnMiss),
            hit,
            ..Attack::default()
        }))
    }

    /// All that follows the first damage.
    fn riders(&self) -> Vec<Step> {
        let clauses = self.clauses;
        let outlasts = self.spell.is_some_and(|spell| !spell.concentration);
        let conditions = [&clauses.first.conditions[..], &clauses.failed.conditions].concat();
        let mut fail = self.damage(&clauses.failed.damage, Place::Failure);
        fail.extend(self.drain(!fail.is_empty() && !clauses.is_attack()));
        if clauses.has(Flag::Dies) {
            fail.push(Step::Kill);
        } else if clauses.has(Flag::Drops) {
            fail.push(Step::Drop);
        }
        if clauses.failed_badly.is_empty() {
            fail.extend(clauses.afflict(&conditions, outlasts));
        } else {
            let worse = clauses.afflict(&[&conditions[..], &clauses.failed_badly].concat(), outlasts);
            fail.push(branch(Predicate::FailedBy(BAD_FAILURE), worse, clauses.afflict(&conditions, outlasts)));
        }
        fail.extend(clauses.failed.push_and_drain());
        let mut steps = clauses.first.push_and_drain();
        steps.extend(match clauses.save.filter(|_| !clauses.has(Flag::NoFirstSave)) {
            Some(ability) => {
                let mut save = Save { ability, dc: clauses.dc.map(Formula::from), fail, ..Save::default() };
                save.half = clauses.has(Flag::Half);
                if !clauses.first.conditions.is_empty() {
                    save.pass = clauses.afflict(&clauses.first.conditions, outlasts);
                }
                save.pass.extend(clauses.proof());
                vec![Step::Save(Box::new(save))]
            }
            None => fail,
        });
        if clauses.has(Flag::AlwaysDrains) {
            steps.extend(lower_maximum(Variable::Damage));
        }
        steps.extend(self.healing());
        steps
    }

    fn healing(&self) -> Vec<Step> {
        let (clauses, mut steps) = (self.clauses, Vec::new());
        let amount = match &clauses.healing {
            _ if clauses.has(Flag::HealsAll) => Some(Variable::Missing.into()),
            sum => sum.as_ref().map(|sum| self.formula(sum, Place::Healing)),
        };
        if clauses.has(Flag::Stabilizes) {
            steps.push(Step::Stabilize);
        }
        match amount {
            amount if clauses.has(Flag::Revives) => steps.push(Step::Revive(amount.unwrap_or_else(|| 1.into()))),
            Some(amount) if clauses.has(Flag::Shared) => steps.push(Step::HealShared(amount)),
            amount => steps.extend(amount.map(Step::Heal)),
        }
        steps.extend(clauses.temporary.as_ref().map(|sum| Step::Temporary(self.formula(sum, Place::Temporary))));
        steps
    }

    fn damage(&self, parts: &[Damage], mut place: Place) -> Vec<Step> {
        let mut steps = Vec::new();
        for part in parts {
            steps.push(Step::Damage(Part { amount: self.formula(&part.sum, place), kind: part.kind }));
            place = Place::Elsewhere;
        }
        steps
    }

    fn drain(&self, has_dealt_damage: bool) -> Option<Step> {
        if !(has_dealt_damage && self.clauses.has(Flag::Drains)) {
            return None;
        }
        Some(Step::To(Party::Source, vec![Step::Heal(Formula::parse("damage/2")?)]))
    }

    fn spare_last_hit_point(&self) -> Step {
        let trigger = Trigger {
            at: vec![Hook::WouldDrop],
            when: Some(Predicate::Named(vec![self.name.to_owned()])),
            steps: vec![Step::Interrupt(Interrupt::StayAt(1.into()))],
            ..Trigger::default()
        };
        Step::Apply(Box::new(EffectDef {
            name: format!("{}'s limit", self.name),
            quiet: true,
            until: vec![Ending::ThisTurnEnd],
            triggers: vec![trigger],
            ..EffectDef::default()
        }))
    }

    fn formula(&self, sum: &Sum, place: Place) -> Formula {
        let clauses = self.clauses;
        let places = [
            (Place::Hit, !clauses.first.damage.is_empty()),
            (Place::Failure, !clauses.failed.damage.is_empty()),
            (Place::Healing, clauses.healing.is_some()),
            (Place::Temporary, clauses.temporary.is_some()),
            (Place::Pool, true),
        ];
        let is_first = places.into_iter().find(|(_, is_there)| *is_there) == Some((place, true));
        sum.formula(Growth {
            by_tier: clauses.has(Flag::Scales) && clauses.missiles.is_none(),
            per_slot: if is_first { clauses.per_slot.as_ref() } else { None },
        })
    }

    fn targeting(&self) -> Targeting {
        let clauses = self.clauses;
        let mut target = Targeting {
            seen: false,
            leaps: None,
            reach: clauses.reach,
            range: clauses.range.map(|(normal, _)| normal),
            long: clauses.range.filter(|(normal, long)| long > normal).map(|(_, long)| long),
            area: clauses.area.map(|(shape, feet)| Area {
                shape: shape.into(),
                feet: feet.into(),
                width: clauses.width,
            }),
            count: clauses.targets.map(|count| self.count(count, false)),
            missiles: clauses.missiles.map(|count| self.count(count, clauses.has(Flag::Scales))),
            pool: clauses.pool.as_ref().map(|sum| self.formula(sum, Place::Pool)),
            side: clauses.has(Flag::FoesOnly).then_some(Side::Foes),
            only: if clauses.is_attack() { None } else { self.limits() },
            ignores_cover: clauses.has(Flag::IgnoresCover),
            near_first: None,
            or_self: false,
        };
        if let Some(spell) = self.spell
            && clauses.range.is_none()
        {
            take_range(&spell.range, clauses.has(Flag::MeleeSpell), &mut target);
        }
        if let Some((_, feet)) = clauses.area
            && clauses.has(Flag::Zone)
        {
            (target.area, target.range) = (None, Some(target.range.unwrap_or(0) + feet));
        }
        let is_single_attack = clauses.is_attack() && self.spell.is_none();
        if target.area.is_none() && target.missiles.is_none() && !is_single_attack {
            target.count.get_or_insert_with(|| ANY_NUMBER.into());
        }
        let is_harmless = clauses.save.is_none() && !clauses.is_attack() && clauses.first.damage.is_empty();
        let is_boon = clauses.marks() || clauses.temporary.is_some() || clauses.has(Flag::Once);
        target.or_self = is_harmless && is_boon && !clauses.has(Flag::Hindered);
        target
    }

    fn count(&self, count: i64, by_tier: bool) -> Formula {
        let tier = if by_tier { "*tier" } else { "" };
        let more = if self.clauses.targets_per_slot > 0 { "+up" } else { "" };
        Formula::parse(&format!("{count}{tier}{more}")).unwrap_or_else(|| count.into())
    }

    /// Whom it can affect.
    fn limits(&self) -> Option<Predicate> {
        let (clauses, mut tests) = (self.clauses, Vec::new());
        let not = |test| Predicate::Not(Box::new(test));
        let types = |list: &str| Predicate::Type(list.split('/').map(str::to_lowercase).collect());
        if !clauses.only.is_empty() {
            tests.push(types(&clauses.only));
        }
        if !clauses.not.is_empty() {
            tests.push(not(types(&clauses.not)));
        }
        tests.extend(clauses.largest.map(Predicate::SizeAtMost));
        tests.extend(clauses.most_hit_points.map(|most| Predicate::HpAtMost(most.into())));
        if clauses.has(Flag::Revives) {
            tests.push(Predicate::Dead);
        } else if clauses.has(Flag::Stabilizes) {
            tests.extend([Predicate::Down, not(Predicate::Dead)]);
        }
        if clauses.pool.is_some() {
            tests.push(not(Predicate::Condition(Condition::Unconscious)));
            if clauses.first.conditions.contains(&Condition::Unconscious) {
                tests.push(not(Predicate::ImmuneTo(Condition::Charmed)));
            }
        }
        if tests.len() > 1 { Some(Predicate::All(tests)) } else { tests.pop() }
    }
}

impl From<Shape> for content::Shape {
    fn from(shape: Shape) -> Self {
        match shape {
            Shape::Sphere => Self::Sphere,
            Shape::Cube => Self::Cube,
            Shape::Cone => Self::Cone,
            Shape::Line => Self::Line,
            Shape::Aura => Self::Aura,
        }
    }
}

fn branch(test: Predicate, then: Vec<Step>, otherwise: Vec<Step>) -> Step {
    Step::If(Box::new(Branch { test, then, otherwise }))
}
