//! How the model hears from the players' phones: by waiting for them, or else at the top of any answer.

use std::time::Duration;

use tablehost_sdk::prelude::*;

use crate::campaigns::library::Library;
use crate::game::Game;
use crate::game::inbox::Inbox;
use crate::say::news;
use crate::text::Page;

pub const TOOLS: &[Tool] = tools![wait_for_players];

/// No model reads the answers of the first two, and the third tells the news itself.
const TOOLS_WITHOUT_NEWS: [&str; 3] = ["get_screen_data", "list_campaigns", "wait_for_players"];
/// The host waits no longer.
const MAX_WAIT_SECONDS: i64 = 50;

/// Wait until a player speaks, acts or rolls online.
#[tool(read_only, presets("5e-play", "5e-cozyvtt"))]
fn wait_for_players(game: &Game, #[arg(min = 0, max = MAX_WAIT_SECONDS, default = 30)] seconds: u64) -> Result<Answer> {
    if let Some(news) = take_news(&game.key)? {
        return Ok(Answer::new(news.lines.text()).with("from_players", news.entries));
    }
    if seconds > 0 {
        store::run_again(Duration::from_secs(seconds))?;
    }
    Ok(Answer::new("Nothing new from the players.").with("from_players", json!([])))
}

/// Puts what the model has not heard at the top of a tool's answer.
pub fn with_news(tool: &str, answer: Answer) -> Answer {
    if TOOLS_WITHOUT_NEWS.contains(&tool) {
        return answer;
    }
    // An inbox that cannot be read must not stop the game. It stays unheard, and `wait_for_players` says why.
    match take_active_news() {
        Ok(Some(news)) => answer.headed_by(&news.lines.text()).with("from_players", news.entries),
        Ok(None) | Err(_) => answer,
    }
}

fn take_active_news() -> Result<Option<Page>> {
    let Some(campaign) = Library::active_key()? else { return Ok(None) };
    take_news(&campaign)
}

/// What the model has not heard, which from now on counts as heard.
fn take_news(campaign: &str) -> Result<Option<Page>> {
    let inbox = Inbox::open(campaign)?;
    let page = news::page(&inbox.unheard);
    inbox.mark_heard(page.entries.len())?;
    Ok(if page.entries.is_empty() { None } else { Some(page) })
}
