//! What the items on a sheet are as weapons and armor, and a character's attack with each.

use std::rc::Rc;

use dnd5e_rules::amount::Amount;
use dnd5e_rules::content::{self, Armor, Attack, Feature, Formula, Part, Predicate, Spell, StatBlock, Step, Targeting};
use dnd5e_rules::derive::{Content, View};
use dnd5e_rules::map::FEET;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Condition, DamageType, Property};
use dnd5e_rules::world::{Creature, Id, Origin, World};
use tablehost_sdk::{Result, ensure, names};

use super::words::{self, Words};
use super::{leading_number, srd};
use crate::model::{Character, Item};

/// No weapon's or armor's name has more words.
const MAX_NAME_WORDS: usize = 4;
/// Of a longer name, only the start is searched for them.
const MAX_SEARCHED_WORDS: usize = 12;
/// A weapon's numbers stand at the start of its description, and every attack looks for them.
const MAX_DESCRIPTION_BYTES: usize = 1_000;
const MAX_MAGIC_BONUS: i64 = 10;
/// Folded, as is the next.
const UNARMED: [&str; 6] = ["unarmed", "unarmed strike", "fist", "fists", "punch", "mains nues"];
/// An item with one of these in its name goes with the weapon that it names, and is none itself.
const ACCESSORY_WORDS: [&str; 5] = ["bolt", "bolts", "case", "sheath", "bullets"];
/// Those that a description can give.
const DESCRIBED_PROPERTIES: [Property; 5] =
    [Property::Finesse, Property::Light, Property::Heavy, Property::Thrown, Property::Reach];

/// The entry for an item: by its whole name, its singular, or the weapon or armor that its name holds.
pub fn entry_for(name: &str) -> Result<Option<content::Item>> {
    let whole = super::item(name)?;
    Ok(whole.or_else(|| srd::item(names::fold(name).strip_suffix('s')?)).or_else(|| within(name)))
}

pub fn armor_for(name: &str) -> Result<Option<Armor>> {
    Ok(entry_for(name)?.and_then(|entry| entry.armor))
}

/// Whether anything says what it does in an attack.
pub fn is_weapon(item: &Item) -> Result<bool> {
    Ok(Weapon::of(item)?.is_some())
}

pub fn is_unarmed(text: &str) -> bool {
    UNARMED.contains(&&*names::fold(text))
}

/// The attack of someone of the usual reach who holds nothing.
pub fn unarmed() -> Feature {
    Weapon::fists().attack(Wielder { reach: FEET, is_trained: true, is_small: false })
}

/// The `+1` in a name.
pub fn plus(name: &str) -> Option<i64> {
    leading_number(&name[name.find('+')?..]).filter(|bonus| (1..=MAX_MAGIC_BONUS).contains(bonus))
}

impl Character {
    /// What it has in hand first, then what it carries, then its fists.
    pub fn weapons(&self) -> Result<Vec<Feature>> {
        let (class, races, equipped) = (self.class(), self.races(), self.equipped().count());
        let is_small = races.iter().any(|race| race.small);
        let wielder = Wielder { reach: self.own_reach.max(FEET), is_trained: true, is_small };
        let (mut attacks, mut sheet_alone): (Vec<Feature>, _) = (Vec::new(), None);
        for (index, item) in self.belongings().enumerate() {
            if item.item_type == "armor" || attacks.iter().any(|known| known.name == item.name) {
                continue;
            }
            let Some(mut weapon) = Weapon::of(item)? else { continue };
            if index < equipped {
                weapon.add(Property::InHand);
            }
            let is_trained = weapon.base.as_ref().is_none_or(|base| self.is_trained_in(base, class.as_ref(), &races));
            let wielder = Wielder { is_trained, ..wielder };
            if weapon.whole_to_hit.is_some() || weapon.whole_damage_bonus.is_some() {
                let block = match &sheet_alone {
                    Some(block) => block,
                    None => sheet_alone.insert(SheetAlone(Rc::new(self.block()?))),
                };
                weapon.meet_description(block, wielder);
            }
            attacks.push(weapon.attack(wielder));
        }
        attacks.push(Weapon::fists().attack(wielder));
        Ok(attacks)
    }

    /// That of its first melee weapon.
    pub fn reach(&self) -> Result<i64> {
        Ok(self.weapons()?.iter().find_map(|weapon| weapon.target.as_ref()?.reach).unwrap_or(FEET))
    }

    /// The name of the weapon that is meant.
    pub fn find_weapon(&self, text: &str) -> Result<String> {
        if is_unarmed(text) {
            return Ok(Weapon::fists().name);
        }
        let weapons = self.weapons()?;
        let listed: Vec<&str> = weapons.iter().map(|weapon| weapon.name.as_str()).collect();
        let held: Vec<&str> = self.belongings().map(|item| item.name.as_str()).collect();
        if let Some(index) = names::whole(text, &held) {
            ensure!(
                listed.contains(&held[index]),
                "Nothing says what damage {text} deals. Add it again with a description such as \"1d8 slashing\"."
            );
            return Ok(held[index].to_owned());
        }
        let is_spell = self.spells_known.iter().any(|spell| names::fold(&spell.name) == names::fold(text));
        ensure!(!is_spell, "{text} is a spell: use cast_spell.");
        // The sheet may have it under another spelling, or in another language.
        let kind = |name: &str| entry_for(name).ok().flatten().map(|entry| entry.name);
        let same_kind = || {
            let wanted = kind(text).filter(|_| !text.contains('+'))?;
            listed.iter().position(|own| kind(own).as_ref() == Some(&wanted))
        };
        let found = names::find(&format!("weapon of {}", self.name), text, &listed);
        Ok(listed[found.or_else(|error| same_kind().ok_or(error))?].to_owned())
    }

