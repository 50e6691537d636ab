//! The items of an imported character. One whose figures the campaign does not have under its name becomes homebrew.

use dnd5e_rules::content::{self, Armor, Modifier, Weapon};
use dnd5e_rules::terms::Property;
use tablehost_sdk::Result;

use super::draft::Draft;
use super::{Belonging, modifiers};
use crate::compendium::gear::plain_within;
use crate::compendium::{OptionEntry, prose, words};
use crate::model::{self, Item, OptionKind};
use crate::sheet::gear::{Identity, OWN_CHARGES, spell_on};
use crate::sheet::weapons::is_unarmed;

impl Draft<'_> {
    pub fn add_items(&mut self) -> Result<()> {
        for own in self.hero.items.iter().filter(|own| own.quantity > 0 && !own.rules.name.is_empty()) {
            // Everyone has that attack, which a file may list as a weapon.
            if !is_unarmed(&own.rules.name) {
                let item = self.item_of(own)?;
                self.stow(item);
            }
        }
        Ok(())
    }

    fn item_of(&mut self, own: &Belonging) -> Result<Item> {
        let (rules, catalog) = (&own.rules, self.game.catalog());
        let is_gear = rules.weapon.is_some() || rules.armor.is_some();
        let mut item = Item {
            id: model::new_id(),
            name: rules.name.clone(),
            quantity: own.quantity,
            weight: own.weight.filter(|weight| *weight > 0.0),
            value: Some(rules.cost.clone()).filter(|cost| !cost.is_empty()),
            item_type: kind_of(own).to_owned(),
            worn: own.is_equipped && is_gear,
            ..Item::default()
        };
        let is_imported = self.is_imported(OptionKind::Item, &rules.name)?;
        let known = if is_imported { None } else { catalog.identify(&rules.name)? };
        let is_games_own = !is_imported && catalog.own::<content::Item>(OptionKind::Item, &rules.name)?.is_some();
        let is_whole_name = catalog.whole_item(&rules.name)?.is_some();
        let known = known.filter(|known| is_games_own || stands_for(known, rules, &item, is_whole_name));

        let mut rules_name = rules.name.clone();
        if let Some(known) = &known {
            let is_named = is_whole_name || catalog.has_features(&rules.name)?;
            if !is_named && !known.entry.features.is_empty() && !is_gear {
                rules_name.clone_from(&known.entry.name);
            }
        } else if spell_on(catalog.compendium(), &item)?.is_some() {
            "consumable".clone_into(&mut item.item_type);
        } else if needs_entry(own) {
            rules_name = self.keep_item(own)?;
        } else if !rules.text.is_empty() {
            item.description = Some(rules.text.clone());
        }
        if !own.called.is_empty() {
            item.name.clone_from(&own.called);
        }
        item.counts_as = Some(rules_name).filter(|name| *name != item.name);

        let identity = self.game.catalog().identify(item.rules_name())?.unwrap_or_default();
        // Where the file asks for no attunement, having the item on is enough.
        item.attuned =
            identity.needs_attunement() && (own.is_attuned || (own.is_equipped && rules.attunement.is_empty()));
        let has_standing_rules =
            identity.entry.features.iter().any(|it| !it.modifiers.is_empty() || it.grants.is_some());
        let is_special = known.is_none() || !identity.entry.rarity.is_empty();
        item.put_away = is_special && !is_gear && !own.is_equipped && !own.is_consumable && has_standing_rules;
        if own.spent > 0 && identity.charges(&item).iter().any(|charges| charges.part == OWN_CHARGES) {
            item.charges_spent.insert(OWN_CHARGES.to_owned(), own.spent);
        }
        Ok(item)
    }

    fn keep_item(&mut self, own: &Belonging) -> Result<String> {
        let mut entry = own.rules.clone();
        // An entry with a base takes it from its name first, and this name may hold that of some other gear.
        let [named, base] =
            [&entry.name, &entry.base].map(|name| plain_within(self.game.edition(), name).map(|it| it.name));
        if base.is_none() || (named.is_some() && named != base) {
            entry.base.clear();
        }
        if let Some(weapon) = &mut entry.weapon {
            weapon.like = base.unwrap_or_default();
        }
        prose::check_item(&mut entry);
        if prose::is_partly_read(&entry.left) {
            self.report.partly_read.push(entry.name.clone());
        }
        self.name_unread(&entry.name, &own.unread, &mut entry.left);
        let list = if has_figures(&entry) { &mut self.report.homebrew } else { &mut self.report.only_text };
        list.push(entry.name.clone());
        self.keep(OptionKind::Item, OptionEntry::Item(Box::new(entry)))
    }

    /// Like items stack. Another of the same name gets a number.
    fn stow(&mut self, mut item: Item) {
        let inventory = &mut self.sheet.inventory;
        let is_like = |other: &&mut Item| other.name == item.name && other.counts_as == item.counts_as;
        if let Some(stack) = inventory.iter_mut().find(is_like) {
            stack.quantity += item.quantity;
            (stack.worn, stack.attuned) = (stack.worn || item.worn, stack.attuned || item.attuned);
            stack.put_away &= item.put_away;
            return;
        }
        let namesakes = inventory.iter().filter(|other| other.name.starts_with(&item.name)).count();
        if inventory.iter().any(|other| other.name == item.name) {
            item.counts_as = Some(item.rules_name().to_owned());
            item.name = format!("{} ({})", item.name, namesakes + 1);
        }
        inventory.push(item);
    }
}

