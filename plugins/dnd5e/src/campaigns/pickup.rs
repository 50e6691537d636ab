//! Copies in the saves of dndkit's folder, once each, and remembers what it has seen of that folder.

use serde::{Deserialize, Serialize};
use tablehost_sdk::files::{self, Entry};
use tablehost_sdk::prelude::*;
use tablehost_sdk::scratch;

use super::library::{Library, Listed, slug};
use super::{CAMPAIGNS_FOLDER, EVENTS_FOLDER, import};
use crate::game::Game;
use crate::model::Event;
use crate::save::{adventure_log, read};
use crate::util::sorted_by;

const KEY: &str = "sources";
/// Keeps a first call well inside its time limit. The next start takes the rest.
const MAX_BYTES_AT_ONCE: u64 = 64 << 20;

/// Where campaigns came from.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Pickups {
    files: Vec<Seen>,
    copies: Vec<Copied>,
}

/// A file of the folder as it last was.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Seen {
    name: String,
    size: u64,
    modified_unix_ms: u64,
    digest: String,
    /// Why it could not be copied in.
    problem: Option<String>,
}

/// Content that became a campaign.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Copied {
    digest: String,
    key: String,
    updated_at: String,
}

/// Migrates the stored keys if they need it, and copies in any save that is new in the folder.
#[tool]
pub fn prepare() -> Result<String> {
    Library::open()?;
    let before = Pickups::open()?;
    let (mut pickups, mut library) = (before.clone(), Library::open()?);
    let mut lines = Vec::new();
    match files::entries(CAMPAIGNS_FOLDER) {
        Ok(entries) => lines.extend(pickups.look_at(entries, &mut library)?),
        Err(error) => lines.push(format!("No save was picked up. {error}")),
    }
    if pickups != before {
        store::put(KEY, &pickups)?;
    }
    lines.extend(pickups.notices());
    Ok(lines.join("\n"))
}

impl Pickups {
    pub fn open() -> Result<Self> {
        Ok(store::get(KEY)?.unwrap_or_default())
    }

    /// A sentence for each file that is unreadable, or has changed since it was copied in.
    pub fn notices(&self) -> Vec<String> {
        let notice = |seen: &Seen| match &seen.problem {
            Some(problem) => Some(format!("{} is unreadable, and was left as it is. {problem}", seen.name)),
            None if self.has_copy(&seen.digest) => None,
            None => Some(format!(
                "{} in dndkit's folder has changed since it was copied in. `tablehost import` adds it as a second campaign.",
                seen.name
            )),
        };
        self.files.iter().filter_map(notice).collect()
    }

    /// What is wrong with the file that this campaign's name would be in.
    pub fn problem_with(&self, campaign: &str) -> Option<String> {
        let is_its = |seen: &&Seen| slug(&seen.name[..seen.name.len() - ".json".len()]) == slug(campaign);
        self.files
            .iter()
            .filter(is_its)
            .find_map(|seen| Some(format!("{} is unreadable. {}", seen.name, seen.problem.as_ref()?)))
    }

