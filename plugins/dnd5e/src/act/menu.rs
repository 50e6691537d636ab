//! All that a character can pick on a phone. The view lists it, and an action takes nothing that is not on it.

use std::rc::Rc;

use dnd5e_rules::amount::Amount;
use dnd5e_rules::content::{
    Cost, Feature, Formula, Hook, Rating, Selection, Shape, Spell, Step, Targeting, Timing, Twist, Variable, all_steps,
};
use dnd5e_rules::derive::{Action, ActionKind, Content, Granted, View};
use dnd5e_rules::intent::Ammunition;
use dnd5e_rules::world::{Down, Id};
use serde_json::Value;
use tablehost_sdk::Result;

use super::ammunition;
use crate::compendium::{self, srd};
use crate::game::Game;
use crate::sheet::ammunition::MagicAmmunition;
use crate::sheet::gear::spell_on;

keywords! {
    Kind {
        Attack = "attack", Spell = "spell",
        /// A spell that is still running.
        Again = "again",
        Feature = "feature",
        /// One that is used up.
        Item = "item",
        Scroll = "scroll",
        /// What anyone can do.
        Basic = "basic",
        Escape = "escape", DeathSave = "death_save",
    }
}

#[derive(Default)]
pub struct Pick {
    pub kind: Kind,
    /// Its name, what it takes, whom it reaches and its steps, also for a spell.
    pub feature: Rc<Feature>,
    pub spell: Option<Rc<Spell>>,
    /// What casts the spell, if not the character's own magic.
    pub granted: Option<Granted>,
    /// An item's place among the belongings, its name there, and how many are held.
    pub held: Option<(usize, String, i64)>,
    /// The magic ammunition that an attack shoots.
    pub ammunition: Option<Ammunition>,
}

impl Pick {
    fn new(kind: Kind, feature: Rc<Feature>) -> Self {
        Self { kind, feature, ..Self::default() }
    }

    fn named(kind: Kind, name: &str, takes: Option<Timing>) -> Self {
        Self::new(kind, Rc::new(Feature { name: name.to_owned(), takes, ..Feature::default() }))
    }

    fn of_spell(kind: Kind, name: &str, spell: Rc<Spell>) -> Self {
        let usual = if spell.time.contains("bonus action") { Timing::BonusAction } else { Timing::Action };
        let (target, steps, takes) = match spell.again.as_ref().filter(|_| kind == Kind::Again) {
            Some(again) => (again.target.clone(), again.steps.clone(), spell.again_takes),
            None => (spell.target.clone(), spell.steps.clone(), Some(usual)),
        };
        let feature = Rc::new(Feature { name: name.to_owned(), target, steps, takes, ..Feature::default() });
        Self { spell: Some(spell), ..Self::new(kind, feature) }
    }

    /// Tells it from every other on the menu.
    pub fn key(&self) -> String {
        let key = format!("{}/{}", self.kind, self.feature.name);
        self.source().map_or(key.clone(), |source| format!("{key}/{source}"))
    }

    /// The feature, wand or scroll that casts it, or the magic ammunition that it shoots.
    pub fn source(&self) -> Option<&str> {
        let held = self.held.as_ref().filter(|_| self.kind != Kind::Item).map(|(_, name, _)| name.as_str());
        held.or(self.granted.as_ref().map(|granted| granted.feature.name.as_str()))
    }

    pub fn has_step(&self, fits: &dyn Fn(&Step) -> bool) -> bool {
        all_steps(&self.feature.steps).into_iter().any(fits)
    }

    /// Whether it has an area that its user lays somewhere, and not one around that user.
    pub fn has_aimed_area(&self) -> bool {
        let Some(Targeting { area: Some(area), range, .. }) = self.feature.target.as_deref() else { return false };
        area.shape != Shape::Aura && (area.shape != Shape::Sphere || range.is_some())
    }

    /// The built-in stat blocks that it may summon or become. The campaign's own are the game master's secret.
    pub fn forms(&self) -> Vec<String> {
        let of_step = |step: &Step| match step {
            Step::Summon(summon) => Some(forms_among(&summon.from, None)),
            Step::Transform(transform) => Some(forms_among(&transform.into, transform.cr)),
            _ => None,
        };
        let mut all: Vec<String> = all_steps(&self.feature.steps).into_iter().filter_map(of_step).flatten().collect();
        all.sort();
        all.dedup();
        all
    }
}

