//! Turns presses and releases into gestures. Buttons 1 to 3 act on the press; Action acts on the release, so that it
//! can be held, for the menu or for the volume.

use std::time::Duration;

use crate::base::Button;

const HOLD_FOR_MENU: Duration = Duration::from_millis(800);
/// People lean on the button while they wish for a high number.
const HOLD_FOR_MENU_AT_A_ROLL: Duration = Duration::from_secs(2);
/// This is long enough not to happen by accident, and needs no sight of the screen.
const HOLD_FOR_VOICE: Duration = Duration::from_secs(5);
/// After this, Action is taken to be stuck, and buttons 1 and 3 have their usual meaning back.
const LONGEST_CHORD: Duration = Duration::from_secs(10);
const REPEAT_AFTER: Duration = Duration::from_millis(450);
const REPEAT_EVERY: Duration = Duration::from_millis(130);
/// In a long list, a button that has been held for so long repeats this much faster.
const HURRY_AFTER: Duration = Duration::from_secs(2);
const HURRIED_REPEAT: Duration = Duration::from_millis(30);

#[derive(Clone, Copy)]
pub(super) enum Gesture {
    Tap(Button),
    OpenMenu,
    ToggleVoice,
    /// Button 1 or 3 was pressed while Action was down.
    Quieter,
    Louder,
}

/// What a press means on the screen that is showing.
pub(super) struct PressContext {
    pub every_button_is_action: bool,
    pub would_roll: bool,
    pub moves_a_cursor: bool,
    pub is_in_a_long_list: bool,
    /// The press has finished a logo, a throw or typing, or has come too soon. It may still be held, but is no tap.
    pub is_no_tap: bool,
}

#[derive(Default)]
pub(super) struct Buttons {
    held: Option<Held>,
}

/// The button that is down, if it has anything left to do.
struct Held {
    button: Button,
    since: Duration,
    acts_on_release: bool,
    may_hurry: bool,
    /// What holding it will do next, and when.
    next: Option<(Duration, Gesture)>,
}

impl Buttons {
    pub fn down(&self) -> Option<Button> {
        self.held.as_ref().map(|held| held.button)
    }

    pub fn press(&mut self, button: Button, context: PressContext, now: Duration) -> Option<Gesture> {
        let action =
            self.held.as_mut().filter(|held| held.button == Button::Action && now < held.since + LONGEST_CHORD);
        if let (Some(action), Button::One | Button::Three) = (action, button) {
            action.acts_on_release = false;
            action.next = None;
            return Some(if button == Button::One { Gesture::Quieter } else { Gesture::Louder });
        }
        if button == Button::Action || context.every_button_is_action {
            let hold = if context.would_roll { HOLD_FOR_MENU_AT_A_ROLL } else { HOLD_FOR_MENU };
            let next = Some((now + hold, Gesture::OpenMenu));
            self.held = Some(Held { button, since: now, acts_on_release: !context.is_no_tap, may_hurry: false, next });
            return None;
        }
        let tap = (!context.is_no_tap).then_some(Gesture::Tap(button))?;
        let next = (context.moves_a_cursor && button != Button::Two).then_some((now + REPEAT_AFTER, tap));
        self.held =
            Some(Held { button, since: now, acts_on_release: false, may_hurry: context.is_in_a_long_list, next });
        Some(tap)
    }

    pub fn release(&mut self, button: Button) -> Option<Gesture> {
        self.held.take_if(|held| held.button == button)?.acts_on_release.then_some(Gesture::Tap(Button::Action))
    }

    /// What holding a button has done by now.
    pub fn poll(&mut self, now: Duration) -> Option<Gesture> {
        let held = self.held.as_mut()?;
        let (_, gesture) = held.next.take_if(|(at, _)| now >= *at)?;
        held.acts_on_release = false;
        held.next = match gesture {
            Gesture::Tap(_) if held.may_hurry && now >= held.since + HURRY_AFTER => {
                Some((now + HURRIED_REPEAT, gesture))
            }
            Gesture::Tap(_) => Some((now + REPEAT_EVERY, gesture)),
            Gesture::OpenMenu => Some((held.since + HOLD_FOR_VOICE, Gesture::ToggleVoice)),
            Gesture::ToggleVoice | Gesture::Quieter | Gesture::Louder => None,
        };
        Some(gesture)
    }

    /// The screen has changed, so the button that is down must neither repeat nor act on its release.
    pub fn cancel_release(&mut self) {
        if let Some(held) = &mut self.held {
            held.acts_on_release = false;
            held.next.take_if(|(_, gesture)| matches!(gesture, Gesture::Tap(_)));
        }
    }

    /// The button that is down does nothing more.
    pub fn forget(&mut self) {
        self.held = None;
    }

    pub fn deadline(&self) -> Option<Duration> {
        Some(self.held.as_ref()?.next?.0)
    }
}
