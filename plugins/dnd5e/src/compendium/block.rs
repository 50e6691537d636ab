//! Between a bestiary's [`Monster`], which has dndkit's fields, and the stat block that the rules read.

use std::collections::BTreeMap;
use std::rc::Rc;

use dnd5e_rules::content::{Feature, Rating, StatBlock, Step};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::map::FEET;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, Movement, Property, Size, modifier_of};
use tablehost_sdk::names;

use super::clauses::Clauses;
use super::gear::plain_within;
use super::{Fields, fields, prose, routines, typed};
use crate::model::Monster;
use crate::rules::challenge::{self, walking_speed};

/// The fields that hold an [`Action`], in the order of [`lists`].
pub const ACTION_KEYS: [&str; 5] = ["trait", "action", "bonus action", "reaction", "legendary action"];
/// Several times what the most elaborate dragon has.
pub const MAX_ACTIONS: usize = 200;
/// What dndkit allows of legendary actions, and of resistances.
const MAX_LEGENDARY: i64 = 5;

/// A feature as it is written: `name | clauses | text`.
#[derive(Clone, Default)]
pub struct Action {
    /// One of [`ACTION_KEYS`].
    pub key: &'static str,
    pub name: String,
    pub clauses: String,
    /// As its author wrote it.
    pub text: String,
}

impl Action {
    pub fn read(&self) -> Clauses {
        Clauses::parse(&self.clauses)
    }

    pub fn feature(&self) -> Feature {
        let mut feature = self.read().feature(&self.name);
        if !prose::is_plain_hit(&self.text) || prose::has_slot_in_name(&self.name) {
            feature.text.clone_from(&self.text);
            prose::check_feature(&mut feature);
        }
        feature
    }
}

pub fn actions_in(fields: Fields<'_>) -> Vec<Action> {
    let action = |(key, value): (&str, &str)| {
        let key = ACTION_KEYS.into_iter().find(|known| *known == key)?;
        let mut parts = value.splitn(3, '|').map(|part| part.trim().to_owned());
        let [name, clauses, text] = [(); 3].map(|()| parts.next().unwrap_or_default());
        Some(Action { key, name, clauses, text })
    };
    fields.iter().filter_map(action).collect()
}

impl Monster {
    /// Its tree, then its typed actions, and its own figures on top.
    pub fn block(&self) -> StatBlock {
        let mut block = self.tree.clone().unwrap_or_default();
        for action in typed::actions(&self.actions) {
            if !block.features().any(|feature| is_named(feature, &action.name)) {
                block.actions.push(Rc::new(action.feature()));
            }
        }
        if !self.actions.is_empty() {
            read_routines(&mut block);
        }
        with_distances(StatBlock {
            name: self.name.clone(),
            size: Some(self.size),
            ac: self.armor_class,
            hp: self.hit_points,
            cr: self.challenge_rating.as_deref().and_then(rating_in),
            xp: self.xp,
            speed: speeds_in(self.speed.as_deref().unwrap_or_default()),
            initiative: Some(self.initiative_bonus),
            legendary_actions: self.legendary_actions,
            legendary_resistances: self.legendary_resistances,
            ..block
        })
    }

    /// It has no id: it is in no bestiary. Its tree keeps only what it has no field for.
    pub fn of_block(mut block: StatBlock) -> Self {
        use std::mem::take;
        let dexterity = block.scores.get(&Ability::Dexterity).map_or(0, |score| modifier_of(*score));
        Self {
            name: take(&mut block.name),
            size: block.size.take().unwrap_or(Size::Medium),
            armor_class: take(&mut block.ac).max(0),
            hit_points: take(&mut block.hp).max(1),
            challenge_rating: block.cr.take().map(|rating| rating.to_string()),
            xp: take(&mut block.xp).max(0),
            speed: speed_text(&take(&mut block.speed)),
            initiative_bonus: block.initiative.take().unwrap_or(dexterity),
            boss: block.legendary_actions > 0,
            legendary_actions: take(&mut block.legendary_actions).clamp(0, MAX_LEGENDARY),
            legendary_resistances: take(&mut block.legendary_resistances).clamp(0, MAX_LEGENDARY),
            tree: Some(block),
            ..Self::default()
        }
    }

