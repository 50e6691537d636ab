//! Replicas act as one host, and outlast each other and their database.

use std::sync::atomic::{AtomicI64, Ordering};
use std::thread;

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use serde_json::json;
use tablehost_harness::http::Response;
use tablehost_harness::postgres::{Cluster, Tls, psql};
use tablehost_harness::{apply, eventually, on_both_databases, postgres_test};

use super::support::{Club, hit};
use crate::cozyvtt::game::assert_says;

#[apply(on_both_databases)]
fn a_thousand_writes_through_both_replicas_all_count_one_after_another(club: Club) {
    let host = club.serve(&["--limit", "guest-seconds=600"]);
    let clients = host.clients(&club.with_mira("red", &[]));
    let mut left: Vec<i64> = thread::scope(|scope| {
        let strike = |at: usize| clients[at % 2].ok("change_hit_points", hit())["targets"][0]["hp"].as_i64().unwrap();
        let writers: Vec<_> = (0..8).map(|at| scope.spawn(move || [at; 125].map(strike))).collect();
        writers.into_iter().flat_map(|writer| writer.join().unwrap()).collect()
    });
    left.sort_unstable();
    assert!(left.iter().copied().eq(1000..2000), "{left:?}");
    assert_eq!(clients.map(|client| client.hit_points()), [1000; 2]);
}

/// On PostgreSQL, their tokens are looked up together and their writes committed together.
#[apply(on_both_databases)]
fn tables_that_call_at_once_each_get_their_own_count_and_history(club: Club) {
    let server = club.serve_one(&["--limit", "guest-seconds=600"]);
    let tokens: Vec<String> = (1..=6).map(|table| club.with_mira(&format!("table-{table}"), &[])).collect();
    thread::scope(|scope| {
        let stranger = server.client("th_wrong");
        scope.spawn(move || (0..100).for_each(|_| assert_eq!(stranger.call("undo", json!({})).status, 401)));
        for (damage, client) in (1..).zip(tokens.iter().map(|token| server.client(token))) {
            scope.spawn(move || {
                for round in 1..=60 {
                    client.ok("change_hit_points", json!({"names": ["Mira"], "amount": -damage}));
                    assert_eq!(client.hit_points(), 2000 - round * damage);
                }
                (0..60).for_each(|_| drop(client.ok("undo", json!({}))));
                assert_eq!(client.hit_points(), 2000);
            });
        }
    });
}

#[apply(on_both_databases)]
fn killing_a_replica_loses_no_answered_write(club: Club) {
    const WRITERS: i64 = 4;
    let (mut host, token) = (club.serve(&[]), club.with_mira("red", &[]));
    let ([doomed, _], answered) = (host.clients(&token), AtomicI64::new(0));
    thread::scope(|scope| {
        for _ in 0..WRITERS {
            scope.spawn(|| {
                while let Ok(response) = doomed.send_call("change_hit_points", hit()).and_then(Response::read) {
                    response.success();
                    answered.fetch_add(1, Ordering::Relaxed);
                }
            });
        }
        eventually("writes are answered", || answered.load(Ordering::Relaxed) >= 50);
        host.0[0].kill();
    });
    if host.0.len() == 1 {
        host.0.push(club.serve_one(&[]));
    }
    // A write, which shows too that the dead replica's lock has gone.
    let [_, survivor] = host.clients(&token);
    survivor.ok("change_hit_points", json!({"names": ["Mira"], "amount": -100}));
    let (counted, answered) = (1900 - survivor.hit_points(), answered.into_inner());
    assert!((answered..=answered + WRITERS).contains(&counted), "{counted} counted of {answered} answered");
}

#[apply(on_both_databases)]
fn the_active_campaign_and_the_pages_follow_either_replica(club: Club) {
    let host = club.serve(&[]);
    let [first, second] = host.clients(&club.with_mira("red", &[]));
    let open = |view| host.0[0].web().get(&format!("{}feed?views={view}", club.link("red", "gm")));
    let mut feeds = ["party", "dice", "activity"].map(open);
    assert!(feeds.iter_mut().all(|feed| feed.event().is_some()));
    second.ok("update_game_state", json!({"current_location": "The belfry"}));
    second.ok("roll_dice", json!({"notation": "1d4", "label": "The belfry"}));
    feeds.iter_mut().for_each(|feed| drop(feed.until("The belfry")));

    assert_eq!(first.hit_points(), 2000);
    second.ok("create_campaign", json!({"name": "Another", "description": ""}));
    first.refused("get_character", json!({"name_or_id": "Mira"}));
    first.ok("load_campaign", json!({"name": "Test"}));
    assert_eq!(second.hit_points(), 2000);

    // A read-only table cannot store its choice in the campaigns, so this is its session alone.
    club.run(&["table", "set", "red", "--read-only"]);
    first.ok("load_campaign", json!({"name": "Another"}));
    second.refused("get_character", json!({"name_or_id": "Mira"}));
}

