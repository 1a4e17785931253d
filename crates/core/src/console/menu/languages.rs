//! The list of the console's languages.

use super::Menu;
use crate::base::Locale;
use crate::console::action::ProfileAction;

/// Each language is named in itself, and so is the question, for whoever cannot read the one in force.
pub(super) fn menu(locale: Locale, is_first_start: bool) -> Menu {
    let word = |locale: Locale| locale.text("setting-language").split(" / ").next().unwrap_or_default();
    let others: Vec<_> = Locale::all().filter(|other| *other != locale).map(word).collect();
    let mut menu = Menu::titled(word(locale)).noted(others.join(" · "));
    for other in Locale::all() {
        if other == locale {
            menu.start_on_the_next_row();
        }
        menu.add_own(other.language().to_string(), other.text("language-name"), ProfileAction::SetLanguage(other))
            .language = Some(other.language().clone());
    }
    if is_first_start { menu.acting(locale.text("language-name"), ProfileAction::SetLanguage(locale)) } else { menu }
}
