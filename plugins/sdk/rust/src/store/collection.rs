//! Named things of one kind, one key each, with an index so that finding one by name reads no other.

use std::cell::OnceCell;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Record;
use crate::{Error, Result, ensure, names};

/// The index is one value, read whole to find a name. This is far above what one campaign holds.
const MAX_ENTITIES: usize = 10_000;

/// Something with an id that never changes, and a name that people call it by.
pub trait Entity: Serialize + DeserializeOwned + Default {
    /// What one is called in a refusal: "character".
    const KIND: &'static str;

    fn id(&self) -> &str;
    fn name(&self) -> &str;

    /// Runs before a changed entity is stored, to set a time stamp. Says whether it altered anything.
    fn stamp(&mut self) -> bool {
        false
    }
}

/// The entities under a key prefix, in the order they were added.
///
/// `<prefix>` holds the list of `[id, name]`, and `<prefix>/<id>` each entity. Nothing is stored before
/// [`save`](Self::save).
pub struct Collection<T> {
    prefix: String,
    rows: OnceCell<Vec<Row<T>>>,
    removed: Vec<String>,
    index_changed: bool,
    saved: Vec<String>,
}

struct Row<T> {
    id: String,
    indexed_name: String,
    record: Record<T>,
}

impl<T: Entity> Row<T> {
    fn name(&self) -> &str {
        self.record.touched().map_or(&self.indexed_name, T::name)
    }
}

impl<T: Entity> Collection<T> {
    pub fn at(prefix: String) -> Self {
        Self { prefix, rows: OnceCell::new(), removed: Vec::new(), index_changed: false, saved: Vec::new() }
    }

    pub fn count(&self) -> Result<usize> {
        Ok(self.rows()?.len())
    }

    /// Reads only the index, as do `names`, `contains`, `named`, `find_id` and `check_free`.
    pub fn ids(&self) -> Result<Vec<&str>> {
        Ok(self.rows()?.iter().map(|row| row.id.as_str()).collect())
    }

    /// In the same order as [`ids`](Self::ids).
    pub fn names(&self) -> Result<Vec<&str>> {
        Ok(self.rows()?.iter().map(Row::name).collect())
    }

    pub fn contains(&self, id: &str) -> Result<bool> {
        Ok(self.rows()?.iter().any(|row| row.id == id))
    }

    /// The id of the one with this whole name, however it is spelled. Never a part of a name.
    pub fn named(&self, name: &str) -> Result<Option<String>> {
        let rows = self.rows()?;
        Ok(names::whole(name, &self.names()?).map(|index| rows[index].id.clone()))
    }

    /// The id of the one meant by an id, a name or a part that fits only one. A refusal lists the names.
    pub fn find_id(&self, text: &str) -> Result<String> {
        if self.contains(text)? {
            return Ok(text.to_owned());
        }
        Ok(self.rows()?[names::find(T::KIND, text, &self.names()?)?].id.clone())
    }

    /// The ids that the texts mean, each once. One refusal names every text that fits none, or several.
    pub fn find_ids(&self, texts: &[impl AsRef<str>]) -> Result<Vec<String>> {
        let (mut ids, mut unknown) = (Vec::new(), Vec::new());
        for text in texts.iter().map(AsRef::as_ref) {
            match self.find_id(text) {
                Ok(id) if ids.contains(&id) => {}
                Ok(id) => ids.push(id),
                Err(_) => unknown.push(text),
            }
        }
        if unknown.is_empty() { Ok(ids) } else { Err(names::unknown(T::KIND, &unknown, &self.names()?)) }
    }

    /// Refuses a name that an entity other than `id` has.
    pub fn check_free(&self, name: &str, id: &str) -> Result<()> {
        let others: Vec<&str> = self.rows()?.iter().filter(|row| row.id != id).map(Row::name).collect();
        names::check_free(T::KIND, name, &others)
    }

    pub fn find(&self, text: &str) -> Result<&T> {
        self.get(&self.find_id(text)?)
    }

