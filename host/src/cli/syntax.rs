//! The commands and flags, and which go together.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, Parser, Subcommand};

use super::client_config;
use crate::{hosting, install, sandbox, web};

/// Lets an AI run a tabletop role-playing game. With no command, it serves MCP over stdio.
#[derive(Parser)]
#[command(name = "tablehost", version)]
pub struct Cli {
    #[command(flatten)]
    pub options: Options,
    /// List the names that --toolsets takes, each with its tools
    #[arg(long, help_heading = "Options")]
    pub list_toolsets: bool,
    #[command(flatten)]
    pub shared: hosting::Flags,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Args)]
#[command(next_help_heading = "Options of every command")]
pub struct Options {
    /// The toolsets to offer [default: TABLEHOST_TOOLSETS, else all]
    #[arg(long, global = true, value_name = "A,B")]
    pub toolsets: Option<String>,
    /// Refuse every change, and offer only the tools that work without one
    #[arg(long, global = true)]
    pub read_only: bool,
    /// Where campaigns are kept [default: TABLEHOST_DATA_DIR, else DNDKIT_STORAGE_DIR, else the platform's]
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Let tools upload files from this folder, besides files/ in the data folder. May be repeated [also: TABLEHOST_FILES]
    #[arg(long, global = true, value_name = "DIR")]
    pub files: Vec<PathBuf>,
    /// Run a plugin that you are developing, with all that it asks for, and reload it when it changes. May be repeated
    #[arg(long = "plugin", global = true, value_name = "FILE")]
    pub plugins: Vec<PathBuf>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Add tablehost to the MCP clients on this computer, and check that all is well. It asks first
    Setup,
    /// Make one tool call and print its text
    Call {
        tool: String,
        /// The arguments, as a JSON object
        #[arg(value_name = "JSON")]
        arguments: Option<String>,
        /// Print the whole result as JSON
        #[arg(long)]
        json: bool,
    },
    /// Play a short fight with real calls and dice, in a throwaway data folder
    Demo,
    /// Check the database, the plugins and each configured service, and say what to fix
    Doctor,
    /// Print the entry that adds tablehost to an MCP client, with the settings in force here
    Config { client: client_config::Client },
    /// Print a campaign: the 5e one last loaded or changed, or the one that STEWARD_CAMPAIGN_ID names
    Export {
        /// The file format: 5e-campaign, which holds everything, dndkit or steward
        #[arg(long)]
        format: String,
    },
    /// Add a file's campaign, character, monsters, spells, items, map or adventure. The format is recognised. No campaign is overwritten
    Import { file: PathBuf },
    /// Print the links of the table screen, the game master's page and each player's page
    Links(hosting::Links),
    /// Copy the database, and print where the copy is. It works while a server runs
    Backup(hosting::Backup),
    /// Put a backup in the database's place, and keep the database that is there. No server may be running
    Restore(hosting::Restore),
    /// Make, check, install and remove plugins
    #[command(subcommand)]
    Plugin(install::Command),
    /// Serve many tables over HTTP: MCP at /mcp, with /health, /metrics and each table's pages
    Serve(Box<web::Serve>),
    /// Make, change, move and remove the tables of a shared host
    #[command(subcommand)]
    Table(hosting::Command),
    /// Print the script that completes tablehost's commands in a shell
    Completions { shell: clap_complete::Shell },
    #[command(name = sandbox::COMPILE_SUBCOMMAND, hide = true)]
    CompileComponent { layout: String },
}

impl Command {
    /// Whether `--read-only` forbids it. The table itself refuses an import, and a call that writes.
    pub fn breaks_read_only(&self) -> bool {
        match self {
            Self::Links(links) => links.renew.is_some(),
            Self::Restore(restore) => restore.changes_data(),
            Self::Plugin(command) => command.changes_data(),
            Self::Table(command) => command.breaks_read_only(),
            Self::Setup
            | Self::Call { .. }
            | Self::Demo
            | Self::Doctor
            | Self::Config { .. }
            | Self::Export { .. }
            | Self::Import { .. }
            | Self::Backup(_)
            | Self::Serve(_)
            | Self::Completions { .. }
            | Self::CompileComponent { .. } => false,
        }
    }

    /// Whether it reads or changes one table's data.
    fn needs_table(&self) -> bool {
        match self {
            Self::Call { .. } | Self::Doctor | Self::Export { .. } | Self::Import { .. } | Self::Links(_) => true,
            Self::Plugin(command) => command.needs_table(),
            _ => false,
        }
    }
}

impl Options {
    /// Refuses a flag that would otherwise be ignored.
    pub fn check(
        &self,
        is_hosting: bool,
        has_many: bool,
        shared: &hosting::Flags,
        command: Option<&Command>,
        lists: bool,
    ) -> Result<()> {
        ensure!(
            !is_hosting || (self.files.is_empty() && self.plugins.is_empty()),
            "a shared host's tables take no --files or --plugin"
        );
        ensure!(
            !has_many || self.toolsets.is_none(),
            "each table has its own toolsets: use `tablehost table set NAME --toolsets`"
        );
        let is_whole_database = matches!(command, Some(Command::Backup(_) | Command::Restore(_)));
        ensure!(
            !is_whole_database || shared.database_url().is_none(),
            "this is for the database in the data folder. For PostgreSQL use pg_dump and pg_restore, or `tablehost table export`"
        );
        ensure!(is_hosting || shared.database_url.is_none(), "--database-url is for `serve`, `table` and --table");
        ensure!(
            is_hosting || shared.database_url().is_none() || !command.is_some_and(Command::needs_table),
            "TABLEHOST_DATABASE_URL is set, so say which of its tables with --table NAME. For this computer's own \
             table, unset it. Nothing changed"
        );
        let is_local_only = is_whole_database
            || matches!(
                command,
                None | Some(Command::Setup | Command::Demo | Command::Config { .. } | Command::Table(_))
            );
        ensure!(
            shared.table.is_none() || lists || !is_local_only,
            "--table goes with call, doctor, export, import, links and plugin"
        );
        Ok(())
    }
}
