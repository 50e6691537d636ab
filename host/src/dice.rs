//! A table's source of chance, and the form of a logged roll. The grammar is the `tablehost-dice` crate's.

use std::sync::Mutex;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};
use tablehost_dice::{Mode, Roll};

use crate::store::LoggedRoll;
use crate::util::lock;

/// Room for a label, a name and a tag.
const MAX_OPTIONS_BYTES: usize = 4 << 10;

/// Why a roll was refused, for the model.
#[derive(Debug)]
pub struct BadRoll(pub String);

/// The system's randomness, or a seeded sequence for tests.
pub struct Dice {
    seeded: Option<Mutex<StdRng>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Options {
    mode: Mode,
    secret: bool,
    label: Option<String>,
    who: Option<String>,
    tag: Option<String>,
}

#[derive(Serialize)]
struct Entry<'a> {
    t: f64,
    secret: bool,
    label: Option<String>,
    who: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tag: Option<String>,
    #[serde(flatten)]
    roll: &'a Roll,
}

impl Dice {
    pub fn new(seed: Option<u64>) -> Self {
        Self { seeded: seed.map(|seed| Mutex::new(StdRng::seed_from_u64(seed))) }
    }

    /// Rolls, and gives the result with its options and time, as the plugin gets it and the log keeps it.
    pub fn roll(&self, notation: &str, options: &str, unix_ms: u64) -> Result<LoggedRoll, BadRoll> {
        let invalid = |reason: &dyn std::fmt::Display| BadRoll(reason.to_string());
        if options.len() > MAX_OPTIONS_BYTES {
            return Err(invalid(&format_args!("A roll's options are over {MAX_OPTIONS_BYTES} bytes.")));
        }
        let Options { mode, secret, label, who, tag } = serde_json::from_str(options)
            .map_err(|error| invalid(&format_args!("A roll's options are wrong: {error}.")))?;
        let roll = tablehost_dice::roll(notation, mode, &mut |sides| self.face(sides)).map_err(|why| invalid(&why))?;
        let entry = Entry { t: unix_ms as f64 / 1000.0, secret, label, who, tag, roll: &roll };
        Ok(LoggedRoll { secret, json: serde_json::to_string(&entry).map_err(|error| invalid(&error))? })
    }

    fn face(&self, sides: u32) -> u32 {
        match &self.seeded {
            Some(seeded) => lock(seeded).random_range(1..=sides),
            // A cryptographic generator that the system seeds and reseeds.
            None => rand::rng().random_range(1..=sides),
        }
    }
}
