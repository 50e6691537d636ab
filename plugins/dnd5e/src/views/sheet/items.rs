//! A sheet's belongings. Each field is named here, since an imported item may carry the game master's notes in any other.

use serde_json::{Value, json};
use tablehost_sdk::Result;

use super::{Reader, SheetView};
use crate::model::Item;
use crate::say::party;
use crate::sheet::gear::Charges;
use crate::util::{merged, without_blanks};

impl SheetView<'_> {
    pub(super) fn items(self) -> Result<Value> {
        let working = self.game.catalog().working_charges(self.sheet)?;
        let held = self.sheet.equipment.iter().filter(|(_, item)| item.is_some());
        let mut slots = held.map(|(slot, _)| slot);
        let (mut equipment, mut inventory) = (Vec::new(), Vec::new());
        for (index, (item, is_worn)) in self.sheet.belongings_worn().enumerate() {
            let own: Vec<&Charges> = working.iter().filter(|(at, _)| *at == index).map(|(_, it)| it).collect();
            let charges = if own.is_empty() { self.stored_charges(item)? } else { self.working_charges(&own) };
            let shown = if self.reader == Reader::Player { &item.as_it_seems() } else { item };
            let line = item_line(shown, is_worn, charges);
            match slots.next() {
                Some(slot) => equipment.push(merged(json!({"slot": slot}), line)),
                None => inventory.push(line),
            }
        }
        Ok(json!({"inventory": inventory, "equipment": equipment}))
    }

    fn working_charges(self, counts: &[&Charges]) -> Vec<Value> {
        let line = |charges: &&Charges| {
            let feature = self.build.block.features().find(|it| it.pool() == charges.pool && it.uses.is_some())?;
            Some(merged(json!({"name": charges.pool}), self.uses(feature)?))
        };
        counts.iter().filter_map(line).collect()
    }

    /// Those of an item that works for nobody now, which keeps its own count.
    fn stored_charges(self, item: &Item) -> Result<Vec<Value>> {
        let catalog = self.game.catalog();
        if item.charges_spent.is_empty() && !catalog.has_features(item.rules_name())? {
            return Ok(Vec::new());
        }
        let identity = catalog.identify(item.rules_name())?.unwrap_or_default();
        let line = |charges: &Charges| {
            let (max, spent) = (charges.each * identity.copies(item), item.charges_spent.get(&charges.part));
            json!({"name": charges.pool, "left": (max - spent.unwrap_or(&0)).max(0), "max": max})
        };
        Ok(identity.charges(item).iter().map(line).collect())
    }
}

fn item_line(item: &Item, is_worn: bool, charges: Vec<Value>) -> Value {
    let always = json!({
        "name": item.name,
        "qty": item.quantity,
        "description": item.description,
        "details": party::item_details(item).join(" · "),
        "type": item.item_type,
    });
    let optional = json!({
        "worn": is_worn,
        "attuned": item.attuned,
        "put_away": item.put_away,
        "charges": charges,
        "weight": item.weight,
        "value": item.value,
    });
    merged(always, without_blanks(optional))
}
