//! What can go wrong with one request or event.

use serde_json::Value;
use tokio::sync::oneshot;

use crate::Table;

pub enum Fault {
    /// It has no effect, and gets this status and message. An event gets the message as its refusal.
    Refuse(u16, &'static str),
    /// It has no effect, and gets 429 with this `Retry-After`.
    Throttle(u32),
    /// It has no effect, and gets this status and body.
    Answer(u16, Value),
    /// It has no effect, and is sent on to this path.
    Redirect(&'static str),
    /// It has no effect and no answer.
    Ignore,
    /// It takes effect, but the connection is cut before the answer.
    Drop,
    /// Half of the reply's body is sent, and then the connection is cut.
    CutOff,
    /// It waits for [`Table::release`].
    Hold,
    /// Someone else acts first.
    After(Box<dyn FnOnce(&mut Table) + Send>),
}

impl Fault {
    pub fn after(act: impl FnOnce(&mut Table) + Send + 'static) -> Self {
        Self::After(Box::new(act))
    }
}

#[derive(Default)]
pub(crate) struct Faults {
    planned: Vec<(String, Fault)>,
    held: Vec<oneshot::Sender<()>>,
}

impl Table {
    /// Plans a fault for the next request or event with this [target](crate::Received::target) that has none yet.
    pub fn inject(&mut self, target: &str, fault: Fault) {
        self.faults.planned.push((target.to_owned(), fault));
    }

    /// Lets all that is held go on.
    pub fn release(&mut self) {
        self.faults.held.clear();
    }

    pub fn held(&self) -> usize {
        self.faults.held.len()
    }

    pub(crate) fn take_fault(&mut self, target: &str) -> Option<Fault> {
        let index = self.faults.planned.iter().position(|(planned, _)| planned == target)?;
        Some(self.faults.planned.remove(index).1)
    }

    /// Ends at the next release.
    pub(crate) fn hold(&mut self) -> impl Future<Output = ()> + use<> {
        let (sender, released) = oneshot::channel();
        self.faults.held.push(sender);
        async { drop(released.await) }
    }
}
