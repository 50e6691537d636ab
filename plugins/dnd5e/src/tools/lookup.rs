//! Looking anything up: the SRD, what was imported, the rules, and the campaign's own world.

use dnd5e_rules::serial::Keyword;
use serde_json::Value;
use tablehost_sdk::State;
use tablehost_sdk::prelude::*;

use super::{bestiary, journal, table, world};
use crate::game::Game;
use crate::lore::{self, Entry, Kind};
use crate::model::Monster;
use crate::rules::challenge::Rating;
use crate::rules::reminders;
use crate::say;

pub const TOOLS: &[Tool] = tools![lookup];

const LISTED_AT_ONCE: usize = 60;
const EVENTS_AT_ONCE: usize = 10;

keywords! {
    Subject {
        Monster = "monster", Spell = "spell", Weapon = "weapon", Armor = "armor", Item = "item", Rule = "rule",
        Npc = "npc", Location = "location", Quest = "quest", Encounter = "encounter", Event = "event",
    }
}

impl Subject {
    fn kind(self) -> Option<Kind> {
        match self {
            Self::Monster => Some(Kind::Monster),
            Self::Spell => Some(Kind::Spell),
            Self::Weapon | Self::Armor | Self::Item => Some(Kind::Item),
            _ => None,
        }
    }
}

