use tablehost_host::links::address::*;
use tablehost_host::settings::Web;

#[test]
fn the_home_network_is_preferred() {
    for (all, chosen) in [
        ("127.0.0.1 172.17.0.1 10.8.0.2 192.168.1.20 fe80::1", "192.168.1.20"),
        ("172.17.0.1 10.0.0.7", "10.0.0.7"),
        ("169.254.3.4 203.0.113.9", "203.0.113.9"),
        ("127.0.0.1 ::1", "127.0.0.1"),
    ] {
        assert_eq!(home_address(all.split(' ').map(|ip| ip.parse().unwrap())).to_string(), chosen);
    }
}

#[test]
fn links_use_the_given_address_or_else_the_bound_one() {
    for (url, bound, base, reachable) in [
        (Some("https://club.test/table"), "127.0.0.1:80", "https://club.test/table", true),
        (Some("http://localhost:81"), "127.0.0.1:80", "http://localhost:81", false),
        (None, "[::1]:80", "http://[::1]:80", false),
        (None, "192.168.1.20:80", "http://192.168.1.20:80", true),
    ] {
        let web = Web { host: String::new(), port: 80, url: url.map(str::to_owned) };
        assert_eq!(
            Address::of(&web, bound.parse().unwrap()),
            Address { base: base.to_owned(), reachable, is_public: url.is_some() }
        );
    }
}