#[apply(postgres_test)]
fn a_restart_of_the_database_gives_errors_and_then_recovers() {
    let cluster = Cluster::new(None);
    let club = Club::at(cluster.new_database());
    let host = club.serve(&[]);
    let clients = host.clients(&club.with_mira("red", &[]));
    clients.iter().for_each(|client| drop(client.ok("change_hit_points", hit())));
    let feed = format!("{}feed?views=party", club.link("red", "table"));
    let mut before = host.0[0].web().get(&feed);
    before.event().unwrap();

    cluster.stop();
    for client in &clients {
        let refusal = client.call("change_hit_points", hit());
        assert_eq!(refusal.status, 503, "{refusal:?}");
        assert_says(refusal.text(), "database");
        eventually("it is unwell", || client.http("GET /health", &[], "").status == 503);
    }
    cluster.start();
    for client in &clients {
        eventually("it is well", || client.http("GET /health", &[], "").status == 200);
        client.ok("change_hit_points", hit());
    }
    assert_eq!(clients[0].hit_points(), 1996);

    let mut after = host.0[0].web().get(&feed);
    after.event().unwrap();
    clients[1].ok("update_game_state", json!({"current_location": "The belfry"}));
    after.until("The belfry");
    // The older feed may end, since a browser would then open another, but it must not fall silent.
    while before.event().is_some_and(|(_, view)| view["location"] != "The belfry") {}
}

#[apply(postgres_test)]
fn no_migration_runs_under_a_replica_that_still_serves() {
    let club = Club::postgres();
    let (token, mut server) = (club.with_mira("red", &[]), club.serve_one(&[]));
    // To a command that starts now, this is a database of the format before.
    let older = "DELETE FROM format WHERE version = 4";
    psql(club.database_url.as_ref().unwrap(), older);
    eventually("the replica holds the format", || club.fails(&["table", "list"]).contains("stop them first"));
    assert_eq!(server.client(&token).hit_points(), 2000);

    server.kill();
    let undo = "DROP TABLE blobs; DROP INDEX scratch_expiry;
        ALTER TABLE usage DROP blob_bytes, DROP recent_keys, DROP call_stamp";
    psql(club.database_url.as_ref().unwrap(), undo);
    eventually("it is migrated", || club.command(&["table", "list"]).output().unwrap().status.success());
    assert_eq!(club.serve_one(&[]).client(&token).hit_points(), 2000);
}

fn authority(name: &str) -> CertifiedIssuer<'static, KeyPair> {
    let mut params = CertificateParams::default();
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    params.distinguished_name.push(DnType::CommonName, name);
    CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap()
}

/// A certificate for 127.0.0.1, and its key.
fn certified_by(authority: &CertifiedIssuer<KeyPair>) -> Tls {
    let (key, params) = (KeyPair::generate().unwrap(), CertificateParams::new(["127.0.0.1".to_owned()]).unwrap());
    Tls { certificate: params.signed_by(&key, authority).unwrap().pem(), key: key.serialize_pem() }
}

#[apply(postgres_test)]
fn the_database_is_reached_over_tls_only_under_a_certificate_that_is_trusted() {
    let (ours, other) = (authority("Ours"), authority("Another"));
    let cluster = Cluster::new(Some(certified_by(&ours)));
    let (url, mut club) = (cluster.new_database(), Club::sqlite());
    let trusting = |name, pem| format!("{url}?sslmode=require&sslrootcert={}", club.home.write(name, pem).display());
    let (trusted, untrusted) = (trusting("ours.pem", ours.pem()), trusting("other.pem", other.pem()));
    for (url, reason) in [
        (untrusted, "certificate"),
        (format!("{url}?sslmode=require"), "certificate"),
        (trusted.replace("127.0.0.1", "localhost"), "certificate"),
        (format!("{url}?sslmode=disable"), "no encryption"),
    ] {
        club.database_url = Some(url);
        let refusal = club.fails(&["table", "list"]);
        assert_says(&refusal, reason);
        assert!(!refusal.contains(Cluster::PASSWORD), "{refusal}");
    }
    club.database_url = Some(trusted);
    let host = club.serve(&[]);
    let [first, second] = host.clients(&club.with_mira("red", &[]));
    first.ok("change_hit_points", hit());
    assert_eq!(second.hit_points(), 1999);
}
