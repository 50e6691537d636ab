//! One suite, for both databases.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use tablehost_harness::{DatabaseKind, apply, on_both_databases, postgres_test};
use tablehost_host::dice::Dice;
use tablehost_host::store::*;

use super::fixture::{Fixture, WRITING, on_each};

pub fn roll(secret: bool) -> LoggedRoll {
    LoggedRoll { secret, json: "{}".to_owned() }
}

async fn all_pages(
    transaction: &mut Transaction,
    prefix: &str,
    limit: usize,
    reverse: bool,
) -> Vec<Vec<(String, String)>> {
    let mut pages: Vec<Vec<(String, String)>> = Vec::new();
    loop {
        let after = pages.last().and_then(|page| page.last()).map(|entry| entry.0.as_str());
        match transaction.scan(prefix, after, limit, reverse).await.unwrap() {
            page if page.is_empty() => return pages,
            page => pages.push(page),
        }
    }
}

#[apply(on_both_databases)]
fn paging_through_a_scan_gives_stored_and_buffered_keys_in_order(kind: DatabaseKind) {
    on_each(kind, async |fixture| {
        let writes = || prop::collection::vec(("[aBé\0]{0,3}", prop::option::weighted(0.7, "[0-9\0]{1,2}")), 0..20);
        let (cases, mut runner) =
            (([writes(), writes()], "[aBé]{0,1}", 1..5usize, any::<bool>()), TestRunner::deterministic());
        for case in 0..100 {
            let (batches, prefix, limit, reverse) = cases.new_tree(&mut runner).unwrap().current();
            let (plugin, mut model) = (case.to_string(), BTreeMap::new());
            let mut transaction = fixture.begin_as(&plugin, WRITING).await;
            for (index, batch) in batches.into_iter().enumerate() {
                for (key, value) in batch {
                    model.insert(key.clone(), value.clone());
                    transaction.set(key, value).unwrap();
                }
                if index == 0 {
                    transaction.commit().await.unwrap();
                    transaction = fixture.begin_as(&plugin, WRITING).await;
                }
            }
            let present = model.into_iter().filter_map(|(key, value)| Some((key, value?)));
            let mut expected: Vec<_> = present.filter(|(key, _)| key.starts_with(&prefix)).collect();
            if reverse {
                expected.reverse();
            }
            assert_eq!(
                all_pages(&mut transaction, &prefix, limit, reverse).await,
                expected.chunks(limit).collect::<Vec<_>>()
            );
        }
    });
}

#[apply(on_both_databases)]
fn a_page_of_large_values_ends_early_and_skips_none(kind: DatabaseKind) {
    on_each(kind, async |fixture| {
        for key in ["a", "b", "c", "d", "e"] {
            fixture.step(key, Some(&"1".repeat(600 << 10))).await;
        }
        let mut transaction = fixture.write().await;
        for (key, value) in [("a", None), ("b", None), ("f", Some("1".to_owned()))] {
            transaction.set(key.to_owned(), value).unwrap();
        }
        for (reverse, expected) in [(false, ["cd", "ef"].as_slice()), (true, &["fed", "c"])] {
            let pages = all_pages(&mut transaction, "", 100, reverse).await.into_iter();
            assert_eq!(
                pages.map(|page| page.into_iter().map(|entry| entry.0).collect()).collect::<Vec<String>>(),
                expected
            );
        }
    });
}

#[apply(on_both_databases)]
fn a_snapshot_does_not_see_a_later_commit(kind: DatabaseKind) {
    on_each(kind, async |fixture| {
        fixture.step("game/a", Some("1")).await;
        let mut reader = fixture.read().await;
        fixture.step("game/a", Some("2")).await;
        assert_eq!(reader.get("game/a").await.unwrap().as_deref(), Some("1"));
        assert_eq!(fixture.get("game/a").await.as_deref(), Some("2"));
        assert_eq!(fixture.begin_as("another", WRITING).await.get("game/a").await.unwrap(), None);
    });
}

