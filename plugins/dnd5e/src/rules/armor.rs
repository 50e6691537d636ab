//! The armor among a character's belongings: the armor class that it gives, and which of it is worn.

use dnd5e_rules::content::Class;
use dnd5e_rules::terms::{Ability, ArmorKind};
use tablehost_sdk::Result;

use crate::lore::weapons;
use crate::model::Character;

const BARE_ARMOR_CLASS: i64 = 10;

struct Piece {
    kind: Option<ArmorKind>,
    /// For a shield, what it adds.
    armor_class: i64,
    is_equipped: bool,
}

impl Piece {
    fn is_shield(&self) -> bool {
        self.kind == Some(ArmorKind::Shield)
    }
}

impl Character {
    /// In the best armor that it has, and with a shield if it has one. One who has no items at all has 10 + DEX.
    pub fn armor_class_in_gear(&self) -> Result<i64> {
        if self.inventory.is_empty() {
            return Ok(self.unarmored(None, false));
        }
        let pieces = self.armor_pieces()?;
        let best = |is_shield| pieces.iter().filter(|it| it.is_shield() == is_shield).map(|it| it.armor_class).max();
        let (body, shield) = (best(false), best(true));
        Ok(body.unwrap_or_else(|| self.unarmored(self.class().as_ref(), shield.is_some())) + shield.unwrap_or(0))
    }

    /// What is equipped is worn. A piece that is only carried is worn if the sheet's armor class shows it, so that
    /// loot changes nothing.
    pub(super) fn armor_worn(&self, class: Option<&Class>) -> Result<Vec<ArmorKind>> {
        let (pieces, bare) = (self.armor_pieces()?, self.unarmored(class, false));
        let shows = |with: i64| with <= self.armor_class && (with > bare || self.armor_class < bare);
        let suits = pieces.iter().filter(|it| !it.is_shield() && (it.is_equipped || shows(it.armor_class)));
        let suit = suits.max_by_key(|it| (it.is_equipped, it.armor_class));
        let body = suit.map_or_else(|| self.unarmored(class, true), |suit| suit.armor_class);
        let is_held = |shield: &&Piece| shield.is_equipped || body + shield.armor_class <= self.armor_class;
        let shield = pieces.iter().filter(|it| it.is_shield()).find(is_held);
        Ok(suit.into_iter().chain(shield).filter_map(|piece| piece.kind).collect())
    }

    fn unarmored(&self, class: Option<&Class>, has_shield: bool) -> i64 {
        let second = match class.and_then(|class| class.unarmored) {
            Some((ability, allows_shield)) if allows_shield || !has_shield => self.modifier(ability).max(0),
            _ => 0,
        };
        BARE_ARMOR_CLASS + self.modifier(Ability::Dexterity) + second
    }

    fn armor_pieces(&self) -> Result<Vec<Piece>> {
        let (equipped, mut pieces) = (self.equipped().count(), Vec::new());
        for (index, item) in self.belongings().enumerate().filter(|(_, item)| item.item_type == "armor") {
            let Some(armor) = weapons::armor_for(&item.name)? else { continue };
            let mut armor_class = armor.ac + weapons::plus(&item.name).unwrap_or(0);
            if armor.adds_dex {
                armor_class += self.modifier(Ability::Dexterity).min(armor.max_dex.unwrap_or(i64::MAX));
            }
            pieces.push(Piece { kind: armor.kind, armor_class, is_equipped: index < equipped });
        }
        Ok(pieces)
    }
}
