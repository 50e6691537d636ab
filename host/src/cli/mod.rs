//! The command line. Exit status 2 is a wrong command or setting; 1 is a call or transfer that failed.

mod client_config;
mod demo;
mod reload;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Args, CommandFactory, Parser, Subcommand};
use serde_json::{Map, Value};
use tokio::runtime::Builder;

use crate::catalog::{Inventory, Stock};
use crate::hosting::{self, Plan, Registry};
use crate::sandbox::Capacity;
use crate::settings::{self, Http, Settings, Variables};
use crate::table::{Reply, Table};
use crate::{files, install, logging, mcp, pages, sandbox};

/// Lets an AI run a tabletop role-playing game. With no command, it serves MCP over stdio.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(flatten)]
    options: Options,
    /// List the names that --toolsets takes, each with its tools
    #[arg(long, help_heading = "Options")]
    list_toolsets: bool,
    #[command(flatten)]
    shared: hosting::Flags,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Args)]
#[command(next_help_heading = "Options of every command")]
struct Options {
    /// The toolsets to offer [default: TABLEHOST_TOOLSETS, else all]
    #[arg(long, global = true, value_name = "A,B")]
    toolsets: Option<String>,
    /// Refuse every change, and offer only the tools that work without one
    #[arg(long, global = true)]
    read_only: bool,
    /// Where campaigns are kept [default: TABLEHOST_DATA_DIR, else DNDKIT_STORAGE_DIR, else the platform's]
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Let tools upload files from this folder, besides files/ in the data folder. May be repeated [also: TABLEHOST_FILES]
    #[arg(long, global = true, value_name = "DIR")]
    files: Vec<PathBuf>,
    /// Run a plugin that you are developing, with all that it asks for, and reload it when it changes. May be repeated
    #[arg(long = "plugin", global = true, value_name = "FILE")]
    plugins: Vec<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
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
    /// Check each configured service step by step, and say what to fix
    Doctor,
    /// Print the entry that adds tablehost to an MCP client, with the settings in force here
    Config { client: client_config::Client },
    /// Print a campaign: the 5e one last loaded or changed, or the one that STEWARD_CAMPAIGN_ID names
    Export {
        /// The file format: dndkit or steward
        #[arg(long)]
        format: String,
    },
    /// Add a file's campaign, or its monsters, spells and items. The format is recognised. No campaign is overwritten
    Import { file: PathBuf },
    /// Make, check, install and remove plugins
    #[command(subcommand)]
    Plugin(install::Command),
    /// Serve many tables over HTTP: MCP at /mcp, with /health, /metrics and each table's pages
    Serve(Box<hosting::Serve>),
    /// Make, change, move and remove the tables of a shared host
    #[command(subcommand)]
    Table(hosting::Command),
    /// Print the script that completes tablehost's commands in a shell
    Completions { shell: clap_complete::Shell },
    #[command(name = sandbox::COMPILE_SUBCOMMAND, hide = true)]
    CompileComponent { layout: String },
}

/// Why the program ends unsuccessfully.
enum Stop {
    Usage(anyhow::Error),
    Failed(anyhow::Error),
    /// The refusal or the fault has been printed as the command's result.
    Refused,
}

impl<E: Into<anyhow::Error>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

pub fn run() -> ExitCode {
    let cli = Cli::parse();
    // One table's calls stay on one thread, to save the hops between threads.
    let has_many = matches!(&cli.command, Some(Command::Serve(_)));
    let mut runtime = if has_many { Builder::new_multi_thread() } else { Builder::new_current_thread() };
    let outcome = runtime.enable_all().build().map_err(Stop::from).and_then(|runtime| {
        let outcome = runtime.block_on(cli.run());
        // Neither a read of stdin nor a compile may keep the process alive.
        runtime.shutdown_background();
        outcome
    });
    logging::finish();
    let (error, status) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Stop::Refused) => return ExitCode::FAILURE,
        Err(Stop::Failed(error)) => (error, 1),
        Err(Stop::Usage(error)) => (error, 2),
    };
    // If stderr is closed too, the status is all that can be said.
    writeln!(io::stderr(), "tablehost: {error:#}").ok();
    ExitCode::from(status)
}