#[apply(on_both_databases)]
fn a_writer_that_did_not_wait_its_turn_changes_nothing(kind: DatabaseKind) {
    on_each(kind, async |fixture| {
        fixture.step("game/a", Some("1")).await;
        let mut late = fixture.read().await;
        fixture.step("game/a", Some("2")).await;
        late.set("game/a".to_owned(), Some("3".to_owned())).unwrap();
        assert!(matches!(late.commit().await, Err(StoreError::Conflict)));
        assert_eq!(fixture.get("game/a").await.as_deref(), Some("2"));
    });
}

#[apply(postgres_test)]
fn a_writer_that_gives_up_waiting_leaves_nothing_waiting_in_postgresql() {
    on_each(DatabaseKind::Postgres, async |fixture| {
        let number = sql::lock_number(&Space::new(&fixture.table, "plugin").name) & 0xffff_ffff;
        let count_waiting = async || {
            let sql = "SELECT count(*) FROM pg_locks WHERE NOT granted AND CAST(objid AS BIGINT) = $1";
            fixture.database.read(sql::Statement { sql, values: vec![number.into()], page: None }).await.unwrap()[0]
                .int(0)
        };
        let holder = fixture.write().await;
        for _ in 0..6 {
            tokio::select! {
                _ = fixture.write() => panic!("the lane has two writers"),
                () = async { while count_waiting().await == 0 {} } => {}
            }
            let ended = async { while count_waiting().await > 0 {} };
            tokio::time::timeout(std::time::Duration::from_secs(60), ended).await.unwrap();
        }
        drop(holder);
        fixture.step("game/a", Some("1")).await;
    });
}

#[apply(on_both_databases)]
fn undo_walks_back_through_creation_change_and_deletion(kind: DatabaseKind) {
    on_each(kind, async |fixture| {
        for value in [Some("1"), Some("2"), Some("2"), None] {
            fixture.step("game/a", value).await;
        }
        fixture.step("outside", Some("1")).await;
        for expected in [Some("2"), Some("1"), None] {
            let mut transaction = fixture.write().await;
            assert_eq!(transaction.undo("game/".to_owned()).await.unwrap().as_deref(), Some("game/a changes"));
            transaction.commit().await.unwrap();
            assert_eq!(fixture.get("game/a").await.as_deref(), expected);
        }
        assert_eq!((fixture.undoable_steps().await, fixture.read().await.row.history_bytes), (0, 0));
        assert_eq!(fixture.get("outside").await.as_deref(), Some("1"));
    });
}

#[apply(on_both_databases)]
fn undo_refuses_a_key_that_changed_outside_the_history(kind: DatabaseKind) {
    on_each(kind, async |fixture| {
        fixture.step("game/a", Some("1")).await;
        let mut transaction = fixture.write().await;
        transaction.set("game/a".to_owned(), Some("9".to_owned())).unwrap();
        transaction.commit().await.unwrap();
        assert!(
            fixture.read().await.undo("game/".to_owned()).await.unwrap_err().to_string().contains("has changed since")
        );

        let mut transaction = fixture.write().await;
        transaction.forget("game/".to_owned()).unwrap();
        transaction.commit().await.unwrap();
        assert_eq!(fixture.undoable_steps().await, 0);
    });
}

#[apply(on_both_databases)]
fn last_step_names_what_undo_would_take_back(kind: DatabaseKind) {
    on_each(kind, async |fixture| {
        fixture.step("game/a", Some("1")).await;
        let mut transaction = fixture.write().await;
        for key in ["game/c", "game/b", "outside"] {
            transaction.set(key.to_owned(), Some("1".to_owned())).unwrap();
        }
        transaction.checkpoint("game/".to_owned(), "Two keys").unwrap();
        transaction.commit().await.unwrap();

        let mut transaction = fixture.read().await;
        assert!(transaction.last_step("other/").await.unwrap().is_empty());
        for keys in [&["game/b", "game/c"][..], &["game/a"], &[]] {
            assert_eq!(transaction.last_step("game/").await.unwrap(), keys);
            transaction.undo("game/".to_owned()).await.unwrap();
        }
    });
}

