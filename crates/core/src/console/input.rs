//! Takes the player's input to the page or the panel that is showing, and gives what is left for the console to do.

use dm_story::limits::NAME_CHARACTERS;

use super::action::{Action, Edit, ProfileAction};
use super::activity::Activity;
use super::buttons::{Buttons, Gesture, PressContext};
use super::context::Context;
use super::navigator::Navigator;
use super::output::Output;
use super::page::{Page, PageAction};
use super::panels::Panel;
use super::route::{MenuKind, Route};
use super::setting::Setting;
use super::taps::Taps;
use crate::base::Button;
use crate::view::Target;

/// One press changes the volume by this many percent.
const VOLUME_STEP: i16 = 10;

pub(super) struct Input<'a> {
    pub buttons: &'a mut Buttons,
    pub taps: &'a mut Taps,
    pub navigator: &'a mut Navigator,
    pub context: &'a mut Context,
    pub output: &'a mut Output,
}

impl Input<'_> {
    pub fn press(&mut self, button: Button) -> Option<Action> {
        self.context.note_activity();
        self.output.voice.hush(&mut self.output.outbox);
        let is_too_soon = self.is_too_soon() && self.would_choose(button);
        let menu = self.navigator.panels.top_menu();
        let meaning = PressContext {
            every_button_is_action: self.page().is_some_and(Page::takes_any_button),
            would_roll: self.page().is_some_and(|page| page.action() == PageAction::Roll),
            moves_a_cursor: menu.is_some_and(|menu| menu.list.shape.has_cursor()),
            is_in_a_long_list: menu.is_some_and(|menu| menu.list.is_long()),
            is_no_tap: self.skip_animation() || is_too_soon,
        };
        let gesture = self.buttons.press(button, meaning, self.context.now)?;
        self.follow(gesture)
    }

    pub fn release(&mut self, button: Button) -> Option<Action> {
        let gesture = self.buttons.release(button)?;
        self.follow(gesture)
    }

    pub fn lift_the_pointer(&mut self) -> Option<Action> {
        self.release(self.buttons.down()?)
    }

    /// What holding a button has done by now.
    pub fn hold(&mut self) -> Option<Action> {
        let gesture = self.buttons.poll(self.context.now)?;
        self.follow(gesture)
    }

    /// A tap or a click beside every target moves things on, but never rolls, chooses or leaves a screen.
    pub fn point_at(&mut self, x: i32, y: i32, target: Option<Target>) -> Option<Action> {
        let is_dark = self.page().is_some() && self.context.darkens_at().is_some_and(|at| self.context.now >= at);
        self.context.note_activity();
        // Nobody can aim at a screen that is dark.
        if is_dark {
            self.takes_a_choice_back();
            return None;
        }
        // The answer that confirms may have appeared under a finger that is only tapping on.
        let is_repeated = self.taps.note(x, y, self.context.now);
        if is_repeated && self.navigator.panels.top_menu().is_some_and(|it| matches!(it.kind, MenuKind::Confirm(_))) {
            return None;
        }
        let moves_on = self.page().map(Page::action).is_some_and(|action| {
            action.reads_on() || matches!(action, PageAction::Continue | PageAction::DismissResult)
        });
        match (target, self.navigator.panels.top_mut()) {
            (Some(Target::Option(index)), _) => return self.pick(index),
            (Some(Target::Button(button)), _) => return self.press(button),
            (Some(Target::Menu), _) => return self.open_the_menu(),
            (Some(Target::Cursor(row)), Some(Panel::Menu(menu))) => menu.move_to(row),
            (_, Some(Panel::Reader(reader))) => return reader.tap(Button::Three),
            _ if moves_on => return self.press(Button::Action),
            _ => _ = self.skip_animation(),
        }
        None
    }

    pub fn pick(&mut self, index: usize) -> Option<Action> {
        self.context.note_activity();
        // A screen reader has all the options while the text is still being typed, so its pick counts.
        let is_typing = self.page().is_some_and(Page::is_typing);
        let shows_a_throw = self.page().is_some_and(|page| page.throwing.is_some());
        let is_too_soon = self.is_too_soon() && !shows_a_throw;
        if (self.skip_animation() && !is_typing) || is_too_soon || self.takes_a_choice_back() {
            return None;
        }
        match (self.navigator.panels.top_mut(), self.navigator.activity.session_mut()) {
            (Some(Panel::Menu(menu)), _) => menu.select(index),
            (Some(_), _) => Some(Route::Back.into()),
            (None, session) => session?.pick(index, self.context, self.output),
        }
    }

    pub fn open_the_menu(&mut self) -> Option<Action> {
        self.context.note_activity();
        (!self.navigator.panels.awaits_an_answer()).then(|| MenuKind::Main.into())
    }

    pub fn focus(&mut self, row: usize) -> Option<Action> {
        self.context.note_activity();
        match (self.navigator.panels.top_mut(), self.navigator.activity.session_mut()) {
            (Some(Panel::Menu(menu)), _) => menu.move_to(row),
            (None, Some(session)) => session.page.show_option(row),
            _ => {}
        }
        None
    }

    pub fn retype(&mut self, text: &str) -> Option<Action> {
        self.context.note_activity();
        self.navigator.panels.top_menu_mut()?.retype(text)
    }

    /// A letter key, or Backspace.
    pub fn edit_a_name(&mut self, edit: Edit) -> Option<Action> {
        self.context.note_activity();
        self.navigator.panels.top_menu_mut()?.take_key(edit)
    }

    pub fn type_a_line(&mut self, text: &str) -> Option<Action> {
        let text = text.trim().chars().filter(|c| !c.is_control()).take(NAME_CHARACTERS).collect();
        self.navigator.panels.top_menu()?.take_line(text)
    }

    fn follow(&mut self, gesture: Gesture) -> Option<Action> {
        let change = match gesture {
            Gesture::Tap(button) => return self.tap(button),
            Gesture::OpenMenu => return self.open_the_menu(),
            Gesture::ToggleVoice if self.context.is_by_ear() => return None,
            Gesture::ToggleVoice => {
                ProfileAction::Set(Setting::SelfVoicing, u16::from(!self.context.profiles.personal().self_voicing))
            }
            Gesture::Quieter => ProfileAction::ChangeVolume(-VOLUME_STEP),
            Gesture::Louder => ProfileAction::ChangeVolume(VOLUME_STEP),
        };
        Some(change.into())
    }

    fn takes_a_choice_back(&mut self) -> bool {
        let session = self.navigator.activity.session_mut().filter(|_| self.navigator.panels.is_empty());
        session.is_some_and(|session| session.note_a_press(self.context, self.output))
    }

    fn tap(&mut self, button: Button) -> Option<Action> {
        if self.takes_a_choice_back() {
            return None;
        }
        match (self.navigator.panels.top_mut(), self.navigator.activity.session_mut(), button.slot()) {
            (Some(Panel::Menu(menu)), ..) => menu.tap(button),
            (Some(Panel::Reader(reader)), ..) => reader.tap(button),
            (None, Some(session), Some(slot)) => session.press_choice(slot, self.context, self.output),
            (None, Some(session), None) => session.act(self.context, self.output),
            (Some(Panel::Splash { .. }), ..) | (None, None, _) => None,
        }
    }

    fn page(&self) -> Option<&Page> {
        Some(&self.navigator.visible_session()?.page)
    }

    pub fn is_too_soon(&self) -> bool {
        self.output.transition.too_soon_until(self.context.now).is_some()
    }

    /// Whether the button takes an option or a row here, or rolls.
    fn would_choose(&self, button: Button) -> bool {
        match (self.navigator.panels.top_menu(), self.page()) {
            (Some(menu), _) => menu.would_choose(button),
            (_, Some(page)) if button == Button::Action || page.takes_any_button() => {
                matches!(page.action(), PageAction::Roll | PageAction::Continue)
            }
            (_, Some(page)) => !page.action().reads_on() && page.action() != PageAction::DismissResult,
            (None, None) => false,
        }
    }

    /// Finishes a splash, a logo, a throw or typing, and says whether there was one.
    fn skip_animation(&mut self) -> bool {
        match (self.navigator.panels.top(), &mut self.navigator.activity) {
            (Some(Panel::Splash { .. }), _) => self.navigator.go(Route::Close, self.context, self.output),
            (Some(_), _) | (None, Activity::Idle) => return false,
            (None, Activity::Opening(opening)) => opening.skip_logo(self.context.now),
            (None, Activity::Playing(session)) => {
                if session.page.is_typing() {
                    self.output.transition.guard(self.context.now);
                }
                return session.page.skip_animation();
            }
        }
        true
    }
}
