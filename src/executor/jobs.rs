//! Starts each of the core's jobs on a thread or in a process, and holds on to those that can be stopped.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use dm_core::cartridge::HostAssets;
use dm_core::media::ThemeAssets;
use dm_core::{Event, Job, JobId, JobResult};

use crate::files;
use crate::hal::Hardware;
use crate::helpers::child::ChildGuard;
use crate::helpers::elements::RunningElement;
use crate::helpers::{HostMedia, video};
use crate::replier::Replier;

pub struct Jobs {
    host_assets: Arc<HostAssets>,
    video_decoder: Option<PathBuf>,
    /// Dropping one of these stops its job.
    children: HashMap<JobId, ChildGuard>,
    elements: HashMap<JobId, RunningElement>,
}

impl Jobs {
    pub fn new(host_assets: Arc<HostAssets>, video_decoder: Option<PathBuf>) -> Self {
        Self { host_assets, video_decoder, children: HashMap::new(), elements: HashMap::new() }
    }

    pub fn start(&mut self, id: JobId, job: Job, hardware: &mut impl Hardware) {
        let replier = Replier::new(id, hardware.events());
        match job {
            Job::Search(stick) => {
                let host_assets = self.host_assets.clone();
                work(replier, move || JobResult::Games(files::search(&stick, &host_assets)));
            }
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
                let child = self.video_decoder.as_ref().and_then(|program| video::play(program, request, replier));
                self.children.extend(child.map(|child| (id, child)));
            }
            Job::Speak(words) => self.children.extend(hardware.speak(words, replier).map(|child| (id, child))),
            Job::RunElement(component) => drop(self.elements.insert(id, RunningElement::start(component, replier))),
            Job::Upkeep(upkeep) => {
                if let Some(appliance) = hardware.appliance() {
                    super::upkeep::start(upkeep, appliance, replier);
                }
            }
        }
    }

    pub fn press_control(&self, id: JobId, control: usize) {
        self.elements.get(&id).inspect(|element| element.press(control));
    }

    pub fn cancel(&mut self, id: JobId) {
        self.children.remove(&id);
        self.elements.remove(&id);
    }

    /// Lets go of a child that has given its last answer.
    pub fn note(&mut self, event: &Event) {
        if let Event::Finished(id, JobResult::Speech(_) | JobResult::Nothing) = event {
            self.children.remove(id);
        }
    }
}

pub fn work(replier: Replier, job: impl FnOnce() -> JobResult + Send + 'static) {
    replier.on_a_thread("worker", |mut replier| replier.send(job()));
}
