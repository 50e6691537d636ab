//! The receipts of calls over HTTP: what each call was, whether its client gave it up, and its answer. They are in the
//! database so that a cancellation or a retry may reach any replica. `web/repeats.rs` has the rules.

use super::sql::{Statement, statement};
use super::{Database, Result, Space};

/// For one table. It has no more requests than this at once, and a batch no more calls.
const MAX_KEPT: i64 = 256;
/// In `given_up_for`, where a connection closed: the retry may come in any session.
const ANYONE: &str = "";

/// A number that changes with every commit, but an action's, to the table whose spaces lie between `$1` and `$2`.
macro_rules! version {
    () => {
        "(SELECT CAST(coalesce(sum(call_stamp % 1000000007), 0) AS BIGINT) FROM usage WHERE space > $1 AND space < $2)"
    };
}

/// One sending of a call.
pub struct Receipt {
    pub table: String,
    pub id: i64,
    /// The HTTP request that brought it. The calls of a batch share one.
    pub request: i64,
    /// The fingerprint of its tool and arguments.
    pub call: String,
    pub session: Option<String>,
    /// What a cancellation calls it: its session and its id there.
    pub name: Option<String>,
    pub idempotency_key: Option<String>,
}

/// What was known of a call when it arrived.
#[derive(Default)]
pub struct Claim {
    /// The id of the sending that it repeats.
    pub earlier: Option<i64>,
    /// Whether its cancellation came first.
    pub is_cancelled: bool,
}

/// What has become of an earlier sending.
#[derive(Debug, PartialEq, Eq)]
pub enum Earlier {
    Running,
    Answered(String),
    /// It changed nothing, or the table has changed since.
    Gone,
}

impl Receipt {
    /// Whether its client can prove later that it gave this sending up.
    pub fn can_be_named(&self) -> bool {
        self.name.is_some() || self.idempotency_key.is_some()
    }

    fn lock(&self) -> Statement {
        lock(&self.table)
    }

    /// Stores it as running, unless it is there.
    fn insert(&self, expires_ms: i64) -> [Statement; 3] {
        let insert = "INSERT INTO receipts (table_id, id, request, call, name, idempotency_key, expires_ms)
                      VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (table_id, id) DO UPDATE SET expires_ms = $7";
        let (name, key) = (self.name.as_ref(), self.idempotency_key.as_ref());
        let [announce, trim] = keep_until(&self.table, expires_ms);
        [statement!(insert, &self.table, self.id, self.request, &self.call, name, key, expires_ms), announce, trim]
    }
}

