//! What the items on a sheet are, and what those that are worn, attuned or carried do for it.

use dnd5e_rules::content::{self, Armor, Feature, Formula, Modifier};
use dnd5e_rules::terms::{Ability, ArmorKind, modifier_of};
use tablehost_sdk::{Result, names};

use super::{Build, Catalog, Source};
use crate::lore::{leading_number, srd};
use crate::model::{Character, Item, OptionKind};

pub const MAX_ATTUNED: usize = 3;
pub const MAX_MAGIC_BONUS: i64 = 10;
/// No item's name has more words.
const MAX_NAME_WORDS: usize = 7;
/// Of a longer name, only the start is searched for them.
const MAX_SEARCHED_WORDS: usize = 12;

/// What a name on a sheet stands for.
#[derive(Default)]
pub struct Identity {
    pub entry: content::Item,
    /// The plain weapon or armor that it is a kind of, with any figures of its own in place of that one's.
    pub base: Option<content::Item>,
}

/// A suit of armor or a shield that is worn.
pub(super) struct Worn {
    pub name: String,
    pub armor: Armor,
}

impl Identity {
    pub fn armor(&self) -> Option<&Armor> {
        self.base.as_ref()?.armor.as_ref()
    }

    /// What an item of this name adds as a weapon or as armor.
    pub fn bonus(&self, name: &str) -> i64 {
        plus(name).unwrap_or(self.entry.bonus)
    }
}

impl Catalog<'_> {
    /// By its whole name or its singular, or else by the magic item, weapon or armor whose name it holds.
    pub fn identify(self, name: &str) -> Result<Option<Identity>> {
        let whole = self.item(name)?.or_else(|| srd::item(names::fold(name).strip_suffix('s')?));
        let is_particular = |entry: &content::Item| !entry.rarity.is_empty() && !entry.name.contains('+');
        let found = whole.or_else(|| within(name, &is_particular)).or_else(|| plain_within(name));
        let Some(entry) = found else { return Ok(None) };

        let mut base = match &*entry.base {
            "" if entry.weapon.is_some() || entry.armor.is_some() => Some(entry.clone()),
            // The name of an imported magic item, or of one that has only a bonus, says what it is a kind of.
            "" if !entry.text.is_empty() || entry.name.contains('+') => plain_within(name),
            "" => None,
            usual => plain_within(name).or_else(|| plain_within(usual)),
        };
        if let Some(base) = &mut base {
            base.weapon = entry.weapon.clone().or(base.weapon.take());
            match (&entry.armor, &mut base.armor) {
                (Some(Armor { ac: 0, .. }), Some(armor)) => (armor.noisy, armor.strength) = (false, None),
                (Some(own), armor) => *armor = Some(own.clone()),
                (None, _) => {}
            }
        }
        Ok(Some(Identity { entry, base }))
    }

    /// It is asked of every item in every call, so it looks at whole names alone.
    fn has_features(self, name: &str) -> Result<bool> {
        let bare = name.split(" (").next().unwrap_or(name);
        let is_own = self.0.count()? > 0 && self.0.named(&OptionKind::Item.label(name))?.is_some();
        Ok(is_own || srd::is_item_with_features(name) || (bare != name && srd::is_item_with_features(bare)))
    }
}

impl Build {
    /// Gives the suit and the shield that count. Of two that are worn, the first does.
    pub(super) fn add_gear(&mut self, sheet: &Character, catalog: Catalog<'_>) -> Result<Vec<Worn>> {
        let (mut worn, source): (Vec<Worn>, _) =
            (Vec::new(), Source { level: sheet.level(), is_gear: true, ..Source::default() });
        let mut bonuses = Vec::new();
        for (item, is_worn) in sheet.belongings_worn() {
            if !is_worn && !item.attuned && !catalog.has_features(&item.name)? {
                continue;
            }
            let Some(identity) = catalog.identify(&item.name)? else { continue };
            let is_awake = item.attuned || identity.entry.attunement.is_empty();
            if let Some(armor) = identity.armor() {
                if !is_worn || worn.iter().any(|other| is_shield(&other.armor) == is_shield(armor)) {
                    continue;
                }
                worn.push(Worn { name: item.name.clone(), armor: armor.clone() });
                let bonus = identity.bonus(&item.name);
                if is_awake && bonus != 0 {
                    bonuses.push((&item.name, Modifier::Armor(bonus.into())));
                }
            }
            if is_awake {
                for feature in features_of(item, identity.entry) {
                    self.add_feature(feature, source, catalog)?;
                }
            }
        }
        for (name, bonus) in bonuses {
            self.add_gear_rule(name, Feature { modifiers: vec![bonus], ..Feature::default() });
        }
        Ok(worn)
    }

