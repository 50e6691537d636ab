//! A host that many tables share: their list, and the commands that manage, move and back them up.

pub mod archive;
mod backups;
pub mod cipher;
mod commands;
mod connector;
mod links;
mod moving;
mod profile;
mod registry;

use clap::ValueEnum;
use ipnet::IpNet;

pub use backups::{Backup, Restore};
pub use commands::Command;
pub use links::Command as Links;
pub use profile::{Profile, TOKEN_PREFIX, is_table_name, new_token, token_hash};
pub use registry::Registry;

use crate::settings::Variables;
use crate::table::Limit;

/// What every command on a shared host's tables must agree on.
#[derive(clap::Args)]
#[command(next_help_heading = "Shared host")]
pub struct Flags {
    /// Act on this table of a shared host, not on this computer's own
    #[arg(long, global = true, value_name = "NAME")]
    pub table: Option<String>,
    /// Keep the tables in PostgreSQL [default: TABLEHOST_DATABASE_URL, else SQLite in the data folder]
    #[arg(long, global = true, value_name = "URL")]
    pub database_url: Option<String>,
    /// The address that clients and phones use [also: TABLEHOST_PUBLIC_URL]
    #[arg(long, global = true, value_name = "URL", value_parser = parse_url)]
    pub public_url: Option<String>,
    /// Let tables' services be in this private range, such as 10.1.0.0/16. May be repeated
    #[arg(long, global = true, value_name = "CIDR")]
    pub allow_network: Vec<IpNet>,
    #[arg(skip)]
    database_url_variable: Option<String>,
    #[arg(skip)]
    public_url_variable: Option<String>,
}

impl Flags {
    /// Fills in what the flags leave to variables.
    pub fn read_variables(&mut self, variables: &Variables) {
        self.database_url_variable = variables.get("TABLEHOST_DATABASE_URL").map(str::to_owned);
        self.public_url_variable = variables.get("TABLEHOST_PUBLIC_URL").map(str::to_owned);
    }

    pub fn public_url(&self) -> anyhow::Result<Option<String>> {
        let url = self.public_url.as_ref().or(self.public_url_variable.as_ref()).map(|url| parse_url(url));
        url.transpose().map_err(|fault| anyhow::anyhow!("TABLEHOST_PUBLIC_URL is wrong: {fault}"))
    }

    pub fn database_url(&self) -> Option<&str> {
        self.database_url.as_deref().or(self.database_url_variable.as_deref())
    }
}

pub fn parse_url(text: &str) -> Result<String, String> {
    crate::settings::base_url(text).ok_or_else(|| "write it like https://host or https://host/path".to_owned())
}

pub fn parse_limit(text: &str) -> Result<(Limit, u32), String> {
    let (name, number) = text.split_once('=').unwrap_or((text, ""));
    let names = || Limit::value_variants().iter().map(Limit::to_string).collect::<Vec<_>>().join(", ");
    let limit = Limit::from_str(name, false).map_err(|_| format!("the limits are {}", names()))?;
    let number = number.parse().ok().filter(|number| (1..=limit.most()).contains(number));
    Ok((limit, number.ok_or_else(|| format!("write it like {limit}=N, with N from 1 to {}", limit.most()))?))
}
