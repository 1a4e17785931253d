//! The lists about the game in play.

use dm_story::scene::{Block, Style, Verdict};

use super::{Menu, MenuContext};
use crate::base::Locale;
use crate::cartridge::MediaKind;
use crate::console::action::Action;
use crate::console::route::Route;
use crate::console::session::Session;
use crate::saves::Summary;
use crate::view::ListShape;
use crate::wording::{self, menus};

pub(super) fn inventory_menu(locale: Locale, session: &Session) -> Menu {
    let status = session.status();
    if let Some(title) = status.character_sheet() {
        return character_sheet_menu(locale, title, session);
    }
    let mut menu = Menu::titled(locale.text("inventory"));
    for item in status.visible_items() {
        let detail = menus::item_detail(item);
        let prose = [wording::item(item)].into_iter().chain(detail.clone()).map(Block::plain).collect();
        let row = menu.add(&item.label, Route::reading(locale.text("inventory"), prose));
        row.detail = detail;
        row.value = (item.quantity > 1).then(|| format!("×{}", item.quantity));
    }
    if menu.actions.is_empty() {
        menu = menu.noted(locale.text("inventory-empty"));
    }
    for stat in status.visible_stats() {
        menu.add(&stat.label, Action::Nothing).value = Some(stat.value.to_string());
    }
    menu
}

/// Lists the stats of a story that describes them. Selecting one reads about it.
fn character_sheet_menu(locale: Locale, title: &str, session: &Session) -> Menu {
    let mut menu = Menu::titled(title);
    for (stat, entry) in session.status().visible_stats().filter_map(|stat| Some((stat, stat.entry.as_deref()?))) {
        let prose = [Block::styled(&entry.reading, Style::default().bold())].into_iter().chain(entry.about.clone());
        let row = menu.add(&stat.label, Route::reading(&stat.label, prose.collect()));
        let detail: Vec<_> = [&entry.group, &entry.gauge].into_iter().flatten().map(String::as_str).collect();
        row.detail = (!detail.is_empty()).then(|| detail.join("  "));
        row.value = Some(entry.reading.clone());
        row.picture = session.game.cartridge.find(&entry.picture, MediaKind::Picture);
    }
    if menu.actions.is_empty() { menu.noted(locale.text("sheet-empty")) } else { menu }
}

pub(super) fn history_menu(locale: Locale, session: &Session) -> Menu {
    let visits = session.play.history();
    let mut menu = Menu::titled(locale.text("history")).noted(locale.text(if visits.is_empty() {
        "history-empty"
    } else {
        "history-order"
    }));
    for visit in visits.iter().rev() {
        let action = Route::reading(locale.text("history"), menus::visit(visit));
        menu.add(&visit.taken, action).detail = Some(wording::excerpt(&visit.scene));
    }
    menu
}

pub(super) fn whole_story_menu(locale: Locale, session: &Session) -> Menu {
    let title = locale.text("whole-story");
    let mut menu = Menu::titled(title).noted(locale.text("whole-story-note"));
    for visit in &session.play.history() {
        let action = Route::reading(title, menus::visit(visit));
        menu.add(wording::excerpt(&visit.scene), action).detail = Some(format!("› {}", visit.taken));
    }
    menu
}

pub(super) fn endings_menu(context: &MenuContext, session: &Session) -> Menu {
    let locale = context.locale();
    let story = &session.game.cartridge.story;
    let record = context.profiles.record(&session.game.cartridge.key);
    let found = record.as_ref().map_or(0, |record| record.endings_found(story).count());
    let mut menu = Menu::titled(locale.text("endings"))
        .noted(locale.format("endings-note", &[("found", &found), ("total", &story.endings().len())]));
    for ending in story.endings() {
        if record.as_ref().is_some_and(|record| record.endings.contains(&ending.id)) {
            let row = menu.add(&ending.name, Route::reading(ending.name.clone(), ending.prose.clone()));
            row.value = Some(locale.text("endings-found").into());
            row.color = ending.verdict.map(Verdict::color);
            row.picture = session.game.cartridge.find(&ending.picture, MediaKind::Picture);
        } else {
            menu.add(locale.text("endings-not-found"), Action::Nothing);
        }
    }
    menu.first = menu.list.rows.iter().position(|row| !row.is_inert).unwrap_or(0);
    if menu.list.rows.iter().any(|row| row.picture.is_some()) { menu.shaped(ListShape::Showcase) } else { menu }
}

pub(super) fn earlier_runs_menu(context: &MenuContext) -> Menu {
    let locale = context.locale();
    let mut menu = Menu::titled(locale.text("earlier-runs")).noted(locale.text("earlier-runs-note"));
    for (file, run) in earlier_runs(context) {
        let label = locale.format("earlier-runs-steps", &[("count", &run.steps)]);
        let row = menu.add(label, Route::EarlierRun(file.to_owned()));
        row.detail = Some(run.excerpt.clone());
        row.value = run.has_died().then(|| locale.text("earlier-runs-died").to_owned());
    }
    menu
}

/// The player's runs of the open game that others have replaced.
pub(super) fn earlier_runs<'a>(context: &MenuContext<'a>) -> Vec<(&'a str, &'a Summary)> {
    let catalogue = context.profiles.saves.catalogue();
    let player = context.profiles.player();
    context.cartridge().map(|cartridge| catalogue.earlier_runs(player, &cartridge.key)).unwrap_or_default()
}
