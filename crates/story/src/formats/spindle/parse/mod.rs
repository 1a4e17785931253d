//! Reads a game's folder. A mistake disables only the rule, branch or storylet that it is in, and leaves a note.

mod branch;
mod files;
mod markdown;
#[cfg(feature = "check")]
mod name_picture;
#[cfg(feature = "check")]
mod pack;
mod prose;
mod reader;
mod saved_as;
mod settings;
mod slips;
mod storylet;
mod web;
mod world;
mod yaml;

use std::collections::{BTreeSet, HashMap};

use self::files::{Entity, Files, Named};
#[cfg(feature = "check")]
pub(super) use self::name_picture::name_picture;
#[cfg(feature = "check")]
pub(super) use self::pack::pack;
use self::reader::{Fields, Reader};
use self::yaml::Node;
use super::game::{AreaId, CategoryId, Game, Names, QualityId, Script, ScriptId, StoryletId};
use super::notes::{DOUBTFUL_VALUE, Notes};
use super::storylet::Storylet;
use super::storylet_index::StoryletIndex;
use super::syntax;
use crate::format::{About, Parsed};
use crate::limits::{PAGES, WARNINGS};
use crate::look::{Look, MenuWords};
use crate::scene::MediaPath;
use crate::source::folder_of;
use crate::text::one_line;
use crate::{Fault, LoadError, Source};

/// The file that a game is loaded by. It need not exist, since all of its keys are optional.
pub(super) const MAIN_FILE: &str = "config.toml";

/// Whether a subfolder marks a game: it is `content/`, or the `build/` that Spindle makes from that.
pub(super) fn is_telltale(source: &dyn Source, folder: &str, subfolder: &str) -> bool {
    let is_built = || source.list_folder(&format!("{folder}{subfolder}")).iter().any(|name| name == "game.db");
    subfolder.eq_ignore_ascii_case("content/") || (subfolder == "build/" && is_built())
}

pub(crate) fn load(source: &dyn Source, path: &str) -> Result<Parsed<Game>, LoadError> {
    let notes = Notes::default();
    let (about, game) = read(source, path, &notes)?;
    Ok((about, game, notes.into_faults().take(WARNINGS).collect()))
}

pub(super) fn read(source: &dyn Source, path: &str, notes: &Notes) -> Result<(About, Game), LoadError> {
    let files = &Files::new(source, folder_of(path), notes);
    recognise(files, path)?;
    files.note_misplaced();
    let config = match files.find(MAIN_FILE) {
        Some(file) => settings::config(file, &files.text(file)??, notes)?,
        None => Node::EMPTY,
    };
    let categories = files.entities("content/categories/", "name")?;
    let mut qualities = files.entities("content/qualities/", "name")?;
    let areas = files.entities("content/areas/", "name")?;
    let storylets = files.entities(files::STORYLETS, "title")?;
    let scripts = files.named("content/components/", ".js")?;

    let category_ids = index(categories.iter().map(|entity| &entity.id), CategoryId);
    qualities.sort_by_key(|quality| {
        let category = quality.front.get("category").and_then(Node::as_text).and_then(|id| category_ids.get(id));
        category.map_or(usize::MAX, |category| category.0)
    });
    let names = Names {
        categories: category_ids,
        qualities: index(qualities.iter().map(|entity| &entity.id), QualityId),
        areas: index(areas.iter().map(|entity| &entity.id), AreaId),
        storylets: index(storylets.iter().map(|entity| &entity.id), StoryletId),
        scripts: index(scripts.iter().map(|script| &script.id), ScriptId),
    };
    let reader = Reader { files, names: &names, file: path };

    let rules = match files.find("content/rules.md") {
        Some(file) => {
            let entity = files.split(Named { id: String::new(), file: file.to_owned(), text: files.read(file)? });
            settings::rules(Reader { file, ..reader }, Some(&entity.front))
        }
        None => settings::rules(reader, None),
    };
    let config = reader.fields(Some(&config), &settings::CONFIG_KEYS);
    let terms = settings::term_fields(reader, config);
    let mut about = about(reader, config, terms)?;
    about.name_prompt =
        rules.ask_name.then(|| terms.name("name_prompt").unwrap_or_else(|| "What is your name?".into()));
    let terms = settings::terms(terms);
    let categories = each(reader, &categories, world::category);
    let qualities = each(reader, &qualities, |reader, entity| world::quality(reader, entity, &rules));
    let areas = each(reader, &areas, world::area);
    let storylets = each(reader, &storylets, |reader, entity| storylet::read(reader, entity, &rules));
    let game = Game {
        folder: files.base.to_owned(),
        storylet_index: StoryletIndex::of(&areas, &storylets),
        scripts: scripts.into_iter().map(|named| script(named, &names)).collect(),
        terms,
        categories,
        qualities,
        areas,
        storylets,
        engine: source.element_engine(),
        rules,
        names,
    };
    let storylet_pages = game.storylets.iter().map(|storylet| game.page_id(storylet));
    about.page_ids = game.areas.iter().map(|area| area.id.clone()).chain(storylet_pages).collect();
    about.words = game.storylets.iter().map(words).sum();
    about.look.logo.extend(game[game.rules.start_area].image.clone().map(MediaPath::in_game));
    Ok((about, game))
}