    /// The campaign that was made from this very content, if nothing in it has changed since.
    pub fn unchanged_copy_of<'a>(&self, content: &[u8], library: &'a Library) -> Result<Option<&'a Listed>> {
        let digest = digest(content);
        for copy in self.copies.iter().filter(|copy| copy.digest == digest) {
            let listed = library.campaigns.iter().find(|listed| listed.key == copy.key);
            if listed.is_some() && Game::at(&copy.key).updated.get()?.at == copy.updated_at {
                return Ok(listed);
            }
        }
        Ok(None)
    }

    pub fn note_import(&mut self, content: &[u8], listed: &Listed) -> Result<()> {
        self.copies.push(Copied { digest: digest(content), key: listed.key.clone(), updated_at: listed.at.clone() });
        store::put(KEY, self)
    }

    fn has_copy(&self, digest: &str) -> bool {
        self.copies.iter().any(|copy| copy.digest == digest)
    }

    /// The newest file is listed first, so that play resumes where dndkit left it.
    fn look_at(&mut self, mut entries: Vec<Entry>, library: &mut Library) -> Result<Vec<String>> {
        entries.retain(|entry| entry.name.to_ascii_lowercase().ends_with(".json") && !entry.name.starts_with('.'));
        self.files.retain(|seen| entries.iter().any(|entry| entry.name == seen.name));
        let (mut lines, mut copied, mut bytes) = (Vec::new(), Vec::new(), 0);
        let is_alone = entries.len() == 1;
        for entry in sorted_by(entries, |entry| format!("{:020}", u64::MAX - entry.modified_unix_ms)) {
            let known = self.files.iter().position(|seen| seen.name == entry.name);
            let is_same = |seen: &Seen| (seen.size, seen.modified_unix_ms) == (entry.size, entry.modified_unix_ms);
            // A file that could not even be opened is tried again: mending its permissions does not change its time.
            if known.is_some_and(|index| is_same(&self.files[index]) && !self.files[index].digest.is_empty()) {
                continue;
            }
            if bytes > MAX_BYTES_AT_ONCE {
                lines.push(format!("{} will be picked up at the next start.", entry.name));
                continue;
            }
            let was_copied = known.is_some_and(|index| self.files[index].problem.is_none());
            let content = files::read(CAMPAIGNS_FOLDER, &entry.name);
            let digest = content.as_deref().map(digest).unwrap_or_default();
            let mut problem = None;
            if !was_copied && !self.has_copy(&digest) {
                bytes += content.as_ref().map_or(0, |content| content.len() as u64);
                match content.and_then(|content| guarded(&digest, || import::store_new(read::read(&content)?, library)))
                {
                    Ok(listed) => {
                        lines.push(format!("Copied in {} from {}, which is left as it is.", listed.name, entry.name));
                        self.copies.push(Copied {
                            digest: digest.clone(),
                            key: listed.key.clone(),
                            updated_at: listed.at,
                        });
                        copied.push(listed.key);
                    }
                    Err(error) => problem = Some(error.to_string()),
                }
            }
            let seen =
                Seen { name: entry.name, size: entry.size, modified_unix_ms: entry.modified_unix_ms, digest, problem };
            match known {
                Some(index) => self.files[index] = seen,
                None => self.files.push(seen),
            }
        }
        lines.extend(share_out_adventure_log(&copied, is_alone)?);
        Ok(lines)
    }
}

/// A file that takes more memory or time than the host allows stops the whole call, which the host then repeats. The
/// note is all that is left of it, and makes that file unreadable instead of every campaign.
fn guarded(digest: &str, copy_in: impl FnOnce() -> Result<Listed>) -> Result<Listed> {
    let note = format!("reading/{digest}");
    ensure!(
        scratch::get::<bool>(&note)?.is_none(),
        "It is too large to read. `tablehost import` says which limit it passes."
    );
    scratch::set(&note, &true, 3600)?;
    let copied = copy_in();
    scratch::clear(&note)?;
    copied
}

/// Gives each event to the one new campaign that has its place or its characters, or all to a campaign that is alone.
fn share_out_adventure_log(keys: &[String], is_alone: bool) -> Result<Option<String>> {
    const FILE: &str = adventure_log::FILE_NAME;
    if keys.is_empty()
        || !files::entries(EVENTS_FOLDER).is_ok_and(|entries| entries.iter().any(|entry| entry.name == FILE))
    {
        return Ok(None);
    }
    let events = match files::read(EVENTS_FOLDER, FILE).and_then(|content| adventure_log::parse(&content)) {
        Ok(events) => events,
        Err(error) => return Ok(Some(format!("{FILE} is unreadable, and was left as it is. {error}"))),
    };
    let mut games: Vec<(Game, Vec<Event>)> = keys.iter().map(|key| (Game::at(key), Vec::new())).collect();
    let mut unclaimed = 0;
    for event in events {
        let knows = |game: &Game| {
            let is_named = |found: Result<Option<String>>| matches!(found, Ok(Some(_)));
            event.characters_involved.iter().any(|name| is_named(game.characters.named(name)))
                || event.location.iter().any(|name| is_named(game.locations.named(name)))
        };
        let mut owners = games.iter_mut().filter(|(game, _)| is_alone || knows(game));
        match (owners.next(), owners.next()) {
            (Some((_, own)), None) => own.push(event),
            _ => unclaimed += 1,
        }
    }
    games.iter_mut().try_for_each(|(game, own)| adventure_log::add_to(game, own).map(drop))?;
    Ok((unclaimed > 0).then(|| {
        format!(
            "{unclaimed} events of {FILE} fit no one campaign. `tablehost import` adds that file to the active one."
        )
    }))
}

/// FNV-1a with the length. It only tells whether a user's own file is the same as before.
fn digest(content: &[u8]) -> String {
    let hash = content
        .iter()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3));
    format!("{}-{hash:016x}", content.len())
}
