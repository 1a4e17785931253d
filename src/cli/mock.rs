//! `dm-console mock`: the whole box in a window.

use std::path::PathBuf;

use anyhow::{Context, Result};
use dm_core::base::Size;
use dm_core::cartridge::Listing;
use dm_core::{Event, Mounting};

use super::WrongUsage;
use super::playing::{Playing, require_game, several_games};
use crate::author::NewErrors;
use crate::executor::{Executor, Start};
use crate::files;
use crate::hal::window::{self, Plan, Power, SharedBox};

#[derive(clap::Args)]
pub struct Args {
    /// The game to open, or a folder of games; with none, the library of bundled games
    #[arg(env = "DM_GAME")]
    game: Option<std::ffi::OsString>,
    /// Start with this folder or zip plugged in as a stick
    #[arg(long, value_name = "PATH")]
    stick: Vec<PathBuf>,
    /// Reload the game whenever one of its files is saved
    #[arg(long, requires = "game")]
    watch: bool,
    /// Start on this page
    #[arg(long, value_name = "ID", requires = "game")]
    page: Option<String>,
    /// The size of the upright display, which the window scales [default: the config's, else 720x1280]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    #[command(flatten)]
    playing: Playing,
}

pub fn run(args: Args) -> Result<()> {
    let mut game = args.game.filter(|game| !game.is_empty()).map(PathBuf::from);
    // An author's playtests leave the player's saves alone.
    let is_playtest = args.watch || args.page.is_some();
    let playing = if is_playtest { args.playing } else { args.playing.with_saves()? };
    let config = playing.config()?;
    let mut plan = Plan::new(&config.hardware, &config.changed_keys, config.rotation, args.size);
    plan.data_dir = playing.data_dir.as_ref().map(std::path::absolute).transpose()?;
    if config.changed_keys.iter().any(|key| key == "hardware.sticks_dir") && !plan.sticks_dir.is_dir() {
        tracing::warn!("`sticks_dir` is {:?}, but there is no such folder yet", plan.sticks_dir);
    }
    if let Some(remark) = plan.remark() {
        tracing::warn!("{remark}");
    }
    // Whoever names a game wants to play it, and is spared the emblem and the questions of a first start.
    let is_a_game_named = game.is_some();
    let is_upright = is_a_game_named || config.rotation.is_some();
    let mounting = if is_upright { Mounting::Configured(plan.mounting) } else { Mounting::Guessed(plan.mounting) };
    let power_on = move |game: &Option<PathBuf>| {
        let mut start = playing.power_on(&config, game.as_deref(), mounting);
        start.setup.asks_language &= !is_a_game_named;
        start
    };

    let mut start = power_on(&game);
    if start.setup.stored.settings.rotation.is_some_and(|chosen| chosen != plan.mounting) {
        tracing::warn!("the rotation that was chosen in Settings does not suit this panel, so the picture is turned");
    }
    // A folder of several games is played as a stick.
    let folder_of_games = game.take_if(|folder| !is_playtest && several_games(&start, folder).is_some());
    if folder_of_games.is_some() {
        start.setup.game = None;
    }
    let find = |stick: &PathBuf| stick.canonicalize().with_context(|| format!("{} cannot be opened", stick.display()));
    let sticks = args.stick.iter().chain(&folder_of_games).map(find).collect::<Result<_>>()?;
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

    let watched = game.clone().filter(|_| args.watch);
    window::show(plan, sticks, move |mut power| {
        power.skips_the_emblem = is_a_game_named;
        run_consoles(power, start, watched, || power_on(&game));
    })
}

/// Runs a console each time that the box is switched on, until the window is closed.
fn run_consoles(mut power: Power, first: Start, mut watched: Option<PathBuf>, power_on: impl Fn() -> Start) {
    let mut first = Some(first);
    let mut handover = None;
    while let Some((window, news)) = power.next_start() {
        let mut start = first.take().unwrap_or_else(&power_on);
        start.setup.news = news;
        if let Some(handover) = handover.take() {
            start.take_over(handover);
        }
        if let Some(game) = watched.take() {
            watch(game, &start, power.mock_box.clone());
        }
        let mut executor = Executor::new(window, start);
        executor.run();
        handover = Some(executor.hand_over());
    }
}

/// Tells whichever console is running of each edit, and of the errors that it brings.
fn watch(game: PathBuf, start: &Start, mock_box: SharedBox) {
    let mut errors = NewErrors::default();
    let mut tell_errors = move |listing: &Listing, mock_box: &SharedBox| {
        let found = errors.in_game(listing);
        if !found.is_empty() {
            mock_box.post(Event::ErrorsFound(found));
        }
    };
    if let Some(listing) = &start.setup.game {
        tell_errors(listing, &mock_box);
    }
    files::watch(game, start.setup.host_assets.clone(), move |listing| {
        mock_box.post(Event::Reloaded(listing.clone()));
        tell_errors(&listing, &mock_box);
    });
}
