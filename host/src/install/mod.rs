//! `tablehost plugin`: making, checking, installing and removing plugins. Only a person runs these; no tool can.

mod copies;
mod lint;
mod scaffold;
pub mod source;

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use minisign_verify::{PublicKey, Signature};

use crate::catalog::consent::{self, summary};
use crate::catalog::installed::Record;
use crate::catalog::{Inventory, Origin, Plugin, installed_owner};
use crate::contract::Embedded;
use crate::settings;
use crate::store::{Changes, Space};
use crate::table::TableSetup;
use crate::util::terminal::{agrees, print, printable, tell};
use crate::util::{digest, disk, excerpt};

use source::Source;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write a working, tested plugin into a new folder, named after it
    New {
        dir: PathBuf,
        #[arg(long, value_enum, default_value = "rust")]
        language: scaffold::Language,
    },
    /// Check a plugin's schemas, names and needs, and install nothing
    Check {
        /// A file, an HTTPS address or an OCI reference
        source: String,
    },
    /// Install or update a plugin, after showing what it asks for
    Add(Add),
    /// Write one installed plugin and its data to stdout, for `plugin restore` at another table
    Export { name: String },
    /// Put a plugin and its data in place, from `plugin export` or from the copy that an update made
    Restore {
        file: PathBuf,
        /// Without the question
        #[arg(long, short)]
        yes: bool,
    },
    /// List the installed plugins, each with what it may do
    List,
    /// Uninstall a plugin. Its data is kept for when it is installed again
    Remove {
        name: String,
        /// Delete its data too
        #[arg(long)]
        delete_data: bool,
    },
}

#[derive(clap::Args)]
pub struct Add {
    /// A file, an HTTPS address or an OCI reference
    source: String,
    /// Agree to what it asks for, without the question
    #[arg(long, short)]
    yes: bool,
    /// Refuse it unless it has this SHA-256
    #[arg(long, value_name = "HEX")]
    sha256: Option<String>,
    /// Refuse it, and its updates, unless signed with this minisign public key: the key, or its file
    #[arg(long)]
    key: Option<String>,
    /// The signature's file or address [default: SOURCE.minisig, or the image's .minisig layer]
    #[arg(long, value_name = "SOURCE")]
    signature: Option<String>,
}

impl Command {
    /// Whether it reads or changes what is installed.
    pub fn needs_table(&self) -> bool {
        !matches!(self, Self::New { .. } | Self::Check { .. })
    }

    pub fn changes_data(&self) -> bool {
        matches!(self, Self::Add(_) | Self::Restore { .. } | Self::Remove { .. })
    }

    pub async fn run(self, inventory: &Inventory, table: &TableSetup, embedded: &Embedded) -> Result<()> {
        // A hosted table can be read-only without the flag.
        ensure!(!(self.changes_data() && table.read_only), "--read-only refuses to add, restore or remove a plugin");
        match self {
            Self::New { dir, language } => {
                scaffold::write(&settings::absolute(&dir)?, language, inventory, embedded).and_then(|said| print(&said))
            }
            Self::Check { source } => check(&source, inventory, table).await,
            Self::Add(add) => add.run(inventory, table).await,
            Self::Restore { file, yes } => {
                let restored = copies::restore(&settings::absolute(&file)?, yes, inventory, table).await;
                restored.with_context(|| format!("{} is not restored", file.display()))
            }
            Self::Export { name } => copies::export(&name, table).await,
            Self::List => list(inventory, table).await,
            Self::Remove { name, delete_data } => remove(&name, delete_data, table).await,
        }
    }
}

