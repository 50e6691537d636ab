//! Flags and variables, resolved once into plain data. Nothing else reads the environment, and no setting is a relative
//! path.

pub mod replaced;
mod variables;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use etcetera::BaseStrategy;
use tracing::Level;

pub use variables::Variables;

/// Of a bearer token that the user chose.
pub const MIN_TOKEN_CHARS: usize = 16;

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
    /// What was ignored and why, to be logged once there is a log.
    pub warnings: Vec<String>,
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

/// Where other programs keep their settings.
pub struct UserFolders {
    pub home: PathBuf,
    pub settings: PathBuf,
}

impl UserFolders {
    pub fn find() -> Option<Self> {
        let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
        // There, that is `Application Support`.
        let settings = if cfg!(target_os = "macos") { platform.data_dir() } else { platform.config_dir() };
        Some(Self { home: platform.home_dir().to_owned(), settings })
    }
}

impl Settings {
    pub fn resolve(
        data_dir: Option<&Path>,
        files: &[PathBuf],
        toolsets: Option<String>,
        read_only: bool,
    ) -> Result<Self> {
        let variables = Variables::from_environment();
        let mut reader = Reader { variables: &variables, warnings: Vec::new() };
        let platform = etcetera::base_strategy::choose_native_strategy().ok();

        let storage_dir =
            replaced::TWIN_PREFIXES.iter().find_map(|prefix| reader.folder(&format!("{prefix}STORAGE_DIR")));
        let chosen_data_dir = match data_dir.filter(|path| reader.is_filled("--data-dir", path)) {
            Some(path) => Some(absolute(path)?),
            None => reader.folder("TABLEHOST_DATA_DIR").or_else(|| storage_dir.clone()),
        };
        let data_home = platform.as_ref().map(local_data_dir);
        let data_dir = chosen_data_dir.clone().or_else(|| Some(data_home.as_ref()?.join("tablehost")));
        let default_cache_dir = || Some(platform?.cache_dir().join("tablehost").join("compiled"));
        let listed_toolsets = variables.get("TABLEHOST_TOOLSETS").or(variables.get(replaced::TOOLSETS));
        Ok(Self {
            data_dir: data_dir.context("there is no home folder: pass --data-dir or set TABLEHOST_DATA_DIR")?,
            chosen_data_dir,
            chosen_dndkit_dir: storage_dir.clone(),
            dndkit_dir: storage_dir.or_else(|| data_home.as_deref().map(replaced::default_dndkit_dir)),
            cache_dir: reader.folder("TABLEHOST_CACHE_DIR").or_else(default_cache_dir),
            files: reader.granted_folders(files)?,
            toolsets: toolsets.or(listed_toolsets.map(str::to_owned)),
            read_only,
            log_level: log_level(variables.twin("LOG_LEVEL").unwrap_or_default()),
            web: reader.web(),
            dice_seed: reader.dice_seed()?,
            warnings: reader.warnings,
            variables,
        })
    }
}

impl Http {
    /// None unless `is_wanted`, or the transport is HTTP: over stdio, a wrong port is no reason to stop.
    pub fn resolve(variables: &Variables, is_wanted: bool) -> Result<Option<Self>> {
        let is_transport = match variables.twin("TRANSPORT").map(str::to_lowercase).as_deref() {
            None | Some("stdio") => false,
            Some("http") => true,
            Some(_) => bail!("TABLEHOST_TRANSPORT, or DNDKIT_TRANSPORT, must be stdio or http"),
        };
        if !is_wanted && !is_transport {
            return Ok(None);
        }
        let port = variables.twin("HTTP_PORT").map_or(Ok(8000), str::parse);
        let (token, metrics_token) = (variables.twin("HTTP_TOKEN"), variables.get("TABLEHOST_METRICS_TOKEN"));
        for (name, token) in [("HTTP_TOKEN", token), ("METRICS_TOKEN", metrics_token)] {
            ensure!(
                token.is_none_or(is_fit_token),
                "TABLEHOST_{name} needs {MIN_TOKEN_CHARS} or more ASCII characters, with no space"
            );
        }
        Ok(Some(Self {
            is_transport,
            host: listening_host(variables.twin("HTTP_HOST")),
            port: port.context("TABLEHOST_HTTP_PORT, or DNDKIT_HTTP_PORT, must be a port from 0 to 65535")?,
            token: token.map(str::to_owned),
            metrics_token: metrics_token.map(str::to_owned),
        }))
    }
}

