//! The activity log's rows. They are scratch notes of the host's own: every process sees them, none waits for the disk.

use super::sql::{Statement, statement};
use super::{Database, Result, Space, volatile};

impl Database {
    /// Adds entries, each as its key and its JSON, and keeps the `kept` with the highest keys.
    pub async fn log_activity(&self, space: &Space, entries: Vec<(String, String)>, kept: usize) -> Result<()> {
        let add = |(key, json): (String, String)| statement!(volatile::SET_NOTE, &space.name, key, i64::MAX, json);
        let trim = "DELETE FROM scratch WHERE space = $1
                    AND key <= (SELECT key FROM scratch WHERE space = $1 ORDER BY key DESC LIMIT 1 OFFSET $2)";
        let statements = [Statement::lock(&space.name)].into_iter().chain(entries.into_iter().map(add));
        self.write(statements.chain([statement!(trim, &space.name, kept as i64)]).collect(), false).await?;
        self.changed(&space.table);
        Ok(())
    }

    pub async fn activity(&self, space: &Space) -> Result<Vec<(String, String)>> {
        let rows = self.read(statement!("SELECT key, value FROM scratch WHERE space = $1", &space.name)).await?;
        Ok(rows.into_iter().map(|mut row| (row.text(0), row.text(1))).collect())
    }
}
