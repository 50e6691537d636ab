//! The players' and the game master's links. A token is an HMAC of its seat, so links outlive a restart and no list of
//! them is kept.

use std::collections::HashMap;
use std::fmt::Write as _;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

use data_encoding::{BASE32_NOPAD, BASE64};
use hmac::{Hmac, Mac};
use qrcode::{Color, QrCode};
use serde_json::json;
use sha2::Sha256;

use super::address::Presence;
use super::{Audience, Site};
use crate::settings::Settings;
use crate::store::{Bounds, Database, Deferred, Space, StoreError, Transaction};
use crate::{files, lock};

const KEY_FILE: &str = "player-links.key";
const KEY_BYTES: usize = 32;
const TOKEN_BYTES: usize = 10;
/// Stands in the seat's place in the game master's token.
const BACKSTAGE: &str = "backstage";
/// And in the table screen's, on a shared host. No seat has a NUL.
const SCREEN: &str = "\0table";
/// Time for everyone to find their phone.
const SHOWN_SECONDS: u32 = 300;
/// A code takes about a millisecond to make, and the view that has them is made after every change.
const MAX_CODES_KEPT: usize = 256;
const MAX_SEAT_BYTES: usize = 500;

pub struct Links {
    pub(super) presence: Presence,
    /// Whether even the table screen needs its link.
    pub(super) is_hosted: bool,
    /// The data folder, then dndkit's, whose links then go on working.
    folders: Vec<PathBuf>,
    key: OnceLock<Option<[u8; KEY_BYTES]>>,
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
            is_hosted: settings.hosted.is_some(),
            folders: [settings.data_dir.clone()].into_iter().chain(settings.dndkit_dir.clone()).collect(),
            key: settings.hosted.as_ref().map(|hosted| OnceLock::from(Some(hosted.link_key))).unwrap_or_default(),
            codes: Mutex::default(),
            database: Arc::clone(database),
            space: Space::new(settings.table_id(), ":links"),
        }
    }

    pub fn screen_url(&self, site: &Site) -> Option<String> {
        let token = if self.is_hosted { self.token(site, SCREEN)? + "/" } else { String::new() };
        Some(format!("{}{}/table/{token}", self.presence.address()?.base, site.path))
    }

    pub fn game_master_url(&self, site: &Site) -> Option<String> {
        Some(format!("{}{}/gm/{}/", self.presence.address()?.base, site.path, self.token(site, BACKSTAGE)?))
    }

    pub fn key(&self) -> Option<[u8; KEY_BYTES]> {
        *self.key.get_or_init(|| self.load_key())
    }

    /// Gives a laptop the key that a table had elsewhere.
    pub fn store_key(data_dir: &Path, key: &[u8; KEY_BYTES]) -> io::Result<()> {
        Ok(files::private_file(data_dir, key)?.persist(data_dir.join(KEY_FILE)).map(drop)?)
    }

    pub(super) fn is_screen(&self, site: &Site, token: &str) -> bool {
        self.opens(site, SCREEN, token)
    }

    pub(super) fn is_game_master(&self, site: &Site, token: &str) -> bool {
        self.opens(site, BACKSTAGE, token)
    }

    pub(super) fn is_seat(&self, site: &Site, seat: &str, token: &str) -> bool {
        is_seat_name(seat) && self.opens(site, seat, token)
    }

    /// Compares in constant time.
    fn opens(&self, site: &Site, name: &str, token: &str) -> bool {
        let given = BASE32_NOPAD.decode(token.to_ascii_uppercase().as_bytes()).ok();
        let given = given.filter(|bytes| bytes.len() == TOKEN_BYTES);
        given.zip(self.mac(site, name)).is_some_and(|(given, mac)| mac.verify_truncated_left(&given).is_ok())
    }

    fn token(&self, site: &Site, name: &str) -> Option<String> {
        Some(BASE32_NOPAD.encode(&self.mac(site, name)?.finalize().into_bytes()[..TOKEN_BYTES]).to_ascii_lowercase())
    }

    fn mac(&self, site: &Site, name: &str) -> Option<Hmac<Sha256>> {
        let mut mac = Hmac::<Sha256>::new_from_slice(&self.key()?).ok()?;
        site.owner.iter().for_each(|owner| mac.update(format!("{owner}\0").as_bytes()));
        Some(mac.chain_update(name))
    }

    fn load_key(&self) -> Option<[u8; KEY_BYTES]> {
        let read = |folder: &PathBuf| files::read_bounded(&folder.join(KEY_FILE)).ok()?.try_into().ok();
        let key = self.folders.iter().find_map(read).or_else(|| {
            // If another process was first, its key is the one that is read.
            let new = files::private_file(&self.folders[0], &rand::random::<[u8; KEY_BYTES]>());
            new.map(|new| new.persist_noclobber(self.folders[0].join(KEY_FILE))).ok();
            read(&self.folders[0])
        });
        if key.is_none() {
            tracing::error!(
                "There are no links: {KEY_FILE} in the data folder cannot be made, or is damaged. Delete it."
            );
        }
        key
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

impl LinkAccess {
    pub fn new(links: &Arc<Links>, site: &Arc<Site>) -> Self {
        Self { links: Arc::clone(links), site: Arc::clone(site), wants_shown: false, is_shown: None }
    }

    pub async fn pages(&mut self, store: &mut Deferred) -> Option<String> {
        let (reachable, table) = (self.links.presence.address()?.reachable, self.links.screen_url(&self.site)?);
        Some(json!({"table": table, "reachable": reachable, "asked": self.is_shown(store).await}).to_string())
    }

    /// With no audience it is for a tool, and so for the game master.
    pub async fn link(&mut self, seat: &str, audience: Option<&Audience>, store: &mut Deferred) -> Option<String> {
        let may_have = match audience {
            None | Some(Audience::GameMaster | Audience::Table { is_local: true }) => true,
            Some(Audience::Table { is_local: false }) => self.is_shown(store).await,
            Some(Audience::Player { seat: own }) => own == seat,
        };
        let base = self.links.presence.address().filter(|_| may_have && is_seat_name(seat))?.base;
        let url = format!("{base}{}/p/{}/", self.site.path, self.links.token(&self.site, seat)?);
        Some(json!({"qr": self.links.code(&url)?, "url": url}).to_string())
    }

    pub async fn show(self) -> Result<(), StoreError> {
        let bounds =
            Bounds { now_ms: crate::now_ms(), may_write: false, is_trusted: true, room: 1 << 10, table_bytes: None };
        let mut notes = Transaction::begin(&self.links.database, &self.links.space, bounds).await?;
        notes.set_note(self.site.path.clone(), Some("true".to_owned()), SHOWN_SECONDS)?;
        notes.commit().await.map(drop)
    }

    async fn is_shown(&mut self, store: &mut Deferred) -> bool {
        if self.is_shown.is_none() {
            let note = async { store.get().await?.note_in(&self.links.space, &self.site.path).await };
            self.is_shown = Some(note.await.is_ok_and(|note| note.is_some()));
        }
        self.is_shown == Some(true)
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
