//! Routes the player's input to the page or the panel that is showing.

use dm_story::limits::NAME_CHARACTERS;

use super::activity::Activity;
use super::buttons::{Gesture, PressContext};
use super::menu::{Edit, Guarded, MenuAction, MenuKind, Named, Setting};
use super::page::Page;
use super::panels::{Panel, Purpose};
use super::{Console, PageAction};
use crate::base::Button;
use crate::saves::Request;
use crate::view::{Screen, Target};

/// One press changes the volume by this many percent.
const VOLUME_STEP: i16 = 10;

impl Console {
    pub(super) fn press(&mut self, button: Button) {
        self.services.note_activity();
        self.voice.hush(&mut self.services.outbox);
        let is_too_soon = self.services.too_soon_until().is_some() && self.would_choose(button);
        let page = self.visible_session().map(|session| &session.page);
        let context = PressContext {
            every_button_is_action: page.is_some_and(Page::takes_any_button),
            would_roll: page.is_some_and(|page| page.action() == PageAction::Roll),
            moves_a_cursor: self.panels.top_menu().is_some_and(|menu| menu.list.shape.has_cursor()),
            is_in_a_long_list: self.panels.top_menu().is_some_and(|menu| menu.list.is_long()),
            is_no_tap: self.skip_animation() || is_too_soon,
        };
        if let Some(gesture) = self.buttons.press(button, context, self.services.now) {
            self.perform_gesture(gesture);
        }
    }

    /// Whether the button takes an option or a row here, or rolls.
    fn would_choose(&self, button: Button) -> bool {
        match (self.panels.top_menu(), self.visible_session().map(|session| &session.page)) {
            (Some(menu), _) => menu.would_choose(button),
            (_, Some(page)) if button == Button::Action || page.takes_any_button() => {
                matches!(page.action(), PageAction::Roll | PageAction::Continue)
            }
            (_, Some(page)) => !page.action().reads_on() && page.action() != PageAction::DismissResult,
            (None, None) => false,
        }
    }

    pub(super) fn release(&mut self, button: Button) {
        if let Some(gesture) = self.buttons.release(button) {
            self.perform_gesture(gesture);
        }
    }

    pub(super) fn perform_gesture(&mut self, gesture: Gesture) {
        match gesture {
            Gesture::Tap(button) => self.tap(button),
            Gesture::OpenMenu if self.panels.awaits_an_answer() => {}
            Gesture::OpenMenu => self.open_menu(MenuKind::Main),
            Gesture::ToggleVoice => self.set(Setting::SelfVoicing, u16::from(!self.services.personal().self_voicing)),
            Gesture::Quieter => self.change_volume(-VOLUME_STEP),
            Gesture::Louder => self.change_volume(VOLUME_STEP),
        }
    }

    /// A touch beside every target moves things on, but never rolls, chooses or leaves a screen.
    pub(super) fn touch(&mut self, (x, y): (i32, i32), target: Option<Target>) {
        self.services.note_activity();
        // The answer that confirms may have appeared under a finger that is only tapping on.
        let is_repeated = self.taps.note(x, y, self.services.now);
        if is_repeated && self.screen() == Screen::Confirm {
            return;
        }
        let moves_on = |action: PageAction| {
            action.reads_on() || matches!(action, PageAction::Continue | PageAction::DismissResult)
        };
        match (target, self.page_action(), self.panels.top_mut()) {
            (Some(Target::Option(index)), ..) => self.pick(index),
            (Some(Target::Button(button)), ..) => self.press(button),
            (Some(Target::Menu), ..) => self.open_menu(MenuKind::Main),
            (Some(Target::Cursor(row)), _, Some(Panel::Menu(menu))) => _ = menu.select(row),
            (_, _, Some(Panel::Reader(_))) => self.tap(Button::Three),
            (_, Some(action), _) if moves_on(action) => self.press(Button::Action),
            _ => _ = self.skip_animation(),
        }
    }

    pub(super) fn pick(&mut self, index: usize) {
        self.services.note_activity();
        // A screen reader has all the options while the text is still being typed, so its pick counts.
        let is_typing = self.visible_session().is_some_and(|session| session.page.is_typing());
        let is_too_soon = self.services.too_soon_until().is_some() && self.screen() != Screen::Result;
        if (self.skip_animation() && !is_typing) || is_too_soon {
            return;
        }
        let action = match (self.panels.top_mut(), self.activity.session_mut()) {
            (Some(Panel::Menu(menu)), _) => menu.select(index),
            (Some(_), _) => Some(MenuAction::Back),
            (None, Some(session)) => session.pick(index, &mut self.services),
            (None, None) => None,
        };
        if let Some(action) = action {
            self.perform(action);
        }
    }

