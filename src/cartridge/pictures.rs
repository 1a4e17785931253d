//! Decoded pictures: a bounded cache, filled off the loop.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use super::PictureRequest;
use crate::render::Canvas;

/// Pictures that are not wanted just now are dropped, oldest first, past this: a page's and three more.
const MOST_PIXELS: usize = 1_800_000;
const MOST_ENTRIES: usize = 64;
/// Decoding a large picture takes much memory.
const MOST_AT_ONCE: usize = 2;
/// A read that takes longer than this is taken to be stuck on a dead stick, and stops holding up others.
const STALLED_AFTER: Duration = Duration::from_secs(5);
const MOST_STALLED: usize = 16;

/// The pictures that a screen has a use for.
#[derive(Default)]
pub struct Wanted {
    pub now: Vec<PictureRequest>,
    pub next: Vec<PictureRequest>,
}

#[derive(Default)]
pub struct Pictures {
    /// Oldest first. `None` is a picture that failed, kept so that it is not tried on every frame.
    loaded: VecDeque<(PictureRequest, Option<Arc<Canvas>>)>,
    loading: Vec<(PictureRequest, Duration)>,
    pub wanted: Wanted,
}

impl Pictures {
    pub fn get(&self, request: &PictureRequest) -> Option<Arc<Canvas>> {
        self.loaded.iter().find(|(loaded, _)| loaded == request)?.1.clone()
    }

    /// A picture to start loading, if there is room for one.
    pub fn start_next(&mut self, now: Duration) -> Option<PictureRequest> {
        let busy = self.loading.iter().filter(|(_, since)| now < *since + STALLED_AFTER).count();
        let can_start = |request: &&PictureRequest| {
            let is_safe = request.asset.path().is_none() || self.loading.len() < MOST_STALLED;
            is_safe && !self.is_loaded(request) && !self.loading.iter().any(|(loading, _)| loading == *request)
        };
        let needed = self.wanted.now.iter().find(can_start).filter(|_| busy < MOST_AT_ONCE);
        let request = needed.or_else(|| self.wanted.next.iter().find(can_start).filter(|_| busy == 0))?.clone();
        self.make_room_for(request.size.area());
        self.loading.push((request.clone(), now));
        Some(request)
    }

    /// When a needed picture that is held up by others may start regardless.
    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        let stalls = self.loading.iter().map(|(_, since)| *since + STALLED_AFTER).filter(|&stalls| stalls > now);
        stalls.min().filter(|_| self.is_missing_any())
    }

    /// Takes a result in, and says whether the screen shows it.
    pub fn finish(&mut self, request: PictureRequest, picture: Option<Canvas>) -> bool {
        self.loading.retain(|(loading, _)| *loading != request);
        let is_shown = self.wanted.now.contains(&request);
        self.loaded.push_back((request, picture.map(Arc::new)));
        self.make_room_for(0);
        is_shown
    }

    /// Whether the screen still lacks a picture that is on its way.
    pub fn is_missing_any(&self) -> bool {
        !self.wanted.now.iter().all(|request| self.is_loaded(request))
    }

    fn make_room_for(&mut self, pixels: usize) {
        while self.loaded.len() > MOST_ENTRIES || self.pixels() + pixels > MOST_PIXELS {
            let is_spare = |request| !self.wanted.now.contains(request) && !self.wanted.next.contains(request);
            let Some(oldest) = self.loaded.iter().position(|(request, _)| is_spare(request)) else { break };
            self.loaded.remove(oldest);
        }
    }

    fn is_loaded(&self, request: &PictureRequest) -> bool {
        self.loaded.iter().any(|(loaded, _)| loaded == request)
    }

    fn pixels(&self) -> usize {
        self.loaded.iter().filter_map(|(_, picture)| Some(picture.as_ref()?.size().area())).sum()
    }
}
