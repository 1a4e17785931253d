//! Starts each of the core's jobs on a thread or in a process, and holds on to those that can be stopped.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use dm_core::base::{Asset, Utterance};
use dm_core::cartridge::HostAssets;
use dm_core::media::ThemeAssets;
use dm_core::media::fonts::{FontRequest, FoundFont, load_font, not_built_in, useful_fonts};
use dm_core::{Event, Job, JobId, JobResult};

use crate::files::{self, system_fonts};
use crate::hal::Hardware;
use crate::helpers::child::ChildGuard;
use crate::helpers::elements::RunningElement;
use crate::helpers::speech::Synthesizer;
use crate::helpers::{HostMedia, video};
use crate::priority;
use crate::replier::Replier;

/// How long a search gathers games before it first reports them, and then between reports.
const FIRST_REPORT: Duration = Duration::from_millis(40);
const NEXT_REPORT: Duration = Duration::from_millis(250);

/// What a console may use of the machine that it is on. By default it uses none, so that every run is the same.
#[derive(Default)]
pub struct Facilities {
    /// The program that decodes videos. With none, they are left as stills.
    pub video_decoder: Option<PathBuf>,
    pub synthesizer: Option<Synthesizer>,
    pub has_system_fonts: bool,
}

pub struct Jobs {
    host_assets: Arc<HostAssets>,
    facilities: Facilities,
    speaking: Option<JobId>,
    /// Dropping one of these stops its job.
    children: HashMap<JobId, ChildGuard>,
    elements: HashMap<JobId, RunningElement>,
}

impl Jobs {
    pub fn new(host_assets: Arc<HostAssets>, facilities: Facilities) -> Self {
        Self { host_assets, facilities, speaking: None, children: HashMap::new(), elements: HashMap::new() }
    }

    pub fn start(&mut self, id: JobId, job: Job, hardware: &mut impl Hardware) {
        let replier = Replier::new(id, hardware.events());
        match job {
            Job::Search(stick) => {
                let host_assets = self.host_assets.clone();
                replier.on_a_thread("search", move |replier| search(&stick, &host_assets, replier));
            }
            Job::LoadGame(load) => work(replier, move || JobResult::Game(load())),
            Job::LoadTheme(cartridge) => {
                work(replier, move || JobResult::Theme(Box::new(ThemeAssets::load(&HostMedia, &cartridge))))
            }
            Job::LoadPicture(request) => work(replier, move || {
                let picture = request
                    .load(&HostMedia)
                    .inspect_err(|error| tracing::warn!("{:?} is left out: {error}", request.asset));
                picture.map_or(JobResult::Nothing, JobResult::Picture)
            }),
            Job::PlayVideo(request) => {
                let child =
                    self.facilities.video_decoder.as_ref().and_then(|program| video::play(program, request, replier));
                self.children.extend(child.map(|child| (id, child)));
            }
            Job::FindFonts(request) => {
                let has_system_fonts = self.facilities.has_system_fonts;
                work(replier, move || JobResult::Fonts(find_fonts(request, has_system_fonts)));
            }
            Job::Speak(utterance, _) => {
                self.speaking = Some(id);
                if let Some(synthesizer) = &self.facilities.synthesizer {
                    synthesizer.speak(utterance, replier);
                }
            }
            Job::RunElement(component) => drop(self.elements.insert(id, RunningElement::start(component, replier))),
            Job::Upkeep(upkeep) => {
                if let Some(appliance) = hardware.appliance() {
                    super::upkeep::start(upkeep, appliance, replier);
                }
            }
        }
    }

    pub fn press_control(&self, id: JobId, control: usize) {
        if let Some(element) = &self.elements.get(&id) {
            element.press(control);
        }
    }

    pub fn prepare_speech(&self, upcoming: Vec<Utterance>) {
        if let Some(synthesizer) = &self.facilities.synthesizer {
            synthesizer.prepare(upcoming);
        }
    }

    pub fn cancel(&mut self, id: JobId) {
        if self.speaking.take_if(|own| *own == id).is_some()
            && let Some(synthesizer) = &self.facilities.synthesizer
        {
            synthesizer.hush();
        }
        self.children.remove(&id);
        self.elements.remove(&id);
    }

    /// Lets go of a child that has given its last answer.
    pub fn note(&mut self, event: &Event) {
        if let Event::Finished(id, JobResult::Nothing) = event {
            self.children.remove(id);
        }
    }
}

fn search(stick: &Path, host_assets: &Arc<HostAssets>, mut replier: Replier) {
    priority::give_way();
    let mut found = Vec::new();
    let mut reported = 0;
    let mut due = Instant::now() + FIRST_REPORT;
    files::games_on(stick, host_assets, &mut |listing| {
        found.push(listing);
        // One game alone cannot be shown yet, since it may be the only one.
        if Instant::now() >= due && reported + found.len() > 1 {
            reported += found.len();
            replier.send(JobResult::SomeGames(std::mem::take(&mut found)));
            replier.owe_another();
            due = Instant::now() + NEXT_REPORT;
        }
    });
    // The games that were only listed have left gaps, and so has whatever was played before.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    crate::allocator::release_free_pages();
    replier.send(JobResult::Games(found));
}

fn find_fonts(FontRequest { mut characters, files, language }: FontRequest, has_system_fonts: bool) -> Vec<FoundFont> {
    let load = |file: &Asset| {
        load_font(&HostMedia, file).inspect_err(|error| tracing::warn!("{file:?} is left out: {error}")).ok()
    };
    let mut fonts: Vec<_> = useful_fonts(&mut characters, &files, load).into_iter().map(FoundFont::OfAGame).collect();
    let missing = not_built_in(&characters);
    if has_system_fonts && !missing.is_empty() {
        fonts.extend(system_fonts::find(missing, &language));
    }
    fonts
}

pub fn work(replier: Replier, job: impl FnOnce() -> JobResult + Send + 'static) {
    replier.on_a_thread("worker", |mut replier| {
        priority::give_way();
        replier.send(job());
    });
}
