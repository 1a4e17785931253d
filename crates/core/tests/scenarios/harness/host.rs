//! A host that does each job itself, when it is next waited for, and records what its devices are asked to do.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use dm_core::base::{
    Asset, Canvas, Diagnosis, Fact, LightLevels, Size, Sound, SoundCommand, UpkeepJob, UpkeepResult, Utterance,
};
use dm_core::cartridge::{HostAssets, Wanted};
use dm_core::driver::{Pace, Rig};
use dm_core::media::ThemeAssets;
use dm_core::media::fonts::{FoundFont, load_font, useful_fonts};
use dm_core::saves::Store;
use dm_core::view::Screen;
use dm_core::{Core, Effect, Event, Job, JobId, JobResult, Setup, StoreProgress};

use super::files::{MemoryReader, search};
use super::home::Home;

pub type Driver = dm_core::driver::Driver<MemoryHost>;

pub struct MemoryHost {
    core: Core,
    now: Duration,
    home: Home,
    store: Store,
    host_assets: Arc<HostAssets>,
    jobs: VecDeque<(JobId, Job)>,
    panel: Size,
    spoken: Vec<Utterance>,
    /// What the display shows. As on a real display, only the changed part of each frame is copied in.
    pub frame: Canvas,
    pub frames_presented: usize,
    /// The screens that those frames showed, without repeats.
    pub screens_presented: Vec<Screen>,
    /// Each level that was set, and when.
    pub lights: Vec<(Duration, LightLevels)>,
    pub sounds: Vec<SoundCommand>,
    pub is_powered_off: bool,
}

impl MemoryHost {
    pub fn new(home: Home, setup: Setup, panel: Size) -> Self {
        let mut store = home.store();
        store.load();
        let mut host = Self {
            host_assets: setup.host_assets.clone(),
            core: Core::new(setup, panel, Duration::ZERO),
            now: Duration::ZERO,
            home,
            store,
            jobs: VecDeque::new(),
            panel,
            spoken: Vec::new(),
            frame: Canvas::new(panel),
            frames_presented: 0,
            screens_presented: Vec::new(),
            lights: Vec::new(),
            sounds: Vec::new(),
            is_powered_off: false,
        };
        host.carry_out_effects();
        host
    }

    fn carry_out_effects(&mut self) {
        while let Some(effect) = self.core.poll_effect() {
            match effect {
                Effect::Present(changed) => {
                    self.frame.copy_from(self.core.frame(), changed);
                    self.frames_presented += 1;
                    self.screens_presented.push(self.core.viewer().screen());
                    self.screens_presented.dedup();
                }
                Effect::SetLights(levels) => self.lights.push((self.now, levels)),
                Effect::Sound(command) => {
                    if let SoundCommand::Start(Sound { job: Some(job), .. }) = command {
                        self.core.handle_event(Event::Finished(job, JobResult::Nothing), self.now);
                    }
                    self.sounds.push(command);
                }
                Effect::NoteSpeech(speech) => self.spoken.extend(speech),
                Effect::Start(id, job) => self.jobs.push_back((id, job)),
                Effect::Store(number, request) => {
                    let reply = self.store.serve(request, &|| ());
                    self.core.handle_event(Event::Store(number, StoreProgress::Done(Box::new(reply))), self.now);
                }
                Effect::Rotate(rotation) => {
                    self.frame = Canvas::new(rotation.upright(self.panel));
                    self.core.handle_event(Event::Resized(self.frame.size()), self.now);
                }
                Effect::PowerOff => self.is_powered_off = true,
                _ => {}
            }
        }
    }

    fn work(&self, job: Job) -> JobResult {
        match job {
            Job::Search(stick) => {
                let files = self.home.folder(stick.to_str().unwrap());
                JobResult::Games(search(&files, Wanted::EveryGame, &self.host_assets))
            }
            Job::LoadGame(load) => JobResult::Game(load()),
            Job::LoadTheme(cartridge) => JobResult::Theme(Box::new(ThemeAssets::load(&MemoryReader, &cartridge))),
            Job::LoadPicture(request) => request.load(&MemoryReader).map_or(JobResult::Nothing, JobResult::Picture),
            Job::FindFonts(mut request) => {
                let load = |file: &Asset| load_font(&MemoryReader, file).ok();
                let fonts = useful_fonts(&mut request.characters, &request.files, load);
                JobResult::Fonts(fonts.into_iter().map(FoundFont::OfAGame).collect())
            }
            Job::Upkeep(job) => JobResult::Upkeep(upkeep(job)),
            Job::PlayVideo(_) | Job::Speak(..) | Job::RunElement(_) => JobResult::Nothing,
        }
    }
}

/// Answers as a console would whose sticks can be written, and hold no backup.
fn upkeep(job: UpkeepJob) -> UpkeepResult {
    match job {
        UpkeepJob::Diagnose => UpkeepResult::Diagnoses(vec![Diagnosis {
            part: "Display",
            finding: "It is in memory.".into(),
            remedy: None,
        }]),
        UpkeepJob::Describe => UpkeepResult::Facts(vec![Fact { label: "Board", value: "None".into() }]),
        UpkeepJob::FindBackups(_) | UpkeepJob::ReadBackup(_) => UpkeepResult::Backups(Vec::new()),
        UpkeepJob::Write(..) => UpkeepResult::Written(Ok("dm-console-backup-1.zip".into())),
    }
}

impl Rig for MemoryHost {
    fn core(&self) -> &Core {
        &self.core
    }

    fn core_mut(&mut self) -> &mut Core {
        &mut self.core
    }

    fn now(&self) -> Duration {
        self.now
    }

    fn display(&self) -> &Canvas {
        &self.frame
    }

    fn send(&mut self, event: Event) {
        self.core.handle_event(event, self.now);
        self.carry_out_effects();
    }

    fn finish_work(&mut self) {
        while let Some((id, job)) = self.jobs.pop_front() {
            let result = self.work(job);
            self.send(Event::Finished(id, result));
        }
    }

    fn tick(&mut self, until: Duration, pace: Pace) {
        let deadline = self.core.poll_timeout().filter(|_| pace == Pace::EveryDeadline);
        self.now = deadline.unwrap_or(until).clamp(self.now, until);
        self.send(Event::Timeout);
    }

    fn take_sounds(&mut self) -> Vec<SoundCommand> {
        std::mem::take(&mut self.sounds)
    }

    fn take_speech(&mut self) -> Vec<Utterance> {
        std::mem::take(&mut self.spoken)
    }
}
