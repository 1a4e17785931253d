use dm_story::check::{Effort, Finding, Study};
use dm_story::odds::Method;

use super::{files, lab, load};

const BASE: &str = "@ qualities/coins\n---\nmax: 5\n---\n@ storylets/idle\n---\narea: home\n---\n";

fn findings(listing: &str) -> Vec<Finding> {
    let files = files(listing);
    Study::new(&load(&files).unwrap(), &files, "config.toml", Effort::default()).report(Vec::new()).findings
}

/// Each finding as `Severity RULE file:line`, for a sound game with these files added.
fn found(more: &str) -> Vec<String> {
    let brief = |Finding { severity, rule, site, fix, .. }| {
        assert!(fix.is_some(), "{rule}");
        let line = site.place.map(|place| format!(":{}", place.line)).unwrap_or_default();
        format!("{severity:?} {rule} {}{line}", site.file.rsplit('/').next().unwrap())
    };
    findings(&format!("{BASE}{more}")).into_iter().map(brief).collect()
}

fn storylet(front: &str, body: &str) -> String {
    format!("@ storylets/s\n---\n{front}\n---\n{body}\n")
}

#[test]
fn every_mistake_in_a_storylet_is_found_by_file_and_line() {
    let cases = [
        ("requires: [coins >= 1] or more", "", "Error FILE_READ_ERROR s.md:2"),
        ("teaser: [if coins >= 1]Rich[/if]", "", "Warning VALUE_NEEDS_QUOTES s.md:2"),
        ("", "One<br>two", "Warning HTML_SHOWN_AS_TYPED s.md:4"),
        ("tittle: A", "", "Warning KEY_UNKNOWN s.md:2"),
        ("area: moon", "", "Error REFERENCE_MISSING s.md:2"),
        ("requires: [gold >= 1]", "", "Error REFERENCE_MISSING s.md:2"),
        ("requires: [coins = 1]", "", "Error VALUE_INVALID s.md:2"),
        ("frequency: often", "", "Error VALUE_INVALID s.md:2"),
        ("requires: [coins >= 6]", "", "Error REQUIREMENT_OUT_OF_RANGE s.md:2"),
        ("requires: [coins < 0]", "", "Error REQUIREMENT_OUT_OF_RANGE s.md:2"),
        ("can_go_back: false", "", "Error DEAD_END_PAGE s.md"),
        ("branches:\n  go: {}", "## Go", "Error BRANCH_UNMATCHED s.md:3"),
        ("branches:\n  Go:\n    chalenge: luck 5", "## Go", "Warning KEY_UNKNOWN s.md:4"),
        ("branches:\n  Go: {success: {effects: [coins+1]}}", "## Go", "Error VALUE_INVALID s.md:3"),
        ("branches:\n  Go: {success: {effects: [coins +3..1]}}", "## Go", "Error VALUE_INVALID s.md:3"),
        ("branches:\n  Go: {success: {move_to: moon}}", "## Go", "Error REFERENCE_MISSING s.md:3"),
        ("branches:\n  Go: {success: {next: moon}}", "## Go", "Error REFERENCE_MISSING s.md:3"),
        ("branches:\n  Go: {challenge: luck 5}", "## Go", "Error OUTCOME_MISSING s.md:5"),
        ("branches:\n  Go: {rare: 5}", "## Go", "Error OUTCOME_MISSING s.md:5"),
        ("", "## Go\n### Rare success", "Error OUTCOME_MISSING s.md:4"),
        ("", "## Go\n### Failure", "Warning OUTCOME_UNUSED s.md:4"),
        ("", "## Go\n### Later", "Error HEADING_INVALID s.md:5"),
        ("", "### Success", "Error HEADING_INVALID s.md:4"),
        ("", "## Go\n## GO", "Error BRANCH_DUPLICATE s.md:5"),
        ("", "\n[if coins >= 1]Rich", "Error TEXT_INVALID s.md:5"),
        ("", "{{gold}}", "Error REFERENCE_MISSING s.md:4"),
        ("", "```ui\ncomponent: dial\n```", "Error ELEMENT_INVALID s.md:5"),
        ("", "## Go\n```ui\ncomponent: dial\n```", "Error ELEMENT_INVALID s.md:5"),
    ];
    for (front, body, expected) in cases {
        assert_eq!(found(&storylet(front, body)), [expected], "{front} {body}");
    }
}

