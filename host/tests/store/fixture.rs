//! An empty store on each database that this computer has.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use tablehost_host::store::{Bounds, Database, Space, Transaction};

pub const BOUNDS: Bounds =
    Bounds { now_ms: 0, may_write: true, is_trusted: true, room: usize::MAX / 2, table_bytes: None };

/// It ends, and clears up, when the test process closes its input.
const CLUSTER: &str = r#"
    "$0/initdb" -D data -U test -A trust -N && "$0/pg_ctl" -D data -l log -w -o "-h '' -k $PWD -F" start && touch ready
    read -r _; "$0/pg_ctl" -D data -m immediate stop; rm -rf "$PWD"
"#;

pub struct Fixture {
    pub database: Arc<Database>,
    /// The tests share one PostgreSQL, so each has a table of its own.
    pub table: String,
}

/// Runs a test on SQLite as a laptop has it, on SQLite as a host has it, and on PostgreSQL.
pub fn on_each(test: impl AsyncFn(&Fixture)) {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
        let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let mut databases =
            vec![Database::in_folder(folders[0].path()), Database::serving_folder(folders[1].path()).unwrap()];
        if let Some(url) = postgres() {
            databases.push(Database::postgres(url, 4).await.unwrap());
        }
        for (index, database) in databases.into_iter().enumerate() {
            println!("On database {index}");
            let fixture = Fixture { database: Arc::new(database), table: format!("{:x}", rand::random::<u64>()) };
            test(&fixture).await;
            fixture.database.close();
        }
    });
}

impl Fixture {
    pub async fn begin_as(&self, plugin: &str, bounds: Bounds) -> Transaction {
        Transaction::begin(&self.database, &Space::new(&self.table, plugin), bounds).await.unwrap()
    }

    pub async fn write(&self) -> Transaction {
        self.begin_as("plugin", BOUNDS).await
    }

    pub async fn read(&self) -> Transaction {
        self.begin_as("plugin", Bounds { may_write: false, ..BOUNDS }).await
    }

    pub async fn get(&self, key: &str) -> Option<String> {
        self.read().await.get(key).await.unwrap()
    }

    pub async fn step(&self, key: &str, value: Option<&str>) {
        let mut transaction = self.write().await;
        transaction.set(key.to_owned(), value.map(str::to_owned)).unwrap();
        transaction.checkpoint("game/".to_owned(), &format!("{key} changes")).unwrap();
        transaction.commit().await.unwrap();
    }

    pub async fn undoable_steps(&self) -> usize {
        let (mut transaction, mut steps) = (self.read().await, 0);
        while transaction.undo("game/".to_owned()).await.unwrap().is_some() {
            steps += 1;
        }
        steps
    }
}

fn postgres() -> Option<&'static str> {
    static STARTED: OnceLock<Option<(String, Child)>> = OnceLock::new();
    let start = || {
        let debians =
            std::fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten().map(|one| one.path().join("bin"));
        let mut folders =
            std::env::split_paths(&std::env::var_os("PATH")?).chain(debians).collect::<Vec<PathBuf>>().into_iter();
        folders.find(|folder| folder.join("initdb").is_file()).map(|programs| start_cluster(&programs))
    };
    let started = STARTED.get_or_init(start).as_ref();
    assert!(started.is_some() || std::env::var_os("REQUIRE_POSTGRES").is_none(), "PostgreSQL is not installed");
    started.map(|(url, _)| url.as_str())
}

fn start_cluster(programs: &Path) -> (String, Child) {
    let (folder, mut shell) = (tempfile::tempdir_in("/tmp").unwrap().keep(), Command::new("/bin/sh"));
    // PostgreSQL refuses to run as root.
    #[cfg(unix)]
    if std::os::unix::fs::chown(&folder, Some(65_534), Some(65_534)).is_ok() {
        use std::os::unix::process::CommandExt;
        shell.uid(65_534).gid(65_534);
    }
    shell.args(["-c", CLUSTER]).arg(programs).current_dir(&folder).env("LC_ALL", "C");
    let keeper = shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let started = Instant::now();
    while !folder.join("ready").exists() {
        assert!(started.elapsed() < Duration::from_secs(120), "PostgreSQL does not start");
        std::thread::sleep(Duration::from_millis(20));
    }
    (format!("postgres:///postgres?user=test&host={}", folder.display()), keeper)
}
