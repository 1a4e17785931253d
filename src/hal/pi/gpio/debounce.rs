//! Turns the chatter of one switch into presses and releases. It has no clock of its own.

use std::time::Duration;

/// A level counts once it has lasted for `rest`, so noise picked up by a long wire is ignored as well as bounce.
pub struct Debouncer {
    rest: Duration,
    is_down: bool,
    /// When the level last changed, or `None` once that level has lasted for `rest`.
    since: Option<Duration>,
    /// Whether the switch was down when it last settled. It is `None` until the switch first settles up, because one
    /// that is down from the start is stuck, not pressed.
    reported: Option<bool>,
}

impl Debouncer {
    pub fn new(rest: Duration, now: Duration) -> Self {
        Self { rest, is_down: false, since: Some(now), reported: None }
    }

    /// When the switch should next be read.
    pub fn deadline(&self) -> Option<Duration> {
        self.since.map(|since| since + self.rest)
    }

    pub fn is_stuck(&self) -> bool {
        self.reported.is_none() && self.since.is_none()
    }

    /// Takes an edge with the time at which it happened, so a press still counts if its edges are collected late.
    /// Returns true for a press and false for a release.
    pub fn edge(&mut self, is_down: bool, at: Duration) -> Option<bool> {
        let change = self.settle(at);
        self.is_down = is_down;
        self.since = Some(at);
        change
    }

    /// Takes the level as it is now, which corrects for any edge that was lost.
    pub fn reading(&mut self, is_down: bool, now: Duration) -> Option<bool> {
        if is_down != self.is_down {
            self.is_down = is_down;
            self.since = Some(now);
        }
        self.settle(now)
    }

    fn settle(&mut self, now: Duration) -> Option<bool> {
        self.since.take_if(|since| now >= *since + self.rest)?;
        if self.reported.is_none() && self.is_down {
            return None;
        }
        self.reported.replace(self.is_down).filter(|&before| before != self.is_down).map(|_| self.is_down)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const fn ms(count: u64) -> Duration {
        Duration::from_millis(count)
    }

    fn at_rest() -> Debouncer {
        let mut switch = Debouncer::new(ms(15), ms(0));
        assert_eq!(switch.reading(false, ms(15)), None);
        switch
    }

    #[test]
    fn a_press_counts_after_the_rest_and_then_nothing_is_due() {
        let mut switch = at_rest();
        assert_eq!(switch.edge(true, ms(100)), None);
        assert_eq!(switch.deadline(), Some(ms(115)));
        assert_eq!(switch.reading(true, ms(114)), None);
        assert_eq!(switch.reading(true, ms(115)), Some(true));
        assert_eq!(switch.deadline(), None);
    }

    #[test]
    fn a_spike_is_no_press_even_if_its_end_was_missed() {
        let mut switch = at_rest();
        switch.edge(true, ms(100));
        assert_eq!([switch.reading(false, ms(115)), switch.reading(false, ms(130))], [None, None]);
    }

    #[test]
    fn a_switch_that_is_down_from_the_start_is_stuck_until_it_opens() {
        let mut switch = Debouncer::new(ms(15), ms(0));
        assert_eq!([switch.reading(true, ms(15)), switch.reading(true, ms(30))], [None, None]);
        assert!(switch.is_stuck());
        assert_eq!([switch.edge(false, ms(50)), switch.edge(true, ms(90))], [None, None]);
        assert_eq!(switch.reading(true, ms(105)), Some(true));
    }

    proptest! {
        #[test]
        fn one_press_is_one_event_however_both_edges_bounce(
            bounces in prop::array::uniform2(prop::collection::vec((0..15_u64, 0..15_u64), 0..12)),
        ) {
            let mut switch = at_rest();
            let mut now = ms(100);
            let mut events = Vec::new();
            for (is_down, bounces) in [true, false].into_iter().zip(bounces) {
                events.extend(switch.edge(is_down, now));
                for (there, back) in bounces {
                    events.extend(switch.edge(!is_down, now + ms(there)));
                    now += ms(there + back);
                    events.extend(switch.edge(is_down, now));
                }
                now += ms(15);
            }
            events.extend(switch.reading(false, now));
            prop_assert_eq!(events, [true, false]);
        }
    }
}
