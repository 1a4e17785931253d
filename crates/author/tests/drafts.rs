//! A page's media through the changes of a draft, and the file in which a draft is kept.

use std::collections::BTreeMap;
use std::io::{self, Cursor};
use std::path::Path;
use std::sync::Arc;

use dm_author::draft_file::{self, Origin};
use dm_author::places::{Places, Purpose};
use dm_core::base::{Asset, Location, ReadSeek};
use dm_core::cartridge::{Cartridge, FileReader, Files, Folder};
use dm_story::authoring::{Decision, Draft, Format, Loaded};

#[derive(Clone, Copy, Default)]
struct InMemory;

impl FileReader for InMemory {
    fn read(self, asset: &Asset, _: usize) -> io::Result<Vec<u8>> {
        let Location::Memory(bytes) = asset.location() else { unreachable!() };
        Ok(bytes.to_vec())
    }

    fn open(self, _: &Path) -> io::Result<Box<dyn ReadSeek>> {
        unreachable!()
    }
}

fn folder<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Folder {
    let mut folder = Folder::default();
    for (name, bytes) in files {
        folder.add(Asset::new(name.to_owned(), Location::Memory(bytes.into())));
    }
    folder
}

fn cartridge(game: &Loaded, media: &[&str]) -> Cartridge {
    let files = folder(media.iter().map(|name| (*name, &[][..])));
    Cartridge::new(game.story.clone(), Arc::new(files), String::new(), Arc::default())
}

/// The example in a format's prompt, with one change to its text.
fn example(format: &str, old: &str, new: &str) -> Draft {
    let prompt = Format::all().find(|own| own.name() == format).unwrap().prompt("");
    assert!(prompt.contains(old));
    Draft::default().review(&prompt.replace(old, new), Decision::default()).unwrap().draft
}

fn as_an_answer(draft: &Draft) -> String {
    draft.files.iter().map(|(path, text)| format!("{path}\n```\n{text}```\n")).collect()
}

/// The draft after an answer, and each of its files with the one that it is a copy of.
fn followed(before: &Draft, media: &[&str], answer: &Draft, removes: bool) -> (Draft, Vec<String>) {
    let mut review = before.review(&as_an_answer(answer), Decision { starts_a_new_draft: None, removes }).unwrap();
    let [old, new] = review.games.as_ref().unwrap();
    let places = Places { cartridge: &cartridge(old, media), map: &old.map };
    let after = Places { cartridge: &cartridge(new, media), map: &new.map };
    let moves = places.follow(after, &review.renamed, &mut review.draft);
    let kept = media.iter().filter(|name| !moves.removed.contains(**name)).map(|name| name.to_string());
    let copies = moves.copied.iter().map(|(from, to)| format!("{from}>{to}"));
    (review.draft, kept.chain(copies).collect())
}

#[test]
fn media_follows_a_renamed_page_and_stays_with_the_old_one_while_that_is_kept() {
    let before = example("mastron", "", "");
    let after = example("mastron", "\"soaked\"", "\"reeds\"");
    let media = ["audio/soaked.wav", "images/animations/soaked.mp4", "images/soaked.png", "images/spare.jpg"];
    let copies = [
        "images/soaked.png>images/reeds.png",
        "audio/soaked.wav>audio/reeds.wav",
        "images/animations/soaked.mp4>images/animations/reeds.mp4",
    ];
    assert_eq!(followed(&before, &media, &after, false).1, [&media[..], &copies].concat());
    assert_eq!(followed(&before, &media, &after, true).1, [&["images/spare.jpg"][..], &copies].concat());
}