/// Outside a fight it has no attacks, since a fight is the game master's to start.
pub fn of(game: &Game, id: &Id) -> Result<Vec<Pick>> {
    let view = game.view()?;
    let (creature, combatant) = (view.creature(id), view.world.fight.combatant(id));
    if creature.down() == Some(Down::Dying) && combatant.is_some_and(|it| it.owes_death_save) {
        return Ok(vec![Pick::named(Kind::DeathSave, "Death save", None)]);
    }
    if !view.can_act(id) || combatant.is_some_and(|it| it.surprised) {
        return Ok(Vec::new());
    }
    let mut all: Vec<Pick> = view.actions(id).into_iter().filter_map(of_action).collect();
    all.extend(spells(view, id));
    if creature.form().is_none() {
        all.extend(items(game, id, &all)?);
    }
    if combatant.is_some() {
        all.extend(srd::basic_actions().into_iter().map(|basic| Pick::new(Kind::Basic, Rc::new(basic))));
        if creature.effects.iter().any(|effect| effect.def.escape.is_some()) {
            all.push(Pick::named(Kind::Escape, "Escape", Some(Timing::Action)));
        }
        all.retain(|pick| !takes_long(pick));
    } else {
        all.retain(|pick| pick.kind != Kind::Attack);
    }
    let mut keys = std::collections::BTreeSet::new();
    all.retain(|pick| keys.insert(pick.key()));
    Ok(all)
}

/// A reaction is no pick: it comes as an offer.
fn of_action(Action { mut feature, kind, granted_by }: Action) -> Option<Pick> {
    let is_reaction =
        matches!(kind, ActionKind::Reaction | ActionKind::Legendary) || feature.takes == Some(Timing::Reaction);
    let opens_turn = feature.triggers.iter().any(|it| it.at.contains(&Hook::TurnStart) && it.optional);
    if is_reaction || !feature.routines.is_empty() || (feature.steps.is_empty() && !opens_turn) {
        return None;
    }
    let is_weapon = feature.is_attack() && feature.level.is_none() && granted_by.is_none();
    let usual = match kind {
        ActionKind::BonusAction => Some(Timing::BonusAction),
        ActionKind::Action if feature.is_attack() => Some(Timing::Attack),
        ActionKind::Action if granted_by.is_none() => Some(Timing::Action),
        _ => None,
    };
    if feature.takes.is_none() && usual.is_some() {
        Rc::make_mut(&mut feature).takes = usual;
    }
    Some(Pick::new(if is_weapon { Kind::Attack } else { Kind::Feature }, feature))
}

fn takes_long(pick: &Pick) -> bool {
    let is_slow = |spell: &Rc<Spell>| ["minute", "hour"].iter().any(|unit| spell.time.contains(unit));
    let is_for_a_rest = pick.feature.triggers.iter().any(|trigger| trigger.at.contains(&Hook::ShortRest));
    (pick.kind != Kind::Again && pick.spell.as_ref().is_some_and(is_slow))
        || (is_for_a_rest && pick.feature.takes.is_none())
}

fn spells(view: View<'_>, id: &Id) -> Vec<Pick> {
    let pick = |kind: Kind, name: &str| {
        let spell = view.content.spell(id, name).filter(|spell| !spell.is_reaction())?;
        (kind != Kind::Again || spell.again_takes.is_some()).then(|| Pick::of_spell(kind, name, spell))
    };
    let running = view.creature(id).effects.iter().filter(|effect| effect.is_casting());
    let mut all: Vec<Pick> = running.filter_map(|effect| pick(Kind::Again, effect.name())).collect();
    if let Some(casting) = &view.own_block(id).casting {
        let ready = casting.known().filter(|name| !casting.unprepared.contains(name));
        all.extend(ready.filter_map(|name| pick(Kind::Spell, name)));
    }
    for granted in view.granted_spells(id).into_iter().filter(|granted| !granted.terms.name.is_empty()) {
        all.extend(pick(Kind::Spell, &granted.terms.name).map(|pick| Pick { granted: Some(granted), ..pick }));
    }
    all
}

fn items(game: &Game, id: &Id, actions: &[Pick]) -> Result<Vec<Pick>> {
    let mut all = Vec::new();
    for (place, (item, _)) in game.characters.get(&id.0)?.belongings_worn().enumerate() {
        let held = Some((place, item.name.clone(), item.quantity));
        if let Some(spell) = spell_on(item)?.and_then(|spell| game.spell(id, &spell.name)) {
            all.extend(
                (!spell.is_reaction())
                    .then(|| Pick { held, ..Pick::of_spell(Kind::Scroll, &spell.name.clone(), spell) }),
            );
        } else if let Some(feature) = game.catalog().when_used_up(item)? {
            all.push(Pick { held, ..Pick::new(Kind::Item, Rc::new(feature)) });
        } else if let Some(magic) = MagicAmmunition::of(item, game.catalog())? {
            for weapon in actions.iter().filter(|pick| pick.kind == Kind::Attack) {
                if ammunition::kind_for(game, id, &weapon.feature.name)?.is_some_and(|plain| magic.replaces(&plain)) {
                    let (held, ammunition) = (held.clone(), Some(magic.stack.clone()));
                    all.push(Pick { held, ammunition, ..Pick::new(Kind::Attack, Rc::clone(&weapon.feature)) });
                }
            }
        }
    }
    Ok(all)
}

