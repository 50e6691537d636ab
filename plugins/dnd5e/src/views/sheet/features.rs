//! The features that a sheet's race, classes, background, choices and gear bring, with the uses that each has left.

use dnd5e_rules::content::Feature;
use dnd5e_rules::derive::Facts;
use dnd5e_rules::serial::Keyword;
use serde_json::{Value, json};

use super::SheetView;
use crate::util::without_blanks;
use crate::views::explanations;

impl SheetView<'_> {
    /// Its own, and then those of its form.
    pub(super) fn features(self) -> Value {
        let own = explanations::listed_features(&self.build.block);
        let mut all: Vec<Value> = own.map(|feature| self.feature(feature, self.origin(feature), None)).collect();
        if self.known_form().is_some_and(|effect| self.is_from_party(effect.source.as_ref())) {
            let form = self.view.block(self.id);
            for feature in form.features().filter(|feature| !feature.is_attack()) {
                let explanation = explanations::of_feature(self.view, self.id, feature);
                all.push(self.feature(feature, &form.name, Some(explanation)));
            }
        }
        all.into()
    }

    fn feature(self, feature: &Feature, origin: &str, explanation: Option<Value>) -> Value {
        without_blanks(json!({
            "name": feature.name,
            "origin": origin,
            "gear": feature.is_gear,
            "takes": feature.takes,
            "uses": self.uses(feature),
            "pool": feature.shares,
            "explanation": explanation,
        }))
    }

    /// The class, subclass, race or background that brings it. For a choice, that which asks for it.
    fn origin(&self, feature: &Feature) -> &str {
        let parts = &self.build.parts;
        let (mut name, mut group, mut origin) = (feature.name.as_str(), feature.group.as_str(), "");
        // A part is listed before those that it brings, so one pass backward finds the first of them.
        for part in parts.iter().rev() {
            let grants = &part.grants;
            let mut due = grants.features.range(..=part.source.level).flat_map(|(_, names)| names);
            if due.any(|own| own == name) || (!group.is_empty() && grants.picks.iter().any(|pick| pick.of == group)) {
                (name, group, origin) = (&part.name, "", &part.name);
            }
        }
        origin
    }

    /// `back` is `short` or `long` for a rest, `dawn`, or `never`. None for a feature with no limit.
    pub(super) fn uses(self, feature: &Feature) -> Option<Value> {
        let Self { view, id, .. } = self;
        let owner = view.owner_of_uses(id, feature);
        let feature = owner.as_deref().unwrap_or(feature);
        let (max, left) = view.uses(id, feature).filter(|_| !view.is_unlimited(id, feature))?;
        let facts = Facts::default();
        let scope = view.own_scope(id, view.numbers_of(id, feature), &facts);
        let regains = feature.regains.as_ref().map(|regains| view.evaluate(regains, scope));
        let back = match &regains {
            None => view.restored_by(id, feature).word(),
            Some(amount) if amount.most() == 0 => "never",
            Some(_) => "dawn",
        };
        let partly = regains.filter(|amount| amount.most() > 0 && (!amount.dice.is_empty() || amount.constant < max));
        Some(without_blanks(json!({"left": left, "max": max, "back": back, "regains": partly})))
    }
}
