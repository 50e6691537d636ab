//! Runs a toolset natively, so that its logic is tested without WebAssembly.
//!
//! A call is a transaction here too. Arguments reach the tool as they are given: repairing them and checking `min`
//! and `max` is the real host's work.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde_json::{Value, json};

use crate::host::native::{RUNNING, Step, World, set};
use crate::pages::Audience;
use crate::rest::{Request, Response};
use crate::{Answer, Error, Result, Toolset};

/// 2026-01-01 at midnight, UTC.
const START_UNIX_MS: u64 = 1_767_225_600_000;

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
        let may_write = !self.read_only && !self.toolset.tool(tool)?.read_only;
        self.run(may_write, |toolset, context| toolset.call(tool, &arguments.to_string(), context))
    }

    /// Does what `tablehost import` does with a file.
    pub fn import(&mut self, content: &[u8]) -> Result<String> {
        self.prepare()?;
        let format = self.toolset.detect(content).ok_or_else(|| Error::new("No format recognises this file."))?;
        self.run(true, |toolset, context| toolset.load(format, content, context))
    }

    /// Does what `tablehost export` does.
    pub fn export(&mut self, format: &str) -> Result<Vec<u8>> {
        self.prepare()?;
        self.run(false, |toolset, context| toolset.save(format, context))
    }

    /// One view of the live pages, made as the host makes it: outside any session.
    pub fn view(&mut self, name: &str, audience: &Audience) -> Result<Value> {
        self.world.is_public = *audience != Audience::GameMaster;
        let view = self.for_pages(|toolset, context| {
            let mut context: Value = serde_json::from_str(context)?;
            (context["audience"], context["seat"]) = match audience {
                Audience::Table => ("table".into(), Value::Null),
                Audience::Player(seat) => ("player".into(), seat.as_str().into()),
                Audience::GameMaster => ("gm".into(), Value::Null),
            };
            toolset.view(name, &context.to_string())
        });
        self.world.is_public = false;
        view
    }

    /// The seats that have a player's link.
    pub fn seats(&mut self) -> Result<Vec<String>> {
        self.for_pages(Toolset::seats)
    }

    /// Turns the live pages on, so that there are links. The table is taken to be on another computer.
    pub fn serve_pages(&mut self) {
        self.world.has_pages = true;
    }

    /// Runs any code that uses the host, as one writing call.
    pub fn within<T>(&mut self, action: impl FnOnce() -> Result<T>) -> Result<T> {
        self.run(true, |_, context| crate::context::enter(context).and_then(|()| action()))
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

    fn for_pages<T>(&mut self, action: impl FnOnce(&Toolset, &str) -> Result<T>) -> Result<T> {
        self.prepare()?;
        let session = std::mem::take(&mut self.world.kept.session);
        let result = self.run(false, action);
        self.world.kept.session = session;
        result
    }

    fn prepare(&mut self) -> Result<()> {
        if let Some(tool) = self.toolset.prepare.filter(|_| !self.prepared) {
            self.run(true, |toolset, context| toolset.call(tool.name, "{}", context))?;
        }
        self.prepared = true;
        Ok(())
    }

    fn run<T>(&mut self, may_write: bool, action: impl FnOnce(&Toolset, &str) -> Result<T>) -> Result<T> {
        self.world.unix_ms += 1;
        self.world.may_write = may_write;
        let context = json!({
            "time": rfc3339(self.world.unix_ms),
            "unix_ms": self.world.unix_ms,
            "read_only": !may_write,
            "settings": self.settings,
            "session": {"started": rfc3339(self.session_started), "started_unix_ms": self.session_started},
        });
        let mut before = self.world.kept.clone();
        RUNNING.set(Some(std::mem::take(&mut self.world)));
        let result = action(self.toolset, &context.to_string());
        self.world = RUNNING.take().expect("the call's world is still in place");
        let checkpoint = self.world.checkpoint.take();
        let restored = std::mem::take(&mut self.world.restored);
        if result.is_err() {
            self.world.kept = before;
        } else if let Some((scope, label)) = checkpoint {
            restored.iter().for_each(|(key, json)| set(&mut before.store, key, json.as_deref()));
            self.record_step(scope, label, &before.store);
        }
        result
    }

    fn record_step(&mut self, scope: String, label: String, before: &BTreeMap<String, String>) {
        let after = &self.world.kept.store;
        let keys: BTreeSet<&String> = before.keys().chain(after.keys()).collect();
        let changed = keys.into_iter().filter(|key| key.starts_with(&scope) && before.get(*key) != after.get(*key));
        let changes: Vec<_> =
            changed.map(|key| (key.clone(), before.get(key).cloned(), after.get(key).cloned())).collect();
        if !changes.is_empty() {
            self.world.kept.history.entry(scope).or_default().push(Step { label, changes });
        }
    }
}

fn rfc3339(unix_ms: u64) -> String {
    let time = chrono::DateTime::from_timestamp_millis(unix_ms as i64).expect("the test clock is in range");
    time.to_rfc3339_opts(chrono::SecondsFormat::Micros, false)
}
