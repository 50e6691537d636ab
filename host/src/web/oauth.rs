//! The host as a resource server: it checks the access tokens of the operator's issuer, and issues none.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::jwk::{AlgorithmParameters, Jwk, PublicKeyUse};
use jsonwebtoken::{DecodingKey, Validation};
use reqwest::Url;
use serde_json::{Value, json};

use super::auth::Refusal;
use crate::store::TableRow;
use crate::util::lock;

pub const METADATA_PATH: &str = "/.well-known/oauth-protected-resource";
/// A key that the issuer has withdrawn works for this long.
const KEYS_FRESH: Duration = Duration::from_secs(300);
/// While the issuer is away, its last keys serve for this long.
const KEYS_USABLE: Duration = Duration::from_secs(3_600);
/// Tokens with an unknown key must not make the host hammer the issuer.
const ASKING_PAUSE: Duration = Duration::from_secs(5);
const ISSUER_TIMEOUT: Duration = Duration::from_secs(5);
const MAX_DOCUMENT_BYTES: usize = 256 << 10;
/// For clocks that differ.
const LEEWAY_SECONDS: u64 = 5;

#[derive(clap::Args, Default)]
#[command(next_help_heading = "OAuth")]
#[group(id = "oauth")]
pub struct Flags {
    /// Take the access tokens of this issuer too
    #[arg(long, value_name = "URL")]
    oauth_issuer: Option<String>,
    /// The audience that they must have [default: the public address, with /mcp]
    #[arg(long, value_name = "TEXT", requires = "oauth_issuer")]
    oauth_audience: Option<String>,
    /// The claim that holds the table's name [default: table]
    #[arg(long, value_name = "NAME", requires = "oauth_issuer")]
    oauth_claim: Option<String>,
    /// A scope that they must have
    #[arg(long, value_name = "NAME", requires = "oauth_issuer")]
    oauth_scope: Option<String>,
}

pub struct Issuer {
    url: String,
    resource: String,
    audience: String,
    claim: String,
    scope: Option<String>,
    challenge: String,
    client: reqwest::Client,
    keys: Mutex<Option<Arc<Keys>>>,
    /// When the issuer was last asked. It is held while asking.
    asked: tokio::sync::Mutex<Option<Instant>>,
}

/// What a good access token says.
pub struct Grant {
    pub table: String,
    issued_ms: Option<i64>,
}

struct Keys {
    fetched: Instant,
    /// Each with its id.
    all: Vec<(Option<String>, DecodingKey)>,
}

impl Flags {
    pub fn is_on(&self) -> bool {
        self.oauth_issuer.is_some()
    }

    pub fn check(&self) -> Result<()> {
        self.oauth_issuer.as_deref().map(secure).transpose().context("--oauth-issuer is wrong")?;
        let is_word = |scope: &String| {
            !scope.is_empty() && scope.bytes().all(|byte| byte.is_ascii_graphic() && !b"\"\\".contains(&byte))
        };
        ensure!(self.oauth_scope.as_ref().is_none_or(is_word), "--oauth-scope is one word, without quotes");
        Ok(())
    }
}

impl Issuer {
    /// It asks the issuer nothing yet: tables with tokens of their own must not depend on it.
    pub fn new(flags: &Flags, public_url: &str) -> Result<Option<Self>> {
        let Some(url) = flags.oauth_issuer.clone() else { return Ok(None) };
        let scope = flags.oauth_scope.as_ref().map(|scope| format!(", scope=\"{scope}\"")).unwrap_or_default();
        let mut client = reqwest::Client::builder().timeout(ISSUER_TIMEOUT).redirect(reqwest::redirect::Policy::none());
        if secure(&url)?.scheme() == "http" {
            client = client.no_proxy().tls_certs_only([]);
        }
        Ok(Some(Self {
            url,
            resource: format!("{public_url}/mcp"),
            audience: flags.oauth_audience.clone().unwrap_or_else(|| format!("{public_url}/mcp")),
            claim: flags.oauth_claim.clone().unwrap_or_else(|| "table".to_owned()),
            scope: flags.oauth_scope.clone(),
            challenge: format!("resource_metadata=\"{public_url}{METADATA_PATH}\"{scope}"),
            client: client.build()?,
            keys: Mutex::default(),
            asked: None.into(),
        }))
    }

    pub fn challenge(&self) -> &str {
        &self.challenge
    }

    pub fn metadata(&self) -> Value {
        let mut metadata = json!({"resource": self.resource, "resource_name": "tablehost",
            "authorization_servers": [self.url], "bearer_methods_supported": ["header"]});
        if let Some(scope) = &self.scope {
            metadata["scopes_supported"] = json!([scope]);
        }
        metadata
    }

    pub async fn grant_of(&self, token: &str) -> Result<Grant, Refusal> {
        let header = jsonwebtoken::decode_header(token).map_err(|_| Refusal::BadToken("The token is wrong."))?;
        let mut validation = Validation::new(header.alg);
        validation.set_required_spec_claims(&["exp", "aud", "iss"]);
        validation.set_audience(&[&self.audience]);
        validation.set_issuer(&[&self.url]);
        (validation.leeway, validation.validate_nbf) = (LEEWAY_SECONDS, true);

        let (keys, mut reason) = (self.keys(header.kid.as_ref()).await?, "The token's signature is not the issuer's.");
        for key in keys.named(header.kid.as_ref()) {
            reason = match jsonwebtoken::decode::<Value>(token, key, &validation).map_err(|error| error.into_kind()) {
                Ok(decoded) => return self.granted(&decoded.claims),
                Err(ErrorKind::ExpiredSignature | ErrorKind::ImmatureSignature) => {
                    "The token has expired, or is not valid yet."
                }
                Err(ErrorKind::InvalidAudience | ErrorKind::InvalidIssuer) => {
                    "The token is for another audience, or from another issuer."
                }
                Err(ErrorKind::MissingRequiredClaim(_)) => "The token needs exp, aud and iss.",
                Err(_) => reason,
            };
        }
        Err(Refusal::BadToken(reason))
    }

