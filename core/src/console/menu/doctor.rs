//! The console's test of itself. Moving through it tests the buttons.

use dm_story::scene::{Block, LightColor};

use super::{Menu, MenuAction};
use crate::base::Diagnosis;
use crate::wording::upkeep;

pub(super) fn menu(diagnoses: &[Diagnosis]) -> Menu {
    let mut menu = Menu::titled("Test the console").noted("Select a part to see how to mend it.");
    for Diagnosis { part, finding, remedy } in diagnoses {
        let prose = [finding].into_iter().chain(remedy).map(Block::plain).collect();
        let row = menu.add(*part, MenuAction::Read { title: (*part).to_owned(), prose });
        row.detail = Some(finding.clone());
        row.has_fault = remedy.is_some();
        row.value = remedy.is_none().then(|| "Good".to_owned());
    }
    for color in LightColor::ALL {
        let detail = "Lit while this row is marked. If not, check their wire and which way round they are.";
        menu.add(format!("{color:?} lights"), MenuAction::TestLights(color)).detail = Some(detail.to_owned());
    }
    menu.add("Play a chime", MenuAction::TestSound);
    menu.add(upkeep::SAVE_A_REPORT, MenuAction::SaveReport);
    menu
}
