//! Several players on one console, and naming them on four buttons.

use super::{Deed, Menu, MenuKind, Named, Question};
use crate::console::Console;
use crate::console::panel::Panel;
use crate::saves::Whose;
use crate::view::ListShape;
use crate::wording::{self, menus};

const LONGEST_NAME: usize = 16;

impl Console {
    pub(super) fn players_menu(&self) -> Menu {
        let mut menu = Menu::titled(self.story_word(|words| &words.who_is_playing, "Who is playing?"))
            .noted("Each player has their own saves.");
        for player in [None].into_iter().chain(self.settings.players.iter().cloned().map(Some)) {
            let is_current = player == self.settings.player;
            if is_current {
                menu.first = menu.deeds.len();
            }
            let label = player.clone().unwrap_or_else(|| "Guest".to_owned());
            let deed = if is_current { Deed::Back } else { Deed::SwitchPlayer(player) };
            menu.add(label, deed).value = is_current.then(|| "Playing".to_owned());
        }
        menu.add(
            self.story_word(|words| &words.new_player, "New player"),
            Deed::Open(MenuKind::Name(Named::NewPlayer, String::new())),
        );
        if let Some(name) = &self.settings.player {
            menu.add(
                format!("Remove {name}"),
                Deed::Open(MenuKind::Confirm(Question::Clear(Whose::Player(name.clone())))),
            );
        }
        self.offer_to_restore(&mut menu);
        menu
    }

    pub(super) fn offer_to_restore(&self, menu: &mut Menu) {
        if let Some(clearing) = &self.saves.catalogue().cleared {
            menu.add(menus::restore(&clearing.whose), Deed::Restore);
        }
    }

    /// A name that is not yet known makes a new player.
    pub(super) fn switch_player(&mut self, player: Option<String>) {
        player.iter().for_each(|name| self.settings.add_player(name));
        self.settings.player = player;
        self.store_settings();
        self.reopen(None);
    }

    /// Each word starts with a capital, so that no key is needed for case.
    pub(super) fn type_letter(&mut self, letter: char) {
        if let Some(Panel::Menu(menu)) = self.panels.last_mut()
            && let MenuKind::Gate(gate) = &mut menu.kind
        {
            gate.typed.push(letter);
            match (gate.verdict(), gate.clears.clone()) {
                (Some(true), whose) => return self.clear(whose),
                (Some(false), _) => {
                    self.notices.post(wording::WRONG_ANSWER);
                    return self.go_back();
                }
                (None, _) => {}
            }
        }
        if let Some(Panel::Menu(menu)) = self.panels.last_mut()
            && let MenuKind::Name(_, name) = &mut menu.kind
            && name.chars().count() < LONGEST_NAME
        {
            match (name.is_empty() || name.ends_with([' ', '-']), letter) {
                (true, ' ' | '-') => {}
                (true, _) => name.push(letter),
                (false, _) => name.extend(letter.to_lowercase()),
            }
        }
        self.rebuild_menus();
    }
}

pub(super) fn name_menu(named: Named, name: &str, accept: &str) -> Menu {
    let mut menu = Menu::titled("What is your name?").noted(format!("{name}_")).shaped(ListShape::Keys);
    for letter in 'A'..='Z' {
        menu.add(letter, Deed::Type(letter));
    }
    menu.add("Hyphen", Deed::Type('-'));
    menu.add("Space", Deed::Type(' '));
    let name = name.trim_end_matches([' ', '-']);
    let done = match named {
        _ if name.is_empty() => Deed::Nothing,
        Named::NewPlayer => Deed::SwitchPlayer(Some(name.to_owned())),
        Named::Hero => Deed::GiveName(name.to_owned()),
    };
    menu.add(accept, done);
    menu
}
