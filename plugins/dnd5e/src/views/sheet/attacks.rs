//! A sheet's attacks: those of its weapons and fists or of its form, and those that a feature or an effect allows.

use dnd5e_rules::content::{Feature, attack_in};
use dnd5e_rules::derive::Facts;
use dnd5e_rules::terms::Property;
use serde_json::{Value, json};
use tablehost_sdk::Result;

use super::SheetView;
use crate::game::ammunition;
use crate::util::without_blanks;

impl SheetView<'_> {
    pub(super) fn attacks(self) -> Result<Value> {
        let mut actions = self.view.actions(self.id);
        actions.retain(|it| it.feature.is_attack() && it.granted_by.as_ref().is_none_or(|by| self.knows_holding(by)));
        actions.iter().map(|action| self.attack(&action.feature)).collect()
    }

    fn attack(self, feature: &Feature) -> Result<Value> {
        let (bonus, damage) = self.view.attack_figures(self.id, feature);
        let target = feature.target.as_deref();
        let ammunition = if feature.properties.contains(&Property::Ammunition) {
            ammunition::left(self.game, self.id, &feature.name)?
        } else {
            None
        };
        Ok(without_blanks(json!({
            "name": feature.name,
            "bonus": bonus,
            "damage": damage.iter().map(|(dice, kind)| json!({"dice": dice, "type": kind})).collect::<Value>(),
            "two_handed": self.two_handed(feature),
            "reach": target.and_then(|target| target.reach),
            "range": target.and_then(|target| target.range),
            "long": target.and_then(|target| target.long),
            "properties": feature.properties,
            "ammunition": ammunition.map(|(name, left)| json!({"name": name, "left": left})),
        })))
    }

    /// What the first part of its damage is in two hands, where bonuses for one hand do not count.
    fn two_handed(self, weapon: &Feature) -> Option<String> {
        let Self { view, id, .. } = self;
        let formula = attack_in(&weapon.steps)?.two_handed.as_ref()?;
        let name = Some(weapon.name.as_str().into());
        let mut facts = Facts { name, is_attack: true, two_handed: true, ..Facts::default() };
        let mut numbers = view.numbers_of(id, weapon);
        view.wield(id, weapon, &mut numbers, &mut facts);
        let mut amount = view.evaluate(formula, view.own_scope(id, numbers, &facts));
        for (_, more) in view.improve_damage(id, None, &facts, &mut amount) {
            amount.add(&more, 1);
        }
        Some(amount.to_string())
    }
}
