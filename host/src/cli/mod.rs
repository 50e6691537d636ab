//! The command line. Exit status 2 is a wrong command or setting; 1 is a call or transfer that failed.

mod client_config;
mod client_files;
mod demo;
mod reload;
mod setup;
mod syntax;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use clap::{CommandFactory, Parser};
use serde_json::{Map, Value};
use tokio::runtime::Builder;
#[cfg(unix)]
use tokio::signal::unix::{SignalKind, signal};
use tokio_util::sync::CancellationToken;

use crate::catalog::PluginPool;
use crate::contract::{Embedded, Reply};
use crate::hosting::{self, Registry};
use crate::mcp;
use crate::sandbox::{self, Capacity};
use crate::settings::{self, Http, Settings, Variables, replaced};
use crate::table::{Table, TableSetup};
use crate::util::terminal::{self, print};
use crate::util::{disk, logging};
use crate::web::{self, ServerPlan};
use client_config::Entry;
use syntax::{Cli, Command};

/// Why the program ends unsuccessfully.
enum Exit {
    Usage(anyhow::Error),
    Failed(anyhow::Error),
    /// The refusal or the fault has been printed as the command's result.
    Refused,
}

impl<E: Into<anyhow::Error>> From<E> for Exit {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

/// Runs the command line.
pub fn run(embedded: &'static Embedded) -> ExitCode {
    let cli = Cli::parse();
    // One table's calls stay on one thread, to save the hops between threads.
    let has_many = matches!(&cli.command, Some(Command::Serve(_)));
    let mut runtime = if has_many { Builder::new_multi_thread() } else { Builder::new_current_thread() };
    let outcome = runtime.enable_all().build().map_err(Exit::from).and_then(|runtime| {
        let outcome = runtime.block_on(async {
            // Once this signal is listened for, a write past `ulimit -f` is an error like a full disk, and not the end.
            #[cfg(unix)]
            signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw())).ok();
            cli.run(embedded).await
        });
        // Neither a read of stdin nor a compile may keep the process alive.
        runtime.shutdown_background();
        outcome
    });
    logging::finish();
    let (error, status) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Exit::Refused) => return ExitCode::FAILURE,
        Err(Exit::Failed(error)) => (error, 1),
        Err(Exit::Usage(error)) => (error, 2),
    };
    // If stderr is closed too, the status is all that can be said.
    writeln!(io::stderr(), "tablehost: {error:#}").ok();
    ExitCode::from(status)
}

impl Cli {
    async fn run(self, embedded: &'static Embedded) -> Result<(), Exit> {
        let Self { options, list_toolsets, mut shared, mut command } = self;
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
            .map_err(Exit::Usage)?;
        if throwaway.is_some() {
            (settings.dndkit_dir, settings.toolsets, settings.read_only) = (None, None, false);
            (settings.variables, settings.web) = (Variables::default(), None);
        }
        if settings.read_only && command.as_ref().is_some_and(Command::breaks_read_only) {
            return Err(anyhow!("--read-only refuses this command, which makes a change. Nothing changed").into());
        }
        shared.read_variables(&settings.variables);
        let plan = plan(&mut command, list_toolsets, &shared, &settings).map_err(Exit::Usage)?;
        logging::start(&settings.data_dir, settings.log_level, plan.is_some());

        let has_many = plan.as_ref().is_some_and(|plan| !plan.is_single());
        let capacity = if has_many { Capacity::MANY_TABLES } else { Capacity::ONE_TABLE };
        let pool = PluginPool::new(embedded.plugins, settings.cache_dir.clone(), capacity)?;
        let prefixes = [pool.variable_prefixes(), replaced::TWIN_PREFIXES.map(str::to_owned).into()].concat();
        for warning in settings.variables.warnings(&prefixes).iter().chain(&settings.warnings) {
            tracing::warn!("{warning}");
        }
        let is_hosting = has_many || shared.table.is_some() || matches!(command, Some(Command::Table(_)));
        options.check(is_hosting, has_many, &shared, command.as_ref(), list_toolsets).map_err(Exit::Usage)?;
        let mut setup = TableSetup::local(&settings);
        match (plan, command) {
            (Some(plan), _) if has_many => Ok(plan.serve_many(&shared, pool, setup, asked_to_stop()).await?),
            (_, Some(Command::Table(command))) => {
                // TABLEHOST_TOOLSETS is not meant for a table.
                setup.toolsets = options.toolsets;
                let registry = Registry::open(&shared, setup).await?;
                let outcome = command.run(&registry, &pool).await;
                registry.database.close();
                Ok(outcome?)
            }
            (_, Some(Command::Backup(command))) => Ok(command.run(&setup)?),
            (_, Some(Command::Restore(command))) => Ok(command.run(&setup).await?),
            (plan, command) => {
                let mut registry = None;
                if let Some(name) = &shared.table {
                    let registry = registry.insert(Registry::open(&shared, setup).await?);
                    setup = registry.setup(&registry.find(name).await?).await?;
                    setup.toolsets = options.toolsets.or(setup.toolsets);
                }
                let one = OneTable { embedded, pool, settings, setup, registry, plugins: options.plugins };
                one.run(command, list_toolsets, plan).await
            }
        }
    }
}

