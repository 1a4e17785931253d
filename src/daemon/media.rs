//! Keeps the renderer supplied with pictures and video frames.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Duration;

use super::Finished;
use super::workers::Workers;
use crate::cartridge::pictures::Pictures;
use crate::cartridge::projector::Projector;
use crate::cartridge::{Asset, PictureRequest};
use crate::event::Event;
use crate::geometry::Size;
use crate::render::{Canvas, Gallery, picture_request};

pub struct Media {
    pictures: Pictures,
    projector: Option<Projector>,
    video: Option<PictureRequest>,
    events: Sender<Event>,
}

impl Media {
    pub fn new(video_decoder: Option<PathBuf>, events: Sender<Event>) -> Self {
        Self { pictures: Pictures::default(), projector: video_decoder.map(Projector::new), video: None, events }
    }

    /// What the screen shows.
    pub fn want_now(&mut self, pictures: Vec<PictureRequest>, video: Option<PictureRequest>) {
        (self.pictures.wanted.now, self.video) = (pictures, video);
    }

    /// The next pages' pictures, and whether each fills a screen of `size`.
    pub fn want_next(&mut self, upcoming: Vec<(Asset, bool)>, size: Size) {
        let requests = upcoming.into_iter().map(|(asset, fills_screen)| picture_request(size, asset, fills_screen));
        self.pictures.wanted.next = requests.collect();
    }

    pub fn load_more(&mut self, workers: &Workers, now: Duration) {
        if let Some(projector) = &mut self.projector {
            let events = self.events.clone();
            projector.play(self.video.clone(), move || drop(events.send(Event::Finished(Finished::VideoFrame))));
        }
        while let Some(request) = self.pictures.start_next(now) {
            let own = request.clone();
            let load = move || own.load().inspect_err(|error| tracing::warn!("{:?} is left out: {error}", own.asset));
            workers.spawn(load, |picture| Finished::Picture(request, picture.and_then(Result::ok)));
        }
    }

    /// Says whether the screen shows it.
    pub fn take_picture(&mut self, request: PictureRequest, picture: Option<Canvas>) -> bool {
        self.pictures.finish(request, picture)
    }

    /// Says whether there was one.
    pub fn take_video_frame(&mut self) -> bool {
        self.projector.as_mut().is_some_and(Projector::advance)
    }

    pub fn is_missing_any(&self) -> bool {
        self.pictures.is_missing_any()
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.pictures.deadline()
    }
}

impl Gallery for Media {
    fn still(&self, request: &PictureRequest) -> Option<Arc<Canvas>> {
        self.pictures.get(request)
    }

    fn video_frame(&self, request: &PictureRequest) -> Option<Arc<Canvas>> {
        self.projector.as_ref()?.frame(request)
    }
}