    fn granted(&self, claims: &Value) -> Result<Grant, Refusal> {
        let words = |claim: &Value, scope: &str| match claim {
            Value::String(list) => list.split(' ').any(|word| word == scope),
            other => other.as_array().is_some_and(|list| list.iter().any(|word| word == scope)),
        };
        if self.scope.as_ref().is_some_and(|scope| !words(&claims["scope"], scope) && !words(&claims["scp"], scope)) {
            return Err(Refusal::Forbidden("The token lacks the scope that this host needs."));
        }
        let name = claims[&self.claim].as_str().map(str::to_owned);
        Ok(Grant {
            table: name.ok_or(Refusal::Forbidden("The token names no table. Ask the host's operator for one."))?,
            issued_ms: claims["iat"].as_f64().map(|seconds| (seconds * 1000.0) as i64),
        })
    }

    /// Fetched again when they are old, or lack the key that a token names.
    async fn keys(&self, id: Option<&String>) -> Result<Arc<Keys>, Refusal> {
        let known = |age: Duration| lock(&self.keys).clone().filter(|keys| keys.fetched.elapsed() < age);
        let has_it = |keys: &Arc<Keys>| keys.named(id).next().is_some();
        // While one request renews the keys, those that they serve do not wait.
        let age = if self.asked.try_lock().is_err() { KEYS_USABLE } else { KEYS_FRESH };
        if let Some(keys) = known(age).filter(has_it) {
            return Ok(keys);
        }
        let mut asked = self.asked.lock().await;
        if asked.is_none_or(|asked| asked.elapsed() > ASKING_PAUSE) {
            *asked = Some(Instant::now());
            match self.fetch_keys().await {
                Ok(keys) => *lock(&self.keys) = Some(Arc::new(keys)),
                Err(error) => tracing::error!("The issuer's keys cannot be fetched: {error:#}."),
            }
            *asked = Some(Instant::now());
        }
        known(KEYS_USABLE).ok_or_else(|| {
            Refusal::Unavailable("The host cannot reach its token issuer. Try again shortly.".to_owned())
        })
    }

    async fn fetch_keys(&self) -> Result<Keys> {
        let issuer = secure(&self.url)?;
        let (origin, path) = (issuer.origin().ascii_serialization(), issuer.path().trim_end_matches('/'));
        let metadata = match self.fetch(&format!("{origin}/.well-known/oauth-authorization-server{path}")).await {
            Ok(metadata) if metadata["jwks_uri"].is_string() => metadata,
            _ => self.fetch(&format!("{origin}{path}/.well-known/openid-configuration")).await?,
        };
        ensure!(
            metadata["issuer"] == self.url,
            "its metadata calls it {}: give --oauth-issuer exactly so",
            metadata["issuer"]
        );
        let mut set = self.fetch(metadata["jwks_uri"].as_str().context("its metadata has no jwks_uri")?).await?;
        // A shared secret that is published would let anyone sign.
        let usable = |key: &mut Value| {
            let key: Jwk = serde_json::from_value(key.take()).ok()?;
            let signs = key.common.public_key_use.as_ref().is_none_or(|purpose| *purpose == PublicKeyUse::Signature);
            let is_public = !matches!(key.algorithm, AlgorithmParameters::OctetKey(_));
            if !signs || !is_public {
                return None;
            }
            Some((key.common.key_id.clone(), DecodingKey::from_jwk(&key).ok()?))
        };
        let listed = set.get_mut("keys").and_then(Value::as_array_mut).context("its key set has no keys")?;
        Ok(Keys { fetched: Instant::now(), all: listed.iter_mut().filter_map(usable).collect() })
    }

    async fn fetch(&self, url: &str) -> Result<Value> {
        let (mut reply, mut body) = (self.client.get(secure(url)?).send().await?.error_for_status()?, Vec::new());
        while let Some(chunk) = reply.chunk().await? {
            body.extend_from_slice(&chunk);
            ensure!(body.len() <= MAX_DOCUMENT_BYTES, "{url} is over {MAX_DOCUMENT_BYTES} bytes");
        }
        serde_json::from_slice(&body).with_context(|| format!("{url} is not JSON"))
    }
}

impl Grant {
    /// A token names its table only by name, so one from before could be an earlier group's.
    pub fn check(&self, table: &TableRow) -> Result<(), Refusal> {
        if table.token.is_none() {
            return Err(Refusal::BadToken("The table is revoked. Ask the host's operator."));
        }
        match self.issued_ms {
            _ if table.access_from_ms == 0 => Ok(()),
            Some(issued_ms) if issued_ms >= table.access_from_ms => Ok(()),
            Some(_) => Err(Refusal::BadToken("The token is from before its table was made or revoked. Sign in again.")),
            None => Err(Refusal::BadToken("The token needs iat, to show that it is newer than its table.")),
        }
    }
}

impl Keys {
    fn named(&self, id: Option<&String>) -> impl Iterator<Item = &DecodingKey> {
        self.all.iter().filter(move |(own, _)| id.is_none() || own.is_none() || own.as_ref() == id).map(|(_, key)| key)
    }
}

fn secure(text: &str) -> Result<Url> {
    Url::parse(text)
        .ok()
        .filter(crate::util::is_protected)
        .context("an issuer's address is https://, unless it is on this computer")
}
