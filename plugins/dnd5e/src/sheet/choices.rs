//! Which choices a sheet has to make, and how far what is written on it has made them. A sheet does not record which
//! choice a skill or a spell was taken for, so they are shared out afresh, in the way that leaves the least open.

use dnd5e_rules::content::{Formula, MAX_SLOT_LEVEL, Pick, Spellcasting, Variable};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, modifier_of};
use tablehost_sdk::Result;
use tablehost_sdk::names::fold;

use super::{Build, Catalog, Part, Source};
use crate::compendium::{self, FEAT_GROUP, Kind, srd};
use crate::model::{Character, OptionKind};
use crate::rules::{classes, names};

/// The most that one choice can ask for. A spellbook of level 20 asks for 44.
const MAX_COUNT: i64 = 100;
/// Every background gives this many.
const BACKGROUND_SKILLS: usize = 2;
/// What a pick of ability scores is of. `growth` makes those.
pub(super) const SCORE: &str = "score";

/// In the order that they are best made: an earlier one may grant what a later one would take, or be needed for it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    #[default]
    Subrace,
    Subclass,
    Points,
    Cantrip,
    /// A feature of a group.
    Feature,
    Skill,
    Tool,
    Expertise,
    Language,
    Spell,
    /// Which spells of a book are prepared.
    Prepared,
}

/// How the spells of a choice are had.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum SpellAccess {
    #[default]
    Known,
    /// They are prepared from a whole list.
    Prepared,
    /// They are in a book, which may hold any number more.
    Book,
}

#[derive(Clone, Default)]
pub struct Choice {
    pub topic: Topic,
    pub group: String,
    /// The class, race or feature that asks for it.
    pub asker: String,
    pub source: Source,
    pub count: usize,
    pub chosen: Vec<Entry>,
    /// What may be chosen, and for spells also whose lists. Empty for anything.
    pub from: Vec<String>,
    /// For each of its spells, the highest level that it could have when it was gained.
    pub ceilings: Vec<i64>,
    pub access: SpellAccess,
    /// A tool will do in place of a skill.
    takes_tools: bool,
    edition: Edition,
    /// The keys of `from`.
    keys: Vec<String>,
}

/// Something that is chosen, or that could be. A cantrip's topic is that of any spell.
#[derive(Clone, Default)]
pub struct Entry {
    pub topic: Topic,
    pub name: String,
    /// The same for every spelling of its name.
    pub key: String,
    pub group: String,
    pub level: i64,
    /// The classes whose lists have a spell. None for one that the SRD lacks.
    lists: Option<String>,
    is_unprepared: bool,
    /// The sheet would have it without choosing it.
    is_granted: bool,
}

pub struct Choices {
    /// In the order of their topics.
    pub all: Vec<Choice>,
    /// What is written on the sheet, and that nothing allows.
    pub surplus: Vec<Entry>,
    had: Vec<Entry>,
}