impl Add {
    async fn run(self, inventory: &Inventory, table: &TableSetup) -> Result<()> {
        let source = Source::parse(&self.source)?;
        let refused = || format!("{} is not installed", source.shown());
        let component: Arc<[u8]> = source.component(&table.variables).await.with_context(refused)?.into();
        let sha256 = digest(&component);
        if let Some(wanted) =
            self.sha256.as_ref().filter(|wanted| !wanted.trim_start_matches("sha256:").eq_ignore_ascii_case(&sha256))
        {
            bail!("{}: its SHA-256 is {sha256}, not {}", refused(), excerpt(wanted, 80));
        }
        // Where the key is known beforehand, nothing unsigned is even compiled.
        let given_key = self.key.as_deref().map(read_key).transpose()?;
        if let Some(key) = &given_key {
            self.verify(&source, &component, key, table).await.with_context(refused)?;
        }
        let (plugin, manifest) = examine(&component, inventory, table).await.with_context(refused)?;
        let name = &plugin.manifest.name;
        // A record that cannot be read may pin a key.
        let old = table.installed.records().await?.into_iter().find(|(own, _)| own == name).map(|(_, record)| record);
        let old = old
            .transpose()
            .with_context(|| format!("{}: first run `{}`, which keeps its data", refused(), removal(name, table)))?;
        let old_key = old.as_ref().and_then(|old| old.key.clone());
        let has_key = given_key.is_some() || old_key.is_some();
        ensure!(has_key || self.signature.is_none(), "{}: --signature needs --key to be checked with", refused());
        if let (None, Some(key)) = (&given_key, &old_key) {
            let pinned = || format!("{}: the installed {name} is signed, so its update must be", refused());
            self.verify(&source, &component, key, table).await.with_context(pinned)?;
        }

        let record = Record::new(&component, source.shown(), given_key.or(old_key), manifest)?;
        print(&summary(&plugin, &record))?;
        if let Some(installed) = inventory.installed(name) {
            print(&printable(&format!("It replaces {name} {}.", excerpt(&installed.manifest.version, 40))))?;
        }
        let reasons = match (&old, inventory.installed(name)) {
            (Some(old), Some(installed)) => changes(&plugin, &record, installed, old),
            _ => vec![first_question(name, table).await],
        };
        if !reasons.is_empty() {
            print(&reasons.join("\n"))?;
            ensure!(self.yes || agrees("Install it?")?, "{}. To agree without the question, pass --yes", refused());
        }
        // Data that a removed plugin left is at risk from its successor too.
        let is_other_code = old.as_ref().is_none_or(|old| old.sha256 != record.sha256);
        if is_other_code && (old.is_some() || has_data(name, table).await.with_context(refused)?) {
            copies::update(name, &record, &component, table).await.with_context(refused)?;
        } else {
            table.installed.put(name, &record, &component).await.with_context(refused)?;
        }
        let next = if table.is_hosted { "Reconnect the table's" } else { "Restart your" };
        print(&format!("{name} is installed. {next} MCP client to get its tools. If you set --toolsets, add {name}."))
    }

    async fn verify(&self, source: &Source, component: &[u8], key: &str, table: &TableSetup) -> Result<()> {
        let signature = match &self.signature {
            Some(own) => Source::parse(own)?.component(&table.variables).await,
            None => source.signature(&table.variables).await,
        };
        let signature = signature.context("there is no signature, as a .minisig beside it or from --signature")?;
        let signature =
            Signature::decode(&lines_of(&signature).join("\n")).context("its signature is not minisign's")?;
        PublicKey::from_base64(key)?.verify(component, &signature, true).context("its signature does not match")
    }
}

/// Everything that would stop a component from being installed.
async fn examine(component: &Arc<[u8]>, inventory: &Inventory, table: &TableSetup) -> Result<(Arc<Plugin>, String)> {
    tell(&format!("Compiling {:.1} MB...", component.len() as f64 / 1e6)).ok();
    let origin = Origin::Installed { store: table.installed.clone(), sha256: digest(component) };
    let (plugin, manifest) = Plugin::from_component(&inventory.loader, Arc::clone(component), origin).await?;
    inventory.check_names(&plugin)?;
    lint::check_content(&plugin).await?;
    Ok((plugin, manifest))
}

async fn check(source: &str, inventory: &Inventory, table: &TableSetup) -> Result<()> {
    let source = Source::parse(source)?;
    let wrong = || format!("{} cannot be installed", source.shown());
    let component: Arc<[u8]> = source.component(&table.variables).await.with_context(wrong)?.into();
    let (plugin, manifest) = examine(&component, inventory, table).await.with_context(wrong)?;
    print(&summary(&plugin, &Record::new(&component, source.shown(), None, manifest)?))?;
    let warnings = lint::warnings(&plugin).await;
    warnings.iter().try_for_each(|warning| print(&format!("warning: {}", printable(warning))))?;
    print(&format!("ok: no errors, {} warning(s).", warnings.len()))
}

