//! Several players on one console, and naming them on four buttons.

use super::{Deed, Menu, MenuKind, Named, Question};
use crate::console::Console;
use crate::console::panel::Panel;
use crate::view::ListShape;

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
            menu.add(format!("Remove {name}"), Deed::Open(MenuKind::Confirm(Question::RemovePlayer(name.clone()))));
        }
        menu
    }

    /// A name that is not yet known makes a new player.
    pub(super) fn switch_player(&mut self, player: Option<String>) {
        let players = &mut self.settings.players;
        players.extend(player.clone().filter(|name| !players.contains(name)));
        self.settings.player = player;
        self.store_settings();
        self.reopen();
    }

    /// Each word starts with a capital, so that no key is needed for case.
    pub(super) fn type_letter(&mut self, letter: char) {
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