    /// A story's question for a name takes the first letter too.
    pub(super) fn take_letter(&mut self, letter: char) {
        if !(letter.is_alphabetic() || matches!(letter, '-' | '\'')) {
            return;
        }
        if self.panels.top_menu().is_some_and(|menu| menu.kind == MenuKind::NamePrompt) {
            self.open_menu(MenuKind::Name(Named::Hero, String::new()));
        }
        self.edit_name(Edit::Type(letter));
    }

    pub(super) fn erase_letter(&mut self) {
        self.edit_name(Edit::Delete);
    }

    fn edit_name(&mut self, edit: Edit) {
        if self.panels.top_menu().is_some_and(|menu| matches!(menu.kind, MenuKind::Name(..))) {
            self.services.note_activity();
            self.perform(MenuAction::Edit(edit));
        }
    }

    pub(super) fn take_typed(&mut self, text: &str) {
        let Some(menu) = self.panels.top_menu() else { return };
        let text: String = text.trim().chars().filter(|c| !c.is_control()).take(NAME_CHARACTERS).collect();
        let action = match &menu.kind {
            // The first row has the usual name, if there is one.
            MenuKind::NamePrompt if text.is_empty() => MenuAction::GiveName(
                menu.list
                    .rows
                    .first()
                    .filter(|_| menu.list.rows.len() > 1)
                    .map(|row| row.label.clone())
                    .unwrap_or_default(),
            ),
            MenuKind::Name(..) | MenuKind::Gate(_) if text.is_empty() => MenuAction::Back,
            MenuKind::NamePrompt => MenuAction::GiveName(text),
            MenuKind::Name(named, _) => named.action(text),
            MenuKind::Gate(gate) => gate.answer(&text),
            _ => return,
        };
        self.perform(action);
    }

    pub(super) fn go_back(&mut self) {
        let is_at_the_bottom = self.panels.depth() <= usize::from(matches!(self.activity, Activity::Idle));
        match self.panels.top() {
            Some(Panel::Menu(menu)) if menu.kind.opens_a_game() => self.show_library(),
            Some(panel) if panel.is_for(Purpose::Sleep) => self.perform(MenuAction::OpenGate(Guarded::Waking)),
            _ if is_at_the_bottom => self.open_menu(MenuKind::Main),
            _ => self.panels.close_top(&mut self.services),
        }
    }

    pub(super) fn open_menu(&mut self, kind: MenuKind) {
        // Another program may have changed the players or the rules that it shows.
        self.services.saves.send(Request::Refresh);
        self.panels.open_menu(kind, &mut self.services);
    }

    /// Finishes a splash, a logo, a throw or typing, and says whether there was one.
    fn skip_animation(&mut self) -> bool {
        match &mut self.activity {
            _ if !self.panels.is_empty() => self.panels.skip_splash(&mut self.services),
            Activity::Opening(opening) => {
                opening.skip_logo(self.services.now);
                true
            }
            Activity::Playing(session) => {
                if session.page.is_typing() {
                    self.services.note_new_sight();
                }
                session.page.skip_animation()
            }
            Activity::Idle => false,
        }
    }

    fn tap(&mut self, button: Button) {
        let action = match (self.panels.top_mut(), self.activity.session_mut(), button.slot()) {
            (Some(Panel::Menu(menu)), ..) => menu.tap(button),
            (Some(Panel::Reader(reader)), ..) if reader.purpose == Purpose::Rotation => {
                return self.tap_on_rotation(button);
            }
            (Some(Panel::Reader(reader)), ..) => reader.tap(button),
            (None, Some(session), Some(slot)) => session.press_choice(slot, &mut self.services),
            (None, Some(session), None) => session.act(&mut self.services),
            (Some(Panel::Splash { .. }), ..) | (None, None, _) => None,
        };
        if let Some(action) = action {
            self.perform(action);
        }
    }

    fn tap_on_rotation(&mut self, button: Button) {
        match (self.services.host.rotation(), button) {
            (Some(rotation), Button::One) => self.services.rotate(rotation.turned(3)),
            (Some(rotation), Button::Three | Button::Action) => self.services.rotate(rotation.turned(1)),
            (rotation, _) => {
                self.services.change_settings(|settings| settings.rotation = rotation);
                self.go_back();
            }
        }
    }
}
