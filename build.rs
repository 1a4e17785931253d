//! Tells Cargo what `include_dir!` read.

fn main() {
    for path in ["games", "web/dist"] {
        println!("cargo::rerun-if-changed={path}");
    }
}
