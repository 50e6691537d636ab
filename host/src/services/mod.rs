//! The servers that plugins reach through the host. Addresses and credentials live here and reach no plugin, log or
//! error. Plugins reach the network only through this module.
//!
//! A service is a plain HTTP server, unless it is one of [`KNOWN`]: a server with a sign-in and a socket of its own.

mod access;
pub mod address;
pub mod buffer;
mod connector;
mod cozyvtt;
pub mod grant;
mod http;
pub mod pace;
mod plain;
pub mod policy;
mod rules;
pub mod socketio;

use std::path::PathBuf;
use std::sync::Arc;

use tokio::sync::{Semaphore, SemaphorePermit};

pub use access::{EventWait, GrantedService, SentWrites, ServiceAccess};
pub use connector::{KnownService, LiveService, ServiceSetup};
pub use grant::Grant;
pub use policy::Policy;

use crate::files::FileError;
use crate::store::Lane;
use connector::Connector;

pub const KNOWN: &[KnownService] = &[cozyvtt::SERVICE];
/// Reading calls that may wait on one service at once, so that a silent one cannot take every instance.
const MAX_READS: usize = 6;

type Result<T, E = ServiceError> = std::result::Result<T, E>;

/// Why a request or an event did not go through. The text is for the model.
#[derive(Clone, Debug)]
pub enum ServiceError {
    /// It is not granted, or the service is not set up or has refused the sign-in.
    Denied(String),
    /// The service was not reached, and nothing was changed.
    Unavailable(String),
    /// It was sent, and no answer came. It may have taken effect.
    Uncertain(String),
    /// It is malformed, or past a limit.
    Invalid(String),
    Other(String),
}

/// What a table's services may use of this computer and its network.
#[derive(Clone)]
pub struct Network {
    /// Where they may connect to. None allows any address.
    pub policy: Option<Policy>,
    /// Where a sign-in is kept between runs. Without one, it stays in memory.
    pub sessions_dir: Option<PathBuf>,
}

/// One service at one table, shared by every plugin that asks for it.
pub struct Service {
    pub name: String,
    /// The start of its variables' names.
    pub prefix: String,
    pub lane: Arc<Lane>,
    reads: Semaphore,
    /// Or what is wrong with its settings, which fails each use and nothing else.
    connector: Result<Arc<dyn Connector>, String>,
}

/// One step of `tablehost doctor`: what was checked, and what was found or what to fix.
pub struct Finding {
    pub step: &'static str,
    pub outcome: Result<String, String>,
}

pub fn known(name: &str) -> Option<&'static KnownService> {
    KNOWN.iter().find(|service| service.name == name)
}

impl Service {
    /// Touches neither the network nor the disk.
    pub fn new(setup: &ServiceSetup<'_>) -> Self {
        let name = setup.grant.name.clone();
        let connector = known(&name).map_or_else(|| plain::connector(setup), |service| (service.connector)(setup));
        Self {
            name,
            prefix: setup.prefix.to_owned(),
            lane: Lane::new(None),
            reads: Semaphore::new(MAX_READS),
            connector,
        }
    }

    /// None for a service without a socket, or one that is not set up.
    pub fn live(&self) -> Option<Arc<dyn LiveService>> {
        self.connector().ok()?.live()
    }

    /// Waits until one more reading call may run.
    pub async fn admit_read(&self) -> SemaphorePermit<'_> {
        self.reads.acquire().await.expect("the semaphore is never closed")
    }

    /// The checks that the host can make itself.
    pub async fn examine(&self) -> Vec<Finding> {
        match self.connector.clone() {
            Ok(connector) => connector.examine().await,
            Err(fault) => vec![Finding { step: "settings", outcome: Err(fault) }],
        }
    }

    fn connector(&self) -> Result<Arc<dyn Connector>> {
        self.connector.clone().map_err(ServiceError::Denied)
    }
}

impl ServiceError {
    pub fn into_message(self) -> String {
        let (Self::Denied(message)
        | Self::Unavailable(message)
        | Self::Uncertain(message)
        | Self::Invalid(message)
        | Self::Other(message)) = self;
        message
    }
}

impl From<FileError> for ServiceError {
    fn from(error: FileError) -> Self {
        match error {
            FileError::Denied(reason) => Self::Denied(reason),
            FileError::Unavailable(reason) => Self::Unavailable(reason),
            FileError::Invalid(reason) => Self::Invalid(reason),
        }
    }
}
