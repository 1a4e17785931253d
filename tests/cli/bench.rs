//! The benchmarks, run briefly. Their times are not looked at.

use std::path::Path;

use crate::harness::TestDir;

#[test]
fn a_short_soak_meets_no_trap_and_leaves_nothing_behind() {
    let dir = TestDir::new();
    let games = Path::new(env!("CARGO_MANIFEST_DIR")).join("games");
    let mut soak = dir.command();
    soak.args(["bench", "--data-dir", "data", "soak", "--presses", "4000"]);
    let output = soak.args(games.read_dir().unwrap().map(|game| game.unwrap().path())).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let figures: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(figures["presses"] == 4000 && figures["ways_out_tried"].as_u64() > Some(0), "{figures}");
}

#[test]
fn the_benchmark_times_as_many_turns_as_it_is_asked_to() {
    let outcome = TestDir::new().run_line("bench --data-dir data turns builtin:the-thaw-bell --turns 9 --reading-ms 0");
    assert_eq!(outcome.json_lines()[0]["turns"]["count"], 9, "{}", outcome.stderr);
}
