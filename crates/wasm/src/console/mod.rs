//! The browser as a host of the core: it turns the page's messages into events, and effects into work for the page.

mod effects;
mod fonts;
mod games;
mod imports;
mod mirror;
mod pixels;
pub mod protocol;

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use dm_core::base::{Capabilities, Jump, Language, Locale, Size};
use dm_core::cartridge::{Cartridge, HostAssets, Listing, Listings};
use dm_core::media::ThemeAssets;
use dm_core::media::fonts::Font;
use dm_core::media::typography::Typography;
use dm_core::saves::Store;
use dm_core::{Core, Event, JobId, JobResult, Setup};
use dm_story::{Route, Step};
use image::RgbaImage;

use self::fonts::FontSearch;
use self::imports::LocalStorage;
use self::mirror::Mirror;
use self::pixels::{canvas, picture};
use self::protocol::{Answer, ElementReply, Message, OpenedFiles, PageEffect, Start, ThemePart};
use crate::files::{self, EditedFolder, FileId};
use crate::route::PageRoute;

thread_local! {
    static HOST: RefCell<Option<BrowserHost>> = const { RefCell::new(None) };
    /// The page sends the first screen's typefaces before it starts the console.
    static FIRST_TYPEFACES: RefCell<BTreeMap<String, Font>> = const { RefCell::new(BTreeMap::new()) };
}

pub fn call(message: &str, bytes: &[u8], now: Duration) -> String {
    let message = serde_json::from_str(message).expect("the page keeps to the protocol");
    let answer = HOST.with_borrow_mut(|host| {
        match (message, host.as_mut()) {
            (Message::Typeface { name }, None) => {
                FIRST_TYPEFACES.with_borrow_mut(|typefaces| typefaces.insert(name, font(bytes)));
            }
            (Message::Unpack { file }, Some(host)) => return host.unpack(file, now),
            (Message::Start(start), _) => *host = Some(BrowserHost::new(start, now)),
            (message, Some(host)) => host.take(message, bytes, now),
            (_, None) => {}
        }
        host.as_mut().map_or_else(Answer::default, |host| host.carry_out_effects(now))
    });
    serde_json::to_string(&answer).expect("an answer is plain data")
}

struct BrowserHost {
    core: Core,
    store: Store,
    host_assets: Arc<HostAssets>,
    /// The files of the game that the workbench is trying.
    edited: EditedFolder,
    themes: HashMap<JobId, LoadingTheme>,
    /// What the document was last told.
    font_search: Option<FontSearch>,
    mirror: Option<Mirror>,
    /// The page reads these two out of this program's memory.
    rgba: Vec<u8>,
    /// A backup, or a file from a zip.
    file: Vec<u8>,
}

/// The parts of a game's look that the page has loaded so far.
struct LoadingTheme {
    cartridge: Arc<Cartridge>,
    font: Option<Vec<u8>>,
    bezels: [Option<RgbaImage>; 2],
}

impl BrowserHost {
    fn new(start: Start, now: Duration) -> Self {
        let host_assets = Arc::new(games::host_assets(&start));
        let mut store = Store::new(Box::new(LocalStorage));
        let games =
            start.games.iter().map(|game| games::load(files::folder(&game.files), &game.main_file, &host_assets));
        let listings: Vec<_> = games.collect();
        let game = listings.first().filter(|_| !start.opens_games).cloned();
        if let Some(Listing { game: Ok(only), .. }) = game.as_ref().filter(|_| !start.is_playtest) {
            store.limit_to(only.key.clone());
        }
        let setup = Setup {
            capabilities: Capabilities {
                buttons: start.fingertip.is_none(),
                fingertip: start.fingertip,
                workbench: start.has_workbench,
                backup_files: true,
                game_files: start.opens_games,
                ..Capabilities::PLAYER
            },
            typography: Typography {
                typefaces: FIRST_TYPEFACES.take(),
                word_breaks: fonts::word_breaks,
                alphabetical_order: fonts::alphabetical_order,
            },
            resumes_last_game: start.opens_games,
            host_assets: host_assets.clone(),
            stored: store.load(),
            prefers_reduced_motion: start.prefers_reduced_motion,
            game,
            opened: start.opened.iter().map(|it| (it.name.clone(), games::search(&it.files, &host_assets))).collect(),
            bundled: Listings::new(|| listings),
            seed: start.seed.parse().unwrap_or(start.nonce),
            nonce: start.nonce,
            locale: start.languages.iter().find_map(|tag| Locale::of(&Language::parse(tag)?)).unwrap_or_default(),
            skips_opening: start.is_playtest,
            ..Setup::default()
        };

        Self {
            core: Core::new(setup, start.size, now),
            store,
            host_assets,
            edited: Default::default(),
            themes: Default::default(),
            font_search: None,
            mirror: Default::default(),
            rgba: Default::default(),
            file: Default::default(),
        }
    }

