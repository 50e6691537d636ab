//! Throwaway PostgreSQL clusters, which end with the test process however that ends.

use std::fs;
use std::io::Write;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};

use socket2::{Domain, Socket, Type};

use crate::{eventually, programs};

const SETTINGS: &str = "listen_addresses = '127.0.0.1'\nunix_socket_directories = ''\nmax_connections = 500\n\
                        shared_buffers = 32MB\nfsync = off\n";
/// Runs the server on a line of input and stops it on the next. At the end of its input it clears up. The signal is
/// repeated because a server that is still starting ignores it.
const KEEPER: &str = r#"
    while read -r _; do
        "$0" -D data >>log 2>&1 </dev/null &
        read -r _
        while kill -QUIT $!; do sleep 0.05; done
    done
    rm -rf "$PWD"
"#;

pub struct Cluster {
    keeper: Child,
    folder: PathBuf,
    port: u16,
    /// Bound but not listening, so that nothing else is given the port while the server is stopped.
    _reserved: Socket,
}

/// A server's certificate and its key, both in PEM.
pub struct Tls {
    pub certificate: String,
    pub key: String,
}

pub fn dump(url: &str) -> Vec<u8> {
    run(client("pg_dump").arg(url))
}

pub fn psql(url: &str, sql: &str) -> Vec<u8> {
    run(client("psql").args([url, "-v", "ON_ERROR_STOP=1", "-c", sql]))
}

impl Cluster {
    pub const PASSWORD: &str = "the-password-of-the-database";

    /// The cluster for every test that does not stop it.
    pub fn shared() -> &'static Self {
        static SHARED: OnceLock<Cluster> = OnceLock::new();
        SHARED.get_or_init(|| Self::new(None))
    }

    /// With a certificate, it takes only TLS connections.
    pub fn new(tls: Option<Tls>) -> Self {
        let server = programs::postgres("postgres");
        let folder = tempfile::Builder::new().prefix("tablehost-postgres-").tempdir_in("/tmp").unwrap().keep();
        hand_over(&folder);
        let write = |name: &str, content: &str| {
            fs::write(folder.join(name), content).unwrap();
            hand_over(&folder.join(name));
        };

        let reserved = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
        reserved.set_reuse_address(true).unwrap();
        reserved.bind(&SocketAddr::from(([127, 0, 0, 1], 0)).into()).unwrap();
        let port = reserved.local_addr().unwrap().as_socket().unwrap().port();
        let mut keeper = as_owner_of(&folder, Path::new("/bin/sh"));
        keeper.args(["-c", KEEPER]).arg(server);
        let keeper = keeper.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let cluster = Self { keeper, folder: folder.clone(), port, _reserved: reserved };

        write("password", Self::PASSWORD);
        let options = ["-D", "data", "-U", "club", "--pwfile=password", "-A", "scram-sha-256", "-E", "UTF8", "-N"];
        run(as_owner_of(&folder, &programs::postgres("initdb")).args(options));
        write("data/postgresql.auto.conf", &format!("{SETTINGS}port = {port}\nssl = {}\n", tls.is_some()));
        if let Some(tls) = tls {
            write("data/server.crt", &tls.certificate);
            write("data/server.key", &tls.key);
            write("data/pg_hba.conf", "hostssl all all 127.0.0.1/32 scram-sha-256\n");
        }
        cluster.start();
        cluster
    }

    pub fn url(&self, database: &str) -> String {
        format!("postgres://club:{}@127.0.0.1:{}/{database}", Self::PASSWORD, self.port)
    }

    /// Gives its address.
    pub fn new_database(&self) -> String {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let name = format!("club{}", COUNT.fetch_add(1, Ordering::Relaxed));
        run(client("createdb").args(["--maintenance-db", &self.url("postgres"), &name]));
        self.url(&name)
    }

    pub fn start(&self) {
        writeln!(self.keeper.stdin.as_ref().unwrap()).unwrap();
        let mut ask = client("pg_isready");
        ask.args(["-q", "-d", &self.url("postgres")]);
        eventually("PostgreSQL is ready", || ask.status().unwrap().success());
    }

    /// As a crash does, with no checkpoint.
    pub fn stop(&self) {
        writeln!(self.keeper.stdin.as_ref().unwrap()).unwrap();
        eventually("PostgreSQL has stopped", || !self.folder.join("data/postmaster.pid").exists());
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", fs::read_to_string(self.folder.join("log")).unwrap_or_default());
        }
        // This closes its input first.
        self.keeper.wait().ok();
    }
}

fn client(program: &str) -> Command {
    let mut command = Command::new(programs::postgres(program));
    command.env_clear();
    command
}

/// The stdout of a command that must succeed.
#[track_caller]
fn run(command: &mut Command) -> Vec<u8> {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

/// Makes a file or folder private to the server's user. That is never root, as which PostgreSQL refuses to run.
fn hand_over(path: &Path) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
        const NOBODY: u32 = 65_534;
        fs::set_permissions(path, fs::Permissions::from_mode(0o700)).unwrap();
        if path.metadata().unwrap().uid() == 0 {
            chown(path, Some(NOBODY), Some(NOBODY)).unwrap();
        }
    }
}

/// A command that runs in the folder, as the folder's owner.
fn as_owner_of(folder: &Path, program: &Path) -> Command {
    let mut command = Command::new(program);
    command.env_clear().env("PATH", "/usr/bin:/bin").env("LC_ALL", "C").current_dir(folder);
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        use std::os::unix::process::CommandExt;
        // In a group of its own, the keeper is left to clear up after Ctrl-C.
        command.uid(folder.metadata().unwrap().uid()).process_group(0);
    }
    command
}