#[apply(on_both_databases)]
fn a_checkpoint_after_an_undo_replaces_the_step(kind: DatabaseKind) {
    on_each(kind, async |fixture| {
        fixture.step("game/a", Some("1")).await;
        // What was stored before the undo, something new, and a deletion.
        for value in [Some("3"), Some("4"), None] {
            for (key, value) in [("game/a", "2"), ("game/b", "1"), ("game/a", "3")] {
                fixture.step(key, Some(value)).await;
            }
            let mut transaction = fixture.write().await;
            for _ in 0..3 {
                transaction.undo("game/".to_owned()).await.unwrap();
            }
            for value in [Some("9"), value] {
                transaction.set("game/a".to_owned(), value.map(str::to_owned)).unwrap();
            }
            transaction.checkpoint("game/".to_owned(), "Amended").unwrap();
            transaction.commit().await.unwrap();
            assert_eq!((fixture.get("game/a").await.as_deref(), fixture.undoable_steps().await), (value, 2));

            let mut transaction = fixture.write().await;
            assert_eq!(transaction.last_step("game/").await.unwrap(), ["game/a"]);
            assert_eq!(transaction.undo("game/".to_owned()).await.unwrap().as_deref(), Some("Amended"));
            // An undo alone is no step.
            transaction.checkpoint("game/".to_owned(), "Nothing").unwrap();
            transaction.commit().await.unwrap();
            assert_eq!((fixture.get("game/a").await.as_deref(), fixture.get("game/b").await), (Some("1"), None));
            assert_eq!(fixture.undoable_steps().await, 1);
        }
    });
}

