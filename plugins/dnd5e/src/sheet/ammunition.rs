//! Magic ammunition on a sheet: what shoots it, and what it adds to a shot.

use std::rc::Rc;

use dnd5e_rules::content::{EffectDef, Modifier, Roll};
use dnd5e_rules::intent::Ammunition;
use tablehost_sdk::{Result, names};

use super::Catalog;
use super::weapons::is_weapon;
use crate::model::Item;

/// Folded words of a stack's name, each with the last word of the plain kind. An empty one stands for any.
const KINDS: [(&str, &str); 11] = [
    ("arrow", "arrow"),
    ("fleche", "arrow"),
    ("bolt", "bolt"),
    ("carreau", "bolt"),
    ("bullet", "bullet"),
    ("bille", "bullet"),
    ("needle", "needle"),
    ("aiguille", "needle"),
    ("ammo", ""),
    ("ammunition", ""),
    ("munition", ""),
];

pub struct MagicAmmunition {
    pub stack: Ammunition,
    kind: &'static str,
}

impl MagicAmmunition {
    /// None for anything else.
    pub fn of(item: &Item, catalog: Catalog<'_>) -> Result<Option<Self>> {
        let Some(kind) = kind_in(&item.name).or_else(|| kind_in(item.rules_name())) else { return Ok(None) };
        let identity = catalog.identify(item.rules_name())?.unwrap_or_default();
        let bonus = identity.bonus(item);
        let is_magic = bonus != 0 || identity.entry.shot.is_some();
        let is_something_else = identity.armor().is_some() || !identity.entry.features.is_empty();
        if !is_magic || is_something_else || is_weapon(item, catalog)? {
            return Ok(None);
        }
        let mut effect = EffectDef { name: item.name.clone(), quiet: true, ..identity.entry.shot.unwrap_or_default() };
        effect.modifiers.extend([
            Modifier::MagicalWeapons,
            Modifier::Bonus(vec![Roll::Attack], bonus.into()),
            Modifier::Damage(bonus.into()),
        ]);
        Ok(Some(Self { stack: Ammunition { effect: Rc::new(effect), count: item.quantity }, kind }))
    }

    /// Whether it can stand in for the plain ammunition of this name.
    pub fn replaces(&self, plain: &str) -> bool {
        names::fold(plain).ends_with(self.kind)
    }
}

fn kind_in(name: &str) -> Option<&'static str> {
    let folded = names::fold(name);
    let words = || folded.split([' ', ',', '(', ')']).map(|word| word.trim_end_matches(['s', 'x']));
    KINDS.iter().find(|(known, _)| words().any(|word| word == *known)).map(|(_, kind)| *kind)
}
