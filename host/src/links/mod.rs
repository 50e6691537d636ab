//! The links to a table's pages: their addresses, which token opens what, and who may be told a link.

pub mod address;
mod keys;

use std::fmt::Write as _;
use std::sync::{Arc, LazyLock};

use data_encoding::BASE64;
use qrcode::{Color, QrCode};
use quick_cache::sync::Cache;
use serde_json::json;

pub use address::{Address, AddressFile};
pub use keys::{KeySource, LinkKeys};

use crate::contract::Audience;
use crate::store::{Database, LazyTransaction, Note, Space, StoreError};
use crate::util::now_ms;

/// Stands in the seat's place in the game master's token.
const GM_TOKEN_NAME: &str = "backstage";
/// And in the table screen's. No seat has a NUL.
const TABLE_TOKEN_NAME: &str = "\0table";
/// Time for everyone to find their phone.
const SHOWN_MS: i64 = 300_000;
const MAX_SEAT_BYTES: usize = 500;

/// QR codes by their address. One takes about a millisecond to make, and the view that has them is made often.
static CODES: LazyLock<Cache<String, String>> = LazyLock::new(|| Cache::new(1_024));

/// Where one plugin's pages are.
#[derive(Clone)]
pub struct Site {
    /// Empty, or `/plugins/<name>`.
    pub path: String,
    /// Goes into each of its tokens, so that no plugin can make another's. None for the site at the root.
    pub owner: Option<String>,
}

pub struct Links {
    pub address_file: AddressFile,
    pub keys: KeySource,
    /// The command that prints this table's links.
    command: String,
    /// For the notes that say which plugins' links are being shown.
    notes: Space,
}

/// What one run of a plugin can know of its own links.
pub struct LinkAccess {
    links: Arc<Links>,
    site: Site,
    is_shown: Option<bool>,
}

impl Site {
    /// The site with the short routes, and with the tokens that dndkit gave out.
    pub const ROOT: Self = Self { path: String::new(), owner: None };

    pub fn of_plugin(name: &str, data_owner: &str) -> Self {
        Self { path: format!("/plugins/{name}"), owner: Some(data_owner.to_owned()) }
    }

    /// A name that no other site can have.
    fn qualified(&self, name: &str) -> String {
        match &self.owner {
            Some(owner) => format!("{owner}\0{name}"),
            None => name.to_owned(),
        }
    }
}

impl Links {
    pub fn new(table: &str, address_file: AddressFile, keys: KeySource, command: String) -> Arc<Self> {
        Arc::new(Self { address_file, keys, command, notes: Space::new(table, ":links") })
    }

    /// None where the keys cannot be read, and then no link works.
    pub fn current_keys(&self) -> Option<LinkKeys> {
        self.keys.current().inspect_err(|fault| tracing::error!("{fault}")).ok()
    }

    /// Takes the players' links off a site's table screen.
    pub async fn hide(&self, database: &Database, site: &Site) -> Result<(), StoreError> {
        database.set_host_note(&self.notes, site.path.clone(), Note { json: String::new(), expires_ms: 0 }).await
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

    pub fn admits(&self, site: &Site, audience: &Audience, token: &str) -> bool {
        token_name(audience).is_some_and(|name| self.opens(site, name, token))
    }
}

impl LinkAccess {
    pub fn new(links: &Arc<Links>, site: &Site) -> Self {
        Self { links: Arc::clone(links), site: site.clone(), is_shown: None }
    }

    pub async fn pages(&mut self, store: &mut LazyTransaction) -> Option<String> {
        let address = self.links.address_file.address()?;
        let asked = self.is_shown(store).await;
        let table = self.links.current_keys()?.url(&address, &self.site, &Audience::Table)?;
        // The command may name the data folder, which is none of a stranger's business.
        let command = if self.site.owner.is_none() { &self.links.command } else { "tablehost links" };
        Some(json!({"table": table, "reachable": address.reachable, "asked": asked, "command": command}).to_string())
    }

    /// With no audience it is for a tool, and so for the game master.
    pub async fn link(
        &mut self,
        seat: &str,
        audience: Option<&Audience>,
        store: &mut LazyTransaction,
    ) -> Option<String> {
        let may_have = match audience {
            None | Some(Audience::GameMaster) => true,
            Some(Audience::Table) => self.is_shown(store).await,
            Some(Audience::Player { seat: own }) => own == seat,
        };
        if !may_have {
            return None;
        }
        let (address, player) = (self.links.address_file.address()?, Audience::Player { seat: seat.to_owned() });
        let url = self.links.current_keys()?.url(&address, &self.site, &player)?;
        let code = CODES.get_or_insert_with(&url, || qr_code(&url).ok_or(())).ok()?;
        Some(json!({"qr": code, "url": url}).to_string())
    }

    /// Puts the players' links on the table screen for a while, if the call succeeds.
    pub async fn show(&self, store: &mut LazyTransaction) -> Result<(), StoreError> {
        let note = Note { json: "true".to_owned(), expires_ms: now_ms() + SHOWN_MS };
        store.get().await?.set_host_note(&self.links.notes, self.site.path.clone(), note);
        Ok(())
    }

    async fn is_shown(&mut self, store: &mut LazyTransaction) -> bool {
        if self.is_shown.is_none() {
            let note = async { store.get().await?.host_note(&self.links.notes, &self.site.path).await };
            self.is_shown = Some(note.await.is_ok_and(|note| note.is_some()));
        }
        self.is_shown == Some(true)
    }
}

/// What an audience's token is made from.
fn token_name(audience: &Audience) -> Option<&str> {
    match audience {
        Audience::Table => Some(TABLE_TOKEN_NAME),
        Audience::Player { seat } if is_seat_name(seat) => Some(seat),
        Audience::Player { .. } => None,
        Audience::GameMaster => Some(GM_TOKEN_NAME),
    }
}

/// One that cannot be taken for the game master's, or for another plugin's.
fn is_seat_name(seat: &str) -> bool {
    seat != GM_TOKEN_NAME && !seat.contains('\0') && seat.len() <= MAX_SEAT_BYTES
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
