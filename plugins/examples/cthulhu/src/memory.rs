//! What the store keeps for each investigator, under the character's id.

use serde::{Deserialize, Serialize};
use tablehost_sdk::prelude::*;

use crate::rules::check::Check;
use crate::sheet::Sheet;

/// The check that a push or Luck would act on.
#[derive(Serialize, Deserialize)]
pub struct LastCheck {
    pub skill: String,
    pub check: Check,
    pub secret: bool,
}

impl LastCheck {
    pub fn of(sheet: &Sheet) -> Result<Self> {
        store::get(&Self::key(sheet))?.ok_or_else(|| {
            let rule = "Only the latest roll counts, and only one from coc_check or coc_opposed.";
            Error::new(format!("{} has no check to push or spend Luck on. {rule}", sheet.name))
        })
    }

    pub fn keep(&self, sheet: &Sheet) -> Result<()> {
        store::put(&Self::key(sheet), self)
    }

    pub fn forget(sheet: &Sheet) -> Result<()> {
        store::delete(&Self::key(sheet))
    }

    fn key(sheet: &Sheet) -> String {
        format!("check/{}", sheet.id)
    }
}

/// Sanity before the game day's first loss. Losses are counted from it, so that one made in a browser counts too, and
/// one that is given back does not.
pub fn sanity_at_dawn(sheet: &Sheet) -> Result<Option<i64>> {
    store::get(&format!("dawn/{}", sheet.id))
}

pub fn keep_sanity_at_dawn(sheet: &Sheet, sanity: i64) -> Result<()> {
    store::put(&format!("dawn/{}", sheet.id), &sanity)
}

pub fn forget_day(id: &str) -> Result<()> {
    store::delete(&format!("dawn/{id}"))
}
