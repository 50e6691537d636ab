//! Finding things again, by a question.

use dnd5e_rules::serial::Keyword;
use tablehost_sdk::prelude::*;

use crate::game::Game;
use crate::search::{MAX_TERMS, Query, Results};
use crate::text::Lines;

pub const TOOLS: &[Tool] = tools![search];

const RESULTS_AT_ONCE: usize = 8;

/// Find anything in the campaign, rules or content, by a question or words.
#[tool(read_only, idempotent, presets("5e-play", "5e-cozyvtt"))]
fn search(game: &Game, text: Line, #[arg(min = 0)] skip: Option<usize>) -> Result<Answer> {
    let (query, skip) = (Query::parse(&text)?, skip.unwrap_or(0));
    let Results { page, count, partly_read } = crate::search::run(game, &query, skip, RESULTS_AT_ONCE)?;
    ensure!(skip == 0 || skip < count, "There are only {count} results: skip must be less.");

    let terms = names::list(&query.terms);
    let mut lines = Lines::new(if count == 0 {
        format!("Nothing has any of these words: {terms}. Try others.")
    } else {
        format!("Looked for {terms}. The best first, each with [the call that reads it whole]:")
    });
    let mut results = Vec::new();
    for told in page {
        lines.add(format!("- {}", told.line));
        results.push(told.fields);
    }
    let next = Some(skip + results.len()).filter(|next| *next < count);
    if let Some(next) = next {
        lines.add(format!("For the other {}, call again with skip {next}.", count - next));
    }
    if query.is_cut {
        lines.add(format!("Only the first {MAX_TERMS} words were looked for."));
    }
    if !partly_read.is_empty() {
        let kinds = names::list(&partly_read.iter().map(|kind| kind.word()).collect::<Vec<_>>());
        lines
            .add(format!("The campaign is too large to read whole, so some texts were missed, of the kinds: {kinds}."));
    }
    Ok(Answer::new(lines.text()).with("results", results).with("count", count).with("next_skip", next))
}
