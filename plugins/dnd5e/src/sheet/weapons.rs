//! What the items on a sheet are as weapons, and a character's attack with each.

use dnd5e_rules::amount::Amount;
use dnd5e_rules::content::{self, Attack, Feature, Formula, Part, Predicate, Step, Targeting};
use dnd5e_rules::map::FEET;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, DamageType, Property, Size};
use tablehost_sdk::{Result, ensure, names};

use super::gear::MAX_MAGIC_BONUS;
use super::{BaseStats, Build, Catalog};
use crate::compendium::prose;
use crate::compendium::srd;
use crate::compendium::words::{self, Words};
use crate::model::{Character, Item};

/// A weapon's numbers stand at the start of its description, and every attack looks for them.
const MAX_DESCRIPTION_BYTES: usize = 1_000;

/// Folded, as is the next.
const UNARMED: [&str; 6] = ["unarmed", "unarmed strike", "fist", "fists", "punch", "mains nues"];
/// An item with one of these in its name goes with the weapon that it names, and is none itself.
const ACCESSORY_WORDS: [&str; 9] =
    ["bolt", "bolts", "case", "sheath", "bullet", "bullets", "needle", "needles", "ammunition"];
/// Those that a description can give.
const DESCRIBED_PROPERTIES: [Property; 5] =
    [Property::Finesse, Property::Light, Property::Heavy, Property::Thrown, Property::Reach];

/// Whether anything says what it does in an attack.
pub fn is_weapon(item: &Item, catalog: Catalog<'_>) -> Result<bool> {
    Ok(Weapon::of(item, catalog)?.is_some())
}

pub fn is_unarmed(text: &str) -> bool {
    UNARMED.contains(&&*names::fold(text))
}

/// The attack of someone of the usual reach who holds nothing.
pub fn unarmed() -> Feature {
    Weapon::fists().attack(Wielder { reach: FEET, is_trained: true, is_too_weak: false, is_master: false })
}

impl Build {
    /// What it holds first, then what it carries, then its fists.
    pub fn weapons(&self, sheet: &Character, catalog: Catalog<'_>) -> Result<Vec<Feature>> {
        let wielder =
            Wielder { reach: sheet.own_reach.max(FEET), is_trained: true, is_too_weak: false, is_master: false };
        let (held, carried): (Vec<_>, Vec<_>) = sheet.belongings_worn().partition(|(_, is_held)| *is_held);
        let mut attacks: Vec<Feature> = Vec::new();
        for (item, is_held) in held.into_iter().chain(carried) {
            if item.item_type == "armor" || attacks.iter().any(|known| known.name == item.name) {
                continue;
            }
            let Some(mut weapon) = Weapon::of(item, catalog)? else { continue };
            if is_held {
                weapon.add(Property::InHand);
            }
            let wielder = Wielder {
                is_trained: self.can_wield(sheet, &weapon),
                is_too_weak: self.is_too_weak_for(&weapon.rules),
                is_master: self.has_mastered(&weapon),
                ..wielder
            };
            if weapon.whole_to_hit.is_some() || weapon.whole_damage_bonus.is_some() {
                weapon.meet_description(&BaseStats::new(self), wielder);
            }
            attacks.push(weapon.attack(wielder));
        }
        attacks.push(Weapon::fists().attack(wielder));
        Ok(attacks)
    }

    /// The name of the weapon that is meant.
    pub fn find_weapon(&self, sheet: &Character, catalog: Catalog<'_>, text: &str) -> Result<String> {
        if is_unarmed(text) {
            return Ok(Weapon::fists().name);
        }
        let weapons = self.weapons(sheet, catalog)?;
        let listed: Vec<&str> = weapons.iter().map(|weapon| weapon.name.as_str()).collect();
        let held: Vec<&str> = sheet.belongings().map(|item| item.name.as_str()).collect();
        if let Some(index) = names::whole(text, &held) {
            ensure!(
                listed.contains(&held[index]),
                "Nothing says what damage {text} deals. Give it a description such as \"1d8 slashing\" with update_item."
            );
            return Ok(held[index].to_owned());
        }
        let is_spell = sheet.spells_known.iter().any(|spell| names::same(&spell.name, text));
        ensure!(!is_spell, "{text} is a spell: use cast_spell.");
        // The sheet may have it under another spelling, or in another language.
        let kind = |name: &str| Some(catalog.identify(name).ok()??.base?.name);
        let same_kind = || {
            if text.contains('+') {
                return None;
            }
            let wanted = kind(text)?;
            listed.iter().position(|own| kind(own).as_ref() == Some(&wanted))
        };
        let found = names::find(&format!("weapon of {}", sheet.name), text, &listed);
        Ok(listed[found.or_else(|error| same_kind().ok_or(error))?].to_owned())
    }

    pub fn is_proficient_with(&self, sheet: &Character, catalog: Catalog<'_>, weapon_name: &str) -> bool {
        let item = sheet.belongings().find(|item| item.name == weapon_name);
        item.and_then(|item| Weapon::of(item, catalog).ok()?).is_none_or(|weapon| self.can_wield(sheet, &weapon))
    }

