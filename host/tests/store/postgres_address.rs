use tablehost_host::store::postgres::address::*;
use tokio_postgres::config::SslMode;

#[test]
fn tls_is_required_unless_the_server_is_here_or_it_is_turned_off() {
    for (url, is_secure) in [
        ("postgres://me@db.test/game", true),
        ("postgres://me@db.test/game?sslmode=prefer&port=1", true),
        ("postgres://me@db.test/game?sslmode=disable", false),
        ("postgres://me@localhost:5433/game", false),
        ("postgres://me@[::1]/game", false),
        ("postgres:///game?host=/run/postgresql", false),
        ("postgresql://me@127.0.0.1/game?sslmode=verify-full", true),
    ] {
        assert_eq!(Address::parse(url).unwrap().config.get_ssl_mode() == SslMode::Require, is_secure, "{url}");
    }
}

#[test]
fn a_wrong_address_is_not_repeated() {
    for url in ["mysql://me:hunter2@db.test", "postgres://me:hunter2@db.test:port/", "postgres://db.test?hunter2=1"] {
        assert!(!format!("{:#}", Address::parse(url).err().unwrap()).contains("hunter2"));
    }
}