    /// Anyone is with their fists, and with a weapon that has only a description.
    pub fn is_proficient_with(&self, weapon_name: &str) -> bool {
        let item = self.belongings().find(|item| item.name == weapon_name);
        let base = item.and_then(|item| Weapon::of(item).ok()??.base);
        base.is_none_or(|base| self.is_trained_in(&base, self.class().as_ref(), &self.races()))
    }
}

/// The SRD's weapon or armor with the longest name that this name holds.
fn within(name: &str) -> Option<content::Item> {
    let folded = names::fold(name);
    let words = folded.split([' ', ',', '(', ')']).filter(|word| !word.is_empty()).take(MAX_SEARCHED_WORDS);
    let words: Vec<&str> = words.collect();
    let runs = (1..=MAX_NAME_WORDS).rev().flat_map(|length| words.windows(length)).map(|run| run.join(" "));
    let mut found = runs.filter_map(|run| srd::item(&run).or_else(|| srd::item(run.strip_suffix('s')?)));
    found.find(|entry| entry.weapon.is_some() || entry.armor.is_some())
}

/// The entry that has the numbers of the weapon which an item is a kind of.
fn base_of(item: &Item, entry: &content::Item) -> Option<content::Item> {
    let is_accessory = names::fold(&item.name).split(' ').any(|word| ACCESSORY_WORDS.contains(&word));
    if is_accessory && item.item_type != "weapon" {
        return None;
    }
    if entry.weapon.is_some() {
        return Some(entry.clone());
    }
    within(&entry.base).or_else(|| within(&item.name)).filter(|base| base.weapon.is_some())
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
    is_small: bool,
}

impl Weapon {
    /// None if nothing says what damage it deals.
    fn of(item: &Item) -> Result<Option<Self>> {
        let entry = entry_for(&item.name)?;
        let mut base = entry.as_ref().and_then(|entry| base_of(item, entry));
        if base.is_none() && item.description.is_none() && item.properties.is_empty() {
            return Ok(None);
        }
        let entry = entry.unwrap_or_default();
        let written = Words(&words::split(&entry.text)).number_in("# bonus to attack");
        let magic = plus(&item.name).or(written.filter(|bonus| (1..=MAX_MAGIC_BONUS).contains(bonus))).unwrap_or(0);
        let rules = base.as_mut().and_then(|base| base.weapon.take()).unwrap_or_default();
        let name = item.name.clone();
        let mut weapon = Self { name, base, rules, to_hit: magic, damage_bonus: magic, ..Self::default() };

        let (folded, is_rare) = (names::fold(&item.name), !entry.rarity.is_empty());
        if magic > 0 || is_rare || folded.contains("magic") || folded.contains("magique") {
            weapon.add(Property::Magical);
        }
        if folded.contains("silver") || folded.contains("argent") {
            weapon.add(Property::Silvered);
        }
        if folded.contains("adamant") {
            weapon.add(Property::Adamantine);
        }
        if is_rare {
            weapon.left = entry.text;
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
    fn meet_description(&mut self, sheet: &SheetAlone, wielder: Wielder) {
        let (to_hit, damage_bonus) = sheet.bonuses_with(&self.attack(wielder));
        self.to_hit += self.whole_to_hit.map_or(0, |whole| whole - to_hit);
        self.damage_bonus += self.whole_damage_bonus.map_or(0, |whole| whole - damage_bonus);
    }

    fn attack(&self, wielder: Wielder) -> Feature {
        let mut damage = self.rules.damage.clone();
        if let Some(first) = damage.first_mut() {
            first.amount = self.with_modifier(&first.amount);
        }
        let is_unwieldy = wielder.is_small && self.has(Property::Heavy);
        let attack = Attack {
            bonus: sum(if wielder.is_trained { "mod+prof" } else { "mod" }, self.to_hit),
            two_handed: self.rules.two_handed.as_ref().map(|dice| self.with_modifier(dice)),
            disadvantage: if is_unwieldy { Some(Predicate::All(Vec::new())) } else { self.rules.disadvantage.clone() },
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

/// Content that holds one sheet and nothing else, to ask the engine what that sheet adds to an attack.
struct SheetAlone(Rc<StatBlock>);

impl SheetAlone {
    /// To hit, and to damage.
    fn bonuses_with(&self, weapon: &Feature) -> (i64, i64) {
        let mut world = World::default();
        world.add(Creature { origin: Origin::Character, ..Creature::default() });
        let (to_hit, damage) = View::new(&world, self).attack_figures(&Id::default(), weapon);
        (to_hit, damage.first().map_or(0, |(amount, _)| amount.constant))
    }
}

impl Content for SheetAlone {
    fn sheet(&self, _: &Id) -> Option<Rc<StatBlock>> {
        Some(Rc::clone(&self.0))
    }

    fn weapons(&self, _: &Id) -> Vec<Rc<Feature>> {
        Vec::new()
    }

    fn stat_block(&self, _: &str) -> Option<Rc<StatBlock>> {
        None
    }

    fn spell(&self, _: &Id, _: &str) -> Option<Rc<Spell>> {
        None
    }

    fn reaction_spell(&self, _: &Id, _: &str) -> Option<Rc<Spell>> {
        None
    }

    fn condition(&self, _: Condition) -> Rc<Feature> {
        Rc::default()
    }

    fn common(&self) -> &[Rc<Feature>] {
        &[]
    }
}