    pub(super) fn is_too_weak_for(&self, weapon: &content::Weapon) -> bool {
        let ability =
            if weapon.properties.contains(&Property::Ranged) { Ability::Dexterity } else { Ability::Strength };
        weapon.properties.contains(&Property::Heavy)
            && match self.edition.rules().heavy_weapon_score {
                Some(least) => self.block.scores[&ability] < least,
                None => self.block.size <= Some(Size::Small),
            }
    }

    fn has_mastered(&self, weapon: &Weapon) -> bool {
        let kind = weapon.base.as_ref().map(|base| &base.name);
        self.grants().flat_map(|grants| &grants.masteries).any(|mastered| Some(mastered) == kind)
    }

    /// Anyone is trained with their fists, and with a weapon that has only a description.
    fn can_wield(&self, sheet: &Character, weapon: &Weapon) -> bool {
        let is_trained_in_its_like =
            || srd::item(self.edition, &weapon.rules.like).is_some_and(|like| self.is_trained_in(sheet, &like));
        weapon.base.as_ref().is_none_or(|base| self.is_trained_in(sheet, base) || is_trained_in_its_like())
    }
}

/// An item as a weapon, whoever holds it.
#[derive(Default)]
struct Weapon {
    name: String,
    /// What it is a kind of. None for one that has only a description.
    base: Option<content::Item>,
    rules: content::Weapon,
    reach: Option<i64>,
    /// What it adds to its wielder's numbers.
    to_hit: i64,
    damage_bonus: i64,
    /// What its description says that those come to, as `+7 to hit, 1d8+3`.
    whole_to_hit: Option<i64>,
    whole_damage_bonus: Option<i64>,
    /// What the game master must apply.
    left: String,
}

#[derive(Clone, Copy)]
struct Wielder {
    reach: i64,
    is_trained: bool,
    /// The weapon is too heavy for it.
    is_too_weak: bool,
    is_master: bool,
}

impl Weapon {
    /// None if nothing says what damage it deals.
    fn of(item: &Item, catalog: Catalog<'_>) -> Result<Option<Self>> {
        let mut identity = catalog.identify(item.rules_name())?.unwrap_or_default();
        let is_accessory = item.item_type != "weapon"
            && names::fold(item.rules_name()).split(' ').any(|word| ACCESSORY_WORDS.contains(&word));
        let mut base = identity.base.take().filter(|base| base.weapon.is_some() && !is_accessory);
        if base.is_none() && item.description.is_none() && item.properties.is_empty() {
            return Ok(None);
        }
        let written = Words(&words::split(&identity.entry.text)).number_in("# bonus to attack");
        let written = written.filter(|bonus| (1..=MAX_MAGIC_BONUS).contains(bonus)).unwrap_or(0);
        let is_awake = item.attuned || !identity.needs_attunement();
        let (magic, entry) = (if is_awake { identity.bonus(item).max(written) } else { 0 }, identity.entry);
        let rules = base.as_mut().and_then(|base| base.weapon.take()).unwrap_or_default();
        let name = item.name.clone();
        let mut weapon = Self { name, base, rules, to_hit: magic, damage_bonus: magic, ..Self::default() };

        let (folded, is_rare) =
            (names::fold(&format!("{} {}", item.name, item.rules_name())), !entry.rarity.is_empty());
        if magic > 0 || is_rare || folded.contains("magic") || folded.contains("magique") {
            weapon.add(Property::Magical);
        }
        if folded.contains("silver") || folded.contains("argent") {
            weapon.add(Property::Silvered);
        }
        if folded.contains("adamant") {
            weapon.add(Property::Adamantine);
        }
        if !is_awake {
            "It is not attuned, so it works as a plain weapon. update_item attunes it.".clone_into(&mut weapon.left);
        } else if is_rare {
            weapon.left = if prose::is_partly_read(&entry.left) {
                format!("{} {}", entry.left, entry.text)
            } else if entry.about.is_empty() {
                entry.text
            } else {
                entry.left
            };
        }
        let properties = item.properties.iter().map(|(key, value)| format!("{key} {}", value.as_str().unwrap_or("")));
        weapon.describe(&item.description.iter().cloned().chain(properties).collect::<Vec<_>>().join(", "));
        let deals_damage = weapon.rules.damage.iter().any(|part| item.item_type == "weapon" || part.kind.is_some());
        Ok((weapon.base.is_some() || deals_damage).then_some(weapon))
    }

    fn fists() -> Self {
        let damage = vec![Part { amount: 1.into(), kind: Some(DamageType::Bludgeoning) }];
        let properties = vec![Property::Unarmed, Property::Monk];
        let rules = content::Weapon { damage, properties, ..content::Weapon::default() };
        Self { name: "Unarmed Strike".into(), rules, ..Self::default() }
    }

    fn has(&self, property: Property) -> bool {
        self.rules.properties.contains(&property)
    }

