//! The host's imports over plain maps, for [`crate::testing`]. It keeps the real host's rules, but not its limits.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};

use serde_json::Value;

use crate::{Error, Result};

thread_local! {
    /// The world of the call that is running on this thread.
    pub static RUNNING: RefCell<Option<World>> = const { RefCell::new(None) };
}

/// Everything outside the plugin.
#[derive(Clone, Default)]
pub struct World {
    pub kept: Kept,
    /// Each note with the time at which it expires.
    pub scratch: BTreeMap<String, (String, u64)>,
    /// By folder and name: the content, and when it was written.
    pub files: BTreeMap<(String, String), (Vec<u8>, u64)>,
    pub faces: VecDeque<u32>,
    pub chance: u64,
    pub unix_ms: u64,
    pub has_store: bool,
    pub may_write: bool,
    pub folders: &'static [&'static str],
    /// The scope and label of the running call's step.
    pub checkpoint: Option<(String, String)>,
    /// What the running call's undos have put back.
    pub restored: BTreeMap<String, Option<String>>,
    pub service: super::native_service::Fake,
    pub has_pages: bool,
    pub shows_links: bool,
    /// It is making a view for anyone but the game master.
    pub is_public: bool,
}

/// What a failed call leaves as it was.
#[derive(Clone, Default)]
pub struct Kept {
    pub store: BTreeMap<String, String>,
    pub history: BTreeMap<String, Vec<Step>>,
    pub session: BTreeMap<String, String>,
    pub rolls: Vec<Value>,
}

#[derive(Clone)]
pub struct Step {
    pub label: String,
    /// Key, value before, value after.
    pub changes: Vec<(String, Option<String>, Option<String>)>,
}

impl World {
    fn face(&mut self, sides: u32) -> u32 {
        if let Some(face) = self.faces.pop_front() {
            assert!((1..=sides).contains(&face), "the test gave {face} for a d{sides}");
            return face;
        }
        // Knuth's MMIX generator: the same dice in every run, with no dependency.
        self.chance = self.chance.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.chance >> 33) as u32 % sides + 1
    }
}

pub(super) fn world<T>(action: impl FnOnce(&mut World) -> Result<T>) -> Result<T> {
    RUNNING.with_borrow_mut(|world| action(world.as_mut().expect("natively, host functions need a TestHost's call")))
}

fn reading<T>(action: impl FnOnce(&mut World) -> Result<T>) -> Result<T> {
    world(|world| if world.has_store { action(world) } else { Err(Error::new("This plugin asked for no store.")) })
}

fn writing<T>(action: impl FnOnce(&mut World) -> Result<T>) -> Result<T> {
    reading(|world| if world.may_write { action(world) } else { Err(Error::new("This call is read-only.")) })
}

pub fn set(map: &mut BTreeMap<String, String>, key: &str, json: Option<&str>) {
    match json {
        Some(json) => map.insert(key.to_owned(), json.to_owned()),
        None => map.remove(key),
    };
}

pub(crate) mod imports {
    use serde_json::{Value, json};

    use super::{reading, set, world, writing};
    use crate::files::Entry;
    use crate::{Error, Result, ensure};

    pub fn get(key: &str) -> Result<Option<String>> {
        reading(|world| Ok(world.kept.store.get(key).cloned()))
    }

    pub fn put(key: &str, json: &str) -> Result<()> {
        writing(|world| Ok(&mut world.kept.store).map(|store| set(store, key, Some(json))))
    }

    pub fn delete(key: &str) -> Result<()> {
        writing(|world| Ok(&mut world.kept.store).map(|store| set(store, key, None)))
    }

    pub fn scan(prefix: &str, after: Option<&str>, limit: u32, reverse: bool) -> Result<Vec<(String, String)>> {
        reading(|world| {
            let past = |key: &str| after.is_none_or(|after| if reverse { key < after } else { key > after });
            let mut found: Vec<_> =
                world.kept.store.iter().filter(|(key, _)| key.starts_with(prefix) && past(key)).collect();
            if reverse {
                found.reverse();
            }
            Ok(found.into_iter().take(limit as usize).map(|(key, json)| (key.clone(), json.clone())).collect())
        })
    }

    pub fn checkpoint(scope: &str, label: &str) -> Result<()> {
        writing(|world| {
            world.checkpoint = Some((scope.to_owned(), label.to_owned()));
            Ok(())
        })
    }

    pub fn undo(scope: &str) -> Result<Option<String>> {
        writing(|world| {
            let Some(steps) = world.kept.history.get_mut(scope) else { return Ok(None) };
            let Some(step) = steps.last().cloned() else { return Ok(None) };
            let is_as_left = step.changes.iter().all(|(key, _, after)| world.kept.store.get(key) == after.as_ref());
            ensure!(is_as_left, "\"{}\" cannot be undone.", step.label);
            steps.pop();
            for (key, before, _) in step.changes {
                set(&mut world.kept.store, &key, before.as_deref());
                world.restored.insert(key, before);
            }
            Ok(Some(step.label))
        })
    }

