//! Transactions that begin from a glance.

use super::fixture::{BOUNDS, Fixture, on_each};
use super::transactions::roll;
use tablehost_host::store::sql::Statement;
use tablehost_host::store::{Bounds, Changes, Glance, Space, StoreError, Transaction};

const HOSTED: Bounds = Bounds { table_bytes: Some(1 << 20), ..BOUNDS };

/// Each way to commit: alone, a step goes to PostgreSQL as one statement.
const WITH_A_ROLL: [bool; 2] = [false, true];

impl Fixture {
    async fn host(&self) {
        let mut changes = Changes::default();
        changes.add_table(&self.table, &self.table, String::new());
        self.database.apply(changes).await.unwrap();
        self.step("game/a", Some("1")).await;
    }

    async fn glance(&self) -> Glance {
        self.database.table_for_call(&self.table).await.unwrap().unwrap().1
    }

    fn presume(&self, glance: Glance) -> Option<Transaction> {
        Transaction::presume(&self.database, &Space::new(&self.table, "plugin"), HOSTED, glance)
    }

    async fn presumed_step(&self, value: &str, with_a_roll: bool) -> Transaction {
        let mut transaction = self.presume(self.glance().await).unwrap();
        transaction.set("game/a".to_owned(), Some(value.to_owned())).unwrap();
        transaction.checkpoint("game/".to_owned(), "a step").unwrap();
        if with_a_roll {
            transaction.log_roll(roll(false)).unwrap();
        }
        transaction
    }

    /// Changes what this process's cache cannot know of.
    async fn as_another_replica(&self, sql: &'static str) {
        let statement = Statement { sql, values: vec![format!("{}/plugin", self.table).into()], page: None };
        self.database.write(vec![statement], true).await.unwrap();
    }

    async fn stored(&self) -> Vec<(String, String)> {
        self.read().await.scan("", None, 10, false).await.unwrap()
    }
}

#[test]
fn its_step_is_stored_and_counted_like_any_other() {
    on_each(async |fixture| {
        fixture.host().await;
        fixture.step("game/b", Some("1")).await;
        for (with_a_roll, value) in WITH_A_ROLL.into_iter().zip(["é\0'", "3"]) {
            let mut transaction = fixture.presumed_step(value, with_a_roll).await;
            transaction.set("game/b".to_owned(), Some(value.repeat(2))).unwrap();
            assert!(transaction.commit().await.unwrap());
            let expected = [("game/a".to_owned(), value.to_owned()), ("game/b".to_owned(), value.repeat(2))];
            assert_eq!(fixture.stored().await, expected);
        }
        assert_eq!(fixture.read().await.recent_rolls(9, true).await.unwrap().len(), 1);

        let mut undoing = fixture.presume(fixture.glance().await).unwrap();
        for _ in 0..4 {
            undoing.undo("game/".to_owned()).await.unwrap().unwrap();
        }
        undoing.commit().await.unwrap();
        let head = fixture.read().await.head;
        assert_eq!((fixture.stored().await.len(), head.entry_bytes, head.history_bytes), (0, 0, 0));
    });
}

#[test]
fn it_commits_nothing_over_another_commit_or_session() {
    for change in ["UPDATE usage SET stamp = 7 WHERE space = $1", "UPDATE usage SET session = 'new' WHERE space = $1"] {
        for with_a_roll in WITH_A_ROLL {
            on_each(async |fixture| {
                fixture.host().await;
                let late = fixture.presumed_step("2", with_a_roll).await;
                fixture.as_another_replica(change).await;
                assert!(matches!(late.commit().await, Err(StoreError::Stale)));
                assert_eq!((fixture.get("game/a").await.as_deref(), fixture.undoable_steps().await), (Some("1"), 1));
                assert_eq!(fixture.read().await.recent_rolls(9, true).await.unwrap().len(), 0);
            });
        }
    }
}

#[test]
fn it_gives_way_to_a_writer_that_holds_the_lane_in_postgresql() {
    on_each(async |fixture| {
        if !fixture.database.locks_lanes() {
            return;
        }
        for with_a_roll in WITH_A_ROLL {
            if with_a_roll {
                fixture.step("game/a", Some("1")).await
            } else {
                fixture.host().await
            }
            let (late, mut holder) = (fixture.presumed_step("2", with_a_roll).await, fixture.write().await);
            holder.set("game/a".to_owned(), Some("3".to_owned())).unwrap();
            assert!(matches!(late.commit().await, Err(StoreError::Stale)));
            holder.commit().await.unwrap();
            assert_eq!(fixture.get("game/a").await.as_deref(), Some("3"));
        }
    });
}

#[test]
fn it_never_reads_from_two_states() {
    on_each(async |fixture| {
        fixture.host().await;
        let (old, mut reader) = (fixture.glance().await, fixture.presume(fixture.glance().await).unwrap());
        fixture.as_another_replica("UPDATE usage SET stamp = 7 WHERE space = $1").await;
        assert_eq!(reader.get("game/a").await.unwrap().as_deref(), Some("1"));
        assert!(matches!(reader.get("game/b").await, Err(StoreError::Stale)) && reader.is_stale());

        assert!(fixture.presume(fixture.glance().await).is_none(), "the cache is behind");
        fixture.get("game/a").await;
        assert!(fixture.presume(old).is_none(), "the glance is behind");
    });
}

#[test]
fn it_leaves_notes_and_the_session_to_a_run_that_holds_the_lane() {
    on_each(async |fixture| {
        fixture.host().await;
        let begin = async || fixture.presume(fixture.glance().await).unwrap();
        let (mut getter, mut setter, mut session) = (begin().await, begin().await, begin().await);
        assert!(getter.note("code").await.is_err() && getter.is_stale());
        assert!(setter.set_note("code".to_owned(), None, 1).is_err() && setter.is_stale());
        session.set_session("new".to_owned());
        assert!(matches!(session.commit().await, Err(StoreError::Stale)));
    });
}
