//! Writes one of the SRD's tables to stdout, from a JSON list of 5e-bits' records on stdin. `srd/build.py` runs it.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let kind = std::env::args().nth(1).ok_or("give a kind: monster, spell or item")?;
    let records = serde_json::from_reader(std::io::stdin().lock())?;
    print!("{}", dnd5e::srd_builder::table(&kind, records, include_str!("../srd/corrections.txt"))?);
    Ok(())
}
