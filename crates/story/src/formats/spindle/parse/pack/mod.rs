//! Writes a game's files again as Spindle's own tools read them: under their proper names, with no fences round them,
//! and with nothing in them that the game does not use.

mod content;
mod tree;
mod web_files;

use std::collections::BTreeMap;

use self::content::Body;
use super::files::{Entity, Files, Named, STORYLETS};
use super::reader::Reader;
use super::saved_as::proper_path;
use super::yaml::Node;
use super::{MAIN_FILE, settings};
use crate::authoring::stems::{Stems, without_folders};
use crate::authoring::{Medium, PackRequest, Packed, in_place};
use crate::formats::spindle::game::{AreaId, Game};
use crate::formats::spindle::notes::Notes;
use crate::scene::MediaPath;
use crate::source::folder_of;
use crate::{Fault, LoadError};

const CONTENT: [(&str, Body); 4] = [
    ("content/areas/", Body::Area),
    ("content/categories/", Body::Notes),
    ("content/qualities/", Body::Quality),
    (STORYLETS, Body::Storylet),
];
const RULES: &str = "content/rules.md";

pub(crate) fn pack(request: PackRequest) -> Result<Packed, Fault> {
    let notes = Notes::default();
    let (_, game) = super::read(request.source, request.path, &notes).map_err(LoadError::into_fault)?;
    let files = &Files::new(request.source, folder_of(request.path), &notes);
    let mut packed = Packed { main_file: MAIN_FILE.to_owned(), ..Packed::default() };

    let config = match files.find(MAIN_FILE) {
        Some(file) => settings::config(file, &files.text(file)??, &notes)?,
        None => Node::EMPTY,
    };
    packed.files.insert(MAIN_FILE.to_owned(), tree::to_toml(&config));
    let mut stems = Stems::default();
    web_files::add(request, files, &game, &config, &mut stems, &mut packed)?;
    let pictures = pictures(request, &game, &notes, stems, &mut packed);
    let new_name =
        |name: &str| pictures.get(name).cloned().unwrap_or_else(|| format!("images/{}", without_folders(name)));
    let code: String = game.scripts.iter().map(|script| script.code.as_str()).collect();
    for (path, entity, body) in entities(files)? {
        if entity.is_broken {
            packed.changes.push(format!("{} cannot be read, so its text is left out.", entity.file));
        }
        let reader = Reader { files, names: &game.names, file: &entity.file };
        packed.files.insert(path, content::write(reader, &entity, body, &new_name, &code));
    }
    packed.media.extend(in_place(request, unnamed_media(&game)));
    packed.differences.push("It plays in a browser, after `spindle build`, with the game's stylesheets.".to_owned());
    Ok(packed)
}

/// Each Markdown file that the game reads, with its new path.
fn entities(files: &Files) -> Result<Vec<(String, Entity, Body)>, Fault> {
    let mut all = Vec::new();
    for (folder, body) in CONTENT {
        for named in files.named(folder, ".md")? {
            all.push((new_path(files, folder, &named.file), files.split(named), body));
        }
    }
    if let Some(file) = files.find(RULES) {
        let named = Named { id: String::new(), file: file.to_owned(), text: files.read(file)? };
        all.push((RULES.to_owned(), files.split(named), Body::Notes));
    }
    Ok(all)
}

/// The path of a file that is in `folder`, with that folder in lower case as Spindle's own tools want it.
fn new_path(files: &Files, folder: &str, file: &str) -> String {
    let inside = file[files.base.len()..].splitn(folder.matches('/').count() + 1, '/').last().unwrap_or_default();
    format!("{folder}{}", proper_path(inside))
}

/// Places the pictures that pages name. Gives each one's new name by the name that was written.
fn pictures(
    request: PackRequest,
    game: &Game,
    notes: &Notes,
    mut stems: Stems,
    packed: &mut Packed,
) -> BTreeMap<String, String> {
    let cover = super::cover(&game.folder);
    let own_cover = (request.find)(&cover, Medium::Cover);
    stems.claim(&cover, [own_cover.map(|found| found.id), None]);
    // With no cover, the first area's picture is shown in its place.
    let stand_in = game[game.rules.start_area].image.as_ref().filter(|_| own_cover.is_none());

    let mut found = Vec::new();
    for picture in notes.pictures.take() {
        let is_the_cover = stand_in == Some(&picture.candidates[0].path);
        let file = (request.find)(&picture.candidates, if is_the_cover { Medium::Cover } else { Medium::Illustration });
        stems.claim(&picture.candidates, [file.map(|file| file.id), None]);
        found.extend(file.map(|file| (picture.name, file)));
    }
    let mut new_names = BTreeMap::new();
    for (name, file) in found {
        let new_name = format!("images/{}.{}", stems.give([Some(file.id), None], &name), file.extension);
        packed.media.insert(format!("static/{new_name}"), file.id);
        new_names.insert(name, new_name);
    }
    new_names
}

/// The cover, the music and the recordings, which are found by their places alone.
fn unnamed_media(game: &Game) -> impl Iterator<Item = (Vec<MediaPath>, Medium)> {
    let areas = (0..game.areas.len()).map(AreaId).flat_map(|area| [game.music(area), game.narration_of_area(area)]);
    let storylets = game.storylets.iter().map(|storylet| game.narration_of_storylet(storylet));
    areas.chain(storylets).map(|sound| (sound, Medium::Sound)).chain([(super::cover(&game.folder), Medium::Cover)])
}