impl Database {
    /// Takes the sending that this one repeats, which no other can then find. One that can be named is stored as
    /// running in the same step, so that of two which arrive at once, the second finds the first.
    pub async fn claim(&self, receipt: &Receipt, now_ms: i64, expires_ms: i64) -> Result<Claim> {
        let find = "UPDATE receipts SET call = 'claimed' WHERE table_id = $1 AND id = (
                        SELECT id FROM receipts WHERE table_id = $1 AND call = $2 AND expires_ms > $3
                            AND (idempotency_key = $4 OR given_up_for = $5 OR given_up_for = $6)
                        ORDER BY expires_ms LIMIT 1
                    ) AND NOT EXISTS (SELECT 1 FROM receipts WHERE table_id = $1 AND name = $7 AND call = '')
                    RETURNING id";
        let cancelled = "DELETE FROM receipts WHERE table_id = $1 AND name = $2 AND call = '' RETURNING id, id";
        let (key, session) = (receipt.idempotency_key.as_ref(), receipt.session.as_ref());
        let mut statements = vec![
            receipt.lock(),
            statement!(find, &receipt.table, &receipt.call, now_ms, key, session, ANYONE, receipt.name.as_ref()),
            statement!(cancelled, &receipt.table, receipt.name.as_ref()),
        ];
        if receipt.can_be_named() {
            statements.extend(receipt.insert(expires_ms));
        }
        // The two statements' rows are told apart by their width.
        let (found, cancelled): (Vec<_>, Vec<_>) =
            self.write(statements, false).await?.into_iter().partition(|row| row.0.len() == 1);
        Ok(Claim { earlier: found.first().map(|row| row.int(0)), is_cancelled: !cancelled.is_empty() })
    }

    /// Of two who ask at once, only one gets the answer.
    pub async fn take_answer(&self, table: &str, id: i64) -> Result<Earlier> {
        let take = concat!(
            "DELETE FROM receipts WHERE table_id = $3 AND id = $4 AND version = ",
            version!(),
            " RETURNING answer"
        );
        let running = "SELECT answer FROM receipts WHERE table_id = $1 AND id = $2 AND answer IS NULL";
        let (from, to) = Space::range(table);
        let statements = vec![lock(table), statement!(take, from, to, table, id), statement!(running, table, id)];
        Ok(match self.write(statements, false).await?.pop().map(|mut row| row.text(0)) {
            Some(answer) if answer.is_empty() => Earlier::Running,
            Some(answer) => Earlier::Answered(answer),
            None => Earlier::Gone,
        })
    }

    /// Keeps a sending's answer, or with none forgets the sending. A write ends the answers of all other requests.
    pub async fn settle(
        &self,
        receipt: &Receipt,
        answer: Option<String>,
        is_write: bool,
        expires_ms: i64,
    ) -> Result<()> {
        let (table, mut statements) = (&receipt.table, vec![receipt.lock()]);
        if is_write {
            let end = "DELETE FROM receipts WHERE table_id = $1 AND request <> $2 AND answer IS NOT NULL";
            statements.push(statement!(end, table, receipt.request));
        }
        match answer {
            Some(answer) => {
                let keep = "UPDATE receipts SET answer = $3 WHERE table_id = $1 AND id = $2";
                let date = concat!(
                    "UPDATE receipts SET version = ",
                    version!(),
                    " WHERE table_id = $3 AND request = $4 AND answer IS NOT NULL"
                );
                let (from, to) = Space::range(table);
                statements.extend(receipt.insert(expires_ms));
                statements.push(statement!(keep, table, receipt.id, answer));
                statements.push(statement!(date, from, to, table, receipt.request));
            }
            None => statements.push(forget(table, receipt.id)),
        }
        self.write(statements, false).await.map(drop)
    }

    /// Notes that a sending's connection has closed, while it runs or after. One that was stored before, and whose
    /// answer a retry has taken since, is not stored again.
    pub async fn note_closed(&self, receipt: &Receipt, is_new: bool, expires_ms: i64) -> Result<()> {
        let mark = "UPDATE receipts SET given_up_for = $3 WHERE table_id = $1 AND id = $2";
        let mut statements = vec![receipt.lock()];
        if is_new {
            statements.extend(receipt.insert(expires_ms));
        }
        statements.push(statement!(mark, &receipt.table, receipt.id, ANYONE));
        self.write(statements, false).await.map(drop)
    }

    /// Notes that a client has cancelled its request of that name, which may be running, over, or still on its way.
    /// For the last, a receipt without a call waits for it.
    pub async fn note_cancelled(&self, table: &str, session: &str, name: &str, expires_ms: i64) -> Result<()> {
        let mark = "UPDATE receipts SET given_up_for = $3 WHERE table_id = $1 AND name = $2 AND given_up_for IS NULL";
        let ahead = "INSERT INTO receipts (table_id, id, request, call, name, expires_ms)
                     SELECT $1, CAST($3 AS BIGINT), 0, '', $2, CAST($4 AS BIGINT)
                     WHERE NOT EXISTS (SELECT 1 FROM receipts WHERE table_id = $1 AND name = $2)";
        let mut statements = vec![
            lock(table),
            statement!(mark, table, name, session),
            statement!(ahead, table, name, rand::random::<i64>(), expires_ms),
        ];
        statements.extend(keep_until(table, expires_ms));
        self.write(statements, false).await.map(drop)
    }

    pub async fn forget_receipt(&self, table: &str, id: i64) -> Result<()> {
        self.write(vec![forget(table, id)], false).await.map(drop)
    }

    pub async fn expire_receipts(&self, now_ms: i64) -> Result<()> {
        self.write(vec![statement!("DELETE FROM receipts WHERE expires_ms <= $1", now_ms)], false).await.map(drop)
    }

    /// A number that changes with every commit to a table's data, but an action's.
    pub async fn version_of(&self, table: &str) -> Result<i64> {
        let (from, to) = Space::range(table);
        Ok(self.read(statement!(concat!("SELECT ", version!()), from, to)).await?.pop().map_or(0, |row| row.int(0)))
    }
}

fn lock(table: &str) -> Statement {
    Statement::lock(&format!("receipts {table}"))
}

fn forget(table: &str, id: i64) -> Statement {
    statement!("DELETE FROM receipts WHERE table_id = $1 AND id = $2", table, id)
}

/// Tells every replica's next request that the table has receipts, and drops the oldest of too many.
fn keep_until(table: &str, expires_ms: i64) -> [Statement; 2] {
    let announce = "UPDATE tables SET has_receipts_until_ms = $2 WHERE id = $1 AND has_receipts_until_ms < $2";
    let trim = "DELETE FROM receipts WHERE table_id = $1 AND id NOT IN (
                    SELECT id FROM receipts WHERE table_id = $1 ORDER BY expires_ms DESC LIMIT $2)";
    [statement!(announce, table, expires_ms), statement!(trim, table, MAX_KEPT)]
}
