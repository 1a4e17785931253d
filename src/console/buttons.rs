//! What the four buttons do. Buttons 1 to 3 act on the press; Action acts on the release, so that it can be held.

use std::time::Duration;

use super::menu::{MenuKind, Setting};
use super::{Console, PageAction, Stage};
use crate::event::Button;

const HOLD_FOR_MENU: Duration = Duration::from_millis(800);
/// People lean on the button while they wish for a high number.
const HOLD_FOR_MENU_AT_A_ROLL: Duration = Duration::from_secs(2);
/// Long enough not to happen by accident, and needing no sight of the screen.
const HOLD_FOR_VOICE: Duration = Duration::from_secs(5);
const REPEAT_AFTER: Duration = Duration::from_millis(450);
const REPEAT_EVERY: Duration = Duration::from_millis(130);

/// The button that is down, if it has anything left to do.
pub(super) struct Held {
    pub button: Button,
    since: Duration,
    acts_on_release: bool,
    next: Option<(Duration, Hold)>,
}

#[derive(Clone, Copy)]
enum Hold {
    OpenMenu,
    ToggleVoice,
    Repeat,
}

impl Console {
    pub fn is_a_button_down(&self) -> bool {
        self.held.is_some()
    }

    pub(super) fn press(&mut self, button: Button) {
        let now = self.now;
        self.last_activity = now;
        let every_button_is_action = self.visible_session().is_some_and(|session| session.takes_any_button());
        let is_action = button == Button::Action || every_button_is_action;
        let would_roll = self.visible_session().is_some_and(|session| session.action() == PageAction::Roll);
        let only_hurried = self.hurry();
        if is_action {
            let hold = if would_roll { HOLD_FOR_MENU_AT_A_ROLL } else { HOLD_FOR_MENU };
            let next = Some((now + hold, Hold::OpenMenu));
            self.held = Some(Held { button, since: now, acts_on_release: !only_hurried, next });
        } else if !only_hurried {
            let repeats = self.is_in_a_list() && button != Button::Two;
            let next = repeats.then_some((now + REPEAT_AFTER, Hold::Repeat));
            self.held = Some(Held { button, since: now, acts_on_release: false, next });
            self.act(button);
        }
    }

    pub(super) fn release(&mut self, button: Button) {
        if self.held.take_if(|held| held.button == button).is_some_and(|held| held.acts_on_release) {
            self.act(Button::Action);
        }
    }

    pub(super) fn spend_held_button(&mut self) {
        if let Some(held) = &mut self.held {
            held.acts_on_release = false;
            held.next.take_if(|(_, hold)| matches!(hold, Hold::Repeat));
        }
    }

    pub(super) fn hold_deadline(&self) -> Option<Duration> {
        Some(self.held.as_ref()?.next?.0)
    }

    pub(super) fn run_hold(&mut self) {
        let now = self.now;
        let Some(held) = &mut self.held else { return };
        let Some((_, hold)) = held.next.take_if(|(at, _)| now >= *at) else { return };
        match hold {
            Hold::OpenMenu => {
                held.acts_on_release = false;
                held.next = Some((held.since + HOLD_FOR_VOICE, Hold::ToggleVoice));
                self.open_menu(MenuKind::Main);
            }
            Hold::ToggleVoice => self.set(Setting::SelfVoicing, u16::from(!self.settings.self_voicing)),
            Hold::Repeat => {
                held.next = Some((now + REPEAT_EVERY, Hold::Repeat));
                let button = held.button;
                self.act(button);
            }
        }
    }

    /// Finishes a logo, a tumble or typing, and says whether there was one: such a press does nothing more.
    fn hurry(&mut self) -> bool {
        let now = self.now;
        match &mut self.stage {
            _ if !self.panels.is_empty() => self.skip_splash(),
            Stage::Opening(opening) => {
                opening.skip_logo(now);
                true
            }
            Stage::Playing(session) => session.hurry(),
            Stage::Idle => false,
        }
    }

    fn act(&mut self, button: Button) {
        if self.panels.is_empty() { self.act_on_page(button) } else { self.act_on_panel(button) }
    }
}
