//! The activity log's rows. They are scratch notes of the host's own: every process sees them, none waits for the disk.

use rusqlite::TransactionBehavior;

use super::{Database, Result, Space, schema};

impl Database {
    /// Adds entries, each as its key and its JSON, and keeps the `kept` with the highest keys. This blocks.
    pub fn log_activity(&self, space: &Space, entries: &[(String, String)], kept: usize) -> Result<()> {
        let mut link = self.take_link()?;
        link.connection.pragma_update(None, "synchronous", "NORMAL")?;
        link.durable = false;
        let transaction = link.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        schema::check(&transaction)?;
        for (key, json) in entries {
            let mut insert = transaction.prepare_cached("INSERT OR REPLACE INTO scratch VALUES (?, ?, ?, ?)")?;
            insert.execute((&space.name, key, i64::MAX, json))?;
        }
        let trim = "DELETE FROM scratch WHERE space = ?1
                    AND key <= (SELECT key FROM scratch WHERE space = ?1 ORDER BY key DESC LIMIT 1 OFFSET ?2)";
        transaction.prepare_cached(trim)?.execute((&space.name, kept as i64))?;
        transaction.commit()?;
        self.return_link(link);
        Ok(())
    }

    pub fn activity(&self, space: &Space) -> Result<Vec<(String, String)>> {
        let link = self.take_link()?;
        let mut query = link.connection.prepare_cached("SELECT key, value FROM scratch WHERE space = ?")?;
        let rows = query.query_map([&space.name], |row| Ok((row.get(0)?, row.get(1)?)))?.collect::<Result<_, _>>()?;
        drop(query);
        self.return_link(link);
        Ok(rows)
    }
}
