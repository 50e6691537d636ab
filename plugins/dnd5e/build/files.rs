//! Reads the content's files. A fault is noted and the work goes on, so that one build names them all.

use std::fs;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;

pub type Faults = Vec<String>;

pub fn yaml<T: DeserializeOwned + Default>(file: &Path, faults: &mut Faults) -> T {
    let text = fs::read_to_string(file).map_err(|error| error.to_string());
    text.and_then(|text| serde_norway::from_str(&text).map_err(|error| error.to_string())).unwrap_or_else(|error| {
        faults.push(format!("{}: {error}", file.display()));
        T::default()
    })
}

/// Every file in a folder, however deep, in order.
pub fn under(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path()).collect();
    paths.sort();
    paths.into_iter().flat_map(|path| if path.is_dir() { under(&path) } else { vec![path] }).collect()
}
