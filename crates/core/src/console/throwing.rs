//! A throw as it is shown: the dice tumble and land, each bonus is counted in, and after a pause comes the verdict.

use std::sync::Arc;
use std::time::Duration;

use dm_story::scene::{Against, Challenge, Throw};

use super::context::Context;
use crate::view::RollView;
use crate::wording::rolls;

const TUMBLE: Duration = Duration::from_millis(900);
/// The faces can be read for this long before the first bonus sets off.
const LANDING: Duration = Duration::from_millis(300);
const BONUS_FLIGHT: Duration = Duration::from_millis(450);
const MARKER_SLIDE: Duration = Duration::from_millis(700);
const SUSPENSE: Duration = Duration::from_millis(550);

pub(super) struct Throwing {
    pub throw: Arc<Throw>,
    pub is_revealed: bool,
    since: Duration,
    /// When the count begins, once the dice have landed.
    counts_from: Option<Duration>,
    count: Count,
    is_skipped: bool,
}

#[derive(Clone, Copy)]
struct Count {
    delay: Duration,
    steps: u32,
    step: Duration,
}

impl Throwing {
    pub fn new(throw: Throw, challenge: &Challenge, context: &Context) -> Self {
        let count = if let Against::AtMost { .. } = challenge.against {
            Count { delay: Duration::ZERO, steps: 1, step: MARKER_SLIDE }
        } else {
            let steps = rolls::thrown(challenge, &throw).map(|(hand, _)| hand.bonuses.len() as u32).sum();
            Count { delay: LANDING, steps, step: BONUS_FLIGHT }
        };
        let throw = Arc::new(throw);
        let is_skipped = !context.animates();
        Self { throw, is_revealed: false, since: context.now, counts_from: None, count, is_skipped }
    }

    /// Says whether the verdict has just come. The dice land only once a power cut could no longer take them back.
    pub fn advance(&mut self, context: &Context) -> bool {
        let now = context.now;
        let count = self.count;
        if self.counts_from.is_none() && self.tumble(now) == Some(1.0) && context.profiles.saves.is_safe() {
            self.counts_from = Some(now + count.delay);
        }
        let is_over = |from| self.is_skipped || now >= from + count.step * count.steps + SUSPENSE;
        self.counts_from.is_some_and(is_over) && !std::mem::replace(&mut self.is_revealed, true)
    }

    /// Says whether there was anything to skip.
    pub fn skip(&mut self) -> bool {
        self.is_skipped = true;
        !self.is_revealed
    }

    /// How far the tumble has got, from 0 to 1, until the dice land.
    pub fn tumble(&self, now: Duration) -> Option<f32> {
        let progress = if self.is_skipped { 1.0 } else { now.saturating_sub(self.since).div_duration_f32(TUMBLE) };
        self.counts_from.is_none().then_some(progress.min(1.0))
    }

    /// How many steps of the count are done, from the landing until the verdict.
    pub fn count(&self, now: Duration) -> Option<f32> {
        let elapsed = now.saturating_sub(self.counts_from.filter(|_| !self.is_revealed)?);
        Some(elapsed.div_duration_f32(self.count.step).min(self.count.steps as f32))
    }

    /// Dice that wait for a slow disk stand still.
    pub fn is_moving(&self, now: Duration) -> bool {
        !self.is_revealed && self.tumble(now) != Some(1.0)
    }

    pub fn view(&self) -> RollView {
        match self.counts_from {
            None => RollView::Tumbling,
            Some(_) if self.is_revealed => RollView::Revealed(self.throw.clone()),
            Some(_) => RollView::Counting(self.throw.clone()),
        }
    }
}
