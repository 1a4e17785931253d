//! Every place where a stock player looks for a page's media, in order.

use super::game::{Contest, Game, Role};
use super::names::PageId;
use crate::scene::{Media, MediaPath, Mood};

/// Returns `name` inside each of `folders`, then `name` alone if it is a path, which authors often write.
pub(super) fn in_folders(folders: &[&str], name: &str) -> Vec<MediaPath> {
    let paths = folders.iter().map(|folder| format!("{folder}/{name}"));
    paths.chain(name.contains(['/', '\\']).then(|| name.to_owned())).map(MediaPath::in_game).collect()
}

pub(super) fn of_page(game: &Game, id: PageId) -> Media {
    let page = game.page(id);
    let name = game.names.pages.get(id);
    let audio = |named: &Option<String>, default: String| {
        named.iter().chain([&default]).flat_map(|file| in_folders(&["audio"], file)).collect()
    };
    let mood = match (page.roll().map(|roll| roll.contest), page.role) {
        (Some(Contest::Combat { .. }), _) => Some(Mood::Fight),
        (Some(Contest::Dice { .. }), _) => Some(Mood::Hazard),
        (None, Role::Sanctuary) => Some(Mood::Sanctuary),
        (None, Role::Ending) => Some(Mood::Ending),
        (None, _) => None,
    };
    Media {
        picture: picture(game, id),
        video: video(game, id),
        narration: audio(&page.files.speech, format!("{name}.mp3")),
        effect: audio(&page.files.sound, format!("{name}_sfx.mp3")),
        music: Vec::new(),
        mood,
    }
}

const SPECIAL_FOLDERS: &[&str] = &["images/special_pages", "images/special_images"];

pub(super) fn picture(game: &Game, id: PageId) -> Vec<MediaPath> {
    let files = file_names(game, id);
    let mut paths = Vec::new();
    if game.page(id).special.is_some() {
        let themed = format!("{}_sp_bg.jpg", game.preset.name());
        for file in files.iter().chain([&themed]) {
            paths.extend(in_folders(SPECIAL_FOLDERS, file));
            paths.push(MediaPath::on_console(format!("images/{file}")));
        }
    }
    paths.extend(files.iter().flat_map(|file| in_folders(&["images"], file)));
    paths
}

fn video(game: &Game, id: PageId) -> Vec<MediaPath> {
    let special_folders = if game.page(id).special.is_some() { SPECIAL_FOLDERS } else { &[] };
    let folders = [special_folders, &["images/animations"]].concat();
    let clip = |file: &String| format!("{}.mp4", file.rsplit_once('.').map_or(file.as_str(), |(stem, _)| stem));
    file_names(game, id).iter().flat_map(|file| in_folders(&folders, &clip(file))).collect()
}

fn file_names(game: &Game, id: PageId) -> Vec<String> {
    let page = game.page(id);
    let background = page.special.as_ref().and(page.files.special_background.clone());
    let by_id = format!("{}.jpg", game.names.pages.get(id));
    background.into_iter().chain(page.files.image.clone()).chain([by_id]).collect()
}
