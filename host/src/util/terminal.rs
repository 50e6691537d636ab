//! What a command says to, and asks of, the person who runs it.

use std::io::{self, BufRead, IsTerminal, Write};

use anyhow::Result;

/// Unlike `println!`, takes a reader that has seen enough, such as `head`, as no fault.
pub fn print(text: &str) -> Result<()> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => Ok(outcome?),
    }
}

/// On stderr, apart from the command's result.
pub fn tell(text: &str) -> Result<()> {
    Ok(writeln!(io::stderr(), "{text}")?)
}

/// The end of input is a no.
pub fn agrees(question: &str) -> Result<bool> {
    write!(io::stderr(), "{question} [y/N] ")?;
    let mut answer = String::new();
    io::Read::take(io::stdin().lock(), 100).read_line(&mut answer)?;
    if !io::stdin().is_terminal() {
        writeln!(io::stderr())?;
    }
    Ok(matches!(answer.trim().to_lowercase().as_str(), "y" | "yes"))
}

/// A stranger's text must not move the cursor, or reorder what the user is agreeing to.
pub fn printable(line: &str) -> String {
    line.replace(
        |letter: char| letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'),
        "?",
    )
}

/// One word for a shell, or for a field that is split as a shell would.
pub fn quoted(argument: &str) -> String {
    if argument.chars().all(|letter| letter.is_alphanumeric() || "-_./,:".contains(letter)) {
        argument.to_owned()
    } else {
        format!("'{}'", argument.replace('\'', r#"'"'"'"#))
    }
}
