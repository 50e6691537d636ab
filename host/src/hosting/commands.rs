//! `tablehost table`. Only a token or an address goes to stdout beside a list or an export, so that scripts can take it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::ValueEnum;
use serde_json::json;

use super::profile::{self, Profile, is_table_name, new_token};
use super::{Registry, connector, links, moving, parse_limit};
use crate::catalog::PluginPool;
use crate::settings;
use crate::store::{Changes, StoreError, TableRow};
use crate::table::{LOCAL_TABLE, Limit};
use crate::util::terminal::{agrees, print, tell};
use crate::util::{excerpt, now_ms};

const MAX_VARIABLES: usize = 200;
const MAX_VALUE_BYTES: usize = 8 << 10;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make a table, and print its token
    Create {
        name: String,
        #[command(flatten)]
        edits: Edits,
        /// How long the token works, such as 30d, 12h, 5m or 90s [default: until it is replaced]
        #[arg(long, value_name = "TIME", value_parser = parse_life)]
        expires: Option<i64>,
    },
    /// List the tables
    List {
        /// Print one JSON object a line
        #[arg(long)]
        json: bool,
    },
    /// Change a table's toolsets (--toolsets), whether it is --read-only, its limits or its variables
    Set {
        name: String,
        #[command(flatten)]
        edits: Edits,
    },
    /// Print a new token for a table, and end its old one
    Token {
        name: String,
        /// How long it works, such as 30d, 12h, 5m or 90s [default: until it is replaced]
        #[arg(long, value_name = "TIME", value_parser = parse_life)]
        expires: Option<i64>,
        /// Make no new one, and shut every way into the table until one is made: its pages, connector address and OAuth too
        #[arg(long, conflicts_with = "expires")]
        revoke: bool,
    },
    /// Print a new secret address for a client that can send no token, such as claude.ai or ChatGPT, and end the old one
    Connector {
        name: String,
        /// How long it works, such as 30d, 12h, 5m or 90s [default: until it is replaced]
        #[arg(long, value_name = "TIME", value_parser = parse_life)]
        expires: Option<i64>,
        /// Make no new one
        #[arg(long, conflicts_with = "expires")]
        revoke: bool,
    },
    /// Print the links of a table's pages
    Links {
        name: String,
        /// First end all of its links, the players' too
        #[arg(long)]
        renew: bool,
    },
    /// Write a whole table to stdout. `local` is this computer's own
    Export { name: String },
    /// Make a table from an export, and print its token. `local` is this computer's own
    Import {
        name: String,
        file: PathBuf,
        /// Overwrite the table of that name, which keeps its token. What it holds is first copied to backups/
        #[arg(long)]
        replace: bool,
        /// Agree to its plugins and limits, without the question
        #[arg(long, short)]
        yes: bool,
    },
    /// Delete a table with all its data
    Remove {
        name: String,
        /// Without the question
        #[arg(long, short)]
        yes: bool,
    },
}

#[derive(clap::Args)]
pub struct Edits {
    /// Undo --read-only
    #[arg(long, conflicts_with = "read_only")]
    writable: bool,
    /// One of calls, concurrency, guest-seconds, memory-mib, storage-mib and pages. May be repeated
    #[arg(long, value_name = "NAME=N", value_parser = parse_limit)]
    limit: Vec<(Limit, u32)>,
    /// A variable of a service or plugin. Without a value, it is taken from the environment. May be repeated
    #[arg(long = "var", value_name = "NAME[=VALUE]")]
    variables: Vec<String>,
    /// Remove a variable, or a limit of the table's own. May be repeated
    #[arg(long, value_name = "NAME")]
    unset: Vec<String>,
}

impl Command {
    /// Whether `--read-only` forbids it. To `create` and `set`, that flag is the table's setting.
    pub fn breaks_read_only(&self) -> bool {
        match self {
            Self::Token { .. } | Self::Connector { .. } | Self::Import { .. } | Self::Remove { .. } => true,
            Self::Links { renew, .. } => *renew,
            Self::Create { .. } | Self::Set { .. } | Self::List { .. } | Self::Export { .. } => false,
        }
    }

