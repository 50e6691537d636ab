//! The toolset {{name}}. A tool is one function, and its doc comments are all that the model knows of it.

use tablehost_sdk::dice::Dice;
use tablehost_sdk::prelude::*;

/// Roll dice for the game, and count how many rolls have been made.
#[tool]
fn {{snake}}_roll(
    /// Like 2d6+1.
    #[arg(default = "2d6")]
    dice: Line,
) -> Result<Answer> {
    let roll = Dice::new(&dice).roll()?;
    // Each call runs in a fresh instance, so what must last goes in the store. If the call fails, none of it is kept.
    let count: u64 = store::get("count")?.unwrap_or(0) + 1;
    store::put("count", &count)?;
    Ok(Answer::new(format!("Roll {count}: {}", roll.reading)).with("total", roll.total).with("count", count))
}

pub const TOOLSET: Toolset = Toolset::new("{{name}}", env!("CARGO_PKG_VERSION"))
    .with_store()
    .tools(&[tools![{{snake}}_roll]]);

tablehost_sdk::export!(TOOLSET);

#[cfg(test)]
mod tests {
    use tablehost_sdk::testing::TestHost;

    use super::*;

    #[test]
    fn rolls_are_counted_and_a_refused_one_is_not() {
        let mut host = TestHost::new(&TOOLSET);
        host.next_faces([3, 4]);
        assert_eq!(host.call("{{snake}}_roll", json!({})).unwrap().field("total"), 7);
        assert!(host.call("{{snake}}_roll", json!({"dice": "banana"})).is_err());
        assert_eq!(host.call("{{snake}}_roll", json!({})).unwrap().field("count"), 2);
    }
}
