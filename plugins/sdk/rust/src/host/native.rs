//! The world of [`crate::testing`], and the imports for dice, links and files.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::rc::Rc;
use std::time::Duration;

use serde_json::Value;

use super::native_store::Step;
use crate::Result;
use crate::blobs::Blob;
use crate::pages::Audience;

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
    pub folders: &'static [&'static str],
    pub service: super::native_service::Fake,
    pub has_pages: bool,
    pub run: Run,
}

/// What a failed call leaves as it was.
#[derive(Clone, Default)]
pub struct Kept {
    pub store: BTreeMap<String, String>,
    pub history: BTreeMap<String, Vec<Step>>,
    /// By digest. They are shared, since all of this is copied for each call.
    pub blobs: BTreeMap<String, Rc<Blob>>,
    pub session: BTreeMap<String, String>,
    pub rolls: Vec<Value>,
    pub shows_links: bool,
}

/// What belongs to one run of a tool, an action or a view.
#[derive(Clone, Default)]
pub struct Run {
    pub may_write: bool,
    /// Whether it is a read-only tool, which alone may ask to be run again.
    pub may_wait: bool,
    pub audience: Option<Audience>,
    /// The scope and label of its step.
    pub checkpoint: Option<(String, String)>,
    /// What its undos have put back.
    pub restored: BTreeMap<String, Option<String>>,
    /// The session notes that it has set or cleared.
    pub changed_notes: BTreeSet<String>,
    /// How many of the logged rolls are from earlier calls.
    pub earlier_rolls: usize,
    pub wait: Option<Duration>,
    /// Recorded only for a view.
    pub reads: Option<Reads>,
    /// Of the keys that it asked for, and of the keys and values that it got.
    pub bytes_read: usize,
}

/// What a view read from the store. The host makes the view again when one of these changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reads {
    pub keys: BTreeSet<String>,
    /// The prefixes that it scanned.
    pub prefixes: BTreeSet<String>,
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

pub(crate) mod imports {
    use serde_json::{Value, json};

    use super::world;
    use crate::files::Entry;
    use crate::pages::Audience;
    use crate::{Error, Result, ensure};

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
            let with_secret = with_secret && matches!(world.run.audience, None | Some(Audience::GameMaster));
            let earlier = &world.kept.rolls[..world.run.earlier_rolls];
            let shown: Vec<_> = earlier.iter().filter(|roll| with_secret || roll["secret"] != true).collect();
            Ok(shown[shown.len().saturating_sub(limit as usize)..].iter().map(ToString::to_string).collect())
        })
    }

    pub fn pages() -> Option<String> {
        let pages = |asked| json!({"table": "http://pages.test/table/", "reachable": true, "asked": asked}).to_string();
        world(|world| Ok(world.has_pages.then(|| pages(world.kept.shows_links)))).ok()?
    }

    pub fn link(seat: &str) -> Option<String> {
        let may_have = world(|world| {
            let is_allowed = match &world.run.audience {
                None | Some(Audience::GameMaster) => true,
                Some(Audience::Table) => world.kept.shows_links,
                Some(Audience::Player(own)) => own == seat,
            };
            Ok(world.has_pages && is_allowed)
        });
        may_have.ok()?.then(|| json!({"url": format!("http://pages.test/p/{seat}/"), "qr": "data:,"}).to_string())
    }

    pub fn show_links() {
        world(|world| Ok(std::mem::replace(&mut world.kept.shows_links, true))).ok();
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
