//! The list of the console's languages.

use super::{Menu, MenuAction, MenuContext};
use crate::base::Locale;

/// Each language is named in itself, and so is the question, for whoever cannot read the one in force.
pub(super) fn menu(context: &MenuContext, is_first_start: bool) -> Menu {
    let locale = context.locale();
    let word = |locale: Locale| locale.text("setting-language").split(" / ").next().unwrap_or_default();
    let others: Vec<_> = Locale::all().filter(|other| *other != locale).map(word).collect();
    let mut menu = Menu::titled(word(locale)).noted(others.join(" · "));
    for other in Locale::all() {
        if other == locale {
            menu.first = menu.actions.len();
        }
        menu.add(other.text("language-name"), MenuAction::SetLanguage(other)).language = Some(other.language().clone());
    }
    if is_first_start { menu.acting(locale.text("language-name"), MenuAction::SetLanguage(locale)) } else { menu }
}
