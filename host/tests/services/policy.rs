use tablehost_host::services::policy::*;

fn allowed_of(policy: &Policy, all: &str) -> Vec<String> {
    all.split_whitespace().filter(|ip| policy.allows(ip.parse().unwrap())).map(str::to_owned).collect()
}

#[test]
fn by_default_only_public_addresses_are_allowed() {
    let inner = "127.0.0.1 127.9.9.9 0.0.0.0 10.1.2.3 172.16.0.1 172.31.255.255 192.168.1.1 169.254.1.1 100.64.0.1
        224.0.0.1 255.255.255.255 :: ::1 fe80::1 fd00::1 ff02::1 ::ffff:127.0.0.1 ::ffff:10.0.0.1 ::127.0.0.1
        64:ff9b::a00:1 64:ff9b:1::1 2002:7f00:1:: 2001::1";
    assert_eq!(allowed_of(&Policy::default(), inner), [""; 0]);
    let public = "11.0.0.1 172.15.255.255 172.32.0.0 100.128.0.1 2a00::1 ::ffff:11.0.0.1 64:ff9b::b00:1";
    assert_eq!(allowed_of(&Policy::default(), public).join(" "), public);
}

#[test]
fn the_operator_opens_only_what_is_named() {
    let policy = Policy::new(&["10.1.0.0/16".parse().unwrap()]);
    assert_eq!(allowed_of(&policy, "10.1.2.3 10.2.0.1 ::ffff:10.1.0.1 127.0.0.1"), ["10.1.2.3", "::ffff:10.1.0.1"]);
}
