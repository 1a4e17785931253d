//! Tells Cargo what `include_dir!` read, and lays a console's code out for little memory.

use std::env;

fn main() {
    for path in ["games", "fonts/licences", "web/dist", "code-layout.ld"] {
        println!("cargo::rerun-if-changed={path}");
    }
    // A laptop's build is left alone, since its owner may use a linker that takes no script.
    let is = |name, value: &str| env::var(name).is_ok_and(|own| own == value);
    if is("CARGO_CFG_TARGET_OS", "linux") && is("PROFILE", "release") && !is("CARGO_FEATURE_WINDOW", "1") {
        println!("cargo::rustc-link-arg-bins=-T{}/code-layout.ld", env!("CARGO_MANIFEST_DIR"));
    }
}
