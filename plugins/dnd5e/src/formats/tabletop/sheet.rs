//! A tabletop's character sheet. It has names and totals where other formats have rules, so what it names is played by the
//! campaign's rules, and each total that then comes out otherwise is told.

use dnd5e_rules::content::{self, Feature, Part, Spell, Weapon};
use dnd5e_rules::derive::Content;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::Property;
use dnd5e_rules::world::Id;
use serde::Deserialize;
use tablehost_sdk::{Result, names};

use crate::formats::Import;
use crate::formats::character::{self, Belonging, Hero, HeroClass, KnownSpell, Training, Trait};
use crate::game::Game;
use crate::model::{self, Character};
use crate::rules::names::{ability, skill};
use crate::sheet::{BaseStats, Catalog};

/// In feet. A weapon with a longer range is shot or thrown.
const LONGEST_REACH: i64 = 10;
/// What stands before the name of a choice.
const HEADINGS: [&str; 6] = ["Fighting Style", "Subclass", "Feat", "Metamagic", "Invocation", "Eldritch Invocation"];
const MAX_ARMOR_CLASS: i64 = 100;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sheet {
    /// The tabletop's own, by which it is known again after a change of name.
    id: String,
    pub name: String,
    /// As people write it: "Fighter 3 / Wizard 2".
    class: String,
    level: i64,
    race: String,
    background: String,
    alignment: String,
    scores: [i64; 6],
    saves: Vec<String>,
    skills: Vec<String>,
    expertise: Vec<String>,
    armor_class: Option<i64>,
    speed: Option<i64>,
    attacks: Vec<Attack>,
    items: Vec<Item>,
    spells: Vec<ListedSpell>,
    features: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Attack {
    name: String,
    bonus: Option<i64>,
    /// "1d8+3 slashing".
    damage: String,
    range: i64,
    properties: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Item {
    name: String,
    quantity: i64,
    equipped: bool,
    attuned: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ListedSpell {
    name: String,
    level: i64,
    prepared: bool,
}

impl Sheet {
    /// Gives its character, which is new or updated. One that the campaign has from elsewhere keeps its own sheet. None if
    /// it is skipped, which the import's report says.
    pub fn bring(&self, import: &mut Import<'_>) -> Result<Option<Id>> {
        let game = import.game()?;
        let known = self.find(game)?;
        if known.is_none()
            && let Some(id) = game.characters.named(&self.name)?
        {
            import.advise(format!("{} plays by the campaign's own sheet, and not the tabletop's.", self.name));
            return Ok(Some(Id::from(&*id)));
        }
        let last = known.map(|id| game.characters.get(&id.0)).transpose()?.and_then(|it| it.last_import.as_ref());
        let (was_stated, hero) = (last.and_then(|last| last.armor_class), self.hero(game.catalog())?);
        character::bring(import, &hero)?;
        let game = import.game()?;
        let Some(id) = self.find(game)? else { return Ok(None) };
        let remarks = [self.match_armor_class(game, &id, was_stated)?, self.compare_attacks(game, &id)?];
        remarks.into_iter().flatten().for_each(|remark| import.advise(remark));
        Ok(Some(id))
    }

    fn source(&self) -> String {
        format!("tabletop {}", self.id)
    }

    fn find(&self, game: &Game) -> Result<Option<Id>> {
        let is_it = |sheet: &&Character| sheet.last_import.as_ref().is_some_and(|last| last.source == self.source());
        Ok(game.characters.all()?.into_iter().find(is_it).map(|sheet| Id::from(&*sheet.id)))
    }

    fn hero(&self, catalog: Catalog<'_>) -> Result<Hero> {
        let written = Some(self.class.trim()).filter(|class| !class.is_empty());
        let mut classes =
            written.map(|text| catalog.classes_of_level(text, self.level)).transpose()?.unwrap_or_default();
        let mut features: Vec<(&str, &String)> = self.features.iter().map(|text| (feature_name(text), text)).collect();
        features.retain(|(name, _)| !name.is_empty());
        // A sheet with no field for a subclass lists it among its features.
        for class in classes.iter_mut().filter(|class| class.subclass.is_none()) {
            for place in 0..features.len() {
                if let Some(subclass) = catalog.subclass(features[place].0, Some(&class.name))? {
                    class.subclass = Some(subclass.name);
                    features.remove(place);
                    break;
                }
            }
        }
        let class = |levels| HeroClass { levels, hit_die: 0, casting: None, hit_dice_spent: 0 };
        let feature = |(name, text): (&str, &String)| {
            let rules = Feature { name: name.to_owned(), text: text.clone(), ..Feature::default() };
            Trait { rules, ..Trait::default() }
        };
        let mut hero = Hero {
            source: self.source(),
            is_on_tabletop: true,
            name: self.name.clone(),
            classes: classes.into_iter().map(class).collect(),
            race: self.race.clone(),
            background: self.background.clone(),
            alignment: self.alignment.clone(),
            scores: self.scores,
            training: Training {
                saves: self.saves.iter().filter_map(|name| ability(name)).collect(),
                skills: self.skills.iter().filter_map(|name| skill(name)).collect(),
                expertise: self.expertise.iter().filter_map(|name| Some(skill(name)?.word().to_owned())).collect(),
                ..Training::default()
            },
            speed: self.speed,
            traits: features.into_iter().map(feature).collect(),
            ..Hero::default()
        };
        for Item { name, quantity, equipped, attuned } in &self.items {
            let rules = known_item(catalog, name)?;
            let (is_equipped, is_attuned) = (*equipped, *attuned);
            hero.items.push(Belonging { rules, quantity: *quantity, is_equipped, is_attuned, ..Belonging::default() });
        }
        for ListedSpell { name, level, prepared } in &self.spells {
            let known = catalog.compendium().spell(name)?;
            let rules = Spell { name: name.clone(), level: known.map_or(*level, |it| it.level), ..Spell::default() };
            hero.spells.push(KnownSpell { rules, is_prepared: *prepared, takes_slots: true, ..KnownSpell::default() });
        }
        self.attacks.iter().try_for_each(|attack| attack.add_to(&mut hero, catalog))?;
        Ok(hero)
    }

    /// The table sees the sheet's number, so that counts when it is new. After that, gear that changes in play does.
    fn match_armor_class(&self, game: &mut Game, id: &Id, was_stated: Option<i64>) -> Result<Option<String>> {
        if let Some(last) = &mut game.sheet_mut(&id.0)?.last_import {
            last.armor_class = self.armor_class;
        }
        let Some(given) = self.armor_class.filter(|given| (1..=MAX_ARMOR_CLASS).contains(given)) else {
            return Ok(None);
        };
        // A player may have written in what a spell adds.
        if was_stated == Some(given) || game.view()?.armor_class(id) == Some(given) {
            return Ok(None);
        }
        game.sheet_mut(&id.0)?.overrides.armor_class = None;
        game.forget_derived();
        let derived = BaseStats::new(&*game.build(id)?).armor_class();
        if derived == given {
            return Ok(None);
        }
        game.sheet_mut(&id.0)?.overrides.armor_class = Some(given);
        game.forget_derived();
        Ok(Some(format!("{} has its sheet's AC {given}, though its gear gives {derived}.", self.name)))
    }

    fn compare_attacks(&self, game: &Game, id: &Id) -> Result<Option<String>> {
        let (weapons, view, mut differing) = (game.weapons(id), game.view()?, Vec::new());
        for Attack { name, bonus, .. } in &self.attacks {
            let weapon = weapons.iter().find(|weapon| names::same(&weapon.name, name));
            if let Some((ours, theirs)) = weapon.map(|it| view.attack_figures(id, it).0).zip(*bonus)
                && ours != theirs
            {
                differing.push(format!("{name} {ours:+} (the sheet says {theirs:+})"));
            }
        }
        Ok((!differing.is_empty())
            .then(|| format!("By the rules {} attacks with {}.", self.name, differing.join(", "))))
    }
}

impl Attack {
    /// As a spell or a weapon that the campaign knows, or else as a weapon with its own dice.
    fn add_to(&self, hero: &mut Hero, catalog: Catalog<'_>) -> Result<()> {
        if let Some(spell) = catalog.compendium().spell(&self.name)? {
            let rules = Spell { name: spell.name, level: spell.level, ..Spell::default() };
            hero.spells.push(KnownSpell { rules, is_prepared: true, takes_slots: true, ..KnownSpell::default() });
            return Ok(());
        }
        let mut rules = known_item(catalog, &self.name)?;
        if rules.weapon.is_none() {
            rules.weapon = self.weapon();
        }
        if rules.weapon.is_none() {
            hero.unread.push(format!("the attack {:.80}, which has no damage dice", self.name));
            return Ok(());
        }
        match hero.items.iter_mut().find(|own| names::same(&own.rules.name, &self.name)) {
            Some(own) => own.rules = rules,
            None => hero.items.push(Belonging { rules, quantity: 1, ..Belonging::default() }),
        }
        Ok(())
    }

    /// Its wielder's ability is added by the rules, so only the dice are taken.
    fn weapon(&self) -> Option<Weapon> {
        let given = Part::parse(&self.damage.to_lowercase())?;
        let (count, sides) = *given.amount.evaluate(&|_| 0).dice.first()?;
        let dice = Part { kind: given.kind, ..Part::parse(&format!("{count}d{sides}"))? };
        let properties = self.properties.iter().filter_map(|word| Property::from_word(&word.to_lowercase())).collect();
        let range = Some(self.range).filter(|feet| *feet > LONGEST_REACH);
        Some(Weapon { damage: vec![dice], range, properties, ..Weapon::default() })
    }
}

/// From "Second Wind (1/rest): regain 1d10+3", or from "Fighting Style: Defense".
fn feature_name(text: &str) -> &str {
    let mut parts = text.split([':', '(', ')', '\n']).map(str::trim).filter(|part| !part.is_empty());
    let first = parts.next().unwrap_or_default();
    if HEADINGS.iter().any(|heading| names::same(heading, first)) { parts.next().unwrap_or(first) } else { first }
}

/// With the figures that the campaign has under its name, if it has any.
fn known_item(catalog: Catalog<'_>, name: &str) -> Result<content::Item> {
    let mut rules = content::Item { name: name.trim().to_owned(), ..content::Item::default() };
    if let Some(known) = catalog.identify(name)? {
        rules.bonus = known.bonus(&model::Item { name: rules.name.clone(), ..model::Item::default() });
        rules.armor = known.armor().cloned();
        rules.weapon = known.base.and_then(|base| base.weapon);
        (rules.rarity, rules.attunement) = (known.entry.rarity, known.entry.attunement);
    }
    Ok(rules)
}