fn forms_among(selection: &Selection, most: Option<Rating>) -> Vec<String> {
    let mut all = selection.names.clone();
    for (_, entry) in srd::all(compendium::Kind::Monster) {
        let kind = entry.get("type");
        let is_of_type = selection.types.iter().any(|own| kind.split(' ').next() == Some(own));
        let is_too_strong = most.zip(Rating::parse(entry.get("cr"))).is_some_and(|(most, own)| own.0 > most.0);
        if (is_of_type || (selection.types.is_empty() && selection.names.is_empty())) && !is_too_strong {
            all.push(entry.get("name").to_owned());
        }
    }
    all
}

/// The options that change a spell as it is cast, and whether one allows it a second target.
pub fn twists(view: View<'_>, id: &Id) -> (Vec<String>, bool) {
    let (mut names, mut allows_second) = (Vec::new(), false);
    for feature in view.features(id, &|feature| !feature.triggers.is_empty()) {
        for trigger in feature.triggers.iter().filter(|trigger| trigger.at.contains(&Hook::Casts)) {
            if all_steps(&trigger.steps).iter().any(|step| matches!(step, Step::Twist(Twist::SecondTarget))) {
                allows_second = true;
            } else if trigger.optional {
                names.push(if trigger.name.is_empty() { &feature.name } else { &trigger.name }.clone());
            }
        }
    }
    (names, allows_second)
}

/// The options that come as offers, for each of which a player may set a standing policy.
pub fn standing_options(view: View<'_>, id: &Id) -> Vec<String> {
    let common =
        view.content.common().iter().filter(|it| it.triggers.iter().any(|it| it.cost.contains(&Cost::Reaction)));
    let mut all: Vec<String> = view.creature(id).policies.keys().cloned().collect();
    for feature in view.features(id, &|feature| !feature.triggers.is_empty()).iter().chain(common) {
        for trigger in &feature.triggers {
            if trigger.optional || trigger.cost.iter().any(|cost| matches!(cost, Cost::Reaction | Cost::Slot)) {
                all.push(if trigger.name.is_empty() { &feature.name } else { &trigger.name }.clone());
            }
        }
    }
    all.extend(
        view.spell_names(id).iter().filter_map(|name| Some(view.content.reaction_spell(id, name)?.name.clone())),
    );
    all.sort();
    all.dedup();
    all
}

/// How many are left of what it uses up, or of its uses. None if nothing is counted.
pub fn left(game: &Game, id: &Id, pick: &Pick) -> Result<Option<i64>> {
    if let Some((.., quantity)) = &pick.held {
        return Ok(Some(*quantity));
    }
    if pick.kind == Kind::Attack
        && let Some((_, shots)) = ammunition::left(game, id, &pick.feature.name)?
    {
        return Ok(Some(shots));
    }
    let (view, counted) = (game.view()?, pick.granted.as_ref().map_or(&pick.feature, |granted| &granted.feature));
    Ok(view.uses(id, counted).filter(|_| !view.is_unlimited(id, counted)).map(|(_, left)| left))
}

/// An amount's dice, without what is added to them.
pub fn dice_of(amount: &Amount) -> String {
    Amount { constant: 0, ..amount.clone() }.to_string()
}

/// Whether any of its formulas asks how much is spent.
pub fn reads_amount(feature: &Feature) -> Result<bool> {
    Ok(has_amount(&serde_json::to_value(feature)?))
}

/// A formula may have a damage type or a unit after it.
fn has_amount(tree: &Value) -> bool {
    match tree {
        Value::String(text) => {
            let formula = Formula::parse(text).or_else(|| Formula::parse(text.rsplit_once(' ')?.0));
            formula.is_some_and(|formula| formula.uses(Variable::Amount))
        }
        Value::Array(all) => all.iter().any(has_amount),
        Value::Object(fields) => fields.values().any(has_amount),
        _ => false,
    }
}

pub fn choices_of(feature: &Feature) -> Vec<&str> {
    let mut all = Vec::new();
    for step in all_steps(&feature.steps) {
        if let Step::Choose(choices) = step {
            all.extend(choices.iter().map(|choice| choice.name.as_str()));
        }
    }
    all
}