    /// Here the toolsets and `read_only` of the registry's own table are what is to be set.
    pub async fn run(self, registry: &Registry, pool: &PluginPool) -> Result<()> {
        let (database, mut changes) = (&registry.database, Changes::default());
        match self {
            Self::Create { name, edits, expires } => {
                check_name(&name)?;
                let (id, mut profile, (text, token)) = (profile::new_id(), Profile::new(), new_token(expires));
                edits.apply(registry, pool, &id, &mut profile).await?;
                changes.add_table(&id, &name, profile.stored()?);
                changes.set_token(&id, Some(token));
                changes.set_access_from(&id, profile::this_second_ms());
                database.apply(changes).await.map_err(|error| match error {
                    StoreError::Conflict => {
                        anyhow!("the table {name} exists. `tablehost table token {name}` gives it a new token")
                    }
                    other => other.into(),
                })?;
                show_token(&name, &text)
            }
            Self::List { json } => list(registry, json).await,
            Self::Set { name, edits } => {
                let table = registry.find(&name).await?;
                let mut profile = registry.profile(&table).await?;
                edits.apply(registry, pool, &table.id, &mut profile).await?;
                changes.set_settings(&table, profile.stored()?);
                database.apply(changes).await?;
                tell(&format!("{name} is changed, from its next request on."))
            }
            Self::Token { name, revoke: true, .. } => {
                let table = registry.find(&name).await?;
                changes.set_settings(&table, registry.profile(&table).await?.without_connector().stored()?);
                changes.set_token(&table.id, None);
                changes.set_access_from(&table.id, profile::this_second_ms() + 1000);
                database.apply(changes).await?;
                profile::next_second().await;
                tell(&format!(
                    "{name} is shut, its pages and OAuth too. `tablehost table token {name}` opens it again, with the \
                     links that it had: `tablehost table links {name} --renew` ends those."
                ))
            }
            Self::Token { name, expires, .. } => {
                let (table, (text, token)) = (registry.find(&name).await?, new_token(expires));
                changes.set_token(&table.id, Some(token));
                if table.token.is_none() && table.access_from_ms == 0 {
                    changes.set_access_from(&table.id, profile::this_second_ms());
                }
                database.apply(changes).await?;
                show_token(&name, &text)
            }
            Self::Connector { name, revoke: true, .. } => connector::revoke(registry, &name).await,
            Self::Connector { name, expires, .. } => connector::renew(registry, &name, expires).await,
            Self::Links { name, renew } => {
                let table = registry.table(&registry.find(&name).await?, pool).await?;
                links::Command { renew: renew.then_some(None) }.run(&table, Some(registry), None).await
            }
            Self::Export { name } => moving::export(registry, &name).await.context("the export was not written whole"),
            Self::Import { name, file, replace, yes } => {
                let imported = moving::import(registry, pool, &name, &settings::absolute(&file)?, replace, yes).await;
                match imported.with_context(|| format!("{} was not imported", file.display()))? {
                    Some(token) => show_token(&name, &token),
                    None => tell(&format!("{name} is imported.")),
                }
            }
            Self::Remove { name, yes } => {
                let id = registry.find(&name).await?.id;
                changes.remove_table(&id);
                let agreed = yes || agrees(&format!("Delete {name} with all its data?"))?;
                ensure!(agreed, "{name} is not removed. To agree without the question, pass --yes");
                database.apply(changes).await?;
                registry.clear_after(&id).await?;
                profile::next_second().await;
                tell(&format!("{name} is removed."))
            }
        }
    }
}

impl Edits {
    async fn apply(self, registry: &Registry, pool: &PluginPool, id: &str, profile: &mut Profile) -> Result<()> {
        let host = &registry.local;
        profile.read_only = (profile.read_only || host.read_only) && !self.writable;
        let (limits, names): (Vec<_>, Vec<_>) =
            self.unset.iter().partition(|name| Limit::from_str(name, false).is_ok());
        profile.limits.retain(|limit, _| !limits.contains(&&limit.to_string()));
        profile.limits.extend(self.limit);

        // Without the old key, the variables can still be replaced all together.
        let is_named =
            |old: &String| names.contains(&old) || self.variables.iter().any(|new| new.split('=').next() == Some(old));
        let known = profile.variables.as_ref().map(|old| old.names.clone()).unwrap_or_default();
        if let Some(unknown) = names.iter().find(|name| !known.contains(name)) {
            bail!("the table has no variable or limit called {:?}", excerpt(unknown, 60));
        }
        let mut variables = if known.iter().all(is_named) {
            BTreeMap::new()
        } else {
            profile.decrypt_variables(&registry.cipher, id)?
        };
        variables.retain(|name, _| !names.contains(&name));
        for given in &self.variables {
            let (name, value) = parse_variable(given, &pool.variable_prefixes(), &host.variables)?;
            variables.insert(name, value);
        }
        ensure!(variables.len() <= MAX_VARIABLES, "a table has at most {MAX_VARIABLES} variables");
        profile.encrypt_variables(&registry.cipher, id, &variables)?;

        if let Some(toolsets) = &host.toolsets {
            registry.setup_of(id, "", profile)?.inventory(pool, &[]).await?.select(Some(toolsets), false)?;
            profile.toolsets = Some(toolsets.clone());
        }
        Ok(())
    }
}

