//! The players' and the game master's links. A token is an HMAC of its seat, so links outlive a restart and no list of
//! them is kept.

use std::collections::HashMap;
use std::fmt::Write as _;
use std::io::{self, Write};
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
use crate::store::{Database, Space, StoreError, Transaction};
use crate::{files, lock};

const KEY_FILE: &str = "player-links.key";
const KEY_BYTES: usize = 32;
const TOKEN_BYTES: usize = 10;
/// Stands in the seat's place in the game master's token.
const BACKSTAGE: &str = "backstage";
/// Time for everyone to find their phone.
const SHOWN_SECONDS: u32 = 300;
/// A code takes about a millisecond to make, and the view that has them is made after every change.
const MAX_CODES_KEPT: usize = 256;
const MAX_SEAT_BYTES: usize = 500;

pub struct Links {
    pub(super) presence: Presence,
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
}

impl Links {
    pub fn new(settings: &Settings, database: &Arc<Database>, table: &str) -> Self {
        Self {
            presence: Presence::new(&settings.data_dir),
            folders: [settings.data_dir.clone()].into_iter().chain(settings.dndkit_dir.clone()).collect(),
            key: OnceLock::new(),
            codes: Mutex::default(),
            database: Arc::clone(database),
            space: Space::new(table, ":links"),
        }
    }

    pub(super) fn game_master_token(&self, site: &Site) -> Option<String> {
        self.token(site, BACKSTAGE)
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
        let mut mac = Hmac::<Sha256>::new_from_slice(self.key.get_or_init(|| self.load_key()).as_ref()?).ok()?;
        site.owner.iter().for_each(|owner| mac.update(format!("{owner}\0").as_bytes()));
        Some(mac.chain_update(name))
    }

    fn load_key(&self) -> Option<[u8; KEY_BYTES]> {
        let read = |folder: &PathBuf| files::read_bounded(&folder.join(KEY_FILE)).ok()?.try_into().ok();
        let key = self.folders.iter().find_map(read).or_else(|| {
            // If another process was first, its key is the one that is read.
            create_key(&self.folders[0]).ok();
            read(&self.folders[0])
        });
        if key.is_none() {
            tracing::error!(
                "There are no links: {KEY_FILE} in the data folder cannot be made, or is damaged. Delete it."
            );
        }
        key
    }

    fn notes(&self) -> Result<Transaction, StoreError> {
        Transaction::begin(&self.database, &self.space, chrono::Utc::now().timestamp_millis(), 1 << 10)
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
        Self { links: Arc::clone(links), site: Arc::clone(site), wants_shown: false }
    }

    pub fn pages(&self) -> Option<String> {
        let address = self.links.presence.address()?;
        let table = format!("{}{}/table/", address.base, self.site.path);
        Some(json!({"table": table, "reachable": address.reachable, "asked": self.is_shown()}).to_string())
    }

    /// With no audience it is for a tool, and so for the game master.
    pub fn link(&self, seat: &str, audience: Option<&Audience>) -> Option<String> {
        let may_have = match audience {
            None | Some(Audience::GameMaster | Audience::Table { is_local: true }) => true,
            Some(Audience::Table { is_local: false }) => self.is_shown(),
            Some(Audience::Player { seat: own }) => own == seat,
        };
        let base = self.links.presence.address().filter(|_| may_have && is_seat_name(seat))?.base;
        let url = format!("{base}{}/p/{}/", self.site.path, self.links.token(&self.site, seat)?);
        Some(json!({"qr": self.links.code(&url)?, "url": url}).to_string())
    }

    pub async fn show(self) -> Result<(), StoreError> {
        let mut notes = self.links.notes()?;
        notes.set_note(self.site.path.clone(), Some("true".to_owned()), SHOWN_SECONDS)?;
        notes.commit().await
    }

    fn is_shown(&self) -> bool {
        self.links.notes().and_then(|notes| notes.note(&self.site.path)).is_ok_and(|note| note.is_some())
    }
}

/// One that cannot be taken for the game master's, or for another plugin's.
fn is_seat_name(seat: &str) -> bool {
    seat != BACKSTAGE && !seat.contains('\0') && seat.len() <= MAX_SEAT_BYTES
}

fn create_key(folder: &Path) -> io::Result<()> {
    files::create_private_folder(folder)?;
    // It is created with mode 0600.
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(&rand::random::<[u8; KEY_BYTES]>())?;
    file.as_file().sync_all()?;
    file.persist_noclobber(folder.join(KEY_FILE))?;
    Ok(())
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
