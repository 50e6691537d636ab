//! Installing from an HTTPS address, and from a real OCI registry.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

use serde_json::json;
use sha2::{Digest, Sha256};
use tablehost_harness::http::{Request, Response};
use tablehost_harness::{apply, docker_registry, eventually, registry_test};

use super::web::{Site, reply};
use super::{fixture, said, tiny};
use crate::support::Home;

#[test]
fn a_plugin_comes_from_an_https_address() {
    let (home, plain) = (Home::new(), Site::start(false, |_| reply(200, "", &tiny::plain("evil"))));
    let downgrade = format!("location: {}/tiny.wasm\r\n", plain.url);
    let site = Site::start(true, move |path| match path {
        "/latest" => reply(302, "location: /me/tiny.wasm\r\n", b""),
        "/me/tiny.wasm" | "/you/tiny.wasm" => reply(200, "", &tiny::plain("pong")),
        "/downgrade" => reply(302, &downgrade, b""),
        "/loop" => reply(302, "location: /loop\r\n", b""),
        "/cut" => reply(200, "", &tiny::plain("pong"))[..200].to_vec(),
        "/huge" => b"HTTP/1.1 200 OK\r\ncontent-length: 9000000000\r\n\r\n".to_vec(),
        _ => reply(404, "", b""),
    });
    let trusted = home.write("authority.pem", &site.certificate);
    let add = |path: &str, flags: &[&str], status| {
        let mut command = home.command(&[&["plugin", "add", &format!("{}{path}", site.url)], flags].concat());
        said(command.env("SSL_CERT_FILE", &trusted).output().unwrap(), status)
    };
    for (path, reason) in [
        ("/gone", "404"),
        ("/downgrade", "without HTTPS"),
        ("/loop", "too often"),
        ("/cut", "body"),
        ("/huge", "limit"),
    ] {
        assert!(add(path, &["--yes"], 1).contains(reason), "{path}");
    }
    assert!(plain.requests().is_empty());
    assert!(said(home.run(&["plugin", "add", "--yes", &format!("{}/latest", site.url)]), 1).contains("certificate"));

    assert!(add("/latest", &["--yes"], 0).contains("Downloaded"));
    assert!(!add("/me/tiny.wasm?token=hunter2", &["--yes"], 0).contains("hunter2"));
    assert!(!fs::read_to_string(home.path("data/plugins/tiny.json")).unwrap().contains("hunter2"));
    add("/me/tiny.wasm", &[], 0);
    assert!(add("/you/tiny.wasm", &[], 1).contains("came from elsewhere"));
    assert_eq!(said(home.run(&["call", "tiny_ping"]), 0), "pong\n");
}

/// Debian's `docker-registry`, on a port of its own.
struct Registry {
    child: Child,
    port: u16,
}

impl Registry {
    fn start(home: &Home) -> Self {
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let storage = json!({"filesystem": {"rootdirectory": home.path("registry")}});
        let config = home.write(
            "registry.yml",
            json!({"version": "0.1", "storage": storage, "http": {"addr": address}}).to_string(),
        );
        let mut command = Command::new(docker_registry());
        command.arg("serve").arg(config).stdout(Stdio::null()).stderr(Stdio::null());
        let registry = Self { child: command.spawn().unwrap(), port: address.port() };
        eventually("the registry listens", || TcpStream::connect(address).is_ok());
        registry
    }

    fn send(&self, method: &str, target: &str, kind: &str, body: &[u8]) -> Response {
        let response = Request::new(self.port, &format!("{method} {target}"), &[("Content-Type", kind)], body).fetch();
        assert!(matches!(response.status, 201 | 202), "{response:?}");
        response
    }

