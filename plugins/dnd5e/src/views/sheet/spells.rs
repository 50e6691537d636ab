//! Every spell that a character can cast, with its numbers at the lowest level that it can be cast at.

use std::rc::Rc;

use dnd5e_rules::content::Spell;
use dnd5e_rules::derive::{Facts, Granted};
use dnd5e_rules::world::Numbers;
use serde_json::{Value, json};

use super::SheetView;
use crate::say::party;
use crate::util::{merged, without_blanks};
use crate::views::dice;

impl SheetView<'_> {
    /// Those written on the sheet, then those that it always has prepared, then those that a feature or an item casts.
    pub(super) fn spells(self) -> Value {
        let casting = self.build.block.casting.as_ref();
        let always: Vec<&String> = self.build.granted_spells().map(|(name, _)| name).collect();
        let (mut all, mut listed) = (Vec::new(), Vec::new());
        for own in party::spells_in_order(self.sheet) {
            let is_always = always.iter().any(|name| name.eq_ignore_ascii_case(&own.name));
            let written = json!({
                "name": own.name,
                "level": own.level,
                "prepared": own.prepared,
                "details": party::spell_details(own).join(" · "),
                "description": own.description,
            });
            let is_unprepared = casting.is_some_and(|casting| casting.unprepared.contains(&own.name));
            let state = without_blanks(json!({"always": is_always, "unprepared": is_unprepared}));
            all.push(merged(merged(self.own_spell(&own.name).unwrap_or_else(|| json!({})), written), state));
            listed.push(&own.name);
        }
        for name in always {
            if !listed.iter().any(|own| own.eq_ignore_ascii_case(name)) {
                all.extend(self.own_spell(name).map(|spell| merged(spell, json!({"prepared": true, "always": true}))));
                listed.push(name);
            }
        }
        all.extend(self.view.granted_spells(self.id).iter().filter_map(|granted| self.granted_spell(granted)));
        all.into()
    }

    fn own_spell(self, name: &str) -> Option<Value> {
        let spell = self.view.content.spell(self.id, name)?;
        let mut others = self.build.block.casting.iter().flat_map(|casting| &casting.other_abilities);
        let ability = others.find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, ability)| *ability);
        Some(self.spell(&spell, spell.level, self.view.casting_numbers_with(self.id, ability)))
    }

    /// None for a grant of any spell of a level, which its feature tells of.
    fn granted_spell(self, Granted { feature, terms }: &Granted) -> Option<Value> {
        if terms.name.is_empty() {
            return None;
        }
        let spell = self.view.content.spell(self.id, &terms.name)?;
        let slot = terms.slot.unwrap_or(0).max(spell.level);
        let line = self.spell(&spell, slot, self.view.casting_numbers_through(self.id, feature));
        let raised = if slot > spell.level { Some(slot) } else { None };
        Some(merged(line, without_blanks(json!({"prepared": true, "through": feature.name, "slot": raised}))))
    }

    fn spell(self, spell: &Rc<Spell>, slot: i64, caster: Numbers) -> Value {
        let Self { view, id, .. } = self;
        let attack = caster.attack + view.spell_attack_bonus(id);
        let numbers = Numbers { slot, up: slot - spell.level, attack, is_spell: true, is_magical: true, ..caster };
        let facts = Facts {
            name: Some(spell.name.as_str().into()),
            spell_level: Some(slot),
            spell: Some(Rc::clone(spell)),
            is_magical: true,
            ..Facts::default()
        };
        let printed = json!({
            "name": spell.name,
            "level": spell.level,
            "school": spell.school,
            "time": spell.time,
            "range": spell.range,
            "components": spell.components,
            "duration": spell.duration,
            "concentration": spell.concentration,
            "ritual": spell.ritual && self.is_known_ritual(spell),
        });
        merged(without_blanks(printed), dice::of_spell(view, view.own_scope(id, numbers, &facts), spell))
    }

    /// A spell that has only a description counts as a ritual, so that the game master may call it one.
    fn is_known_ritual(self, spell: &Spell) -> bool {
        let own = self.sheet.spells_known.iter().find(|own| own.name == spell.name);
        own.is_none_or(|own| own.tree.is_some() || !spell.classes.is_empty())
    }
}
