//! What the items on a sheet are, and what those that are worn, attuned or carried do for it.

use dnd5e_rules::content::{self, Armor, Feature, Formula, Modifier};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, ArmorKind, modifier_of};
use tablehost_sdk::{Result, names};

use super::{Build, Catalog, Source, TakenClass};
use crate::compendium::Compendium;
use crate::compendium::gear::{MAX_NAME_WORDS, plain_within, within};
use crate::compendium::{Kind, leading_number, srd};
use crate::model::{Character, Item, OptionKind};

const USUAL_ATTUNEMENTS: i64 = 3;
pub const MAX_MAGIC_BONUS: i64 = 10;
/// What an item calls the charges that go by its own name.
pub const OWN_CHARGES: &str = "charges";
/// Folded, as is the next.
const SCROLL_WORDS: [&str; 4] = ["scroll", "scrolls", "parchemin", "parchemins"];
/// These stand between one of those and the name of the spell.
const JOINING_WORDS: [&str; 4] = ["spell", "of", "de", "sort"];

/// What a name on a sheet stands for.
#[derive(Default)]
pub struct Identity {
    pub entry: content::Item,
    /// The plain weapon or armor that it is a kind of, with any figures of its own in place of that one's.
    pub base: Option<content::Item>,
}

/// One count of an item's uses. Most items that have any have one.
pub struct Charges {
    /// Its key in the bearer's `spent`.
    pub pool: String,
    /// Its key in the item's `charges_spent`, which does not change with the item's name.
    pub part: String,
    /// How many one such item has.
    pub each: i64,
    /// How many of them come back at dawn. The default is all.
    pub regains: Option<Formula>,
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

    /// What the item adds as a weapon or as armor.
    pub fn bonus(&self, item: &Item) -> i64 {
        plus(&item.name).or_else(|| plus(item.rules_name())).unwrap_or(self.entry.bonus)
    }

    pub fn needs_attunement(&self) -> bool {
        !self.entry.attunement.is_empty()
    }

    /// Whether its magic works. Armor must be worn as well.
    pub fn is_awake(&self, item: &Item) -> bool {
        !item.put_away && (item.attuned || !self.needs_attunement())
    }

    /// Of a stack of these, only the one that is worn or attuned works.
    pub fn works_singly(&self) -> bool {
        self.needs_attunement() || self.armor().is_some()
    }

    /// How many of a stack bring their charges.
    pub fn copies(&self, item: &Item) -> i64 {
        if self.works_singly() { 1 } else { item.quantity }
    }

    pub fn charges(&self, item: &Item) -> Vec<Charges> {
        let mut all = Vec::new();
        for feature in self.parts_of(item) {
            let Some(uses) = &feature.uses else { continue };
            let (pool, part) = match feature.pool() {
                pool if pool.is_empty() || pool == self.entry.name => (item.name.as_str(), OWN_CHARGES),
                pool => (pool, pool),
            };
            let (each, regains) = (uses.evaluate(&|_| 1).most(), feature.regains.clone());
            all.push(Charges { pool: pool.to_owned(), part: part.to_owned(), each, regains });
        }
        all
    }
}

