//! Whom an activity falls on: its range, its area, and those whom it spares.

use std::rc::Rc;

use super::Referee;
use super::run::{Pass, Run, runs_once};
use crate::content::{
    Activity, Area, Deed, Hook, Modifier, Predicate, Shape, Side, Step, Targeting, all_steps, attack_in,
};
use crate::derive::{Blindness, Facts, Truth};
use crate::event::{Purpose, Rolled, Spared, What};
use crate::intent::{Aim, Anchor};
use crate::map::area::{Area as Spread, PlacedArea};
use crate::map::sight::{self, Cover};
use crate::map::{Board, FEET, Footprint, Squares};
use crate::refusal::{Refusal, Result};
use crate::terms::Condition;
use crate::world::Id;

/// Far more darts or rays than any spell has.
const MAX_MISSILES: i64 = 100;

impl Referee<'_> {
    /// Finds an activity's targets, and runs its steps.
    pub(super) fn perform(&mut self, run: &mut Run, targeting: Option<&Targeting>, steps: &[Step]) -> Result<()> {
        let outer = (self.blow.take(), self.strike.take());
        run.targeting = targeting.map(|targeting| Rc::new(targeting.clone()));
        run.facts.has_area = targeting.is_some_and(|targeting| targeting.area.is_some());
        if let (Some(at @ Anchor::Square(_)), []) = (run.aim.at.clone(), &run.aim.targets[..])
            && targeting.is_some_and(|targeting| targeting.area.is_none())
            && let Some(Step::Dispel(level)) = steps.iter().find(|step| matches!(step, Step::Dispel(_)))
        {
            self.dispel_at(run, &at, level)?;
            (self.blow, self.strike) = outer;
            return Ok(());
        }
        let is_for_each =
            all_steps(steps).into_iter().any(|step| !runs_once(step) && step.children().is_empty() || is_roll(step));
        let targets = match targeting {
            Some(targeting) => self.targets(run, targeting, steps, is_for_each)?,
            None => self.own_target(run, steps, is_for_each)?,
        };
        let zone_move = steps.iter().find_map(|step| if let Step::MoveZone(feet) = step { Some(*feet) } else { None });
        if let Some(most) = zone_move
            && is_for_each
        {
            targets.iter().try_for_each(|target| self.check_ram(run, target, most))?;
        }
        if run.facts.has_area {
            run.facts.targets = targets.len();
        }
        run.pass = Pass::EachTarget;
        // Dice that are thrown only for the unseen would show that someone is there.
        let is_unseen = |id: &Id| !self.world.creature(id).is_seen();
        let is_blind = run.area.is_some() && !targets.is_empty() && targets.iter().all(is_unseen);
        let was_secret = self.roll_options.secret;
        self.roll_options.secret |= is_blind;
        match targeting {
            _ if !is_for_each => {}
            Some(Targeting { missiles: Some(count), .. }) => {
                let count = self.amount(run, &targets[0], count).constant.clamp(1, MAX_MISSILES);
                self.volley(run, &targets, count, steps)?;
            }
            Some(Targeting { pool: Some(pool), .. }) if !targets.is_empty() => {
                let amount = self.amount(run, &targets[0], pool);
                let pool = self.roll_amount(run.source.as_ref(), &run.name, amount, (Purpose::Pool, None))?;
                self.spend_pool(run, targets.clone(), pool, steps)?;
            }
            Some(Targeting { leaps: Some(feet), .. }) => self.leap(run, &targets, *feet, steps)?,
            _ => {
                for target in &targets {
                    if self.reaches(run, target, steps)? {
                        self.run(run, target, steps)?;
                        self.land(run)?;
                    }
                }
            }
        }
        self.roll_options.secret = was_secret;
        if is_for_each && targets.is_empty() && zone_move.is_none() {
            self.tell_of(run.source.as_ref(), What::NobodyCaught);
        }
        (run.pass, run.is_main) = (Pass::Once, run.is_main && !is_for_each);
        run.aim = Rc::new(Aim { targets: targets.clone(), ..(*run.aim).clone() });
        let subject = run.source.clone().or(targets.first().cloned()).unwrap_or_default();
        self.run(run, &subject, steps)?;
        (self.blow, self.strike) = outer;
        Ok(())
    }

    /// Runs an activity whose area lies around a creature. Without a map, the game master is left to say who is near.
    pub(super) fn burst(&mut self, run: &Run, centre: &Id, activity: &Activity) -> Result<()> {
        let area = activity.target.as_ref().and_then(|target| target.area.as_ref());
        let feet = area.map_or(FEET, |area| self.amount(run, centre, &area.feet).constant);
        let (Some(map), Some(at)) = (self.view().map(), self.view().footprint(centre)) else {
            self.tell(centre, What::BurstOffMap(Rc::clone(&run.name), feet, Box::new(activity.clone()), run.numbers));
            return Ok(());
        };
        let squares = Spread::Block { at, radius: feet }.squares(&map).unwrap_or_default();
        let laid = Rc::new(PlacedArea { squares, origin: at, feet });
        let mut inner =
            Run { area: Some(Rc::clone(&laid)), pass: Pass::All, is_main: false, shared: Vec::new(), ..run.clone() };
        inner.targeting = activity.target.as_ref().map(|target| Rc::new((**target).clone()));
        (inner.facts.has_area, inner.facts.is_attack, inner.facts.is_critical) = (true, false, false);
        let is_aura = area.is_none_or(|area| area.shape == Shape::Aura);
        let caught = self.caught(&inner, &laid, is_aura.then_some(centre));
        inner.facts.targets = caught.len();
        for target in caught {
            if self.reaches(&mut inner, &target, &activity.steps)? {
                self.run_apart(&mut inner, &target, &activity.steps)?;
            }
        }
        Ok(())
    }

    /// Without a map there is no place to aim at, and the activity falls on the target alone.
    pub(super) fn aim_at_target(&mut self, run: &Run, target: &Id, activity: &Activity) -> Result<()> {
        let aim = match self.view().footprint(target) {
            Some(_) => Aim { at: Some(Anchor::Creature(target.clone())), ..Aim::default() },
            None => Aim { targets: vec![target.clone()], ..Aim::default() },
        };
        let mut inner = Run { aim: Rc::new(aim), area: None, pass: Pass::All, shared: Vec::new(), ..run.clone() };
        let area = activity.target.as_ref().and_then(|targeting| targeting.area.as_ref());
        if let Some(area) = area.filter(|_| self.view().footprint(target).is_none()) {
            let feet = self.amount(run, target, &area.feet).constant;
            self.tell(target, What::BurstOffMap(Rc::clone(&run.name), feet, Box::new(activity.clone()), run.numbers));
        }
        match activity.target.as_deref() {
            Some(targeting) => self.perform(&mut inner, Some(targeting), &activity.steps),
            None => self.run_apart(&mut inner, target, &activity.steps),
        }
    }

    /// Where an area lies on the map, and what it spreads from. None if it is not aimed at the map.
    pub(super) fn lay_area(&self, run: &Run, area: &Area) -> Result<Option<Rc<PlacedArea>>> {
        let Some(map) = self.view().map() else { return Ok(None) };
        let range = run.targeting.as_ref().and_then(|targeting| targeting.range).filter(|range| *range > 0);
        let own = run.source.as_ref().and_then(|source| self.view().footprint(source));
        let is_around = area.shape == Shape::Aura || (area.shape == Shape::Sphere && range.is_none() && own.is_some());
        let at = match run.aim.at.as_ref().or(run.aim.toward.as_ref()) {
            Some(anchor) if area.shape != Shape::Aura => self.anchor(&map, anchor)?,
            _ => match own.filter(|_| is_around) {
                Some(own) => own,
                None => return Ok(None),
            },
        };
        let source = || own.ok_or_else(|| run.source.clone().map_or(Refusal::NeedsSource, Refusal::NotOnMap));
        let subject = run.source.clone().unwrap_or_default();
        let (feet, width) = (self.amount(run, &subject, &area.feet).constant, area.width.unwrap_or(FEET));
        let (spread, origin) = match area.shape {
            Shape::Sphere | Shape::Aura => (Spread::Block { at, radius: feet }, at),
            Shape::Cube if range.is_some() || run.source.is_none() => (Spread::Cube { at, side: feet }, at),
            Shape::Cube => (Spread::CubeFrom { source: source()?, toward: at, side: feet }, source()?),
            Shape::Cone => (Spread::Cone { source: source()?, toward: at, length: feet }, source()?),
            Shape::Line => (Spread::Line { source: source()?, toward: at, length: feet, width }, source()?),
            Shape::Wall => {
                let end =
                    run.aim.at.as_ref().and(run.aim.toward.as_ref()).map(|end| self.anchor(&map, end)).transpose()?;
                (wall(own, at, end, feet, width), at)
            }
        };
        if let Some((from, range)) = own.zip(range).filter(|(from, _)| *from != origin) {
            self.check_square(&map, run, from, at, range)?;
        }
        Ok(Some(Rc::new(PlacedArea { squares: spread.squares(&map).ok_or(Refusal::PointsNowhere)?, origin, feet })))
    }

    pub(super) fn anchor(&self, map: &Board<'_>, anchor: &Anchor) -> Result<Footprint> {
        match anchor {
            Anchor::Square(square) if map.contains(*square) => Ok(map.plan.standing(*square, 1)),
            Anchor::Square(square) => Err(Refusal::OffMap(*square)),
            Anchor::Creature(id) => self.view().footprint(id).ok_or_else(|| Refusal::NotOnMap(id.clone())),
        }
    }

    pub(super) fn check_square(
        &self,
        map: &Board<'_>,
        run: &Run,
        from: Footprint,
        at: Footprint,
        range: i64,
    ) -> Result<()> {
        if from.feet_to(at) > range {
            return Err(Refusal::SquareOutOfRange(at.at, run.name.to_string(), from.feet_to(at), range));
        }
        if sight::is_walled_off(map, from, at) {
            return Err(Refusal::SquareOutOfSight(at.at, run.name.to_string()));
        }
        Ok(())
    }

    /// Against a DEX save. Only walls shelter from an area.
    pub(super) fn cover_against(&self, run: &Run, target: &Id) -> Cover {
        let view = self.view();
        match (&run.targeting, &run.area, &run.source) {
            (Some(targeting), ..) if targeting.ignores_cover => Cover::None,
            (Some(targeting), _, Some(source)) if targeting.area.is_none() => view.cover(source, target),
            (_, Some(area), _) => match view.map().filter(Board::has_walls).zip(view.footprint(target)) {
                Some((map, to)) if !to.overlaps(area.origin) => {
                    sight::cover(&map, area.origin, to, &Squares::default())
                }
                _ => Cover::None,
            },
            _ => Cover::None,
        }
    }

    /// For an activity with no targeting: its user, or those named if it only passes them on to another action.
    fn own_target(&self, run: &Run, steps: &[Step], is_for_each: bool) -> Result<Vec<Id>> {
        let passes_it_on = |step: &&Step| {
            matches!(step, Step::Use(_) | Step::Strike | Step::WeaponAttack | Step::Cast(_) | Step::CastWith(_))
        };
        let passes_on = all_steps(steps).iter().any(passes_it_on);
        let named = named_targets(&run.aim, false);
        match &run.source {
            Some(_) if passes_on && !named.is_empty() => Ok(named[..1].to_vec()),
            Some(source) if is_for_each && named.iter().any(|target| target != source) => {
                Err(Refusal::OnlyOnSelf(run.name.to_string()))
            }
            Some(source) if is_for_each => Ok(vec![source.clone()]),
            _ => Ok(named),
        }
    }

    fn targets(&mut self, run: &mut Run, targeting: &Targeting, steps: &[Step], is_for_each: bool) -> Result<Vec<Id>> {
        let (name, subject) = (run.name.to_string(), run.source.clone().unwrap_or_default());
        let places_something = all_steps(steps)
            .iter()
            .any(|step| matches!(step, Step::Zone(_) | Step::Summon(_) | Step::MoveZone(_) | Step::Teleport(_)));
        if let Some(area) = &targeting.area {
            let is_unaimed = run.aim.at.is_none() && run.aim.toward.is_none();
            if let Some(first) = run
                .aim
                .targets
                .first()
                .filter(|it| is_unaimed && places_something && self.view().footprint(it).is_some())
            {
                run.aim = Rc::new(Aim { at: Some(Anchor::Creature(first.clone())), ..(*run.aim).clone() });
            }
            run.area = self.lay_area(run, area)?;
            if self.world.ground.map.is_none() && !is_unaimed && run.aim.targets.is_empty() {
                return Err(Refusal::NoMapToAim);
            }
            let placed = self.view().placed();
            let is_named = |id: &Id| run.aim.targets.contains(id);
            if run.area.is_none()
                && placed.iter().any(|(id, _)| is_named(id))
                && placed.iter().any(|(id, _)| !is_named(id) && *id != subject)
            {
                self.tell_of(None, What::OnlyNamed);
            }
        }
        let mut targets = named_targets(&run.aim, targeting.missiles.is_some());
        if let Some(laid) = run.area.clone() {
            self.draw_area(run, &laid.squares);
            if run.aim.targets.is_empty() {
                let is_aura = targeting.area.as_ref().is_some_and(|area| area.shape == Shape::Aura);
                targets = self.caught(run, &laid, Some(&subject).filter(|_| is_aura && !targeting.or_self));
                if let Some(count) = &targeting.count {
                    targets.truncate(self.amount(run, &subject, count).constant.max(0) as usize);
                }
                return Ok(targets);
            }
        }
        if targets.is_empty() {
            let is_at_square = run.aim.at.is_some() || run.aim.toward.is_some();
            return match &run.source {
                Some(source) if targeting.or_self && (places_something || !is_at_square) => Ok(vec![source.clone()]),
                _ if targeting.missiles.is_some() => Err(Refusal::NeedsTargets(name, false)),
                _ if !is_for_each || run.can_wait || (places_something && targeting.area.is_some()) => Ok(Vec::new()),
                _ if is_at_square && targeting.area.is_none() => Err(Refusal::NotAimedAtSquare(name)),
                _ => Err(Refusal::NeedsTargets(name, targeting.area.is_some())),
            };
        }
        let most =
            targeting.missiles.as_ref().or(targeting.count.as_ref()).map(|it| self.amount(run, &subject, it).constant);
        if let Some(most) = most.or(targeting.area.is_none().then_some(1)).filter(|most| targets.len() as i64 > *most) {
            return Err(Refusal::TooManyTargets(name, most));
        }
        for target in &targets {
            self.check_target(run, targeting, target, steps)?;
            if let Some((feet, most)) = self.view().feet_between(&targets[0], target).zip(targeting.near_first)
                && feet > most
            {
                return Err(Refusal::OutOfRange(targets[0].clone(), target.clone(), name, feet, most));
            }
        }
        // A player learns what a foe is proof against only by spending the magic.
        let is_secret = |target: &Id| self.is_by_player && run.numbers.is_magical && !self.view().is_party(target);
        if let (Some(only), [lone], None) = (&targeting.only, &targets[..], &targeting.area)
            && !is_secret(lone)
            && self.view().test(only, run.scope(lone)) == Truth::No
        {
            return Err(Refusal::UnfitTarget(lone.clone(), name, self.view().deciding_part(only, run.scope(lone))));
        }
        Ok(targets)
    }

    fn check_target(&self, run: &Run, targeting: &Targeting, target: &Id, steps: &[Step]) -> Result<()> {
        let (view, Some(source)) = (self.view(), run.source.as_ref().filter(|source| *source != target)) else {
            return Ok(());
        };
        if view.is_absent(source) != view.is_absent(target) && (targeting.reach.is_some() || targeting.range.is_some())
        {
            return Err(Refusal::Absent(if view.is_absent(target) { target } else { source }.clone()));
        }
        if run.facts.is_harmful || all_steps(steps).into_iter().any(is_roll) {
            let ban = view.bans(source, Deed::HarmSource).into_iter().find(|ban| ban.source.as_ref() == Some(target));
            if let Some(ban) = ban {
                return Err(Refusal::Cannot(source.clone(), Deed::HarmSource, ban.name().to_owned()));
            }
        }
        // Friends know where one of their own hides.
        let is_hiding_friend =
            |blindness: &Blindness| *blindness == Blindness::Hidden && !view.are_foes(source, target);
        if targeting.seen && view.blindness(source, target).is_some_and(|blindness| !is_hiding_friend(&blindness)) {
            return Err(Refusal::Unseen(source.clone(), target.clone(), run.name.to_string()));
        }
        // An attack measures for itself.
        if attack_in(steps).is_some() {
            return Ok(());
        }
        let spread = targeting.area.as_ref().map(|area| self.amount(run, source, &area.feet).constant);
        let limit = match (targeting.long.or(targeting.range).or(targeting.reach), spread) {
            (None, None) => None,
            (range, spread) => Some((range.unwrap_or(0) + spread.unwrap_or(0)).max(FEET)),
        };
        if let Some((feet, limit)) = view.feet_between(source, target).zip(limit).filter(|(feet, limit)| feet > limit) {
            return Err(Refusal::OutOfRange(source.clone(), target.clone(), run.name.to_string(), feet, limit));
        }
        if limit.is_some() && spread.is_none() && view.cover(source, target) == Cover::Total {
            return Err(Refusal::TotalCover(source.clone(), target.clone()));
        }
        Ok(())
    }

    /// The living whom an area catches, and who are on the side that the activity is for.
    fn caught(&self, run: &Run, area: &PlacedArea, spared: Option<&Id>) -> Vec<Id> {
        let side = run.targeting.as_ref().and_then(|targeting| targeting.side).zip(run.source.as_ref());
        let is_meant =
            |id: &Id| side.is_none_or(|(side, source)| self.view().are_foes(source, id) == (side == Side::Foes));
        let touched = self.view().placed().into_iter().filter(|(_, footprint)| area.catches(*footprint));
        touched.map(|(id, _)| id).filter(|id| Some(id) != spared && !self.is_gone(id) && is_meant(id)).collect()
    }

    /// The players' map would show where a foe stands that they cannot see, so its areas are not drawn.
    fn draw_area(&mut self, run: &Run, squares: &Squares) {
        let anchors = [&run.aim.at, &run.aim.toward].into_iter().flatten();
        let mut involved =
            anchors.filter_map(|it| if let Anchor::Creature(id) = it { Some(id) } else { None }).chain(&run.source);
        if involved.all(|id| self.view().is_located(id)) {
            let ground = &mut self.world.ground;
            // A trap's name is the game master's own word for it.
            (ground.area, ground.area_label) = (squares.clone(), run.source.is_some().then(|| run.name.to_string()));
        }
    }

    /// Whether it may be what an activity is only for. If not, it tells why.
    pub(super) fn is_fit(&mut self, run: &Run, target: &Id, only: Option<&Predicate>) -> bool {
        let Some(only) = only.filter(|only| self.view().test(only, run.scope(target)) == Truth::No) else {
            return true;
        };
        let unmet = self.view().deciding_part(only, run.scope(target));
        self.tell(target, What::Spared(Spared::Unfit(unmet)));
        false
    }

    /// Whether anything of the activity gets to this target. If not, it tells why.
    pub(super) fn reaches(&mut self, run: &mut Run, target: &Id, steps: &[Step]) -> Result<bool> {
        let only = run.targeting.as_ref().and_then(|targeting| targeting.only.as_ref());
        if !self.is_fit(run, target, only) {
            return Ok(false);
        }
        if run.source.as_ref() == Some(target) && !run.facts.has_area {
            return Ok(true);
        }
        let is_attack = attack_in(steps).is_some();
        let facts =
            Facts { is_attack, inflicts: if is_attack { Vec::new() } else { inflicted(steps) }, ..run.facts.clone() };
        // An attack fires this itself, once it knows what kind it is.
        if !is_attack && let Some(name) = self.fire(target, Hook::Targeted, run.source.as_ref(), &facts)?.negated_by {
            self.tell(target, What::Negated(name));
            return Ok(false);
        }
        let wards =
            self.view().modifiers(target, run.source.as_ref(), &facts, &|it| matches!(it, Modifier::Unaffected));
        for ward in wards {
            if self.is_in_force(target, &ward) {
                self.tell(target, What::Spared(Spared::Protected(ward.holding.name().to_owned())));
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// With fewer targets than missiles, the targets take turns. Darts that need no roll land on each as one blow.
    fn volley(&mut self, run: &mut Run, targets: &[Id], count: i64, steps: &[Step]) -> Result<()> {
        let shots: Vec<&Id> = targets.iter().cycle().take(count as usize).collect();
        if attack_in(steps).is_some() {
            let has_every_sum = count > 1 && self.roll_options.sums.len() as i64 >= count;
            for (number, target) in (1..).zip(shots) {
                let sums = self.roll_options.sums.len();
                (run.missile, run.shared) = ((count > 1).then_some(number), Vec::new());
                if self.is_gone(target) {
                    self.tell(target, What::Spared(Spared::Dead));
                } else if self.reaches(run, target, steps)? {
                    self.run(run, target, steps)?;
                    self.land(run)?;
                }
                // With a sum for every ray, that of a ray which misses is passed over.
                if has_every_sum && sums > 0 && self.roll_options.sums.len() == sums {
                    self.roll_options.sums.remove(0);
                }
            }
            return Ok(());
        }
        let sums: Vec<Option<i64>> = shots
            .iter()
            .map(|_| (!self.roll_options.sums.is_empty()).then(|| self.roll_options.sums.remove(0)))
            .collect();
        for (index, target) in targets.iter().enumerate().filter(|(index, target)| !targets[..*index].contains(target))
        {
            let own: Vec<_> =
                shots.iter().zip(&sums).skip(index).filter(|(shot, _)| **shot == target).map(|(_, sum)| *sum).collect();
            if self.reaches(run, target, steps)? {
                for sum in own {
                    (self.roll_options.sums, run.shared) = (sum.into_iter().collect(), Vec::new());
                    self.run(run, target, steps)?;
                }
                self.land(run)?;
            }
        }
        Ok(())
    }

    /// Each target in turn, for as long as each hit has two damage dice alike. A real sum is taken at its word.
    fn leap(&mut self, run: &mut Run, targets: &[Id], feet: i64, steps: &[Step]) -> Result<()> {
        let most = run.targeting.as_ref().and_then(|targeting| targeting.count.clone()).unwrap_or(1.into());
        for (number, target) in (1..).zip(targets) {
            let before = self.result.events.len();
            if self.reaches(run, target, steps)? {
                self.run(run, target, steps)?;
                self.land(run)?;
            }
            let rolled = self.result.events[before..].iter().find_map(|event| match &event.what {
                What::Rolled(rolled) if rolled.purpose == Purpose::Damage => Some(rolled),
                _ => None,
            });
            let Some(Rolled { faces, is_real, .. }) = rolled else { break };
            let has_pair = (1..faces.len()).any(|index| faces[..index].contains(&faces[index]));
            if !has_pair && !is_real {
                break;
            }
            if has_pair && number == targets.len() as i64 && number < self.amount(run, target, &most).constant {
                self.tell_of(None, What::CouldLeap(feet));
            }
            run.leapt_from = Some(target.clone());
        }
        Ok(())
    }

    /// The weakest first, for as long as the hit points last.
    fn spend_pool(&mut self, run: &mut Run, mut targets: Vec<Id>, mut pool: i64, steps: &[Step]) -> Result<()> {
        let hit_points = |referee: &Self, id: &Id| referee.world.creature(id).hit_points().unwrap_or(i64::MAX);
        while let Some(weakest) = (0..targets.len()).min_by_key(|index| hit_points(self, &targets[*index])) {
            let target = targets.remove(weakest);
            if !self.reaches(run, &target, steps)? {
                continue;
            }
            if hit_points(self, &target) > pool {
                self.tell(&target, What::Spared(Spared::TooStrong(pool)));
            } else {
                pool -= hit_points(self, &target);
                self.run(run, &target, steps)?;
                self.land(run)?;
            }
        }
        Ok(())
    }
}

/// Every condition that these steps may impose.
pub(super) fn inflicted(steps: &[Step]) -> Vec<Condition> {
    let mut all = Vec::new();
    for step in all_steps(steps) {
        if let Step::Apply(def) = step {
            all.extend(def.conditions.iter().filter(|it| !all.contains(*it)).collect::<Vec<_>>());
        }
    }
    all
}

fn is_roll(step: &Step) -> bool {
    matches!(step, Step::Attack(_) | Step::Save(_) | Step::Check(_) | Step::Contest(_) | Step::Table(_))
}

/// Those that the call lists, or else the creature that it aims at.
fn named_targets(aim: &Aim, may_repeat: bool) -> Vec<Id> {
    let mut targets = Vec::new();
    for target in &aim.targets {
        if may_repeat || !targets.contains(target) {
            targets.push(target.clone());
        }
    }
    if let (true, Some(Anchor::Creature(id))) = (targets.is_empty(), aim.at.as_ref().or(aim.toward.as_ref())) {
        targets.push(id.clone());
    }
    targets
}

/// From one square to another. With one square, the wall is centred on it, and stands across the way from its maker.
fn wall(maker: Option<Footprint>, at: Footprint, end: Option<Footprint>, length: i64, width: i64) -> Spread {
    if let Some(end) = end {
        return Spread::Wall { from: at.at, to: end.at, length, width };
    }
    let (dx, dy) = maker.map_or((1, 0), |maker| maker.bearing(at));
    let (along_x, along_y) = if dx.abs() >= dy.abs() { (0, 1) } else { (1, 0) };
    let squares = (length / FEET).clamp(1, 2 * crate::map::MAX_SIDE);
    let from = at.at.step(-along_x * (squares / 2), -along_y * (squares / 2));
    Spread::Wall { from, to: from.step(along_x * (squares - 1), along_y * (squares - 1)), length, width }
}