    /// What wearing it costs, once the wearer's Strength and training are known.
    pub(super) fn add_drawbacks(&mut self, sheet: &Character, worn: &Worn, strength: i64) {
        let (Worn { name, armor }, kind) = (worn, worn.armor.kind.unwrap_or_default());
        let is_too_heavy =
            armor.strength.is_some_and(|needed| strength < needed) && !self.grants().any(|it| it.bears_armor);
        let written = if is_shield(armor) { kind.to_string() } else { format!("{kind} armor") };
        let is_trained = self.is_trained_in_armor(kind) || sheet.has_written_training(&written);
        let is_in_doubt = self.is_in_doubt();
        for (rule, holds) in [
            ("noisy", armor.noisy),
            ("too heavy", is_too_heavy),
            ("untrained", !is_trained && !is_in_doubt),
            ("perhaps untrained", !is_trained && is_in_doubt && self.classes.iter().all(|it| it.rules.is_some())),
        ] {
            if holds {
                self.add_gear_rule(name, srd::gear_rule(rule));
            }
        }
    }

    fn add_gear_rule(&mut self, item: &str, rule: Feature) {
        self.features.push(Feature { name: item.to_owned(), is_gear: true, ..rule });
    }
}

impl Worn {
    /// What it gives toward armor class.
    pub(super) fn terms(&self, dexterity: i64) -> Vec<(String, i64)> {
        let mut terms = vec![(self.name.clone(), self.armor.ac)];
        if self.armor.adds_dex {
            terms
                .push((Ability::Dexterity.short(), modifier_of(dexterity).min(self.armor.max_dex.unwrap_or(i64::MAX))));
        }
        terms
    }
}

pub fn is_shield(armor: &Armor) -> bool {
    armor.kind == Some(ArmorKind::Shield)
}

/// The `+1` in a name.
pub fn plus(name: &str) -> Option<i64> {
    leading_number(&name[name.find('+')?..]).filter(|bonus| (1..=MAX_MAGIC_BONUS).contains(bonus))
}

/// Under the name that the sheet has for the item. A stack has the charges of all that are in it.
fn features_of(item: &Item, entry: content::Item) -> Vec<Feature> {
    let mut features = entry.features;
    for feature in &mut features {
        if feature.name.is_empty() {
            feature.name.clone_from(&item.name);
        }
        if feature.shares == entry.name {
            feature.shares.clone_from(&item.name);
        }
        if feature.left.is_empty() {
            feature.left.clone_from(&entry.left);
        }
        if let Some(uses) = feature.uses.as_mut().filter(|_| item.quantity > 1) {
            *uses = Formula::parse(&format!("({uses})*{}", item.quantity)).unwrap_or_else(|| uses.clone());
        }
    }
    features
}

/// The plain weapon or armor whose name this name holds.
pub fn plain_within(name: &str) -> Option<content::Item> {
    within(name, &is_plain_gear)
}

fn is_plain_gear(entry: &content::Item) -> bool {
    entry.rarity.is_empty() && (entry.weapon.is_some() || entry.armor.is_some())
}

/// The built-in entry with the longest name that this name holds.
fn within(name: &str, fits: &dyn Fn(&content::Item) -> bool) -> Option<content::Item> {
    let folded = names::fold(name);
    let words = folded.split([' ', ',', '(', ')']).filter(|word| !word.is_empty()).take(MAX_SEARCHED_WORDS);
    let words: Vec<&str> = words.collect();
    let runs = (1..=MAX_NAME_WORDS).rev().flat_map(|length| words.windows(length)).map(|run| run.join(" "));
    runs.filter_map(|run| srd::item(&run).or_else(|| srd::item(run.strip_suffix('s')?))).find(fits)
}