/// How to serve over HTTP, if the command or a variable asks for that. It takes the command away.
fn plan(
    command: &mut Option<Command>,
    list_toolsets: bool,
    shared: &hosting::Flags,
    settings: &Settings,
) -> Result<Option<ServerPlan>> {
    let flags = match command.take_if(|command| matches!(command, Command::Serve(_))) {
        Some(Command::Serve(flags)) => Some(*flags),
        _ if command.is_some() || list_toolsets => return Ok(None),
        _ => None,
    };
    Http::resolve(&settings.variables, flags.is_some())?.map(|http| ServerPlan::new(flags, shared, http)).transpose()
}

/// What a command or a server at one table works with.
struct OneTable {
    embedded: &'static Embedded,
    pool: PluginPool,
    settings: Settings,
    setup: TableSetup,
    /// For one of a shared host's tables.
    registry: Option<Registry>,
    /// The files given with `--plugin`.
    plugins: Vec<PathBuf>,
}

impl OneTable {
    async fn run(self, command: Option<Command>, list_toolsets: bool, plan: Option<ServerPlan>) -> Result<(), Exit> {
        let Self { embedded, pool, settings, setup, registry, plugins } = self;
        let plugins = plugins.iter().map(|path| settings::absolute(path)).collect::<Result<Vec<_>>>();
        let plugins = plugins.map_err(Exit::Usage)?;
        let watched = reload::WatchedFiles::new(&plugins);
        let files = if matches!(command, Some(Command::Plugin(_))) { &[][..] } else { &plugins };
        let inventory = setup.inventory(&pool, files).await?;
        if let Some(Command::Plugin(command)) = command {
            return Ok(command.run(&inventory, &setup, embedded).await?);
        }
        // A server waits for the file to be mended. A command would run the installed version, on its real data.
        let acts = matches!(command, Some(Command::Call { .. } | Command::Export { .. } | Command::Import { .. }));
        if acts && inventory.left_out.iter().any(|fault| fault.name.is_none()) {
            return Err(anyhow!("nothing was run, since a --plugin did not load").into());
        }
        if list_toolsets {
            for name in inventory.toolsets() {
                let tools = inventory.tools_in(name);
                print(&format!("{name:<16} {} tools\n    {}", tools.len(), tools.join(" ")))?;
            }
            return Ok(());
        }
        let catalog = match &setup.toolsets {
            None if acts || matches!(command, Some(Command::Links(_))) => inventory.everything(setup.read_only),
            toolsets => inventory.select(toolsets.as_deref(), setup.read_only).map_err(Exit::Usage)?,
        };
        let table = Table::new(catalog, setup);
        let outcome = match command {
            Some(command @ (Command::Doctor | Command::Setup)) => {
                let is_set_up = matches!(command, Command::Doctor)
                    || setup::run(&settings, Entry::new(&settings, &plugins, &table.plugins().catalog)?)?;
                let faults: Vec<_> = inventory.left_out.into_iter().map(|fault| fault.message).collect();
                let is_well = table.examine(faults, |line| print(line).unwrap_or_default()).await;
                if is_well && is_set_up { Ok(()) } else { Err(Exit::Refused) }
            }
            Some(Command::Links(links)) => {
                links.run(&table, registry.as_ref(), settings.web.as_ref()).await.map_err(Exit::from)
            }
            Some(Command::Demo) => demo::play(&table, embedded.demo).await.map_err(Exit::from),
            Some(command) => execute(command, &settings, &plugins, &table).await,
            None => {
                table.warm();
                if let Some(pages) = settings.web.clone() {
                    web::serve_pages(Arc::clone(&table), pages);
                }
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
                    served = serving => served.map_err(Exit::from),
                    () = watched.follow(inventory, &table) => Ok(()),
                }
            }
        };
        table.close().await;
        outcome
    }
}

