//! Prose as it appears over time: the typewriter, its pauses, and corrupted text.

use std::time::Duration;

use super::{Block, BlockRole, Corruption, Pace};

/// The pause between typed prose and the passage that follows it.
const BREATH_MS: u32 = 250;
/// The pause between the passages that follow the prose.
const STAGGER_MS: u32 = 60;
/// The length of the separator that [`Scene::text`](super::Scene::text) puts between passages.
const GAP: usize = "\n\n".len();

/// When each character of a scene appears, and as what. Positions count the characters of
/// [`Scene::text`](super::Scene::text). A host that wants plain, still text has no need of it.
///
/// ```
/// use std::time::Duration;
/// use dm_story::scene::{Block, Pace, Typing};
///
/// let typing = Typing::new(&[Block::plain("Hello")], Some(&Pace::steady(10)), 0);
/// assert_eq!(typing.at(Duration::from_millis(25)).typed, 3);
/// assert_eq!(typing.at(Duration::MAX).typed, 5);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Typing {
    /// The time at which each character appears, in milliseconds. The times never decrease.
    appears: Vec<u32>,
    damage: Vec<Damage>,
    end: u32,
    showing: u32,
}

/// A corrupt span, with its position in the text and its timing.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Damage {
    corruption: Corruption,
    position: usize,
    /// When the span's first character takes its settled form.
    typed_from: u32,
    character_ms: u32,
}

/// The prose at one instant.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Moment {
    /// How many characters show.
    pub typed: usize,
    /// Each position that shows a replacement character, with that character, in order.
    pub swaps: Vec<(usize, char)>,
}

impl Typing {
    /// Schedules the prose. With no pace, everything shows at once in its final form. `showing` seeds the damage that
    /// is meant to be different every time.
    pub fn new(prose: &[Block], pace: Option<&Pace>, showing: u32) -> Self {
        let mut typing = Self { showing, ..Self::default() };
        let mut wait = 0;
        for (index, block) in prose.iter().enumerate() {
            typing.wait(wait);
            typing.appears.extend([typing.end; GAP].into_iter().filter(|_| index > 0));
            let pace = pace.filter(|_| block.role == BlockRole::Prose);
            typing.add(block, pace);
            wait = if pace.is_some() { BREATH_MS } else { wait.min(STAGGER_MS) };
        }
        typing
    }

    /// The time after which nothing changes.
    pub fn end(&self) -> Duration {
        Duration::from_millis(self.end.into())
    }

    /// Returns when the character at `position` appears, or the end time if there is no such character.
    pub fn time_of(&self, position: usize) -> Duration {
        Duration::from_millis(self.appears.get(position).copied().unwrap_or(self.end).into())
    }

    /// What shows after this long. Any time from the [`end`](Self::end) on gives the text as it stays.
    pub fn at(&self, elapsed: Duration) -> Moment {
        let now = u32::try_from(elapsed.as_millis()).unwrap_or(u32::MAX);
        let typed = self.appears.partition_point(|&appears| appears <= now);
        let begun = self.damage.iter().take_while(|damage| damage.position < typed);
        let swaps = begun.flat_map(|damage| damage.swaps(self.showing, now)).filter(|&(at, _)| at < typed);
        Moment { typed, swaps: swaps.collect() }
    }

    fn add(&mut self, block: &Block, pace: Option<&Pace>) {
        let first = self.appears.len();
        let mut pauses = block.pauses.iter().peekable();
        let mut corruptions = block.corruptions.iter().peekable();
        let mut characters = block.spans.iter().flat_map(|span| span.text.chars());
        loop {
            let at = self.appears.len() - first;
            while pauses.next_if(|&&pause| pause <= at).is_some() {
                self.wait(pace.map_or(0, |pace| pace.pause_ms));
            }
            // The spans are public, so a host may have shortened the text to end before a corrupt run.
            let Some(character) = characters.next() else { return };
            match corruptions.next_if(|corruption| corruption.range.start == at) {
                Some(corruption) => {
                    let length = 1 + characters.by_ref().take(corruption.range.len() - 1).count();
                    self.add_damage(corruption, length, pace);
                }
                None => self.add_character(pace.map_or(0, |pace| pace.after(character))),
            }
        }
    }

    fn add_damage(&mut self, corruption: &Corruption, length: usize, pace: Option<&Pace>) {
        let mut corruption = corruption.clone();
        let position = self.appears.len();
        let character_ms = pace.map_or(0, |pace| pace.character_ms);
        if pace.is_none() && corruption.animation.take().is_some_and(|animation| animation.resolve.is_some()) {
            return self.appears.resize(position + length, self.end);
        }
        if corruption.scramble_ms() > 0 {
            self.appears.resize(position + length, self.end);
            self.wait(corruption.scramble_ms());
        }
        let damage = Damage { position, typed_from: self.end, character_ms, corruption };
        for _ in self.appears.len()..position + length {
            self.add_character(character_ms);
        }
        self.end = damage.typed_by().saturating_add(damage.corruption.resolve_ms().unwrap_or(0));
        self.damage.push(damage);
    }

    fn add_character(&mut self, wait_ms: u32) {
        self.appears.push(self.end);
        self.wait(wait_ms);
    }

    fn wait(&mut self, ms: u32) {
        self.end = self.end.saturating_add(ms);
    }
}

impl Damage {
    fn typed_by(&self) -> u32 {
        self.typed_from.saturating_add(self.character_ms.saturating_mul(self.corruption.range.len() as u32))
    }

    fn swaps(&self, showing: u32, now: u32) -> impl Iterator<Item = (usize, char)> {
        let corruption = &self.corruption;
        let swaps = match now.checked_sub(self.typed_by()) {
            // A time that has saturated to `u32::MAX` counts as later than the end of every animation.
            Some(since) => corruption.resolving(showing, if now == u32::MAX { now } else { since }),
            None => {
                let settled_up_to =
                    now.checked_sub(self.typed_from).map_or(0, |ms| ms / self.character_ms + 1) as usize;
                let settled = corruption.settled(showing).into_iter().filter(|&(at, _)| at < settled_up_to);
                let began = self.typed_from.saturating_sub(corruption.scramble_ms());
                let scrambled = corruption.scrambled(showing, now.saturating_sub(began));
                settled.chain(scrambled.into_iter().filter(|&(at, _)| at >= settled_up_to)).collect()
            }
        };
        swaps.into_iter().map(|(at, glyph)| (self.position + at, glyph))
    }
}

impl Moment {
    /// The whole of `prose` with this moment's characters swapped in. Every span keeps its length.
    pub fn apply(&self, prose: &[Block]) -> Vec<Block> {
        let mut prose = prose.to_vec();
        let mut swaps = self.swaps.iter().peekable();
        let mut position = 0;
        for block in &mut prose {
            for span in &mut block.spans {
                let swap = |own| {
                    position += 1;
                    swaps.next_if(|&&(at, _)| at < position).map_or(own, |&(_, glyph)| glyph)
                };
                span.text = span.text.chars().map(swap).collect();
            }
            position += GAP;
        }
        prose
    }
}
