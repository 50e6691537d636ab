//! Live pages: a screen for the table, a page for each player, and one for the game master.
//!
//! A page is one self-contained HTML file. It opens `feed?views=a,b` with `EventSource`, and gets each view as an event
//! of that name, at once and whenever it changes. It posts [actions](macro@crate::action) to `act`, and loads
//! [blobs](crate::blobs) from `blob/<digest>`. The host decides who may open which page and ask for which view.

use serde_json::{Value, json};

use crate::Result;

/// Whom a view is for, or who sent an action. What they get must hold nothing that they may not know.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Audience {
    /// Anyone who can reach the server. Players get this too, for the views that the table's page has.
    Table,
    /// Whoever holds the link of this seat.
    Player(String),
    GameMaster,
}

#[derive(Clone, Copy)]
pub struct Pages {
    pub(crate) view: fn(&str, &Audience) -> Result<Value>,
    pub(crate) seats: fn() -> Result<Vec<String>>,
    table: Option<Page>,
    player: Option<Page>,
    game_master: Option<Page>,
    unlogged: &'static [&'static str],
    seat_names: Option<&'static str>,
    timeless: bool,
}

#[derive(Clone, Copy)]
struct Page {
    html: &'static str,
    views: &'static [&'static str],
}

impl Pages {
    /// `view` makes one view, by name. It can read the store, and runs outside any session.
    pub const fn new(view: fn(&str, &Audience) -> Result<Value>) -> Self {
        Self {
            view,
            seats: || Ok(Vec::new()),
            table: None,
            player: None,
            game_master: None,
            unlogged: &[],
            seat_names: None,
            timeless: false,
        }
    }

    pub const fn table(self, html: &'static str, views: &'static [&'static str]) -> Self {
        Self { table: Some(Page { html, views }), ..self }
    }

    /// `seats` names those that have a [link](crate::links) now. A link is made from the name, so a new name ends
    /// the old link.
    pub const fn player(
        self,
        html: &'static str,
        views: &'static [&'static str],
        seats: fn() -> Result<Vec<String>>,
    ) -> Self {
        Self { player: Some(Page { html, views }), seats, ..self }
    }

    /// Names the view that says what people call each seat, as `{seat: {name, player}}`, for `tablehost links`. It is
    /// made for the game master, and no page gets it. Without it, a seat goes by its own name.
    pub const fn seat_names(self, view: &'static str) -> Self {
        Self { seat_names: Some(view), ..self }
    }

    /// The view `activity` is the host's: the latest calls, as `{calls: [{id, t, kind, name, arguments, answer or
    /// error, ms}]}`.
    pub const fn game_master(self, html: &'static str, views: &'static [&'static str]) -> Self {
        Self { game_master: Some(Page { html, views }), ..self }
    }

    /// Tools to leave out of `activity`, such as one that widgets poll.
    pub const fn unlogged(self, unlogged: &'static [&'static str]) -> Self {
        Self { unlogged, ..self }
    }

    /// Promises that no view depends on the time. The host then leaves a view that read only keys alone until one of
    /// them changes. Without this it also makes every view again each few seconds.
    pub const fn timeless(self) -> Self {
        Self { timeless: true, ..self }
    }

    pub(crate) fn describe(&self) -> Value {
        let mut entry = json!({"unlogged": self.unlogged});
        for (name, page) in self.all() {
            entry[name] = page.views.into();
        }
        if let Some(view) = self.seat_names {
            entry["seatNames"] = view.into();
        }
        if self.timeless {
            entry["timeless"] = true.into();
        }
        entry
    }

    pub(crate) fn read(&self, uri: &str) -> Option<&'static str> {
        self.all().find(|(name, _)| uri.strip_prefix("page://") == Some(name)).map(|(_, page)| page.html)
    }

    fn all(&self) -> impl Iterator<Item = (&'static str, Page)> {
        let all = [("table", self.table), ("player", self.player), ("gm", self.game_master)];
        all.into_iter().filter_map(|(name, page)| Some((name, page?)))
    }
}
