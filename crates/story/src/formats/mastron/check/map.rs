use super::checker::Written;
use crate::check::{FileKind, Link, LinkKind, Map, MapPage, NamedFile, PageKind, quoted};
use crate::formats::mastron::game::{Choice, Game, Role};
use crate::formats::mastron::media::{self, in_folders};
use crate::formats::mastron::names::{Id, PageId};
use crate::formats::mastron::parse::Root;
use crate::formats::mastron::parse::look::font_name;
use crate::json::Node;
use crate::look::Look;
use crate::scene::MediaPath;

pub(super) fn of(game: &Game, nodes: &[(PageId, Node)], root: Root, look: &Look) -> Map {
    let pages =
        || nodes.iter().map(|&(id, node)| Written { id, name: game.names.pages.get(id), page: game.page(id), node });
    let dress = [
        (root.get("logo"), FileKind::Picture, &look.logo),
        (root.get("bezels").and_then(|bezels| bezels.get("bottom")), FileKind::Picture, &look.bezel),
        (root.get("action_bezel"), FileKind::Picture, &look.roll_bezel),
        (font_name(root), FileKind::Font, &look.font),
    ];
    let dress = dress.into_iter().filter_map(|(node, kind, candidates)| named(node?, kind, candidates, None));
    Map {
        pages: pages().map(|page| map_page(game, page)).collect(),
        start: game.start.index(),
        files: dress.chain(pages().flat_map(|page| page_files(game, page))).collect(),
        has_stock_console: true,
    }
}

fn map_page(game: &Game, written: Written) -> MapPage {
    let page = written.page;
    let kind = match page.role {
        Role::Ending => PageKind::Ending,
        Role::Epilogue => PageKind::Epilogue,
        Role::Death => PageKind::Death,
        _ if page.roll().is_some() => PageKind::Roll,
        Role::Sanctuary => PageKind::Sanctuary,
        Role::Story => PageKind::Story,
    };
    let outcome = |kind, label: &str, to: PageId, key| {
        let site = written.field("action").get(key).unwrap_or(written.field("action")).site();
        Link { to: Some(to.index()), label: label.to_owned(), kind, gate: None, site }
    };
    let outcomes = page.roll().into_iter().flat_map(|roll| {
        [
            outcome(LinkKind::Success, "Success", roll.success, "success_page"),
            outcome(LinkKind::Failure, "Failure", roll.failure, "failure_page"),
        ]
    });
    let choices = written.choices().map(|(_, choice, node)| Link {
        to: choice.target.map(Id::index),
        label: choice.text.clone(),
        kind: if choice.resets { LinkKind::Restart } else { LinkKind::Choice },
        gate: gate(game, choice),
        site: node.get("text").unwrap_or(node).site(),
    });
    MapPage {
        id: written.name.to_owned(),
        kind,
        site: written.node.key_site(),
        links: outcomes.chain(choices).collect(),
    }
}

fn gate(game: &Game, choice: &Choice) -> Option<String> {
    let items =
        choice.required_items.iter().map(|&(item, amount)| match (amount, quoted(game.names.items.get(item))) {
            (1, name) => format!("the item {name}"),
            (_, name) => format!("{amount} of the item {name}"),
        });
    let flags = choice.required_flags.iter().map(|&flag| format!("the flag {}", quoted(game.names.flags.get(flag))));
    let needs: Vec<_> = items.chain(flags).chain(choice.locked.then(|| "\"locked\" to be false".to_owned())).collect();
    (!needs.is_empty()).then(|| needs.join(" and "))
}

fn page_files(game: &Game, page: Written) -> Vec<NamedFile> {
    let background = page.node.get("special_bg").filter(|_| page.page.special.is_some());
    let pictures = background.into_iter().chain(page.node.get("image"));
    let pictures = pictures.map(|node| (node, FileKind::Picture, media::picture(game, page.id)));
    let sound =
        |key| page.node.get(key).and_then(|node| Some((node, FileKind::Sound, in_folders(&["audio"], &node.name()?))));
    let files = pictures.chain(["speech_file", "sound_file"].into_iter().filter_map(sound));
    files.filter_map(|(node, kind, candidates)| named(node, kind, &candidates, Some(page.name))).collect()
}

/// Describes the file that `node` names, leaving out `candidates` that are fallbacks with another name.
fn named(node: Node, kind: FileKind, candidates: &[MediaPath], page: Option<&str>) -> Option<NamedFile> {
    let name = node.name()?;
    let last_part = |path: &str| path.rsplit(['/', '\\']).next().map(str::to_owned);
    let candidates = candidates.iter().filter(|found| last_part(&found.path) == last_part(&name)).cloned().collect();
    Some(NamedFile { name, kind, candidates, page: page.map(str::to_owned), site: node.site() })
}