#[apply(on_both_databases)]
fn a_tag_is_logged_only_if_it_is_set(kind: DatabaseKind) {
    on_each(kind, async |fixture| {
        let mut transaction = fixture.write().await;
        for options in [r#"{"tag": "attack"}"#, "{}"] {
            transaction.log_roll(Dice::new(None).roll("1d6", options, 0).unwrap()).unwrap();
        }
        transaction.commit().await.unwrap();
        let rolls = fixture.read().await.recent_rolls(2, false).await.unwrap();
        assert!(rolls[0].contains(r#""tag":"attack""#) && !rolls[1].contains("tag"), "{rolls:?}");
    });
}

#[apply(on_both_databases)]
fn history_is_bounded_in_steps_and_in_bytes(kind: DatabaseKind) {
    on_each(kind, async |fixture| {
        for value in 0..300 {
            fixture.step("game/a", Some(&value.to_string())).await;
        }
        assert_eq!(fixture.undoable_steps().await, 200);
        for value in 0..11 {
            fixture.step("game/a", Some(&(value % 10).to_string().repeat(7 << 20))).await;
        }
        assert_eq!(fixture.undoable_steps().await, 9, "nine values of 7 MiB fit in 64");
    });
}

#[apply(on_both_databases)]
fn a_table_over_its_quota_may_only_shrink(kind: DatabaseKind) {
    on_each(kind, async |fixture| {
        let mut changes = Changes::default();
        changes.add_table(&fixture.table, &fixture.table, String::new());
        fixture.database.apply(changes).await.unwrap();
        fixture.step("game/a", Some("12345")).await;
        for (plugin, value, quota, fits) in [
            ("plugin", "123456", 10, false),
            ("plugin", "1", 10, true),
            ("another", "1", 100, false),
            ("another", "1", 200, true),
        ] {
            let mut transaction =
                fixture.begin_as(plugin, TransactionOptions { table_bytes: Some(quota), ..WRITING }).await;
            transaction.set("game/a".to_owned(), Some(value.to_owned())).unwrap();
            assert_eq!(transaction.commit().await.is_ok(), fits, "{plugin} {value} {quota}");
            let stored = fixture.begin_as(plugin, WRITING).await.get("game/a").await.unwrap();
            assert_eq!(stored.as_deref() == Some(value), fits);
        }
    });
}

#[apply(on_both_databases)]
fn a_table_that_has_been_removed_takes_no_write(kind: DatabaseKind) {
    on_each(kind, async |fixture| {
        let mut late = fixture.begin_as("plugin", TransactionOptions { table_bytes: Some(1 << 20), ..WRITING }).await;
        late.set("game/a".to_owned(), Some("1".to_owned())).unwrap();
        assert!(matches!(late.commit().await, Err(StoreError::Conflict)));
        assert_eq!(fixture.get("game/a").await, None);
    });
}

#[apply(on_both_databases)]
fn a_failed_call_keeps_only_its_scratch_notes_and_those_expire(kind: DatabaseKind) {
    on_each(kind, async |fixture| {
        let mut transaction = fixture.write().await;
        transaction.set("key".to_owned(), Some("1".to_owned())).unwrap();
        transaction.log_roll(roll(false)).unwrap();
        transaction.set_note("code".to_owned(), Some("1234".to_owned()), 300).unwrap();
        transaction.abandon().await;

        assert_eq!(
            (fixture.get("key").await, fixture.read().await.recent_rolls(10, true).await.unwrap()),
            (None, vec![])
        );
        for (now_ms, note) in [(299_999, Some("1234")), (300_000, None)] {
            let mut later = fixture.begin_as("plugin", TransactionOptions { now_ms, ..WRITING }).await;
            assert_eq!(later.note("code").await.unwrap().as_deref(), note);
        }
    });
}

#[apply(on_both_databases)]
fn open_rolls_are_numbered_without_gaps_and_the_log_is_bounded(kind: DatabaseKind) {
    on_each(kind, async |fixture| {
        let mut transaction = fixture.read().await;
        (0..500).for_each(|index| transaction.log_roll(roll(index % 2 == 1)).unwrap());
        transaction.commit().await.unwrap();
        assert_eq!(fixture.read().await.recent_rolls(2, false).await.unwrap(), [r#"{"n":249}"#, r#"{"n":250}"#]);
        assert_eq!(fixture.read().await.recent_rolls(1000, true).await.unwrap().len(), 400);
        let others = fixture.begin_as("another", WRITING).await.recent_rolls(1000, true).await.unwrap();
        assert_eq!(others.len(), 200, "secrets are a plugin's own");
    });
}

#[apply(on_both_databases)]
fn a_slow_reader_does_not_undo_a_later_session(kind: DatabaseKind) {
    on_each(kind, async |fixture| {
        let (mut reader, mut writer) = (fixture.read().await, fixture.write().await);
        reader.set_session("old".to_owned());
        writer.set_session("new".to_owned());
        writer.commit().await.unwrap();
        reader.commit().await.unwrap();
        assert_eq!(fixture.read().await.session(), "new");
    });
}

#[apply(on_both_databases)]
fn a_table_moves_whole_and_its_removal_spares_the_copy(kind: DatabaseKind) {
    on_each(kind, async |fixture| {
        let Fixture { database, table } = fixture;
        fixture.step("game/a", Some("1")).await;
        let mut transaction = fixture.write().await;
        transaction.log_roll(roll(true)).unwrap();
        transaction.commit().await.unwrap();

        let copy = Fixture { database: database.clone(), table: format!("{table}0") };
        let mut dump = Dump::new(&copy.table);
        database.export(table, None, |record| dump.add(record)).await.unwrap();
        assert_eq!(dump.bytes(), database.sizes(table).await.unwrap()["plugin"]);
        let mut changes = dump.into_changes();
        changes.remove_table(table);
        database.apply(changes).await.unwrap();
        for (fixture, value, count) in [(fixture, None, 0), (&copy, Some("1"), 1)] {
            assert_eq!((fixture.get("game/a").await.as_deref(), fixture.undoable_steps().await), (value, count));
            assert_eq!(fixture.read().await.recent_rolls(9, true).await.unwrap().len(), count);
        }
    });
}