async fn execute(command: Command, settings: &Settings, plugins: &[PathBuf], table: &Arc<Table>) -> Result<(), Exit> {
    match command {
        Command::Call { tool, arguments, json } => {
            let arguments = serde_json::from_str::<Option<Map<String, Value>>>(arguments.as_deref().unwrap_or("{}"));
            let arguments = arguments.context("the arguments must be a JSON object").map_err(Exit::Usage)?;
            let reply = call(table, &tool, arguments.unwrap_or_default()).await;
            let refused = reply.is_error;
            let printed = print(&if json { mcp::result_json(reply)? } else { reply.text });
            printed.context(if refused {
                "the call was refused"
            } else {
                "the call took effect, but was not printed"
            })?;
            if refused {
                return Err(Exit::Refused);
            }
        }
        Command::Config { client } => {
            client_config::show(client, &Entry::new(settings, plugins, &table.plugins().catalog)?)?
        }
        Command::Export { format } => {
            let content = table.export(&format).await.map_err(|reason| anyhow!(reason))?;
            let mut stdout = io::stdout().lock();
            stdout.write_all(&content).and_then(|()| stdout.flush()).context("the export was not written whole")?;
        }
        Command::Import { file } => {
            let failed = || format!("{} was not imported", file.display());
            let content = disk::read_up_to(&settings::absolute(&file)?, disk::MAX_IMPORT_BYTES).with_context(failed)?;
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            let report = tokio::select! {
                report = table.import(&name, &content) => report.map_err(|reason| anyhow!(reason)).with_context(failed)?,
                never = show_progress(&name, content.len()) => match never {},
            };
            print(&report).context("the import took effect, but its report was not printed")?;
        }
        _ => unreachable!("it needs no table, or has been handled"),
    }
    Ok(())
}

/// A line on stderr every few seconds, so that a long import does not look stuck.
async fn show_progress(name: &str, bytes: usize) -> std::convert::Infallible {
    const EVERY: std::time::Duration = std::time::Duration::from_secs(2);
    let started = std::time::Instant::now();
    loop {
        tokio::time::sleep(EVERY).await;
        let (size, seconds) = (indicatif::HumanBytes(bytes as u64), started.elapsed().as_secs());
        terminal::tell(&format!("Importing {} ({size}): {seconds} s so far.", terminal::printable(name))).ok();
    }
}

/// Clients end a server with a signal as often as by closing its input. Either way it leaves one whole database file.
async fn asked_to_stop() {
    #[cfg(unix)]
    if let Ok(mut terminate) = signal(SignalKind::terminate()) {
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
    match table.enqueue(tool) {
        Ok(queued) => table.call(queued, arguments, CancellationToken::new()).await,
        Err(reason) => Reply::failure(reason),
    }
}
