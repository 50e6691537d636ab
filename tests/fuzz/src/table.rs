//! The 5e toolset on the SDK's test host, held to what the real host and a client need of every call.

use serde_json::Value;
use tablehost_sdk::testing::TestHost;
use tablehost_sdk::{Answer, Error};

/// The real store refuses a longer one.
const MAX_KEY_BYTES: usize = 512;
/// A refusal that is longer repeats its input instead of explaining it.
const MAX_REFUSAL_BYTES: usize = 16_000;

pub struct Table(pub TestHost);

impl Table {
    /// Every file has this name, and so has a map in one.
    pub const FILE_STEM: &str = "brought";

    /// None if the file is refused.
    pub fn importing(content: &[u8]) -> Option<Self> {
        let mut table = Self(TestHost::new(&dnd5e::TOOLSET));
        table.import(content).then_some(table)
    }

    pub fn import(&mut self, content: &[u8]) -> bool {
        let is_taken = self.0.import_named(Self::FILE_STEM, content).inspect_err(check_refusal).is_ok();
        assert_eq!(self.0.store().keys().find(|key| key.len() > MAX_KEY_BYTES), None);
        is_taken
    }

    /// A call that the state of the game may refuse.
    pub fn attempt(&mut self, tool: &str, arguments: Value) -> Option<Answer> {
        self.0.call(tool, arguments).inspect_err(check_refusal).ok()
    }

    /// A call that nothing may refuse.
    #[track_caller]
    pub fn call(&mut self, tool: &str, arguments: Value) -> Answer {
        match self.0.call(tool, arguments.clone()) {
            Ok(answer) => answer,
            Err(error) => panic!("{tool} {arguments} was refused: {error}"),
        }
    }

    pub fn export(&mut self) -> String {
        String::from_utf8(self.0.export("dndkit").expect("a campaign can be exported")).expect("an export is UTF-8")
    }
}

fn check_refusal(error: &Error) {
    assert!((1..=MAX_REFUSAL_BYTES).contains(&error.message().len()), "{:.400}", error.message());
}
