//! A transaction that begins at its first use, so that a plugin which keeps nothing never opens the database.

use std::sync::Arc;

use super::{Database, Result, Space, Transaction, TransactionOptions};

pub struct LazyTransaction {
    database: Arc<Database>,
    space: Space,
    options: TransactionOptions,
    begun: Option<Box<Transaction>>,
}

impl LazyTransaction {
    pub fn new(database: &Arc<Database>, space: &Space, options: TransactionOptions) -> Self {
        Self { database: Arc::clone(database), space: space.clone(), options, begun: None }
    }

    pub async fn get(&mut self) -> Result<&mut Transaction> {
        match &mut self.begun {
            Some(transaction) => Ok(transaction),
            none => {
                Ok(none.insert(Box::pin(Transaction::begin(&self.database, &self.space, self.options)).await?.into()))
            }
        }
    }

    pub fn into_begun(self) -> Option<Transaction> {
        self.begun.map(|transaction| *transaction)
    }
}