/// Read a monster, spell, piece of gear, feature or rule with all its numbers, or one of the campaign's NPCs, locations, quests
/// or events. Give name; or kind, with any filters, for a list. The action tools need no lookup first.
#[tool(read_only, idempotent, presets("5e-play"))]
fn lookup(
    /// Or a part of it. For kind event, text to search for.
    name: Option<Line>,
    kind: Option<Subject>,
    /// Of monsters: "1/4", or a span, "2-4".
    challenge_rating: Option<Line>,
    /// A monster's or an item's type, or a spell's school: "undead", "martial".
    r#type: Option<Line>,
    /// Of spells, as is the next.
    #[arg(min = 0, max = 9)]
    level: Option<i64>,
    class: Option<Line>,
    #[arg(min = 0)] skip: Option<usize>,
) -> Result<Answer> {
    let filter = Filter::new(challenge_rating, r#type, level, class)?;
    let implied = match () {
        () if filter.level.is_some() || !filter.class.is_empty() => Some(Subject::Spell),
        () => filter.experience.map(|_| Subject::Monster),
    };
    let (subject, name) = (kind.or(implied), name.filter(|name| !name.is_empty()));
    ensure!(subject.is_some() || name.is_some() || !filter.kind.is_empty(), "Give name, or kind for a list.");
    if let Some(subject) = subject.filter(|subject| subject.kind().is_none()) {
        return in_campaign(subject, name, skip);
    }
    let kinds = subject.and_then(Subject::kind).map_or(Kind::ALL.to_vec(), |kind| vec![kind]);
    let game = Game::open().ok();
    if let Some(name) = &name {
        let mut found = Vec::new();
        for kind in &kinds {
            found.extend(whole(game.as_ref(), *kind, name)?);
        }
        if subject.is_none() {
            found.extend(feature(name));
        }
        let own = game
            .as_ref()
            .filter(|_| subject.is_none())
            .map(|game| own_subject(game, name, true))
            .transpose()?
            .flatten();
        let rule = reminders::topic_named(&names::fold(name)).filter(|_| subject.is_none()).map(|_| Subject::Rule);
        for subject in own.into_iter().chain(rule) {
            found.push(in_campaign(subject, Some(name.clone()), None)?);
        }
        if let Some(answer) = found.into_iter().reduce(|first, other| first.and_say(other.text())) {
            return Ok(answer);
        }
    }

    let (part, mut every, mut fitting) = (names::fold(name.as_deref().unwrap_or_default()), Vec::new(), Vec::new());
    for kind in kinds {
        let mut entries =
            game.as_ref().filter(|_| kind == Kind::Monster).map(bestiary_entries).transpose()?.unwrap_or_default();
        let own: Vec<String> = entries.iter().map(|entry| names::fold(entry.get("name"))).collect();
        entries.extend(lore::all(kind)?.into_iter().filter(|entry| !own.contains(&names::fold(entry.get("name")))));
        for entry in entries {
            every.push(entry.get("name").to_owned());
            let word = subject.filter(|it| matches!(it, Subject::Weapon | Subject::Armor)).map_or("", Subject::word);
            if entry.get("type").contains(word)
                && filter.takes(&entry)
                && names::fold(entry.get("name")).contains(&part)
            {
                fitting.push((kind, entry));
            }
        }
    }
    match (&fitting[..], name) {
        ([(kind, only)], Some(_)) => {
            Ok(whole(game.as_ref(), *kind, only.get("name"))?.unwrap_or_else(|| Answer::new(line(only))))
        }
        ([], Some(name)) => {
            let own = game.as_ref().map(|game| own_subject(game, &name, false)).transpose()?.flatten();
            if let Some(subject) = own.or(reminders::find(&name).map(|_| Subject::Rule)).filter(|_| subject.is_none()) {
                return in_campaign(subject, Some(name), None);
            }
            let close = names::closest(&name, &every.iter().map(String::as_str).collect::<Vec<_>>());
            let close = close.map(|close| format!(" Did you mean {close}?")).unwrap_or_default();
            refuse!(
                "Nothing fits \"{name:.200}\".{close} Only the SRD and what was imported are here: give kind for a list."
            )
        }
        _ => Ok(list(&fitting, skip.unwrap_or(0))),
    }
}

#[derive(Default)]
struct Filter {
    /// The ends of a span of ratings, by what they are worth.
    experience: Option<(i64, i64)>,
    kind: String,
    level: Option<i64>,
    class: String,
}

impl Filter {
    fn new(rating: Option<Line>, kind: Option<Line>, level: Option<i64>, class: Option<Line>) -> Result<Self> {
        let class = names::fold(class.as_deref().unwrap_or_default());
        let class = lore::srd::class(&class).map_or(class, |class| class.name.to_lowercase());
        let mut filter =
            Self { kind: names::fold(kind.as_deref().unwrap_or_default()), level, class, experience: None };
        if let Some(rating) = rating.and_then(Line::non_empty) {
            let (least, most) = rating.split_once('-').unwrap_or((&rating, &rating));
            filter.experience =
                Rating::recognise(least).zip(Rating::recognise(most)).map(|(least, most)| (least.xp, most.xp));
            ensure!(
                filter.experience.is_some(),
                "\"{rating}\" is not a challenge rating. Give 0, 1/8, 1/4, 1/2, 1 to 30, or a span."
            );
        }
        Ok(filter)
    }

    fn takes(&self, entry: &Entry) -> bool {
        let is_rated =
            |(least, most)| Rating::recognise(entry.get("cr")).is_some_and(|own| (least..=most).contains(&own.xp));
        self.experience.is_none_or(is_rated)
            && self.level.is_none_or(|level| entry.fields().number("level") == Some(level))
            && entry.get("classes").contains(&self.class)
            && ["type", "school"].iter().any(|key| entry.get(key).contains(&self.kind))
    }
}

fn whole(game: Option<&Game>, kind: Kind, name: &str) -> Result<Option<Answer>> {
    let found = match kind {
        Kind::Spell => lore::spell(name)?.map(|spell| (say::lore::spell(&spell), say::lore::spell_fields(&spell))),
        Kind::Item => lore::item(name)?.map(|item| (say::lore::item(&item), say::lore::item_fields(&item))),
        Kind::Monster => match monster(game, name)? {
            Some(monster) => Some((say::lore::block(&monster), bestiary::numbers(&monster)?)),
            None => None,
        },
    };
    Ok(found.map(|(text, fields)| Answer::new(text).with("kind", kind).with_all(fields)))
}

/// A combatant's name finds its stat block.
fn monster(game: Option<&Game>, name: &str) -> Result<Option<Monster>> {
    let Some(game) = game else { return Ok(lore::stat_block(name)?.map(Monster::of_block)) };
    let world = game.world.get()?;
    let fighters = world.fight.ids();
    let fighter = names::whole(name, &fighters.iter().map(|id| world.name_in_fight(id)).collect::<Vec<_>>());
    game.stat_block(fighter.and_then(|place| world.creature(&fighters[place]).block.as_deref()).unwrap_or(name))
}

/// Of a class or a race, or else one that many stat blocks share.
fn feature(name: &str) -> Option<Answer> {
    let feature = lore::srd::feature(name).or_else(|| lore::srd::shared_trait(name))?;
    Some(Answer::new(say::lore::feature(&feature)).with("kind", "feature").with("name", &feature.name))
}

/// An entry in a list.
fn line(entry: &Entry) -> String {
    let mut facts = Vec::new();
    for (key, label) in [("cr", "CR "), ("level", "level "), ("type", ""), ("cost", "")] {
        if !entry.get(key).is_empty() {
            facts.push([label, entry.get(key)].concat());
        }
    }
    if facts.is_empty() {
        entry.get("name").to_owned()
    } else {
        format!("{} ({})", entry.get("name"), facts.join(", "))
    }
}

fn bestiary_entries(game: &Game) -> Result<Vec<Entry>> {
    let entry = |monster: &Monster| {
        let mut entry = Entry::default();
        entry.push("name", &monster.name);
        entry.push("type", monster.tree.as_ref().map_or("", |tree| &tree.kind));
        entry.push("cr", monster.challenge_rating.as_deref().unwrap_or_default());
        entry
    };
    Ok(game.monsters.all()?.into_iter().map(entry).collect())
}

fn list(entries: &[(Kind, Entry)], skip: usize) -> Answer {
    let page: Vec<&Entry> = entries.iter().skip(skip).take(LISTED_AT_ONCE).map(|(_, entry)| entry).collect();
    let next = Some(skip.saturating_add(page.len())).filter(|next| *next < entries.len());
    let mut text = format!("{} found", entries.len());
    text += &if page.is_empty() {
        ".".to_owned()
    } else {
        format!(": {}.", page.iter().map(|it| line(it)).collect::<Vec<_>>().join("; "))
    };
    text +=
        &next.map(|next| format!(" The list is cut: narrow it, or call again with skip {next}.")).unwrap_or_default();
    let names: Value = page.iter().map(|entry| entry.get("name")).collect();
    Answer::new(text).with_all(json!({"count": entries.len(), "names": names, "next_skip": next}))
}

/// What of the campaign's has this name, or this part of one.
fn own_subject(game: &Game, text: &str, is_whole: bool) -> Result<Option<Subject>> {
    let all = [
        (Subject::Npc, game.npcs.names()?),
        (Subject::Location, game.locations.names()?),
        (Subject::Quest, game.quests.names()?),
    ];
    let fits = |listed: &[&str]| {
        names::whole(text, listed).is_some() || (!is_whole && !names::containing(text, listed).is_empty())
    };
    Ok(all.into_iter().find(|(_, listed)| fits(listed)).map(|(subject, _)| subject))
}

fn in_campaign(subject: Subject, text: Option<Line>, skip: Option<usize>) -> Result<Answer> {
    if subject == Subject::Rule {
        let topics = || {
            Ok(Answer::new(format!("The topics: {}.", names::list(&reminders::TOPICS.each_ref().map(|it| it.name)))))
        };
        return text.map_or_else(topics, table::lookup_rule);
    }
    let game = &Game::open()?;
    match (subject, super::name(text.clone().filter(|_| subject != Subject::Event))?) {
        (Subject::Npc, Some(name)) => world::get_npc(game, name),
        (Subject::Npc, None) => world::list_npcs(game, skip),
        (Subject::Location, Some(name)) => world::get_location(game, name),
        (Subject::Location, None) => world::list_locations(game, skip),
        (Subject::Quest, Some(name)) => world::get_quest(game, name),
        (Subject::Quest, None) => world::list_quests(game, None, skip),
        (Subject::Encounter, Some(name)) => {
            super::encounters::plan(game, game.encounters.find(&name)?).map(|(text, it)| Answer::new(text).with_all(it))
        }
        (Subject::Encounter, None) => super::encounters::list_encounters(game, skip),
        _ => journal::get_events(game, EVENTS_AT_ONCE, None, text, skip),
    }
}
