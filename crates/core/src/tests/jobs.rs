//! An answer counts only for the job that asked for it.

use std::time::Duration;

use super::game;
use crate::base::{Button, Size};
use crate::view::{Body, Screen};
use crate::{Core, Effect, Event, Job, JobId, JobResult, Setup};

fn searches_after(core: &mut Core, event: Event) -> Vec<JobId> {
    core.handle_event(event, Duration::ZERO);
    let search = |effect| if let Effect::Start(id, Job::Search(_)) = effect { Some(id) } else { None };
    std::iter::from_fn(|| core.poll_effect()).filter_map(search).collect()
}

#[test]
fn a_slow_search_of_a_pulled_stick_does_not_answer_for_the_next_one() {
    let mut core = Core::new(Setup::default(), Size::new(320, 480), Duration::ZERO);
    let pulled = searches_after(&mut core, Event::StickInserted("/media/sda1".into()));
    searches_after(&mut core, Event::StickRemoved("/media/sda1".into()));
    let next = searches_after(&mut core, Event::StickInserted("/media/sda1".into()));

    searches_after(&mut core, Event::Finished(pulled[0], JobResult::Games(vec![game("Old"), game("Older")])));
    assert!(core.view().body.options().is_empty() && core.view().body.text().contains("Reading the USB stick"));
    searches_after(&mut core, Event::Finished(next[0], JobResult::Games(vec![game("New"), game("Newer")])));
    assert_eq!(Vec::from_iter(core.view().body.options().iter().map(|option| option.text)), ["New", "Newer"]);
    assert!(!core.view().body.text().contains("Reading the USB stick"));
}

#[test]
fn the_library_fills_in_behind_the_cursor_and_never_takes_a_game_away() {
    let bundled = crate::cartridge::Listings::new(|| vec![game("Yew")]);
    let mut core = Core::new(Setup { bundled, ..Setup::default() }, Size::new(320, 480), Duration::ZERO);
    let search = searches_after(&mut core, Event::StickInserted("/media/sda1".into()))[0];
    let find = |core: &mut Core, title| {
        searches_after(core, Event::Finished(search, JobResult::SomeGames(vec![game(title)])));
    };
    let tap =
        |core: &mut Core, button| [Event::Pressed(button), Event::Released(button)].map(|it| searches_after(core, it));
    find(&mut core, "Ash");
    find(&mut core, "Beech");
    tap(&mut core, Button::One);
    find(&mut core, "Cedar");
    let Body::List(list) = core.view().body else { panic!("the library is not shown") };
    assert_eq!((list.list.rows[list.cursor].label.as_str(), list.cursor), ("Yew", 3));
    assert!(core.view().body.text().contains("Reading the USB stick"));

    core.handle_event(Event::Pressed(Button::Two), Duration::from_secs(1));
    searches_after(&mut core, Event::Finished(search, JobResult::Games(vec![game("Elm")])));
    assert!(core.viewer().screen() != Screen::Library && core.viewer().story().unwrap().title() == "Yew");
}
