//! Puts a new build of a `--plugin` file to work without a restart.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::catalog::Inventory;

use crate::table::Table;

/// A file is read once it has looked the same twice, so that one still being written is left alone.
const POLL: Duration = Duration::from_millis(100);

type Stamp = Option<(SystemTime, u64)>;

/// The files, each with how it looked when it was last read.
pub struct WatchedFiles(Vec<(PathBuf, Stamp)>);

impl WatchedFiles {
    /// Call it before the files are first read, so that no change is missed.
    pub fn new(files: &[PathBuf]) -> Self {
        Self(files.iter().map(|path| (path.clone(), stamp(path))).collect())
    }

    /// It never ends.
    pub async fn follow(mut self, mut inventory: Inventory, table: &Table) {
        while !self.0.is_empty() {
            let before: Vec<Stamp> = self.0.iter().map(|(path, _)| stamp(path)).collect();
            tokio::time::sleep(POLL).await;
            for ((path, read), before) in self.0.iter_mut().zip(before) {
                if before == *read || before.is_none() || before != stamp(path) {
                    continue;
                }
                *read = before;
                tracing::info!("{} has changed, and is being compiled.", path.display());
                let loaded = inventory.load_file(path).await;
                match loaded.and_then(|()| inventory.select(table.setup.toolsets.as_deref(), table.setup.read_only)) {
                    Ok(catalog) => {
                        table.replace_catalog(catalog);
                        tracing::info!("{} is reloaded.", path.display());
                    }
                    Err(error) => {
                        tracing::error!("{} is not reloaded, and what ran before goes on: {error:#}.", path.display())
                    }
                }
            }
        }
        std::future::pending().await
    }
}

fn stamp(path: &Path) -> Stamp {
    path.metadata().ok().and_then(|metadata| Some((metadata.modified().ok()?, metadata.len())))
}
