//! Small values kept outside the store: they are no part of a save, and `undo` leaves them alone.

/// Short-lived notes that every process sees, such as a confirmation code. They survive a call that fails.
pub mod scratch {
    use serde::Serialize;
    use serde::de::DeserializeOwned;

    use crate::{Result, host, store};

    pub fn get<T: DeserializeOwned>(key: &str) -> Result<Option<T>> {
        host::scratch_get(key)?.map(|json| store::parse(key, &json)).transpose()
    }

    pub fn set<T: Serialize + ?Sized>(key: &str, value: &T, keep_seconds: u32) -> Result<()> {
        host::scratch_set(key, Some(&serde_json::to_string(value)?), keep_seconds)
    }

    pub fn clear(key: &str) -> Result<()> {
        host::scratch_set(key, None, 0)
    }
}

/// Notes that belong to one session and end with it, such as its active campaign. A refused call sets none.
pub mod session {
    use serde::Serialize;
    use serde::de::DeserializeOwned;

    use crate::{Result, host, store};

    pub fn get<T: DeserializeOwned>(key: &str) -> Result<Option<T>> {
        host::session_get(key)?.map(|json| store::parse(key, &json)).transpose()
    }

    pub fn set<T: Serialize + ?Sized>(key: &str, value: &T) -> Result<()> {
        host::session_set(key, Some(&serde_json::to_string(value)?))
    }

    pub fn clear(key: &str) -> Result<()> {
        host::session_set(key, None)
    }
}
