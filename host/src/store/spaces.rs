//! A plugin's data as a whole, for when it is removed.

use rusqlite::TransactionBehavior;

use super::{Database, Result, Space, schema};

const TABLES: [&str; 5] = ["entries", "usage", "history", "scratch", "rolls"];

impl Database {
    pub fn holds(&self, space: &Space) -> Result<bool> {
        let link = self.take_link()?;
        let any = "SELECT EXISTS (SELECT 1 FROM entries WHERE space = ?)";
        Ok(link.connection.query_row(any, [&space.name], |row| row.get(0))?)
    }

    /// The caller holds the plugin's lane. This blocks.
    pub fn delete_space(&self, space: &Space) -> Result<()> {
        let mut link = self.take_link()?;
        let transaction = link.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        schema::check(&transaction)?;
        for table in TABLES {
            transaction.execute(&format!("DELETE FROM {table} WHERE space = ?"), [&space.name])?;
        }
        Ok(transaction.commit()?)
    }
}
