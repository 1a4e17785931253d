use std::path::PathBuf;
use std::sync::mpsc::Sender;

use anyhow::Result;
use dm_core::Event;
use dm_core::base::Size;
use dm_core::cartridge::Listing;

use super::WrongUsage;
use super::playing::{Playing, require_game, several_games};
use crate::author::NewErrors;
use crate::executor::Executor;
use crate::files;
use crate::hal::{Hardware, window};

#[derive(clap::Args)]
pub struct Args {
    /// The game to open, or a folder of games; with none, the library of bundled games
    #[arg(env = "DM_GAME")]
    game: Option<std::ffi::OsString>,
    /// Reload the game whenever one of its files is saved
    #[arg(long, requires = "game")]
    watch: bool,
    /// Start on this page
    #[arg(long, value_name = "ID", requires = "game")]
    page: Option<String>,
    /// The size of the display, which the window scales
    #[arg(long, value_name = "WxH", default_value = "720x1280")]
    size: Size,
    #[command(flatten)]
    playing: Playing,
}

pub fn run(args: Args) -> Result<()> {
    let game = args.game.filter(|game| !game.is_empty()).map(PathBuf::from);
    // An author's playtests leave the player's saves alone.
    let is_playtest = args.watch || args.page.is_some();
    let playing = if is_playtest { args.playing } else { args.playing.with_saves()? };
    let config = playing.config()?;
    let mut start = playing.start(&config, game.as_deref());
    start.setup.asks_language = game.is_none() && config.locale().is_none();
    // A folder of several games is played as a stick would be.
    let stick = game.clone().filter(|folder| !is_playtest && several_games(&start, folder).is_some());
    start.setup.game.take_if(|_| stick.is_some());
    if !args.watch || !game.as_ref().is_some_and(|game| game.exists()) {
        require_game(&start)?;
    }
    if let (Some(page), Some(cartridge)) = (&args.page, start.setup.game.as_ref().and_then(Listing::cartridge))
        && !cartridge.story.page_ids().contains(page)
    {
        return Err(WrongUsage(format!("--page names {page:?}, but the game has no such page")).into());
    }
    start.setup.skips_opening = is_playtest;
    start.setup.first_page = args.page;
    window::show(args.size, move |window| {
        if let Some(game) = game.filter(|_| args.watch) {
            let events = window.events();
            let mut errors = NewErrors::default();
            let mut tell_errors = move |listing: &Listing, events: &Sender<Event>| {
                let found = errors.in_game(listing);
                found.is_empty() || events.send(Event::ErrorsFound(found)).is_ok()
            };
            if let Some(listing) = &start.setup.game {
                tell_errors(listing, &events);
            }
            files::watch(game, start.setup.host_assets.clone(), move |listing| {
                events.send(Event::Reloaded(listing.clone())).is_ok() && tell_errors(&listing, &events)
            });
        }
        if let Some(stick) = stick {
            let _ = window.events().send(Event::StickInserted(stick));
        }
        Executor::new(window, start).run();
    })
}
