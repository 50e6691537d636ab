//! Looking anything up: the SRD, what was imported, the rules, and the campaign's own world.

use dnd5e_rules::edition::Edition;
use dnd5e_rules::serial::Keyword;
use serde::Serialize;
use serde_json::Value;
use tablehost_sdk::State;
use tablehost_sdk::prelude::*;
use tablehost_sdk::store::Collection;

use super::{bestiary, fields, journal, table, world};
use crate::compendium::{self, Entry, Kind, OptionEntry, french, packs};
use crate::game::{Game, HOMEBREW};
use crate::model::{Monster, OptionKind};
use crate::rules::challenge::Rating;
use crate::rules::reminders;
use crate::say;
use crate::sheet::Catalog;

pub const TOOLS: &[Tool] = tools![lookup];

const LISTED_AT_ONCE: usize = 60;
const EVENTS_AT_ONCE: usize = 10;
/// Of the options whose names also hold the part of a name that has found something else.
const NAMED_BESIDE: usize = 10;

keywords! {
    Subject {
        Monster = "monster", Spell = "spell", Weapon = "weapon", Armor = "armor", Item = "item", Rule = "rule",
        Class = "class", Subclass = "subclass", Race = "race", Background = "background", Feature = "feature",
        Feat = "feat", Npc = "npc", Location = "location", Quest = "quest", Encounter = "encounter", Event = "event",
        Scene = "scene",
    }
}

/// A kind of entry of the content.
#[derive(Clone, Copy, PartialEq)]
enum Category {
    Compendium(Kind),
    /// What characters are built from, other than gear.
    Options(OptionKind),
}

impl Subject {
    /// Where a name is looked for when no kind is given. Feats are among the features.
    const SEARCHED: [Self; 8] = [
        Self::Monster,
        Self::Spell,
        Self::Item,
        Self::Feature,
        Self::Class,
        Self::Subclass,
        Self::Race,
        Self::Background,
    ];

    fn category(self) -> Option<Category> {
        match self {
            Self::Monster => Some(Category::Compendium(Kind::Monster)),
            Self::Spell => Some(Category::Compendium(Kind::Spell)),
            Self::Weapon | Self::Armor | Self::Item => Some(Category::Compendium(Kind::Item)),
            other => OptionKind::from_word(other.word()).map(Category::Options),
        }
    }
}

/// Read a rule, content or a record by name; or list a kind, with any filters. Action tools need no lookup first.
#[tool(read_only, idempotent, presets("5e-play", "5e-cozyvtt"))]
fn lookup(
    /// Or a part. For an event, any of its text.
    name: Option<Line>,
    kind: Option<Subject>,
    /// Of monsters: "1/4", or a span, "2-4".
    challenge_rating: Option<Line>,
    /// A type, school, rarity or group: "undead", "martial", "invocation".
    r#type: Option<Line>,
    /// Of spells, or a class up to it.
    #[arg(min = 0, max = 20)]
    level: Option<i64>,
    class: Option<Line>,
    #[arg(min = 0)] skip: Option<usize>,
    /// As JSON.
    tree: bool,
) -> Result<Answer> {
    let name = name.filter(|name| !name.is_empty());
    if let Some(subject) = kind.filter(|subject| subject.category().is_none()) {
        return in_campaign(subject, name, skip);
    }
    // Without a campaign there is no homebrew, and nothing is stored under this key.
    let (game, no_homebrew) = (Game::open().ok(), Collection::at(HOMEBREW.to_owned()));
    let waiting = if game.is_none() { packs::waiting()? } else { Vec::new() };
    let catalog = game
        .as_ref()
        .map_or(Catalog { homebrew: &no_homebrew, edition: Edition::default(), packs: &waiting }, Game::catalog);
    let filter = Filter::new(catalog.edition, challenge_rating, r#type, level, class)?;
    let reader = Reader { game: game.as_ref(), catalog, level, as_tree: tree };
    let subject = if kind.is_some() { kind } else { reader.implied(&filter, name.as_deref())? };
    ensure!(subject.is_some() || name.is_some() || !filter.kind.is_empty(), "Give name, or kind for a list.");
    if let Some(name) = &name
        && let Some(answer) = reader.by_whole_name(subject, name)?
    {
        return Ok(answer);
    }
    ensure!(
        !matches!(subject, Some(Subject::Feature | Subject::Feat)) || filter.class.is_empty(),
        "For the features of a class, give kind class and its name."
    );

    let listings = categories(subject).into_iter().map(|category| Ok((category, reader.listed(category)?)));
    let listings: Vec<(Category, Vec<Entry>)> = listings.collect::<Result<_>>()?;
    let every: Vec<String> = listings.iter().flat_map(|(_, all)| all).map(|it| it.get("name").to_owned()).collect();
    let part = names::fold(name.as_deref().unwrap_or_default());
    let is_english = every.iter().any(|own| names::fold(own).contains(&part));
    let has_part = |own: &str| {
        if is_english {
            names::fold(own).contains(&part)
        } else {
            french::names_of(own).iter().any(|name| french::has_words(name, &part))
        }
    };
    let (mut fitting, mut options) = (Vec::new(), Vec::new());
    for (category, entries) in listings {
        for entry in entries {
            let word = subject.filter(|it| matches!(it, Subject::Weapon | Subject::Armor)).map_or("", Subject::word);
            if !entry.get("type").contains(word) || !has_part(entry.get("name")) {
                continue;
            }
            match category {
                Category::Compendium(_) if filter.takes(&entry) => fitting.push((category, entry)),
                Category::Options(_) if filter.takes_option(&entry) => options.push((category, entry)),
                _ => {}
            }
        }
    }
    let skip = skip.unwrap_or(0);
    let Some(name) = name else { return Ok(list(if fitting.is_empty() { &options } else { &fitting }, skip)) };
    if fitting.is_empty() && subject.is_none() {
        let own = reader.game.map(|game| own_subject(game, &name, false)).transpose()?.flatten();
        if let Some(subject) = own.or(reminders::find(catalog.edition, &name).map(|_| Subject::Rule)) {
            return Ok(with_namesakes(in_campaign(subject, Some(name), None)?, &options));
        }
    }
    match (&fitting[..], &options[..]) {
        ([(category, only)], others) | ([], [(category, only), others @ ..])
            if fitting.len() == 1 || others.is_empty() =>
        {
            let answer = reader.whole(*category, only.get("name"))?.unwrap_or_else(|| Answer::new(line(only)));
            Ok(with_namesakes(answer, others))
        }
        ([], []) => {
            let close = names::closest(&name, &every.iter().map(String::as_str).collect::<Vec<_>>());
            let close = close.map(|close| format!(" Did you mean {close}?")).unwrap_or_default();
            refuse!(
                "Nothing fits \"{name:.200}\".{close} Only the SRD, homebrew and what was imported are here: give kind for a list."
            )
        }
        _ => Ok(list(&[fitting, options].concat(), skip)),
    }
}

fn categories(subject: Option<Subject>) -> Vec<Category> {
    subject
        .map_or(Subject::SEARCHED.to_vec(), |subject| vec![subject])
        .into_iter()
        .filter_map(Subject::category)
        .collect()
}

fn with_namesakes(answer: Answer, options: &[(Category, Entry)]) -> Answer {
    if options.is_empty() {
        return answer;
    }
    let named: Vec<&str> = options.iter().take(NAMED_BESIDE).map(|(_, entry)| entry.get("name")).collect();
    let more = if options.len() > named.len() { ", and more" } else { "" };
    answer.and_say(&format!("The name also fits {}{more}.", names::list(&named)))
}

/// Finds entries, and tells them as the call asks.
#[derive(Clone, Copy)]
struct Reader<'a> {
    game: Option<&'a Game>,
    catalog: Catalog<'a>,
    level: Option<i64>,
    as_tree: bool,
}

