//! What the bar at the bottom says that the buttons do. A menu gives its own.

use super::context::Context;
use super::page::{Page, PageAction};
use super::reader::Reader;
use super::route::Purpose;
use crate::base::Locale;
use crate::view::{Bar, PagePart};

pub(super) fn of_a_cover(context: &Context) -> Bar {
    let locale = context.locale();
    let aside = context.capabilities.buttons.then(|| locale.text("bar-any-button"));
    Bar { action: locale.text("bar-begin").to_owned(), aside, ..Bar::default() }
}

pub(super) fn of_a_reader(locale: Locale, reader: &Reader) -> Bar {
    if reader.purpose == Purpose::Rotation {
        return Bar {
            hints: [None, Some(locale.text("bar-this-way-up")), None],
            action: locale.text("bar-turn").to_owned(),
            ..Bar::default()
        };
    }
    let hints = [
        (reader.text_screen > 0).then_some(locale.text("bar-up")),
        None,
        reader.has_more().then_some(locale.text("bar-down")),
    ];
    let action = match reader.purpose {
        Purpose::News => locale.text("continue"),
        Purpose::Sleep => locale.text("grown-ups"),
        _ => locale.text("back"),
    };
    Bar { hints, action: action.to_owned(), ..Bar::default() }
}

pub(super) fn of_a_page(context: &Context, page: &Page) -> Bar {
    let locale = context.locale();
    let action = page.action();
    let label = match (action, &page.scene.challenge) {
        _ if page.is_typing() => locale.text("bar-show-all"),
        (PageAction::Roll, Some(challenge)) => &challenge.prompt,
        (PageAction::MoreText, _) if page.part == PagePart::Picture => locale.text("bar-read-the-ending"),
        (PageAction::MoreText, _) => locale.text("bar-more"),
        (PageAction::ShowClosingCard, _) => locale.text("bar-finish"),
        (PageAction::DismissResult, _) if page.throwing.as_ref().is_some_and(|it| !it.is_revealed) => {
            locale.text("bar-skip")
        }
        (PageAction::MoreOptions, _) => locale.text("bar-more-options"),
        (PageAction::Pause, _) => locale.text("bar-pause"),
        (PageAction::GoOn, _) => locale.text("go-on"),
        (PageAction::Again, _) => locale.text("again"),
        (PageAction::Menu, _) => locale.text("menu"),
        _ => locale.text("continue"),
    };
    let has_buttons = context.capabilities.buttons;
    let only_finishes = page.is_typing() || action == PageAction::DismissResult;
    let takes_any_button = has_buttons && (page.takes_any_button() || action == PageAction::MoreText);
    let aside = match action {
        _ if only_finishes => has_buttons.then_some("bar-any-button"),
        PageAction::Menu => None,
        _ if takes_any_button => Some("bar-any-button-or-hold"),
        _ => Some("bar-hold-for-menu"),
    };
    Bar {
        action: label.to_owned(),
        aside: aside.map(|id| locale.text(id)),
        aside_opens_the_menu: !only_finishes && !takes_any_button && action != PageAction::Menu,
        asks_for_roll: action == PageAction::Roll,
        opens_the_menu: action == PageAction::Menu && !page.is_typing(),
        has_a_menu_button: true,
        ..Bar::default()
    }
}
