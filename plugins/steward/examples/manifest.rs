//! Prints the manifest, for `make manifests`.

fn main() {
    println!("{:#}", steward::TOOLSET.manifest());
}
