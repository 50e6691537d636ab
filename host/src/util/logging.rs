//! The log: stderr, and a bounded file in the data folder. It never touches stdout, and never holds a call's arguments.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use tracing::Level;
use tracing::subscriber::set_global_default;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt::format::FmtSpan;
use tracing_subscriber::layer::SubscriberExt;

use super::disk;

/// The file is set aside at this size, replacing the one before, so `logs/` stays near twice this.
const MAX_FILE_BYTES: u64 = 1 << 20;
/// A noisy plugin must not push everything else out of the log, or swamp the client's.
const MAX_BYTES_A_MINUTE: usize = 256 << 10;

/// Some clients never read stderr. Past this many waiting lines, further ones go only to the file.
const MAX_WAITING_LINES: usize = 256;
const LAST_LINES: Duration = Duration::from_millis(500);

static IS_JSON: AtomicBool = AtomicBool::new(false);
static STDERR: OnceLock<SyncSender<Job>> = OnceLock::new();

enum Job {
    Write(Vec<u8>),
    Report(mpsc::Sender<()>),
}

/// Waits a moment for the lines that stderr has not taken yet.
pub fn finish() {
    let (sender, written) = mpsc::channel();
    if STDERR.get().is_some_and(|stderr| stderr.try_send(Job::Report(sender)).is_ok()) {
        written.recv_timeout(LAST_LINES).ok();
    }
}

/// A line that holds a secret, for the user alone: it goes to stderr, and never to the file.
pub fn tell_user(line: &str) {
    stderr().try_send(Job::Write(own_line(line))).ok();
}

fn own_line(text: &str) -> Vec<u8> {
    let json = || serde_json::json!({"level": "INFO", "message": text}).to_string();
    (if IS_JSON.load(Ordering::Relaxed) { json() } else { text.to_owned() } + "\n").into_bytes()
}

/// stderr is written by a thread of its own, so that a full pipe stops nothing else.
fn stderr() -> &'static SyncSender<Job> {
    STDERR.get_or_init(|| {
        let (sender, jobs) = mpsc::sync_channel(MAX_WAITING_LINES);
        let run = |job| match job {
            Job::Write(line) => drop(io::stderr().write_all(&line)),
            Job::Report(sender) => sender.send(()).unwrap_or_default(),
        };
        std::thread::Builder::new().name("log".to_owned()).spawn(move || jobs.into_iter().for_each(run)).ok();
        sender
    })
}

pub fn start(data_dir: &Path, level: Level, is_json: bool) {
    IS_JSON.store(is_json, Ordering::Relaxed);
    let folder = data_dir.join("logs");
    // An older tablehost made its logs readable by everyone.
    disk::keep_all_private(&folder).ok();
    let writer = Log { file: folder.join("tablehost.log"), minute: Instant::now(), written: 0 };
    // Libraries log whole requests at their lower levels.
    let filter = Targets::new().with_default(Level::ERROR).with_target(env!("CARGO_CRATE_NAME"), level);
    // When debugging, each call and each import of a plugin's is logged as it ends, with its time.
    let span_events = if level == Level::DEBUG { FmtSpan::CLOSE } else { FmtSpan::NONE };
    let subscriber = tracing_subscriber::fmt().with_max_level(Level::DEBUG).with_target(false);
    let subscriber = subscriber.with_span_events(span_events).with_writer(Mutex::new(writer));
    let started = if is_json {
        set_global_default(subscriber.json().flatten_event(true).with_span_list(false).finish().with(filter))
    } else {
        set_global_default(subscriber.finish().with(filter))
    };
    started.expect("the log is started once");
}

struct Log {
    file: PathBuf,
    minute: Instant,
    written: usize,
}

impl Write for Log {
    /// Takes one whole line. A log that cannot be written has nowhere to say so, and must fail no call.
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        if self.minute.elapsed() > Duration::from_secs(60) {
            (self.minute, self.written) = (Instant::now(), 0);
        }
        if self.written <= MAX_BYTES_A_MINUTE {
            self.written += line.len();
            let fits = self.written <= MAX_BYTES_A_MINUTE;
            let shown = if fits {
                line.to_vec()
            } else {
                own_line("The log is over its limit, and silent for up to a minute.")
            };
            append(&self.file, &shown).ok();
            stderr().try_send(Job::Write(shown)).ok();
        }
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Opens the file for each line, since another process may have set it aside. Lines are rare.
fn append(path: &Path, line: &[u8]) -> io::Result<()> {
    path.parent().map(disk::create_private_folder).transpose()?;
    let mut file = disk::private_options().create(true).append(true).open(path)?;
    file.write_all(line)?;
    if file.metadata()?.len() > MAX_FILE_BYTES {
        drop(file);
        fs::rename(path, path.with_extension("previous.log"))?;
    }
    Ok(())
}
