//! Elements that have not answered. These tests play the host's part themselves, and so need no JavaScript.

use std::time::Duration;

use dm_core::base::Button;
use dm_core::saves::Store;
use dm_core::view::Screen;
use dm_core::{Core, Effect, Event, Job, JobId, JobResult, Setup, StoreProgress};
use dm_story::elements::Face;

use crate::harness::*;

struct ManualHost {
    core: Core,
    store: Store,
    now: Duration,
    running: Vec<JobId>,
    frames: usize,
}

impl ManualHost {
    fn on_a_page_with_two_elements() -> Self {
        let home = Home::new();
        home.write("game/content/areas/home.md", "Home.");
        home.write("game/content/components/toy.js", "export default function () {}");
        home.write("game/content/storylets/shop.md", "```ui\ncomponent: toy\n```\n".repeat(2) + "## Buy");
        let setup = Setup { game: Some(home.game()), skips_opening: true, ..home.setup() };
        let core = Core::new(setup, SMALL, Duration::ZERO);
        let mut host = Self { core, store: Store::default(), now: Duration::ZERO, running: Vec::new(), frames: 0 };
        host.wait(1000);
        host.frames = 0;
        host.tap(Button::One);
        host
    }

    fn send(&mut self, event: Event) {
        self.core.handle_event(event, self.now);
        while let Some(effect) = self.core.poll_effect() {
            let answer = match effect {
                Effect::Store(number, request) => {
                    Event::Store(number, StoreProgress::Done(Box::new(self.store.serve(request, &|| ()))))
                }
                Effect::Start(job, Job::LoadTheme(_)) => Event::Finished(job, JobResult::Nothing),
                other => {
                    match other {
                        Effect::Start(job, Job::RunElement(_)) => self.running.push(job),
                        Effect::Cancel(job) => self.running.retain(|running| *running != job),
                        Effect::Present(_) => self.frames += 1,
                        _ => {}
                    }
                    continue;
                }
            };
            self.core.handle_event(answer, self.now);
        }
    }

    fn open_options(&self) -> Vec<String> {
        let body = self.core.view().body;
        assert_eq!(body.options().len(), 2);
        body.options().iter().filter(|option| option.enabled).map(|option| option.text.to_owned()).collect()
    }

    fn wait(&mut self, milliseconds: u64) {
        self.now += Duration::from_millis(milliseconds);
        self.send(Event::Timeout);
    }

    fn tap(&mut self, button: Button) {
        for event in [Event::Pressed(button), Event::Released(button)] {
            self.send(event);
        }
    }
}

#[test]
fn a_page_whose_elements_answer_at_once_is_never_shown_without_them() {
    let mut host = ManualHost::on_a_page_with_two_elements();
    for job in host.running.clone() {
        assert_eq!(host.frames, 0);
        host.send(Event::Finished(job, JobResult::Element(Ok(Face::default()))));
    }
    assert!(host.frames == 1 && host.open_options() == ["Buy", "Perhaps not"]);
}

#[test]
fn the_menu_and_the_way_back_answer_while_elements_are_stuck_and_a_late_answer_is_dropped() {
    let mut host = ManualHost::on_a_page_with_two_elements();
    let stuck = host.running.clone();
    host.wait(150);
    assert!(host.frames == 1 && host.open_options() == ["Perhaps not"]);
    host.tap(Button::Action);
    assert_eq!(host.core.view().screen, Screen::Menu);
    host.tap(Button::Action);
    host.wait(300);
    host.tap(Button::Two);
    assert!(stuck.len() == 2 && host.running.is_empty() && host.core.viewer().scene().unwrap().id == "home");

    host.wait(300);
    host.tap(Button::One);
    for job in stuck {
        host.send(Event::Finished(job, JobResult::Element(Ok(Face::default()))));
    }
    assert_eq!(host.core.view().body.text().matches("One moment").count(), 2);
}
