use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use reqwest::Url;

use tablehost_host::services::address::*;

fn address(text: &str, default_path: Option<&str>) -> Result<Address, String> {
    Address::new("Game", "GAME_", Some(&text.to_owned()), None, default_path)
}

#[test]
fn an_address_is_used_as_given() {
    for (given, default_path, url) in [
        ("http://vtt.test", None, "http://vtt.test/maps"),
        ("https://vtt.test:8443/", None, "https://vtt.test:8443/maps"),
        ("https://vtt.test/my%20club/vtt//", Some("/api"), "https://vtt.test/my%20club/vtt/maps"),
        ("http://[::1]:3000/", Some("/api"), "http://[::1]:3000/api/maps"),
    ] {
        assert_eq!(address(given, default_path).unwrap().url(&Segment::of("maps"), &[]).unwrap().as_str(), url);
    }
}

#[test]
fn a_wrong_address_is_named_but_never_repeated() {
    for given in ["vtt.test:80", "ftp://me:hunter2@vtt.test", "http://", "http://vtt.test/?key=hunter2"] {
        let fault = address(given, None).err().unwrap();
        assert!(fault.starts_with("GAME_URL is not an address") && !fault.contains("hunter2"), "{fault}");
    }
    assert_eq!(address("https://me:hunter2@vtt.test/x", None).unwrap().origin(), "https://vtt.test");
}

#[test]
fn an_id_cannot_use_a_proxy_that_unescapes_it() {
    for id in ["../campaigns/1", "a/../../b", "..\\b", "./a"] {
        assert!(Segment::parse(id.to_owned()).is_err(), "{id}");
    }
    let path = [Segment::parse("a/b".to_owned()).unwrap()];
    assert_eq!(address("http://vtt.test", None).unwrap().url(&path, &[]).unwrap().path(), "/a%2Fb");
    assert!(address("http://vtt.test/vtt", None).unwrap().url(&path, &[]).is_err());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn an_id_stays_one_segment(id in r"(\.|%2e|%2F|/|\\|\?|#|\t|\n| |é|a){0,4}") {
        if let Ok(segment) = Segment::parse(id) {
            let path: Vec<_> = Segment::of("maps").into_iter().chain([segment]).chain(Segment::of("end")).collect();
            let url = address("http://vtt.test", None).unwrap().url(&path, &[]).unwrap();
            let parsed = Url::parse(url.as_str()).unwrap();
            let segments: Vec<_> = parsed.path_segments().unwrap().collect();
            prop_assert!(matches!(segments[..], ["maps", id, "end"] if !id.is_empty()), "{url}");
        }
    }
}
