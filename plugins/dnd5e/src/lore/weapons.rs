//! What the items on a sheet are as weapons and armor, and a character's attack with each.

use tablehost_sdk::{Result, names};

use super::words::{self, Words};
use super::{Entry, Kind, leading_number, srd};
use crate::model::{Character, Item};
use crate::rules::abilities::Ability::{Constitution, Dexterity, Strength, Wisdom};
use crate::rules::amount::Amount;
use crate::rules::damage::{DamageType, Nature, Part};
use crate::rules::effect::Effect;

/// No weapon's or armor's name has more words.
const MAX_NAME_WORDS: usize = 4;
/// Of a longer name, only the start is searched for them.
const MAX_SEARCHED_WORDS: usize = 12;
/// A weapon's numbers stand at the start of its description, and every reading of a sheet looks for them.
const MAX_DESCRIPTION_BYTES: usize = 1_000;
const FENCING: &str = "simple, hand crossbow, longsword, rapier, shortsword";
const SCHOLARLY: &str = "dagger, dart, sling, quarterstaff, light crossbow";
const DRUIDIC: &str = "club, dagger, dart, javelin, mace, quarterstaff, scimitar, sickle, sling, spear";

#[derive(Clone, Default)]
pub struct Weapon {
    pub name: String,
    /// The folded name and category of the weapon that it is a kind of. Empty for one that has only a description.
    base: String,
    category: String,
    properties: String,
    damage: Vec<Part>,
    /// Its description gives the whole bonus to damage, as `1d8+3`.
    has_own_bonus: bool,
    to_hit: Option<i64>,
    two_handed: Option<Amount>,
    reach: Option<i64>,
    range: Option<(i64, i64)>,
    magic: i64,
    pub nature: Nature,
    /// What the game master must apply.
    pub left: String,
}

/// How it is swung.
#[derive(Clone, Copy, Default)]
pub struct Grip {
    pub two_handed: bool,
    pub off_hand: bool,
}

/// The entry for an item: by its whole name, its singular, or the weapon or armor that its name holds.
pub fn entry_for(name: &str) -> Result<Option<Entry>> {
    let whole = super::find(Kind::Item, name)?;
    Ok(whole
        .or_else(|| srd::find(Kind::Item, names::fold(name).strip_suffix('s')?).map(|found| found.1))
        .or_else(|| within(name)))
}

fn within(name: &str) -> Option<Entry> {
    let folded = names::fold(name);
    let words = folded.split([' ', ',', '(', ')']).filter(|word| !word.is_empty()).take(MAX_SEARCHED_WORDS);
    let words: Vec<&str> = words.collect();
    let runs = (1..=MAX_NAME_WORDS).rev().flat_map(|length| words.windows(length)).map(|run| run.join(" "));
    let mut found =
        runs.filter_map(|run| srd::find(Kind::Item, &run).or_else(|| srd::find(Kind::Item, run.strip_suffix('s')?)));
    found
        .find(|(_, entry)| entry.get("type").ends_with("weapon") || entry.get("type").ends_with("armor"))
        .map(|it| it.1)
}

/// The `+1` in a name.
fn plus(name: &str) -> Option<i64> {
    leading_number(&name[name.find('+')?..]).filter(|bonus| (1..=10).contains(bonus))
}