impl Choices {
    pub fn of(sheet: &Character, build: &Build, catalog: Catalog<'_>) -> Result<Self> {
        let mut all = build.open_packages(sheet, catalog)?;
        if sheet.open_points > 0 {
            all.push(Choice { topic: Topic::Points, count: sheet.open_points as usize, ..Choice::default() });
        }
        all.extend(build.picks().filter(|(_, pick)| pick.of != SCORE).map(|(part, pick)| build.pick(part, pick)));
        for (index, class) in build.classes.iter().enumerate() {
            all.extend(class.casting().into_iter().flat_map(|casting| build.spell_choices(index, casting)));
        }
        let background = sheet.background.as_ref().filter(|text| !text.is_empty());
        if let (Some(name), None) = (background, &build.background) {
            all.push(Choice::new(build.edition, Topic::Skill, name, Source::default(), BACKGROUND_SKILLS, Vec::new()));
        }
        all.retain(|choice| choice.count > 0);
        // A narrow choice is served first, so that what stays open has the most options.
        all.sort_by_key(|choice| (choice.topic, choice.from.is_empty()));

        let mut had = build.granted();
        let mut written = build.written(sheet);
        for entry in &mut written {
            entry.is_granted = had.iter().any(|granted| granted.is(entry));
        }
        had.extend(written.iter().cloned());
        let mut surplus = share_out(&mut all, written);
        all.extend(build.prepared_from_books(&all));

        let prepares = all.iter().any(|choice| choice.access != SpellAccess::Known);
        let casts: Vec<Entry> = build
            .block
            .features()
            .flat_map(|it| &it.casts)
            .map(|it| Entry::new(build.edition, Topic::Spell, &it.name))
            .collect();
        surplus.retain(|entry| match entry.topic {
            _ if entry.is_granted => false,
            // They can be learned in downtime.
            Topic::Tool | Topic::Language => false,
            Topic::Spell if prepares && entry.is_unprepared => false,
            Topic::Spell => !casts.iter().any(|cast| cast.is(entry)),
            _ => true,
        });
        if background.is_none() {
            excuse(&mut surplus, BACKGROUND_SKILLS, &|entry| entry.topic == Topic::Skill);
        }
        excuse(&mut surplus, build.improvements(), &|entry| entry.group == FEAT_GROUP);
        Ok(Self { all, surplus, had })
    }

    pub fn open(&self) -> impl Iterator<Item = &Choice> {
        self.all.iter().filter(|choice| choice.left() > 0)
    }

    /// Whether it is granted, or chosen already.
    pub fn has(&self, entry: &Entry) -> bool {
        self.had.iter().any(|had| had.is(entry))
    }
}

impl Choice {
    fn new(edition: Edition, topic: Topic, asker: &str, source: Source, count: usize, from: Vec<String>) -> Self {
        let keys = from.iter().map(|name| Entry::new(edition, topic, name).key).collect();
        Self { edition, topic, asker: asker.to_owned(), source, count, from, keys, ..Self::default() }
    }

    pub fn left(&self) -> usize {
        self.count.saturating_sub(self.chosen.len())
    }

    pub fn highest_level(&self) -> i64 {
        self.ceilings.iter().copied().max().unwrap_or(0)
    }

    /// Whether `from` has only single spells, and no class's list.
    pub fn names_its_spells(&self) -> bool {
        !self.from.is_empty() && self.from.iter().all(|name| srd::listed(self.edition, Kind::Spell, name).is_some())
    }

    pub(super) fn accepts(&self, entry: &Entry) -> bool {
        if entry.is_granted && self.access != SpellAccess::Book {
            return false;
        }
        let is_named = self.keys.is_empty() || self.keys.contains(&entry.key);
        if !matches!(self.topic, Topic::Cantrip | Topic::Spell) {
            let is_of_topic = entry.topic == self.topic || (self.takes_tools && entry.topic == Topic::Tool);
            return is_of_topic && entry.group == self.group && is_named;
        }
        let lowest = i64::from(self.topic == Topic::Spell && !self.from.is_empty());
        if entry.topic != Topic::Spell || !(lowest..=self.highest_level()).contains(&entry.level) {
            return false;
        }
        if entry.is_unprepared && self.access == SpellAccess::Prepared {
            return false;
        }
        match &entry.lists {
            _ if is_named => true,
            Some(lists) => lists.split(", ").any(|list| self.keys.iter().any(|key| key == list)),
            // Nothing says whose lists have it.
            None => !self.names_its_spells(),
        }
    }
}

impl Entry {
    pub(super) fn new(edition: Edition, topic: Topic, name: &str) -> Self {
        let mut entry = Self { topic, name: name.to_owned(), key: fold(name), ..Self::default() };
        match topic {
            Topic::Cantrip | Topic::Spell => match srd::listed(edition, Kind::Spell, name) {
                Some((key, listing)) => return Self::of_spell(key, &listing),
                None => entry.topic = Topic::Spell,
            },
            Topic::Skill | Topic::Expertise => {
                if let Some(skill) = names::skill(name) {
                    entry.key = fold(skill.word());
                }
            }
            _ => {}
        }
        entry
    }

