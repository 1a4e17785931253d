//! Pictures, sounds and videos as authors bring them: each plays, or `check` names it.

use serde_json::{Value, json};

use crate::check::findings;
use crate::harness::TestDir;

const RED: &str = "color=red:s=64x64";
const ONE_FRAME: &str = "-frames:v 1";
const TONE: &str = "sine=d=0.2";

/// With a game that goes through pages of these ids.
fn with_pages(ids: &[&str]) -> TestDir {
    let page = |(at, id): (usize, &&str)| {
        let choices: Vec<_> = ids.get(at + 1).map(|next| json!({"text": "On", "target": next})).into_iter().collect();
        (id.to_string(), json!({"text": "A bär sleeps.", "choices": choices}))
    };
    TestDir::with_game(
        &json!({"start_page": ids[0], "pages": Value::Object(ids.iter().enumerate().map(page).collect())}),
    )
}

/// Each finding about media, as its rule, its message and its fix.
fn told(dir: &TestDir) -> Vec<String> {
    told_in(&dir.run_line("check game --json").json_lines()[0])
}

fn told_in(report: &Value) -> Vec<String> {
    let line = |finding: &Value| {
        ["rule_id", "message", "suggested_fix"].map(|key| finding[key].as_str().unwrap_or_default()).join(" ")
    };
    findings(report, "").map(line).filter(|line| line.starts_with("MEDIA") || line.starts_with("VIDEO")).collect()
}

#[track_caller]
fn assert_told(told: &[String], expected: &[&[&str]]) {
    for parts in expected {
        assert!(told.iter().any(|line| parts.iter().all(|part| line.contains(part))), "{parts:?} is not in {told:#?}");
    }
    assert_eq!(told.len(), expected.len(), "{told:#?}");
}

/// Whether the picture is red after so many turns of the page.
fn shows_red(dir: &TestDir, turns: usize) -> bool {
    dir.replay(&format!("game --size 320x480 --frames frames{}", " pick:1".repeat(turns)));
    matches!(
        image::open(dir.path(&format!("frames/{turns:03}.png"))).unwrap().to_rgb8()[(160, 40)].0,
        [230..=255, 0..25, 0..25]
    )
}

#[test]
fn names_that_a_mac_has_decomposed_are_found() {
    let dir = with_pages(&["höhle", "end"]);
    dir.encode("game/images/HO\u{308}HLE.png", RED, ONE_FRAME);
    dir.encode("game/audio/ho\u{308}hle.mp3", TONE, "");
    dir.encode("game/sounds/ba\u{308}r.mp3", TONE, "");
    assert!(shows_red(&dir, 0));
    let sounds = dir.after("game")["sounds"].to_string();
    assert!(sounds.contains("audio/ho\u{308}hle.mp3") && sounds.contains("sounds/ba\u{308}r.mp3"), "{sounds}");
    assert_told(&told(&dir), &[&["ho\u{308}hle.mp3", "accents"], &["HLE.png"]]);
}

#[test]
fn a_picture_is_shown_under_any_ordinary_extension_and_the_stock_consoles_name_for_it_is_given() {
    let files = [
        ("a", "a.jfif", "-f mjpeg"),
        ("b", "b.jpg.png", ""),
        ("c", "c.gif", ""),
        ("d", "d.bmp", ""),
        ("e", "e.avif", ""),
        ("f", "f.tiff", "-pix_fmt rgb24"),
    ];
    let dir = with_pages(&["a", "b", "c", "d", "e", "f", "end"]);
    for (turns, (_, file, options)) in files.into_iter().enumerate() {
        dir.encode(&format!("game/images/{file}"), RED, &format!("{ONE_FRAME} {options}"));
        assert!(shows_red(&dir, turns), "{file}");
    }
    let notes = files
        .map(|(page, file, _)| ["MEDIA_NOT_FOR_STOCK".to_owned(), file.to_owned(), format!("named images/{page}.")]);
    let notes = notes.each_ref().map(|parts| parts.each_ref().map(String::as_str));
    assert_told(&told(&dir), &notes.each_ref().map(|parts| parts.as_slice()));
}

