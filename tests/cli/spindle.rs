//! Spindle games on the console's four buttons, with their elements running for real.

use serde_json::{Value, json};

use crate::harness::TestDir;

const GAME: &str = "builtin:the-stray-cloud";

/// With a game whose first storylet has one element, made of this function body.
fn with_component(body: &str) -> TestDir {
    let dir = TestDir::new();
    dir.write("game/content/areas/home.md", "Home.");
    dir.write("game/content/qualities/coins.md", "");
    dir.write("game/content/components/toy.js", format!("export default function (ctx) {{ {body} }}"));
    let rules = "branches: {Leave: {success: {effects: coins +1..2}}}";
    dir.write("game/content/storylets/shop.md", format!("---\n{rules}\n---\n```ui\ncomponent: toy\n```\n## Leave"));
    dir
}

fn text(line: &Value) -> &str {
    line["text"].as_str().unwrap()
}

#[test]
fn the_bundled_game_can_be_finished_on_four_buttons() {
    let steps = include_str!("stray_cloud.steps").lines().map(|line| line.split('#').next().unwrap());
    let lines =
        TestDir::new().replay(&format!("{GAME} --name Ada --size 360x640 {}", steps.collect::<Vec<_>>().join(" ")));
    assert!(lines.iter().all(|line| line["clipped"] == false));
    let said = |words| lines.iter().any(|line| text(line).contains(words));
    assert!(said("All shared out.") && said("She floats") && said("Well done, Ada") && !said("does not work"));
    let last = lines.last().unwrap();
    assert!(text(last).starts_with("The End"), "{last}");
    assert_eq!((&last["stats"]["journey"], &last["stats"]["ended"]), (&json!(10), &json!(1)));
}

#[test]
fn a_control_keeps_the_players_place_among_the_options_and_its_effects_ride_with_the_branch() {
    let dir = with_component(
        "ctx.el.innerHTML = '<button>A</button><button>B</button><label>Pay <input type=number value=0 max=9 min=0></label>';
        ctx.el.oninput = (event) => ctx.setEffects([`coins +${event.target.value}`]);",
    );
    let lines = dir.replay("game --rolls 2 1 a 1 1 1 2");
    assert!(text(&lines[5]).ends_with("Pay 3"));
    assert_eq!(lines[6]["stats"]["coins"], 5);
    dir.run_line("replay game --rolls 3 1 pick:5").assert_fails(2, &["no face 3"]);
}

#[test]
fn an_element_is_as_it_was_left_after_a_resume() {
    let dir = with_component(
        "let total = 0;
        ctx.el.innerHTML = '<p></p><button>Throw</button>';
        ctx.el.onclick = () => (ctx.el.firstChild.textContent = total += Math.random());",
    );
    let straight = dir.after("game 1 1 1 1");
    assert_eq!(dir.after("game --data-dir data 1 1 1")["text"], dir.after("game --data-dir data")["text"]);
    assert_eq!(dir.after("game --data-dir data 1")["text"], straight["text"]);
    dir.replay("game --data-dir data 2 1");
    assert_eq!(
        dir.after("game --data-dir data 1")["text"],
        dir.after("game 1 2 1 1")["text"],
        "a new visit starts anew"
    );
}

#[test]
fn a_component_that_never_stops_or_hoards_memory_costs_only_itself() {
    let cases = [
        ("for (;;) {}", "ran for too long"),
        // One call of a built-in function, which the engine cannot interrupt.
        ("Array.prototype.reverse.call({ length: 2 ** 52 })", "ran for too long"),
        ("const all = []; for (;;) all.push(new Uint8Array(1 << 20));", "16 MiB"),
        ("ctx.el.textContent = 'word '.repeat(20000)", "64 KiB"),
    ];
    for (body, error) in cases {
        let dir = with_component(&format!("ctx.setEffects(['coins +50']); ctx.setReady(false); {body}"));
        let lines = dir.replay("game --rolls 1 1 1");
        assert!(text(&lines[1]).contains(error), "{body}: {}", lines[1]);
        assert_eq!(lines[2]["stats"]["coins"], 1, "{body}");
    }
}

#[test]
fn a_clean_up_that_never_stops_does_not_hold_the_game() {
    let dir = with_component("return () => Array.prototype.reverse.call({ length: 2 ** 52 });");
    assert_eq!(dir.replay("game 1 1 1")[3]["page"], "home");
}

#[test]
fn the_menu_lists_the_qualities_and_a_game_resumes_from_its_save() {
    let dir = TestDir::new();
    dir.replay(&format!("{GAME} --data-dir data 1"));
    let lines = dir.replay(&format!("{GAME} --data-dir data hold pick:inventory pick:1"));
    assert!(text(&lines[0]).starts_with("Twig by twig"));
    assert_eq!(text(&lines[2]), "Your notebook");
    let listed: Vec<_> = lines[2]["options"].as_array().unwrap().iter().map(|row| &row["text"]).collect();
    assert_eq!(listed, ["Journey", "Pennies", "Heart", "Knack", "Pluck"]);
    assert!(text(&lines[3]).starts_with("Journey\n\n1 of 10\n\nHow near"));
}

#[test]
fn a_folder_with_only_the_built_game_says_what_to_copy() {
    let dir = TestDir::new();
    dir.write("stick/lamps/build/game.db", "");
    dir.run_line("replay stick").assert_fails(1, &["stick/lamps/build/game.db", "plays the source"]);
}

#[test]
fn an_svg_picture_is_drawn_and_opens_no_other_file() {
    let dir = with_component("");
    let svg = |inside: &str| format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'>{inside}</svg>");
    let square = |color: &str| format!("<rect width='2' height='2' fill='{color}'/>");
    dir.write("outside.svg", svg(&square("#00f")));
    dir.write("game/content/areas/home.md", "---\nimage: a.svg\n---");
    let linked = format!("<image width='2' height='2' href='{}'/>", dir.path("outside.svg").display());
    dir.write("game/static/a.svg", svg(&(square("#f00") + &linked)));
    dir.replay("game --frames frames");
    assert_eq!(image::open(dir.path("frames/000.png")).unwrap().to_rgb8().get_pixel(360, 200).0, [255, 0, 0]);

    dir.write("game/static/a.svg", svg(&("<g>".repeat(100_000) + &"</g>".repeat(100_000))));
    assert_eq!(dir.replay("game")[0]["page"], "home");
}

#[test]
fn pressing_one_again_and_again_shares_out_the_summer_and_goes_on() {
    let lines = TestDir::new().replay(&format!("{GAME} 1 1 1 1 1 1"));
    assert!(text(&lines[5]).ends_with("All shared out. Mending things: 3 weeks."), "{}", lines[5]);
    assert!(text(&lines[6]).starts_with("You will do"), "{}", lines[6]);
}
