//! Throwaway PostgreSQL clusters, which end with the test process however that ends.

use std::io::Write;
use std::net::SocketAddr;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};
use std::{env, fs, io, thread};

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use socket2::{Domain, Socket, Type};

use super::eventually;
use crate::install::said;
use crate::support::text;

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65_534;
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

pub fn authority(name: &str) -> CertifiedIssuer<'static, KeyPair> {
    let mut params = CertificateParams::default();
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    params.distinguished_name.push(DnType::CommonName, name);
    CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap()
}

pub fn dump(url: &str) -> Vec<u8> {
    said(client("pg_dump").arg(url).output().unwrap(), 0).into_bytes()
}

pub fn psql(url: &str, sql: &str) {
    said(client("psql").args([url, "-v", "ON_ERROR_STOP=1", "-c", sql]).output().unwrap(), 0);
}

fn programs() -> Option<&'static Path> {
    static FOLDER: OnceLock<Option<PathBuf>> = OnceLock::new();
    let find = || {
        let configured = Command::new("pg_config").arg("--bindir").output().map(|told| text(&told.stdout));
        let debians = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
        (configured.into_iter().map(|folder| PathBuf::from(folder.trim())))
            .chain(env::split_paths(&env::var_os("PATH").unwrap_or_default()))
            .chain(debians.map(|version| version.path().join("bin")))
            .find(|folder| folder.join("initdb").is_file())
    };
    let found = FOLDER.get_or_init(find).as_deref();
    if found.is_none() {
        assert!(env::var_os("REQUIRE_POSTGRES").is_none(), "PostgreSQL is not installed");
        // Not `eprintln!`, which the harness would keep to itself.
        writeln!(io::stderr(), "Skipped without PostgreSQL: {}", thread::current().name().unwrap_or_default()).ok();
    }
    found
}

fn client(program: &str) -> Command {
    let mut command = Command::new(programs().unwrap().join(program));
    command.env_clear();
    command
}

impl Cluster {
    pub const PASSWORD: &str = "the-password-of-the-database";

    pub fn shared() -> Option<&'static Self> {
        static SHARED: OnceLock<Option<Cluster>> = OnceLock::new();
        programs().and_then(|_| SHARED.get_or_init(|| Self::new(None)).as_ref())
    }

    /// With an authority, it takes only TLS, under a certificate for 127.0.0.1.
    pub fn new(authority: Option<&CertifiedIssuer<KeyPair>>) -> Option<Self> {
        let programs = programs()?;
        let folder = tempfile::Builder::new().prefix("tablehost-postgres-").tempdir_in("/tmp").unwrap().keep();
        let user = (folder.metadata().unwrap().uid() == 0).then_some(NOBODY);
        chown(&folder, user, user).unwrap();
        let as_owner = |program: &Path| {
            let mut command = Command::new(program);
            user.map(|user| command.uid(user).gid(user));
            command.env_clear().env("PATH", "/usr/bin:/bin").env("LC_ALL", "C").current_dir(&folder);
            command
        };
        let write = |name: &str, content: &str| {
            fs::write(folder.join(name), content).unwrap();
            fs::set_permissions(folder.join(name), fs::Permissions::from_mode(0o600)).unwrap();
            chown(folder.join(name), user, user).unwrap();
        };

        let reserved = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
        reserved.set_reuse_address(true).unwrap();
        reserved.bind(&SocketAddr::from(([127, 0, 0, 1], 0)).into()).unwrap();
        let port = reserved.local_addr().unwrap().as_socket().unwrap().port();
        let mut keeper = as_owner(Path::new("/bin/sh"));
        // In a group of its own, so that it is left to clear up after Ctrl-C.
        keeper.args(["-c", KEEPER]).arg(programs.join("postgres")).process_group(0);
        let keeper = keeper.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let cluster = Self { keeper, folder: folder.clone(), port, _reserved: reserved };

        write("password", Self::PASSWORD);
        let options = ["-D", "data", "-U", "club", "--pwfile=password", "-A", "scram-sha-256", "-E", "UTF8", "-N"];
        said(as_owner(&programs.join("initdb")).args(options).output().unwrap(), 0);
        write("data/postgresql.auto.conf", &format!("{SETTINGS}port = {port}\nssl = {}\n", authority.is_some()));
        if let Some(authority) = authority {
            let (key, params) = (KeyPair::generate().unwrap(), CertificateParams::new(["127.0.0.1".to_owned()]));
            write("data/server.crt", &params.unwrap().signed_by(&key, authority).unwrap().pem());
            write("data/server.key", &key.serialize_pem());
            write("data/pg_hba.conf", "hostssl all all 127.0.0.1/32 scram-sha-256\n");
        }
        cluster.start();
        Some(cluster)
    }

    pub fn url(&self, database: &str) -> String {
        format!("postgres://club:{}@127.0.0.1:{}/{database}", Self::PASSWORD, self.port)
    }

    /// Gives its address.
    pub fn new_database(&self) -> String {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let name = format!("club{}", COUNT.fetch_add(1, Ordering::Relaxed));
        said(client("createdb").args(["--maintenance-db", &self.url("postgres"), &name]).output().unwrap(), 0);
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
        if thread::panicking() {
            eprintln!("{}", fs::read_to_string(self.folder.join("log")).unwrap_or_default());
        }
        // This closes its input first.
        self.keeper.wait().ok();
    }
}