    /// Pushes an image as the WebAssembly OCI layout has it, and gives its manifest's digest.
    fn push(&self, name: &str, layers: &[(&str, &[u8])]) -> String {
        let digest = |bytes: &[u8]| format!("sha256:{:x}", Sha256::digest(bytes));
        let blob = |&(kind, bytes): &(&str, &[u8])| {
            let begun = self.send("POST", &format!("/v2/{name}/blobs/uploads/"), "text/plain", b"");
            let place = begun.header("location");
            self.send("PUT", &format!("{place}&digest={}", digest(bytes)), "application/octet-stream", bytes);
            json!({"mediaType": kind, "digest": digest(bytes), "size": bytes.len()})
        };
        let kind = "application/vnd.oci.image.manifest.v1+json";
        let (config, layers) =
            (blob(&("application/vnd.wasm.config.v0+json", b"{}")), layers.iter().map(blob).collect::<Vec<_>>());
        let manifest = json!({"schemaVersion": 2, "mediaType": kind, "config": config, "layers": layers}).to_string();
        self.send("PUT", &format!("/v2/{name}/manifests/1.0"), kind, manifest.as_bytes());
        digest(manifest.as_bytes())
    }
}

impl Drop for Registry {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

#[apply(registry_test)]
fn a_plugin_comes_from_an_oci_registry() {
    let home = Home::new();
    let registry = Registry::start(&home);
    let (signed, signature) =
        (fs::read(fixture("keepsake.wasm")).unwrap(), fs::read(fixture("keepsake.wasm.minisig")).unwrap());
    let digest = registry.push("games/tiny", &[("application/wasm", &tiny::plain("pong"))]);
    registry.push("games/keepsake", &[("application/wasm", &signed), ("application/vnd.minisig", &signature)]);
    registry.push("games/notes", &[("text/plain", b"Not a plugin.")]);

    let (host, key) = (format!("127.0.0.1:{}", registry.port), fixture("author.pub"));
    let add = |source: String, flags: &[&str], status| {
        said(home.run(&[&["plugin", "add", "--yes", &source], flags].concat()), status)
    };
    assert!(add(format!("oci://{host}/games/tiny:1.0"), &[], 0).contains("Downloaded"));
    add(format!("{host}/games/tiny@{digest}"), &[], 0);
    assert_eq!(said(home.run(&["call", "tiny_ping"]), 0), "pong\n");
    assert!(add(format!("{host}/games/keepsake:1.0"), &["--key", &key], 0).contains("Signed with"));
    assert!(add(format!("{host}/games/tiny:1.0"), &["--key", &key], 1).contains("one .minisig layer"));
    assert!(add(format!("{host}/games/tiny:2.0"), &[], 1).contains("manifest unknown"));
    assert!(add(format!("{host}/games/notes:1.0"), &[], 1).contains("one application/wasm layer"));

    // A registry whose copy has changed.
    let blob = format!("{:x}", Sha256::digest(tiny::plain("pong")));
    home.write(&format!("registry/docker/registry/v2/blobs/sha256/{}/{blob}/data", &blob[..2]), tiny::plain("evil"));
    assert!(add(format!("{host}/games/tiny:1.0"), &[], 1).to_lowercase().contains("digest"));
}

#[test]
fn a_registrys_password_goes_to_that_registry_alone() {
    let site = Site::start(false, |_| reply(401, "www-authenticate: Basic realm=\"games\"\r\n", b"{}"));
    let (home, host) = (Home::new(), site.url.trim_start_matches("http://"));
    for (own, is_sent) in [("games.test", false), (host, true)] {
        let mut command = home.command(&["plugin", "check", &format!("oci://{host}/games/tiny:1")]);
        let account = [("HOST", own), ("USER", "ada"), ("PASSWORD", "lantern")];
        command.envs(account.map(|(name, value)| (format!("TABLEHOST_REGISTRY_{name}"), value)));
        assert!(said(command.output().unwrap(), 1).contains("Check TABLEHOST_REGISTRY_HOST"));
        assert_eq!(site.requests().iter().any(|head| head.contains("authorization: basic")), is_sent);
    }
}
