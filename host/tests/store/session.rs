use tablehost_host::store::session::*;

#[test]
fn a_stored_session_lasts_until_a_long_pause() {
    let mut first = Session::resume("", 1_000);
    first.notes.insert("campaign".to_owned(), "1".to_owned());
    assert_eq!(Session::resume(&first.stored(), 2_000).stored(), first.stored());
    let later = Session::resume(&Session::resume(&first.stored(), PAUSE_MS).stored(), 2 * PAUSE_MS - 1);
    assert_eq!((later.started_ms, later.notes.len()), (1_000, 1));
    let next = Session::resume(&later.stored(), 3 * PAUSE_MS);
    assert_eq!((next.started_ms, next.notes.len()), (3 * PAUSE_MS, 0));
}