fn kind_of(own: &Belonging) -> &'static str {
    if own.rules.weapon.is_some() {
        "weapon"
    } else if own.rules.armor.is_some() {
        "armor"
    } else if own.is_consumable {
        "consumable"
    } else {
        "misc"
    }
}

fn has_figures(item: &content::Item) -> bool {
    item.weapon.is_some() || item.armor.is_some() || item.consumed.is_some() || !item.features.is_empty()
}

/// Dice in the description of an item on a sheet would make it a weapon, so such a text goes into an entry too.
fn needs_entry(own: &Belonging) -> bool {
    let has_dice = words::split(&own.rules.text).iter().any(|word| words::is_dice(word));
    has_figures(&own.rules) || has_dice || !own.rules.attunement.is_empty() || !own.unread.is_empty()
}

/// Whether what the campaign takes this name for has every figure that the file gives.
fn stands_for(known: &Identity, theirs: &content::Item, item: &Item, is_whole_name: bool) -> bool {
    let is_gear = theirs.weapon.is_some() || theirs.armor.is_some();
    let is_particular = !known.entry.features.is_empty() || known.entry.consumed.is_some();
    if !is_whole_name && !is_particular && (!is_gear || (!theirs.rarity.is_empty() && theirs.bonus == 0)) {
        return false;
    }
    if theirs.weapon.is_some() && !theirs.rarity.is_empty() && known.entry.rarity.is_empty() && known.bonus(item) == 0 {
        return false;
    }
    let our_weapon = known.base.as_ref().and_then(|base| base.weapon.as_ref());
    let ours: Vec<&Modifier> = known.entry.features.iter().flat_map(modifiers::all_of).collect();
    let has_bonus = |theirs: &Modifier| match theirs {
        Modifier::Armor(_) => modifiers::has_equal(&ours, theirs, 1),
        _ => is_particular,
    };
    let has_more = theirs.features.iter().any(|it| it.has_rules()) && !is_particular;
    theirs
        .weapon
        .as_ref()
        .is_none_or(|theirs| our_weapon.is_some_and(|ours| is_same_weapon(ours, theirs, is_particular)))
        && theirs.armor.as_ref().is_none_or(|theirs| known.armor().is_some_and(|ours| is_same_armor(ours, theirs)))
        && (!is_gear || known.bonus(item) == theirs.bonus || (is_particular && theirs.bonus == 0))
        && theirs.features.iter().flat_map(|feature| &feature.modifiers).all(has_bonus)
        && (!has_more || (is_whole_name && !is_gear && theirs.rarity.is_empty()))
}

/// The further damage of a particular magic weapon is among its features.
fn is_same_weapon(ours: &Weapon, theirs: &Weapon, is_particular: bool) -> bool {
    let parts = |weapon: &Weapon| -> Vec<_> {
        let compared = weapon.damage.iter().take(if is_particular { 1 } else { usize::MAX });
        compared.map(|part| (part.amount.evaluate(&|_| 0), part.kind)).collect()
    };
    let is_finer = [Property::Finesse, Property::Reach, Property::Silvered, Property::Adamantine]
        .iter()
        .any(|property| theirs.properties.contains(property) && !ours.properties.contains(property));
    (theirs.damage.is_empty() || parts(ours) == parts(theirs)) && !is_finer && (theirs.hit.is_empty() || is_particular)
}

fn is_same_armor(ours: &Armor, theirs: &Armor) -> bool {
    let dexterity = |armor: &Armor| if armor.adds_dex { armor.max_dex } else { Some(0) };
    (ours.kind, ours.ac, dexterity(ours)) == (theirs.kind, theirs.ac, dexterity(theirs))
}