    pub(super) fn of_spell(key: &str, listing: &compendium::Entry) -> Self {
        Self {
            topic: Topic::Spell,
            name: listing.get("name").to_owned(),
            key: key.to_owned(),
            level: listing.get("level").parse().unwrap_or(0),
            lists: Some(listing.get("classes").to_owned()),
            ..Self::default()
        }
    }

    pub(super) fn of_feature(name: &str, group: &str) -> Self {
        Self {
            topic: Topic::Feature,
            name: name.to_owned(),
            key: fold(name),
            group: group.to_owned(),
            ..Self::default()
        }
    }

    fn is(&self, other: &Self) -> bool {
        self.topic == other.topic && self.key == other.key
    }
}

impl Build {
    /// How many times its levels have brought two points of ability scores, or a feat.
    pub fn improvements(&self) -> usize {
        let reached = |class: &super::TakenClass| {
            let levels = class.rules.iter().flat_map(|rules| &rules.improvements);
            levels.filter(|level| **level <= class.levels.level).count()
        };
        self.classes.iter().map(reached).sum()
    }

    /// How many a pick asks for by now.
    pub(super) fn count_of(&self, part: &Part, pick: &Pick) -> usize {
        pick.count.as_ref().map_or(1, |count| self.evaluate(count, part.source))
    }

    fn evaluate(&self, count: &Formula, source: Source) -> usize {
        let modifier = |ability: Option<Ability>| {
            ability.and_then(|ability| self.block.scores.get(&ability)).map_or(0, |score| modifier_of(*score))
        };
        let value_of = |variable| match variable {
            Variable::Level => source.level,
            Variable::Modifier => modifier(source.ability),
            Variable::Proficiency => self.block.proficiency_bonus(),
            other => modifier(Ability::from_word(other.word())),
        };
        count.evaluate(&value_of).constant.clamp(0, MAX_COUNT) as usize
    }

    fn open_packages(&self, sheet: &Character, catalog: Catalog<'_>) -> Result<Vec<Choice>> {
        let mut all = Vec::new();
        if let [race] = &self.races[..]
            && !self.unknown.contains(&sheet.whole_race())
        {
            let (built_in, own) = catalog.packages_of(OptionKind::Race, &race.name)?;
            // A table's own variant of a built-in race that has no subraces is no choice that everyone must make.
            let is_own_race =
                srd::option_spellings(self.edition, OptionKind::Race).all(|name| name != fold(&race.name));
            if !built_in.is_empty() || (is_own_race && !own.is_empty()) {
                all.push(Choice::new(
                    self.edition,
                    Topic::Subrace,
                    &race.name,
                    Source::default(),
                    1,
                    [built_in, own].concat(),
                ));
            }
        }
        for (index, class) in self.classes.iter().enumerate().filter(|(_, class)| class.lacks_subclass()) {
            let (built_in, own) = catalog.packages_of(OptionKind::Subclass, &class.levels.name)?;
            let from = [built_in, own].concat();
            all.push(Choice::new(self.edition, Topic::Subclass, &class.levels.name, self.source_of(index), 1, from));
        }
        Ok(all)
    }

    fn pick(&self, part: &Part, pick: &Pick) -> Choice {
        let topic = match pick.of.as_str() {
            "skill" => Topic::Skill,
            "expertise" => Topic::Expertise,
            "tool" => Topic::Tool,
            "language" => Topic::Language,
            "cantrip" => Topic::Cantrip,
            "spell" => Topic::Spell,
            _ => Topic::Feature,
        };
        let mut choice =
            Choice::new(self.edition, topic, &part.name, part.source, self.count_of(part, pick), pick.from.clone());
        choice.takes_tools = pick.or_tool;
        if topic == Topic::Feature {
            choice.group.clone_from(&pick.of);
        } else if topic == Topic::Spell && choice.names_its_spells() {
            choice.ceilings = vec![MAX_SLOT_LEVEL; choice.count];
        } else if topic == Topic::Spell {
            let mut by_level = self.grants().flat_map(|grants| &grants.features);
            let since = by_level.find(|(_, names)| names.contains(&part.name)).map_or(1, |(level, _)| *level);
            choice.ceilings = self.ceilings(pick.count.as_ref().unwrap_or(&1.into()), part.source, since);
        }
        choice
    }

