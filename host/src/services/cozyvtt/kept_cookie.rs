//! The sign-in cookie between runs, since older servers allow five sign-ins in 15 minutes. It is this user's alone.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::util::disk;

/// The file for one account at one address.
pub struct KeptCookie {
    path: PathBuf,
}

#[derive(Deserialize, Serialize)]
struct Content {
    cookie: String,
    /// Tells that the password setting has changed. It is short so that it can only narrow guesses, never confirm one.
    check: [u8; 2],
}

impl KeptCookie {
    pub fn new(folder: &Path, address: &str, email: &str) -> Self {
        let digest = format!("{:x}", Sha256::digest(format!("{address}\n{}", email.to_lowercase())));
        Self { path: folder.join(format!("cozyvtt-{}.json", &digest[..32])) }
    }

    /// A file that is missing, damaged or from another password costs only a sign-in.
    pub fn load(&self, password: &str) -> Option<String> {
        let Content { cookie, check: kept } = serde_json::from_slice(&disk::read_bounded(&self.path).ok()?).ok()?;
        (kept == check(&cookie, password)).then_some(cookie)
    }

    pub fn save(&self, cookie: &str, password: &str) -> io::Result<()> {
        let folder = self.path.parent().ok_or(io::ErrorKind::NotFound)?;
        let content = serde_json::to_vec(&Content { cookie: cookie.to_owned(), check: check(cookie, password) })?;
        disk::private_file(folder, &content)?.persist(&self.path)?;
        Ok(())
    }
}

fn check(cookie: &str, password: &str) -> [u8; 2] {
    let digest = Sha256::new().chain_update(cookie).chain_update(password).finalize();
    [digest[0], digest[1]]
}
