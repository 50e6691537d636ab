//! Plays the script that a bundled plugin ships, through the same path as a client's calls.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::call;
use crate::table::Table;
use crate::util::terminal::print;

/// One call. None may be refused, whatever the dice show.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    /// Narration, printed first.
    say: Option<String>,
    tool: String,
    #[serde(default)]
    arguments: Map<String, Value>,
}

pub async fn play(table: &Arc<Table>, script: &str) -> Result<()> {
    let mut times: Vec<Duration> = Vec::new();
    for step in serde_json::from_str::<Vec<Step>>(script)? {
        if let Some(narration) = step.say {
            print(&format!("\n{narration}"))?;
        }
        print(&format!("  > {} {}", step.tool, Value::Object(step.arguments.clone())))?;
        let start = Instant::now();
        let reply = call(table, &step.tool, step.arguments).await;
        times.push(start.elapsed());
        ensure!(!reply.is_error, "{} was refused: {}", step.tool, reply.text);
        print(&format!("    {}", reply.text.replace('\n', "\n    ")))?;
    }
    times.sort();
    let median = times.get(times.len() / 2).context("the script is empty")?.as_secs_f64() * 1000.0;
    print(&format!("\n{} calls through the sandbox; the median took {median:.2} ms. Nothing was kept.", times.len()))?;
    print("To play, run `tablehost setup`, which adds tablehost to your MCP client.")
}