    pub fn last_step(scope: &str) -> Result<Vec<String>> {
        reading(|world| {
            let step = world.kept.history.get(scope).and_then(|steps| steps.last());
            Ok(step.into_iter().flat_map(|step| &step.changes).map(|(key, ..)| key.clone()).collect())
        })
    }

    pub fn forget(scope: &str) -> Result<()> {
        writing(|world| {
            world.kept.history.remove(scope);
            Ok(())
        })
    }

    pub fn scratch_get(key: &str) -> Result<Option<String>> {
        world(|world| Ok(world.scratch.get(key).filter(|note| note.1 > world.unix_ms).map(|note| note.0.clone())))
    }

    pub fn scratch_set(key: &str, json: Option<&str>, keep_seconds: u32) -> Result<()> {
        world(|world| {
            let expires = world.unix_ms + u64::from(keep_seconds) * 1000;
            match json {
                Some(json) => world.scratch.insert(key.to_owned(), (json.to_owned(), expires)),
                None => world.scratch.remove(key),
            };
            Ok(())
        })
    }

    pub fn session_get(key: &str) -> Result<Option<String>> {
        world(|world| Ok(world.kept.session.get(key).cloned()))
    }

    pub fn session_set(key: &str, json: Option<&str>) -> Result<()> {
        world(|world| Ok(&mut world.kept.session).map(|session| set(session, key, json)))
    }

    pub fn dice_roll(notation: &str, options: &str) -> Result<String> {
        world(|world| {
            let options: Value = serde_json::from_str(options)?;
            let mode = serde_json::from_value(options["mode"].clone())?;
            let roll = tablehost_dice::roll(notation, mode, &mut |sides| world.face(sides));
            let mut roll = json!(roll.map_err(|refusal| Error::new(refusal.to_string()))?);
            let answer = roll.to_string();
            for option in ["secret", "label", "who"] {
                roll[option] = options[option].clone();
            }
            if let Some(tag) = options.get("tag") {
                roll["tag"] = tag.clone();
            }
            roll["n"] = (world.kept.rolls.iter().filter(|other| other["secret"] == roll["secret"]).count() + 1).into();
            roll["t"] = (world.unix_ms as f64 / 1000.0).into();
            world.kept.rolls.push(roll);
            Ok(answer)
        })
    }

    pub fn dice_recent(limit: u32, with_secret: bool) -> Result<Vec<String>> {
        world(|world| {
            let shown: Vec<_> = world
                .kept
                .rolls
                .iter()
                .filter(|roll| (with_secret && !world.is_public) || roll["secret"] != true)
                .collect();
            Ok(shown[shown.len().saturating_sub(limit as usize)..].iter().map(ToString::to_string).collect())
        })
    }

    pub fn pages() -> Option<String> {
        let pages = |asked| json!({"table": "http://pages.test/table/", "reachable": true, "asked": asked}).to_string();
        world(|world| Ok(world.has_pages.then(|| pages(world.shows_links)))).ok()?
    }

    pub fn link(seat: &str) -> Option<String> {
        let link = || json!({"url": format!("http://pages.test/p/{seat}/"), "qr": "data:,"}).to_string();
        world(|world| Ok((world.has_pages && (world.shows_links || !world.is_public)).then(link))).ok()?
    }

    pub fn show_links() {
        world(|world| Ok(std::mem::replace(&mut world.shows_links, true))).ok();
    }

    pub fn file_entries(folder: &str) -> Result<Vec<Entry>> {
        world(|world| {
            ensure!(world.folders.contains(&folder), "This plugin did not ask for the folder {folder}.");
            let inside = world.files.iter().filter(|((parent, _), _)| parent == folder);
            Ok(inside
                .map(|((_, name), (content, modified))| Entry {
                    name: name.clone(),
                    size: content.len() as u64,
                    modified_unix_ms: *modified,
                })
                .collect())
        })
    }

    pub fn file_read(folder: &str, name: &str) -> Result<Vec<u8>> {
        world(|world| {
            ensure!(world.folders.contains(&folder), "This plugin did not ask for the folder {folder}.");
            let file = world.files.get(&(folder.to_owned(), name.to_owned()));
            file.map(|file| file.0.clone()).ok_or_else(|| Error::new(format!("There is no {name} in {folder}.")))
        })
    }

    pub fn file_write(folder: &str, name: &str, content: &[u8]) -> Result<String> {
        world(|world| {
            ensure!(folder == "downloads" && world.folders.contains(&folder), "This plugin may not write {folder}.");
            world.files.insert((folder.to_owned(), name.to_owned()), (content.to_vec(), world.unix_ms));
            Ok(format!("/{folder}/{name}"))
        })
    }
}
