//! Distances, cover and areas, where there is a map. Without one, everything is in reach and in the open.

use tablehost_sdk::{Line, Name, Result, ensure, refuse};

use super::{Actor, Power, Scene};
use crate::rules::effect::{Flag, Shape};
use crate::rules::map::area::Area;
use crate::rules::map::sight::{self, Cover};
use crate::rules::map::{FEET, Footprint, Map, Square, Squares};
use crate::tools::name;

/// Whom or where a power is aimed at.
pub struct Aim {
    pub targets: Vec<Name>,
    pub at: Option<Name>,
    pub toward: Option<Name>,
}

impl Aim {
    pub fn new(targets: Option<Vec<Name>>, at: Option<Line>, toward: Option<Line>) -> Result<Self> {
        Ok(Self { targets: targets.unwrap_or_default(), at: name(at)?, toward: name(toward)? })
    }

    pub fn is_empty(&self) -> bool {
        self.targets.is_empty() && self.at.is_none() && self.toward.is_none()
    }
}

impl Scene<'_> {
    fn map(&self) -> Result<Option<Map>> {
        Ok(self.game.state.get()?.battlefield.as_ref().map(Map::of))
    }

    pub fn footprint(&self, actor: &Actor) -> Result<Option<Footprint>> {
        let has_map = self.game.state.get()?.battlefield.is_some();
        Ok(self.creature(actor)?.combatant.footprint().filter(|_| has_map))
    }

    pub fn feet_between(&self, one: &Actor, other: &Actor) -> Result<Option<i64>> {
        Ok(self.footprint(one)?.zip(self.footprint(other)?).map(|(one, other)| one.feet_to(other)))
    }

    /// From walls, and from other creatures in between.
    pub(super) fn cover_from(&self, source: &Actor, target: &Actor) -> Result<Cover> {
        let (Some(map), Some(from), Some(to)) = (self.map()?, self.footprint(source)?, self.footprint(target)?) else {
            return Ok(Cover::None);
        };
        let others = self.game.state.get()?.fighters().iter().filter_map(|fighter| fighter.footprint());
        let bodies = others.filter(|other| ![from, to].contains(other)).flat_map(Footprint::squares).collect();
        Ok(if from == to { Cover::None } else { sight::cover(&map, from, to, &bodies) })
    }

    /// Against a DEX save. Only walls shelter from an area.
    pub(super) fn cover_against(&self, power: &Power, target: &Actor) -> Result<Cover> {
        let has_walls = self.game.state.get()?.battlefield.as_ref().is_some_and(|field| !field.walls.is_empty());
        Ok(match (&power.source, power.origin) {
            _ if power.effect.has(Flag::IgnoresCover) || power.effect.is_attack() => Cover::None,
            (Some(source), _) if power.effect.area.is_none() => self.cover_from(source, target)?,
            (_, Some(origin)) if has_walls => match self.map()?.zip(self.footprint(target)?) {
                Some((map, to)) if !to.overlaps(origin) => sight::cover(&map, origin, to, &Squares::default()),
                _ => Cover::None,
            },
            _ => Cover::None,
        })
    }

    /// The names of those within 5 ft of `actor` who are up, and on the other side from it. None without a map.
    pub fn foes_beside(&self, actor: &Actor, must_see: bool) -> Result<Option<Vec<(usize, String)>>> {
        let Some(own) = self.footprint(actor)? else { return Ok(None) };
        let (creature, mut found) = (self.creature(actor)?, Vec::new());
        for (place, other) in self.game.creatures()?.into_iter().enumerate() {
            let is_near = other.combatant.footprint().is_some_and(|it| it.feet_to(own) <= FEET);
            let is_foe = other.is_foe_of(creature) && other.helpless().is_none();
            found.extend(
                (is_near && is_foe && (!must_see || other.watches(creature))).then(|| (place, other.name().to_owned())),
            );
        }
        Ok(Some(found))
    }

    /// Whom a power that is no attack falls on. An area is drawn on the map until the next turn.
    pub fn aim(&mut self, power: &mut Power, aim: Aim) -> Result<Vec<Actor>> {
        let Aim { mut targets, at, toward } = aim;
        let anchor = at.or(toward);
        let is_around = matches!(power.effect.area, Some((Shape::Aura, _))) && targets.is_empty();
        if power.effect.area.is_some() && self.map()?.is_some() && (anchor.is_some() || is_around) {
            let caught = self.lay_area(power, anchor.as_ref())?;
            if targets.is_empty() {
                return Ok(if power.effect.has(Flag::Zone) { Vec::new() } else { caught });
            }
        } else if let Some(anchor) = anchor.filter(|_| targets.is_empty()) {
            ensure!(power.effect.area.is_none(), "There is no map to aim on. Name those caught in targets.");
            if Square::parse(&anchor).is_some() && self.find(&anchor).is_err() {
                ensure!(power.effect.has(Flag::Again), "{} is not aimed at a square. Give targets.", power.name);
                return Ok(Vec::new());
            }
            targets.push(anchor);
        }
        let targets = self.find_all(&targets)?;
        if let Some(most) = power.effect.targets {
            ensure!(targets.len() as i64 <= most, "{} has at most {}.", power.name, crate::say::count(most, "target"));
        }
        targets.iter().try_for_each(|target| self.check_range(power, target))?;
        Ok(targets)
    }

    pub fn check_range(&self, power: &Power, target: &Actor) -> Result<()> {
        let (Some(source), effect) = (&power.source, &power.effect) else { return Ok(()) };
        let limit = match (effect.range.map(|range| range.1).or(effect.reach), effect.area) {
            (None, None) => None,
            (range, area) => Some(range.unwrap_or(0) + area.map_or(0, |(_, feet)| feet)),
        };
        if let Some((feet, limit)) = self.feet_between(source, target)?.zip(limit).filter(|(feet, limit)| feet > limit)
        {
            refuse!(
                "{} is {feet} ft from {}, and {} has a range of {limit} ft. Move nearer first.",
                target.name,
                source.name,
                power.name
            );
        }
        let is_direct = effect.area.is_none() && effect.targets.or(effect.missiles).is_some();
        ensure!(
            !is_direct || self.cover_from(source, target)? != Cover::Total,
            "{} has total cover from {}, and cannot be targeted.",
            target.name,
            source.name
        );
        Ok(())
    }

    fn lay_area(&mut self, power: &mut Power, anchor: Option<&Name>) -> Result<Vec<Actor>> {
        let (state, effect, name) = (self.game.state.get()?, &power.effect, &power.name);
        let (map, (shape, feet)) = (state.require_map()?, effect.area.unwrap_or_default());
        let source = || match &power.source {
            Some(source) => self.creature(source)?.combatant.require_footprint().or_else(|_| {
                refuse!("{} is not on the map. Give targets, or a square with place_tokens.", source.name)
            }),
            None => refuse!("A {shape} needs a source to start from. Without one, give targets."),
        };
        let is_at_unseen = anchor.is_some_and(|text| state.names_unseen(text));
        let at = match anchor {
            Some(text) if shape != Shape::Aura => state.anchor(&map, text)?,
            _ => source()?,
        };
        let (area, origin) = match shape {
            Shape::Sphere | Shape::Aura => (Area::Block { at, radius: feet }, at),
            Shape::Cube if effect.range.is_some() || power.source.is_none() => (Area::Cube { at, side: feet }, at),
            Shape::Cube => (Area::CubeFrom { source: source()?, toward: at, side: feet }, source()?),
            Shape::Cone => (Area::Cone { source: source()?, toward: at, length: feet }, source()?),
            Shape::Line => {
                let width = effect.width.unwrap_or(FEET);
                (Area::Line { source: source()?, toward: at, length: feet, width }, source()?)
            }
        };
        if let Some((from, (_, range))) = source().ok().zip(effect.range).filter(|(from, _)| *from != origin) {
            let distance = from.feet_to(at);
            ensure!(distance <= range, "{} is {distance} ft away, and {name} has a range of {range} ft.", at.at);
            let is_open = || sight::cover(&map, from, at, &Squares::default()) != Cover::Total;
            ensure!(
                map.walls.is_empty() || is_open(),
                "A wall gives {} total cover. Aim {name} at a square in view.",
                at.at
            );
        }
        let squares = area.squares(&map)?;
        let own = power.source.as_ref().map(|source| self.creature(source)).transpose()?;
        let mut caught = Vec::new();
        for (place, fighter) in state.fighters().iter().enumerate() {
            if fighter.footprint().is_some_and(|footprint| squares.touches(footprint)) {
                let other = self.game.creature(place)?;
                let is_self = power.source.as_ref().is_some_and(|source| source.place == Some(place));
                let is_spared = (is_self && shape == Shape::Aura)
                    || (effect.has(Flag::FoesOnly) && own.is_some_and(|own| !own.is_foe_of(other)))
                    || other.sheet.is_some_and(|sheet| sheet.is_dead());
                caught.extend((!is_spared).then(|| self.actor_at(place)).transpose()?);
            }
        }
        // The players' map would show where a hidden foe stands, and name what it used.
        let is_unseen = own.is_some_and(|own| !own.combatant.is_seen()) || is_at_unseen;
        if let Some(field) = self.game.state.get_mut()?.battlefield.as_mut().filter(|_| !is_unseen) {
            (field.area, field.area_label) = (squares.names(), Some(name.clone()));
        }
        power.origin = Some(origin);
        Ok(caught)
    }
}
