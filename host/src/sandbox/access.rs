//! Everything that one run of a plugin can reach, and the checks that hold it to that.

use std::sync::Arc;
use std::time::Duration;

use super::Limits;
use super::wit::types::Failure;
use crate::contract::Audience;
use crate::dice::Dice;
use crate::files::FolderAccess;
use crate::links::LinkAccess;
use crate::services::{EventWait, ServiceAccess};
use crate::store::{LazyTransaction, ReadSet, Session, Transaction};

pub struct Access {
    pub limits: Limits,
    /// What the guest is told of its run, as JSON.
    pub context: String,
    /// The plugin's name, if its refusals are to say whose they are.
    pub named_in_refusals: Option<String>,
    pub has_store: bool,
    /// Why this run may not write to the store, if it may not.
    pub no_writes: Option<&'static str>,
    /// Whom a view is being made for, or who sent the action.
    pub audience: Option<Audience>,
    pub transaction: LazyTransaction,
    pub session: Session,
    pub services: ServiceAccess,
    /// None for a plugin without pages.
    pub links: Option<LinkAccess>,
    pub folders: FolderAccess,
    pub dice: Arc<Dice>,
    pub unix_ms: u64,
    /// Set by the guest: whether it has read links or files, which can change without a commit.
    pub has_read_outside_store: bool,
    /// Set by the guest: what it wants to be run again after, and how long from the start of the call it waits for that.
    pub rerun: Option<(Rerun, Duration)>,
}

pub enum Rerun {
    AfterEvent(EventWait),
    /// After a commit that replaces this stamp.
    AfterCommit(i64),
}

impl Access {
    pub fn is_view(&self) -> bool {
        self.audience.is_some() && self.no_writes.is_some()
    }

    pub fn into_reads(self) -> ReadSet {
        let mut reads = self.transaction.into_begun().map(|transaction| transaction.reads).unwrap_or_default();
        reads.is_unbounded |= self.has_read_outside_store;
        reads
    }

    /// For notes and rolls, which every plugin has.
    pub(super) async fn transaction(&mut self) -> Result<&mut Transaction, Failure> {
        Ok(self.transaction.get().await?)
    }

    pub(super) async fn store(&mut self) -> Result<&mut Transaction, Failure> {
        if !self.has_store {
            return Err(Failure::Denied("This plugin's manifest does not ask for a store.".to_owned()));
        }
        self.transaction().await
    }

    pub(super) async fn writable_store(&mut self) -> Result<&mut Transaction, Failure> {
        match self.no_writes {
            Some(reason) => Err(Failure::Denied(reason.to_owned())),
            None => self.store().await,
        }
    }

    pub(super) fn run_again(&mut self, after: Rerun, wait_ms: u32) -> Result<(), Failure> {
        if self.no_writes.is_none() || self.audience.is_some() {
            return Err(Failure::Denied("Only a read-only tool can be run again.".to_owned()));
        }
        self.rerun = Some((after, Duration::from_millis(wait_ms.into())));
        Ok(())
    }

    /// A plugin usually passes a refusal on as it is. So a third party's says whose it is, and one that may reach the
    /// players names no address or folder.
    pub(super) fn worded(&self, import: &str, mut failure: Failure) -> Failure {
        let is_of_server = match failure {
            Failure::Invalid(_) => false,
            Failure::Denied(_) => ["rest.", "events.", "files."].iter().any(|interface| import.starts_with(interface)),
            _ => true,
        };
        if is_of_server && !self.is_view() && matches!(self.audience, Some(Audience::Table | Audience::Player { .. })) {
            let (Failure::Denied(reason)
            | Failure::Unavailable(reason)
            | Failure::Uncertain(reason)
            | Failure::Invalid(reason)
            | Failure::Other(reason)) = &mut failure;
            tracing::warn!("In an action, {import} failed: {reason}");
            "The server could not do that. Its log says why.".clone_into(reason);
        }
        let Some(name) = &self.named_in_refusals else { return failure };
        let named = |reason| format!("The plugin {name} was refused: {reason}");
        match failure {
            Failure::Denied(reason) => Failure::Denied(named(reason)),
            Failure::Invalid(reason) => Failure::Invalid(named(reason)),
            other => other,
        }
    }
}