impl Reader<'_> {
    /// The kind that the filters are for.
    fn implied(self, filter: &Filter, name: Option<&str>) -> Result<Option<Subject>> {
        if filter.level.is_none() && filter.class.is_empty() {
            return Ok(filter.experience.map(|_| Subject::Monster));
        }
        for subject in [Subject::Class, Subject::Subclass, Subject::Race] {
            if let (Some(Category::Options(kind)), Some(name)) = (subject.category(), name)
                && self.catalog.option(kind, name)?.is_some()
            {
                return Ok(Some(subject));
            }
        }
        Ok(Some(Subject::Spell))
    }

    /// Everything that has this name. The fields are those of the first.
    fn by_whole_name(self, subject: Option<Subject>, name: &Line) -> Result<Option<Answer>> {
        let mut found: Vec<Answer> = Vec::new();
        let mut all = categories(subject);
        // A feat may have the name of another feature.
        if all.contains(&Category::Options(OptionKind::Feature)) {
            all.push(Category::Options(OptionKind::Feat));
        }
        for category in all {
            let answer = self.whole(category, name)?;
            found.extend(answer.filter(|answer| found.iter().all(|other| other.text() != answer.text())));
        }
        if subject.is_none() {
            let own = self.game.map(|game| own_subject(game, name, true)).transpose()?.flatten();
            let rule = reminders::topic_named(self.catalog.edition, &names::fold(name)).map(|_| Subject::Rule);
            for subject in own.into_iter().chain(rule) {
                found.push(in_campaign(subject, Some(name.clone()), None)?);
            }
        }
        Ok(found.into_iter().reduce(|first, other| first.and_say(other.text())))
    }

    fn listed(self, category: Category) -> Result<Vec<Entry>> {
        match category {
            Category::Options(kind) => self.catalog.listed(kind),
            Category::Compendium(Kind::Item) => self.catalog.listed(OptionKind::Item),
            Category::Compendium(Kind::Spell) => self.catalog.compendium().all(Kind::Spell),
            Category::Compendium(Kind::Monster) => {
                let mut entries = self.game.map(bestiary_entries).transpose()?.unwrap_or_default();
                let own: Vec<String> = entries.iter().map(|entry| names::fold(entry.get("name"))).collect();
                let others = self.catalog.compendium().all(Kind::Monster)?.into_iter();
                entries.extend(others.filter(|entry| !own.contains(&names::fold(entry.get("name")))));
                Ok(entries)
            }
        }
    }

    fn whole(self, category: Category, name: &str) -> Result<Option<Answer>> {
        let kind = match category {
            Category::Compendium(kind) => kind,
            Category::Options(kind) => return self.option(kind, name),
        };
        let answer = match kind {
            Kind::Spell => match self.catalog.compendium().spell(name)? {
                Some(spell) if self.as_tree => as_tree(&spell)?,
                Some(spell) => {
                    Answer::new(say::compendium::spell(&spell)).with_all(say::compendium::spell_fields(&spell))
                }
                None => return Ok(None),
            },
            Kind::Item => match self.catalog.item(name)? {
                Some(item) if self.as_tree => as_tree(&item)?,
                Some(item) => Answer::new(say::compendium::item(&item)).with_all(say::compendium::item_fields(&item)),
                None => return Ok(None),
            },
            Kind::Monster => match self.monster(name)? {
                Some(monster) if self.as_tree => as_tree(&monster.block())?,
                Some(monster) => Answer::new(say::compendium::block(&monster)).with_all(bestiary::numbers(&monster)?),
                None => return Ok(None),
            },
        };
        Ok(Some(answer.with("kind", kind)))
    }

    /// A combatant's name finds its stat block.
    fn monster(self, name: &str) -> Result<Option<Monster>> {
        let Some(game) = self.game else {
            return Ok(self.catalog.compendium().stat_block(name)?.map(Monster::of_block));
        };
        let world = game.world.get()?;
        let fighters = world.fight.ids();
        let fighter = names::whole(name, &fighters.iter().map(|id| world.name_in_fight(id)).collect::<Vec<_>>());
        game.stat_block(fighter.and_then(|place| world.creature(&fighters[place]).block.as_deref()).unwrap_or(name))
    }

    /// A feature may also be one that many stat blocks share.
    fn option(self, kind: OptionKind, name: &str) -> Result<Option<Answer>> {
        let shared = || {
            if kind == OptionKind::Feature { compendium::srd::shared_trait(self.catalog.edition, name) } else { None }
        };
        let found = self.catalog.option(kind, name)?.or_else(|| Some(OptionEntry::Feature(Box::new(shared()?))));
        let Some(entry) = found else { return Ok(None) };
        let answer = if self.as_tree {
            as_tree(&self.pattern(&entry)?)?
        } else {
            Answer::new(say::options::entry(self.catalog, kind, &entry, self.level)?).with("name", entry.name())
        };
        Ok(Some(answer.with("kind", kind)))
    }

    /// A subclass, a race or a background has its features written out, as `save_homebrew` takes them.
    fn pattern(self, entry: &OptionEntry) -> Result<Value> {
        let mut tree = fields(entry)?;
        if let (OptionEntry::Package(_), Some(Value::Object(levels))) = (entry, tree.pointer_mut("/grants/features")) {
            for slot in levels.values_mut().filter_map(Value::as_array_mut).flatten() {
                if let Some(feature) = self.catalog.feature(slot.as_str().unwrap_or_default())? {
                    *slot = fields(&feature)?;
                }
            }
        }
        Ok(tree)
    }
}

