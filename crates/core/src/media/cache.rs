//! A bounded cache of decoded pictures, which are loaded outside the main loop.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use super::PictureRequest;
use crate::base::Canvas;

/// The pixel budget: four pages' pictures, or two that fill the stock screen. Pictures that the current screen needs
/// are kept even beyond it.
const MOST_PIXELS: usize = 1_850_000;
const MOST_ENTRIES: usize = 64;
/// Decoding takes much memory, so a second load starts only once the first has run this long, and so seems to be
/// waiting for a slow USB stick.
const SLOW_AFTER: Duration = Duration::from_millis(60);
const MOST_AT_ONCE: usize = 2;
/// A load that takes longer than this is assumed to be stuck on a dead USB stick, and no longer holds up others.
const STALLED_AFTER: Duration = Duration::from_secs(5);
const MOST_STALLED: usize = 16;

/// The pictures that the screen needs now, and those that it may need next.
#[derive(Default)]
pub(crate) struct Wanted {
    pub now: Vec<PictureRequest>,
    pub next: Vec<PictureRequest>,
}

#[derive(Default)]
pub struct PictureCache {
    /// Finished loads, oldest first. `None` is a picture that failed, kept so that it is not retried on every frame.
    loaded: VecDeque<(PictureRequest, Option<Arc<Canvas>>)>,
    loading: Vec<(PictureRequest, Duration)>,
    pub wanted: Wanted,
    /// When `start_next` was last called.
    asked_at: Duration,
}

impl PictureCache {
    pub fn get(&self, request: &PictureRequest) -> Option<Arc<Canvas>> {
        self.loaded.iter().find(|(loaded, _)| loaded == request)?.1.clone()
    }

    /// Returns the next picture to load, if another load may start, and records it as loading.
    pub fn start_next(&mut self, now: Duration) -> Option<PictureRequest> {
        self.asked_at = now;
        let busy = self.loading.iter().filter(|(_, since)| now < *since + STALLED_AFTER).count();
        let can_start = |request: &&PictureRequest| {
            let is_safe = !request.asset.is_on_disk() || self.loading.len() < MOST_STALLED;
            is_safe && !self.is_loaded(request) && !self.loading.iter().any(|(loading, _)| loading == *request)
        };
        let is_decoding = self.loading.iter().any(|(_, since)| now < *since + SLOW_AFTER);
        let needed = self.wanted.now.iter().find(can_start).filter(|_| busy < MOST_AT_ONCE && !is_decoding);
        let request = needed.or_else(|| self.affordable().find(can_start).filter(|_| busy == 0))?.clone();
        self.make_room_for(request.size.area());
        self.loading.push((request.clone(), now));
        Some(request)
    }

    /// Returns when to call `start_next` again, for a needed picture that other loads are holding up.
    pub fn deadline(&self) -> Option<Duration> {
        let changes = self.loading.iter().flat_map(|(_, since)| [*since + SLOW_AFTER, *since + STALLED_AFTER]);
        changes.filter(|&change| change > self.asked_at).min().filter(|_| self.is_missing_any())
    }

    /// Stores the result of a load, and returns whether the current screen shows that picture.
    pub fn finish(&mut self, request: PictureRequest, picture: Option<Canvas>) -> bool {
        self.loading.retain(|(loading, _)| *loading != request);
        let is_shown = self.wanted.now.contains(&request);
        self.loaded.push_back((request, picture.map(Arc::new)));
        self.make_room_for(0);
        is_shown
    }

    pub fn forget_failures(&mut self) {
        self.loaded.retain(|(_, picture)| picture.is_some());
    }

    /// Whether the screen still lacks a picture that is on its way.
    pub fn is_missing_any(&self) -> bool {
        !self.wanted.now.iter().all(|request| self.is_loaded(request))
    }

    /// Returns as many of the next pages' pictures as fit in the budget, and always the first of them.
    fn affordable(&self) -> impl Iterator<Item = &PictureRequest> {
        let mut pixels: usize = self.wanted.now.iter().map(|request| request.size.area()).sum();
        let fits = move |&(index, request): &(usize, &PictureRequest)| {
            pixels += request.size.area();
            index == 0 || pixels <= MOST_PIXELS
        };
        let Wanted { now, next } = &self.wanted;
        let unique = (0..next.len()).filter(|&at| !now.contains(&next[at]) && !next[..at].contains(&next[at]));
        unique.map(|at| &next[at]).enumerate().take_while(fits).map(|(_, request)| request)
    }

    fn make_room_for(&mut self, pixels: usize) {
        while self.loaded.len() > MOST_ENTRIES || self.pixels() + pixels > MOST_PIXELS {
            let is_spare =
                |request| !self.wanted.now.contains(request) && !self.affordable().any(|next| next == request);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Asset;
    use crate::base::Size;
    use crate::media::Fit;

    fn requests(count: usize) -> Vec<PictureRequest> {
        let asset = |_| Asset::embedded("a.jpg".into(), &[]);
        (0..count)
            .map(asset)
            .map(|asset| PictureRequest { asset, size: Size::new(720, 614), fit: Fit::Cover })
            .collect()
    }

    fn load_all(pictures: &mut PictureCache) -> usize {
        let load = || {
            let request = pictures.start_next(Duration::ZERO)?;
            Some(pictures.finish(request.clone(), Some(Canvas::new(request.size))))
        };
        std::iter::from_fn(load).count()
    }

    #[test]
    fn the_next_pictures_are_fetched_as_far_as_there_is_room_and_old_ones_give_way() {
        let mut pictures = PictureCache::default();
        for _ in 0..3 {
            pictures.wanted = Wanted { now: requests(1), next: requests(6) };
            assert_eq!(load_all(&mut pictures), 4);
            assert!(pictures.pixels() <= MOST_PIXELS && pictures.get(&pictures.wanted.next[2]).is_some());
        }
    }

    #[test]
    fn a_needed_picture_does_not_wait_long_behind_a_slow_one() {
        let mut pictures =
            PictureCache { wanted: Wanted { now: Vec::new(), next: requests(1) }, ..PictureCache::default() };
        assert!(pictures.start_next(Duration::ZERO).is_some());
        pictures.wanted.now = requests(1);
        assert_eq!((pictures.start_next(Duration::ZERO), pictures.deadline()), (None, Some(SLOW_AFTER)));
        assert_eq!(pictures.start_next(SLOW_AFTER).as_ref(), pictures.wanted.now.first());
    }
}
