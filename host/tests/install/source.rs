use tablehost_host::install::source::*;

#[test]
fn a_source_is_told_by_its_form_and_shown_without_secrets() {
    for (text, shown) in [
        ("https://me:pw@games.test/a/fate.wasm?token=x", "https://games.test/a/fate.wasm"),
        ("http://127.0.0.1:81/fate.wasm", "http://127.0.0.1:81/fate.wasm"),
        ("oci://games.test/me/fate:1.2", "oci://games.test/me/fate:1.2"),
        ("games.test/me/fate", "oci://games.test/me/fate:latest"),
        ("localhost:5000/fate:1", "oci://localhost:5000/fate:1"),
        ("/my.games/fate", "/my.games/fate"),
    ] {
        assert_eq!(Source::parse(text).unwrap().shown(), shown);
    }
    for file in ["fate.wasm", "v1.2/fate.wasm", "./fate", "../a.b/fate"] {
        assert!(matches!(Source::parse(file), Ok(Source::File(_))), "{file}");
    }
    for refused in ["http://games.test/fate.wasm", "ftp://games.test/fate.wasm", "oci://"] {
        assert!(Source::parse(refused).is_err(), "{refused}");
    }
}

#[test]
fn a_new_release_has_the_same_publisher() {
    assert_eq!(
        publisher("https://games.test/me/fate/v1/fate.wasm"),
        publisher("https://games.test/me/fate/v2/fate.wasm")
    );
    assert_ne!(publisher("oci://games.test/me/fate:1"), publisher("oci://games.test/you/fate:1"));
    assert_ne!(publisher("/games/a.wasm"), publisher("/games/b.wasm"));
}
