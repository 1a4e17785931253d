//! `include_dir!` does not tell Cargo what it read.

fn main() {
    for folder in ["games", "fonts/licences", "web/dist"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