#[test]
fn sounds_and_videos_in_other_formats_are_used_and_said_not_to_suit_a_stock_console() {
    let dir = with_pages(&["a", "b", "c", "d"]);
    dir.encode("game/audio/a.m4a", TONE, "");
    dir.encode("game/audio/b.flac", TONE, "");
    dir.encode("game/audio/c.ogg", TONE, "-c:a libopus");
    dir.encode("game/audio/d.mp3", TONE, "-c:a aac -f adts");
    dir.encode("game/images/animations/a.MOV", RED, ONE_FRAME);
    let note = |file, format| ["MEDIA_NOT_FOR_STOCK", file, format, "convert it to"];
    let notes = [
        note("a.m4a", "M4A"),
        note("b.flac", "FLAC"),
        note("c.ogg", "Opus"),
        note("d.mp3", "AAC"),
        note("a.MOV", "MOV"),
    ];
    assert_told(&told(&dir), &notes.each_ref().map(|parts| parts.as_slice()));
}

#[test]
fn a_picture_that_cannot_be_shown_is_named_with_its_format_and_what_to_convert_it_to() {
    let dir = with_pages(&["a", "b", "c"]);
    dir.write("game/images/a.jpg", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic");
    dir.encode("game/images/b.png", TONE, "-f wav");
    dir.write("game/images/c.psd", b"8BPS\0\x01");
    let expected: [&[_]; 3] = [
        &["MEDIA_UNREADABLE", "a.jpg", "HEIC", "JPEG"],
        &["MEDIA_UNREADABLE", "b.png", "WAV", "not a picture"],
        &["MEDIA_MISNAMED", "c.psd", "page \"c\"", "Photoshop", "JPEG"],
    ];
    assert_told(&told(&dir), &expected);
}

#[test]
fn a_file_that_no_page_uses_is_named_with_the_page_that_it_was_likely_meant_for() {
    let dir = with_pages(&["start", "dark_hall", "c", "page12"]);
    for file in ["images/Dark Hall.jpg", "images/strat.jpg", "c.jpg", "images/page13.jpg"] {
        dir.encode(&format!("game/{file}"), RED, ONE_FRAME);
    }
    dir.encode("game/audio/darkhall.mp3", TONE, "");
    dir.encode("game/sounds/volcano.mp3", TONE, "");
    let expected: [&[_]; 6] = [
        &["MEDIA_MISNAMED", "Dark Hall.jpg", "page \"dark_hall\"", "Rename it to images/dark_hall.jpg"],
        &["MEDIA_MISNAMED", "strat.jpg", "page \"start\""],
        &["MEDIA_MISNAMED", "uses c.jpg", "Rename it to images/c.jpg"],
        &["MEDIA_MISNAMED", "darkhall.mp3", "Rename it to audio/dark_hall.mp3"],
        &["MEDIA_UNUSED", "page13.jpg"],
        &["MEDIA_UNUSED", "volcano.mp3"],
    ];
    assert_told(&told(&dir), &expected);
}

#[test]
fn what_copying_and_downloading_leave_is_traced_to_its_page_with_a_fix_that_works() {
    let dir = with_pages(&["a", "b", "c", "d", "e", "f", "end"]);
    for file in ["a (1).jpg", "b copy.jpg", "03_c.jpg", "d.jpg.crdownload", "e", "cover.jpg"] {
        dir.encode(&format!("game/images/{file}"), RED, "-frames:v 1 -f mjpeg");
    }
    dir.write("game/images/f.png", "<!DOCTYPE html><html>Not found</html>");
    dir.encode("game/audio/a.caf", TONE, "");
    dir.write("game/audio/b.txt", "The words to be read.");
    let expected: [&[_]; 8] = [
        &["a (1).jpg", "Rename it to images/a.jpg"],
        &["b copy.jpg", "Rename it to images/b.jpg"],
        &["03_c.jpg", "Rename it to images/c.jpg"],
        &["d.jpg.crdownload", "did not finish"],
        &["uses images/e,", "Rename it to images/e.jpg"],
        &["cover.jpg", "logo.jpg"],
        &["f.png", "not a picture", "download it again"],
        &["a.caf", "an MP3 sound named audio/a.mp3"],
    ];
    assert_told(&told(&dir), &expected);
}

#[test]
fn a_video_and_an_opus_sound_are_read_from_a_zip_to_their_end() {
    let dir = with_pages(&["a"]);
    dir.encode("game/audio/a.ogg", TONE, "-c:a libopus");
    dir.encode("game/images/animations/a.mp4", "testsrc2=d=1", "");
    dir.write("game.zip", crate::zips::zipped(dir.files("game")));
    let told = told_in(&dir.run_line("check game.zip --json").json_lines()[0]);
    assert_told(&told, &[&["MEDIA_NOT_FOR_STOCK", "a.ogg"]]);
}

#[test]
fn every_file_that_is_cut_off_is_a_warning_and_no_whole_one_is() {
    let dir = with_pages(&["a", "b"]);
    let files = [
        ("images/a.jpg", "testsrc2", ONE_FRAME, "MEDIA_CUT_OFF"),
        ("images/b.png", "testsrc2", ONE_FRAME, "MEDIA_UNREADABLE"),
        ("audio/a.mp3", "sine=d=2", "", "MEDIA_CUT_OFF"),
        ("images/animations/a.mp4", "testsrc2=d=1", "-movflags +faststart", "MEDIA_CUT_OFF"),
        ("images/animations/b.mp4", "testsrc2=d=1", "", "MEDIA_UNREADABLE"),
    ];
    for (file, source, options, _) in files.iter() {
        dir.encode(&format!("game/{file}"), source, options);
    }
    assert!(told(&dir).iter().all(|line| line.starts_with("MEDIA_NOT_FOR_STOCK")), "{:#?}", told(&dir));
    for (file, ..) in files {
        let whole = dir.read(&format!("game/{file}"));
        dir.write(&format!("game/{file}"), &whole[..whole.len() * 2 / 3]);
    }
    let expected = files.map(|(file, .., rule)| [rule, file, "cut off"]);
    assert_told(&told(&dir), &expected.each_ref().map(|parts| parts.as_slice()));
}

#[test]
fn the_absence_of_ffmpeg_is_said_of_each_file_that_needs_it() {
    let dir = with_pages(&["a"]);
    dir.encode("game/audio/a.ogg", TONE, "-c:a libopus");
    dir.encode("game/images/a.avif", RED, ONE_FRAME);
    dir.encode("game/images/animations/a.mp4", RED, ONE_FRAME);
    let output = dir.command().env("PATH", dir.path("nowhere")).args(["check", "game", "--json"]).output().unwrap();
    let expected = ["a.ogg", "a.avif", "a.mp4"].map(|file| [file, "ffmpeg", "not installed"]);
    let told = told_in(&serde_json::from_slice(&output.stdout).unwrap());
    assert_told(&told, &expected.each_ref().map(|parts| parts.as_slice()));
}

#[test]
fn a_playlist_under_a_videos_name_reads_nothing_outside_the_game() {
    let dir = with_pages(&["a"]);
    dir.encode("game/images/animations/real.mp4", RED, ONE_FRAME);
    dir.write("game/images/animations/a.mp4", "ffconcat version 1.0\nfile real.mp4\n");
    assert_told(&told(&dir), &[&["MEDIA_UNREADABLE", "a.mp4"], &["MEDIA_UNUSED", "real.mp4"]]);
}

#[test]
fn a_direction_override_reaches_neither_the_log_nor_a_file_name() {
    let dir = with_pages(&["a\u{202e}gnp"]);
    dir.write("game/images/a\u{202e}gnp.jpg", "no picture");
    let outcome = dir.run_line("preview game --out out --size 320x480");
    let log = outcome.stderr + &dir.run_line("replay game").stderr;
    assert!(log.contains("gnp.jpg") && !log.contains('\u{202e}'), "{log}");
    assert!(dir.files("out").contains_key("agnp.png"), "{:?}", dir.files("out").keys());
}

#[test]
#[cfg(target_os = "linux")]
fn a_picture_that_would_not_fit_in_memory_is_left_out_and_named() {
    let dir = with_pages(&["huge", "small"]);
    dir.encode("game/images/huge.gif", RED, ONE_FRAME);
    dir.encode("game/images/small.gif", RED, ONE_FRAME);
    let mut huge = dir.read("game/images/huge.gif");
    huge[6..10].copy_from_slice([7000_u16.to_le_bytes(); 2].as_flattened());
    dir.write("game/images/huge.gif", huge);
    let capped = |arguments: &str| {
        let script = format!("ulimit -d 131072 && exec \"$0\" {arguments}");
        let mut shell = std::process::Command::new("sh");
        let output =
            shell.args(["-c", &script, env!("CARGO_BIN_EXE_dm-console")]).current_dir(dir.path("")).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    let mut told = told_in(&serde_json::from_str(&capped("check game --json")).unwrap());
    told.retain(|line| !line.starts_with("MEDIA_NOT_FOR_STOCK"));
    assert_told(&told, &[&["MEDIA_UNREADABLE", "huge.gif", "it needs 374 MiB of memory"]]);
    assert!(capped("replay game --frames frames pick:1").contains(r#""page":"small""#));
}
