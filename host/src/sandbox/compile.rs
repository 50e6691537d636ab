//! Compiles a component in a child process, so that the compiler's memory, and its crashes, are never the server's.

use std::io::{self, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;

use super::engine::{self, Engine, Layout};

/// The hidden subcommand that the child runs.
pub const SUBCOMMAND: &str = "compile-component";
/// The largest plugins, which hold a Python interpreter, take about 15 s of processor time.
const TIME_LIMIT: Duration = Duration::from_secs(120);

/// The largest plugins take about 350 MB to compile.
#[cfg(unix)]
const MEMORY_LIMIT_BYTES: u64 = 2 << 30;

/// Names the usual mistakes, which the compiler would put less plainly.
pub fn check_header(component: &[u8]) -> Result<()> {
    ensure!(component.starts_with(b"\0asm"), "it is not WebAssembly, so not a component");
    ensure!(component.get(6..8) != Some(&[0, 0]), "it is a core module, not a component. Build it for wasm32-wasip2");
    Ok(())
}

/// The child: a component on stdin, native code on stdout.
pub fn serve_compile(layout: &str) -> Result<()> {
    #[cfg(unix)]
    confine()?;
    // The parent stops waiting at the same limit. This ends a child whose parent has gone.
    thread::spawn(|| {
        thread::sleep(TIME_LIMIT + Duration::from_secs(1));
        std::process::exit(1)
    });
    let layout = Layout::from_str(layout, false).map_err(anyhow::Error::msg)?;
    let mut component = Vec::new();
    io::stdin().read_to_end(&mut component)?;
    let native = wasmtime::Engine::new(&engine::config(layout))?.precompile_component(&component)?;
    Ok(io::stdout().write_all(&native)?)
}

/// Compiling is outside wasmtime's promises against denial of service.
#[cfg(unix)]
fn confine() -> io::Result<()> {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    for (resource, most) in [(Resource::Data, MEMORY_LIMIT_BYTES), (Resource::Core, 0)] {
        let lowered = |limit: Option<u64>| Some(limit.map_or(most, |limit| limit.min(most)));
        let Rlimit { current, maximum } = getrlimit(resource);
        let set = setrlimit(resource, Rlimit { current: lowered(current), maximum: lowered(maximum) });
        // macOS refuses to limit memory so.
        if cfg!(target_os = "linux") {
            set?;
        }
    }
    Ok(())
}

pub fn in_child(engine: &Engine, component: &[u8]) -> Result<Vec<u8>> {
    let layout = engine.layout.to_possible_value().context("the layout has no name")?;
    // That link leads to the running program even after an upgrade has replaced its file.
    let program = if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { std::env::current_exe()? };
    let mut command = Command::new(program);
    command.args([SUBCOMMAND, layout.get_name()]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    // It handles a stranger's bytes, so it gets no credential. Windows needs its variables to start a program.
    if cfg!(unix) {
        command.env_clear();
    }
    let mut child = command.spawn().context("the compiler did not start")?;
    let pipes = (child.stdin.take(), child.stdout.take());
    let (Some(mut input), Some(mut output)) = pipes else { bail!("the compiler has no pipes") };

    let (sender, receiver) = mpsc::channel();
    let native = thread::scope(|scope| {
        scope.spawn(move || {
            let mut native = Vec::new();
            let written = input.write_all(component);
            drop(input);
            sender.send(written.and_then(|()| output.read_to_end(&mut native)).map(|_| native))
        });
        receiver.recv_timeout(TIME_LIMIT).map_err(|_| child.kill())
    });
    let ended = child.wait_with_output()?;
    let Ok(native) = native else { bail!("it did not compile in {} s", TIME_LIMIT.as_secs()) };
    if !ended.status.success() {
        let reason = String::from_utf8_lossy(&ended.stderr).split_whitespace().collect::<Vec<_>>().join(" ");
        ensure!(!reason.contains("memory allocation of"), "compiling it passed the memory limit");
        let is_short = reason.contains("unexpected end") || reason.contains("is out of bounds (bound");
        ensure!(!is_short, "it is truncated: the component stops short. Get it again");
        bail!(
            "it does not compile as a WebAssembly component ({}; {})",
            crate::util::excerpt(&reason, 300),
            ended.status
        );
    }
    Ok(native?)
}