    /// The cantrips and the spells of a class.
    fn spell_choices(&self, index: usize, casting: &Spellcasting) -> Vec<Choice> {
        let (class, source) = (&self.classes[index].levels.name, self.source_of(index));
        let list = if casting.list.is_empty() { class } else { &casting.list };
        let mut from = Vec::new();
        let folded = fold(list);
        if srd::all(self.edition, Kind::Spell).any(|(_, spell)| spell.get("classes").split(", ").any(|on| on == folded))
        {
            from.push(list.clone());
        }
        let own_parts = self.parts.iter().filter(|part| part.source.class == Some(index));
        let mut cantrips_from = from.clone();
        from.extend(own_parts.clone().flat_map(|part| &part.grants.more_spells).cloned());
        let is_cantrip = |entry: Entry| entry.lists.is_some() && entry.level == 0;
        cantrips_from
            .extend(from.iter().filter(|name| is_cantrip(Entry::new(self.edition, Topic::Spell, name))).cloned());

        let mut all = Vec::new();
        if let Some(count) = &casting.cantrips {
            all.push(Choice::new(
                self.edition,
                Topic::Cantrip,
                class,
                source,
                self.evaluate(count, source),
                cantrips_from,
            ));
        }
        let (count, access) = match (&casting.known, &casting.prepared) {
            (Some(known), Some(_)) => (known, SpellAccess::Book),
            (Some(known), None) => (known, SpellAccess::Known),
            (None, Some(prepared)) => (prepared, SpellAccess::Prepared),
            (None, None) => return all,
        };
        if classes::highest_slot(casting.slots, source.level) > 0 {
            let mut ceilings = self.ceilings(count, source, 1);
            for more in own_parts.filter_map(|part| part.grants.more_in_book.as_ref()) {
                ceilings.extend(self.ceilings(more, source, 1));
            }
            ceilings.sort_unstable();
            all.push(Choice {
                access,
                ceilings: ceilings.clone(),
                ..Choice::new(self.edition, Topic::Spell, class, source, ceilings.len(), from)
            });
        }
        all
    }

    /// Outside a class that casts, a spell is of level 1.
    fn ceilings(&self, count: &Formula, source: Source, since: i64) -> Vec<i64> {
        let casting = source.class.and_then(|index| self.classes[index].casting());
        let highest = |level| casting.map_or(1, |casting| classes::highest_slot(casting.slots, level).max(1));
        let mut ceilings = Vec::new();
        for level in since.clamp(1, source.level.max(1))..=source.level {
            ceilings.resize(self.evaluate(count, Source { level, ..source }), highest(level));
        }
        // A spell can be exchanged for one of the highest level that the class casts.
        if let Some(last) = ceilings.last_mut() {
            *last = highest(source.level);
        }
        ceilings
    }

    fn prepared_from_books(&self, all: &[Choice]) -> Vec<Choice> {
        let of_book = |book: &Choice| {
            let count = self.classes[book.source.class?].casting()?.prepared.as_ref()?;
            let (unprepared, chosen): (Vec<Entry>, _) =
                book.chosen.iter().filter(|spell| !spell.is_granted).cloned().partition(|spell| spell.is_unprepared);
            // It can prepare no more than the book holds.
            let count = self.evaluate(count, book.source).min(chosen.len() + unprepared.len());
            let from = unprepared.into_iter().map(|spell| spell.name).collect();
            Some(Choice { chosen, ..Choice::new(self.edition, Topic::Prepared, &book.asker, book.source, count, from) })
        };
        all.iter().filter(|choice| choice.access == SpellAccess::Book).filter_map(of_book).collect()
    }

