//! What a loss of Sanity does.

use serde::Serialize;

use super::amount::Amount;

/// This much at once calls for an INT roll.
const SHOCK: i64 = 5;

/// What is at stake, as `1/1d6`: the loss on a success, then on a failure.
#[derive(Debug, PartialEq, Eq)]
pub enum Stakes {
    Roll {
        success: Amount,
        failure: Amount,
    },
    /// Lost with no Sanity roll, as for a tome or a spell.
    Certain(Amount),
}

#[derive(Clone, Copy, Debug)]
pub struct Mind {
    pub sanity: i64,
    /// Sanity before the game day's first loss.
    pub at_dawn: i64,
    pub is_insane: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Madness {
    Temporary,
    /// Another bout, for one who is insane already.
    Bout,
    Indefinite,
    Permanent,
}

impl Stakes {
    pub fn parse(text: &str) -> Option<Self> {
        Some(match text.split_once('/') {
            Some((success, failure)) => {
                Self::Roll { success: Amount::parse(success)?, failure: Amount::parse(failure)? }
            }
            None => Self::Certain(Amount::parse(text)?),
        })
    }
}

impl Mind {
    /// The loss within a day that brings indefinite insanity.
    pub fn daily_limit(self) -> i64 {
        (self.at_dawn / 5).max(1)
    }

    pub fn lost_today(self) -> i64 {
        self.at_dawn - self.sanity
    }

    #[must_use]
    pub fn less(self, loss: i64) -> Self {
        Self { sanity: (self.sanity - loss).max(0), ..self }
    }

    /// Whether an INT roll decides what this loss does.
    pub fn calls_for_int(self, loss: i64) -> bool {
        self.madness(loss, true) != self.madness(loss, false)
    }

    /// `understands` is a successful INT roll.
    pub fn madness(self, loss: i64, understands: bool) -> Option<Madness> {
        let after = self.less(loss);
        match loss {
            0 => None,
            _ if after.sanity == 0 => Some(Madness::Permanent),
            _ if after.lost_today() >= self.daily_limit() => Some(Madness::Indefinite),
            _ if self.is_insane => Some(Madness::Bout),
            _ => (loss >= SHOCK && understands).then_some(Madness::Temporary),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Madness::{Bout, Indefinite, Permanent, Temporary};
    use super::*;

    #[test]
    fn madness_comes_of_one_shock_a_days_losses_or_the_last_point() {
        // (Sanity, at dawn, insane), the loss, and what follows a failed and a successful INT roll.
        for ((sanity, at_dawn, is_insane), loss, expected) in [
            ((60, 60, false), 4, [None, None]),
            ((60, 60, false), 5, [None, Some(Temporary)]),
            ((60, 60, false), 11, [None, Some(Temporary)]),
            ((64, 64, false), 12, [Some(Indefinite); 2]),
            ((50, 60, false), 1, [None, None]),
            ((50, 60, false), 2, [Some(Indefinite); 2]),
            ((55, 60, true), 0, [None, None]),
            ((55, 60, true), 1, [Some(Bout); 2]),
            ((3, 3, false), 1, [Some(Indefinite); 2]),
            ((3, 3, true), 8, [Some(Permanent); 2]),
        ] {
            let mind = Mind { sanity, at_dawn, is_insane };
            assert_eq!([false, true].map(|understands| mind.madness(loss, understands)), expected, "{mind:?} {loss}");
            assert_eq!(mind.calls_for_int(loss), expected[1] == Some(Temporary), "{mind:?} {loss}");
        }
    }

    #[test]
    fn stakes_have_one_or_two_amounts() {
        let amount = |text| Amount::parse(text).unwrap();
        assert_eq!(Stakes::parse("1 / 1D6+1"), Some(Stakes::Roll { success: amount("1"), failure: amount("1d6+1") }));
        assert_eq!(Stakes::parse("2d4"), Some(Stakes::Certain(amount("2d4"))));
        assert_eq!(["1/", "/1d6", "0/1/2"].map(Stakes::parse), [None, None, None]);
    }
}