    pub fn find_mut(&mut self, text: &str) -> Result<&mut T> {
        self.get_mut(&self.find_id(text)?)
    }

    pub fn get(&self, id: &str) -> Result<&T> {
        self.rows()?[self.position(id)?].record.get()
    }

    pub fn get_mut(&mut self, id: &str) -> Result<&mut T> {
        let position = self.position(id)?;
        self.rows_mut()?[position].record.get_mut()
    }

    /// Reads every entity.
    pub fn all(&self) -> Result<Vec<&T>> {
        self.rows()?.iter().map(|row| row.record.get()).collect()
    }

    /// Adds an entity, unless its name is taken.
    pub fn add(&mut self, entity: T) -> Result<&mut T> {
        self.check_free(entity.name(), entity.id())?;
        self.add_unchecked(entity)
    }

    /// Adds an entity whatever its name, as an import must. Its id has to be new.
    pub fn add_unchecked(&mut self, entity: T) -> Result<&mut T> {
        ensure!(self.count()? < MAX_ENTITIES, "No {} can be added: the limit is {MAX_ENTITIES}.", T::KIND);
        ensure!(!self.contains(entity.id())?, "Another {} has the id {}.", T::KIND, entity.id());
        let mut row = self.row(entity.id().to_owned(), entity.name().to_owned());
        row.record.set(entity);
        self.index_changed = true;
        self.rows_mut()?.push_mut(row).record.get_mut()
    }

    pub fn remove(&mut self, id: &str) -> Result<()> {
        let position = self.position(id)?;
        self.rows_mut()?.remove(position);
        self.removed.push(id.to_owned());
        self.index_changed = true;
        Ok(())
    }

    /// Stores what changed, and says whether anything did.
    pub fn save(&mut self) -> Result<bool> {
        self.save_with(T::stamp)
    }

    /// Like [`save`](Self::save), but stores entities exactly as they are, as an import must.
    pub fn save_unstamped(&mut self) -> Result<bool> {
        self.save_with(|_| false)
    }

    /// The ids of those that the last save wrote or removed, for an index that the plugin keeps.
    pub fn saved_ids(&self) -> &[String] {
        &self.saved
    }

    fn save_with(&mut self, stamp: fn(&mut T) -> bool) -> Result<bool> {
        let Some(rows) = self.rows.get_mut() else { return Ok(false) };
        self.saved = std::mem::take(&mut self.removed);
        for id in &self.saved {
            super::delete(&format!("{}/{id}", self.prefix))?;
        }
        let mut changed = self.index_changed;
        for row in rows.iter_mut() {
            if row.name() != row.indexed_name {
                row.indexed_name = row.name().to_owned();
                self.index_changed = true;
            }
            if row.record.save_stamped(stamp)? {
                self.saved.push(row.id.clone());
                changed = true;
            }
        }
        if std::mem::take(&mut self.index_changed) {
            let index: Vec<[&str; 2]> = rows.iter().map(|row| [row.id.as_str(), &row.indexed_name]).collect();
            super::put(&self.prefix, &index)?;
        }
        Ok(changed)
    }

    fn row(&self, id: String, indexed_name: String) -> Row<T> {
        Row { record: Record::at([&self.prefix, "/", &id].concat()), id, indexed_name }
    }

    fn rows(&self) -> Result<&Vec<Row<T>>> {
        if let Some(rows) = self.rows.get() {
            return Ok(rows);
        }
        let index: Vec<(String, String)> = super::get(&self.prefix)?.unwrap_or_default();
        Ok(self.rows.get_or_init(|| index.into_iter().map(|(id, name)| self.row(id, name)).collect()))
    }

    fn rows_mut(&mut self) -> Result<&mut Vec<Row<T>>> {
        self.rows()?;
        Ok(self.rows.get_mut().expect("they were just loaded"))
    }

    fn position(&self, id: &str) -> Result<usize> {
        let position = self.rows()?.iter().position(|row| row.id == id);
        position.ok_or_else(|| Error::new(format!("No {} has the id {id}.", T::KIND)))
    }
}