    fn unpack(&mut self, file: FileId, now: Duration) -> Answer {
        let mut answer = self.carry_out_effects(now);
        if let Some(bytes) = games::unpack(file) {
            self.file = bytes;
            answer.effects.push(PageEffect::Unpacked { address: self.file.as_ptr().addr(), length: self.file.len() });
        }
        answer
    }

    fn take(&mut self, message: Message, bytes: &[u8], now: Duration) {
        let event = match message {
            Message::Pressed { button } => Event::Pressed(button),
            Message::Released { button } => Event::Released(button),
            Message::PointerDown { x, y } => Event::PointerDown { x, y },
            Message::PointerUp => Event::PointerUp,
            Message::Finger { finger } => Event::Finger(finger),
            Message::Focused { index } => Event::Focused(index),
            Message::Typing { text } => Event::Typing(text),
            Message::Typed { text } => Event::Typed(text),
            Message::Leave => Event::Leave,
            Message::OpenMenu => Event::OpenMenu,
            Message::Reconnected => Event::Reconnected,
            Message::Picked { index } => Event::Picked(index),
            Message::Letter { letter } => Event::Letter(letter),
            Message::Erase => Event::Erase,
            Message::Back => Event::Back,
            Message::Resized { size, fingertip } => {
                if let Some(fingertip) = fingertip {
                    self.core.handle_event(Event::Zoomed(fingertip), now);
                }
                Event::Resized(size)
            }
            Message::Opened(OpenedFiles { name, files }) => match games::backup_among(&files) {
                Some((name, zip)) => Event::BackupDropped { name, zip },
                None => Event::FilesOpened(name, games::search(&files, &self.host_assets)),
            },
            Message::Refused { cause } => Event::FilesRefused(cause),
            Message::Edited(game) => {
                Event::Reloaded(games::load(self.edited.update(&game.files), &game.main_file, &self.host_assets))
            }
            Message::Jumped { page, route } => Event::Jumped(route.map_or(Jump::ToPage(page), along)),
            Message::Backup { name } => Event::BackupChosen { name, zip: bytes.to_vec() },
            Message::Warning { warning } => Event::Warning(warning),
            Message::StoreChanged => Event::StoreChanged,
            Message::Picture { job, size } => Event::Finished(job, JobResult::Picture(picture(size, bytes))),
            Message::VideoFrame { job, size } => {
                Event::Finished(job, JobResult::VideoFrame(Arc::new(Mutex::new(Some(canvas(size, bytes))))))
            }
            Message::ThemePart { job, part, size } => {
                if let Some(theme) = self.themes.get_mut(&job) {
                    theme.take(part, size, bytes);
                }
                return;
            }
            Message::ThemeLoaded { job } => {
                let Some(LoadingTheme { cartridge, font, bezels }) = self.themes.remove(&job) else { return };
                Event::Finished(job, JobResult::Theme(Box::new(ThemeAssets::from_decoded(&cartridge, font, bezels))))
            }
            Message::Font { job, file } => {
                if let Some(search) = self.font_search.as_mut().filter(|search| search.job == job) {
                    search.loaded.insert(file, bytes.to_vec());
                }
                return;
            }
            Message::FontsLoaded { job } => {
                let Some(search) = self.font_search.take_if(|search| search.job == job) else { return };
                Event::Finished(job, JobResult::Fonts(search.finish()))
            }
            Message::Element { job, reply } => {
                let reply = serde_json::from_str(&reply);
                Event::Finished(job, reply.map_or(JobResult::Nothing, |ElementReply { face }| JobResult::Element(face)))
            }
            Message::ElementStopped { job, reason } => Event::Finished(job, JobResult::Element(Err(reason))),
            Message::Heard { job } => Event::Finished(job, JobResult::Heard),
            Message::Failed { job } => Event::Finished(job, JobResult::Nothing),
            Message::Typeface { name } => Event::TypefaceLoaded(name, font(bytes)),
            Message::Timeout | Message::Start(_) | Message::Unpack { .. } => Event::Timeout,
        };
        self.core.handle_event(event, now);
    }
}

fn font(bytes: &[u8]) -> Font {
    Arc::new(Cow::Owned(bytes.to_vec()))
}

fn along(PageRoute { faces, steps }: PageRoute) -> Jump {
    let mut route = Route::default();
    route.faces = faces;
    route.steps = steps.into_iter().map(|step| step.map_or(Step::Roll, Step::Choose)).collect();
    Jump::Along(route)
}

impl LoadingTheme {
    fn take(&mut self, part: ThemePart, size: Option<Size>, bytes: &[u8]) {
        let picture =
            || size.and_then(|size| RgbaImage::from_raw(size.width as u32, size.height as u32, bytes.to_vec()));
        match part {
            ThemePart::Font => self.font = Some(bytes.to_vec()),
            ThemePart::Bezel => self.bezels[0] = picture(),
            ThemePart::RollBezel => self.bezels[1] = picture(),
        }
    }
}
