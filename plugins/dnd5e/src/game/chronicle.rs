//! What the journal writes by itself: fights, levels and deaths. `loot` adds what is found and handed over.
//!
//! The journal is on the players' screens. An event that is not secret names only what they know, and as they know it.

mod loot;

use dnd5e_rules::event::{self, Audience, What};
use dnd5e_rules::world::{Creature, Id, Origin};
use tablehost_sdk::{Result, names, store};

use super::Game;
use super::journal::number_of;
use super::shortlists::MAJOR_IMPORTANCE;
use crate::model::{self, Band, Event, EventType, Facts, FightFacts};
use crate::text::{self, Lines};
pub use loot::PARTY;

const MINOR: i64 = 2;
const ORDINARY: i64 = 3;
const GREATEST: i64 = 5;

const MAX_TITLE_CHARS: usize = 120;
/// A longer list of fighters counts the others.
const MAX_NAMED: usize = 8;

impl Game {
    /// Call it while the fight is still open.
    pub fn chronicle_fight(&mut self) -> Result<()> {
        let world = self.world.get()?;
        let (mut party, mut foes) = (Vec::new(), Vec::new());
        for combatant in &world.fight.order {
            let creature = world.creature(&combatant.id);
            match (creature.origin, creature.is_party()) {
                (Origin::Summoned, _) => {}
                (_, true) => party.push(creature),
                (_, false) => foes.push((creature, if creature.is_down() { Fate::Defeated } else { Fate::Standing })),
            }
        }
        let gone = world.fight.defeated.iter();
        foes.extend(gone.map(|(place, foe)| (foe, if place.has_fled { Fate::Fled } else { Fate::Defeated })));
        // A fight in which the players saw nobody is the game master's alone.
        let secret = !foes.is_empty() && foes.iter().all(|(foe, _)| !foe.is_seen());
        let is_told = |foe: &Creature| secret || foe.is_seen();
        foes.retain(|(foe, _)| is_told(foe));
        let xp: i64 = world.fight.defeated.iter().filter(|(_, foe)| is_told(foe)).map(|(_, foe)| foe.xp).sum();

        let met = |fate: Fate| by_kind(foes.iter().filter(|(_, own)| *own == fate).map(|(foe, _)| *foe));
        let facts = FightFacts {
            party: party.iter().map(|member| member.name.clone()).collect(),
            foes: by_kind(foes.iter().map(|(foe, _)| *foe)),
            defeated: met(Fate::Defeated),
            fled: met(Fate::Fled),
            standing: met(Fate::Standing),
            fallen: by_kind(party.iter().copied().filter(|member| member.is_down())),
            rounds: world.fight.round.max(1),
            xp,
        };
        let enemy = bands_in_words(&facts.foes);
        let title = if enemy.is_empty() { "A fight".to_owned() } else { format!("Fight with {enemy}") };
        let npcs = foes.iter().filter(|(foe, _)| foe.origin == Origin::Npc).map(|(foe, _)| foe.name.clone());
        let event = Event {
            event_type: EventType::Combat,
            title: short_title(&title),
            description: fight_in_words(&facts, self.place()?),
            characters_involved: facts.party.iter().cloned().chain(npcs).collect(),
            importance: if foes.iter().any(|(foe, _)| foe.boss) { MAJOR_IMPORTANCE } else { ORDINARY },
            secret,
            facts: Some(Facts::Fight(Box::new(facts))),
            ..self.automatic_event("fight")?
        };
        self.journal.add_event(&event)
    }

    /// Of characters, NPCs and allies. Any other foe's is told with its fight.
    pub fn chronicle_deaths(&mut self, events: &[event::Event]) -> Result<()> {
        let mut told: Vec<&Id> = Vec::new();
        for event::Event { who, what, audience } in events {
            // A third failed death save is told only by its tally.
            let (Some(id), What::Fell(_) | What::Tallied { .. }) = (who, what) else { continue };
            let world = self.world.get()?;
            let dead = world.creature(id);
            let has_a_story = dead.origin == Origin::Npc || dead.makes_death_saves();
            if !has_a_story || !dead.is_dead() || told.contains(&id) || self.was_dead(id)? {
                continue;
            }
            told.push(id);
            let name = world.public_name(id).to_owned();
            let place = self.place()?.map(|place| format!(" at {place}")).unwrap_or_default();
            let event = Event {
                event_type: EventType::Character,
                title: short_title(&format!("{name} died")),
                description: format!("{name} died{place}."),
                characters_involved: vec![name.clone()],
                facts: Some(Facts::Death { who: name }),
                importance: if dead.is_character() { GREATEST } else { ORDINARY },
                secret: *audience != Audience::Everyone,
                ..self.automatic_event("death")?
            };
            self.journal.add_event(&event)?;
        }
        Ok(())
    }