    fn add(&mut self, property: Property) {
        if !self.has(property) {
            self.rules.properties.push(property);
        }
    }

    /// What a description says wins over the weapon's usual numbers.
    fn describe(&mut self, description: &str) {
        let all = words::split(&description[..description.floor_char_boundary(MAX_DESCRIPTION_BYTES)]);
        let words = Words(&all);
        for property in DESCRIBED_PROPERTIES {
            if words.has(property.word()) {
                self.add(property);
            }
        }
        if words.has("magic|magical|magique") {
            self.add(Property::Magical);
        }
        if words.has("silver|silvered") {
            self.add(Property::Silvered);
        }
        self.whole_to_hit = words.number_in("# to hit");
        self.reach = words.number_in("reach #").filter(|feet| *feet >= FEET);
        let range = words.number_in("# / #").zip(words.number_in("/ #"));
        if let Some((normal, long)) = range.or(words.number_in("range #").map(|feet| (feet, feet))) {
            (self.rules.range, self.rules.long) = (Some(normal), Some(long));
            if self.base.is_none() && !self.has(Property::Thrown) {
                self.add(Property::Ranged);
            }
        }
        self.describe_damage(words);
        if words.has("dc|if|when|against") {
            description.clone_into(&mut self.left);
        }
    }

    fn describe_damage(&mut self, words: Words<'_>) {
        let versatile = words.find("versatile|polyvalente").and_then(|at| words.span(at, at + 3).damage().pop());
        if let Some((.., part)) = versatile {
            self.rules.two_handed = Some(dice_and_bonus(&part).0);
        }
        let mut is_first = true;
        for (start, _, part) in words.damage() {
            let before = words.span(start.saturating_sub(2), start);
            if before.has("plus|extra|additional|and") && !self.rules.damage.is_empty() {
                self.rules.damage.push(part);
            } else if std::mem::take(&mut is_first) && !before.has("versatile") {
                let (dice, bonus) = dice_and_bonus(&part);
                // A bonus that only repeats the weapon's magic leaves out the wielder's modifier.
                if bonus != 0 && bonus != self.damage_bonus {
                    self.whole_damage_bonus = Some(bonus);
                }
                let kind = part.kind.or(self.rules.damage.first().and_then(|usual| usual.kind));
                self.rules.damage = vec![Part { amount: dice, kind }];
            }
        }
    }

    /// Sets its own bonuses so that, with all that the engine adds for the sheet, they come to the description's.
    fn meet_description(&mut self, sheet: &BaseStats, wielder: Wielder) {
        let (to_hit, damage) = sheet.view().attack_figures(&sheet.id, &self.attack(wielder));
        let damage_bonus = damage.first().map_or(0, |(amount, _)| amount.constant);
        self.to_hit += self.whole_to_hit.map_or(0, |whole| whole - to_hit);
        self.damage_bonus += self.whole_damage_bonus.map_or(0, |whole| whole - damage_bonus);
    }

    fn attack(&self, wielder: Wielder) -> Feature {
        let mut damage = self.rules.damage.clone();
        if let Some(first) = damage.first_mut() {
            first.amount = self.with_modifier(&first.amount);
        }
        let attack = Attack {
            bonus: sum(if wielder.is_trained { "mod+prof" } else { "mod" }, self.to_hit),
            two_handed: self.rules.two_handed.as_ref().map(|dice| self.with_modifier(dice)),
            disadvantage: if wielder.is_too_weak {
                Some(Predicate::All(Vec::new()))
            } else {
                self.rules.disadvantage.clone()
            },
            hit: damage.into_iter().map(Step::Damage).chain(self.rules.hit.iter().cloned()).collect(),
            ..Attack::default()
        };
        let mut target = Targeting { range: self.rules.range, long: self.rules.long, ..Targeting::default() };
        if !self.has(Property::Ranged) {
            target.reach = self.reach.or(Some(wielder.reach + if self.has(Property::Reach) { FEET } else { 0 }));
        }
        Feature {
            name: self.name.clone(),
            left: self.left.clone(),
            target: Some(Box::new(target)),
            steps: vec![Step::Attack(Box::new(attack))],
            properties: self.rules.properties.clone(),
            mastery: if wielder.is_master { self.rules.mastery.clone() } else { String::new() },
            ..Feature::default()
        }
    }

    fn with_modifier(&self, dice: &Formula) -> Formula {
        sum(&format!("{dice}+mod"), self.damage_bonus).unwrap_or_else(|| dice.clone())
    }
}

/// None if that is too long for a formula.
fn sum(formula: &str, bonus: i64) -> Option<Formula> {
    if bonus == 0 { Formula::parse(formula) } else { Formula::parse(&format!("{formula}{bonus:+}")) }
}

fn dice_and_bonus(part: &Part) -> (Formula, i64) {
    let Amount { dice, constant } = part.amount.evaluate(&|_| 0);
    (Formula::from(&Amount { dice, constant: 0 }), constant)
}