/// Checks that the folder is a playable game. Static site generators have a `config.toml` and a `content/` too.
fn recognise(files: &Files, path: &str) -> Result<(), LoadError> {
    let [areas, storylets] = ["content/areas/", files::STORYLETS].map(|folder| files.under(folder, ".md").count());
    let broken = |file: &str, cause: &str| Err(Fault::in_file(&format!("{}{file}", files.base), cause).into());
    match (areas, storylets) {
        (0, 0) if files.find("build/game.db").is_some() => broken(
            "build/game.db",
            "this is a built Spindle game, and the console plays the source: copy config.toml, content and static",
        ),
        (0, 1..) => broken("content/areas", "the game has no area to start in; add a file such as home.md here"),
        (1.., 0) if files.find("content/rules.md").is_some() => Ok(()),
        (_, 0) => Err(match files.under(files::STORYLETS, "").next() {
            Some(other) => Fault::in_file(other, "its name does not end in .md, so the game has no storylet").into(),
            None => LoadError::NotAStory(Fault::in_file(path, "there is no content/storylets folder beside it")),
        }),
        _ if areas + storylets > PAGES => {
            broken("content", "it has more than 20,000 storylets and areas, which is the limit")
        }
        _ => Ok(()),
    }
}

fn about(reader: Reader, config: Fields, terms: Fields) -> Result<About, Fault> {
    let files = reader.files;
    let optional = |path: &str| files.find(path).map_or(Ok(None), |file| files.read(file));
    let theme = config.text("theme").map(|theme| format!("themes/{theme}/theme.css"));
    if let Some((theme, node)) = theme.as_ref().filter(|theme| files.find(theme).is_none()).zip(config.get("theme")) {
        reader.note(DOUBTFUL_VALUE, node.place, format!("there is no file {theme}"), "Add it, or remove the theme.");
    }
    let css = theme.map_or(Ok(None), |theme| optional(&theme))?;
    let look = Look {
        logo: cover(files.base),
        words: MenuWords {
            start_over: terms.name("start_over"),
            accept_name: terms.name("name_button"),
            who_is_playing: terms.name("who_is_playing"),
            new_player: terms.name("new_player"),
            switch_player: terms.name("switch_player"),
        },
        ..web::look(&css.unwrap_or_default())
    };
    let title = config.name("title").unwrap_or_else(|| "Untitled".to_owned());
    Ok(About {
        tells_of_stat_changes: true,
        id: config.text("id").map(one_line),
        fallback_id: slug(&title),
        title,
        look,
        language: config.name("language"),
        tagline: config.name("tagline"),
        credits: optional("layouts/footer.html")?.as_deref().and_then(web::words),
        takes_known_name: true,
        default_name: Some(super::DEFAULT_NAME.to_owned()),
        ..About::default()
    })
}

fn cover(folder: &str) -> Vec<MediaPath> {
    ["cover", "logo"].map(|stem| MediaPath::in_game(format!("{folder}static/{stem}"))).into()
}

fn index<'a, I>(ids: impl Iterator<Item = &'a String>, id: fn(usize) -> I) -> HashMap<String, I> {
    ids.cloned().zip((0..).map(id)).collect()
}

fn each<T>(reader: Reader, entities: &[Entity], read: impl Fn(Reader, &Entity) -> T) -> Vec<T> {
    entities.iter().map(|entity| read(Reader { file: &entity.file, ..reader }, entity)).collect()
}

fn script(Named { id, file, text }: Named, names: &Names) -> Script {
    let code = text.unwrap_or_default();
    let qualities: BTreeSet<_> = syntax::qualities_in(&code, names).collect();
    Script { name: id, file, code, qualities }
}

/// Counts the words read in one visit: the opening text, and the first branch's success.
fn words(storylet: &Storylet) -> usize {
    storylet.text.words().count() + storylet.outcomes().next().map_or(0, |outcome| outcome.text.words().count())
}

fn slug(title: &str) -> String {
    title
        .to_lowercase()
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("-")
}