    /// If the character is now above the level that it was. Those who reach a level one after another share an event.
    pub fn chronicle_level(&mut self, id: &Id, level_before: i64) -> Result<()> {
        let sheet = self.characters.get(&id.0)?;
        if sheet.level() <= level_before {
            return Ok(());
        }
        let (name, level) = (sheet.name.clone(), sheet.level());
        let sentence = format!("{name} is now a level {level} {}.", sheet.character_class.name);
        let is_same_level =
            |event: &Event| matches!(event.facts, Some(Facts::Level { level: own, .. }) if own == level);
        let (number, mut event) = match self.open_event()?.filter(|(_, event)| is_same_level(event)) {
            Some((number, event)) => (Some(number), event),
            None => (None, Event { event_type: EventType::Character, ..self.automatic_event("level")? }),
        };
        if event.characters_involved.contains(&name) {
            return Ok(());
        }
        event.characters_involved.push(name);
        event.title = format!("{} reached level {level}", short_title(&in_words(&event.characters_involved)));
        event.facts = Some(Facts::Level { who: event.characters_involved.clone(), level });
        event.description = format!("{} {sentence}", event.description).trim_start().to_owned();
        self.write_event(number, &event)
    }

    /// An event of here and now, with nothing in it yet.
    fn automatic_event(&self, tag: &str) -> Result<Event> {
        Ok(Event {
            id: model::new_id(),
            timestamp: model::now(),
            session_number: Some(self.state.get()?.current_session),
            location: self.place()?.cloned(),
            tags: vec![tag.to_owned()],
            importance: ORDINARY,
            automatic: true,
            ..Event::default()
        })
    }

    /// The latest event, with its number, if the table wrote it today, in this session and at this place.
    fn open_event(&self) -> Result<Option<(u32, Event)>> {
        let Some((key, json)) = self.journal.events().backwards().next().transpose()? else { return Ok(None) };
        let event: Event = store::parse(&key, &json)?;
        let is_open = event.automatic
            && event.session_number == Some(self.state.get()?.current_session)
            && event.location.as_ref() == self.place()?
            && text::day(&event.timestamp) == text::day(&model::now());
        Ok(if is_open { Some((number_of(&key), event)) } else { None })
    }

    /// In place of the one with this number, or else as a new one.
    fn write_event(&mut self, number: Option<u32>, event: &Event) -> Result<()> {
        match number {
            Some(number) => self.journal.replace_event(number, Some(event)),
            None => self.journal.add_event(event),
        }
    }

    fn place(&self) -> Result<Option<&String>> {
        Ok(self.state.get()?.current_location.as_ref().filter(|place| !place.is_empty()))
    }

    /// As this call began.
    fn was_dead(&self, id: &Id) -> Result<bool> {
        Ok(Self::for_view(&self.key).world.get()?.creature(id).is_dead())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Defeated,
    Fled,
    Standing,
}

fn fight_in_words(facts: &FightFacts, place: Option<&String>) -> String {
    let mut opening = Lines::new(if facts.party.is_empty() { PARTY.to_owned() } else { in_words(&facts.party) });
    opening.add("fought".to_owned());
    opening.add(bands_in_words(&facts.foes));
    opening.0.extend(place.map(|place| format!("at {place}")));
    let mut sentences = Lines::new(format!("{}, for {}", opening.0.join(" "), text::count(facts.rounds, "round")));
    sentences.field("Defeated", &bands_in_words(&facts.defeated));
    sentences.field("Fled", &bands_in_words(&facts.fled));
    sentences.field("Still standing", &bands_in_words(&facts.standing));
    sentences.field("Fallen", &bands_in_words(&facts.fallen));
    if facts.xp > 0 {
        sentences.add(format!("It was worth {} XP", facts.xp));
    }
    sentences.0.join(". ") + "."
}

/// A foe's own number is left out, since a gap in the numbers would tell of one that was not seen.
fn by_kind<'a>(creatures: impl Iterator<Item = &'a Creature>) -> Vec<Band> {
    let mut kinds: Vec<Band> = Vec::new();
    for creature in creatures {
        let name = creature.known_as.as_ref().unwrap_or(&creature.name).as_str();
        let kind = match name.rsplit_once(' ') {
            Some((stem, number)) if creature.origin == Origin::Combatant && number.parse::<u32>().is_ok() => stem,
            _ => name,
        };
        match kinds.iter_mut().find(|(own, _)| names::same(own, kind)) {
            Some((_, count)) => *count += 1,
            None => kinds.push((kind.to_owned(), 1)),
        }
    }
    kinds
}

fn bands_in_words(bands: &[Band]) -> String {
    in_words(&bands.iter().map(|(name, count)| so_many(name, *count)).collect::<Vec<_>>())
}

/// "Torch x5".
fn so_many(name: &str, count: i64) -> String {
    if count > 1 { format!("{name} x{count}") } else { name.to_owned() }
}

/// "Ada, Bo and Cy".
fn in_words(names: &[String]) -> String {
    match names {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] if others.len() < MAX_NAMED => format!("{} and {last}", others.join(", ")),
        _ => format!("{} and {} more", names[..MAX_NAMED].join(", "), names.len() - MAX_NAMED),
    }
}

fn short_title(title: &str) -> String {
    text::cut(title, MAX_TITLE_CHARS).0
}
