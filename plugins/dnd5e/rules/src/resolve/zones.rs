//! Zones: making, moving and ending them, and the auras of traits.

use std::rc::Rc;

use super::Referee;
use super::run::Run;
use super::triggers::{HeldTrigger, Occasion};
use crate::content::{Area, Hook, Shape, ZoneDef};
use crate::derive::{Facts, Holding, Link, Truth};
use crate::event::What;
use crate::intent::{Anchor, Taken};
use crate::map::{FEET, Footprint, Square, Squares};
use crate::refusal::{Refusal, Result};
use crate::world::{Id, Zone};

/// Several for each combatant of a large fight. They are one stored value.
const MAX_ZONES: usize = 1_000;

impl Referee<'_> {
    pub(super) fn make_zone(&mut self, run: &mut Run, def: &ZoneDef) -> Result<()> {
        let area = def.area.clone().or_else(|| run.targeting.as_ref()?.area.clone());
        let subject = run.source.clone().unwrap_or_default();
        let around = area
            .as_ref()
            .filter(|area| area.shape == Shape::Aura)
            .map(|area| self.amount(run, &subject, &area.feet).constant);
        let laid = match &area {
            _ if around.is_some() => None,
            Some(area) if def.area.is_some() => self.lay_area(run, area)?,
            _ => run.area.clone(),
        };
        let squares = laid.as_ref().map(|laid| laid.squares.clone());
        let is_on_map = self.view().footprint(&subject).is_some();
        if is_on_map
            && area.is_some()
            && around.is_none()
            && squares.is_none()
            && run.aim.targets.is_empty()
            && run.link.is_none()
        {
            return Err(Refusal::NeedsSquare(run.name.to_string()));
        }
        if self.world.ground.zones.len() >= MAX_ZONES {
            return Err(Refusal::TooManyEffects(subject));
        }
        let timer = def.lasts.as_ref().map_or(run.timer.clone(), |span| self.timer(run, &subject, span));
        let is_placed = squares.is_some() || (around.is_some() && is_on_map);
        let named = if is_placed { Vec::new() } else { run.aim.targets.clone() };
        let zone = Zone {
            id: self.world.next_serial(),
            name: Rc::clone(&run.name),
            def: Rc::new(def.clone()),
            source: run.source.clone(),
            casting: Some(self.casting_of(run)),
            numbers: run.numbers,
            timer,
            around,
            squares,
            heights: laid.map(|laid| laid.heights()),
            named: named.clone(),
            struck: Vec::new(),
            is_unseen: !self.world.creature(&subject).is_seen(),
        };
        if self.world.ground.zones.iter().all(|other| other.casting != zone.casting || other.name != zone.name) {
            self.tell_of(run.source.as_ref(), What::ZoneMade(Rc::clone(&zone.name), is_placed, zone.numbers.is_spell));
        }
        self.world.ground.zones.push(zone.clone());
        if def.at_once {
            let mut inside: Vec<Id> = self.world.tokens().iter().map(|token| token.id.clone()).collect();
            inside.retain(|id| is_placed && self.view().is_inside(id, &zone) == Truth::Yes);
            return self.strike_named(&zone, &[inside, named].concat(), Some(run));
        }
        if run.is_main { self.strike_named(&zone, &named, Some(run)) } else { Ok(()) }
    }

    /// Says who is in a spell's zones where no map can, and gives them its first trigger.
    pub(super) fn name_those_inside(&mut self, run: &Run, inside: &[Id]) -> Result<()> {
        let mut zones = self.world.ground.zones.iter_mut().filter(|zone| zone.casting == run.casting).peekable();
        let Some(first) = zones.peek().map(|zone| (**zone).clone()) else { return Ok(()) };
        zones.for_each(|zone| zone.named = inside.to_vec());
        self.strike_named(&first, inside, None)
    }

    pub(super) fn move_zone(&mut self, run: &Run, most: i64) -> Result<()> {
        let own = self.own_zones(run);
        if !run.aim.targets.is_empty() && own.iter().all(|zone| zone.squares.is_none()) {
            for zone in self.world.ground.zones.iter_mut().filter(|zone| own.iter().any(|own| own.id == zone.id)) {
                zone.named = run.aim.targets.clone();
            }
            return Ok(());
        }
        let Some(map) = self.view().map() else { return Err(Refusal::NoMapToAim) };
        let first = run.aim.targets.first().cloned().map(Anchor::Creature);
        let anchor = run.aim.at.as_ref().or(run.aim.toward.as_ref()).or(first.as_ref());
        let anchor = anchor.ok_or_else(|| Refusal::NeedsSquare(run.name.to_string()))?;
        let goal = self.anchor(&map, anchor)?.at;
        let Some(from) = self.own_zones(run).first().and_then(|zone| centre(zone.squares.as_ref()?)) else {
            return Ok(());
        };
        let steps = most / FEET;
        self.shift_zones(run, (goal.x - from.x).clamp(-steps, steps), (goal.y - from.y).clamp(-steps, steps))
    }

    /// A zone strikes only whom its move can bring it to.
    pub(super) fn check_ram(&self, run: &Run, target: &Id, most: i64) -> Result<()> {
        let from = self.own_zones(run).first().and_then(|zone| centre(zone.squares.as_ref()?));
        match from.zip(self.view().footprint(target)).map(|(from, to)| Footprint::one(from).feet_to(to)) {
            Some(feet) if feet > most => Err(Refusal::BeyondZoneMove(target.clone(), run.name.to_string(), feet, most)),
            _ => Ok(()),
        }
    }

    pub(super) fn drift_zone(&mut self, run: &Run, feet: i64) -> Result<()> {
        let source = run.source.as_ref().and_then(|source| self.view().footprint(source));
        if let Some((source, from)) =
            source.zip(self.own_zones(run).first().and_then(|zone| centre(zone.squares.as_ref()?)))
        {
            let (dx, dy) = source.bearing(Footprint::one(from));
            self.shift_zones(run, dx.signum() * feet / FEET, dy.signum() * feet / FEET)?;
        }
        Ok(())
    }

    pub(super) fn end_zones(&mut self, fits: &dyn Fn(&Zone) -> bool) {
        let ended: Vec<Zone> = self.world.ground.zones.extract_if(.., |zone| fits(zone)).collect();
        for zone in ended.into_iter().filter(|zone| zone.casting.is_some()) {
            let is_told =
                |event: &crate::event::Event| matches!(&event.what, What::SpellEnded(name) if **name == *zone.name);
            if !self.result.events.iter().any(is_told) {
                self.tell_of(zone.source.as_ref(), What::ZoneEnded(zone.name));
            }
        }
    }

    /// Gives a creature in the fight the auras of its traits, in place of any that it had.
    pub(super) fn raise_auras(&mut self, id: &Id) {
        if self.world.fight.place_of(id).is_some() {
            self.renew_auras(id);
        }
    }

    pub(super) fn raise_party_auras(&mut self) {
        for id in self.world.ids() {
            if self.world.creature(&id).is_character() && !self.is_gone(&id) {
                self.renew_auras(&id);
            }
        }
    }

    /// An aura's rules may ask how many uses its feature has spent, which changes in anyone's turn.
    pub(super) fn renew_drained_auras(&mut self) {
        let auras = self.world.ground.zones.iter().filter(|zone| zone.casting.is_none());
        let drained = auras.filter_map(|zone| {
            zone.source.clone().filter(|source| self.world.creature(source).spent(&zone.name) != zone.numbers.spent)
        });
        for source in drained.collect::<Vec<_>>() {
            self.raise_auras(&source);
        }
    }

    fn renew_auras(&mut self, id: &Id) {
        let (view, facts, mut auras) = (self.view(), Facts::default(), Vec::new());
        for feature in view.features(id, &|feature| feature.aura.is_some()) {
            let (numbers, def) = (view.numbers_of(id, &feature), feature.aura.clone().unwrap_or_default());
            let reach = |area: &Area| view.evaluate(&area.feet, view.own_scope(id, numbers, &facts)).constant;
            let (name, around) = (feature.name.as_str().into(), Some(def.area.as_ref().map_or(FEET, reach)));
            auras.push(Zone { name, def, source: Some(id.clone()), numbers, around, ..Zone::default() });
        }
        let is_own = |zone: &Zone| zone.casting.is_none() && zone.source.as_ref() == Some(id);
        let standing = self.world.ground.zones.iter().filter(|zone| is_own(zone));
        if standing.map(|it| (&it.name, it.numbers)).eq(auras.iter().map(|it| (&it.name, it.numbers))) {
            return;
        }
        self.end_zones(&is_own);
        for aura in auras {
            let id = self.world.next_serial();
            self.world.ground.zones.push(Zone { id, ..aura });
        }
    }

    /// The numbers of the zones that a creature is in for certain.
    pub(super) fn zones_around(&self, id: &Id) -> Vec<i64> {
        let zones = self.world.ground.zones.iter().filter(|zone| self.view().is_inside(id, zone) == Truth::Yes);
        zones.map(|zone| zone.id).collect()
    }

    /// After a move of one square: fires the zones that it has entered, and those that count each step.
    pub(super) fn fire_zones_for_step(&mut self, id: &Id, before: &[i64], counts_steps: bool) -> Result<()> {
        if self.world.ground.zones.iter().all(|zone| zone.def.triggers.is_empty()) {
            return Ok(());
        }
        let occasion = Occasion { bearer: id, hook: Hook::Enter, other: None, facts: &Facts::default() };
        self.fire_where(
            occasion,
            &|armed| matches!(&armed.holding.link, Link::Zone(.., number) if !before.contains(number)),
        )?;
        if counts_steps {
            self.fire_where(Occasion { hook: Hook::Step, ..occasion }, &|_| true)?;
        }
        Ok(())
    }

    /// Before zones move: each creature on the map that is outside one of them which waits to overrun it, and that zone.
    pub(super) fn outside_of(&self, moves: &dyn Fn(&Zone) -> bool) -> Vec<(Id, i64)> {
        let waits = |zone: &&Zone| zone.def.triggers.iter().any(|trigger| trigger.at.contains(&Hook::Overrun));
        let mut outside = Vec::new();
        for zone in self.world.ground.zones.iter().filter(waits).filter(|zone| moves(zone)) {
            let ids = self.world.tokens().iter().map(|token| &token.id);
            outside
                .extend(ids.filter(|id| self.view().is_inside(id, zone) == Truth::No).map(|id| (id.clone(), zone.id)));
        }
        outside
    }

    /// After that move: fires each zone on those who are inside it now.
    pub(super) fn fire_overrun(&mut self, outside: Vec<(Id, i64)>) -> Result<()> {
        for (id, number) in outside {
            if !self.is_gone(&id) && self.zones_around(&id).contains(&number) {
                let occasion = Occasion { bearer: &id, hook: Hook::Overrun, other: None, facts: &Facts::default() };
                self.fire_where(occasion, &|armed| matches!(armed.holding.link, Link::Zone(.., own) if own == number))?;
            }
        }
        Ok(())
    }

    /// Runs a zone's own moves as its source's turn starts or ends, whoever is inside.
    pub(super) fn drift_zones_of(&mut self, source: &Id, hook: Hook) -> Result<()> {
        let own = self.world.ground.zones.iter().filter(|zone| zone.source.as_ref() == Some(source));
        let mut armed: Vec<HeldTrigger> =
            own.flat_map(|zone| super::triggers::triggers_of(&holding_of(zone), hook)).collect();
        armed.retain(moves_its_zone);
        let occasion = Occasion { bearer: source, hook, other: None, facts: &Facts::default() };
        armed.iter().try_for_each(|armed| self.run_trigger(occasion, armed, Taken::default()))
    }

    /// It counts as their coming in. Unless the zone strikes as it comes, that stands for the trigger of their next turn.
    /// `making` is the run that has just made it, whose twists hold for this.
    fn strike_named(&mut self, zone: &Zone, named: &[Id], making: Option<&Run>) -> Result<()> {
        let have_moved = making.is_none();
        let armed =
            (0..zone.def.triggers.len()).map(|index| HeldTrigger { holding: holding_of(zone), index, spell: None });
        let is_due = |armed: &HeldTrigger| !moves_its_zone(armed) && (have_moved || armed.trigger().at != [Hook::Step]);
        let Some(armed) = armed.into_iter().find(is_due) else { return Ok(()) };
        let (mut shared, mut twists) = (Vec::new(), making.map(|run| run.twists.clone()).unwrap_or_default());
        for bearer in named {
            let occasion = Occasion { bearer, hook: Hook::Enter, other: None, facts: &Facts::default() };
            if self.is_gone(bearer) || !matches!(self.check_trigger(occasion, &armed, None), Ok(Truth::Yes)) {
                continue;
            }
            // Their saves are the call's own rolls, and their damage is rolled once.
            let scope = self.view().scope_of(&armed.holding, bearer, zone.source.as_ref(), occasion.facts);
            let mut run = Run { is_main: true, shared, twists, ..Run::of_trigger(&armed, scope, zone.source.clone()) };
            self.run_apart(&mut run, bearer, &armed.trigger().steps)?;
            (shared, twists) = (run.shared, run.twists);
            if zone.def.at_once || armed.trigger().at.contains(&Hook::Overrun) {
                self.note_fired(bearer, &armed);
            } else if let Some(zone) = self.world.ground.zones.iter_mut().find(|own| own.id == zone.id) {
                zone.struck.push(bearer.clone());
            }
        }
        Ok(())
    }

    fn own_zones(&self, run: &Run) -> Vec<Zone> {
        let is_own = |zone: &&Zone| {
            zone.source == run.source
                && (zone.casting == run.casting || (run.casting.is_none() && zone.around.is_none()))
        };
        self.world.ground.zones.iter().filter(is_own).cloned().collect()
    }

    fn shift_zones(&mut self, run: &Run, dx: i64, dy: i64) -> Result<()> {
        let (own, map) = (self.own_zones(run), self.world.ground.map.clone().unwrap_or_default());
        let outside = self.outside_of(&|zone| own.iter().any(|own| own.id == zone.id));
        for zone in self.world.ground.zones.iter_mut().filter(|zone| own.iter().any(|own| own.id == zone.id)) {
            zone.squares = zone
                .squares
                .as_ref()
                .map(|squares| squares.iter().map(|it| it.step(dx, dy)).filter(|it| map.contains(*it)).collect());
        }
        let at = self.own_zones(run).first().and_then(|zone| centre(zone.squares.as_ref()?));
        self.tell_of(run.source.as_ref(), What::ZoneMoved(Rc::clone(&run.name), at));
        self.fire_overrun(outside)
    }
}

pub(super) fn moves_its_zone(armed: &HeldTrigger) -> bool {
    armed.trigger().steps.iter().any(|step| matches!(step, crate::content::Step::DriftZone(_)))
}

fn holding_of(zone: &Zone) -> Holding {
    let link = Link::Zone(Rc::clone(&zone.def), Rc::clone(&zone.name), zone.id);
    Holding {
        link,
        source: zone.source.clone(),
        casting: zone.casting,
        numbers: Some(zone.numbers),
        applies: Truth::Yes,
    }
}

fn centre(squares: &Squares) -> Option<Square> {
    Some(squares.bounds()?.middle())
}
