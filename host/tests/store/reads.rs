//! Whether what a view has read is known to be unchanged.

use tablehost_harness::{DatabaseKind, apply, on_both_databases};
use tablehost_host::store::{ReadSet, Space};

use super::fixture::{Fixture, on_each};

impl Fixture {
    async fn is_unchanged(&self, reads: &mut ReadSet) -> bool {
        reads.is_unchanged(&self.database.space_row(&Space::new(&self.table, "plugin")).await.unwrap())
    }

    async fn scanned(&self, limit: usize, reverse: bool) -> ReadSet {
        let mut transaction = self.read().await;
        transaction.scan("log/", None, limit, reverse).await.unwrap();
        transaction.reads
    }
}

#[apply(on_both_databases)]
fn only_a_key_that_was_read_counts_as_a_change(kind: DatabaseKind) {
    on_each(kind, async |fixture| {
        let mut transaction = fixture.read().await;
        assert_eq!(transaction.get("missing").await.unwrap(), None);
        let mut reads = { transaction }.reads;
        for number in 0..300 {
            fixture.step("other", Some(&number.to_string())).await;
            assert!(number % 10 != 0 || fixture.is_unchanged(&mut reads).await, "after {number}");
        }
        fixture.step("missing", Some("1")).await;
        fixture.step("other", None).await;
        assert!(!fixture.is_unchanged(&mut reads).await);
    });
}

#[apply(on_both_databases)]
fn a_scan_covers_the_keys_as_far_as_it_went(kind: DatabaseKind) {
    on_each(kind, async |fixture| {
        for key in ["log/2", "log/4", "log/6"] {
            fixture.step(key, Some("0")).await;
        }
        // The scan's limit and whether it runs backwards, the key that is then added, and whether that shows in it.
        for (limit, reverse, key, shows) in [
            (2, false, "log/1", true),
            (2, false, "log/3", true),
            (2, false, "log/5", false),
            (2, true, "log/7", true),
            (2, true, "log/3", false),
            (9, false, "log/7", true),
            (9, true, "log/1", true),
            (9, false, "logbook", false),
        ] {
            let mut reads = fixture.scanned(limit, reverse).await;
            fixture.step(key, Some("1")).await;
            assert_eq!(fixture.is_unchanged(&mut reads).await, !shows, "{limit} {reverse} {key}");
            fixture.step(key, None).await;
        }
    });
}

#[apply(on_both_databases)]
fn a_reader_that_is_too_far_behind_counts_everything_as_changed(kind: DatabaseKind) {
    on_each(kind, async |fixture| {
        let mut reads = fixture.scanned(9, false).await;
        fixture.step("log/1", Some("1")).await;
        for number in 0..200 {
            fixture.step("other", Some(&number.to_string())).await;
        }
        assert!(!fixture.is_unchanged(&mut reads).await);
    });
}
