//! Who sees whom, in what light, and where the players know a creature to be.

use super::{Truth, View};
use crate::content::{Deed, Modifier, Obscurity};
use crate::map::light::{Eyes, Lighting};
use crate::map::sight::{self, is_walled_off};
use crate::map::{Board, FEET, Footprint, Lamp, Light, Squares};
use crate::terms::{Condition, Sense};
use crate::world::Id;

/// Why one creature cannot see another. Walls are not among the causes: they give cover.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Blindness {
    Hidden,
    Blinded,
    Invisible,
    /// By the zone of this name, or by the dark.
    Obscured(String),
}

const SEES_IN_THE_DARK: [Sense; 3] = [Sense::Darkvision, Sense::MagicalDarkvision, Sense::Truesight];
const SEES_THROUGH_DARKNESS: [Sense; 2] = [Sense::MagicalDarkvision, Sense::Truesight];

impl View<'_> {
    pub fn blindness(self, watcher: &Id, seen: &Id) -> Option<Blindness> {
        if self.creature(seen).hidden && !self.is_marked_for(watcher, seen) {
            return Some(Blindness::Hidden);
        }
        self.obstruction(watcher, seen)
    }

    /// By an effect's own modifier, as sight is asked for while modifiers are worked out.
    fn is_marked_for(self, watcher: &Id, seen: &Id) -> bool {
        let mut own = self.creature(seen).effects.iter().filter(|effect| effect.source.as_ref() == Some(watcher));
        own.any(|effect| effect.def.modifiers.iter().any(|it| matches!(it, Modifier::SeenBySource)))
    }

    /// Whether it is a foe that is up and can see the other: one that could strike as they leave, or spoil their aim.
    pub fn watches(self, watcher: &Id, other: &Id) -> bool {
        self.are_foes(watcher, other) && self.can_act(watcher) && self.sees(watcher, other)
    }

    /// Whether nothing is in the way of its sight, unless the other hides.
    pub fn sees(self, watcher: &Id, other: &Id) -> bool {
        !self.are_walled_apart(watcher, other) && self.obstruction(watcher, other).is_none()
    }

    /// Whether the players know where it stands.
    pub fn is_located(self, id: &Id) -> bool {
        let creature = self.creature(id);
        if creature.is_party() {
            return true;
        }
        if !creature.is_seen() || self.world.token(id).is_some_and(|token| token.is_out_of_sight) {
            return false;
        }
        let mut party = self.world.tokens().iter().filter(|it| self.creature(&it.id).is_party());
        !self.has(id, Condition::Invisible) || party.any(|it| self.obstruction(&it.id, id).is_none())
    }

    /// Those of the party's side who are on the map and awake.
    pub fn lookouts(self) -> Vec<(Id, Footprint)> {
        let mut all = self.placed();
        all.retain(|(id, _)| self.creature(id).is_party() && !self.creature(id).is_down());
        all.retain(|(id, _)| !self.has(id, Condition::Unconscious));
        all
    }

    pub fn lighting<'m>(self, map: &'m Board<'m>) -> Lighting<'m> {
        Lighting { map, carried: self.lights_carried_by(&|_| true) }
    }

    pub fn lights_carried_by(self, counts: &dyn Fn(&Id) -> bool) -> Vec<Lamp> {
        let mut carried = Vec::new();
        for token in self.world.tokens() {
            let bearer = self.creature(&token.id);
            let mut lights = Vec::from_iter((bearer.light > 0).then_some((bearer.light, 2 * bearer.light)));
            for modifier in bearer.effects.iter().flat_map(|effect| &effect.def.modifiers) {
                if let Modifier::Light(bright, dim) = modifier {
                    lights.push((*bright, *dim));
                }
            }
            if let Some(at) = token.position
                && !lights.is_empty()
                && !self.is_absent(&token.id)
                && counts(&token.id)
            {
                carried.extend(lights.into_iter().map(|(bright, dim)| Lamp { at, bright, dim }));
            }
        }
        carried
    }

    pub fn eyes(self, id: &Id, at: Footprint) -> Eyes {
        let best = |senses: &[Sense]| senses.iter().map(|sense| self.sense(id, *sense)).max().unwrap_or(0);
        let mut veil = Squares::default();
        for zone in self.world.ground.zones.iter().filter(|zone| !zone.is_clear_to(id)) {
            if zone.def.obscures.is_some_and(|it| it == Obscurity::Fog || best(&SEES_THROUGH_DARKNESS) == 0) {
                veil.add(&self.squares_of(zone));
            }
        }
        let (darkvision, blindsight) = (best(&SEES_IN_THE_DARK), self.sense(id, Sense::Blindsight));
        Eyes { at, darkvision, blindsight, is_blind: !self.bans(id, Deed::See).is_empty(), veil }
    }

    pub(super) fn senses(self, watcher: &Id, seen: &Id, senses: &[Sense]) -> bool {
        let feet = self.feet_apart(watcher, seen).unwrap_or(FEET).max(FEET);
        senses.iter().any(|sense| self.sense(watcher, *sense) >= feet)
    }

    pub fn are_walled_apart(self, one: &Id, other: &Id) -> bool {
        let Some(map) = self.map().filter(Board::has_walls) else { return false };
        let ends = self.footprint(one).zip(self.footprint(other));
        ends.is_some_and(|(from, to)| is_walled_off(&map, from, to)) && !self.are_joined(one, other)
    }

    fn is_in_the_dark(self, id: &Id) -> bool {
        let Some(map) = self.map().filter(|map| !map.plan.dark.is_empty()) else { return false };
        self.footprint(id).is_some_and(|own| self.lighting(&map).on(own) == Light::Dark)
    }

    /// What keeps it from seeing someone who is not hiding.
    fn obstruction(self, watcher: &Id, seen: &Id) -> Option<Blindness> {
        let has = |senses: &[Sense]| self.senses(watcher, seen, senses);
        let mut cause = None;
        if !self.bans(watcher, Deed::See).is_empty() {
            cause = Some(Blindness::Blinded);
        } else if self.has(seen, Condition::Invisible)
            && !has(&[Sense::Truesight, Sense::SeesInvisible])
            && !self.is_marked_for(watcher, seen)
        {
            cause = Some(Blindness::Invisible);
        }
        for zone in self.world.ground.zones.iter().filter(|zone| !zone.is_clear_to(watcher)) {
            let Some(obscurity) = zone.def.obscures else { continue };
            let ends = self.footprint(watcher).zip(self.footprint(seen));
            let is_between = ends.is_some_and(|(from, to)| sight::passes_through(from, to, &self.squares_of(zone)));
            let is_in_the_way = is_between || [watcher, seen].iter().any(|it| self.is_inside(it, zone) == Truth::Yes);
            if is_in_the_way && (obscurity == Obscurity::Fog || !has(&SEES_THROUGH_DARKNESS)) {
                cause.get_or_insert_with(|| Blindness::Obscured(zone.name.to_string()));
            }
        }
        if cause.is_none() && self.is_in_the_dark(seen) && !has(&SEES_IN_THE_DARK) {
            cause = Some(Blindness::Obscured("the dark".to_owned()));
        }
        cause.filter(|_| !has(&[Sense::Blindsight]))
    }
}
