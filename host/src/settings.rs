//! Flags and variables, resolved once. Nothing else reads the environment, and no setting is a relative path.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, bail, ensure};
use etcetera::BaseStrategy;
use tracing::Level;

use crate::lock;
use crate::pages::LinkKeys;
use crate::services::Policy;
use crate::store::Database;
use crate::table::{LOCAL_TABLE, Share};
use crate::terminal::quoted;

/// Of a bearer token that the user chose.
pub const MIN_TOKEN_CHARS: usize = 16;
/// Each of dndkit's variables has a twin of ours, which wins, and an older name.
const PREFIXES: [&str; 3] = ["TABLEHOST_", "DNDKIT_", "GAMEMASTER_"];

/// Where things are, and how the host runs.
pub struct Settings {
    pub data_dir: PathBuf,
    /// The data folder and dndkit's, where a flag or variable chose them.
    pub chosen_data_dir: Option<PathBuf>,
    pub chosen_dndkit_dir: Option<PathBuf>,
    /// dndkit's folder, which is only ever read.
    pub dndkit_dir: Option<PathBuf>,
    /// Where compiled code is kept. Without one, each start compiles.
    pub cache_dir: Option<PathBuf>,
    /// The folders that uploads may come from, besides `files` in the data folder.
    pub files: Vec<PathBuf>,
    pub variables: Variables,
    pub toolsets: Option<String>,
    pub read_only: bool,
    pub log_level: Level,
    pub dice_seed: Option<u64>,
    /// None while the live pages are off.
    pub web: Option<Web>,
    /// None for a laptop's own table.
    pub hosted: Option<Hosted>,
    /// What was ignored and why, to be logged once there is a log.
    pub warnings: Vec<String>,
}

/// What one of a shared host's tables has, in place of a laptop's folders and variables.
pub struct Hosted {
    pub id: String,
    pub name: String,
    pub database: Arc<Database>,
    pub share: Arc<Share>,
    pub policy: Policy,
    pub link_keys: LinkKeys,
    /// Where its pages are, without a closing slash.
    pub pages_url: String,
}

/// The variables of serving over HTTP.
pub struct Http {
    /// Whether the laptop's own table is to be served so.
    pub is_transport: bool,
    pub host: String,
    pub port: u16,
    pub token: Option<String>,
    pub metrics_token: Option<String>,
}

/// Where the live pages listen.
#[derive(Clone)]
pub struct Web {
    pub host: String,
    pub port: u16,
    /// The address that phones use, without a closing slash.
    pub url: Option<String>,
}

/// The variables of services and plugins, whose prefixes only their manifests know.
#[derive(Default)]
pub struct Variables {
    /// In place of the environment: a hosted table's, or none for a demo.
    given: Option<BTreeMap<String, String>>,
    /// Each group is read once, so that its warnings are logged once.
    groups: Mutex<BTreeMap<String, BTreeMap<String, String>>>,
}

impl Variables {
    pub fn only(given: BTreeMap<String, String>) -> Self {
        Self { given: Some(given), groups: Mutex::default() }
    }

    /// Those that are set, by their names without the prefix.
    pub fn starting_with(&self, prefix: &str) -> BTreeMap<String, String> {
        if let Some(given) = &self.given {
            let own = |(name, value): (&String, &String)| Some((name.strip_prefix(prefix)?.to_owned(), value.clone()));
            return given.iter().filter_map(own).collect();
        }
        let read = || {
            let mut environment = Environment::default();
            let names = env::vars_os().filter_map(|(name, _)| name.into_string().ok());
            let group = names.filter_map(|name| Some((name.strip_prefix(prefix)?.to_owned(), environment.get(&name)?)));
            let group = group.collect();
            environment.warnings.iter().for_each(|warning| tracing::warn!("{warning}"));
            group
        };
        lock(&self.groups).entry(prefix.to_owned()).or_insert_with(read).clone()
    }

    pub fn has_any_of_dndkit(&self) -> bool {
        PREFIXES[1..].iter().any(|prefix| !self.starting_with(prefix).is_empty())
    }
}

