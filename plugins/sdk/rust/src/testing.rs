//! Runs a toolset natively, so that its logic is tested without WebAssembly.
//!
//! A call is a transaction here too. Arguments reach the tool as they are given: repairing them and checking `min`
//! and `max` is the real host's work. So is all that concerns an action's request: its origin, its id and its rate.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use serde_json::{Value, json};

use crate::blobs::Blob;
use crate::follow::{CallResult, Outcome};
pub use crate::host::native::Reads;
use crate::host::native::{RUNNING, Run, World};
use crate::host::native_store::{check_size, denied};
use crate::pages::Audience;
use crate::rest::{Request, Response};
use crate::{Answer, Error, Result, Toolset};

/// 2026-01-01 at midnight, UTC.
const START_UNIX_MS: u64 = 1_767_225_600_000;
const MAX_ACTION_BYTES: usize = 64 << 10;
const MAX_ACTION_RESULT_BYTES: usize = 16 << 10;

/// A host in memory, with a clock and dice that do the same in every run.
pub struct TestHost {
    toolset: &'static Toolset,
    world: World,
    session_started: u64,
    prepared: bool,
    read_only: bool,
    settings: Value,
}

impl TestHost {
    pub fn new(toolset: &'static Toolset) -> Self {
        let world =
            World { unix_ms: START_UNIX_MS, has_store: toolset.store, folders: toolset.folders, ..World::default() };
        Self { toolset, world, session_started: START_UNIX_MS, prepared: false, read_only: false, settings: json!({}) }
    }

    /// Calls a tool as a client would.
    pub fn call(&mut self, tool: &str, arguments: Value) -> Result<Answer> {
        self.prepare()?;
        let is_read = self.toolset.tool(tool)?.read_only;
        let run = Run { may_write: !self.read_only && !is_read, may_wait: is_read, ..Run::default() };
        self.run(run, |toolset, context| toolset.call(tool, &arguments.to_string(), context))
    }

    /// How long the last call asked to [wait for a commit](crate::store::run_again), if it did. No time passes here: that
    /// call's answer is the one that the real host sets aside, and a test calls the tool again itself.
    pub fn asked_to_wait(&self) -> Option<Duration> {
        self.world.run.wait
    }

    /// Sends an action as that audience's page would. A player's seat must be one of [`seats`](Self::seats).
    pub fn act(&mut self, action: &str, audience: &Audience, arguments: Value) -> Result<Answer> {
        self.prepare()?;
        if let Audience::Player(seat) = audience
            && !self.seats()?.contains(seat)
        {
            return Err(denied(format!("The seat {seat} has no link.")));
        }
        let name = audience_name(audience);
        if !self.toolset.action(action).is_ok_and(|found| found.audiences.contains(&name)) {
            return Err(denied(format!("The audience {name} has no action called {action}.")));
        }
        if self.read_only {
            return Err(denied("This server is read-only."));
        }
        let shortest_body = json!({"id": "1", "action": action, "arguments": arguments}).to_string();
        check_size("The action", shortest_body.len(), MAX_ACTION_BYTES)?;
        self.run(Run { audience: Some(audience.clone()), ..writing() }, |toolset, context| {
            let answer = toolset.act(action, &arguments.to_string(), context)?;
            let (_, result) = answer.clone().into_parts();
            check_size("The action's result", result.len(), MAX_ACTION_RESULT_BYTES)?;
            Ok(answer)
        })
    }

    /// Runs a follower once on this view. The test makes the calls that it asks for, and passes their results to the next run.
    pub fn follow(&mut self, view: &Value, results: &[CallResult]) -> Result<Outcome> {
        self.prepare()?;
        self.run(writing(), |toolset, context| toolset.follow(&view.to_string(), &json!(results).to_string(), context))
    }

    /// Does what `tablehost import` does with a file.
    pub fn import(&mut self, content: &[u8]) -> Result<String> {
        self.prepare()?;
        let format = self.toolset.detect(content).ok_or_else(|| Error::new("No format recognises this file."))?;
        self.run(writing(), |toolset, context| toolset.load(format, content, context))
    }

    /// The same, for a file that has a name.
    pub fn import_named(&mut self, file_name: &str, content: &[u8]) -> Result<String> {
        self.prepare()?;
        let format = self.toolset.detect(content).ok_or_else(|| Error::new("No format recognises this file."))?;
        self.run(writing(), |toolset, context| {
            let mut context: Value = serde_json::from_str(context)?;
            context["file_name"] = file_name.into();
            toolset.load(format, content, &context.to_string())
        })
    }

    /// Does what `tablehost export` does.
    pub fn export(&mut self, format: &str) -> Result<Vec<u8>> {
        self.prepare()?;
        self.run(Run::default(), |toolset, context| toolset.save(format, context))
    }

    /// One view of the live pages, made as the host makes it: outside any session.
    pub fn view(&mut self, name: &str, audience: &Audience) -> Result<Value> {
        self.for_pages(audience, |toolset, context| toolset.view(name, context))
    }

    /// The seats that have a player's link.
    pub fn seats(&mut self) -> Result<Vec<String>> {
        self.for_pages(&Audience::Table, Toolset::seats)
    }

    /// What the [`view`](Self::view) or [`seats`](Self::seats) that has just been made read from the store.
    ///
    /// # Panics
    /// If the last thing to run was anything else.
    pub fn view_reads(&self) -> &Reads {
        self.world.run.reads.as_ref().expect("a view was the last thing to run")
    }

    /// How many bytes of keys and values the last call read from the store, which shows whether a cost grows.
    pub fn bytes_read(&self) -> usize {
        self.world.run.bytes_read
    }

