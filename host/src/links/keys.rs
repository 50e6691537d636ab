//! The secrets that links are made from. A token is an HMAC of its seat, so links outlive a restart and no list of them
//! is kept.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use data_encoding::BASE32_NOPAD;
use hmac::{Hmac, Mac};
use sha2::Sha256;

use super::Site;
use crate::util::disk;

/// dndkit's file of this name has the same form.
const KEY_FILE: &str = "player-links.key";
const RENEWED_FILE: &str = "renewed-links.json";
const TOKEN_BYTES: usize = 10;

#[derive(Clone)]
pub struct LinkKeys {
    pub key: [u8; 32],
    /// For each seat whose link was renewed by itself, a random text that goes into its key.
    pub renewed: BTreeMap<String, String>,
}

/// Where a table's keys are.
pub enum KeySource {
    /// A laptop's files. They are read at each use, so a change holds at once in every process.
    Files { data_dir: PathBuf, dndkit_dir: Option<PathBuf> },
    /// A hosted table's settings. When they change, the table is loaded anew.
    Fixed(LinkKeys),
}

impl LinkKeys {
    /// With these, no earlier link works.
    pub fn random() -> Self {
        Self { key: rand::random(), renewed: BTreeMap::new() }
    }

    pub fn renew(&mut self, site: &Site, seat: &str) {
        self.renewed.insert(site.qualified(seat), format!("{:032x}", rand::random::<u128>()));
    }

    pub fn token(&self, site: &Site, name: &str) -> String {
        BASE32_NOPAD.encode(&self.mac(site, name).finalize().into_bytes()[..TOKEN_BYTES]).to_ascii_lowercase()
    }

    /// Compares in constant time.
    pub fn opens(&self, site: &Site, name: &str, token: &str) -> bool {
        let Ok(given) = BASE32_NOPAD.decode(token.to_ascii_uppercase().as_bytes()) else { return false };
        given.len() == TOKEN_BYTES && self.mac(site, name).verify_truncated_left(&given).is_ok()
    }

    /// Makes these a laptop's keys. The key goes first: were only that written, no ended link would come back.
    pub fn store(&self, data_dir: &Path) -> io::Result<()> {
        disk::private_file(data_dir, &self.key)?.persist(data_dir.join(KEY_FILE))?;
        disk::private_file(data_dir, &serde_json::to_vec(&self.renewed)?)?.persist(data_dir.join(RENEWED_FILE))?;
        Ok(())
    }

    fn mac(&self, site: &Site, name: &str) -> Hmac<Sha256> {
        let name = site.qualified(name);
        let renewal = self.renewed.get(&name).map_or("", String::as_str);
        let mac = Hmac::<Sha256>::new_from_slice(&[&self.key, renewal.as_bytes()].concat());
        mac.expect("HMAC takes a key of any length").chain_update(name)
    }
}

impl KeySource {
    /// The error is for the user.
    pub fn current(&self) -> Result<LinkKeys, String> {
        let (data_dir, dndkit_dir) = match self {
            Self::Fixed(keys) => return Ok(keys.clone()),
            Self::Files { data_dir, dndkit_dir } => (data_dir, dndkit_dir.as_deref()),
        };
        let fault = |file: &str| {
            format!(
                "There are no links: {file} in the data folder is damaged, or cannot be made. Run `tablehost links --renew`."
            )
        };
        let renewed = match disk::read_bounded(&data_dir.join(RENEWED_FILE)) {
            Ok(json) => serde_json::from_slice(&json).ok(),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Some(BTreeMap::new()),
            Err(_) => None,
        };
        Ok(LinkKeys {
            key: read_key(data_dir, dndkit_dir).ok_or_else(|| fault(KEY_FILE))?,
            renewed: renewed.ok_or_else(|| fault(RENEWED_FILE))?,
        })
    }
}

/// Until links are first renewed, dndkit's key serves where there is none of ours, so that its links go on working.
fn read_key(data_dir: &Path, dndkit_dir: Option<&Path>) -> Option<[u8; 32]> {
    let own = data_dir.join(KEY_FILE);
    if !own.exists()
        && !data_dir.join(RENEWED_FILE).exists()
        && let Some(Ok(key)) = dndkit_dir.map(|folder| disk::read_bounded(&folder.join(KEY_FILE)))
        && let Ok(key) = key.try_into()
    {
        return Some(key);
    }
    disk::read_or_make(&own, &rand::random::<[u8; 32]>()).ok()?.try_into().ok()
}
