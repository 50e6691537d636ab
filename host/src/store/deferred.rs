//! A transaction that begins at its first use, so that a plugin which keeps nothing never opens the database.

use std::sync::Arc;

use super::{Database, Result, Space, Transaction};

pub struct Deferred {
    database: Arc<Database>,
    space: Space,
    now_ms: i64,
    max_written_bytes: usize,
    begun: Option<Transaction>,
}

impl Deferred {
    pub fn new(database: &Arc<Database>, space: &Space, now_ms: i64, max_written_bytes: usize) -> Self {
        Self { database: Arc::clone(database), space: space.clone(), now_ms, max_written_bytes, begun: None }
    }

    pub fn get(&mut self) -> Result<&mut Transaction> {
        match &mut self.begun {
            Some(transaction) => Ok(transaction),
            none => {
                Ok(none.insert(Transaction::begin(&self.database, &self.space, self.now_ms, self.max_written_bytes)?))
            }
        }
    }

    pub fn into_begun(self) -> Option<Transaction> {
        self.begun
    }
}