impl Settings {
    pub fn resolve(
        data_dir: Option<&Path>,
        files: &[PathBuf],
        toolsets: Option<String>,
        read_only: bool,
    ) -> Result<Self> {
        let mut environment = Environment::default();
        let platform = etcetera::base_strategy::choose_native_strategy().ok();

        let storage_dir = PREFIXES.iter().find_map(|prefix| environment.folder(&format!("{prefix}STORAGE_DIR")));
        let flag = data_dir.filter(|path| environment.is_filled("--data-dir", &path.to_string_lossy()));
        let chosen_data_dir = match flag {
            Some(path) => Some(absolute(path)?),
            None => environment.folder("TABLEHOST_DATA_DIR").or_else(|| storage_dir.clone()),
        };
        let data_home = platform.as_ref().map(local_data_dir);
        let data_dir = chosen_data_dir.clone().or_else(|| Some(data_home.as_ref()?.join("tablehost")));

        let flags = files.iter().filter(|path| environment.is_filled("--files", &path.to_string_lossy()));
        let mut files = flags.map(|path| absolute(path)).collect::<Result<Vec<_>>>()?;
        let listed = environment.get("TABLEHOST_FILES").unwrap_or_default();
        let listed = env::split_paths(&listed).filter(|path| !path.as_os_str().is_empty());
        files.extend(listed.filter_map(|path| environment.absolute("A folder in TABLEHOST_FILES", &path)));
        let missing = files.iter().filter(|folder| !folder.is_dir());
        environment.warnings.extend(missing.map(|path| format!("{} is granted, but is no folder.", path.display())));

        let dice_seed = environment.get("TABLEHOST_DICE_SEED").map(|seed| seed.parse()).transpose();
        let dice_seed = dice_seed.context("TABLEHOST_DICE_SEED must be a whole number")?;
        if dice_seed.is_some() {
            environment.warnings.push("TABLEHOST_DICE_SEED is set: the dice are predictable.".to_owned());
        }
        Ok(Self {
            data_dir: data_dir.context("there is no home folder: pass --data-dir or set TABLEHOST_DATA_DIR")?,
            chosen_data_dir,
            chosen_dndkit_dir: storage_dir.clone(),
            dndkit_dir: storage_dir.or_else(|| data_home.as_deref().map(default_dndkit_dir)),
            cache_dir: environment
                .folder("TABLEHOST_CACHE_DIR")
                .or_else(|| Some(platform?.cache_dir().join("tablehost").join("compiled"))),
            files,
            variables: Variables::default(),
            toolsets: toolsets
                .or_else(|| environment.get("TABLEHOST_TOOLSETS"))
                .or_else(|| environment.get("COZYVTT_MCP_TOOLSETS")),
            read_only,
            log_level: log_level(environment.twin("LOG_LEVEL")),
            web: environment.web(),
            dice_seed,
            hosted: None,
            warnings: environment.warnings,
        })
    }

    /// For one of a shared host's tables. Nothing of the host's own environment carries over.
    pub fn for_table(&self, hosted: Hosted, variables: Variables, toolsets: Option<String>, read_only: bool) -> Self {
        Self {
            data_dir: self.data_dir.clone(),
            chosen_data_dir: self.chosen_data_dir.clone(),
            chosen_dndkit_dir: None,
            dndkit_dir: None,
            cache_dir: self.cache_dir.clone(),
            files: Vec::new(),
            variables,
            toolsets,
            read_only: read_only || self.read_only,
            log_level: self.log_level,
            dice_seed: self.dice_seed,
            web: None,
            hosted: Some(hosted),
            warnings: Vec::new(),
        }
    }

    /// A command for the user to paste, with the flags that make it reach this table.
    pub fn command(&self, words: &str) -> String {
        let mut command = format!("tablehost {words}");
        if let Some(hosted) = &self.hosted {
            command += &format!(" --table {}", hosted.name);
        }
        if let Some(folder) = &self.chosen_data_dir {
            command += &format!(" --data-dir {}", quoted(&folder.to_string_lossy()));
        }
        command
    }

    pub fn table_id(&self) -> &str {
        self.hosted.as_ref().map_or(LOCAL_TABLE, |hosted| &hosted.id)
    }

    pub fn database(&self) -> Arc<Database> {
        self.hosted
            .as_ref()
            .map_or_else(|| Arc::new(Database::in_folder(&self.data_dir)), |hosted| Arc::clone(&hosted.database))
    }
}

impl Http {
    /// None unless `is_wanted`, or the transport is HTTP: over stdio, a wrong port is no reason to stop.
    pub fn resolve(is_wanted: bool) -> Result<Option<Self>> {
        let mut environment = Environment::default();
        let is_transport = match environment.twin("TRANSPORT").map(|name| name.to_lowercase()).as_deref() {
            None | Some("stdio") => false,
            Some("http") => true,
            Some(_) => bail!("TABLEHOST_TRANSPORT, or DNDKIT_TRANSPORT, must be stdio or http"),
        };
        if !is_wanted && !is_transport {
            return Ok(None);
        }
        let port = environment.twin("HTTP_PORT").map_or(Ok(8000), |port| port.parse());
        let (token, metrics_token) = (environment.twin("HTTP_TOKEN"), environment.get("TABLEHOST_METRICS_TOKEN"));
        for (name, token) in [("HTTP_TOKEN", &token), ("METRICS_TOKEN", &metrics_token)] {
            ensure!(
                token.as_deref().is_none_or(is_fit_token),
                "TABLEHOST_{name} needs {MIN_TOKEN_CHARS} or more ASCII characters, with no space"
            );
        }
        let host = environment.twin("HTTP_HOST").unwrap_or_else(|| "127.0.0.1".to_owned());
        Ok(Some(Self {
            is_transport,
            host: host.trim_matches(['[', ']']).to_owned(),
            port: port.context("TABLEHOST_HTTP_PORT, or DNDKIT_HTTP_PORT, must be a port from 0 to 65535")?,
            token,
            metrics_token,
        }))
    }
}