#[test]
fn a_picture_follows_a_rewrite_that_drops_or_changes_its_name() {
    let named = |name: &str| {
        example("mastron", "\"text\": \"The river", &format!("\"image\": \"{name}\", \"text\": \"The river"))
    };
    let media = ["images/a.png", "images/b.png"];
    let before = named("a.png");
    assert_eq!(
        followed(&before, &media, &example("mastron", "", ""), false).1,
        ["images/b.png", "images/a.png>images/soaked.png"]
    );
    assert_eq!(followed(&before, &media, &named("c.jpg"), false).1, ["images/b.png", "images/a.png>images/c.png"]);
    assert_eq!(followed(&before, &media, &named("b.png"), false).1, media);

    let mut before = example("spindle", "", "");
    let media = [("areas", "mill"), ("storylets", "mend")]
        .map(|(folder, id)| before.name_picture(&format!("content/{folder}/{id}.md"), &format!("{id}.png")).unwrap());
    let media = media.each_ref().map(String::as_str);
    assert_eq!(followed(&before, &media, &example("spindle", "", ""), false), (before, media.map(String::from).into()));
}

#[test]
fn a_cover_follows_a_new_title_or_id() {
    let before = example("choices", "", "");
    let after = example("choices", "the-attic", "loft");
    assert_eq!(followed(&before, &["the-attic.png"], &after, false).1, ["the-attic.png>loft.png"]);
}

#[test]
fn a_cleared_place_leaves_no_name_and_no_file_unless_another_page_has_it() {
    let cleared = |mut draft: Draft, media: &[&str], id: &str| {
        let game = draft.load().unwrap();
        let places = Places { cartridge: &cartridge(&game, media), map: &game.map };
        let page = game.map.pages.iter().find(|page| page.id == id).unwrap();
        let removed = places.clear(page, Purpose::Picture, &mut draft).unwrap();
        (draft, removed)
    };
    let media = ["images/a.jpg", "images/a.png"];
    let one = example("mastron", "\"text\": \"The river", "\"image\": \"a.png\",\n      \"text\": \"The river");
    assert_eq!(cleared(one, &media, "soaked"), (example("mastron", "", ""), media.map(String::from).into()));
    let all = example("mastron", "\"page_type\"", "\"image\": \"a.png\", \"page_type\"");
    let (draft, removed) = cleared(all, &media, "soaked");
    assert_eq!((draft.files["game.json"].matches("a.png").count(), removed.len()), (5, 0));

    let mut spindle = example("spindle", "", "");
    let path = spindle.name_picture("content/areas/mill.md", "mill.png").unwrap();
    assert_eq!(cleared(spindle.clone(), &[&path], "mend"), (spindle.clone(), Vec::new()));
    assert_eq!(cleared(spindle, &[&path], "mill"), (example("spindle", "", ""), vec![path]));
}

#[test]
fn a_kept_draft_opens_as_it_was_even_if_it_is_broken_and_has_been_unpacked() {
    let files = BTreeMap::from([
        ("a-first.json", &br#"{"meta": {}, "nodes": {"a": {"text": "Not the main one."}}}"#[..]),
        ("images/A.png", b"capital"),
        ("images/a.png", b"small"),
        ("notes.txt", b"A goat?\n"),
        ("plan.pdf", b"\xff\0"),
        ("story.json", b"// Mine.\n{\"nodes\": oh no"),
    ]);
    let zip = draft_file::write(&Files::<InMemory>::of(folder(files.clone())), "story.json").unwrap();
    let mut zip = zip::ZipArchive::new(Cursor::new(zip)).unwrap();
    let unpacked: Vec<_> = (0..zip.len())
        .map(|index| {
            let mut file = zip.by_index(index).unwrap();
            let mut bytes = Vec::new();
            io::copy(&mut file, &mut bytes).unwrap();
            (format!("my draft/{}", file.name().unwrap()), bytes)
        })
        .collect();
    let opened =
        draft_file::open::<InMemory>(folder(unpacked.iter().map(|(name, bytes)| (&**name, &**bytes)))).unwrap();
    assert_eq!((opened.origin, opened.draft.main_file.as_str()), (Origin::DraftFile, "story.json"));
    let others = opened.other_files.iter().map(|file| (file.name(), InMemory.read(file, usize::MAX).unwrap()));
    let texts = opened.draft.files.iter().map(|(name, text)| (name.as_str(), text.clone().into_bytes()));
    let back: BTreeMap<_, _> = texts.chain(others).collect();
    assert_eq!(back, files.into_iter().map(|(name, bytes)| (name, bytes.to_vec())).collect());
}
