//! Keeps the renderer supplied with pictures and video frames.

use std::sync::{Arc, PoisonError};
use std::time::Duration;

use crate::base::{Canvas, JobId};
use crate::media::{PictureCache, PictureRequest};
use crate::messages::{Effect, Job, JobResult, Outbox};
use crate::render::PictureSource;

#[derive(Default)]
pub(super) struct MediaJobs {
    pictures: PictureCache,
    loading: Vec<(JobId, PictureRequest)>,
    wanted_video: Option<PictureRequest>,
    video: Option<Video>,
}

struct Video {
    job: JobId,
    request: PictureRequest,
    /// The last frame stays after the clip ends.
    frame: Option<Arc<Canvas>>,
}

impl MediaJobs {
    /// Notes what the screen shows, and what the pages after it will.
    pub fn want(&mut self, now: Vec<PictureRequest>, video: Option<PictureRequest>, next: Vec<PictureRequest>) {
        self.pictures.wanted.now = now;
        self.pictures.wanted.next = next;
        self.wanted_video = video;
    }

    pub fn start(&mut self, outbox: &mut Outbox, now: Duration) {
        if self.video.as_ref().map(|video| &video.request) != self.wanted_video.as_ref() {
            if let Some(video) = self.video.take() {
                outbox.push(Effect::Cancel(video.job));
            }
            let play = |request: PictureRequest| Video {
                job: outbox.start(Job::PlayVideo(request.clone())),
                request,
                frame: None,
            };
            self.video = self.wanted_video.clone().map(play);
        }
        while let Some(request) = self.pictures.start_next(now) {
            self.loading.push((outbox.start(Job::LoadPicture(request.clone())), request));
        }
    }

    pub fn awaits(&self, job: JobId) -> bool {
        self.video.as_ref().is_some_and(|video| video.job == job) || self.loading.iter().any(|(own, _)| *own == job)
    }

    /// Says whether the screen shows the result.
    pub fn finish(&mut self, job: JobId, result: JobResult) -> bool {
        if let Some((_, request)) = self.loading.extract_if(.., |(own, _)| *own == job).next() {
            return self
                .pictures
                .finish(request, if let JobResult::Picture(picture) = result { Some(picture) } else { None });
        }
        let (Some(video), JobResult::VideoFrame(latest)) = (&mut self.video, result) else { return false };
        let frame = latest.lock().unwrap_or_else(PoisonError::into_inner).take();
        frame.map(|frame| video.frame = Some(Arc::new(frame))).is_some()
    }

    pub fn forget_failures(&mut self) {
        self.pictures.forget_failures();
    }

    pub fn lacks_a_picture(&self) -> bool {
        self.pictures.is_missing_any()
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.pictures.deadline()
    }
}

impl PictureSource for MediaJobs {
    fn still(&self, request: &PictureRequest) -> Option<Arc<Canvas>> {
        self.pictures.get(request)
    }

    fn video_frame(&self, request: &PictureRequest) -> Option<Arc<Canvas>> {
        self.video.as_ref().filter(|video| video.request == *request)?.frame.clone()
    }
}