pub fn is_fit_token(token: &str) -> bool {
    token.len() >= MIN_TOKEN_CHARS && token.bytes().all(|byte| byte.is_ascii_graphic())
}

/// One variable, for a command that names it.
pub fn variable(name: &str) -> Option<String> {
    Environment::default().get(name)
}

/// An address that links can be made from, without its closing slash.
pub fn base_url(text: &str) -> Option<String> {
    let url = text.trim_end_matches('/');
    let rest = url.strip_prefix("http://").or(url.strip_prefix("https://"))?;
    rest.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-._~%:/[]".contains(&byte)).then(|| url.to_owned())
}

/// A path from the command line, where no shell may have expanded `~`.
pub fn absolute(path: &Path) -> Result<PathBuf> {
    let expanded = expand_home(path).context("there is no home folder for ~ to stand for")?;
    std::path::absolute(&expanded).with_context(|| format!("cannot use the path \"{}\"", path.display()))
}

pub fn expand_home(path: &Path) -> Option<PathBuf> {
    match path.strip_prefix("~") {
        Ok(rest) => Some(etcetera::home_dir().ok()?.join(rest)),
        Err(_) => Some(path.to_owned()),
    }
}

/// On Windows a database belongs in `%LOCALAPPDATA%`, which `etcetera` knows as the cache folder: it must not roam.
fn local_data_dir(platform: &impl BaseStrategy) -> PathBuf {
    if cfg!(windows) { platform.cache_dir() } else { platform.data_dir() }
}

fn default_dndkit_dir(data_home: &Path) -> PathBuf {
    let (current, older) = (data_home.join("dndkit"), data_home.join("gamemaster-mcp"));
    if !current.exists() && older.exists() { older } else { current }
}

/// Takes Python's names for the levels too.
fn log_level(name: Option<String>) -> Level {
    match name.unwrap_or_default().to_ascii_uppercase().as_str() {
        "DEBUG" => Level::DEBUG,
        "WARN" | "WARNING" => Level::WARN,
        "ERROR" | "CRITICAL" => Level::ERROR,
        _ => Level::INFO,
    }
}

#[derive(Default)]
struct Environment {
    warnings: Vec<String>,
}

impl Environment {
    fn get(&mut self, name: &str) -> Option<String> {
        let Ok(value) = env::var_os(name)?.into_string() else {
            self.warnings.push(format!("{name} is not UTF-8, so it counts as unset."));
            return None;
        };
        // A password may begin or end with a space.
        let is_padding = |letter: char| {
            matches!(letter, '\r' | '\n' | '\u{feff}') || (letter.is_whitespace() && !name.ends_with("_PASSWORD"))
        };
        let value = value.trim_matches(is_padding);
        self.is_filled(name, value).then(|| value.to_owned())
    }

    /// One of dndkit's variables, under any of its names.
    fn twin(&mut self, name: &str) -> Option<String> {
        PREFIXES.iter().find_map(|prefix| self.get(&format!("{prefix}{name}")))
    }

    /// The game goes on without its pages, so a wrong value only warns.
    fn web(&mut self) -> Option<Web> {
        let Ok(port) = self.twin("WEB_PORT")?.parse() else {
            self.warnings.push("WEB_PORT is not a port from 0 to 65535, so the pages are off.".to_owned());
            return None;
        };
        let given = self.twin("WEB_URL").map(|url| base_url(&url));
        if given == Some(None) {
            self.warnings.push("WEB_URL is not like https://host/path, so it is ignored.".to_owned());
        }
        let host = self.twin("WEB_HOST").unwrap_or_else(|| "127.0.0.1".to_owned());
        Some(Web { host: host.trim_matches(['[', ']']).to_owned(), port, url: given.flatten() })
    }

    /// Clients pass an option that the user left out as nothing, or as its unfilled `${placeholder}`.
    fn is_filled(&mut self, name: &str, value: &str) -> bool {
        let fault = match value.trim() {
            "" => "empty",
            value if value.starts_with("${") && value.contains('}') => "an unfilled ${...} placeholder",
            _ => return true,
        };
        self.warnings.push(format!("{name} is {fault}, so it counts as unset."));
        false
    }

    /// A client starts its servers in a folder of its own choice, so a relative path would point anywhere.
    fn folder(&mut self, name: &str) -> Option<PathBuf> {
        let path = PathBuf::from(self.get(name)?);
        self.absolute(name, &path)
    }

    fn absolute(&mut self, name: &str, path: &Path) -> Option<PathBuf> {
        let path = expand_home(path).filter(|path| path.is_absolute());
        if path.is_none() {
            self.warnings.push(format!("{name} is not an absolute path, so it is ignored."));
        }
        path
    }
}