impl Catalog<'_> {
    /// By its whole name or its singular.
    pub fn whole_item(self, name: &str) -> Result<Option<content::Item>> {
        Ok(self.item(name)?.or_else(|| singulars(name).iter().find_map(|singular| srd::item(self.edition, singular))))
    }

    /// By its whole name or its singular, or else by the magic item, weapon or armor whose name it holds.
    pub fn identify(self, name: &str) -> Result<Option<Identity>> {
        let is_particular = |entry: &content::Item| !entry.rarity.is_empty() && !entry.name.contains('+');
        let mut found = self.whole_item(name)?;
        // Several spells are named after weapons and armor.
        if found.is_none() && written_on_scroll(name).is_none() {
            found = within(self.edition, name, &is_particular).or_else(|| plain_within(self.edition, name));
        }
        let Some(entry) = found else { return Ok(None) };

        let mut base = match &*entry.base {
            "" if entry.weapon.is_some() || entry.armor.is_some() => Some(entry.clone()),
            // The name of an imported magic item, or of one that has only a bonus, says what it is a kind of.
            "" if !entry.text.is_empty() || entry.name.contains('+') => plain_within(self.edition, name),
            "" => None,
            usual => plain_within(self.edition, name).or_else(|| plain_within(self.edition, usual)),
        };
        if let Some(base) = &mut base {
            if let Some(own) = &entry.weapon {
                let usual = base.weapon.take().unwrap_or_default().mastery;
                let mastery = if own.mastery.is_empty() { usual } else { own.mastery.clone() };
                base.weapon = Some(content::Weapon { mastery, ..own.clone() });
            }
            match (&entry.armor, &mut base.armor) {
                (Some(Armor { ac: 0, .. }), Some(armor)) => (armor.noisy, armor.strength) = (false, None),
                (Some(own), armor) => *armor = Some(own.clone()),
                (None, _) => {}
            }
        }
        Ok(Some(Identity { entry, base }))
    }

    /// The counts of uses that a sheet's items bring now, each with its item's place among the sheet's belongings.
    pub fn working_charges(self, sheet: &Character) -> Result<Vec<(usize, Charges)>> {
        let mut all: Vec<(usize, Charges)> = Vec::new();
        for (index, (item, is_worn)) in sheet.belongings_worn().enumerate() {
            let Some(identity) = self.identify_if_live(item, is_worn)? else { continue };
            if !identity.is_awake(item) || (identity.armor().is_some() && !is_worn) {
                continue;
            }
            for charges in identity.charges(item) {
                let is_overridden = sheet.own_resources.iter().any(|resource| resource.name == charges.pool);
                if !is_overridden && all.iter().all(|(_, other)| other.pool != charges.pool) {
                    all.push((index, charges));
                }
            }
        }
        Ok(all)
    }

    /// None for an item that plainly does nothing for its bearer.
    fn identify_if_live(self, item: &Item, is_worn: bool) -> Result<Option<Identity>> {
        if is_worn || item.attuned || item.counts_as.is_some() || self.has_features(&item.name)? {
            return self.identify(item.rules_name());
        }
        Ok(None)
    }

    /// It is asked of every item in every call, so it looks at whole names alone.
    pub fn has_features(self, name: &str) -> Result<bool> {
        let bare = name.split(" (").next().unwrap_or(name);
        let is_own = self.homebrew.count()? > 0 && self.homebrew.named(&OptionKind::Item.label(name))?.is_some();
        Ok(is_own
            || srd::is_item_with_features(self.edition, name)
            || (bare != name && srd::is_item_with_features(self.edition, bare)))
    }
}

impl Build {
    /// Gives the suit and the shield that count. Of two that are worn, the first does.
    pub(super) fn add_gear(&mut self, sheet: &Character, catalog: Catalog<'_>) -> Result<Vec<Worn>> {
        let (mut worn, mut bonuses) = (Vec::<Worn>::new(), Vec::new());
        for (item, is_worn) in sheet.belongings_worn() {
            let Some(identity) = catalog.identify_if_live(item, is_worn)? else { continue };
            let mut is_in_use = identity.is_awake(item);
            match identity.armor() {
                Some(armor) if is_worn && worn.iter().all(|other| is_shield(&other.armor) != is_shield(armor)) => {
                    worn.push(Worn { name: item.name.clone(), armor: armor.clone() });
                    let bonus = identity.bonus(item);
                    if is_in_use && bonus != 0 {
                        bonuses.push((&item.name, Modifier::Armor(bonus.into())));
                    }
                }
                Some(_) => is_in_use = false,
                None => {}
            }
            let source = Source { level: self.level_for(sheet, &identity), is_gear: true, ..Source::default() };
            for mut feature in identity.working_features(item, is_in_use) {
                if !sheet.uses_all_of(&feature.beside, catalog)? {
                    continue;
                }
                // A resource of the item's name gives the uses, and the item still gives the rules.
                let is_resource = |had: &Feature| had.name == feature.name && !had.is_gear && !had.has_rules();
                if let Some(index) = self.features.iter().position(is_resource) {
                    let resource = self.features.remove(index);
                    (feature.uses, feature.per, feature.regains) = (resource.uses, resource.per, None);
                }
                self.add_feature(feature, source, catalog)?;
            }
        }
        for (name, bonus) in bonuses {
            self.add_gear_rule(name, Feature { modifiers: vec![bonus], ..Feature::default() });
        }
        Ok(worn)
    }

    /// An item that is for one class alone goes by the level in that class.
    fn level_for(&self, sheet: &Character, identity: &Identity) -> i64 {
        let [only] = &identity.entry.attunement[..] else { return sheet.level() };
        let is_it = |class: &&TakenClass| class.rules.as_ref().is_some_and(|rules| names::same(&rules.name, only));
        self.classes.iter().find(is_it).map_or(sheet.level(), |class| class.levels.level)
    }

    /// How many items it can be attuned to.
    pub fn attunements(&self) -> usize {
        (USUAL_ATTUNEMENTS + self.grants().map(|grants| grants.attunements).sum::<i64>()).max(0) as usize
    }

    pub fn is_trained_to_wear(&self, sheet: &Character, armor: &Armor) -> bool {
        let kind = armor.kind.unwrap_or_default();
        let written = if is_shield(armor) { kind.to_string() } else { format!("{kind} armor") };
        self.is_trained_in_armor(kind) || sheet.has_written_training(&written)
    }

