//! Plays a game at random on the real clock, and times its page turns and its animations.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use dm_core::base::Button;
use dm_core::view::{Body, PagePart, PageView, SLOTS};
use dm_core::{Event, PageAction};
use serde::Serialize;

use super::SeededRandom;
use super::usage::Usage;
use crate::executor::{Executor, Start};
use crate::hal::Hardware;
use crate::hal::pi::BenchHardware;

/// How long a button is held down. A shorter reading time shortens this too.
const TOUCH: Duration = Duration::from_millis(60);

#[derive(Serialize)]
pub struct Figures {
    /// The time from the button event that turns a page until the new page's first frame is handed to the display.
    turns: Spread,
    /// The number of page turns whose first frame lacked its picture.
    turns_before_the_picture: usize,
    /// The time from that event until the mixer has the page's first sentence, if the console reads aloud.
    speech: Option<Spread>,
    frames: BTreeMap<Animation, Spread>,
    usage: Usage,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
enum Animation {
    Fade,
    Dice,
    Popup,
    Typing,
    /// A frame of video, or a picture that came late.
    Picture,
}

#[derive(Serialize)]
struct Spread {
    count: usize,
    median_ms: f64,
    p99_ms: f64,
    worst_ms: f64,
}

impl Spread {
    fn of(mut times: Vec<Duration>) -> Self {
        times.sort();
        let at = |percent: usize| {
            let rank = (times.len() * percent).div_ceil(100).saturating_sub(1);
            times.get(rank).map_or(0.0, |time| time.as_secs_f64() * 1000.0)
        };
        Self { count: times.len(), median_ms: at(50), p99_ms: at(99), worst_ms: at(100) }
    }
}

struct TurnTimer {
    executor: Executor<BenchHardware>,
    turns: Vec<Duration>,
    turns_before_the_picture: usize,
    speech: Option<Vec<Duration>>,
    frames: BTreeMap<Animation, Vec<Duration>>,
}

pub fn measure(start: Start, turns: usize, reading_time: Duration) -> Result<Figures> {
    let mut random = SeededRandom::new(start.setup.seed);
    let speech = start.setup.stored.settings.guest.self_voicing.then(Vec::new);
    let mut executor = Executor::new(BenchHardware::stock(), start);
    while executor.core.is_waiting() {
        let _ = executor.turn();
    }
    let mut timer =
        TurnTimer { executor, turns: Vec::new(), turns_before_the_picture: 0, speech, frames: BTreeMap::new() };
    while timer.turns.len() < turns {
        let button = timer.next_button(&mut random)?;
        timer.work(Event::Pressed(button), reading_time)?;
        timer.work(Event::Released(button), reading_time.min(TOUCH))?;
    }
    Ok(Figures {
        turns: Spread::of(timer.turns),
        turns_before_the_picture: timer.turns_before_the_picture,
        speech: timer.speech.map(Spread::of),
        frames: timer.frames.into_iter().map(|(animation, costs)| (animation, Spread::of(costs))).collect(),
        usage: Usage::now()?,
    })
}

impl TurnTimer {
    fn page(&self) -> Result<PageView> {
        let page = if let Body::Page(page) = self.executor.core.viewer().view().body { Some(page) } else { None };
        page.context("the game has left its pages")
    }

    /// Picks a button that pages on to the end of the text, and then takes an enabled option at random.
    fn next_button(&self, random: &mut SeededRandom) -> Result<Button> {
        let page = self.page()?;
        let on_buttons = page.scene.options.iter().skip(page.option_page * SLOTS).zip(Button::CHOICES);
        let mut buttons: Vec<_> = on_buttons.filter(|(option, _)| option.enabled).map(|(_, button)| button).collect();
        match self.executor.core.viewer().page_action() {
            // The console's own options on a closing card would leave the game, or go back in it.
            _ if page.part == PagePart::Card => buttons = vec![Button::One],
            Some(PageAction::Menu | PageAction::Pause | PageAction::GoOn | PageAction::Again) => {}
            Some(PageAction::MoreOptions) => buttons.push(Button::Action),
            _ => buttons = vec![Button::Action],
        }
        Ok(*random.among(&buttons))
    }

    /// Sends the event from another thread, as a button's driver does, while the loop runs.
    fn work(&mut self, event: Event, after: Duration) -> Result<()> {
        let scene = self.page()?.scene;
        let events = self.executor.hardware.events();
        let finger = thread::spawn(move || {
            thread::sleep(after);
            (Instant::now(), events.send(event).is_ok()).0
        });
        loop {
            self.executor.hardware.last_frame = None;
            let _ = self.executor.turn();
            if self.executor.hardware.woke_for_a_button {
                break;
            }
            self.note_animation()?;
        }
        if Arc::ptr_eq(&scene, &self.page()?.scene) {
            return Ok(());
        }
        let shown_at = loop {
            match self.executor.hardware.last_frame.take() {
                Some(frame) => break frame.handed_over_at,
                None => _ = self.executor.turn(),
            }
        };
        let pressed_at = finger.join().ok().context("the button was never pressed")?;
        self.turns.push(shown_at - pressed_at);
        self.turns_before_the_picture += usize::from(self.executor.core.lacks_a_picture());
        if let Some(speech) = &mut self.speech {
            while self.executor.hardware.spoke_at.is_none() {
                let _ = self.executor.turn();
            }
            speech.extend(self.executor.hardware.spoke_at.map(|spoke_at| spoke_at - pressed_at));
        }
        Ok(())
    }

    fn note_animation(&mut self) -> Result<()> {
        let Some(frame) = self.executor.hardware.last_frame.take() else { return Ok(()) };
        let motion = self.executor.core.viewer().view().motion;
        let animation = match self.page()? {
            _ if motion.fade.is_some() => Animation::Fade,
            _ if motion.tumble.or(motion.count).is_some() => Animation::Dice,
            page if page.is_typing => Animation::Typing,
            _ if !motion.popups.is_empty() => Animation::Popup,
            _ => Animation::Picture,
        };
        self.frames.entry(animation).or_default().push(frame.cost);
        Ok(())
    }
}
