//! What a casting costs: a slot, one of so many a day, or the uses of the feature or item that it is cast through.

use std::rc::Rc;

use super::Referee;
use crate::content::{Spell, SpellGrant, StoredSpell, Timing};
use crate::derive::{Facts, Granted, SlotCount, Truth};
use crate::event::{SheetEdit, What};
use crate::intent::{Cast, Payment};
use crate::refusal::{Refusal, Result};
use crate::world::{Id, Numbers, slot_key};

/// What one casting takes from its caster.
#[derive(Default)]
pub(super) struct Price {
    /// The level at which the spell is cast.
    pub level: i64,
    slots: Option<SlotCount>,
    /// It is one of so many castings a day.
    daily: Option<i64>,
    pub granted: Option<Granted>,
    /// Of the feature that grants it.
    uses: i64,
}

impl Price {
    pub fn is_from_gear(&self) -> bool {
        self.granted.as_ref().is_some_and(|granted| granted.feature.is_gear)
    }

    /// Those of the feature that the spell is cast through, even for free.
    pub fn terms<'a>(&'a self, cast: &'a Cast, spell: &Spell) -> Option<&'a SpellGrant> {
        let named = || cast.through.as_ref()?.casts.iter().find(|terms| terms.name.eq_ignore_ascii_case(&spell.name));
        self.granted.as_ref().map(|granted| &granted.terms).or_else(named)
    }

    pub fn takes_slot(&self) -> bool {
        self.slots.is_some()
    }

    /// What an item, or a feature that does nothing else, makes of the spell's casting time.
    pub fn takes(&self) -> Option<Timing> {
        self.granted.as_ref().filter(|it| it.feature.is_gear || it.feature.steps.is_empty())?.feature.takes
    }

    /// It takes no slot, and nothing of an item's.
    fn is_cheap(&self) -> bool {
        let is_stored = self.granted.as_ref().is_some_and(|granted| granted.terms.stored.is_some());
        self.slots.is_none() && !is_stored && (self.uses == 0 || !self.is_from_gear())
    }
}

