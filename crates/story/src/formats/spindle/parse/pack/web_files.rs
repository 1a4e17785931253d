//! Publishes the scripts, stylesheets and layouts that a game uses, and the files that those name.

use crate::Fault;
use crate::authoring::stems::Stems;
use crate::authoring::{Medium, PackRequest, Packed, comments};
use crate::formats::spindle::game::Game;
use crate::formats::spindle::parse::files::Files;
use crate::formats::spindle::parse::saved_as::proper_path;
use crate::formats::spindle::parse::yaml::Node;
use crate::scene::MediaPath;
use crate::search::fold_name;
use crate::source::file_name;
use crate::text::has_whole;

const LAYOUTS: [&str; 2] = ["layouts/head.html", "layouts/footer.html"];

pub(super) fn add(
    request: PackRequest,
    files: &Files,
    game: &Game,
    config: &Node,
    stems: &mut Stems,
    packed: &mut Packed,
) -> Result<(), Fault> {
    let mut code = String::new();
    let elements = game.storylets.iter().flat_map(|storylet| &storylet.elements).flatten();
    for element in elements {
        // An element may be told the name of a file to show.
        code += &element.params;
        let script = &game[element.script];
        let path = super::new_path(files, "content/components/", &script.file);
        packed.files.entry(path).or_insert_with(|| comments::script_without_comments(&script.code));
    }
    code.extend(packed.files.values().map(String::as_str));

    let theme = config.get("theme").and_then(Node::as_text).map(|theme| format!("themes/{theme}/"));
    let mut wanted: Vec<_> = LAYOUTS.map(str::to_owned).into();
    let mut others: Vec<_> = files.under("static/", "").collect();
    if let Some(theme) = &theme {
        wanted.extend(["theme.css"].iter().chain(&LAYOUTS).map(|file| format!("{theme}{file}")));
        others.extend(files.under(&fold_name(theme), ""));
    }
    let mut wanted: Vec<_> = wanted.into_iter().filter_map(|path| Some((files.find(&path)?, path))).collect();
    loop {
        for (file, path) in wanted.drain(..) {
            let clean = match fold_name(&path).rsplit('.').next() {
                Some("css") => comments::stylesheet_without_comments,
                Some("html") => comments::page_without_comments,
                Some("js") => comments::script_without_comments,
                _ => {
                    let candidates = [MediaPath::in_game(file.to_owned())];
                    let id = (request.find)(&candidates, Medium::Resource).map(|found| found.id);
                    stems.claim(&candidates, [id, None]);
                    packed.media.extend(id.map(|id| (path, id)));
                    continue;
                }
            };
            if let Some(text) = files.read(file)? {
                code += packed.files.entry(path).or_insert(clean(&text));
            }
        }
        // Only the code that is new since the last round is searched.
        let named = others.extract_if(.., |file| mentions(&code, &proper_path(file_name(file))));
        wanted.extend(named.map(|file| (file.as_str(), proper_path(&file[files.base.len()..]))));
        code.clear();
        if wanted.is_empty() {
            return Ok(());
        }
    }
}

/// Whether the code names this file. Only a name with an extension counts.
fn mentions(code: &str, name: &str) -> bool {
    name.contains('.') && has_whole(code, name, |c| c.is_alphanumeric() || "_-.".contains(c))
}