    /// What wearing it costs, once the wearer's Strength and training are known.
    pub(super) fn add_drawbacks(&mut self, sheet: &Character, worn: &Worn, strength: i64) {
        let Worn { name, armor } = worn;
        let is_too_heavy =
            armor.strength.is_some_and(|needed| strength < needed) && !self.grants().any(|it| it.bears_armor);
        let is_trained = self.is_trained_to_wear(sheet, armor);
        let is_in_doubt = self.is_in_doubt();
        let is_only_useless = is_shield(armor) && self.edition.rules().untrained_shield_is_useless;
        for (rule, holds) in [
            ("noisy", armor.noisy),
            ("too heavy", is_too_heavy),
            ("untrained", !is_trained && !is_in_doubt && !is_only_useless),
            ("untrained shield", !is_trained && !is_in_doubt && is_only_useless),
            (
                "perhaps untrained",
                !is_trained && is_in_doubt && !is_only_useless && self.classes.iter().all(|it| it.rules.is_some()),
            ),
        ] {
            if holds {
                self.add_gear_rule(name, srd::gear_rule(self.edition, rule));
            }
        }
    }

    fn add_gear_rule(&mut self, item: &str, rule: Feature) {
        self.features.push(Feature { name: item.to_owned(), is_gear: true, ..rule });
    }
}

impl Character {
    /// Whether it has, in use, an item from each of these lists. A name fits an item that has all of its words.
    fn uses_all_of(&self, lists: &[Vec<String>], catalog: Catalog<'_>) -> Result<bool> {
        let mut in_use = Vec::new();
        for item in self.belongings().filter(|_| !lists.is_empty()) {
            if let Some(identity) = catalog.identify(item.rules_name())?.filter(|it| it.is_awake(item)) {
                in_use.push(names::fold(&identity.entry.name));
            }
        }
        let is_used =
            |name: &String| in_use.iter().any(|own| names::fold(name).split(' ').all(|word| own.contains(word)));
        Ok(lists.iter().all(|any| any.iter().any(is_used)))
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

/// What a scroll's name says is on it, folded. Empty if it does not say, and none if it is no scroll's name.
pub fn written_on_scroll(name: &str) -> Option<String> {
    let folded = names::fold(name);
    let words: Vec<&str> = folded.split([' ', ',', ':', '(', ')']).filter(|word| !word.is_empty()).collect();
    let at = words.iter().position(|word| SCROLL_WORDS.contains(word))?;
    let is_joining = |word: &&&str| JOINING_WORDS.contains(word);
    let mut spell: Vec<&str> = words[at + 1..].iter().skip_while(is_joining).copied().collect();
    if spell.is_empty() {
        spell = words[..at - words[..at].iter().rev().take_while(is_joining).count()].to_vec();
    }
    Some(spell.join(" ").trim_start_matches("d'").to_owned())
}

/// The spell on a scroll, by the scroll's name or else by its description.
pub fn spell_on(compendium: Compendium<'_>, item: &Item) -> Result<Option<content::Spell>> {
    match (written_on_scroll(item.rules_name()).as_deref(), &item.description) {
        (None, _) | (Some(""), None) => Ok(None),
        (Some(""), Some(description)) => compendium.spell(description.trim_end_matches('.')),
        (Some(written), _) => compendium.spell(written),
    }
}

/// What all spellings of one built-in item have in common, in any language. A weapon or armor that is magic has none, as the
/// other names of one such entry are of different things: an arrow and a bolt.
pub fn spelling_key(name: &str) -> Option<(Kind, &'static str)> {
    Edition::ALL.iter().find_map(|edition| spelling_key_in(*edition, name))
}

fn spelling_key_in(edition: Edition, name: &str) -> Option<(Kind, &'static str)> {
    if let Some((key, _)) = written_on_scroll(name).and_then(|spell| srd::listed(edition, Kind::Spell, &spell)) {
        return Some((Kind::Spell, key));
    }
    let listed = |name: &str| srd::listed(edition, Kind::Item, name);
    let (key, entry) = listed(name).or_else(|| singulars(name).iter().find_map(|singular| listed(singular)))?;
    if entry.get("type").starts_with("magic") { None } else { Some((Kind::Item, key)) }
}

/// The folded name with the plural ending taken off one word at a time.
fn singulars(name: &str) -> Vec<String> {
    let folded = names::fold(name);
    let ends = folded.match_indices(' ').map(|(at, _)| at).chain([folded.len()]).take(MAX_NAME_WORDS);
    let mut all = Vec::new();
    for (start, rest) in ends.map(|end| folded.split_at(end)) {
        let stems = ["s", "es", "x"].iter().filter_map(|ending| start.strip_suffix(ending));
        all.extend(stems.map(|stem| [stem, rest].concat()));
    }
    all
}
