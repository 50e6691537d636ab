//! A transaction that begins at its first use, so that a plugin which keeps nothing never opens the database.

use std::sync::Arc;

use super::{Bounds, Database, Glance, Result, Space, Transaction};

pub struct Deferred {
    database: Arc<Database>,
    space: Space,
    bounds: Bounds,
    begun: Option<Box<Transaction>>,
}

impl Deferred {
    pub fn new(database: &Arc<Database>, space: &Space, bounds: Bounds, glance: Option<Glance>) -> Self {
        let begun = glance.and_then(|glance| Transaction::presume(database, space, bounds, glance)).map(Box::new);
        Self { database: Arc::clone(database), space: space.clone(), bounds, begun }
    }

    pub fn is_stale(&self) -> bool {
        self.begun.as_ref().is_some_and(|transaction| transaction.is_stale())
    }

    pub async fn get(&mut self) -> Result<&mut Transaction> {
        match &mut self.begun {
            Some(transaction) => Ok(transaction),
            none => {
                Ok(none.insert(Box::pin(Transaction::begin(&self.database, &self.space, self.bounds)).await?.into()))
            }
        }
    }

    pub fn into_begun(self) -> Option<Transaction> {
        self.begun.map(|transaction| *transaction)
    }
}
