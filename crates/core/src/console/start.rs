//! The first screens: a game or the library, under whatever must be asked or told first.

use std::time::Duration;

use super::context::Context;
use super::gate::Guarded;
use super::navigator::Navigator;
use super::output::Output;
use super::panels::Panel;
use super::route::{MenuKind, Route, Text};
use crate::setup::{Mounting, Setup};

const SPLASH: Duration = Duration::from_millis(1500);

pub(super) fn open_the_first_screens(
    mut setup: Setup,
    navigator: &mut Navigator,
    context: &mut Context,
    output: &mut Output,
) {
    let is_player_named = setup.player.is_some() || setup.skips_opening;
    let guarded_player = setup.player.take_if(|player| context.profiles.may_see_more(player.as_deref()));
    if let Some(player) = setup.player {
        context.profiles.visit_as(player);
    }
    // A listener could not answer, and may become another player only through the gate.
    let asks_who_is_playing = !is_player_named && !context.is_listener() && context.profiles.everyone().len() > 1;
    let named = setup.game.filter(|_| !setup.only_lists_the_game);
    let game = named.or_else(|| navigator.interrupted_game(context).filter(|_| !asks_who_is_playing));
    let game = game.filter(|_| guarded_player.is_none());

    if game.as_ref().is_none_or(|listing| listing.game.is_err() || context.profiles.hides_listing(listing)) {
        navigator.go(Route::Library, context, output);
    }
    if let Some(listing) = game {
        navigator.go(Route::Launch(listing), context, output);
    } else if let Some(picture) = setup.host_assets.splash().filter(|_| context.capabilities.display) {
        navigator.panels.open(Panel::Splash { picture, until: context.now + SPLASH });
    }
    if asks_who_is_playing {
        navigator.go(Route::Menu(MenuKind::WhoIsPlaying), context, output);
    }
    if let Some(player) = guarded_player {
        navigator.go(Route::Gate(Guarded::Visiting(player)), context, output);
    }

    // The last of these is answered first.
    if let Some(news) = &setup.news {
        navigator.panels.open_on_top(Panel::text(Text::news(context.locale(), news)));
    }
    if matches!(setup.mounting, Some(Mounting::Guessed(_))) && context.settings().rotation.is_none() {
        navigator.panels.open_on_top(Panel::text(Text::rotation(context.locale())));
    }
    if setup.asks_language {
        navigator.panels.open_on_top(Panel::menu(MenuKind::Language { is_first_start: true }));
    }
    // There is nothing to fade from.
    output.transition.cut();
}
