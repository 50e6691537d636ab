//! A table's own settings, as the database and an export hold them, and its token.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use data_encoding::BASE32_NOPAD;
use serde::{Deserialize, Serialize};

use super::cipher::Cipher;
use crate::links::LinkKeys;
use crate::store::Token;
use crate::table::LimitOverrides;

/// Tells our tokens from an issuer's, and lets scanners find one that has leaked.
pub const TOKEN_PREFIX: &str = "th_";

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub toolsets: Option<String>,
    pub read_only: bool,
    pub limits: LimitOverrides,
    link_key: [u8; 32],
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    renewed_links: BTreeMap<String, String>,
    /// Encrypted, with their names in the clear for the operator.
    pub variables: Option<EncryptedVariables>,
    /// Like the token, it is in no export.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub connector: Option<Connector>,
}

/// The secret in the address of a client that can send no token.
#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Connector {
    pub hash: String,
    pub expires_ms: i64,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct EncryptedVariables {
    pub names: Vec<String>,
    sealed: String,
}

impl Profile {
    pub(crate) fn new() -> Self {
        Self {
            toolsets: None,
            read_only: false,
            limits: LimitOverrides::new(),
            link_key: rand::random(),
            renewed_links: BTreeMap::new(),
            variables: None,
            connector: None,
        }
    }

    pub fn without_connector(self) -> Self {
        Self { connector: None, ..self }
    }

    pub fn link_keys(&self) -> LinkKeys {
        LinkKeys { key: self.link_key, renewed: self.renewed_links.clone() }
    }

    pub fn set_link_keys(&mut self, keys: LinkKeys) {
        (self.link_key, self.renewed_links) = (keys.key, keys.renewed);
    }

    pub fn parse(json: &str) -> Result<Self> {
        serde_json::from_str(json).context("the table's settings are damaged, or are those of a newer tablehost")
    }

    pub fn stored(&self) -> Result<String> {
        Ok(serde_json::to_string(self)?)
    }

    pub fn decrypt_variables(&self, cipher: &Cipher, id: &str) -> Result<BTreeMap<String, String>> {
        let Some(variables) = &self.variables else { return Ok(BTreeMap::new()) };
        Ok(serde_json::from_slice(&cipher.open(id, &variables.sealed)?)?)
    }

    pub fn encrypt_variables(&mut self, cipher: &Cipher, id: &str, variables: &BTreeMap<String, String>) -> Result<()> {
        self.variables = None;
        if !variables.is_empty() {
            let sealed = cipher.seal(id, serde_json::to_vec(variables)?)?;
            self.variables = Some(EncryptedVariables { names: variables.keys().cloned().collect(), sealed });
        }
        Ok(())
    }
}

pub fn new_id() -> String {
    format!("{:016x}", rand::random::<u64>())
}

/// The text to show once, and what is stored of it.
pub fn new_token(life_ms: Option<i64>) -> (String, Token) {
    let text = format!("{TOKEN_PREFIX}{}", BASE32_NOPAD.encode(&rand::random::<[u8; 30]>()).to_ascii_lowercase());
    let token = Token {
        hash: token_hash(&text),
        expires_ms: life_ms.map_or(i64::MAX, |life| crate::util::now_ms().saturating_add(life)),
    };
    (text, token)
}

/// A token is too random to be guessed from its digest, so that needs no salt and no slowness.
pub fn token_hash(token: &str) -> String {
    crate::util::digest(token)
}

/// It stands in addresses and logs as it is.
pub fn is_table_name(name: &str) -> bool {
    crate::catalog::is_name(name, b'-') && !name.starts_with('-')
}

/// The start of this second. An access token's time of issue is no finer.
pub fn this_second_ms() -> i64 {
    crate::util::now_ms() / 1000 * 1000
}

/// Waits for the next second, so that an access token from now on can be told from one that was issued before.
pub async fn next_second() {
    let rest = this_second_ms() + 1000 - crate::util::now_ms();
    tokio::time::sleep(std::time::Duration::from_millis(rest.unsigned_abs())).await;
}
