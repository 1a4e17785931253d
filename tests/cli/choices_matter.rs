//! Choices Matter stories on the console.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use dm_story::check::{Effort, Step, Study};
use dm_story::{Rules, Story};

use crate::harness::{TestDir, corpus};

/// Replays a shortest way to every page that play can reach, and returns how many endings that showed.
fn endings_shown(folder: &Path, file: &str) -> usize {
    let files = std::fs::read_dir(folder).unwrap().flatten().filter(|entry| entry.path().is_file());
    let source: BTreeMap<_, _> =
        files.map(|it| (it.file_name().into_string().unwrap(), std::fs::read(it.path()).unwrap())).collect();
    let story = Story::load(&source, file, Rules::default()).unwrap();
    let study = Study::new(&story, &source, file, Effort::default());
    let dir = TestDir::new();
    for (name, bytes) in source.iter() {
        dir.write(name, bytes);
    }
    let mut seen = BTreeSet::new();
    let mut endings = BTreeSet::new();
    // From the back, since the way to a late page passes many earlier ones.
    for (page, id) in story.page_ids().iter().enumerate().rev() {
        let Some(route) = study.route_to(page).filter(|_| !seen.contains(id)) else { continue };
        let picks: Vec<_> = route
            .steps
            .iter()
            .map(|step| match step {
                Step::Choose(option) => format!("pick:{}", option + 1),
                other => panic!("{other:?} in a story with no dice"),
            })
            .collect();
        let lines = dir.replay(&format!("{file} {}", picks.join(" ")));
        assert_eq!(lines.last().unwrap()["page"], **id);
        for line in lines {
            let page = line["page"].as_str().unwrap().to_owned();
            assert!(line["clipped"] == false && !line["text"].as_str().unwrap().contains(['{', '}', '█']), "{line}");
            endings.extend((line["ending"] == true).then(|| page.clone()));
            seen.insert(page);
        }
    }
    assert_eq!(endings, story.endings().iter().map(|ending| ending.id.clone()).collect());
    endings.len()
}

#[test]
#[ignore = "needs the published games: see DM_CORPUS in docs/contributing.md"]
fn the_published_stories_reach_every_ending_with_no_markup_showing_and_nothing_clipped() {
    let corpus = corpus();
    for file in ["the_locked_room.json", "awaiting_response.json"] {
        assert!(endings_shown(&corpus.join("choices-matter"), file) > 1);
    }
}

#[test]
fn so_does_the_bundled_saga() {
    assert_eq!(
        endings_shown(&Path::new(env!("CARGO_MANIFEST_DIR")).join("games/the-moth-who-ate-tuesday"), "game.json"),
        8
    );
}

#[test]
fn a_save_at_the_end_of_a_chapter_goes_on_into_the_next_with_its_name_and_exports() {
    let dir = TestDir::new();
    let game = "builtin:the-moth-who-ate-tuesday --data-dir data";
    let first = dir.replay(&format!("{game} --name Ada pick:2 pick:1 pick:1 pick:1 pick:1 pick:3 pick:2"));
    assert_eq!((&first[7]["page"], &first[7]["ending"]), (&"ending_caught_napping".into(), &true.into()));
    let flags = &dir.replay(&format!("{game} pick:1"))[1]["flags"];
    assert_eq!((&flags["player_name"], &flags["plumf"], flags.get("hours")), (&"Ada".into(), &true.into(), None));
}
