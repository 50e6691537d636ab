//! Moving into reach or range before an action.

use super::Referee;
use crate::content::{Feature, Shape, Targeting};
use crate::derive::ActionKind;
use crate::intent::{Aim, Anchor, Heading, Move, Swing};
use crate::map::FEET;
use crate::map::sight::Cover;
use crate::refusal::{Refusal, Result};
use crate::terms::Condition;
use crate::world::Id;

impl Referee<'_> {
    /// For the attack that is named. With none named it closes to melee if it can, and else shoots. One that cannot
    /// get near enough is refused, unless it `comes_anyway`.
    pub(super) fn approach_for_attack(&mut self, swing: &Swing, comes_anyway: bool) -> Result<()> {
        let (view, who, target) = (self.view(), &swing.attacker, &swing.target);
        let usable =
            |feature: &Feature| feature.is_attack() && view.uses(who, feature).is_none_or(|(_, left)| left > 0);
        let mut attacks = view.actions(who);
        attacks.retain(|it| it.kind != ActionKind::Legendary && usable(&it.feature));
        attacks.retain(|it| swing.action.as_ref().map_or(it.feature.level.is_none(), |name| *name == it.feature.name));
        let targetings = || attacks.iter().filter_map(|action| action.feature.target.as_deref());
        let reaches = || targetings().filter_map(|it| it.reach).filter(|_| !swing.thrown).map(|feet| feet.max(FEET));
        let best =
            if swing.action.is_none() { view.best_attack(who, None, swing.thrown, swing.off_hand) } else { None };
        let best = best.and_then(|action| action.feature.target.clone());
        // Each is tried in turn: near enough for its best attack or a whole routine, then for any attack at all.
        let first = match best.filter(|_| !swing.routine || view.creature(who).is_character()) {
            Some(best) => best.reach.filter(|_| !swing.thrown).or(best.range),
            None => reaches().min(),
        };
        let ranges = [targetings().filter_map(|it| it.range).max(), targetings().filter_map(|it| it.long).max()];
        let distances: Vec<i64> = [first, reaches().max()].into_iter().chain(ranges).flatten().collect();
        self.approach(who, target, &distances, comes_anyway)
    }

    /// Toward the first creature that it is aimed at.
    pub(super) fn approach_for(&mut self, who: &Id, targeting: Option<&Targeting>, aim: &Aim) -> Result<()> {
        let anchors = [&aim.at, &aim.toward].into_iter().flatten();
        let mut aimed =
            anchors.filter_map(|it| if let Anchor::Creature(id) = it { Some(id) } else { None }).chain(&aim.targets);
        let (true, Some(targeting), Some(target)) = (aim.approach, targeting, aimed.find(|id| *id != who)) else {
            return Ok(());
        };
        let from_user = targeting.area.as_ref().filter(|area| area.shape != Shape::Wall);
        let spread = from_user.map(|area| area.feet.evaluate(&|_| 0).constant);
        match targeting.range.filter(|feet| *feet > 0).or(targeting.reach).or(spread) {
            Some(feet) => self.approach(who, target, &[feet.max(FEET)], false),
            None => Ok(()),
        }
    }

    /// To the first of these distances that it can get within.
    fn approach(&mut self, who: &Id, target: &Id, distances: &[i64], comes_anyway: bool) -> Result<()> {
        let Some(feet) = self.view().feet_between(who, target) else { return Ok(()) };
        let is_clear = self.view().cover(who, target) != Cover::Total;
        let can_rise =
            self.view().has(who, Condition::Prone) && self.view().movement_left(who) > self.view().standing_cost(who);
        let toward = |within| Move { within: Some(within), ..Move::new(who.clone(), Heading::Toward(target.clone())) };
        let mut nearest = feet;
        for &within in distances {
            if feet <= within && is_clear {
                return if can_rise { self.move_asked(&toward(within)) } else { Ok(()) };
            }
            let gap = self.gap_after(&toward(within), target).unwrap_or(feet);
            if gap <= within {
                return self.move_asked(&toward(within));
            }
            nearest = nearest.min(gap);
        }
        let Some(&farthest) = distances.iter().max() else { return Ok(()) };
        let bar = self.what_bars(&toward(farthest), target);
        if let Some(&within) = distances.first()
            && comes_anyway
            && nearest < feet
        {
            self.move_asked(&toward(within))?;
        }
        Err(bar.unwrap_or_else(|| Refusal::CannotGetThere(who.clone(), target.clone(), nearest)))
    }
}