    fn granted(&self) -> Vec<Entry> {
        let mut all: Vec<Entry> =
            self.granted_spells().map(|(name, _)| Entry::new(self.edition, Topic::Spell, name)).collect();
        let casts = self.block.features().filter(|feature| !feature.is_gear).flat_map(|feature| &feature.casts);
        let casts = casts.map(|cast| Entry::new(self.edition, Topic::Spell, &cast.name));
        all.extend(casts.filter(|spell| spell.level == 0 && spell.lists.is_some()));
        for Part { grants, source, .. } in self.parts.iter().filter(|part| !part.source.is_gear) {
            all.extend(grants.skills.iter().map(|skill| Entry::new(self.edition, Topic::Skill, skill.word())));
            let features = grants.features.range(..=source.level).flat_map(|(_, names)| names);
            all.extend(features.map(|name| Entry::new(self.edition, Topic::Feature, name)));
            all.extend(grants.tools.iter().map(|name| Entry::new(self.edition, Topic::Tool, name)));
            all.extend(grants.languages.iter().map(|name| Entry::new(self.edition, Topic::Language, name)));
        }
        all
    }

    /// Each once.
    fn written(&self, sheet: &Character) -> Vec<Entry> {
        let mut all = Vec::new();
        for (topic, names) in [
            (Topic::Skill, &sheet.skill_proficiencies),
            (Topic::Expertise, &sheet.skill_expertise),
            (Topic::Tool, &sheet.tool_proficiencies),
            (Topic::Language, &sheet.languages),
        ] {
            all.extend(names.iter().map(|name| Entry::new(self.edition, topic, name)));
        }
        for spell in &sheet.spells_known {
            let (name, level, is_unprepared) = (spell.name.clone(), spell.level, spell.unprepared && spell.level > 0);
            all.push(Entry { name, level, is_unprepared, ..Entry::new(self.edition, Topic::Spell, &spell.name) });
        }
        let options = self.block.features().filter(|feature| !feature.group.is_empty() && !feature.is_gear);
        all.extend(options.map(|feature| Entry::of_feature(&feature.name, &feature.group)));
        let mut seen = std::collections::BTreeSet::new();
        all.retain(|entry| seen.insert((entry.topic, entry.key.clone())));
        all
    }
}

/// Gives each entry to at most one choice, so that as many as possible have one. Returns the others.
fn share_out(choices: &mut [Choice], entries: Vec<Entry>) -> Vec<Entry> {
    let accepted = |choice: &Choice| (0..entries.len()).filter(|index| choice.accepts(&entries[*index])).collect();
    let accepted: Vec<Vec<usize>> = choices.iter().map(accepted).collect();
    let mut owners = vec![None; entries.len()];
    for (index, choice) in choices.iter().enumerate() {
        for _ in 0..choice.count {
            if !take_one(index, &accepted, &mut owners, &mut vec![false; choices.len()]) {
                break;
            }
        }
    }
    let mut left = Vec::new();
    for (entry, owner) in entries.into_iter().zip(owners) {
        let book = || choices.iter().position(|choice| choice.access == SpellAccess::Book && choice.accepts(&entry));
        match owner.or_else(book) {
            Some(index) => choices[index].chosen.push(entry),
            None => left.push(entry),
        }
    }
    left
}

/// Gives a choice one more entry: a free one, or else one whose owner can take another in its place.
fn take_one(choice: usize, accepted: &[Vec<usize>], owners: &mut [Option<usize>], asked: &mut [bool]) -> bool {
    asked[choice] = true;
    if let Some(free) = accepted[choice].iter().find(|entry| owners[**entry].is_none()) {
        owners[*free] = Some(choice);
        return true;
    }
    for &entry in &accepted[choice] {
        let Some(owner) = owners[entry].filter(|owner| !asked[*owner]) else { continue };
        owners[entry] = Some(choice);
        if take_one(owner, accepted, owners, asked) {
            return true;
        }
        owners[entry] = Some(owner);
    }
    false
}

/// Takes so many entries of a kind off the list.
fn excuse(surplus: &mut Vec<Entry>, count: usize, is_of_kind: &dyn Fn(&Entry) -> bool) {
    for _ in 0..count {
        let Some(index) = surplus.iter().position(is_of_kind) else { return };
        surplus.remove(index);
    }
}