async fn list(inventory: &Inventory, table: &TableSetup) -> Result<()> {
    let (installed, mut entries) = (&table.installed, Vec::new());
    for (name, record) in installed.records().await? {
        entries.push(match (inventory.installed(&name), record) {
            (Some(plugin), Ok(record)) => match installed.component(&name, &record.sha256).await {
                Ok(_) => summary(plugin, &record),
                Err(error) => format!("{}\n  It cannot run: {error:#}.", summary(plugin, &record)),
            },
            _ => {
                let fault = inventory.left_out.iter().find(|fault| fault.name.as_ref() == Some(&name));
                format!("{}\n  {}", printable(&name), fault.map(|fault| printable(&fault.message)).unwrap_or_default())
            }
        });
    }
    print(&if entries.is_empty() { "No plugin is installed.".to_owned() } else { entries.join("\n\n") })
}

async fn remove(name: &str, delete_data: bool, table: &TableSetup) -> Result<()> {
    let TableSetup { installed, database, .. } = table;
    let names: Vec<String> = installed.records().await?.into_iter().map(|(name, _)| name).collect();
    if names.iter().any(|own| own == name) {
        installed.remove(name).await.with_context(|| format!("{name} cannot be removed"))?;
    } else if !(delete_data && has_data(name, table).await?) {
        let known = if names.is_empty() { "none".to_owned() } else { names.join(", ") };
        bail!("no plugin called {:?} is installed. Installed: {known}", excerpt(name, 60));
    }
    if !delete_data {
        return print(&format!(
            "{name} is removed. Its data is kept; `{} --delete-data` deletes it.",
            removal(name, table)
        ));
    }
    let mut place = table.new_lane(name).join();
    place.exclude_other_processes().await?;
    let mut changes = Changes::default();
    changes.remove_space(&Space::new(&table.id, &installed_owner(name)));
    database.apply(changes).await?;
    database.close();
    print(&format!("{name} is removed, with its data. Older copies of it stay in backups/."))
}

/// The command, to be pasted: without its table it would reach this computer's own plugin.
fn removal(name: &str, table: &TableSetup) -> String {
    format!("tablehost plugin remove {name}{}", table.table_flag)
}

/// Why an update needs a yes of its own.
fn changes(plugin: &Plugin, record: &Record, installed: &Plugin, old: &Record) -> Vec<String> {
    let granted = consent::permissions(installed);
    let more = consent::permissions(plugin).into_iter().filter(|ask| !granted.contains(ask));
    let mut reasons: Vec<_> = more.map(|ask| printable(&format!("New in this update: it asks to {ask}."))).collect();
    if old.key.is_some() && old.key != record.key {
        reasons.push("It is signed with another key than the installed one.".to_owned());
    } else if old.key.is_none() && source::publisher(&old.source) != source::publisher(&record.source) {
        reasons.push(printable(&format!(
            "The installed one came from elsewhere: {}. This one gets its data.",
            old.source
        )));
    }
    reasons
}

async fn has_data(name: &str, table: &TableSetup) -> Result<bool> {
    Ok(table.database.sizes(&table.id).await?.contains_key(&installed_owner(name)))
}

async fn first_question(name: &str, table: &TableSetup) -> String {
    let has_data = has_data(name, table).await.unwrap_or(false);
    let inherited = if has_data { " It gets the data of an earlier plugin of this name." } else { "" };
    format!("It can do nothing else: no other file, variable or address.{inherited}")
}

/// The key as base64, from itself or from minisign's file of it.
fn read_key(given: &str) -> Result<String> {
    if PublicKey::from_base64(given.trim()).is_ok() {
        return Ok(given.trim().to_owned());
    }
    let file = disk::read_bounded(&settings::absolute(given.as_ref())?).unwrap_or_default();
    let key = lines_of(&file).into_iter().find(|line| PublicKey::from_base64(line).is_ok());
    key.context("--key is neither a minisign public key nor the file of one")
}

/// As they were before an editor or a mail program had them.
fn lines_of(file: &[u8]) -> Vec<String> {
    let text = crate::util::decode(file);
    let lines = text.split(['\r', '\n']).map(|line| line.trim_matches(' '));
    lines.filter(|line| !line.is_empty()).map(str::to_owned).collect()
}