    /// Turns the live pages on, so that there are links. The table is taken to be on another computer.
    pub fn serve_pages(&mut self) {
        self.world.has_pages = true;
    }

    /// Runs any code that uses the host, as one writing call.
    pub fn within<T>(&mut self, action: impl FnOnce() -> Result<T>) -> Result<T> {
        self.run(writing(), |_, context| crate::context::enter(context).and_then(|()| action()))
    }

    /// Makes the next dice show these faces.
    pub fn next_faces(&mut self, faces: impl IntoIterator<Item = u32>) {
        self.world.faces.extend(faces);
    }

    /// Writes a file into one of the plugin's folders.
    pub fn add_file(&mut self, folder: &str, name: &str, content: impl Into<Vec<u8>>) {
        self.world.unix_ms += 1;
        self.world.files.insert((folder.to_owned(), name.to_owned()), (content.into(), self.world.unix_ms));
    }

    /// Gives a setting its value.
    pub fn set_setting(&mut self, name: &str, value: &str) {
        self.settings[name] = value.into();
    }

    /// Plays the toolset's service: `status` is what the host knows of it, and `answer` gets each request.
    /// Holding a plugin to its routes is the real host's work.
    pub fn serve(&mut self, status: Value, answer: impl Fn(&Request) -> Result<Response> + 'static) {
        self.world.service.status = status;
        self.world.service.answer = Some(Rc::new(answer));
    }

    /// Plays the service's socket: each emit is followed by the events that `answer` gives, as name and payload.
    pub fn on_emit(&mut self, answer: impl Fn(&str, &Value) -> Vec<(String, Value)> + 'static) {
        self.world.service.on_emit = Some(Rc::new(answer));
    }

    /// Moves the clock on. Each call moves it by a millisecond.
    pub fn wait(&mut self, seconds: u64) {
        self.world.unix_ms += seconds * 1000;
    }

    /// Starts a new session on the same store.
    pub fn restart(&mut self) {
        self.wait(1);
        self.world.kept.session.clear();
        (self.session_started, self.prepared) = (self.world.unix_ms, false);
    }

    /// Turns `--read-only` on or off.
    pub fn set_read_only(&mut self, read_only: bool) {
        self.read_only = read_only;
    }

    /// Every stored key with its JSON.
    pub fn store(&self) -> &BTreeMap<String, String> {
        &self.world.kept.store
    }

    /// A stored blob, by its digest.
    pub fn blob(&self, digest: &str) -> Option<&Blob> {
        self.world.kept.blobs.get(digest).map(Rc::as_ref)
    }

    /// Runs outside any session, and keeps nothing that the run does.
    fn for_pages<T>(&mut self, audience: &Audience, action: impl FnOnce(&Toolset, &str) -> Result<T>) -> Result<T> {
        self.prepare()?;
        let session = std::mem::take(&mut self.world.kept.session);
        let (scratch, rolls, shows_links) =
            (self.world.scratch.clone(), self.world.kept.rolls.len(), self.world.kept.shows_links);
        let run = Run { audience: Some(audience.clone()), reads: Some(Reads::default()), ..Run::default() };
        let result = self.enter(run, action);
        (self.world.kept.session, self.world.scratch, self.world.kept.shows_links) = (session, scratch, shows_links);
        self.world.kept.rolls.truncate(rolls);
        result
    }

    fn prepare(&mut self) -> Result<()> {
        if let Some(tool) = self.toolset.prepare.filter(|_| !self.prepared) {
            self.run(writing(), |toolset, context| toolset.call(tool.name, "{}", context))?;
        }
        self.prepared = true;
        Ok(())
    }

    /// Runs as one transaction.
    fn run<T>(&mut self, run: Run, action: impl FnOnce(&Toolset, &str) -> Result<T>) -> Result<T> {
        let (before, scratch) = (self.world.kept.clone(), self.world.scratch.clone());
        let mut result = self.enter(run, action);
        if let Err(error) = self.world.check_scratch_count() {
            self.world.scratch = scratch;
            result = result.and(Err(error));
        }
        if result.is_ok() {
            self.world.record_step(before.store);
        } else {
            self.world.kept = before;
            self.world.run.wait = None;
        }
        result
    }

    /// Hands the world to the host's imports for as long as `action` runs.
    fn enter<T>(&mut self, run: Run, action: impl FnOnce(&Toolset, &str) -> Result<T>) -> Result<T> {
        self.world.unix_ms += 1;
        let mut context = json!({
            "time": rfc3339(self.world.unix_ms),
            "unix_ms": self.world.unix_ms,
            "read_only": !run.may_write,
            "audience": run.audience.as_ref().map(audience_name),
            "settings": self.settings,
            "session": {"started": rfc3339(self.session_started), "started_unix_ms": self.session_started},
        });
        if let Some(Audience::Player(seat)) = &run.audience {
            context["seat"] = seat.as_str().into();
        }
        self.world.run = Run { earlier_rolls: self.world.kept.rolls.len(), ..run };
        RUNNING.set(Some(std::mem::take(&mut self.world)));
        let result = action(self.toolset, &context.to_string());
        self.world = RUNNING.take().expect("the call's world is still in place");
        result
    }
}

fn writing() -> Run {
    Run { may_write: true, ..Run::default() }
}

/// As the manifest and the context name it.
fn audience_name(audience: &Audience) -> &'static str {
    match audience {
        Audience::Table => "table",
        Audience::Player(_) => "player",
        Audience::GameMaster => "gm",
    }
}

fn rfc3339(unix_ms: u64) -> String {
    let time = chrono::DateTime::from_timestamp_millis(unix_ms as i64).expect("the test clock is in range");
    time.to_rfc3339_opts(chrono::SecondsFormat::Micros, false)
}
