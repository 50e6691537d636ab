//! Loot and gifts in the journal. Those that follow one another share an event, so a hoard is one entry.

use tablehost_sdk::{Result, store};

use super::{MINOR, in_words, short_title, so_many};
use crate::game::Game;
use crate::game::journal::number_of;
use crate::model::{Event, EventType, Transfer};

/// What holds the shared loot and funds is called.
pub const PARTY: &str = "The party";

/// A larger hoard goes on in a new event.
const MAX_TRANSFERS: usize = 30;
/// An item is disguised soon after it is found. So many of the latest events are searched for its old name.
const EVENTS_SEARCHED: usize = 200;

impl Game {
    pub fn chronicle_transfer(&mut self, new: Transfer) -> Result<()> {
        let has_room = |event: &Event| (1..MAX_TRANSFERS).contains(&event.transfers.len());
        let (number, mut event) = match self.open_event()?.filter(|(_, event)| has_room(event)) {
            Some((number, event)) => (Some(number), event),
            None => (None, Event { importance: MINOR, ..self.automatic_event("loot")? }),
        };
        match event.transfers.last_mut() {
            Some(last) if is_between_the_same(last, &new) && last.what == new.what && new.quantity > 0 => {
                last.quantity = last.quantity.saturating_add(new.quantity);
            }
            _ => event.transfers.push(new),
        }
        put_in_words(&mut event);
        self.write_event(number, &event)
    }

    /// An item's new name may be a disguise, so the journal takes it too, from the holder back to whoever found it.
    pub fn chronicle_item_renamed(&mut self, holder: &str, old_name: &str, new_name: &str) -> Result<()> {
        let mut holder = Some(holder.to_owned());
        for entry in self.journal.events().backwards().take(EVENTS_SEARCHED) {
            let (key, json) = entry?;
            let (mut event, mut is_changed) = (store::parse::<Event>(&key, &json)?, false);
            for transfer in event.transfers.iter_mut().rev().filter(|transfer| transfer.what == old_name) {
                if holder.as_ref() == Some(&transfer.receiver) {
                    new_name.clone_into(&mut transfer.what);
                    // A stack may have been gained in several goes.
                    holder = transfer.giver.clone().or(holder);
                    is_changed = true;
                }
            }
            if is_changed {
                put_in_words(&mut event);
                self.journal.replace_event(number_of(&key), Some(&event))?;
            }
        }
        Ok(())
    }
}

/// Writes an event's texts from its transfers.
fn put_in_words(event: &mut Event) {
    let thing = |transfer: &Transfer| so_many(&transfer.what, transfer.quantity);
    let sentence = |run: &[Transfer]| {
        let (things, receiver) = (run.iter().map(thing).collect::<Vec<_>>().join(", "), &run[0].receiver);
        match &run[0].giver {
            Some(giver) if receiver == PARTY => format!("{giver} gave {things} to the party."),
            Some(giver) => format!("{giver} gave {things} to {receiver}."),
            None => format!("{receiver} gained {things}."),
        }
    };
    event.description = event.transfers.chunk_by(is_between_the_same).map(sentence).collect::<Vec<_>>().join(" ");

    let (found, given): (Vec<&Transfer>, Vec<&Transfer>) = event.transfers.iter().partition(|it| it.giver.is_none());
    let tags = [("loot", &found), ("gift", &given)].into_iter().filter(|(_, transfers)| !transfers.is_empty());
    event.tags = tags.map(|(tag, _)| tag.to_owned()).collect();
    let (event_type, heading, named) = if found.is_empty() {
        (EventType::Character, "Handed over", given)
    } else {
        (EventType::Exploration, "Loot", found)
    };
    let mut things: Vec<String> = named.into_iter().map(thing).collect();
    things.dedup();
    (event.event_type, event.title) = (event_type, short_title(&format!("{heading}: {}", in_words(&things))));

    event.characters_involved.clear();
    for name in event.transfers.iter().flat_map(|it| it.giver.iter().chain([&it.receiver])) {
        if name != PARTY && !event.characters_involved.contains(name) {
            event.characters_involved.push(name.clone());
        }
    }
}

fn is_between_the_same(one: &Transfer, other: &Transfer) -> bool {
    one.giver == other.giver && one.receiver == other.receiver
}
