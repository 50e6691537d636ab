//! The links to a table's pages: their addresses, which token opens what, and who may be told a link.

use std::collections::HashMap;
use std::fmt::Write as _;
use std::sync::{Arc, Mutex};

use data_encoding::BASE64;
use qrcode::{Color, QrCode};
use serde_json::json;

use super::address::{Address, Presence};
use super::keys::{KeySource, LinkKeys};
use super::{Audience, Site};
use crate::lock;
use crate::settings::Settings;
use crate::store::{Bounds, Database, Deferred, Space, StoreError, Transaction};

/// Stands in the seat's place in the game master's token.
const BACKSTAGE: &str = "backstage";
/// And in the table screen's. No seat has a NUL.
const SCREEN: &str = "\0table";
/// Time for everyone to find their phone.
const SHOWN_SECONDS: u32 = 300;
/// A code takes about a millisecond to make, and the view that has them is made after every change.
const MAX_CODES_KEPT: usize = 256;
const MAX_SEAT_BYTES: usize = 500;

pub struct Links {
    pub presence: Presence,
    pub keys: KeySource,
    pub(super) is_hosted: bool,
    /// The command that prints this table's links.
    command: String,
    codes: Mutex<HashMap<String, String>>,
    database: Arc<Database>,
    /// For the notes that say which plugins' links are being shown.
    space: Space,
}

/// What one run of a plugin can know of its own links.
pub struct LinkAccess {
    links: Arc<Links>,
    site: Arc<Site>,
    pub wants_shown: bool,
    is_shown: Option<bool>,
}

impl Links {
    pub fn new(settings: &Settings, database: &Arc<Database>) -> Self {
        Self {
            presence: Presence::new(settings),
            keys: KeySource::of(settings),
            is_hosted: settings.hosted.is_some(),
            // A shared host's folders are its operator's business alone.
            command: match &settings.hosted {
                Some(hosted) => format!("tablehost table links {}", hosted.name),
                None => settings.command("links"),
            },
            codes: Mutex::default(),
            database: Arc::clone(database),
            space: Space::new(settings.table_id(), ":links"),
        }
    }

    /// None where the keys cannot be read, and then no link works.
    pub(super) fn current_keys(&self) -> Option<LinkKeys> {
        self.keys.current().inspect_err(|fault| tracing::error!("{fault}")).ok()
    }

    /// Puts the players' links on a site's table screen for a while, or takes them off.
    pub async fn set_shown(&self, site: &Site, is_shown: bool) -> Result<(), StoreError> {
        let bounds =
            Bounds { now_ms: crate::now_ms(), may_write: false, is_trusted: true, room: 1 << 10, table_bytes: None };
        let mut notes = Transaction::begin(&self.database, &self.space, bounds).await?;
        notes.set_note(site.path.clone(), is_shown.then(|| "true".to_owned()), SHOWN_SECONDS)?;
        notes.commit().await.map(drop)
    }

    fn code(&self, url: &str) -> Option<String> {
        let mut codes = lock(&self.codes);
        if codes.len() >= MAX_CODES_KEPT {
            codes.clear();
        }
        if !codes.contains_key(url) {
            codes.insert(url.to_owned(), qr_code(url)?);
        }
        codes.get(url).cloned()
    }
}

impl LinkKeys {
    /// The address of an audience's page. None for a seat whose name cannot have a link.
    pub fn url(&self, address: &Address, site: &Site, audience: &Audience) -> Option<String> {
        let start = format!("{}{}", address.base, site.path);
        let folder = match audience {
            Audience::Table if !address.is_public => return Some(format!("{start}/table/")),
            Audience::Table => "table",
            Audience::Player { .. } => "p",
            Audience::GameMaster => "gm",
        };
        Some(format!("{start}/{folder}/{}/", self.token(site, token_name(audience)?)))
    }

    pub(super) fn admits(&self, site: &Site, audience: &Audience, token: &str) -> bool {
        token_name(audience).is_some_and(|name| self.opens(site, name, token))
    }
}

impl LinkAccess {
    pub fn new(links: &Arc<Links>, site: &Arc<Site>) -> Self {
        Self { links: Arc::clone(links), site: Arc::clone(site), wants_shown: false, is_shown: None }
    }

    pub async fn pages(&mut self, store: &mut Deferred) -> Option<String> {
        let address = self.links.presence.address()?;
        let asked = self.is_shown(store).await;
        let table = self.links.current_keys()?.url(&address, &self.site, &Audience::Table)?;
        // The command may name the data folder, which is none of a stranger's business.
        let command = if self.site.owner.is_none() { &self.links.command } else { "tablehost links" };
        Some(json!({"table": table, "reachable": address.reachable, "asked": asked, "command": command}).to_string())
    }

    /// With no audience it is for a tool, and so for the game master.
    pub async fn link(&mut self, seat: &str, audience: Option<&Audience>, store: &mut Deferred) -> Option<String> {
        let may_have = match audience {
            None | Some(Audience::GameMaster) => true,
            Some(Audience::Table) => self.is_shown(store).await,
            Some(Audience::Player { seat: own }) => own == seat,
        };
        if !may_have {
            return None;
        }
        let (address, player) = (self.links.presence.address()?, Audience::Player { seat: seat.to_owned() });
        let url = self.links.current_keys()?.url(&address, &self.site, &player)?;
        Some(json!({"qr": self.links.code(&url)?, "url": url}).to_string())
    }

    pub async fn show(self) -> Result<(), StoreError> {
        self.links.set_shown(&self.site, true).await
    }

    async fn is_shown(&mut self, store: &mut Deferred) -> bool {
        if self.is_shown.is_none() {
            let note = async { store.get().await?.note_in(&self.links.space, &self.site.path).await };
            self.is_shown = Some(note.await.is_ok_and(|note| note.is_some()));
        }
        self.is_shown == Some(true)
    }
}

/// What an audience's token is made from.
fn token_name(audience: &Audience) -> Option<&str> {
    match audience {
        Audience::Table => Some(SCREEN),
        Audience::Player { seat } if is_seat_name(seat) => Some(seat),
        Audience::Player { .. } => None,
        Audience::GameMaster => Some(BACKSTAGE),
    }
}

/// One that cannot be taken for the game master's, or for another plugin's.
fn is_seat_name(seat: &str) -> bool {
    seat != BACKSTAGE && !seat.contains('\0') && seat.len() <= MAX_SEAT_BYTES
}

/// Black on white, with the margin that scanners need. One stroke for each run keeps it near 2 kB.
fn qr_code(url: &str) -> Option<String> {
    let code = QrCode::new(url).ok()?;
    let (side, mut path) = (code.width() + 8, String::new());
    for (y, row) in code.to_colors().chunks(code.width()).enumerate() {
        write!(path, "M4 {}.5", y + 4).ok()?;
        for run in row.chunk_by(|one, next| one == next) {
            let length = run.len();
            if run[0] == Color::Dark { write!(path, "h{length}") } else { write!(path, "m{length} 0") }.ok()?;
        }
    }
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {side} {side}' shape-rendering='crispEdges'>\
         <path fill='#fff' d='M0 0h{side}v{side}H0z'/><path stroke='#000' d='{path}'/></svg>"
    );
    Some(format!("data:image/svg+xml;base64,{}", BASE64.encode(svg.as_bytes())))
}
