//! The spells of an imported character. One that the campaign lacks keeps its rules on the sheet.

use dnd5e_rules::content::{Feature, MAX_SLOT_LEVEL, SpellGrant};
use tablehost_sdk::{Result, names};

use super::KnownSpell;
use super::draft::Draft;
use crate::compendium::{check_entry, prose};
use crate::formats::namesakes::known_spell;
use crate::model::{self, Spell};
use crate::sheet::Build;

impl Draft<'_> {
    pub fn add_spells(&mut self) -> Result<()> {
        let build = self.build()?;
        for own in self.hero.spells.iter().filter(|own| !own.rules.name.is_empty()) {
            if !(0..=MAX_SLOT_LEVEL).contains(&own.rules.level) || check_entry(&own.rules).is_err() {
                self.report.not_applied.push(format!("{} (its level or its figures are out of range)", own.rules.name));
                continue;
            }
            let spell = self.spell_of(own, &build)?;
            let is_named = |name: &str| names::same(name, &spell.name);
            let is_cast_by_feature = build.block.features().flat_map(|it| &it.casts).any(|it| is_named(&it.name));
            if let Some(free) = own.free.as_ref().filter(|_| !is_cast_by_feature && spell.level > 0) {
                let feature = Feature {
                    name: format!("{} without a slot", spell.name),
                    ability: own.ability,
                    casts: vec![SpellGrant { name: spell.name.clone(), ..SpellGrant::default() }],
                    ..free.clone()
                };
                self.add_own_feature(feature, own.spent)?;
            }
            let is_granted = build.granted_spells().any(|(name, _)| is_named(name));
            if spell.tree.is_none() && (is_granted || (spell.level > 0 && !own.takes_slots)) {
                continue;
            }
            match self.sheet.spells_known.iter_mut().find(|known| is_named(&known.name)) {
                Some(known) if spell.prepared && !known.prepared => *known = spell,
                Some(_) => {}
                None => self.sheet.spells_known.push(spell),
            }
        }
        Ok(())
    }

    fn spell_of(&mut self, own: &KnownSpell, build: &Build) -> Result<Spell> {
        let is_prepared = own.is_prepared || own.rules.level == 0;
        let class = own.class.map(|index| &build.classes[index]);
        let ability = own.ability.or_else(|| Some(class?.casting()?.ability));
        let has_several = build.classes.iter().filter(|class| class.casting().is_some()).count() > 1;
        let mut spell = Spell {
            id: model::new_id(),
            name: own.rules.name.clone(),
            level: own.rules.level,
            prepared: is_prepared,
            unprepared: !is_prepared,
            class: class.filter(|_| has_several).map(|class| class.levels.name.to_lowercase()),
            ability: ability.filter(|ability| has_several || Some(*ability) != build.casting_ability(&self.sheet)),
            ..Spell::default()
        };
        if let Some(known) = known_spell(self.game.compendium(), &own.rules)? {
            spell.name = known.name;
            return Ok(spell);
        }
        if prose::is_partly_read(&own.rules.left) {
            self.report.partly_read.push(spell.name.clone());
        }
        let list = if own.rules.steps.is_empty() { &mut self.report.only_text } else { &mut self.report.homebrew };
        list.push(spell.name.clone());
        spell.tree = Some(own.rules.clone());
        Ok(spell)
    }
}
