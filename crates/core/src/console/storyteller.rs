//! What happens by itself once a page has been read by ear. An ending goes on to its card, and at bedtime the story
//! turns its own pages, rolls and chooses.

use std::collections::HashMap;
use std::time::Duration;

use dm_story::scene::Outcome;

use super::action::GameAction;
use super::context::Context;
use super::gate::Guarded;
use super::navigator::Navigator;
use super::output::{Output, Playback};
use super::page::PageAction;
use super::route::{MenuKind, Purpose, Route};
use super::session::Session;
use crate::view::SLOTS;

const BETWEEN_PAGES: Duration = Duration::from_millis(1200);
const AT_A_CHOICE: Duration = Duration::from_secs(6);
/// A child who has pressed a button within `AWAKE_FOR` is given this long to choose.
const AT_A_CHOICE_WHILE_AWAKE: Duration = Duration::from_secs(20);
const AWAKE_FOR: Duration = Duration::from_secs(90);
/// A pause or a menu at bedtime, or the gate that a listener has strayed into, ends after this long with no press.
const LEFT_ALONE: Duration = Duration::from_secs(40);

#[derive(Default)]
pub(super) struct Storyteller {
    /// How often each option has been taken tonight, by its page and its label.
    taken: HashMap<(String, String), u32>,
    has_said_goodnight: bool,
}

impl Storyteller {
    pub fn advance(&mut self, navigator: &mut Navigator, context: &mut Context, output: &mut Output) {
        if context.bedtime.is_some_and(|bedtime| bedtime.is_over(context.now)) {
            return self.say_goodnight(navigator, context, output);
        }
        if let Some(bedtime) = &mut context.bedtime {
            bedtime.stay_up_after(context.last_activity);
        }
        if Self::goes_on_at(navigator, context, output).is_some_and(|due| context.now >= due) {
            output.voice.go_on();
            navigator.go(if context.bedtime.is_some() { Route::Page } else { Route::Close }, context, output);
        }
        let is_due = Self::deadline(navigator, context, output).is_some_and(|due| context.now >= due);
        let Some(session) = navigator.activity.session_mut() else { return };
        session.can_take_back &= context.bedtime.is_some();
        if !is_due {
            return;
        }
        if session.page.action() == PageAction::ShowClosingCard && !takes_a_second_chance(session, context) {
            session.act(context, output);
            return;
        }
        self.tell(session, navigator.launcher.next_seed(), context, output);
        session.leave_unsaved();
    }

    pub fn deadline(navigator: &Navigator, context: &Context, output: &Output) -> Option<Duration> {
        let session = navigator.visible_session().filter(|session| !session.elements.are_awaited())?;
        let silent_since = output.voice.silent_since().filter(|_| context.is_by_ear())?;
        let page = &session.page;
        let is_awake = session.pressed_at.is_some_and(|pressed_at| silent_since < pressed_at + AWAKE_FOR);
        let wait = match page.action() {
            PageAction::ShowClosingCard => BETWEEN_PAGES,
            _ if context.bedtime.is_none() => return None,
            _ if page.throwing.is_some() || page.taking.is_some() || page.ways_on().count() < 2 => BETWEEN_PAGES,
            _ if is_awake => AT_A_CHOICE_WHILE_AWAKE,
            _ => AT_A_CHOICE,
        };
        Some(silent_since + wait)
    }

    pub fn goes_on_at(navigator: &Navigator, context: &Context, output: &Output) -> Option<Duration> {
        let panels = &navigator.panels;
        let is_held_up = match context.bedtime {
            _ if panels.awaits_an_answer() => false,
            Some(_) if navigator.activity.session().is_none() => false,
            Some(_) => !panels.is_empty() || output.voice.playback() == Playback::Paused,
            None => panels
                .top_menu()
                .is_some_and(|menu| matches!(&menu.kind, MenuKind::Gate(gate) if gate.guards(&Guarded::Menu))),
        };
        is_held_up.then(|| context.last_activity + LEFT_ALONE)
    }

    /// The sound stays off for as long as the dark screen shows, so that no last note comes at full volume.
    fn say_goodnight(&mut self, navigator: &mut Navigator, context: &mut Context, output: &mut Output) {
        if !std::mem::replace(&mut self.has_said_goodnight, true) {
            navigator.go(Route::Goodnight, context, output);
        } else if !navigator.panels.top().is_some_and(|panel| panel.is_for(Purpose::Goodnight)) {
            context.bedtime = None;
            navigator.go(Route::Dismiss(Purpose::Goodnight), context, output);
        }
    }

    fn tell(&mut self, session: &mut Session, seed: u64, context: &mut Context, output: &mut Output) {
        let page = &session.page;
        let ways: Vec<_> = page.ways_on().collect();
        match (page.taking, &ways[..]) {
            _ if page.throwing.is_some() || page.scene.challenge.is_some() => _ = session.pick(0, context, output),
            _ if takes_a_second_chance(session, context) => session.perform(&GameAction::TryAgain, context, output),
            (_, []) => {
                if let Some(bedtime) = &mut context.bedtime {
                    bedtime.fade_now(context.now);
                    bedtime.stay_up_after(context.last_activity);
                }
            }
            (_, &[only]) => _ = session.pick(only, context, output),
            (Some(option), _) => {
                let turn = page.turn;
                *self.taken.entry(name_of(session, option)).or_default() += 1;
                session.pick(option, context, output);
                session.can_take_back = session.page.turn != turn && session.play.has_history();
            }
            (None, _) => session.page.taking = self.choose(session, &ways, seed),
        }
    }

    /// Keeps clear of a death, and out of circles. Among the rest it prefers an option that has been named.
    fn choose(&self, session: &Session, ways: &[usize], seed: u64) -> Option<usize> {
        ways.iter().copied().min_by_key(|&option| {
            let is_fatal = session.play.scene_after(option).is_some_and(|next| next.outcome == Some(Outcome::Death));
            let times_taken = self.taken.get(&name_of(session, option)).copied().unwrap_or(0);
            let lot = seed.wrapping_add((option as u64) << 32).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
            (is_fatal, times_taken, option / SLOTS != session.page.option_page, lot)
        })
    }
}

fn name_of(session: &Session, option: usize) -> (String, String) {
    let scene = &session.page.scene;
    (scene.id.clone(), scene.options[option].text.clone())
}

fn takes_a_second_chance(session: &Session, context: &Context) -> bool {
    let offers_one = session.page.finale.as_ref().is_some_and(|finale| finale.has_a_second_chance());
    offers_one && context.bedtime.is_some()
}
