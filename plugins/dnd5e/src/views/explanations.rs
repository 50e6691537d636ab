//! The texts that explain a sheet's spells, features and items to its player. They are made from the sheet and the
//! content alone, and never from the world, so a hit or a turn does not make them again.

use std::rc::Rc;

use dnd5e_rules::content::{self, EffectDef, Feature, Spell, StatBlock};
use dnd5e_rules::derive::{Content, Facts, View};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::world::{Id, Numbers};
use serde_json::{Map as Object, Value, json};
use tablehost_sdk::Result;

use super::dice;
use crate::compendium::french::{self, Kind, Wording};
use crate::compendium::srd;
use crate::game::Game;
use crate::model::{Character, Item};
use crate::say::tree::players;
use crate::sheet::{BaseStats, gear};
use crate::text::cut;
use crate::util::{merged, without_blanks};

/// Longer than nearly any spell in a book. `lookup` gives the rest.
const MAX_TEXT_CHARS: usize = 4_000;

/// By each character's id, and then by kind and name.
pub fn of_sheets(game: &Game, sheets: &[&Character]) -> Result<Value> {
    let mut all = Object::new();
    for sheet in sheets {
        all.insert(sheet.id.clone(), of_sheet(game, sheet)?);
    }
    game.check_content()?;
    Ok(json!({"sheets": all}))
}

fn of_sheet(game: &Game, sheet: &Character) -> Result<Value> {
    let id = &Id::from(&*sheet.id);
    let build = game.build(id)?;
    let (block, base) = (&build.block, BaseStats::new(&build));
    let (mut spells, mut features, mut items) = (Object::new(), Object::new(), Object::new());
    for name in base.view().spell_names(&base.id).into_iter().chain(sheet.spells_known.iter().map(|it| it.name.clone()))
    {
        if !spells.contains_key(&name)
            && let Some(spell) = game.spell(id, &name)
        {
            spells.insert(name, of_spell(game.edition(), &spell));
        }
    }
    for feature in listed_features(block) {
        features.insert(feature.name.clone(), of_feature(base.view(), &base.id, feature));
    }
    for item in sheet.belongings() {
        if let Some(explanation) = of_item(game, &base, &item.as_it_seems())? {
            items.insert(item.name.clone(), explanation);
        }
    }
    Ok(json!({"spells": spells, "features": features, "items": items}))
}

/// All but the rules that a sheet adds for worn armor and for overridden bonuses, which have no level.
pub(super) fn listed_features(block: &StatBlock) -> impl Iterator<Item = &Rc<Feature>> {
    block.features().filter(|feature| feature.level.is_some())
}

fn of_spell(edition: Edition, spell: &Spell) -> Value {
    texts(&players::spell(spell), &spell.about, &spell.left, &spell.text, BuiltIn::spell(edition, &spell.name))
}

pub(super) fn of_feature(view: View<'_>, id: &Id, feature: &Feature) -> Value {
    let (edition, facts) = (view.content.edition(), Facts::default());
    // A feature that spends a slot is shown with the lowest.
    let numbers = Numbers { slot: 1, ..view.numbers_of(id, feature) };
    let figures = dice::of_feature(view, view.own_scope(id, numbers, &facts), feature);
    let namesake =
        if feature.is_gear { BuiltIn::item(edition, &feature.name) } else { BuiltIn::feature(edition, &feature.name) };
    let texts = texts(&players::feature(feature), &feature.about, &feature.left, &feature.text, namesake);
    merged(texts, without_blanks(json!({"figures": figures})))
}

/// None for an item that the rules do not know. A scroll is explained by its spell.
fn of_item(game: &Game, base: &BaseStats, item: &Item) -> Result<Option<Value>> {
    if let Some(spell) = gear::spell_on(game.compendium(), item)? {
        return Ok(Some(of_spell(game.edition(), &spell)));
    }
    let Some(identity) = game.catalog().identify(item.rules_name())? else { return Ok(None) };
    let (entry, view, facts) = (&identity.entry, base.view(), Facts::default());
    let scope = view.own_scope(&base.id, Numbers::default(), &facts);
    let own = json!({
        "rarity": entry.rarity,
        "attunement": identity.needs_attunement(),
        "armor": identity.armor(),
        "figures": entry.consumed.as_ref().map(|activity| dice::of_activity(view, scope, activity)),
    });
    let texts =
        texts(&item_rules(entry), &entry.about, &entry.left, &entry.text, BuiltIn::item(game.edition(), &entry.name));
    Ok(Some(merged(texts, without_blanks(own))))
}

/// A line for using it up, and one for each of its features.
fn item_rules(item: &content::Item) -> String {
    let mut lines: Vec<String> = item.consumed.iter().map(players::activity).collect();
    for feature in &item.features {
        let rules = players::whole_feature(feature);
        let is_named = !feature.name.is_empty() && feature.name != item.name && !rules.is_empty();
        lines.push(if is_named { format!("{}: {rules}", feature.name) } else { rules });
    }
    lines.retain(|line| !line.is_empty());
    lines.join("\n")
}

/// Of a foe's effect, the players get what they can feel of it, and what the built-in spell of its name is about.
pub(super) fn of_effect(edition: Edition, def: &EffectDef, numbers: Numbers, is_from_party: bool) -> Value {
    let spell = if numbers.is_spell { BuiltIn::spell(edition, &def.name) } else { None };
    let origin = if is_from_party { spell.or_else(|| BuiltIn::feature(edition, &def.name)) } else { spell };
    let BuiltIn { about, left, .. } = &origin.clone().unwrap_or_default();
    if !is_from_party {
        return texts(&players::foes_effect(def, numbers), about, "", "", origin);
    }
    let left = if def.left.is_empty() { left } else { &def.left };
    texts(&players::effect(def, numbers), about, left, &players::words(&def.note), origin)
}

/// The words of a built-in entry, and their French.
#[derive(Clone, Default)]
struct BuiltIn {
    about: String,
    left: String,
    french: Option<Wording>,
}

impl BuiltIn {
    fn spell(edition: Edition, name: &str) -> Option<Self> {
        srd::spell(edition, name).map(|it| Self {
            french: french::about(edition, Kind::Spell, &it.name),
            about: it.about,
            left: it.left,
        })
    }

    fn feature(edition: Edition, name: &str) -> Option<Self> {
        let found = srd::feature(edition, name).or_else(|| srd::basic_action(edition, name));
        found.map(|it| Self { french: french::about(edition, Kind::Feature, &it.name), about: it.about, left: it.left })
    }

    fn item(edition: Edition, name: &str) -> Option<Self> {
        srd::item(edition, name).map(|it| Self {
            french: french::about(edition, Kind::Item, &it.name),
            about: it.about,
            left: it.left,
        })
    }

    /// A table's own entry may have the name of a built-in one, so only the very same words have its French.
    fn in_french(self, about: &str, left: &str) -> Option<Value> {
        let french = self.french?;
        let translated = |is_same: bool, text: &str| if is_same { players::words(text) } else { String::new() };
        Some(without_blanks(json!({
            "about": translated(about == self.about, french.about),
            "left": translated(left == self.left, french.left),
        })))
    }
}

/// `rules` is written from the data, and `text` is an author's own.
fn texts(rules: &str, about: &str, left: &str, text: &str, namesake: Option<BuiltIn>) -> Value {
    let short = |text: &str| cut(text, MAX_TEXT_CHARS).0;
    without_blanks(json!({
        "about": short(&players::words(about)),
        "rules": short(rules),
        "left": short(&players::words(left)),
        "text": short(text),
        "french": namesake.and_then(|namesake| namesake.in_french(about, left)),
    }))
}
