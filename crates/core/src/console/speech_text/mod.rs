//! What there is to say of each screen, with the console's words and the game's each in their own language.

mod menus;
mod pages;

use super::activity::Activity;
use super::context::Context;
use super::output::{Line, Part, Passage, Script};
use super::panels::Panel;
use super::route::Purpose;
use crate::base::{Language, Locale, Utterance};
use crate::view::Bar;

/// Once so many sentences of a page are ready, the rest can be made while those are heard.
const SENTENCES_PREPARED: usize = 3;

pub(super) struct SpeechWriter<'a> {
    pub context: &'a Context,
    pub locale: Locale,
    pub game_language: Language,
}

impl SpeechWriter<'_> {
    /// For whatever shows in place of a page.
    pub fn own_screen(&self, panel: Option<&Panel>, activity: &Activity, bar: &Bar) -> Script {
        match (panel, activity) {
            (Some(Panel::Menu(menu)), _) => self.menu(menu, bar),
            (Some(Panel::Reader(reader)), _) if reader.purpose != Purpose::Goodnight => {
                let text = reader.screens.get(reader.text_screen).map_or("", |screen| &screen.text);
                let text = if reader.purpose == Purpose::Reading { self.quoted(text) } else { self.own(text) };
                let mut focus = vec![text];
                if !self.context.is_listener() {
                    focus.extend(self.buttons(bar));
                } else if reader.purpose != Purpose::Sleep {
                    focus.push(self.for_a_child("child-go-on", "child-go-on-by-touch"));
                }
                Script { setting: vec![self.quoted(&reader.document.title)], focus }
            }
            (None, Activity::Opening(opening)) => {
                Script { setting: vec![self.quoted(opening.game.cartridge.story.title())], focus: Vec::new() }
            }
            _ => Script::default(),
        }
    }

    /// How whatever can be said after the next press begins. The first sentence of each comes before the second of any.
    pub fn upcoming(&self, panel: Option<&Panel>, activity: &Activity) -> Vec<Utterance> {
        let each = match (panel, activity.session()) {
            (Some(Panel::Menu(menu)), _) => self.after_the_row(menu),
            (None, Some(session)) => self.after_the_page(session),
            _ => Vec::new(),
        };
        let each: Vec<_> = each.iter().map(|passages| Line::all_of(passages, Part::Setting)).collect();
        let in_turn = (0..SENTENCES_PREPARED).flat_map(|at| each.iter().filter_map(move |lines| lines.get(at)));
        in_turn.filter(|line| line.recording.is_none()).map(|line| line.utterance.clone()).collect()
    }

    pub fn own(&self, text: &str) -> Passage {
        Passage::new(text, self.locale.language())
    }

    /// For words that are the game's, unless the console has put some of its own there.
    fn quoted(&self, text: &str) -> Passage {
        let is_foreign = self.game_language.code() != self.locale.language().code();
        if is_foreign && self.locale.has_text(text) { self.own(text) } else { Passage::new(text, &self.game_language) }
    }

    /// A game may name its own roll.
    fn buttons(&self, bar: &Bar) -> Vec<Passage> {
        if !self.context.capabilities.buttons {
            return Vec::from_iter((!bar.opens_the_menu).then(|| self.quoted(&bar.action)));
        }
        if bar.asks_for_roll {
            return vec![self.own(&self.locale.format("action-does", &[("label", &"")])), self.quoted(&bar.action)];
        }
        vec![self.own(&bar.in_words(self.locale))]
    }

    fn for_a_child(&self, with_buttons: &'static str, by_touch: &'static str) -> Passage {
        self.own(self.locale.text(if self.context.capabilities.buttons { with_buttons } else { by_touch }))
    }

    /// Puts a button's number before its words, and lights up the option at this index meanwhile.
    fn on_a_button(&self, button: usize, is_open: bool, option: Option<usize>, words: Vec<Passage>) -> Vec<Passage> {
        let id = match (self.context.capabilities.buttons, is_open) {
            (true, true) => "voice-button",
            (true, false) => "voice-button-locked",
            (false, true) => "voice-option",
            (false, false) => "voice-option-locked",
        };
        let number = self.own(&self.locale.format(id, &[("button", &button)]));
        [number].into_iter().chain(words).map(|passage| Passage { option, ..passage }).collect()
    }
}
