use axum::http::header;
use tablehost_host::hosting::server::door::*;

#[test]
fn only_known_names_and_origins_pass() {
    let door = Door::new(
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
        assert_eq!(door.check(&headers).is_ok(), passes, "{host} {origin:?}");
    }
}
