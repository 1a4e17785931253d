use dm_story::{Color, Dice, LoadError, Playthrough, Rules, Story};

use super::{Files, files, game, load};
use crate::harness::{assert_warns, opening, play};

fn refusal(files: &Files) -> String {
    match load(files) {
        Err(LoadError::Broken(fault)) => fault.to_string(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_config_footer_and_theme_dress_the_game() {
    let story = game(
        "@ storylets/s\n@ rules\n---\nask_name: false\nbudget: unlimited\nactions_max: 20\n---\n\
        @ config.toml\ntitle = 'Lamps'\ntagline = 'One line.'\nlanguage = 'en'\ntheme = 'dusk'\nstylesheets = []\n\
        @ themes/dusk/theme.css\n:root { /* --color-bg: red; */ --gold: #fc0; --color-accent: var(--gold); --color-bg: navy }\n\
        .night { --color-bg: black; --color-text: var(--color-text) }\n\
        @ layouts/footer.html\n<style>p{}</style><p>By <a href='x'>A &amp; B</a>\n&#169;</p><p>Thanks&#27;</p>",
    );
    assert_eq!((story.title(), story.tagline(), story.format_name()), ("Lamps", Some("One line."), "spindle"));
    assert_eq!((story.credits(), story.name_prompt()), (Some("By A & B ©\nThanks&#27;"), None));
    let look = story.look();
    assert_eq!(
        (look.accent, look.background, look.primary),
        (Some(Color::hex(0xffcc00)), Some(Color::hex(0x80)), None)
    );
    assert_eq!(game("@ storylets/s").name_prompt(), Some("What is your name?"));
}

#[test]
fn files_load_as_people_save_them() {
    let clean = "---\ntitle: Tea\nrequires: [q >= 2]\nshow_locked: true\nteaser: Hot and sweet.\n---\nText.\n";
    let messy = "\n--- \n# a note\ntitle: Old\ntitle: 'Tea'\nrequires:\n  - q>=2.0\nshow_locked: \"True\"\nteaser: >\n  Hot and\n  sweet.\n---\nText.";
    let with = |path: &str, bytes: Vec<u8>| {
        let mut files =
            files("@ qualities/q\n@ content/storylets/.draft.md\n@ content/storylets/.old/b.md\n@ content/notes.txt");
        files.insert(path.to_owned(), bytes);
        let story = load(&files).unwrap();
        assert_eq!(story.warnings(), []);
        opening(&story)
    };
    let expected = with("content/storylets/s.md", clean.into());
    assert_eq!((expected.options[0].needs.as_deref(), expected.options.len()), (Some("Q 2"), 2));
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    for bytes in [messy.into(), windows.encode_utf16().flat_map(u16::to_le_bytes).collect(), windows.into_bytes()] {
        assert_eq!(with("Content/Storylets/s.MD", bytes), expected);
    }
}

#[test]
fn a_game_may_be_in_a_folder_of_its_source() {
    let inner = files("@ storylets/s\n@ static/a.svg\n@ areas/home\n---\nimage: a.svg\n---");
    let files: Files = inner.into_iter().map(|(path, bytes)| (format!("lamps/{path}"), bytes)).collect();
    let story = Story::load(&files, "lamps/config.toml", Rules::default()).unwrap();
    assert_eq!(opening(&story).media.picture[0].path, "lamps/static/a.svg");
}

#[test]
fn what_cannot_be_played_is_refused_with_its_cause() {
    let only = |path: &str| Files::from([(path.to_owned(), Vec::new())]);
    assert!(refusal(&only("build/game.db")).contains("the console plays the source"));
    assert!(refusal(&only("content/storylets/s.md")).contains("no area"));
    assert!(
        refusal(&files("@ storylets/s\n@ config.toml\n\ntitle = \"Lamps"))
            .starts_with("config.toml, line 2, column 15")
    );
    assert!(matches!(load(&only("content/posts/hello.md")), Err(LoadError::NotAStory(_))));
}

#[test]
fn a_game_past_a_limit_is_refused_by_its_name() {
    let half = "a".repeat(9 << 20);
    assert!(refusal(&files(&format!("@ storylets/a\n{half}@ storylets/b\n{half}"))).contains("16 MiB"));
    let many: String = (0..20_000).map(|id| format!("@ storylets/{id}\n")).collect();
    assert!(refusal(&files(&many)).contains("20,000"));
    for depth in [65, 1000] {
        let list = "[".repeat(depth) + &"]".repeat(depth);
        assert_warns(&load(&files(&format!("@ storylets/s\n---\nrequires: {list}\n---"))).unwrap(), "64 deep");
    }
}

#[test]
fn an_unreadable_file_costs_only_itself_and_is_named_by_line() {
    for (front, line) in [("title: A\nrequires: [q >= 1] too\n---", 3), ("area: &a A\n---", 2), ("title: A", 1)] {
        let story = load(&files(&format!("@ storylets/good\n@ storylets/bad\n---\n{front}"))).unwrap();
        let [fault] = story.warnings() else { panic!("{:?}", story.warnings()) };
        assert_eq!((fault.file.as_str(), fault.place.unwrap().line), ("content/storylets/bad.md", line));
        assert_eq!(opening(&story).options.len(), 1);
    }
}

#[test]
fn a_broken_rule_costs_only_its_effect_link_or_branch() {
    let story = load(&files(
        "@ qualities/q\n@ storylets/lost\n---\narea: nowhere\n---\n@ storylets/s\n---\nbranches:\n  \
        A: {success: {effects: [q+1, ghost +1, q +2], move_to: nowhere, next: nothing}}\n  \
        B: {requires: ghost <= 0}\n  C: {challenge: wide q 1}\n---\n## A\n## B\n## C\n### Failure",
    ))
    .unwrap();
    assert_eq!(story.warnings().len(), 7);
    play(&story, |player| {
        assert_eq!(player.labels(), ["s"]);
        player.take("s");
        assert_eq!([0, 1, 2].map(|option| player.is_open(option)), [true, false, false]);
        assert_eq!((player.take("A").take("Onwards").at().as_str(), player.stat("q")), ("home", 2));
    });
    assert!(Playthrough::on_page(&story, "nothing", Dice::seeded(0)).is_none());
}
