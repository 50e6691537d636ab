//! A character's whole sheet, as the engine works it out now. It is made again after every hit, so it holds numbers and
//! keywords: the texts that explain them are in [`explanations`](super::explanations).

mod attacks;
mod defenses;
mod effects;
mod features;
mod items;
mod spells;

use dnd5e_rules::content::Roll;
use dnd5e_rules::derive::{Holding, Link, View};
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, Movement, Sense, Skill};
use dnd5e_rules::world::{Id, Zone};
use serde_json::{Map as Object, Value, json};
use tablehost_sdk::Result;

use super::{is_known_source, numbers, summary, zones};
use crate::game::Game;
use crate::model::Character;
use crate::rules::{classes, names};
use crate::say::party;
use crate::sheet::{Build, TakenClass};
use crate::util::{merged, without_blanks};

const PASSIVE_SKILLS: [Skill; 3] = [Skill::Perception, Skill::Insight, Skill::Investigation];

#[derive(Clone, Copy, PartialEq)]
pub enum Reader {
    GameMaster,
    Player,
}

/// One character, as one reader may know it.
#[derive(Clone, Copy)]
struct SheetView<'a> {
    game: &'a Game,
    view: View<'a>,
    id: &'a Id,
    sheet: &'a Character,
    build: &'a Build,
    reader: Reader,
}

/// Without the game master's notes. For a player, what comes from an unseen foe counts in the numbers, and is in
/// none of the lists that are made here.
pub fn character(game: &Game, sheet: &Character, reader: Reader) -> Result<Value> {
    let (view, id) = (game.view()?, &Id::from(&*sheet.id));
    let build = game.build(id)?;
    let whole = SheetView { game, view, id, sheet, build: &build, reader };
    let parts = [whole.identity(), whole.rolls(), whole.body(), whole.reserves(), whole.items()?];
    let lists = json!({
        "attacks": whole.attacks()?,
        "attacks_per_action": view.attacks_per_action(id),
        "armor": whole.armor_terms(),
        "defenses": whole.defenses(),
        "running": whole.running_effects(),
        "all_features": whole.features(),
        "spells": whole.spells(),
    });
    Ok(parts.into_iter().chain([lists]).fold(numbers(view, sheet), merged))
}

impl SheetView<'_> {
    fn knows(self, source: Option<&Id>) -> bool {
        self.reader == Reader::GameMaster || is_known_source(self.view.world, self.id, source)
    }

    fn knows_zone(self, zone: &Zone) -> bool {
        self.reader == Reader::GameMaster || zones::is_public(self.view, zone)
    }

    fn knows_holding(self, holding: &Holding) -> bool {
        match &holding.link {
            Link::Zone(.., id) => self.view.world.ground.zones.iter().any(|it| it.id == *id && self.knows_zone(it)),
            _ => self.knows(holding.source.as_ref()),
        }
    }

    fn identity(self) -> Value {
        let Self { sheet, build, .. } = self;
        let mut languages = sheet.languages.clone();
        for granted in build.grants().flat_map(|grants| &grants.languages) {
            if !languages.contains(granted) {
                languages.push(granted.clone());
            }
        }
        json!({
            "summary": summary(sheet),
            "player": sheet.player_name,
            "background": sheet.background,
            "alignment": sheet.alignment,
            "description": sheet.description,
            "bio": sheet.bio,
            "next_level_xp": classes::xp_for_next_level(sheet.level()),
            "inspiration": sheet.inspiration,
            "race": {"name": sheet.race.name, "subrace": sheet.race.subrace, "traits": sheet.race.traits},
            "classes": build.classes.iter().map(|class| self.class(class)).collect::<Value>(),
            "features": sheet.features_and_traits,
            "languages": languages,
            "tools": build.block.tools.keys().collect::<Vec<_>>(),
        })
    }

    fn class(self, class: &TakenClass) -> Value {
        let Self { view, id, .. } = self;
        let overridden = self.sheet.overrides.spellcasting_ability.as_deref().and_then(names::ability);
        let casting = class.casting().map(|casting| {
            let ability = overridden.unwrap_or(casting.ability);
            let numbers = view.casting_numbers_with(id, Some(ability));
            json!({"ability": ability, "attack": numbers.attack + view.spell_attack_bonus(id), "dc": numbers.dc})
        });
        let subclass = class.subclass.as_ref().map(|subclass| &subclass.name).or(class.levels.subclass.as_ref());
        without_blanks(
            json!({"name": class.levels.name, "level": class.levels.level, "subclass": subclass, "casting": casting}),
        )
    }

    /// `training` is how many times the proficiency bonus counts.
    fn rolls(self) -> Value {
        let Self { view, id, sheet, .. } = self;
        let line = |name: &str, roll: Roll, is_expert: bool| {
            let training = if view.base_bonus(id, roll).is_trained { 1 + i64::from(is_expert) } else { 0 };
            json!({"name": name, "bonus": view.bonus(id, roll), "training": training})
        };
        let save = |ability: &Ability| line(ability.word(), Roll::Save(Some(*ability)), false);
        let skill =
            |skill: &Skill| line(skill.word(), Roll::Skill(*skill), names::has_skill(&sheet.skill_expertise, *skill));
        json!({
            "all_saves": Ability::ALL.iter().map(save).collect::<Value>(),
            "all_skills": Skill::ALL.iter().map(skill).collect::<Value>(),
            "passive": by_keyword(&PASSIVE_SKILLS, &|skill| view.passive(id, Roll::Skill(skill))),
        })
    }

    fn body(self) -> Value {
        let Self { view, id, .. } = self;
        json!({
            "speeds": by_keyword(Movement::ALL, &|way| view.speed_of(id, way)),
            "senses": by_keyword(Sense::ALL, &|sense| view.sense(id, sense)),
        })
    }

    /// What it has left to spend, but for its slots, which are among its vitals.
    fn reserves(self) -> Value {
        let Self { view, id, .. } = self;
        let resources = party::counted_features(view, id);
        let resources = resources.iter().map(|one| json!({"name": one.name, "left": one.left, "max": one.max}));
        let hit_dice = view.hit_dice(id);
        let hit_dice = hit_dice.iter().map(|dice| json!({"sides": dice.sides, "left": dice.left, "max": dice.max}));
        let always = json!({
            "hit_dice_by_size": hit_dice.collect::<Value>(),
            "reaction_used": view.world.fight.combatant(id).map(|combatant| combatant.reaction_used),
        });
        merged(always, without_blanks(json!({"resources": resources.collect::<Value>(), "coins": self.sheet.purse})))
    }
}

/// Those whose number is not 0.
fn by_keyword<K: Keyword>(keys: &[K], number_of: &dyn Fn(K) -> i64) -> Object<String, Value> {
    let numbers = keys.iter().map(|key| (key.word(), number_of(*key))).filter(|(_, number)| *number != 0);
    numbers.map(|(word, number)| (word.to_owned(), number.into())).collect()
}