impl Referee<'_> {
    /// A feature that casts the spell comes before the caster's slots, and those before an item's charges. Without a level it
    /// takes the lowest slots that the caster has, or with `any_left` the lowest of which one is left.
    pub(super) fn price_of(&self, cast: &Cast, spell: &Spell, any_left: bool) -> Result<Price> {
        match cast.payment {
            Payment::Ritual if !spell.ritual => return Err(Refusal::NotRitual(spell.name.clone())),
            Payment::Ritual | Payment::Again => return Ok(Price { level: spell.level, ..Price::default() }),
            Payment::Free => return Ok(Price { level: cast.level.unwrap_or(0).max(spell.level), ..Price::default() }),
            Payment::Slot => {}
        }
        let mut ways: Vec<Result<Price>> = Vec::new();
        for granted in self.grants_of(cast, spell) {
            ways.push(self.price_through(cast, spell, granted, any_left));
        }
        let has_slots = self.view().slots(&cast.caster).iter().any(|slots| slots.level >= spell.level);
        if let Some(through) = &cast.through {
            ways.push(Err(Refusal::NotGranted(through.name.clone(), spell.name.clone())));
        } else if ways.is_empty() || (self.knows(&cast.caster, spell) && (has_slots || spell.level == 0)) {
            ways.retain(|way| way.as_ref().is_ok_and(Price::is_cheap));
            ways.push(self.own_price(cast, spell, any_left));
        }
        let first_open = ways.iter().position(Result::is_ok).unwrap_or(0);
        ways.swap_remove(first_open)
    }

    pub(super) fn numbers_for(&self, cast: &Cast, spell: &Spell, price: &Price) -> Numbers {
        let caster = &cast.caster;
        if let Some(feature) = price.granted.as_ref().map(|granted| &granted.feature).or(cast.through.as_ref()) {
            let numbers = self.view().casting_numbers_through(caster, feature);
            return match price.terms(cast, spell) {
                Some(&SpellGrant { stored: Some(StoredSpell { dc, attack, modifier, .. }), .. }) => {
                    Numbers { dc, attack, modifier, ..numbers }
                }
                terms => Numbers { dc: terms.and_then(|terms| terms.dc).unwrap_or(numbers.dc), ..numbers },
            };
        }
        let block = self.view().own_block(caster);
        let mut others = block.casting.iter().flat_map(|casting| &casting.other_abilities);
        let ability = others.find(|(own, _)| self.is_spell(caster, own, spell)).map(|(_, ability)| *ability);
        self.view().casting_numbers_with(caster, ability)
    }

    pub(super) fn pay_for_spell(&mut self, caster: &Id, spell: &Spell, price: &Price) -> Result<()> {
        if let Some(granted) = &price.granted {
            self.tell(caster, What::Triggered(granted.feature.name.as_str().into()));
            self.spend_uses(caster, &granted.feature, price.uses)?;
            if let Some(stored) = &granted.terms.stored {
                let change = SheetEdit::Released(granted.feature.item.clone(), stored.clone());
                self.tell(caster, What::SheetEdited(change));
            }
        }
        if let Some(slots) = price.slots {
            self.spend_slot(caster, slots);
            self.count_slot(caster);
        }
        if let Some(max) = price.daily {
            let name = daily_key(spell, price.granted.as_ref());
            let spent = self.world.creature(caster).spent(&name) + 1;
            self.world.creature_mut(caster).set_spent(&name, spent);
            self.tell(caster, What::SpentUse { name, left: max - spent, max, recharges: false });
        }
        Ok(())
    }

    pub(super) fn slot_for(&self, who: &Id, least: i64, level: Option<i64>, any_left: bool) -> Result<SlotCount> {
        let fits = |slots: &SlotCount| {
            level.map_or(slots.level >= least && (slots.left > 0 || !any_left), |level| slots.level == level)
        };
        let slots = self.view().slots(who).into_iter().find(fits);
        slots
            .filter(|slots| slots.left > 0)
            .ok_or_else(|| Refusal::NoSlot(who.clone(), level.or(slots.map(|it| it.level)).unwrap_or(least)))
    }

    pub(super) fn spend_slot(&mut self, who: &Id, slots: SlotCount) {
        self.world.creature_mut(who).set_spent(&slot_key(slots.level), slots.max - slots.left + 1);
        self.tell(who, What::SpentSlot(SlotCount { left: slots.left - 1, ..slots }));
    }

    fn own_price(&self, cast: &Cast, spell: &Spell, any_left: bool) -> Result<Price> {
        let (caster, name, block) = (&cast.caster, spell.name.clone(), self.view().own_block(&cast.caster));
        let (mut price, is_it) =
            (Price { level: spell.level, ..Price::default() }, |own: &String| self.is_spell(caster, own, spell));
        if let Some(casting) = &block.casting {
            price.daily = casting.daily.iter().find(|(own, _)| is_it(own)).map(|(_, daily)| *daily);
            if price.daily.is_some() || casting.at_will.iter().any(is_it) {
                return self.check_daily(caster, spell, price);
            }
            if spell.level > 0 && casting.unprepared.iter().any(is_it) {
                return Err(Refusal::Unprepared(caster.clone(), name));
            }
        }
        if spell.level == 0 { Ok(price) } else { self.with_slot(cast, spell, price, any_left) }
    }

    fn price_through(&self, cast: &Cast, spell: &Spell, granted: Granted, any_left: bool) -> Result<Price> {
        let Granted { feature, terms } = granted.clone();
        let (view, facts) = (self.view(), Facts::default());
        let scope = view.own_scope(&cast.caster, Numbers::default(), &facts);
        if let Some(needs) = feature.needs.as_ref().filter(|needs| view.test(needs, scope) == Truth::No) {
            return Err(Refusal::Unmet(cast.caster.clone(), feature.name.clone(), view.deciding_part(needs, scope)));
        }
        if terms.on_self && cast.aim.targets.iter().any(|target| *target != cast.caster) {
            return Err(Refusal::OnlyOnSelf(feature.name.clone()));
        }
        let least = terms.slot.filter(|_| terms.list.is_empty()).unwrap_or(0).max(spell.level);
        let (level, most) = (cast.level.unwrap_or(0).max(least), terms.up_to.unwrap_or(0).max(least));
        let mut price =
            Price { level, daily: terms.daily.or(terms.once.then_some(1)), granted: Some(granted), ..Price::default() };
        if terms.with_slot {
            price = self.with_slot(cast, spell, price, any_left)?;
        } else if level > most {
            return Err(Refusal::SlotTooHigh(feature.name.clone(), most));
        }
        if self.view().uses(&cast.caster, &feature).is_some() {
            price.uses = terms.spends.unwrap_or(1) + if terms.with_slot { 0 } else { level - least };
            self.check_uses(&cast.caster, &feature, price.uses)?;
        }
        self.check_daily(&cast.caster, spell, price)
    }

    fn with_slot(&self, cast: &Cast, spell: &Spell, price: Price, any_left: bool) -> Result<Price> {
        if cast.level.is_some_and(|level| level < spell.level) {
            return Err(Refusal::SlotTooLow(spell.name.clone(), spell.level));
        }
        let slots = self.slot_for(&cast.caster, spell.level, cast.level, any_left)?;
        Ok(Price { level: slots.level, slots: Some(slots), ..price })
    }

    fn check_daily(&self, caster: &Id, spell: &Spell, price: Price) -> Result<Price> {
        let Some(daily) = price.daily else { return Ok(price) };
        let key = daily_key(spell, price.granted.as_ref());
        if self.world.creature(caster).spent(&key) >= daily {
            return Err(Refusal::NoCastings(caster.clone(), key, daily));
        }
        Ok(price)
    }

    fn grants_of(&self, cast: &Cast, spell: &Spell) -> Vec<Granted> {
        let mut all = match &cast.through {
            Some(feature) => {
                let level = self.view().level_for(&cast.caster, feature);
                let due = feature.casts.iter().filter(|terms| terms.from <= level);
                due.map(|terms| Granted { feature: Rc::clone(feature), terms: terms.clone() }).collect()
            }
            None => self.view().granted_spells(&cast.caster),
        };
        all.retain(|Granted { feature, terms }| match terms.name.as_str() {
            _ if feature.when_named && cast.through.is_none() => false,
            "" if !terms.list.is_empty() => {
                spell.classes.contains(&terms.list) && Some(spell.level) <= terms.slot && !spell.is_reaction()
            }
            "" => terms.slot == Some(spell.level) && self.knows(&cast.caster, spell),
            name => name.eq_ignore_ascii_case(&spell.name),
        });
        all
    }

    fn knows(&self, caster: &Id, spell: &Spell) -> bool {
        let block = self.view().own_block(caster);
        let known = || block.casting.iter().flat_map(|casting| casting.known());
        known().any(|own| own.eq_ignore_ascii_case(&spell.name)) || known().any(|own| self.is_spell(caster, own, spell))
    }

    /// A sheet may have a spell under another of its names.
    fn is_spell(&self, caster: &Id, name: &str, spell: &Spell) -> bool {
        name.eq_ignore_ascii_case(&spell.name)
            || self.content.spell(caster, name).is_some_and(|it| it.name == spell.name)
    }
}

/// The name under which its castings of a day are counted. A grant of any spell of a level counts them together.
fn daily_key(spell: &Spell, granted: Option<&Granted>) -> String {
    match granted {
        Some(Granted { feature, terms }) if terms.name.is_empty() => format!("{} {}", feature.name, spell.level),
        _ => spell.name.clone(),
    }
}
