//! The dice of one call. Each is sent once and never guessed at, and a call that fails says which have fallen, as the
//! arguments that finish it without rolling them again.

use cozyvtt::{Api, Data};
use serde_json::Value;
use tablehost_sdk::prelude::*;

use crate::rules::amount::Amount;
use crate::rules::check;

// From 1.5.1 the server refuses a roll with more.
const MAX_PURPOSE_CHARS: usize = 300;
const MAX_NAME_CHARS: usize = 200;

pub struct Roller<'a> {
    api: &'a Api,
    secret: bool,
    /// Each as `argument=result`.
    fallen: Vec<String>,
}

/// One roll that a call needs.
pub struct Ask<'a> {
    pub who: &'a str,
    pub purpose: &'a str,
    /// The tool's argument that gives it from real dice.
    pub argument: &'a str,
}

/// Runs the part of a tool that rolls.
pub fn rolling(api: &Api, secret: bool, play: impl FnOnce(&mut Roller) -> Result<Answer>) -> Result<Answer> {
    let mut roller = Roller { api, secret, fallen: Vec::new() };
    play(&mut roller).map_err(|error| match roller.fallen.join(", ") {
        fallen if fallen.is_empty() => error,
        fallen => error.and_say(&format!("These dice stand, so add them if you repeat the call: {fallen}.")),
    })
}

/// Marks a result that came from real dice.
pub fn source<T>(given: Option<T>) -> &'static str {
    if given.is_some() { " (given)" } else { "" }
}

/// Says which dice gave an amount, if any did.
pub fn from_dice(amount: &Amount, given: Option<i64>) -> String {
    amount.fixed().map_or_else(|| format!(" on {amount}{}", source(given)), |_| String::new())
}

impl Roller<'_> {
    pub fn percentile(&mut self, ask: &Ask, extra_dice: i64, given: Option<i64>) -> Result<i64> {
        let read = |roll: &Value| roll["result"].as_i64().filter(|result| (1..=100).contains(result));
        given.map_or_else(|| self.on_server(ask, &check::percentile(extra_dice), read), Ok)
    }

    pub fn amount(&mut self, ask: &Ask, amount: &Amount, given: Option<i64>) -> Result<i64> {
        let Some(total) = given.or(amount.fixed()) else {
            return self.on_server(ask, &amount.to_string(), |roll| Some(roll["result"].as_i64()?.max(0)));
        };
        let (least, most) = amount.range().into_inner();
        ensure!(amount.range().contains(&total), "{} is {total}, but {amount} gives {least} to {most}.", ask.argument);
        Ok(total)
    }

    /// The faces of several dice, which count as one roll toward the server's 30 a minute.
    pub fn faces(&mut self, ask: &Ask, count: usize, sides: i64, given: Option<Vec<i64>>) -> Result<Vec<i64>> {
        let fits = |faces: &Vec<i64>| faces.len() == count && faces.iter().all(|face| (1..=sides).contains(face));
        match given {
            Some(faces) if fits(&faces) => Ok(faces),
            Some(_) => refuse!("{} must list {count} of 1 to {sides}, for: {}.", ask.argument, ask.purpose),
            None if count == 0 => Ok(Vec::new()),
            None => self.on_server(ask, &format!("{count}d{sides}"), |roll| {
                serde_json::from_value(roll["breakdown"]["rolls"][0]["results"].clone()).ok().filter(fits)
            }),
        }
    }

    fn on_server<T: std::fmt::Debug>(
        &mut self,
        &Ask { who, purpose, argument }: &Ask,
        expression: &str,
        read: impl FnOnce(&Value) -> Option<T>,
    ) -> Result<T> {
        let (who, purpose) = (cut(who, MAX_NAME_CHARS), cut(purpose, MAX_PURPOSE_CHARS));
        let Data(outcome) =
            cozyvtt::dice::roll(self.api, expression, self.secret, &purpose, Some(who)).map_err(|error| {
                let reason = error.message().trim_end_matches('.');
                Error::new(format!("\"{purpose}\" gave no result, and the sheet is unchanged. {reason}."))
            })?;
        let Some(result) = read(&outcome["result"]) else {
            refuse!(
                "\"{purpose}\" was sent, but its result is unknown, and the sheet is unchanged. Do not roll it again: \
                 find it with dice_history or ask the table, then repeat the call with it in the argument {argument}."
            );
        };
        self.fallen.push(format!("{argument}={result:?}"));
        Ok(result)
    }
}

/// The server counts in UTF-16.
fn cut(text: &str, limit: usize) -> String {
    let mut length = 0;
    let fits = |letter: &char| {
        length += letter.len_utf16();
        length <= limit
    };
    text.chars().take_while(fits).collect()
}
