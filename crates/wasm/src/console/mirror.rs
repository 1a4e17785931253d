//! The view in words alone, which the page puts in the document for screen readers.

use dm_core::Core;
use dm_core::base::{Button, Language, Locale, Rect};
use dm_core::view::{Body, Field, ListShape, PageView, RollView, Screen, Target};
use dm_core::wording::{page as words, rolls};
use serde::Serialize;

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Mirror {
    screen: Screen,
    page: Option<String>,
    title: String,
    paragraphs: Vec<String>,
    options: Vec<MirroredOption>,
    action: String,
    asks_for_roll: bool,
    notice: Option<String>,
    /// The words that stay on the screen for as long as saving fails.
    unsaved_mark: Option<&'static str>,
    /// The faces of the throw that is showing.
    faces: Vec<u32>,
    language: Language,
    controls: Controls,
    /// Where these are painted, if they are.
    action_area: Option<Rect>,
    menu_area: Option<Rect>,
    field: Option<(Field, Rect)>,
    /// Whether the browser's Back has anything to close.
    has_a_way_out: bool,
}

/// The words on the page's own buttons.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Controls {
    language: &'static Language,
    action: &'static str,
    menu: &'static str,
    keys: &'static str,
    new_version: &'static str,
    later: &'static str,
}

#[derive(Clone, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct MirroredOption {
    text: String,
    detail: Option<String>,
    enabled: bool,
    is_at_cursor: bool,
    /// Where the option is painted, if it is on the screen.
    area: Option<Rect>,
}

impl Mirror {
    pub fn of(core: &Core) -> Self {
        let view = core.view();
        let locale = view.skin.locale;
        let mut options = Vec::new();
        let mut faces = Vec::new();
        let mut field = None;
        let (title, paragraphs) = match &view.body {
            Body::Page(page) => {
                options.extend(page.scene.options.iter().map(|option| MirroredOption {
                    text: option.text.clone(),
                    detail: words::option_note(locale, option).or_else(|| option.spoken.clone()),
                    enabled: option.enabled,
                    ..MirroredOption::default()
                }));
                if let (RollView::Revealed(throw), _) | (_, Some((_, throw))) = (&page.roll, &page.told_throw) {
                    faces.clone_from(&throw.faces);
                }
                (page.title.to_string(), page_in_words(locale, page, view.skin.fingertip.is_none()))
            }
            Body::List(list) => {
                if let ListShape::Form(own) = &list.list.shape {
                    field = Some(own.clone());
                }
                options.extend(list.list.rows.iter().enumerate().map(|(index, row)| {
                    MirroredOption {
                        text: row.label.clone(),
                        detail: [&row.value, &row.detail]
                            .into_iter()
                            .flatten()
                            .cloned()
                            .reduce(|value, detail| format!("{value}. {detail}")),
                        enabled: !row.is_inert,
                        is_at_cursor: index == list.cursor,
                        area: None,
                    }
                }));
                (list.list.title.clone(), Vec::from_iter(list.list.note.clone()))
            }
            Body::Reader(reader) => (
                reader.document.title.clone(),
                reader.document.prose.iter().map(|block| words::labelled(locale, block)).collect(),
            ),
            Body::Cover(cover) => (cover.title.clone(), Vec::new()),
        };
        for &(area, target) in core.targets() {
            if let Some(option) = if let Target::Option(index) = target { options.get_mut(index) } else { None } {
                option.area = Some(area);
            }
        }
        let area_of = |wanted| core.targets().iter().rfind(|(_, target)| *target == wanted).map(|(area, _)| *area);
        Self {
            action_area: area_of(Target::Button(Button::Action)),
            menu_area: area_of(Target::Menu),
            field: field.zip(area_of(Target::Field)),
            has_a_way_out: core.viewer().has_a_way_out(),
            screen: view.screen,
            page: core.viewer().scene().map(|scene| scene.id.clone()),
            title,
            paragraphs,
            options,
            action: view.bar.action,
            asks_for_roll: view.bar.asks_for_roll,
            notice: view.motion.notice,
            unsaved_mark: view.motion.unsaved_mark,
            faces,
            language: if matches!(view.body, Body::Page(_)) { view.skin.language } else { locale.language().clone() },
            controls: Controls {
                language: locale.language(),
                action: locale.text("action"),
                menu: locale.text("menu"),
                keys: locale.text("web-keys"),
                new_version: locale.text("web-new-version"),
                later: locale.text("web-later"),
            },
        }
    }
}

fn page_in_words(locale: Locale, page: &PageView, has_buttons: bool) -> Vec<String> {
    let scene = &page.scene;
    match (&page.roll, &scene.challenge) {
        (RollView::Revealed(throw), Some(challenge)) => {
            let told = words::result(locale, challenge, throw).into_iter().map(|block| block.text());
            told.chain(words::status(locale, &throw.status))
                .chain(has_buttons.then(|| locale.text("web-action-goes-on").to_owned()))
                .collect()
        }
        (RollView::Tumbling | RollView::Counting(_), _) => vec![locale.text("web-rolling").to_owned()],
        (_, challenge) => {
            let (before, after) = words::surroundings(locale, page);
            let prose = before
                .into_iter()
                .chain(words::prose(locale, scene))
                .chain(after)
                .map(|block| words::labelled(locale, &block));
            let roll = challenge.as_ref().map(|it| {
                let stakes = rolls::stakes(locale, it, page.show_chance);
                match has_buttons {
                    true => locale.format("web-action-rolls", &[("prompt", &it.prompt), ("stakes", &stakes)]),
                    false => stakes,
                }
            });
            prose.chain(words::changes(page)).chain(roll).chain(words::status(locale, &scene.status)).collect()
        }
    }
}
