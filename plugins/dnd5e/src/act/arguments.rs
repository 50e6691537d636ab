//! The arguments that the action tools share: real dice, advantage, and whom or where something is aimed at.

use std::rc::Rc;

use dnd5e_rules::amount::Amount;
use dnd5e_rules::content::{Feature, Step, Timing};
use dnd5e_rules::derive::{Action, ActionKind};
use dnd5e_rules::intent::{Aim, Anchor, Intent};
use dnd5e_rules::map::Square;
use dnd5e_rules::world::Id;
use schemars::JsonSchema;
use serde::Deserialize;
use tablehost_sdk::{Line, Name, Result, ensure, names, refuse};

use super::Scene;
use crate::compendium::in_english;
use crate::game::Game;
use crate::text::Lines;

#[derive(Deserialize, JsonSchema)]
pub struct RealRoll {
    who: Name,
    #[schemars(range(min = 1, max = 20))]
    roll: i64,
}

impl Scene<'_> {
    pub fn take_dice(&mut self, roll: Option<i64>, rolls: Option<Vec<RealRoll>>, sums: Option<Vec<i64>>) -> Result<()> {
        for RealRoll { who, roll } in rolls.unwrap_or_default() {
            self.roll_options.rolls.push((self.game.find_creature(&who)?, roll));
        }
        let mut faces = self.roll_options.rolls.iter().map(|(_, face)| *face).chain(roll);
        if let Some(face) = faces.find(|face| !(1..=20).contains(face)) {
            refuse!("A d20 cannot show {face}. Give its face, from 1 to 20, without modifiers.");
        }
        (self.roll_options.roll, self.roll_options.sums) = (roll, sums.unwrap_or_default());
        Ok(())
    }

    pub fn take_roll_options(&mut self, advantage: bool, disadvantage: bool, bonus: Option<Line>) -> Result<()> {
        (self.roll_options.advantage, self.roll_options.disadvantage) = (advantage, disadvantage);
        if let Some(text) = bonus.and_then(Line::non_empty) {
            self.roll_options.bonus = Amount::parse(&text);
            ensure!(
                self.roll_options.bonus.is_some(),
                "bonus \"{text:.80}\" is not a number or dice. Write it like 2, or 1d4."
            );
        }
        Ok(())
    }

    pub fn aim(&self, targets: Option<Vec<Name>>, at: Option<Line>, toward: Option<Line>) -> Result<Aim> {
        let named = targets.unwrap_or_default();
        // One refusal names all that are unknown. After that a name may come twice.
        self.game.find_creatures(&named)?;
        let targets = named.iter().map(|name| self.game.find_creature(name)).collect::<Result<_>>()?;
        let anchor = |text: Option<Line>| text.and_then(Line::non_empty).map(|it| anchor(self.game, &it)).transpose();
        Ok(Aim { targets, at: anchor(at)?, toward: anchor(toward)?, ..Aim::default() })
    }

    /// One that only leaves a note on its user, as waiting for a moment does, keeps the call's choice and targets there.
    pub fn basic_action(&self, who: &Id, mut action: Feature, mut aim: Aim) -> Result<Intent> {
        if let ([Step::Apply(effect)], None) = (&mut action.steps[..], &action.target)
            && !effect.note.is_empty()
        {
            let targets = aim.targets.drain(..).map(|id| self.name(&id)).collect::<Result<Vec<_>>>()?;
            let mut plan = Lines::default();
            plan.optional("Waits for", &aim.choice.take().map(|choice| choice.trim_end_matches('.').to_owned()));
            plan.list("Aimed at", &targets);
            plan.add(std::mem::take(&mut effect.note));
            effect.note = plan.0.join(". ");
        }
        Ok(Intent::Improvise(Some(who.clone()), Rc::new(action), aim))
    }

    /// One of a creature's actions by its whole name, or by a part of the name of one that is `wanted`.
    pub fn find_action(&self, who: &Id, text: &str, kind: &str, wanted: &dyn Fn(&Action) -> bool) -> Result<Action> {
        let view = self.game.view()?;
        let mut all = view.actions(who);
        let every: Vec<&str> = all.iter().map(|action| action.feature.name.as_str()).collect();
        let mut listed: Vec<&str> = Vec::new();
        for (action, name) in all.iter().zip(&every) {
            if wanted(action) && !listed.contains(name) {
                listed.push(name);
            }
        }
        let kind = format!("{kind} of {}", view.creature(who).name);
        let text = &in_english(text, &every);
        let name = match names::whole(text, &every).map(|index| every[index]).or(forms_of(&all, text).first().copied())
        {
            Some(name) => name,
            None => {
                let singular = |error| names::find(&kind, text.trim_end_matches('s'), &listed).or(Err(error));
                listed[names::find(&kind, text, &listed).or_else(singular)?]
            }
        };
        let index = every.iter().position(|own| *own == name).unwrap_or_default();
        let mut action = all.swap_remove(index);
        // What it costs goes with the feature, for a call that changes its terms and so does not use it by name.
        if let Some(legendary) = view.legendary_action(who, &action.feature.name) {
            Rc::make_mut(&mut action.feature).legendary = Some(legendary.feature.legendary.unwrap_or(1));
        }
        if matches!(action.kind, ActionKind::Action | ActionKind::BonusAction)
            && action.granted_by.is_none()
            && action.feature.takes.is_none()
            && !action.feature.is_attack()
            && action.feature.legendary.is_none()
        {
            Rc::make_mut(&mut action.feature).takes =
                Some(if action.kind == ActionKind::Action { Timing::Action } else { Timing::BonusAction });
        }
        Ok(action)
    }
}

/// The features that are called by this name and more in brackets, and that share their uses under it.
pub fn forms_of<'a>(all: &'a [Action], name: &str) -> Vec<&'a str> {
    let is_form = |it: &&Action| {
        let stem = it.feature.name.split_once(" (").map(|(stem, _)| stem);
        stem == Some(&it.feature.shares) && names::same(&it.feature.shares, name)
    };
    all.iter().filter(is_form).map(|it| it.feature.name.as_str()).collect()
}

/// The square, or the creature, that a text names.
pub fn anchor(game: &Game, text: &str) -> Result<Anchor> {
    let world = game.world.get()?;
    match Square::parse(text).filter(|_| world.creatures().all(|creature| creature.name != text)) {
        Some(square) => Ok(Anchor::Square(square)),
        None => game.find_creature(text).map(Anchor::Creature),
    }
}
