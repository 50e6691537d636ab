//! One stored value that is read on first use and written back only if it changed.

use std::cell::OnceCell;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Result, host};

/// The value under one key. While the key is missing it is `T::default()`.
pub struct Record<T> {
    key: String,
    /// The value, and its JSON as it was read.
    loaded: OnceCell<(T, Option<String>)>,
    borrowed_mutably: bool,
}

impl<T: Serialize + DeserializeOwned + Default> Record<T> {
    pub fn at(key: String) -> Self {
        Self { key, loaded: OnceCell::new(), borrowed_mutably: false }
    }

    pub fn get(&self) -> Result<&T> {
        if let Some((value, _)) = self.loaded.get() {
            return Ok(value);
        }
        let json = host::get(&self.key)?;
        let value = json.as_deref().map(|json| super::parse(&self.key, json)).transpose()?.unwrap_or_default();
        Ok(&self.loaded.get_or_init(|| (value, json)).0)
    }

    pub fn get_mut(&mut self) -> Result<&mut T> {
        self.get()?;
        self.borrowed_mutably = true;
        Ok(&mut self.loaded.get_mut().expect("it was just loaded").0)
    }

    /// Replaces the value without reading the old one.
    pub fn set(&mut self, value: T) {
        let json = self.loaded.take().and_then(|(_, json)| json);
        self.loaded = OnceCell::from((value, json));
        self.borrowed_mutably = true;
    }

    /// Writes the value if it differs from the stored one, and says whether it did.
    pub fn save(&mut self) -> Result<bool> {
        self.save_stamped(|_| false)
    }

    /// Like [`save`](Self::save), but a value that changed first goes through `stamp`, which says if it altered it.
    pub fn save_stamped(&mut self, stamp: impl FnOnce(&mut T) -> bool) -> Result<bool> {
        let Some((value, stored)) = self.loaded.get_mut().filter(|_| self.borrowed_mutably) else { return Ok(false) };
        let mut json = serde_json::to_string(value)?;
        if stored.as_ref() == Some(&json) {
            return Ok(false);
        }
        if stamp(value) {
            json = serde_json::to_string(value)?;
        }
        host::put(&self.key, &json)?;
        (*stored, self.borrowed_mutably) = (Some(json), false);
        Ok(true)
    }

    /// The value, if this call may have changed it.
    pub(super) fn touched(&self) -> Option<&T> {
        self.loaded.get().filter(|_| self.borrowed_mutably).map(|(value, _)| value)
    }
}