#[test]
fn every_mistake_in_the_other_files_is_found() {
    let cases: [(&str, &[&str]); 9] = [
        ("@ storylets/more/idle", &["Error ID_DUPLICATE idle.md"]),
        ("@ storylets/my scene", &["Error ID_INVALID my scene.md"]),
        ("@ qualities/fog\n## Thick", &["Error HEADING_INVALID fog.md:1"]),
        (
            "@ qualities/fog\n---\ncategory: sky\ndisplay: bar\n---",
            &["Error REFERENCE_MISSING fog.md:2", "Warning VALUE_IGNORED fog.md:3"],
        ),
        (
            "@ rules\n---\nstart_area: moon\nactions_max: 9\n---",
            &["Error REFERENCE_MISSING rules.md:2", "Info RULE_UNKNOWN rules.md:3"],
        ),
        (
            "@ config.toml\ntheme = 'gone'\n[terms]\nback = 'No'",
            &["Warning VALUE_IGNORED config.toml:1", "Warning KEY_UNKNOWN config.toml:3"],
        ),
        (
            "@ content/components/a.js\nfunction a() {}",
            &["Error COMPONENT_NO_DEFAULT_EXPORT a.js", "Info COMPONENT_UNUSED a.js"],
        ),
        ("@ areas/quay", &["Warning AREA_EMPTY quay.md"]),
        ("@ rules\n---\nhand_size: 0\n---\n@ storylets/c\n---\ncard: true\n---", &["Warning PAGE_NEVER_SEEN c.md"]),
    ];
    for (more, expected) in cases {
        assert_eq!(found(more), expected, "{more}");
    }
}

#[test]
fn a_slip_is_given_its_likely_spelling_and_its_page() {
    let finding = findings(&format!("{BASE}{}", storylet("requires: [conis >= 1]", ""))).remove(0);
    assert_eq!((finding.fix.unwrap().as_str(), finding.page.unwrap().as_str()), ("Did you mean \"coins\"?", "s"));
}

#[test]
fn an_empty_first_area_is_an_error_even_with_somewhere_to_travel() {
    let rules: Vec<_> =
        findings("@ areas/quay\n@ storylets/s\n---\narea: quay\n---").iter().map(|found| found.rule).collect();
    assert_eq!(rules, ["FIRST_AREA_EMPTY"]);
}

#[test]
fn an_area_is_unreachable_unless_travel_or_an_outcome_leads_there() {
    let quay = |front| format!("@ areas/quay\n---\n{front}\n---\n@ storylets/nets\n---\narea: quay\n---\n");
    assert_eq!(found(&quay("on_map: false")), ["Warning AREA_UNREACHABLE quay.md"]);
    assert_eq!(found(&quay("requires: coins >= 1")), ["Warning AREA_UNREACHABLE quay.md:2"]);
    assert_eq!(found(&(quay("requires: coins >= 1") + &lab(&["coins +1"]))), [""; 0]);
    assert_eq!(
        found(&(quay("on_map: false") + &storylet("branches: {Go: {success: {move_to: quay}}}", "## Go"))),
        [""; 0]
    );
}

#[test]
fn a_gate_is_reported_when_nothing_that_can_be_reached_opens_it() {
    let raiser = |requires| {
        let front = format!("requires: [{requires}]\nbranches: {{Go: {{success: {{effects: coins +1}}}}}}");
        found(&format!("{}@ storylets/prize\n---\nrequires: coins >= 4\n---", storylet(&front, "## Go")))
    };
    assert_eq!(raiser("coins <= 3"), [""; 0]);
    assert_eq!(raiser("coins <= 2"), ["Warning GATE_NEVER_OPENS prize.md:2"]);
    assert_eq!(raiser("coins >= 1"), ["Warning GATE_NEVER_OPENS prize.md:2", "Warning GATE_NEVER_OPENS s.md:2"]);
    let contradiction = lab(&["coins +1"]) + &storylet("requires: [coins >= 3, coins <= 2]", "");
    assert!(findings(&format!("{BASE}{contradiction}"))[0].message.contains("contradicts"));
}

