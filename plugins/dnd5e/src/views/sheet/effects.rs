//! What is running on a character: its effects, the spells that it keeps up, and the zones that it stands in. They change
//! with the creature and not with the sheet, so each brings its own explanation.

use dnd5e_rules::content::EffectDef;
use dnd5e_rules::derive::Truth;
use dnd5e_rules::world::{Effect, Id, Numbers, Role, Zone};
use serde_json::{Value, json};

use super::SheetView;
use crate::say::party;
use crate::util::{merged, without_blanks};
use crate::views::explanations;

impl<'a> SheetView<'a> {
    /// A spell that it keeps up on itself is one line.
    pub(super) fn running_effects(self) -> Value {
        let Self { view, id, .. } = self;
        let effects = &view.creature(id).effects;
        let is_borne = |casting: &Effect| {
            let is_its_own = |it: &Effect| it.casting == casting.casting && it.name() == casting.name();
            effects.iter().any(|it| party::is_listed(it) && is_its_own(it))
        };
        let listed = effects.iter().filter(|it| party::is_listed(it) || (it.is_casting() && !is_borne(it)));
        let mut all: Vec<Value> =
            listed.filter(|it| self.knows(it.source.as_ref())).map(|it| self.effect(it)).collect();
        // Its own zones are among its features, or the spells that it keeps up.
        for zone in view.world.ground.zones.iter().filter(|zone| zone.source.as_ref() != Some(id)) {
            if view.is_inside(id, zone) == Truth::Yes && self.knows_zone(zone) {
                all.push(self.zone(zone));
            }
        }
        all.into()
    }

    /// The effect that gives it another form, if the reader may know of it.
    pub(super) fn known_form(self) -> Option<&'a Effect> {
        let latest = self.view.creature(self.id).effects.iter().rfind(|effect| effect.form.is_some());
        latest.filter(|effect| self.knows(effect.source.as_ref()))
    }

    /// What has no source, as a trap has none, is the game master's too.
    pub(super) fn is_from_party(self, source: Option<&Id>) -> bool {
        source.is_some_and(|source| self.view.creature(source).is_party())
    }

    fn effect(self, effect: &Effect) -> Value {
        let held = self.view.creature(self.id).concentration();
        let is_held = effect.role == Some(Role::Concentration)
            || held.is_some_and(|held| held.casting.is_some() && held.casting == effect.casting);
        let own = json!({
            "seconds": effect.timer.as_ref().map(|timer| timer.seconds),
            "until": effect.def.until,
            "repeat": effect.def.repeat,
            "concentration": is_held,
            "form": effect.form.as_ref().map(|form| &form.block),
        });
        self.running(&effect.def, effect.source.as_ref(), effect.numbers.unwrap_or_default(), own)
    }

    fn zone(self, zone: &Zone) -> Value {
        let def = EffectDef {
            name: zone.name.to_string(),
            conditions: zone.def.conditions.clone(),
            modifiers: zone.def.modifiers.clone(),
            triggers: zone.def.triggers.clone(),
            ..EffectDef::default()
        };
        let own = json!({"seconds": zone.timer.as_ref().map(|timer| timer.seconds), "zone": true});
        self.running(&def, zone.source.as_ref(), zone.numbers, own)
    }

    fn running(self, def: &EffectDef, source: Option<&Id>, numbers: Numbers, own: Value) -> Value {
        let world = self.view.world;
        let other = source.filter(|source| *source != self.id && world.has(source));
        let common = json!({
            "name": def.name,
            "source": other.map(|source| world.public_name(source)),
            "conditions": def.conditions,
            "explanation": explanations::of_effect(self.view.content.edition(), def, numbers, self.is_from_party(source)),
        });
        without_blanks(merged(common, own))
    }
}
