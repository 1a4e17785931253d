//! Games in zips, and archives that cannot be played.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::harness::TestDir;

const GAME: &str = r#"{"pages": {"start": {"text": "Zipped.", "image": "../outside.png"}}}"#;

pub fn zipped<N: AsRef<str>, C: AsRef<[u8]>>(files: impl IntoIterator<Item = (N, C)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(name.as_ref(), SimpleFileOptions::default()).unwrap();
        zip.write_all(contents.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Where the first file's header in the zip's directory starts.
fn directory(zip: &[u8]) -> usize {
    zip.windows(4).position(|signature| signature == b"PK\x01\x02").unwrap()
}

#[test]
fn a_zip_of_a_game_in_any_format_plays_and_checks_as_its_folder_does() {
    for game in ["the-thaw-bell", "the-moth-who-ate-tuesday", "the-stray-cloud"] {
        let dir = TestDir::new();
        dir.copy_in(&format!("games/{game}"), "loose");
        let files = dir.files("loose");
        dir.write("stick/top.zip", zipped(&files));
        let in_a_folder =
            files.iter().map(|(name, contents)| (format!("My game/{name}").replace('/', "\\"), &contents[..]));
        dir.write("Windows.ZIP", zipped(in_a_folder.chain([("__MACOSX/My game/._game.json".into(), &b"{"[..])])));
        let play = |game: &str| {
            (dir.replay(&format!("{game} --seed 1 --name Ada --size 320x480 --frames out pick:1")), dir.files("out"))
        };
        let expected = play("loose");
        assert!(["stick", "stick/top.zip", "Windows.ZIP"].into_iter().all(|path| play(path) == expected), "{game}");
        let check = dir.run_line("check Windows.ZIP --strict --states 100");
        assert_eq!(check.status, 0, "{}", check.stdout);
    }
}

#[test]
fn a_fault_in_a_zip_is_told_with_its_path_and_one_of_several_games_can_be_named() {
    let dir = TestDir::new();
    dir.write("two.zip", zipped([("a/game.json", GAME), ("b/game.json", "{\n“pages”: {}}")]));
    dir.run_line("replay two.zip").assert_fails(1, &["several games", "two.zip/a/game.json, two.zip/b/game.json"]);
    assert!(["two.zip/a", "two.zip/a/game.json"].iter().all(|game| dir.after(game)["text"] == "Zipped."));
    let report = dir.run_line("check two.zip/b").stdout;
    assert!(report.contains("two.zip/b/game.json:2:1") && report.contains("| “pages”"), "{report}");
}

#[test]
fn a_zip_beside_the_folder_that_it_was_unpacked_to_is_the_same_game() {
    let dir = TestDir::new();
    dir.write("stick/tale/game.json", GAME);
    dir.write("stick/tale.zip", zipped([("tale/game.json", GAME)]));
    assert_eq!(dir.after("stick")["text"], "Zipped.");
}

#[test]
fn an_archive_that_cannot_be_played_is_named_as_what_it_is() {
    let whole = zipped([("game.json", GAME)]);
    let changed = |at: usize, bits: u8| {
        let mut zip = whole.clone();
        zip[at] ^= bits;
        zip
    };
    let cases = [
        ("game.zip", whole[..whole.len() - 30].to_vec(), "cut off"),
        ("game.zip", Vec::new(), "cut off"),
        ("game.zip", changed(directory(&whole) + 8, 1), "encrypted"),
        ("game.zip", changed(directory(&whole) + 16, 1), "damaged"),
        ("game.zip", changed(directory(&whole) + 10, 6), "unusual kind of compression"),
        ("game.zip", b"<html>Not found</html>".to_vec(), "not a zip"),
        ("game.zip", zipped([("inner.zip", &whole)]), "inside a zip"),
        ("game.7z", b"7z\xBC\xAF\x27\x1C".to_vec(), "7z archive; unpack it"),
        ("game.zip", b"Rar!\x1A\x07\0".to_vec(), "RAR archive; unpack it"),
    ];
    for (name, contents, cause) in cases {
        let dir = TestDir::new();
        let file = format!("stick/{name}");
        dir.write(&file, contents);
        for game in [&file, "stick"].iter() {
            dir.run(&["replay", game]).assert_fails(1, &[&file, cause]);
        }
    }
}

#[test]
fn the_limits_hold_for_the_unpacked_size_even_if_the_zip_understates_it() {
    let dir = TestDir::new();
    let mut zip = zipped([("game.json", format!("{GAME}{}", " ".repeat(17 << 20)))]);
    dir.write("large.zip", &zip);
    dir.run_line("replay large.zip").assert_fails(1, &["large.zip/game.json", "16 MiB"]);
    let size = directory(&zip) + 24;
    zip[size..size + 4].copy_from_slice(&1000_u32.to_le_bytes());
    dir.write("liar.zip", zip);
    dir.run_line("replay liar.zip").assert_fails(1, &["liar.zip/game.json", "damaged"]);
}

#[test]
fn no_entry_leads_out_of_the_zip() {
    let dir = TestDir::new();
    dir.write("stick/outside.png", "no picture");
    dir.write(
        "stick/game.zip",
        zipped([("game.json", GAME), ("../outside.png", "no picture"), ("../b/game.json", GAME)]),
    );
    let before = dir.files("");
    let outcome = dir.run_line("replay stick/game.zip");
    assert!(outcome.status == 0 && !outcome.stderr.contains("cannot be"), "{}", outcome.stderr);
    assert_eq!(dir.files(""), before);
}