/// No message repeats the value, or a name that may be one.
fn parse_variable(given: &str, prefixes: &[String], environment: &settings::Variables) -> Result<(String, String)> {
    let (name, value) = given.split_once('=').map_or((given, None), |(name, value)| (name, Some(value.to_owned())));
    let is_name = name.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit() || byte == b'_');
    ensure!(
        is_name && prefixes.iter().any(|prefix| name.starts_with(prefix)),
        "write --var as NAME=VALUE or NAME, where the name starts with {}",
        prefixes.join(", ")
    );
    let value = value.or_else(|| environment.get(name).map(str::to_owned)).filter(|value| !value.is_empty());
    let value = value.with_context(|| format!("{name} has no value. To remove it, pass --unset {name}"))?;
    ensure!(value.len() <= MAX_VALUE_BYTES, "{name} is over {MAX_VALUE_BYTES} bytes");
    Ok((name.to_owned(), value))
}

/// In milliseconds.
fn parse_life(text: &str) -> Result<i64, &'static str> {
    let units = [('s', 1), ('m', 60), ('h', 3_600), ('d', 86_400)];
    let life =
        |(unit, seconds): (char, i64)| Some(i64::from(text.strip_suffix(unit)?.parse::<u16>().ok()?) * seconds * 1000);
    units
        .into_iter()
        .find_map(life)
        .filter(|life| *life > 0)
        .ok_or("write it like 30d, 12h, 5m or 90s, with up to 65535")
}

pub(super) fn check_name(name: &str) -> Result<()> {
    ensure!(name != LOCAL_TABLE, "the name {LOCAL_TABLE} stands for this computer's own table");
    ensure!(is_table_name(name), "a table's name is 1 to 40 of a-z, 0-9 and -, and does not start with -");
    Ok(())
}

async fn list(registry: &Registry, as_json: bool) -> Result<()> {
    let tables = registry.database.tables().await?;
    if tables.is_empty() {
        tell("There is no table. `tablehost table create NAME` makes one.")?;
    }
    for table in tables {
        let (profile, database) = (registry.profile(&table).await?, &registry.database);
        let plugins: Vec<_> = database.table_plugins(&table.id).await?.into_iter().map(|(name, _)| name).collect();
        let (bytes, token) = (database.sizes(&table.id).await?.values().sum::<i64>(), token_state(&table));
        let connector = profile.connector.as_ref().map(|it| state_until(it.expires_ms));
        let (toolsets, variables) =
            (profile.toolsets.unwrap_or("all".to_owned()), profile.variables.map(|all| all.names));
        let variables = variables.unwrap_or_default();
        let line = if as_json {
            let (name, read_only, limits) = (table.name, profile.read_only, profile.limits);
            json!({"name": name, "token": token, "connector": connector, "toolsets": toolsets, "read_only": read_only, "plugins": plugins,
                   "variables": variables, "limits": limits, "bytes": bytes})
            .to_string()
        } else {
            let limits = profile.limits.iter().map(|(limit, number)| format!("{limit}={number}")).collect();
            let lists = [("plugins", plugins), ("variables", variables), ("limits", limits)];
            let lists = lists.iter().filter(|(_, list)| !list.is_empty());
            let rest: String = lists.map(|(title, list)| format!("; {title} {}", list.join(", "))).collect();
            let mode = if profile.read_only { ", read-only" } else { "" };
            let connector = connector.map(|state| format!("; connector address {state}")).unwrap_or_default();
            format!("{}  token {token}{connector}; {} kB; toolsets {toolsets}{mode}{rest}", table.name, bytes / 1000)
        };
        print(&line)?;
    }
    Ok(())
}

fn token_state(table: &TableRow) -> String {
    table.token.as_ref().map_or("revoked".to_owned(), |token| state_until(token.expires_ms))
}

fn state_until(expires_ms: i64) -> String {
    match chrono::DateTime::from_timestamp_millis(expires_ms) {
        _ if expires_ms <= now_ms() => "expired".to_owned(),
        Some(end) => end.format("valid until %Y-%m-%d %H:%M UTC").to_string(),
        None => "valid".to_owned(),
    }
}

fn show_token(name: &str, token: &str) -> Result<()> {
    tell(&format!("The token of {name}, which is shown only this once:"))?;
    print(token).with_context(|| format!("it was not printed. `tablehost table token {name}` makes another"))
}