impl Weapon {
    /// None if nothing says what damage it deals.
    pub fn of(item: &Item) -> Result<Option<Self>> {
        let known = entry_for(&item.name)?;
        let (is_known, entry) = (known.is_some(), known.unwrap_or_default());
        // "Crossbow bolt" and "Dagger sheath" hold a weapon's name.
        let is_accessory = item.item_type != "weapon"
            && names::fold(&item.name)
                .split(' ')
                .any(|word| ["bolt", "bolts", "case", "sheath", "bullets"].contains(&word));
        let base = match entry.get("damage") {
            "" if is_known && !entry.get("type").ends_with("weapon") => {
                within(entry.get("base")).or_else(|| within(&item.name))
            }
            _ => Some(entry.clone()),
        };
        let base = base.filter(|base| base.get("type").ends_with("weapon") && !is_accessory).unwrap_or_default();
        let (folded, text) = (names::fold(&item.name), words::split(entry.get("text")));
        let written = Words(&text).number_in("# bonus to attack").filter(|bonus| (1..=10).contains(bonus));
        let magic = plus(&item.name).or(written).unwrap_or(0);
        let is_rare = !entry.get("rarity").is_empty();
        let mut weapon = Self {
            name: item.name.clone(),
            base: names::fold(base.get("name")),
            category: base.get("type").to_owned(),
            properties: base.get("properties").to_owned(),
            damage: Part::parse(base.get("damage")).into_iter().collect(),
            two_handed: Amount::parse(base.get("two-handed")),
            range: Effect::parse(&format!("range {}", base.get("range"))).range,
            magic,
            nature: Nature {
                magical: magic > 0 || is_rare || folded.contains("magic") || folded.contains("magique"),
                silvered: folded.contains("silver") || folded.contains("argent"),
                adamantine: folded.contains("adamant"),
                spell: false,
            },
            left: if is_rare { entry.get("text") } else { base.get("special") }.to_owned(),
            ..Self::default()
        };
        let properties = item.properties.iter().map(|(key, value)| format!("{key} {}", value.as_str().unwrap_or("")));
        weapon.describe(&item.description.iter().cloned().chain(properties).collect::<Vec<_>>().join(", "));
        let is_weapon = !weapon.base.is_empty()
            || weapon.damage.iter().any(|part| item.item_type == "weapon" || part.kind.is_some());
        Ok(is_weapon.then_some(weapon))
    }

    pub fn unarmed() -> Self {
        let damage = vec![Part { amount: Amount::constant(1), kind: Some(DamageType::Bludgeoning) }];
        Self { name: "Unarmed Strike".into(), properties: "monk".into(), damage, ..Self::default() }
    }

    /// What a description says wins over the weapon's usual numbers.
    fn describe(&mut self, description: &str) {
        let all = words::split(&description[..description.floor_char_boundary(MAX_DESCRIPTION_BYTES)]);
        let words = Words(&all);
        for property in ["finesse", "light", "heavy", "thrown", "reach"].into_iter().filter(|one| words.has(one)) {
            self.properties += &format!(", {property}");
        }
        self.to_hit = words.number_in("# to hit");
        self.reach = words.number_in("reach #").filter(|feet| *feet >= 5);
        let range = words.number_in("# / #").zip(words.number_in("/ #"));
        self.range = range.or(words.number_in("range #").map(|feet| (feet, feet))).or(self.range);
        self.nature.magical |= words.has("magic|magical|magique");
        self.nature.silvered |= words.has("silver|silvered");
        let versatile = words.find("versatile|polyvalente").and_then(|at| words.span(at, at + 3).damage().pop());
        self.two_handed = versatile.map(|(.., part)| part.amount).or(self.two_handed.take());
        let mut is_first = true;
        for (start, _, mut part) in words.damage() {
            let is_extra = words.span(start.saturating_sub(2), start).has("plus|extra|additional|and");
            if is_extra && !self.damage.is_empty() {
                self.damage.push(part);
            } else if std::mem::take(&mut is_first) && !words.span(start.saturating_sub(2), start).has("versatile") {
                part.kind = part.kind.or(self.damage.first().and_then(|usual| usual.kind));
                self.has_own_bonus = part.amount.constant != 0 && part.amount.constant != self.magic;
                part.amount.constant *= i64::from(self.has_own_bonus);
                self.damage = vec![part];
            }
        }
        if words.has("dc|if|when|against") {
            description.clone_into(&mut self.left);
        }
    }

    pub fn has(&self, property: &str) -> bool {
        self.properties.split(", ").any(|own| own == property)
    }

    pub fn is_ranged(&self) -> bool {
        self.category.contains("ranged") || (self.category.is_empty() && self.range.is_some() && !self.has("thrown"))
    }

    pub fn uses_strength(&self, sheet: &Character) -> bool {
        let is_nimble = self.has("finesse") || (sheet.level_as("monk") > 0 && self.has("monk"));
        if is_nimble { sheet.modifier(Strength) > sheet.modifier(Dexterity) } else { !self.is_ranged() }
    }

    pub fn is_known_to(&self, sheet: &Character) -> bool {
        let class = match sheet.class().map_or("", |class| class.name) {
            "bard" | "rogue" => FENCING,
            "sorcerer" | "wizard" => SCHOLARLY,
            "druid" => DRUIDIC,
            "monk" => "simple, shortsword",
            "artificer" | "cleric" | "warlock" => "simple",
            _ => "simple, martial",
        };
        let race = match () {
            () if sheet.is_of_race(&["dwarf", "nain", "naine"]) => "battleaxe, handaxe, light hammer, warhammer",
            () if sheet.is_of_race(&["elf", "elfe"])
                && sheet.is_of_race(&["high", "wood", "haut", "haute", "bois"]) =>
            {
                "longsword, shortsword, shortbow, longbow"
            }
            () => "",
        };
        let group = self.category.split(' ').next().unwrap_or_default();
        self.base.is_empty()
            || class.split(", ").chain(race.split(", ")).any(|known| known == self.base || known == group)
            || sheet.has_feature(&self.base)
            || sheet.has_feature(&format!("{group} weapon"))
    }

