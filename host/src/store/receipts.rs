//! The results of calls that took effect but were not heard, each kept for one repeat.

use super::sql::statement;
use super::{Database, Result};

/// For one table. A client has one or two calls in flight when its connection breaks.
const MAX_KEPT: i64 = 16;

impl Database {
    pub async fn keep_receipt(&self, table: &str, call: &str, result: String, expires_ms: i64) -> Result<()> {
        let trim = "DELETE FROM receipts WHERE table_id = $1 AND id NOT IN (
                        SELECT id FROM receipts WHERE table_id = $1 ORDER BY expires_ms DESC LIMIT $2)";
        let statements = vec![
            statement!("UPDATE tables SET receipts_until_ms = $2 WHERE id = $1", table, expires_ms),
            statement!(
                "INSERT INTO receipts VALUES ($1, $2, $3, $4, $5)",
                table,
                call,
                rand::random::<i64>(),
                expires_ms,
                result
            ),
            statement!(trim, table, MAX_KEPT),
        ];
        self.write(statements, false).await.map(drop)
    }

    /// Of two who ask at once, only one gets it.
    pub async fn take_receipt(&self, table: &str, call: &str, now_ms: i64) -> Result<Option<String>> {
        let sql = "DELETE FROM receipts WHERE table_id = $1 AND call = $2 AND id = (
                       SELECT id FROM receipts WHERE table_id = $1 AND call = $2 AND expires_ms > $3
                       ORDER BY expires_ms LIMIT 1
                   ) RETURNING result";
        Ok(self.write(vec![statement!(sql, table, call, now_ms)], false).await?.pop().map(|mut row| row.text(0)))
    }

    pub async fn expire_receipts(&self, now_ms: i64) -> Result<()> {
        self.write(vec![statement!("DELETE FROM receipts WHERE expires_ms <= $1", now_ms)], false).await.map(drop)
    }
}
