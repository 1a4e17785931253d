//! Text that is shown damaged: which characters are replaced, by what, and when.

use std::ops::Range;
use std::sync::Arc;

/// These characters are never replaced, so that a damaged sentence still looks like a sentence.
const PROTECTED: &str = " \n.,!?…—;:'\"()-";
/// A run of any greater intensity is taken to be meant as unreadable.
const MOST_LEGIBLE: f64 = 0.5;

/// A damaged run of a block's text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Corruption {
    /// The run's position in the block, counted in characters.
    pub range: Range<usize>,
    /// The characters that may be replaced, counted from the start of `range`.
    exposed: Vec<usize>,
    /// How many of the `exposed` characters are replaced.
    damaged: usize,
    is_heavy: bool,
    seed: u32,
    /// The replacement characters. There is always at least one.
    glyphs: Arc<[char]>,
    /// Whether the damage is different each time the text is shown.
    pub is_random: bool,
    /// How the run looks while it is typed, or `None` if it is typed in its final form.
    pub animation: Option<Animation>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Animation {
    pub scramble_frames: u32,
    pub scramble_frame_ms: u32,
    pub resolve: Option<Resolve>,
}

/// How the damage clears once it has been typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Resolve {
    /// Fewer characters are damaged in each frame.
    Decay { frames: u32, frame_ms: u32 },
    /// The characters clear one at a time.
    Cascade { stagger_ms: u32 },
}

/// The random number generator that the Choices Matter format's published examples are calculated with.
struct Generator(u32);

impl Generator {
    fn step(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.0
    }

    /// Shuffles `count` of the entries to the end, and returns those.
    fn draw<'a, T>(&mut self, entries: &'a mut [T], count: usize) -> &'a mut [T] {
        let first = entries.len() - count;
        for last in (first..entries.len()).rev() {
            entries.swap(last, self.step() as usize % (last + 1));
        }
        &mut entries[first..]
    }
}

impl Corruption {
    /// Corrupts `text`, which begins at character `start` of its block and is the block's damaged run number `index`.
    /// Returns `None` if nothing would be replaced.
    pub fn new(text: &str, start: usize, index: usize, intensity: f64, glyphs: &Arc<[char]>) -> Option<Self> {
        let is_exposed = |(at, c)| (!PROTECTED.contains::<char>(c)).then_some(at);
        let exposed: Vec<_> = text.chars().enumerate().filter_map(is_exposed).collect();
        let damaged = (exposed.len() as f64 * intensity.clamp(0.0, 1.0)) as usize;
        let weigh = |sum: u32, (c, position): (char, u32)| sum.wrapping_add(u32::from(c).wrapping_mul(position));
        let seed = text.chars().chain(index.to_string().chars()).zip(1..).fold(0, weigh);
        let range = start..start + text.chars().count();
        let glyphs = glyphs.clone();
        (damaged > 0 && !glyphs.is_empty()).then_some(Self {
            range,
            exposed,
            damaged,
            is_heavy: intensity > MOST_LEGIBLE,
            seed,
            glyphs,
            is_random: false,
            animation: None,
        })
    }

    /// Whether the run stays too damaged to read.
    pub fn hides(&self) -> bool {
        self.is_heavy && self.resolve_ms().is_none()
    }

    /// How long the whole run flickers before it is typed.
    pub fn scramble_ms(&self) -> u32 {
        self.animation.map_or(0, |animation| animation.scramble_frames.saturating_mul(animation.scramble_frame_ms))
    }

    /// How long the damage takes to clear after it is typed; `None` if it stays.
    pub fn resolve_ms(&self) -> Option<u32> {
        Some(match self.animation?.resolve? {
            Resolve::Decay { frames, frame_ms } => frames.saturating_mul(frame_ms),
            Resolve::Cascade { stagger_ms } => stagger_ms.saturating_mul(self.damaged as u32),
        })
    }

    /// The replaced characters, from left to right, once the run is typed.
    pub fn settled(&self, showing: u32) -> Vec<(usize, char)> {
        self.replace(self.damaged, showing, 0)
    }

    /// Returns a glyph for every character that can be replaced, `elapsed_ms` into the scramble.
    pub fn scrambled(&self, showing: u32, elapsed_ms: u32) -> Vec<(usize, char)> {
        let frame = elapsed_ms / self.animation.map_or(1, |animation| animation.scramble_frame_ms.max(1));
        let mut generator = Generator(mix(self.seed, showing, frame));
        self.exposed.iter().map(|&at| (at, self.glyph(generator.step() >> 16))).collect()
    }

    /// What is still replaced `elapsed_ms` after the run was typed.
    pub fn resolving(&self, showing: u32, elapsed_ms: u32) -> Vec<(usize, char)> {
        match self.animation.and_then(|animation| animation.resolve) {
            None => self.settled(showing),
            Some(_) if Some(elapsed_ms) >= self.resolve_ms() => Vec::new(),
            Some(Resolve::Decay { frames, frame_ms }) => {
                let frame = elapsed_ms / frame_ms + 1;
                let left = self.damaged as u64 * u64::from(frames - frame) / u64::from(frames);
                self.replace(left as usize, showing, frame)
            }
            Some(Resolve::Cascade { stagger_ms }) => {
                let mut order = self.settled(showing);
                self.generator(showing, 0).draw(&mut order, self.damaged - 1);
                let mut left = order.split_off((elapsed_ms / stagger_ms) as usize);
                left.sort_unstable();
                left
            }
        }
    }

    fn replace(&self, count: usize, showing: u32, frame: u32) -> Vec<(usize, char)> {
        let mut positions = self.exposed.clone();
        let chosen = self.generator(showing, frame).draw(&mut positions, count);
        chosen.sort_unstable();
        let mut generator = self.generator(showing, frame);
        // The generator's low bits repeat in a short cycle. Random mode drops them, but consistent mode must keep them.
        let shift = if self.is_random { 16 } else { 0 };
        chosen.iter().map(|&at| (at, self.glyph(generator.step() >> shift))).collect()
    }

    fn generator(&self, showing: u32, frame: u32) -> Generator {
        Generator(if self.is_random { mix(self.seed, showing, frame) } else { self.seed })
    }

    fn glyph(&self, number: u32) -> char {
        self.glyphs[number as usize % self.glyphs.len()]
    }
}

/// A seed that is unlike those of neighbouring showings and frames.
fn mix(seed: u32, showing: u32, frame: u32) -> u32 {
    let stir = |hash: u32, part: u32| {
        let product = (hash ^ part).wrapping_add(1).wrapping_mul(0x9e37_79b1);
        product ^ (product >> 15)
    };
    [seed, showing, frame].into_iter().fold(0, stir)
}
