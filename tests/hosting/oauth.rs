//! Access tokens from the operator's issuer, which is served here on loopback.

use std::sync::{Arc, OnceLock};
use std::time::{SystemTime, UNIX_EPOCH};

use data_encoding::BASE64URL_NOPAD;
use ring::hmac;
use ring::rand::SystemRandom;
use ring::signature::{ECDSA_P256_SHA256_FIXED_SIGNING as ES256, EcdsaKeyPair, KeyPair};
use serde_json::{Value, json};
use tablehost_harness::{apply, on_both_databases};

use super::support::Club;
use crate::install::web::{Site, reply};

const PUBLIC: &str = "https://club.test";
const RESOURCE: &str = "https://club.test/mcp";

struct Issuer {
    url: String,
    key: EcdsaKeyPair,
}

fn new_key() -> EcdsaKeyPair {
    let random = SystemRandom::new();
    EcdsaKeyPair::from_pkcs8(&ES256, EcdsaKeyPair::generate_pkcs8(&ES256, &random).unwrap().as_ref(), &random).unwrap()
}

fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs()
}

fn jwt(algorithm: &str, claims: &Value, sign: impl Fn(&[u8]) -> Vec<u8>) -> String {
    let parts = [&json!({"alg": algorithm, "typ": "JWT", "kid": "one"}), claims];
    let signed = parts.map(|part| BASE64URL_NOPAD.encode(part.to_string().as_bytes())).join(".");
    format!("{signed}.{}", BASE64URL_NOPAD.encode(&sign(signed.as_bytes())))
}

fn es256(key: &EcdsaKeyPair, claims: &Value) -> String {
    jwt("ES256", claims, |signed| key.sign(&SystemRandom::new(), signed).unwrap().as_ref().to_vec())
}

impl Issuer {
    /// With its metadata under that well-known name alone.
    fn start(document: &'static str) -> Self {
        let (key, url) = (new_key(), Arc::<OnceLock<String>>::default());
        let [x, y] = [1..33, 33..65].map(|half| BASE64URL_NOPAD.encode(&key.public_key().as_ref()[half]));
        let keys = json!({"keys": [{"kty": "EC", "crv": "P-256", "alg": "ES256", "use": "sig", "kid": "one", "x": x, "y": y}]});
        let own = Arc::clone(&url);
        let site = Site::start(false, move |path| {
            let found = |body: &Value| reply(200, "content-type: application/json\r\n", body.to_string().as_bytes());
            match path.strip_prefix("/.well-known/") {
                Some(name) if name == document => {
                    found(&json!({"issuer": own.wait(), "jwks_uri": format!("{}/keys", own.wait())}))
                }
                None if path == "/keys" => found(&keys),
                _ => reply(404, "", b""),
            }
        });
        Self { url: url.get_or_init(|| site.url).clone(), key }
    }

    /// Good ones for the table `red`, with these changed. A null removes one.
    fn claims(&self, changes: Value) -> Value {
        let mut claims =
            json!({"iss": self.url, "aud": RESOURCE, "sub": "ada", "iat": now(), "exp": now() + 3600, "table": "red"});
        let fields = claims.as_object_mut().unwrap();
        fields.extend(changes.as_object().unwrap().clone());
        fields.retain(|_, value| !value.is_null());
        claims
    }

    fn token(&self, changes: Value) -> String {
        es256(&self.key, &self.claims(changes))
    }
}

#[apply(on_both_databases)]
fn a_claim_picks_the_table_and_a_tables_own_token_goes_on_working(club: Club) {
    let issuer = Issuer::start("openid-configuration");
    let (own, _) = (club.with_mira("red", &[]), club.create("blue", &[]));
    let host = club.serve(&["--public-url", PUBLIC, "--oauth-issuer", &issuer.url]);
    for (token, campaigns) in [(issuer.token(json!({})), 1), (issuer.token(json!({"table": "blue"})), 0), (own, 1)] {
        for client in host.clients(&token) {
            assert_eq!(client.ok("list_campaigns", json!({}))["count"], campaigns);
        }
    }
    club.run(&["table", "remove", "red", "--yes"]);
    assert_eq!(host.clients(&issuer.token(json!({}))).map(|client| client.status()), [403; 2]);
}

