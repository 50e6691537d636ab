//! Casting a spell from a scroll: who can read it, at what DC, and the check for one above the reader's level.

use std::rc::Rc;

use dnd5e_rules::content::{Feature, Roll, Spell, SpellGrant};
use dnd5e_rules::derive::Content;
use dnd5e_rules::event::What;
use dnd5e_rules::intent::{Cast, Intent, Taken};
use dnd5e_rules::terms::Ability;
use dnd5e_rules::world::Id;
use tablehost_sdk::prelude::*;

use super::using;
use crate::act::Scene;
use crate::game::Game;
use crate::sheet::gear::{spell_on, written_on_scroll};

/// By the spell's level. The attack bonus is 8 less.
const SAVE_DCS: [i64; 10] = [13, 13, 13, 15, 15, 17, 17, 18, 18, 19];
/// The spell's level is added to it.
const CHECK_DC: i64 = 10;

pub struct Scroll {
    pub spell: Rc<Spell>,
    name: String,
    quantity: i64,
    /// Among the reader's belongings.
    place: usize,
}

impl Scroll {
    /// The one that the reader holds, by its spell's name or its own.
    pub fn of(game: &Game, reader: &Id, text: &str) -> Result<Option<Self>> {
        let written = written_on_scroll(text);
        let mut found = None;
        for (place, (item, _)) in using::belongings(game, reader)?.into_iter().enumerate() {
            let Some(on_it) = written_on_scroll(item.rules_name()) else { continue };
            // A spell that only the reader's sheet has is found too.
            let Some(spell) = spell_on(game.compendium(), item)?.map(Rc::new).or_else(|| game.spell(reader, &on_it))
            else {
                continue;
            };
            let wanted = game.spell(reader, written.as_deref().unwrap_or(text));
            let is_called = names::same(&item.name, text);
            if is_called || (found.is_none() && wanted.is_some_and(|wanted| wanted.name == spell.name)) {
                found = Some(Self { spell, name: item.name.clone(), quantity: item.quantity, place });
            }
        }
        Ok(found)
    }

    /// Whether the call asks for a scroll, as its spell or among its features. It is taken out of those.
    pub fn is_named(held: Option<&Self>, spell: &str, is_a_spell: bool, features: &mut Vec<Name>) -> Result<bool> {
        let is_scroll =
            |text: &str| written_on_scroll(text).is_some() || held.is_some_and(|it| names::same(&it.name, text));
        let count = features.len();
        features.retain(|name| !is_scroll(name));
        let is_named = features.len() < count || (!is_a_spell && is_scroll(spell));
        ensure!(
            held.is_some() || !is_named,
            "The caster holds no scroll for \"{spell}\". A scroll's name gives its spell, after \"Scroll of\". To cast \
             without one, name only the spell, and give free."
        );
        Ok(is_named)
    }

    pub fn how_to_read(&self) -> String {
        format!("To cast it from {}, name that in features.", self.name)
    }

    /// What its spell is cast through.
    pub fn feature(&self) -> Rc<Feature> {
        let dc = usize::try_from(self.spell.level).ok().and_then(|level| SAVE_DCS.get(level));
        Rc::new(Feature {
            name: self.name.clone(),
            dc: dc.map(|dc| (*dc).into()),
            casts: vec![SpellGrant { name: self.spell.name.clone(), ..SpellGrant::default() }],
            is_gear: true,
            ..Feature::default()
        })
    }

    /// Uses it up, and says whether its spell was cast. With `is_anyones` no class and no check is asked for.
    pub fn read(&self, scene: &mut Scene<'_>, cast: Cast, taken: Vec<Taken>, is_anyones: bool) -> Result<bool> {
        let (reader, mut is_cast) = (cast.caster.clone(), true);
        let check = if is_anyones { None } else { self.check_needed(scene.game, &reader)? };
        using::take_one(scene.game, &reader, self.place)?;
        if let Some(ability) = check {
            is_cast = self.make_check(scene, &reader, ability)?;
        }
        let checks = scene.events.len();
        if is_cast {
            scene.play_taking(Intent::Cast(cast), taken)?;
        } else {
            scene.lines.add("The spell is lost, and has no effect.".to_owned());
        }
        // The check is no result of the spell.
        scene.events.drain(..checks);
        scene.lines.add(format!("{} is used up. {} has {} left.", self.name, scene.name(&reader)?, self.quantity - 1));
        Ok(is_cast)
    }

    /// The ability of the check that the reader needs, if any. Refuses one who cannot read it at all.
    fn check_needed(&self, game: &Game, reader: &Id) -> Result<Option<Ability>> {
        let (build, view, spell) = (game.build(reader)?, game.view()?, &self.spell);
        let mut abilities = Vec::new();
        for class in &build.classes {
            let Some(casting) = class.casting() else { continue };
            let own_name = class.rules.as_ref().map_or(&class.levels.name, |rules| &rules.name);
            let list = if casting.list.is_empty() { own_name } else { &casting.list };
            if spell.classes.is_empty() || spell.classes.iter().any(|class| names::same(class, list)) {
                abilities.push(casting.ability);
            }
        }
        // A subclass or a feature may have added it to the list, and a class that is not known here may have it.
        let casting = build.block.casting.as_ref();
        let is_known = casting.is_some_and(|it| it.known().any(|own| names::same(own, &spell.name)));
        if abilities.is_empty() && (is_known || build.classes.iter().any(|class| class.rules.is_none())) {
            abilities.push(casting.and_then(|it| it.ability).unwrap_or(Ability::Intelligence));
        }
        let Some(ability) = abilities.into_iter().max_by_key(|ability| view.modifier(reader, *ability)) else {
            refuse!(
                "{} cannot read {}: {} is on none of its classes' lists. To overrule that, give free, and features [\"{}\"].",
                build.block.name,
                self.name,
                spell.name,
                self.name
            )
        };
        let highest = view.slots(reader).iter().filter(|slots| slots.max > 0).map(|slots| slots.level).max();
        Ok((spell.level > highest.unwrap_or(0)).then_some(ability))
    }

    /// Says whether the spell goes ahead. A table with real dice is only told of the check.
    fn make_check(&self, scene: &mut Scene<'_>, reader: &Id, ability: Ability) -> Result<bool> {
        let dc = CHECK_DC + self.spell.level;
        scene.lines.add(format!(
            "{} is above {}'s level, so reading it takes a DC {dc} {} check.",
            self.spell.name,
            scene.name(reader)?,
            ability.short()
        ));
        if scene.roll_options.has_real_dice() {
            scene.lines.add("It is taken as passed. If it fails, undo this and remove the scroll.".to_owned());
            return Ok(true);
        }
        let for_the_spell = std::mem::take(&mut scene.roll_options);
        scene.resolve(Intent::Test(vec![reader.clone()], Roll::Check(Some(ability)), Some(dc)))?;
        scene.roll_options = for_the_spell;
        Ok(scene
            .events
            .iter()
            .any(|event| matches!(&event.what, What::Tested(it) if it.is_main && it.is_success == Some(true))))
    }
}