    /// Sets its tree from the tab-separated fields of format 1.
    pub fn take_stat_lines(&mut self, stat_lines: &str) {
        if !stat_lines.trim().is_empty() {
            self.tree = Self::of_block(fields::stat_block(&self.name, Fields(stat_lines))).tree;
        }
    }
}

/// In the order of [`ACTION_KEYS`].
pub fn lists(block: &mut StatBlock) -> [&mut Vec<Rc<Feature>>; 5] {
    [&mut block.traits, &mut block.actions, &mut block.bonus_actions, &mut block.reactions, &mut block.legendary]
}

pub fn is_named(feature: &Feature, name: &str) -> bool {
    names::same(&feature.name, name)
}

/// Gives a Multiattack its routines, where its words name the block's attacks plainly.
pub fn read_routines(block: &mut StatBlock) {
    let is_unread = |feature: &Rc<Feature>| !feature.has_rules() && routines::is_multiattack(&feature.name);
    let Some(place) = block.actions.iter().position(is_unread) else { return };
    let mut feature = Feature::clone(&block.actions[place]);
    let all: Vec<&str> = block.features().map(|action| action.name.as_str()).collect();
    if let Some(routines) = routines::listed(prose::without_mark(&feature.left), &all) {
        (feature.routines, feature.left) = (routines, String::new());
    } else {
        let mut attacks = routines::Attacks::default();
        for attack in block.actions.iter().filter(|it| it.is_attack()) {
            attacks.all.push(&attack.name);
            if attack.target.as_ref().is_none_or(|target| target.reach.is_some() || target.range.is_none()) {
                attacks.melee.push(&attack.name);
            }
        }
        feature.routines = routines::described(&feature.text, &attacks, &all).ways;
    }
    prose::check_feature(&mut feature);
    block.actions[place] = Rc::new(feature);
}

/// An attack that gives no reach or range takes that of the weapon of its name, else the block's reach.
pub fn with_distances(mut block: StatBlock) -> StatBlock {
    let own_reach = block.reach.unwrap_or(FEET);
    for feature in lists(&mut block).into_iter().flatten() {
        let has_distance =
            feature.target.as_ref().is_some_and(|it| it.reach.or(it.range).is_some() || it.area.is_some());
        if has_distance || !matches!(feature.steps[..], [Step::Attack(_), ..]) {
            continue;
        }
        let item = Edition::ALL.iter().find_map(|edition| plain_within(*edition, &feature.name));
        let weapon = item.and_then(|item| item.weapon).unwrap_or_default();
        let target = Rc::make_mut(feature).target.get_or_insert_default();
        (target.range, target.long) = (weapon.range, weapon.long);
        if !weapon.properties.contains(&Property::Ranged) {
            target.reach = Some(own_reach + if weapon.properties.contains(&Property::Reach) { FEET } else { 0 });
        }
    }
    block
}

/// However it was typed: `1/4`, `0.25`, `¼`.
pub fn rating_in(text: &str) -> Option<Rating> {
    Rating::parse(text).or_else(|| {
        let worth = |text: &str| challenge::Rating::recognise(text).map(|rating| rating.xp);
        let xp = worth(text)?;
        let mut all = [0, 1, 2, 4].map(Rating).into_iter().chain((1..=30).map(Rating::whole));
        all.find(|rating| worth(&rating.to_string()) == Some(xp))
    })
}

/// From `30 ft., fly 60 ft.` or `9 m`.
pub fn speeds_in(text: &str) -> BTreeMap<Movement, i64> {
    let (text, mut speeds) = (names::fold(text), BTreeMap::new());
    for way in Movement::ALL {
        let after = match text.split_once(way.word()) {
            Some((_, after)) => {
                after.trim_start_matches(|letter: char| letter.is_alphabetic() || " :".contains(letter))
            }
            None if *way == Movement::Walk => &text,
            None => continue,
        };
        if let Some(feet) = walking_speed(after) {
            speeds.insert(*way, feet);
        }
    }
    speeds
}

pub fn speed_text(speeds: &BTreeMap<Movement, i64>) -> Option<String> {
    if speeds.is_empty() {
        return None;
    }
    let mut text = format!("{} ft.", speeds.get(&Movement::Walk).unwrap_or(&0));
    for (way, feet) in speeds.iter().filter(|(way, _)| **way != Movement::Walk) {
        text += &format!(", {way} {feet} ft.");
    }
    Some(text)
}