fn as_tree(entry: &impl Serialize) -> Result<Answer> {
    let tree = fields(entry)?;
    Ok(Answer::new(tree.to_string()).with("name", &tree["name"]).with_value("tree", tree))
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
    fn new(
        edition: Edition,
        rating: Option<Line>,
        kind: Option<Line>,
        level: Option<i64>,
        class: Option<Line>,
    ) -> Result<Self> {
        let class = names::fold(class.as_deref().unwrap_or_default());
        let class = compendium::srd::class(edition, &class).map_or(class, |class| class.name.to_lowercase());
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
            && (entry.get("rarity") == self.kind
                || ["type", "school"].iter().any(|key| entry.get(key).contains(&self.kind)))
    }

    /// The class of a subclass and the race of a subrace count as its type.
    fn takes_option(&self, entry: &Entry) -> bool {
        let (group, parent) = (names::fold(entry.get("group")), names::fold(entry.get("of")));
        (self.class.is_empty() || parent == self.class) && (group.contains(&self.kind) || parent == self.kind)
    }
}

/// An entry in a list.
fn line(entry: &Entry) -> String {
    let mut facts = Vec::new();
    for (key, label) in
        [("cr", "CR "), ("level", "level "), ("type", ""), ("rarity", ""), ("cost", ""), ("of", ""), ("group", "")]
    {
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

fn list(entries: &[(Category, Entry)], skip: usize) -> Answer {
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
        let topics = || Ok(Answer::new(format!("The topics: {}.", reminders::names(table::edition()))));
        return text.map_or_else(topics, table::lookup_rule);
    }
    let game = &Game::open()?;
    match (subject, super::name(text.clone().filter(|_| !matches!(subject, Subject::Event | Subject::Scene)))?) {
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
        (Subject::Scene, _) => super::scenes::read(game, text.as_deref(), skip),
        _ => journal::get_events(game, EVENTS_AT_ONCE, None, text, skip),
    }
}
