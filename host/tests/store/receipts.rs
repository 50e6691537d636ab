//! The receipts of calls, as two replicas would use them.

use tablehost_harness::{DatabaseKind, apply, on_both_databases};
use tablehost_host::store::{Earlier, Receipt, TransactionOptions};

use super::fixture::{Fixture, WRITING, on_each};

const EXPIRY: i64 = 100;

impl Fixture {
    /// Of the call `hit`, as request `id` of the session `ada`.
    fn receipt(&self, id: i64, idempotency_key: Option<&str>) -> Receipt {
        Receipt {
            table: self.table.clone(),
            id,
            request: id,
            call: "hit".to_owned(),
            session: Some("ada".to_owned()),
            name: Some(format!("ada {id}")),
            idempotency_key: idempotency_key.map(str::to_owned),
        }
    }

    async fn earlier_of(&self, receipt: &Receipt, now_ms: i64) -> Option<i64> {
        self.database.claim(receipt, now_ms, EXPIRY).await.unwrap().earlier
    }

    async fn answer(&self, receipt: &Receipt) {
        self.database.settle(receipt, Some("answer".to_owned()), true, EXPIRY).await.unwrap();
    }

    async fn take(&self, id: i64) -> Earlier {
        self.database.take_answer(&self.table, id).await.unwrap()
    }
}

#[apply(on_both_databases)]
fn a_cancelled_call_is_found_by_its_own_session_in_time_and_answers_once(kind: DatabaseKind) {
    on_each(kind, async |fixture| {
        let first = fixture.receipt(1, None);
        assert_eq!(fixture.earlier_of(&first, 0).await, None);
        assert_eq!(fixture.earlier_of(&fixture.receipt(2, None), 0).await, None, "nothing was given up");
        fixture.database.note_cancelled(&fixture.table, "ada", "ada 1", EXPIRY).await.unwrap();
        let others = [
            Receipt { session: Some("bea".to_owned()), ..fixture.receipt(3, None) },
            Receipt { call: "heal".to_owned(), ..fixture.receipt(4, None) },
            Receipt { table: format!("{}-other", fixture.table), ..fixture.receipt(5, None) },
        ];
        for other in &others {
            assert_eq!(fixture.earlier_of(other, 0).await, None);
        }
        assert_eq!(fixture.earlier_of(&fixture.receipt(6, None), EXPIRY).await, None);
        assert_eq!(fixture.earlier_of(&fixture.receipt(7, None), EXPIRY - 1).await, Some(1));

        assert_eq!(fixture.take(1).await, Earlier::Running);
        fixture.answer(&first).await;
        assert_eq!([fixture.take(1).await, fixture.take(1).await], [Earlier::Answered("answer".into()), Earlier::Gone]);
    });
}

#[apply(on_both_databases)]
fn an_answer_ends_at_the_next_write_by_anyone(kind: DatabaseKind) {
    on_each(kind, async |fixture| {
        fixture.answer(&fixture.receipt(1, Some("key"))).await;
        assert_eq!(fixture.earlier_of(&fixture.receipt(2, Some("key")), 0).await, Some(1));
        fixture.step("game/a", Some("1")).await;
        assert_eq!(fixture.take(1).await, Earlier::Gone);

        fixture.answer(&fixture.receipt(3, None)).await;
        fixture.answer(&fixture.receipt(4, None)).await;
        assert_eq!(fixture.take(3).await, Earlier::Gone);
    });
}

#[apply(on_both_databases)]
fn an_answer_outlasts_a_players_action(kind: DatabaseKind) {
    on_each(kind, async |fixture| {
        fixture.step("game/a", Some("1")).await;
        fixture.answer(&fixture.receipt(1, Some("key"))).await;
        let mut action = fixture.begin_as("plugin", TransactionOptions { is_action: true, ..WRITING }).await;
        action.set("game/said".to_owned(), Some("1".to_owned())).unwrap();
        assert!(action.commit().await.unwrap());
        assert_eq!(fixture.take(1).await, Earlier::Answered("answer".into()));
    });
}

#[apply(on_both_databases)]
fn a_cancellation_may_overtake_its_call(kind: DatabaseKind) {
    on_each(kind, async |fixture| {
        fixture.database.note_cancelled(&fixture.table, "ada", "ada 2", EXPIRY).await.unwrap();
        for (id, is_cancelled) in [(1, false), (2, true)] {
            let claim = fixture.database.claim(&fixture.receipt(id, None), 0, EXPIRY).await.unwrap();
            assert_eq!((claim.is_cancelled, claim.earlier), (is_cancelled, None));
        }
    });
}
