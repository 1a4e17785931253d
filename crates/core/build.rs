//! Tells Cargo what `include_dir!` read.

fn main() {
    println!("cargo::rerun-if-changed=../../assets/locales");
}