impl Cli {
    async fn run(self) -> Result<(), Stop> {
        let Self { options, list_toolsets, shared, mut command } = self;
        match &command {
            Some(Command::CompileComponent { layout }) => return Ok(sandbox::serve_compile(layout)?),
            Some(Command::Completions { shell }) => {
                let mut script = Vec::new();
                clap_complete::generate(*shell, &mut Self::command(), "tablehost", &mut script);
                return Ok(print(String::from_utf8_lossy(&script).trim_end())?);
            }
            _ => {}
        }
        let throwaway = matches!(command, Some(Command::Demo)).then(tempfile::tempdir).transpose()?;
        let data_dir = throwaway.as_ref().map(tempfile::TempDir::path).or(options.data_dir.as_deref());
        let mut settings = Settings::resolve(data_dir, &options.files, options.toolsets.clone(), options.read_only)
            .map_err(Stop::Usage)?;
        if throwaway.is_some() {
            (settings.dndkit_dir, settings.toolsets, settings.read_only) = (None, None, false);
            (settings.variables, settings.web) = (Variables::only(Default::default()), None);
        }
        let plan = plan(&mut command, list_toolsets, &shared).map_err(Stop::Usage)?;
        logging::start(&settings, plan.is_some());

        let has_many = plan.as_ref().is_some_and(|plan| !plan.is_single());
        let stock = Stock::new(&settings, if has_many { Capacity::MANY_TABLES } else { Capacity::ONE_TABLE })?;
        let is_hosting = has_many || shared.table.is_some() || matches!(command, Some(Command::Table(_)));
        options.check(is_hosting, has_many, &shared, command.as_ref(), list_toolsets).map_err(Stop::Usage)?;
        match (plan, command) {
            (Some(plan), _) if has_many => Ok(plan.serve_many(&shared, stock, settings, asked_to_stop()).await?),
            (_, Some(Command::Table(command))) => {
                // TABLEHOST_TOOLSETS is not meant for a table.
                settings.toolsets = options.toolsets;
                let registry = Registry::open(&shared, &settings).await?;
                let outcome = command.run(&registry, &stock, &settings).await;
                registry.database.close();
                Ok(outcome?)
            }
            (plan, command) => {
                if let Some(name) = &shared.table {
                    let registry = Registry::open(&shared, &settings).await?;
                    settings = registry.settings(&registry.find(name).await?, &settings).await?;
                    settings.toolsets = options.toolsets.clone().or(settings.toolsets);
                }
                options.at_one_table(command, list_toolsets, plan, &stock, settings).await
            }
        }
    }
}

/// How to serve over HTTP, if the command or a variable asks for that. It takes the command away.
fn plan(command: &mut Option<Command>, list_toolsets: bool, shared: &hosting::Flags) -> Result<Option<Plan>> {
    let flags = match command.take_if(|command| matches!(command, Command::Serve(_))) {
        Some(Command::Serve(flags)) => Some(*flags),
        _ if command.is_some() || list_toolsets => return Ok(None),
        _ => None,
    };
    Http::resolve(flags.is_some())?.map(|http| Plan::new(flags, shared, http)).transpose()
}

impl Options {
    /// Refuses a flag that would otherwise be ignored.
    fn check(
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
        ensure!(is_hosting || shared.database_url.is_none(), "--database-url is for `serve`, `table` and --table");
        let is_local_only = matches!(command, None | Some(Command::Demo | Command::Config { .. } | Command::Table(_)));
        ensure!(
            shared.table.is_none() || lists || !is_local_only,
            "--table goes with call, doctor, export, import and plugin"
        );
        Ok(())
    }

