//! What a sheet's armor class is made of, and what it resists, is immune to or is vulnerable to.

use dnd5e_rules::content::{Defense, Modifier};
use dnd5e_rules::derive::Facts;
use dnd5e_rules::terms::ArmorKind;
use serde_json::{Value, json};

use super::SheetView;
use crate::util::without_blanks;

/// The name of the term for an armor class that someone gave whole.
const GIVEN: &str = "given";

impl SheetView<'_> {
    /// The terms add up to its armor class, unless the reader may not know one of them.
    pub(super) fn armor_terms(self) -> Value {
        let Self { view, id, .. } = self;
        let armor = view.armor_class_against(id, None, &Facts::default()).unwrap_or_default();
        let mut terms = self.plain_armor_terms();
        let bonuses: Vec<(String, i64)> =
            armor.causes.iter().filter_map(|(name, bonus)| Some((name.clone(), (*bonus)?))).collect();
        let holdings = view.holdings_with(id, &|_| false);
        let is_known = |name: &str| holdings.iter().all(|it| it.name() != name || self.knows_holding(it));
        if let Some((base, _)) = armor.causes.iter().rfind(|(name, bonus)| bonus.is_none() && is_known(name)) {
            let floors = view.standing(id, &|modifier| matches!(modifier, Modifier::ArmorAtLeast(_)));
            let is_floor = floors.iter().any(|floor| floor.holding.name() == base);
            let has_shield = !is_floor && view.block(id).wears.contains(&ArmorKind::Shield);
            let shield = self.build.armor_terms.last().filter(|_| has_shield);
            let added: i64 = bonuses.iter().chain(shield).map(|(_, amount)| amount).sum();
            terms = [(base.clone(), armor.total - added)].into_iter().chain(shield.cloned()).collect();
        }
        terms.extend(bonuses.into_iter().filter(|(name, _)| is_known(name)));
        terms.iter().map(|(name, amount)| json!({"name": name, "amount": amount})).collect()
    }

    /// Before any feature or effect.
    fn plain_armor_terms(self) -> Vec<(String, i64)> {
        let block = self.view.block(self.id);
        if self.view.creature(self.id).form().is_some() {
            let name = if self.known_form().is_some() { &block.name } else { GIVEN };
            vec![(name.to_owned(), block.ac)]
        } else if self.sheet.overrides.armor_class.is_some() {
            vec![(GIVEN.to_owned(), block.ac)]
        } else {
            self.build.armor_terms.clone()
        }
    }

    /// Those that hold whoever attacks. One that is written on the sheet has no source.
    pub(super) fn defenses(self) -> Value {
        let block = self.view.block(self.id);
        let written = [
            Modifier::Resists(block.resists.clone()),
            Modifier::Immune(block.immune.clone()),
            Modifier::Vulnerable(block.vulnerable.clone()),
            Modifier::ImmuneTo(block.immune_to.clone()),
        ];
        let mut all: Vec<Value> = written.iter().flat_map(|modifier| defenses_of(modifier, None)).collect();
        for found in self.view.standing(self.id, &|modifier| !defenses_of(modifier, None).is_empty()) {
            if self.knows_holding(&found.holding) {
                all.extend(defenses_of(&found.modifier, Some(found.holding.name())));
            }
        }
        all.into()
    }
}

/// Empty for a modifier that is no defense.
fn defenses_of(modifier: &Modifier, source: Option<&str>) -> Vec<Value> {
    let line = |kind: &str, against: String, provisos: Value| {
        without_blanks(json!({"kind": kind, "against": against, "provisos": provisos, "source": source}))
    };
    let of_damage = |kind: &str, list: &[Defense]| {
        let against = |defense: &Defense| defense.kind.map_or_else(|| "all".to_owned(), |kind| kind.to_string());
        list.iter().map(|defense| line(kind, against(defense), json!(defense.provisos))).collect()
    };
    let plain = |kind: &str, against: &dyn ToString| line(kind, against.to_string(), Value::Null);
    match modifier {
        Modifier::Resists(list) => of_damage("resistance", list),
        Modifier::Immune(list) => of_damage("immunity", list),
        Modifier::Vulnerable(list) => of_damage("vulnerability", list),
        Modifier::Absorbs(kinds) => kinds.iter().map(|kind| plain("absorption", kind)).collect(),
        Modifier::ImmuneTo(conditions) => conditions.iter().map(|it| plain("condition immunity", it)).collect(),
        Modifier::Wards(afflictions) => afflictions.iter().map(|it| plain("ward", it)).collect(),
        _ => Vec::new(),
    }
}
