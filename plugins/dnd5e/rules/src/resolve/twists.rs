//! What a caster's features change about one casting.

use std::rc::Rc;

use super::Referee;
use super::run::Run;
use crate::content::{DAY, Formula, Modifier, Targeting, Twist};
use crate::terms::DamageType;
use crate::world::Id;

/// The range that a spell cast by touch is stretched to.
const STRETCHED_TOUCH: i64 = 30;
const LEAST_STRETCHED_RANGE: i64 = 10;

impl Run {
    pub fn is_twisted(&self, fits: fn(&Twist) -> bool) -> bool {
        self.twists.iter().any(|(_, twist)| fits(twist))
    }

    /// The type that this casting deals in place of one of its own.
    pub fn retyped(&self, kind: DamageType) -> DamageType {
        let new = self.twists.iter().find_map(|(_, twist)| match twist {
            Twist::Retype(kinds, new) if kinds.contains(&kind) => Some(*new),
            _ => None,
        });
        new.unwrap_or(kind)
    }
}

impl Referee<'_> {
    pub(super) fn twist(&mut self, run: &Run, target: &Id, twist: &Twist) {
        let mut twist = twist.clone();
        if let Twist::Spare(count) | Twist::Shelter(count) | Twist::RerollDamage(count) = &mut twist {
            *count = self.number(run, target, count).into();
        }
        self.interruption.twists.push((Rc::clone(&run.name), twist));
    }

    pub(super) fn twisted_targeting(&self, run: &Run, caster: &Id, targeting: &Targeting) -> Targeting {
        let mut targeting = targeting.clone();
        let wanted = |it: &Modifier| matches!(it, Modifier::SpellRange(_) | Modifier::MoreSpellRange(_));
        for found in self.view().sure(caster, None, &run.facts, &wanted) {
            match (&found.modifier, &mut targeting.range) {
                (Modifier::SpellRange(feet), Some(range)) => *range = *feet.max(range),
                (Modifier::MoreSpellRange(feet), Some(range)) if *range >= LEAST_STRETCHED_RANGE => {
                    *range += self.view().number_of(caster, &found, feet);
                }
                _ => {}
            }
        }
        if let Some(count) =
            targeting.count.as_mut().filter(|_| run.is_twisted(|it| matches!(it, Twist::OneMoreTarget)))
        {
            *count = (self.amount(run, caster, count).constant + 1).into();
        }
        if run.is_twisted(|twist| matches!(twist, Twist::Farther)) {
            targeting.reach = targeting.reach.map(|_| STRETCHED_TOUCH);
            targeting.range = targeting.range.map(|range| 2 * range);
        }
        if run.is_twisted(|twist| matches!(twist, Twist::SecondTarget)) {
            (targeting.count, targeting.missiles) = (Some(2.into()), None);
        }
        targeting
    }

    pub(super) fn twist_duration(run: &mut Run) {
        let is_longer = run.is_twisted(|twist| matches!(twist, Twist::Longer));
        if let Some(timer) = run.timer.as_mut().filter(|timer| is_longer && timer.seconds < DAY) {
            timer.seconds = (2 * timer.seconds).min(DAY);
        }
    }

    /// Takes the twist that settles or hinders this target's save, if there is one left.
    pub(super) fn twist_for_save(&self, run: &mut Run, target: &Id) -> Option<(Rc<str>, Twist)> {
        let caster = run.source.as_ref().filter(|caster| *caster != target)?;
        if self.view().are_foes(caster, target) {
            let index =
                run.twists.iter().position(|(_, twist)| matches!(twist, Twist::Heighten | Twist::HeightenAll))?;
            return Some(run.twists.remove(index));
        }
        for (name, twist) in &mut run.twists {
            if let Twist::Spare(count) | Twist::Shelter(count) = twist
                && count_of(count) > 0
            {
                *count = (count_of(count) - 1).into();
                return Some((Rc::clone(name), twist.clone()));
            }
        }
        None
    }
}

pub(super) fn count_of(count: &Formula) -> i64 {
    count.evaluate(&|_| 0).constant
}
