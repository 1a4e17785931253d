//! The console's test of itself. Moving through it tests the buttons.

use dm_story::scene::{Block, LightColor};

use super::Menu;
use crate::base::{Diagnosis, Locale};
use crate::console::action::{Action, Errand};
use crate::console::route::Route;

pub(super) fn menu(locale: Locale, diagnoses: &[Diagnosis]) -> Menu {
    let mut menu = Menu::titled(locale.text("menu-test")).noted(locale.text("test-note"));
    for Diagnosis { part, finding, remedy } in diagnoses {
        let prose = [finding].into_iter().chain(remedy).map(Block::plain).collect();
        let part = locale.translate(part);
        let row = menu.add(part, Route::reading(part.to_owned(), prose));
        row.detail = Some(finding.clone());
        row.has_fault = remedy.is_some();
        row.value = remedy.is_none().then(|| locale.text("test-good").to_owned());
    }
    menu.start_a_group();
    for (color, label) in LightColor::ALL.into_iter().zip(["test-red", "test-orange", "test-blue", "test-green"]) {
        let detail = locale.text("test-lights-detail");
        menu.add_own(label, locale.text(label), Action::TestLights(color)).detail = Some(detail.to_owned());
    }
    menu.add_own("test-chime", locale.text("test-chime"), Errand::TestSound);
    menu.start_a_group();
    menu.add_own("report", locale.text("save-a-report"), Errand::SaveReport);
    menu
}
