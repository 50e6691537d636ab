use tablehost_host::hosting::sealing::*;

#[test]
fn it_opens_only_under_its_key_for_its_table() {
    let sealer = |key: &str| Sealer { given: Some(key.to_owned()), folder: None };
    let sealed = sealer("one").seal("a", b"secret".to_vec()).unwrap();
    assert_eq!(sealer("one").open("a", &sealed).unwrap(), b"secret");
    for (key, table, sealed) in
        [("two", "a", &*sealed), ("one", "b", &sealed), ("one", "a", &sealed[4..]), ("one", "a", "")]
    {
        assert!(sealer(key).open(table, sealed).is_err());
    }
}