#[apply(on_both_databases)]
fn a_revoked_table_is_shut_every_way_and_no_earlier_access_token_opens_it_again(club: Club) {
    let issuer = Issuer::start("openid-configuration");
    let (own, backstage) = (club.with_sample("red"), club.link("red", "gm"));
    let pages = [club.link("red", "table"), club.link("red", "p"), backstage.clone()];
    let host = club.serve(&["--public-url", PUBLIC, "--oauth-issuer", &issuer.url]);
    let statuses = |token: &str| host.clients(token).map(|client| client.status());
    let opens = || pages.each_ref().map(|path| host.0[0].web().get(path).status);
    let earlier = issuer.token(json!({}));
    assert_eq!((statuses(&earlier), opens()), ([200; 2], [200; 3]));
    let mut open: Vec<_> = host.0.iter().map(|one| one.web().get(&format!("{backstage}feed?views=world"))).collect();
    assert!(open.iter_mut().all(|feed| feed.event().is_some()));

    club.run(&["table", "token", "red", "--revoke"]);
    assert_eq!([&own, &earlier, &issuer.token(json!({}))].map(|token| statuses(token)), [[401; 2]; 3]);
    assert_eq!(opens(), [404; 3]);
    open.into_iter().for_each(|feed| feed.end());

    club.run(&["table", "token", "red"]);
    let later = issuer.token(json!({}));
    assert_eq!((statuses(&earlier), statuses(&later), opens()), ([401; 2], [200; 2], [200; 3]));

    // Another group takes the name over.
    club.run(&["table", "remove", "red", "--yes"]);
    club.create("red", &[]);
    assert_eq!((statuses(&later), statuses(&issuer.token(json!({})))), ([401; 2], [200; 2]));
}

#[test]
fn a_client_without_a_token_is_told_where_to_get_one() {
    let (club, issuer) = (Club::sqlite(), Issuer::start("oauth-authorization-server"));
    let server = club.serve_one(&["--public-url", PUBLIC, "--oauth-issuer", &issuer.url]);
    let refusal = server.client("").knock(&[]);
    assert_eq!(refusal.status, 401);
    let (_, path) = refusal.header("www-authenticate").split_once(&format!("resource_metadata=\"{PUBLIC}")).unwrap();
    for path in [path.split('"').next().unwrap(), "/.well-known/oauth-protected-resource"] {
        let metadata = server.client("").http(&format!("GET {path}"), &[], "").json();
        assert_eq!(
            (&metadata["resource"], &metadata["authorization_servers"]),
            (&json!(RESOURCE), &json!([issuer.url]))
        );
    }
}

#[test]
fn the_signature_issuer_audience_and_expiry_are_checked() {
    let (club, issuer) = (Club::sqlite(), Issuer::start("oauth-authorization-server"));
    club.create("red", &[]);
    club.run(&["call", "create_campaign", r#"{"name": "The laptop's own", "description": ""}"#]);
    let server = club.serve_one(&["--public-url", PUBLIC, "--oauth-issuer", &issuer.url]);
    for (changes, status) in [
        (json!({}), 200),
        (json!({"aud": ["https://other.test", RESOURCE]}), 200),
        (json!({"aud": "https://other.test/mcp"}), 401),
        (json!({"aud": null}), 401),
        (json!({"iss": format!("{}/other", issuer.url)}), 401),
        (json!({"iss": null}), 401),
        (json!({"exp": now() - 3600}), 401),
        (json!({"exp": null}), 401),
        (json!({"iat": null}), 401),
        (json!({"iat": now() - 3600}), 401),
        (json!({"nbf": now() + 1800}), 401),
        (json!({"table": null}), 403),
        (json!({"table": "blue"}), 403),
        (json!({"table": "local"}), 403),
    ] {
        assert_eq!(server.client(&issuer.token(changes.clone())).status(), status, "{changes}");
    }

    let good = issuer.claims(json!({}));
    let public = hmac::Key::new(hmac::HMAC_SHA256, issuer.key.public_key().as_ref());
    for (how, token) in [
        ("another key", es256(&new_key(), &good)),
        ("no signature", jwt("ES256", &good, |_| Vec::new())),
        ("no algorithm", jwt("none", &good, |_| Vec::new())),
        ("the public key as a secret", jwt("HS256", &good, |signed| hmac::sign(&public, signed).as_ref().to_vec())),
    ] {
        assert_eq!(server.client(&token).status(), 401, "{how}");
    }
}

#[test]
fn the_operator_names_the_audience_the_claim_and_a_scope() {
    let (club, issuer) = (Club::sqlite(), Issuer::start("openid-configuration"));
    club.create("red", &[]);
    let names = ["--oauth-audience", "games", "--oauth-claim", "group", "--oauth-scope", "play"];
    let server = club.serve_one(&[&["--public-url", PUBLIC, "--oauth-issuer", &issuer.url], &names[..]].concat());
    for (changes, status) in [
        (json!({"aud": "games", "group": "red", "scope": "openid play"}), 200),
        (json!({"aud": "games", "group": "red", "scope": "openid player"}), 403),
        (json!({"aud": "games", "group": "red"}), 403),
        (json!({"aud": "games", "scope": "play"}), 403),
        (json!({"group": "red", "scope": "play"}), 401),
    ] {
        assert_eq!(server.client(&issuer.token(changes.clone())).status(), status, "{changes}");
    }
}

#[test]
fn while_the_issuer_has_no_keys_only_tables_own_tokens_work() {
    let (club, issuer) = (Club::sqlite(), Issuer::start("nothing"));
    let own = club.create("red", &[]);
    let server = club.serve_one(&["--public-url", PUBLIC, "--oauth-issuer", &issuer.url]);
    assert!(matches!(server.client(&issuer.token(json!({}))).status(), 401 | 503));
    assert_eq!(server.client(&own).status(), 200);
}
