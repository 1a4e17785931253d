//! Independent firmware for a four-button story console.

fn main() -> std::process::ExitCode {
    dm_console::main()
}
