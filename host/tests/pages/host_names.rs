use tablehost_host::pages::host_names::HostNames;

#[test]
fn only_addresses_and_this_computers_own_names_name_the_server() {
    let names = HostNames::new("table.lan", "Den.home.test");
    for host in ["localhost:8420", "[::1]:8420", "192.168.1.2:8420", "TABLE.lan", "den", "den.local:1", "den.home.test"]
    {
        assert!(names.include(host), "{host}");
    }
    for host in ["", "elsewhere.test", "127.0.0.1.elsewhere.test", "den.elsewhere.test", "other.local"] {
        assert!(!names.include(host), "{host}");
    }
}
