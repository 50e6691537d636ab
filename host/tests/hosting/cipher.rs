use tablehost_host::hosting::cipher::*;

#[test]
fn it_opens_only_under_its_key_for_its_table() {
    let cipher = |key: &str| Cipher { given: Some(key.to_owned()), folder: None };
    let sealed = cipher("one").seal("a", b"secret".to_vec()).unwrap();
    assert_eq!(cipher("one").open("a", &sealed).unwrap(), b"secret");
    for (key, table, sealed) in
        [("two", "a", &*sealed), ("one", "b", &sealed), ("one", "a", &sealed[4..]), ("one", "a", "")]
    {
        assert!(cipher(key).open(table, sealed).is_err());
    }
}
