//! Work that never ends, in the processes that are started for it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::time::Duration;

use crate::harness::TestDir;

/// One call of a built-in function, which the engine cannot interrupt.
pub const STUCK: &str = "Array.prototype.reverse.call({ length: 2 ** 52 })";
/// A helper uses far less than this to start and to read its work.
const TICKS_OF_BEING_STUCK: u32 = 10;

/// With a game whose first storylet has eight elements, each made of this function body.
pub fn with_eight_elements(body: &str) -> TestDir {
    let dir = TestDir::new();
    dir.write("game/content/areas/home.md", "Home.");
    dir.write("game/content/components/toy.js", format!("export default function (ctx) {{ {body} }}"));
    dir.write("game/content/storylets/shop.md", "```ui\ncomponent: toy\n```\n".repeat(8) + "## Leave");
    dir
}

fn with_slow_svg() -> TestDir {
    let dir = TestDir::with_game(&serde_json::json!({"pages": {"start": {"text": "Fog."}}}));
    let filter = "<filter id='f'><feTurbulence baseFrequency='.05' numOctaves='9'/></filter>";
    let layers = "<rect width='720' height='600' opacity='.1' filter='url(#f)'/>".repeat(20_000);
    dir.write(
        "game/images/start.svg",
        format!("<svg xmlns='http://www.w3.org/2000/svg' width='720' height='600'>{filter}{layers}</svg>"),
    );
    dir
}

fn children_of(parent: &Child) -> Vec<String> {
    let threads = std::fs::read_dir(format!("/proc/{}/task", parent.id())).unwrap().flatten();
    let lists: String =
        threads.filter_map(|thread| std::fs::read_to_string(thread.path().join("children")).ok()).collect();
    lists.split_whitespace().map(str::to_owned).collect()
}

/// One that has ended but is not yet reaped has no command line.
fn is_running(process: &str) -> bool {
    std::fs::read(format!("/proc/{process}/cmdline")).is_ok_and(|line| !line.is_empty())
}

/// The processor time that a process has used, in hundredths of a second.
fn ticks_used_by(process: &str) -> u32 {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    let (_name, fields) = stat.rsplit_once(')').unwrap();
    fields.split_whitespace().nth(11).unwrap().parse().unwrap()
}

fn eventually(what: &str, is_so: impl Fn() -> bool) {
    for _ in 0..3000 {
        if is_so() {
            return;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    panic!("it never happens that {what}");
}

#[test]
fn a_pages_stuck_elements_run_side_by_side_and_none_outlives_a_killed_program() {
    for (dir, helpers) in [(with_eight_elements(STUCK), 8), (with_slow_svg(), 1)] {
        let mut program = dir.command().args(["replay", "game", "1"]).stdout(Stdio::null()).spawn().unwrap();
        eventually("they all run at once", || children_of(&program).len() == helpers);
        let children = children_of(&program);
        eventually("they all get stuck", || children.iter().all(|child| ticks_used_by(child) > TICKS_OF_BEING_STUCK));
        program.kill().and_then(|()| program.wait()).unwrap();
        eventually("they all end", || !children.iter().any(|child| is_running(child)));
    }
}

#[test]
fn every_stuck_element_says_so_and_the_storylet_can_be_finished() {
    let lines = with_eight_elements(STUCK).replay("game 1 pick:1");
    assert_eq!(lines[1]["text"].as_str().unwrap().matches("toy.js ran for too long").count(), 8);
    assert_eq!(lines[2]["options"][0]["text"], "Onwards");
}

#[test]
fn check_runs_no_element_and_odds_stops_at_the_first_that_is_stuck() {
    let dir = with_eight_elements(&format!("console.log('I ran'); if (ctx.el) return; {STUCK}"));
    assert!(dir.run_line("replay game 1").stderr.contains("I ran"));
    assert!(!dir.run_line("check game").stderr.contains("I ran"));
    let odds = with_eight_elements(STUCK).run_line("odds game");
    assert_eq!((odds.status, odds.stderr.matches("ran for too long").count()), (0, 1), "{}", odds.stderr);
}

#[test]
fn an_svg_that_takes_too_long_is_given_up_in_play_and_named_by_check() {
    let dir = with_slow_svg();
    let mut replay =
        dir.command().args(["replay", "game"]).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let checked = dir.run_line("check game").stdout.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(
        checked.contains("images/start.svg cannot be used") && checked.contains("more than 5 seconds"),
        "{checked}"
    );
    assert!(BufReader::new(replay.stdout.take().unwrap()).lines().next().unwrap().unwrap().contains("Fog."));
    assert!(replay.wait().unwrap().success());
}
