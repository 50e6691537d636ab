use axum::http::header;
use tablehost_host::web::origin::*;

#[test]
fn only_known_names_and_origins_pass() {
    let check = OriginCheck::new(
        Some("https://Club.test/play"),
        vec!["inner".to_owned()],
        &["https://app.test:443".to_owned()],
        false,
    );
    for (host, origin, passes) in [
        ("club.test", None, true),
        ("INNER:8000", None, true),
        ("10.0.0.7:8000", None, true),
        ("[::1]:8000", Some("http://localhost:6274"), true),
        ("inner", Some("https://club.test"), true),
        ("club.test", Some("https://app.test"), true),
        ("club.test.other.test", None, false),
        ("", None, false),
        ("other.test", Some("http://other.test"), false),
        ("localhost", Some("http://other.test"), false),
        ("localhost", Some("null"), false),
        ("club.test", Some("http://app.test"), false),
        ("club.test", Some("http://localhost"), false),
    ] {
        let given = [(header::HOST, Some(host)), (header::ORIGIN, origin)];
        let headers = given.into_iter().filter_map(|(name, value)| Some((name, value?.parse().unwrap()))).collect();
        assert_eq!(check.check(&headers).is_ok(), passes, "{host} {origin:?}");
    }
}

#[test]
fn only_addresses_and_this_computers_own_names_name_the_server() {
    let names = OriginCheck::for_computer("table.lan", "Den.home.test");
    for host in ["localhost:8420", "[::1]:8420", "192.168.1.2:8420", "TABLE.lan", "den", "den.local:1", "den.home.test"]
    {
        assert!(names.is_own_name(host), "{host}");
    }
    for host in ["", "elsewhere.test", "127.0.0.1.elsewhere.test", "den.elsewhere.test", "other.local"] {
        assert!(!names.is_own_name(host), "{host}");
    }
}