pub fn is_fit_token(token: &str) -> bool {
    token.len() >= MIN_TOKEN_CHARS && token.bytes().all(|byte| byte.is_ascii_graphic())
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

fn listening_host(given: Option<&str>) -> String {
    given.unwrap_or("127.0.0.1").trim_matches(['[', ']']).to_owned()
}

/// Takes Python's names for the levels too.
fn log_level(name: &str) -> Level {
    match name.to_ascii_uppercase().as_str() {
        "DEBUG" => Level::DEBUG,
        "WARN" | "WARNING" => Level::WARN,
        "ERROR" | "CRITICAL" => Level::ERROR,
        _ => Level::INFO,
    }
}

/// Reads the settings whose wrong values are only warned of.
struct Reader<'a> {
    variables: &'a Variables,
    warnings: Vec<String>,
}

impl Reader<'_> {
    /// The game goes on without its pages, so a wrong value only warns.
    fn web(&mut self) -> Option<Web> {
        let Ok(port) = self.variables.twin("WEB_PORT")?.parse() else {
            self.warnings.push("WEB_PORT is not a port from 0 to 65535, so the pages are off.".to_owned());
            return None;
        };
        let given = self.variables.twin("WEB_URL").map(base_url);
        if given == Some(None) {
            self.warnings.push("WEB_URL is not like https://host/path, so it is ignored.".to_owned());
        }
        Some(Web { host: listening_host(self.variables.twin("WEB_HOST")), port, url: given.flatten() })
    }

    fn dice_seed(&mut self) -> Result<Option<u64>> {
        let Some(seed) = self.variables.get("TABLEHOST_DICE_SEED") else { return Ok(None) };
        self.warnings.push("TABLEHOST_DICE_SEED is set: the dice are predictable.".to_owned());
        seed.parse().map(Some).context("TABLEHOST_DICE_SEED must be a whole number")
    }

    fn granted_folders(&mut self, flags: &[PathBuf]) -> Result<Vec<PathBuf>> {
        let flags = flags.iter().filter(|path| self.is_filled("--files", path));
        let mut folders = flags.map(|path| absolute(path)).collect::<Result<Vec<_>>>()?;
        let listed = std::env::split_paths(self.variables.get("TABLEHOST_FILES").unwrap_or_default());
        let listed = listed.filter(|path| !path.as_os_str().is_empty());
        folders.extend(listed.filter_map(|path| self.absolute("A folder in TABLEHOST_FILES", &path)));
        for missing in folders.iter().filter(|folder| !folder.is_dir()) {
            self.warnings.push(format!("{} is granted, but is no folder.", missing.display()));
        }
        Ok(folders)
    }

    fn is_filled(&mut self, flag: &str, path: &Path) -> bool {
        let Err(fault) = variables::filled(&path.to_string_lossy()) else { return true };
        self.warnings.push(variables::counts_as_unset(flag, fault));
        false
    }

    /// A client starts its servers in a folder of its own choice, so a relative path would point anywhere.
    fn folder(&mut self, name: &str) -> Option<PathBuf> {
        self.absolute(name, self.variables.get(name)?.as_ref())
    }

    fn absolute(&mut self, name: &str, path: &Path) -> Option<PathBuf> {
        let path = expand_home(path).filter(|path| path.is_absolute());
        if path.is_none() {
            self.warnings.push(format!("{name} is not an absolute path, so it is ignored."));
        }
        path
    }
}
