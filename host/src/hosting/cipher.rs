//! Encrypts tables' variables, under a key that is never in the database.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use aws_lc_rs::aead::{AES_256_GCM, Aad, NONCE_LEN, Nonce, RandomizedNonceKey};
use data_encoding::BASE64;
use sha2::{Digest, Sha256};

use crate::settings::Variables;
use crate::util::disk;

const VARIABLE: &str = "TABLEHOST_SECRET_KEY";
const KEY_FILE: &str = "secret.key";
const MIN_KEY_CHARS: usize = 32;

pub struct Cipher {
    pub given: Option<String>,
    /// Where a key is kept if none is given. Replicas share no folder, so they have none.
    pub folder: Option<PathBuf>,
}

impl Cipher {
    pub fn new(variables: &Variables, folder: Option<&Path>) -> Result<Self> {
        let given = variables.get(VARIABLE).map(str::to_owned);
        ensure!(
            given.as_ref().is_none_or(|key| key.len() >= MIN_KEY_CHARS),
            "{VARIABLE} needs {MIN_KEY_CHARS} characters or more"
        );
        Ok(Self { given, folder: folder.map(Path::to_owned) })
    }

    /// The result opens only for the same `table`, so it cannot be copied into another's row.
    pub fn seal(&self, table: &str, mut text: Vec<u8>) -> Result<String> {
        if let (Some(folder), None) = (&self.folder, &self.given) {
            disk::read_or_make(&folder.join(KEY_FILE), BASE64.encode(&rand::random::<[u8; 32]>()).as_bytes())?;
        }
        let nonce = self.key()?.seal_in_place_append_tag(Aad::from(table), &mut text);
        Ok(BASE64
            .encode(&[&nonce.map_err(|_| anyhow!("the variables cannot be encrypted"))?.as_ref()[..], &text].concat()))
    }

    pub fn open(&self, table: &str, sealed: &str) -> Result<Vec<u8>> {
        let (key, mut bytes) = (self.key()?, BASE64.decode(sealed.as_bytes()).unwrap_or_default());
        let open = |(nonce, text): (&mut [u8; NONCE_LEN], &mut [u8])| {
            Some(key.open_in_place(Nonce::from(&*nonce), Aad::from(table), text).ok()?.to_vec())
        };
        bytes
            .split_first_chunk_mut()
            .and_then(open)
            .context(format!("the table's variables were encrypted under another {VARIABLE}"))
    }

    fn key(&self) -> Result<RandomizedNonceKey> {
        let kept = || std::fs::read_to_string(self.folder.as_ref()?.join(KEY_FILE)).ok();
        let text = self.given.clone().or_else(kept).with_context(|| {
            format!("a table's variables need {VARIABLE}: {MIN_KEY_CHARS} or more random characters, the same for every replica")
        })?;
        RandomizedNonceKey::new(&AES_256_GCM, &Sha256::digest(text.trim()))
            .map_err(|_| anyhow!("the key cannot be used"))
    }
}