    async fn at_one_table(
        self,
        command: Option<Command>,
        list_toolsets: bool,
        plan: Option<Plan>,
        stock: &Stock,
        settings: Settings,
    ) -> Result<(), Stop> {
        let plugins = self.plugins.iter().map(|path| settings::absolute(path)).collect::<Result<Vec<_>>>();
        let plugins = plugins.map_err(Stop::Usage)?;
        let watched = reload::Watched::new(&plugins);
        let files = if matches!(command, Some(Command::Plugin(_))) { &[][..] } else { &plugins };
        let inventory = Inventory::gather(stock, &settings, files).await?;
        if let Some(Command::Plugin(command)) = command {
            return Ok(command.run(&inventory, &settings).await?);
        }
        // A server waits for the file to be mended. A command would run the installed version, on its real data.
        let acts = matches!(command, Some(Command::Call { .. } | Command::Export { .. } | Command::Import { .. }));
        if acts && inventory.left_out.iter().any(|fault| fault.name.is_none()) {
            return Err(anyhow!("nothing was run, since a --plugin did not load").into());
        }
        if list_toolsets {
            for name in inventory.toolsets() {
                let catalog = inventory.select(Some(name), false)?;
                let tools: Vec<&str> = catalog.tools().map(|tool| tool.name.as_str()).collect();
                print(&format!("{name:<16} {} tools\n    {}", tools.len(), tools.join(" ")))?;
            }
            return Ok(());
        }
        let catalog = match &settings.toolsets {
            None if acts => inventory.everything(settings.read_only),
            toolsets => inventory.select(toolsets.as_deref(), settings.read_only).map_err(Stop::Usage)?,
        };
        let table = Arc::new(Table::new(catalog, &settings));
        let outcome = match command {
            Some(Command::Doctor) => {
                let faults: Vec<_> = inventory.left_out.into_iter().map(|fault| fault.message).collect();
                let is_well = table.examine(faults, |line| print(line).unwrap_or_default()).await;
                if is_well { Ok(()) } else { Err(Stop::Refused) }
            }
            Some(command) => execute(command, &settings, &plugins, &table).await,
            None => {
                table.warm();
                pages::serve(&table, &settings);
                let serving = async {
                    match plan {
                        Some(plan) => plan.serve_one(&table, asked_to_stop()).await,
                        None => tokio::select! {
                            served = mcp::serve_stdio(Arc::clone(&table), !plugins.is_empty()) => served,
                            () = asked_to_stop() => Ok(()),
                        },
                    }
                };
                tokio::select! {
                    served = serving => served.map_err(Stop::from),
                    () = watched.follow(inventory, &settings, &table) => Ok(()),
                }
            }
        };
        table.close().await;
        outcome
    }
}

async fn execute(command: Command, settings: &Settings, plugins: &[PathBuf], table: &Arc<Table>) -> Result<(), Stop> {
    match command {
        Command::Call { tool, arguments, json } => {
            let arguments = serde_json::from_str::<Option<Map<String, Value>>>(arguments.as_deref().unwrap_or("{}"));
            let arguments = arguments.context("the arguments must be a JSON object").map_err(Stop::Usage)?;
            let reply = call(table, &tool, arguments.unwrap_or_default()).await;
            let refused = reply.is_error;
            let printed = print(&if json { mcp::result_json(reply)? } else { reply.text });
            printed.context(if refused {
                "the call was refused"
            } else {
                "the call took effect, but was not printed"
            })?;
            if refused {
                return Err(Stop::Refused);
            }
        }
        Command::Demo => demo::play(table).await?,
        Command::Config { client } => client_config::show(client, settings, plugins, &table.lineup().catalog)?,
        Command::Export { format } => {
            let content = table.export(&format).await.map_err(|reason| anyhow!(reason))?;
            let mut stdout = io::stdout().lock();
            stdout.write_all(&content).and_then(|()| stdout.flush()).context("the export was not written whole")?;
        }
        Command::Import { file } => {
            let failed = || format!("{} was not imported", file.display());
            let content = files::read_bounded(&settings::absolute(&file)?).with_context(failed)?;
            let report = table.import(&content).await.map_err(|reason| anyhow!(reason)).with_context(failed)?;
            print(&report).context("the import took effect, but its report was not printed")?;
        }
        _ => unreachable!("it needs no table, or has been handled"),
    }
    Ok(())
}

/// Clients end a server with a signal as often as by closing its input. Either way it leaves one whole database file.
async fn asked_to_stop() {
    #[cfg(unix)]
    if let Ok(mut terminate) = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate()) {
        return tokio::select! {
            _ = terminate.recv() => {}
            Ok(()) = tokio::signal::ctrl_c() => {}
        };
    }
    if tokio::signal::ctrl_c().await.is_err() {
        std::future::pending().await
    }
}

async fn call(table: &Arc<Table>, tool: &str, arguments: Map<String, Value>) -> Reply {
    match table.admit(tool) {
        Ok(ticket) => table.call(ticket, arguments, std::future::pending()).await,
        Err(reason) => Reply::failure(reason),
    }
}

/// Unlike `println!`, takes a reader that has seen enough, such as `head`, as no fault.
pub fn print(text: &str) -> io::Result<()> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}