#[test]
fn a_gate_that_an_element_or_a_next_gets_past_is_not_reported() {
    let prize = "@ storylets/prize\n---\nrequires: coins >= 4\n---\n";
    let element = storylet("", "```ui\ncomponent: a\nquality: coins\n```\n## Go");
    assert_eq!(found(&format!("{prize}{element}@ content/components/a.js\nexport default () => {{}}")), [""; 0]);
    assert_eq!(found(&format!("{prize}{}", storylet("branches: {Go: {success: {next: prize}}}", "## Go"))), [""; 0]);
}

#[test]
fn an_autofire_must_undo_what_it_requires_or_leave_its_area() {
    let autofire = |more: &str, success: &str| {
        let front =
            format!("autofire: true\nrequires: coins >= 2\n{more}\nbranches: {{Go: {{success: {{{success}}}}}}}");
        found(&format!("@ areas/quay\n{}{}", lab(&["coins +1", "coins = 0"]), storylet(&front, "## Go")))
    };
    for success in ["", "effects: coins +1", "effects: coins = 2", "move_to: quay", "next: s"] {
        assert_eq!(autofire("", success), ["Error AUTOFIRE_REPEATS s.md"], "{success}");
    }
    for (more, success) in
        [("", "effects: coins -1"), ("", "effects: coins = 1"), ("area: home", "move_to: quay"), ("", "next: lab")]
    {
        assert_eq!(autofire(more, success), [""; 0], "{success}");
    }
    let half = storylet(
        "autofire: true\nrequires: coins == 0\nbranches: {Go: {success: {effects: coins +1}}}",
        "## Go\n## Stay",
    );
    assert_eq!(found(&half), ["Warning AUTOFIRE_BRANCH_REPEATS s.md:7"]);
}

#[test]
fn the_odds_say_how_often_each_storylet_is_seen_and_how_far_each_quality_gets() {
    let once = "requires: done == 0\nbranches:\n  Try:\n    challenge: luck 25\n    \
        success: {effects: [done = 1, coins +2..4]}\n    failure: {effects: done = 1}";
    let files = files(&format!(
        "@ qualities/coins\n@ qualities/done\n{}@ storylets/prize\n---\nrequires: coins >= 1\ncan_go_back: false\n---",
        storylet(once, "## Try")
    ));
    let story = load(&files).unwrap();
    let mut effort = Effort::default();
    effort.runs = 4000;
    let odds = Study::new(&story, &files, "config.toml", effort).odds();
    let Method::Simulated(runs) = &odds.method else { panic!("{odds:?}") };
    assert_eq!(story.page_ids(), ["home", "prize", "s"]);
    assert!((runs.seen[1] - 0.25).abs() < 0.02 && runs.seen[2] == 1.0, "{:?}", runs.seen);
    let peaks: Vec<_> = runs.peaks.iter().map(|peak| (peak.name.as_str(), peak.median, peak.highest)).collect();
    assert_eq!(peaks, [("coins", 0, 4), ("done", 1, 1)]);
}

#[test]
fn a_value_that_lacks_its_quotes_is_taken_as_written_and_has_a_mend() {
    let titles = [r#""Hush," says the heron."#, "Shell #1", "Act 2: The Pond", "& so on", "'Tis night"];
    for title in titles {
        let listing = storylet(&format!("title: {title}\narea: home"), "Hi.");
        assert_eq!(crate::harness::opening(&load(&files(&listing)).unwrap()).options[0].text, title);
        let found = findings(&listing).into_iter().find(|finding| finding.rule == "VALUE_NEEDS_QUOTES");
        assert_eq!(found.and_then(|finding| finding.mend).unwrap().line, format!("title: {title:?}"));
    }
    for line in ["title = The Pond", "title: The Pond", "title = “The Pond”", "title: \"The Pond\""] {
        let listing = format!("@ storylets/s\n@ config.toml\nid = \"pond\"\n{line}\n");
        assert_eq!(load(&files(&listing)).unwrap().title(), "The Pond");
        let found = findings(&listing).into_iter().find(|finding| finding.rule == "VALUE_NEEDS_QUOTES");
        assert_eq!(found.and_then(|finding| finding.mend).unwrap().line, "title = \"The Pond\"");
    }
}