    /// The attack that this character makes with it.
    pub fn effect(&self, sheet: &Character, grip: Grip) -> Effect {
        let modifier = sheet.modifier(if self.uses_strength(sheet) { Strength } else { Dexterity });
        let training = if self.is_known_to(sheet) { sheet.proficiency_bonus } else { 0 };
        let archery = if self.is_ranged() && sheet.has_feature("archery") { 2 } else { 0 };
        let mut effect = Effect {
            to_hit: self.to_hit.or(Some(modifier + training + self.magic + archery)),
            range: self.range,
            left: self.left.clone(),
            ..Effect::default()
        };
        let reach = self.reach.unwrap_or(sheet.own_reach.max(5) + if self.has("reach") { 5 } else { 0 });
        effect.reach = (!self.is_ranged()).then_some(reach);
        effect.first.damage.clone_from(&self.damage);
        let Some(Part { amount, .. }) = effect.first.damage.first_mut() else { return effect };
        if let Some(wider) = self.two_handed.as_ref().filter(|_| grip.two_handed) {
            amount.dice.clone_from(&wider.dice);
        }
        let monk = sheet.level_as("monk");
        let martial_arts = Amount::of(1, 4 + 2 * [5, 11, 17].iter().filter(|from| monk >= **from).count() as i64);
        if monk > 0 && self.has("monk") && martial_arts.weight() > amount.weight() {
            *amount = martial_arts;
        }
        let is_one_handed = !(grip.two_handed || grip.off_hand || self.is_ranged() || self.has("two-handed"));
        let dueling = if is_one_handed && !self.base.is_empty() && sheet.has_feature("dueling") { 2 } else { 0 };
        let forgone = if grip.off_hand && !sheet.has_feature("two weapon fighting") { modifier.max(0) } else { 0 };
        amount.constant += if self.has_own_bonus { 0 } else { modifier + self.magic + dueling } - forgone;
        effect
    }
}

impl Character {
    /// What it has in hand first, then what it carries, then its fists.
    pub fn weapons(&self) -> Result<Vec<Weapon>> {
        let mut weapons: Vec<Weapon> = Vec::new();
        for item in self.belongings().filter(|item| item.item_type != "armor") {
            weapons.extend(Weapon::of(item)?.filter(|new| weapons.iter().all(|known| known.name != new.name)));
        }
        weapons.push(Weapon::unarmed());
        Ok(weapons)
    }

    pub fn belongings(&self) -> impl Iterator<Item = &Item> {
        self.equipment.iter().filter_map(|(_, item)| item.as_ref()).chain(&self.inventory)
    }

    /// In the best armor that it carries, and with a shield if it has one. None if it carries nothing.
    pub fn armor_class_in_gear(&self) -> Result<Option<i64>> {
        let (dexterity, mut worn, mut shield) = (self.modifier(Dexterity), None, None);
        for item in self.belongings().filter(|item| item.item_type == "armor") {
            let entry = entry_for(&item.name)?.unwrap_or_default();
            let (rule, magic) = (entry.get("ac"), plus(&item.name).unwrap_or(0));
            let Some(base) = leading_number(rule) else { continue };
            let most = rule.split_once("max").and_then(|(_, most)| leading_number(most)).unwrap_or(i64::MAX);
            let total = Some(base + magic + if rule.contains("DEX") { dexterity.min(most) } else { 0 });
            let best = if rule.starts_with('+') { &mut shield } else { &mut worn };
            *best = total.max(*best);
        }
        let hardiness = if self.level_as("barbarian") > 0 { self.modifier(Constitution).max(0) } else { 0 };
        let poise = if self.level_as("monk") > 0 && shield.is_none() { self.modifier(Wisdom).max(0) } else { 0 };
        let armor = worn.unwrap_or(10 + dexterity + hardiness + poise) + shield.unwrap_or(0);
        Ok(Some(armor).filter(|_| !self.inventory.is_empty()))
    }
}
