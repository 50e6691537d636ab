//! Saving throws.

use tablehost_sdk::Result;
use tablehost_sdk::dice::Mode;

use super::dice::Test;
use super::{Actor, Scene};
use crate::rules::abilities::Ability;
use crate::rules::effect::Flag;
use crate::rules::map::sight::Cover;
use crate::rules::odds::{self, Odds};

pub struct Saved {
    /// None if it failed without a roll.
    pub total: Option<i64>,
    pub mode: Mode,
    pub success: bool,
    pub text: String,
}

/// A save about to be made.
#[derive(Default)]
pub struct Save {
    pub dc: Option<i64>,
    pub given: Option<i64>,
    /// The call's advantage, disadvantage and bonus are for it.
    pub is_main: bool,
    pub against_magic: bool,
    pub cover: Cover,
}

impl Scene<'_> {
    /// None if it has no scores.
    pub fn modifier(&self, actor: &Actor, ability: Ability) -> Result<Option<i64>> {
        Ok(self.creature(actor)?.sheet.map(|sheet| sheet.modifier(ability)).or(self.block(actor)?.modifier(ability)))
    }

    pub(super) fn save_bonus(&self, actor: &Actor, ability: Ability) -> Result<Option<i64>> {
        Ok(self
            .creature(actor)?
            .sheet
            .map(|sheet| sheet.save_bonus(ability))
            .or(self.block(actor)?.save_bonus(ability)))
    }

    /// "DEX save: d20 [13]+2 = 15, a success".
    pub fn save(&mut self, actor: &Actor, ability: Ability, save: Save) -> Result<Saved> {
        let (label, creature) = (format!("{} save", ability.short()), self.creature(actor)?);
        if let Some(condition) = odds::fails_outright(creature, ability) {
            let text = format!("{label}: a failure, as it is {condition}");
            return Ok(Saved { total: None, mode: Mode::Normal, success: false, text });
        }
        let mut odds = if save.is_main { self.hand.odds.clone() } else { Odds::default() };
        odds.of_save(creature, Some(ability));
        odds.better(save.against_magic && self.block(actor)?.has_trait("Magic Resistance"), "Magic Resistance");
        odds.better(ability == Ability::Strength && self.is_marked(actor, Flag::Raging)?.is_some(), "Rage");
        let own = self.save_bonus(actor, ability)?;
        let cover = if ability == Ability::Dexterity { save.cover.min(Cover::ThreeQuarters) } else { Cover::None };
        let modifier = own.unwrap_or(0) + cover.bonus();
        let test =
            Test { label: &label, modifier, odds, given: save.given, is_main: save.is_main, can_be_blessed: true };
        let roll = self.test(actor, test)?;
        let success = save.dc.is_some_and(|dc| roll.total >= dc);
        let mut text = label + &roll.text;
        text += &if cover == Cover::None {
            String::new()
        } else {
            format!(" ({:+} of it for {cover} cover)", cover.bonus())
        };
        text += if own.is_some() { "" } else { " (it has no scores recorded)" };
        text += save.dc.map_or("", |_| if success { ", a success" } else { ", a failure" });
        Ok(Saved { total: Some(roll.total), mode: roll.mode, success, text })
    }

    /// One that follows from something else, and names its own DC.
    pub(super) fn plain_save(&mut self, actor: &Actor, ability: Ability, dc: i64, given: Option<i64>) -> Result<Saved> {
        let saved = self.save(actor, ability, Save { dc: Some(dc), given, ..Save::default() })?;
        Ok(Saved { text: format!("DC {dc} {}", saved.text), ..saved })
    }

    /// Rolls the save, and ends the spell on a failure.
    pub fn keep_concentration(&mut self, actor: &Actor, dc: i64, is_main: bool) -> Result<Saved> {
        let given = if is_main { self.hand.take_roll(actor) } else { None };
        let saved =
            self.save(actor, Ability::Constitution, Save { dc: Some(dc), given, is_main, ..Save::default() })?;
        let held = self.game.status(&actor.target)?.1.concentration;
        let spell = if saved.success { held.clone() } else { held.take() }.unwrap_or_default();
        let text =
            format!("Concentration, DC {dc} {}: {spell} {}.", saved.text, if saved.success { "holds" } else { "ends" });
        Ok(Saved { text, ..saved })
    }
}
