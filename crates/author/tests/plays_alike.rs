//! However a game's pages and files are named, the published game has the same words, pictures and sounds on each page.

use std::borrow::Cow;
use std::io::{self, Cursor};
use std::sync::Arc;

use anyhow::{Result, bail};
use dm_author::publish::Publication;
use dm_author::{Condition, FileSet, Host};
use dm_core::base::{Asset, Language, Location, Size};
use dm_core::cartridge::{Cartridge, Folder, MediaKind};
use dm_core::media::MediaReader;
use dm_story::check::{Effort, Study};
use dm_story::search::fold_name;
use dm_story::{Dice, Playthrough, Rules, Story};
use image::{ImageFormat, Rgb, RgbImage};
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Map, Value, json};

/// They differ by a folder, by case, by an accent's form, or by a character that a file name cannot hold.
const NAMES: &[&str] = &[
    "forest",
    "Forest",
    "FOREST",
    "night/forest",
    "night\\forest",
    "forest-2",
    "forest_sfx",
    "forest.v2",
    "forest.png",
    "a:b",
    "a?b",
    "a_b",
    "café",
    "cafe\u{301}",
    "con",
    "logo",
    "cover",
    "theme",
    "images/forest",
    "rain",
];

fn name() -> impl Strategy<Value = &'static str> {
    prop::sample::select(NAMES)
}

/// For each page, its id, the name of a picture and of a sound that it asks for, and whether it is special.
type Pages = Vec<(&'static str, Option<&'static str>, Option<&'static str>, bool)>;

fn pages() -> impl Strategy<Value = Pages> {
    vec((name(), prop::option::of(name()), prop::option::of(name()), prop::bool::weighted(0.2)), 1..7)
}

fn media(places: &'static [(&str, &str)]) -> impl Strategy<Value = FileSet> {
    let path = (prop::sample::select(places), name())
        .prop_map(|((folder, extension), name)| format!("{folder}{}.{extension}", name.replace('\\', "/")));
    let file = |(index, path): (usize, String)| {
        let bytes = if path.ends_with(".mp3") { sound(index as u8) } else { picture(index as u8) };
        (path, bytes)
    };
    btree_set(path, 0..25).prop_map(move |paths| paths.into_iter().enumerate().map(file).collect())
}

/// A picture is known by its shade of grey.
fn picture(number: u8) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbImage::from_pixel(8, 8, Rgb([number * 10 + 5; 3])).write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// Two MP3 frames, known by their last byte.
fn sound(number: u8) -> Vec<u8> {
    [&[0xFF, 0xFB, 0x10, 0][..], &[number; 100]].concat().repeat(2)
}

struct Memory;

impl MediaReader for Memory {
    fn read(&self, asset: &Asset, _: usize) -> io::Result<Cow<'static, [u8]>> {
        let Location::Memory(bytes) = asset.location() else { return Err(io::ErrorKind::NotFound.into()) };
        Ok(bytes.clone().into())
    }

    fn convert_picture(&self, _: &Asset, _: &[u8]) -> Result<Vec<u8>> {
        bail!("there is no converter")
    }

    fn draw_svg(&self, _: &[u8], _: Size) -> Result<image::RgbaImage> {
        bail!("there is no converter")
    }
}

impl Host for Memory {
    fn size(&self, file: &Asset) -> io::Result<u64> {
        Ok(self.read(file, 0)?.len() as u64)
    }

    fn read_start(&self, file: &Asset, length: usize) -> io::Result<Vec<u8>> {
        Ok(self.read(file, 0)?.iter().copied().take(length).collect())
    }

    fn open(&self, _: &Asset, _: MediaKind) -> Result<Condition> {
        Ok(Condition::Whole)
    }

    fn convert(&self, _: &Asset, _: MediaKind) -> Result<Vec<u8>> {
        bail!("there is no converter")
    }

    fn run_jobs(&self, count: usize, job: &(dyn Fn(&dyn Host, usize) + Sync)) {
        for index in 0..count {
            job(self, index);
        }
    }
}

fn load(files: &FileSet, main_file: &str) -> Cartridge {
    let mut folder = Folder::default();
    for (path, bytes) in files {
        folder.add(Asset::new(path.clone(), Location::Memory(bytes.clone())));
    }
    let story = Story::load(files, main_file, Rules::default()).unwrap();
    Cartridge::new(story, Arc::new(folder), main_file.to_owned(), Arc::default())
}

/// Each page's id and text, with the numbers of the cover and of its picture, narration, effect and music.
fn experience(game: &Cartridge) -> Vec<(String, String, [Option<u8>; 5])> {
    let bytes = |file: Asset| Memory.read(&file, 0).unwrap();
    let seen = |file: Option<Asset>| Some(image::load_from_memory(&bytes(file?)).unwrap().to_rgb8()[(0, 0)][0] / 10);
    let heard = |file: Option<Asset>| bytes(file?).last().copied();
    let page = |id: &String| {
        let scene = Playthrough::on_page(&game.story, id, Dice::seeded(0)).unwrap().bare_scene();
        let numbers = [
            seen(game.logo()),
            seen(game.find(&scene.media.picture, MediaKind::Picture)),
            heard(game.find(&scene.media.narration, MediaKind::Sound)),
            heard(game.find(&scene.media.effect, MediaKind::Sound)),
            heard(game.background(&scene, &Language::default()).map(|sound| sound.clip)),
        ];
        (scene.id.clone(), scene.text(), numbers)
    };
    game.story.page_ids().iter().map(page).collect()
}

fn assert_plays_alike(files: &FileSet, main_file: &str) -> FileSet {
    let original = load(files, main_file);
    let study = Study::new(&original.story, files, main_file, Effort::default());
    let published = Publication::of(&original, files, study.map(), &Memory).unwrap().files;
    let copy = load(&published, main_file);
    assert_eq!(experience(&copy), experience(&original), "{:?} became {:?}", files.keys(), published.keys());
    // Spindle's pages have no moods for the console's music to follow.
    if original.story.format_name() != "spindle" {
        assert_eq!(copy.soundtrack.is_by_mood(), original.soundtrack.is_by_mood());
    }
    assert_eq!(copy.story.identity(), original.story.identity());
    published
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_cartridge_plays_alike_and_its_names_fit_on_a_stick(
        pages in pages(),
        mut files in media(&[("images/", "png"), ("images/", "jpg"), ("", "png"), ("images/special_pages/", "png"), ("audio/", "mp3"), ("", "mp3"), ("sounds/", "mp3")]),
    ) {
        let page = |&(id, image, sound, is_special): &(&str, Option<&str>, Option<&str>, bool)| {
            let image = image.map(|name| format!("{name}.jpg"));
            (id.to_owned(), json!({"text": format!("Rain on {id}."), "image": image, "speech_file": sound, "special_page": is_special}))
        };
        let game = json!({"start_page": pages[0].0, "pages": pages.iter().map(page).collect::<Map<_, _>>()});
        files.insert("game.json".to_owned(), game.to_string().into());
        let published = assert_plays_alike(&files, "game.json");
        // A clip in sounds/ is found by its name alone, so it keeps it.
        let names: Vec<_> = published.keys().filter(|name| !name.starts_with("sounds/")).map(|name| fold_name(name)).collect();
        prop_assert!(names.iter().all(|name| !name.contains([':', '?', '\\']) && !name.contains("/con.")), "{names:?}");
        prop_assert!(names.iter().all(|name| names.iter().filter(|other| *other == name).count() == 1), "{names:?}");
    }

    #[test]
    fn a_choices_matter_story_plays_alike(
        pages in pages(),
        id in prop::option::of(name()),
        mut files in media(&[("", "png"), ("audio/", "mp3"), ("audio/night/", "mp3"), ("music/", "mp3")]),
    ) {
        let nodes: Map<_, _> = pages.iter().map(|(id, ..)| ((*id).to_owned(), json!({"text": id, "choices": []}))).collect();
        let story = json!({"meta": {"id": id, "title": "night", "start_node": pages[0].0}, "nodes": nodes});
        files.insert("story.json".to_owned(), story.to_string().into());
        assert_plays_alike(&files, "story.json");
    }

    #[test]
    fn a_spindle_game_plays_alike(
        pages in pages(),
        mut files in media(&[("static/", "png"), ("static/", "jpg"), ("static/images/", "png"), ("audio/", "mp3"), ("static/music/", "mp3")]),
    ) {
        for (id, image, ..) in &pages {
            let image = Value::from(image.map(|name| format!("{name}.png")));
            files.insert(format!("content/areas/{}.md", id.replace('\\', "/")), format!("---\nimage: {image}\n---\n{id}").into());
        }
        files.insert("content/rules.md".to_owned(), Vec::new());
        assert_plays_alike(&files, "config.toml");
    }
}
