//! Numbers that look random, and are the same each time for the same page or title.

#[derive(Clone, Copy)]
pub struct Lots(u32);

impl Lots {
    pub fn of(name: &str) -> Self {
        Self(crate::base::Fnv::of(name))
    }

    /// The number at this place of an endless row of them, from 0 up to 1.
    pub fn at(self, place: i32) -> f32 {
        let mut bits = self.0.wrapping_add((place as u32).wrapping_mul(0x9e37_79b9));
        bits = (bits ^ (bits >> 16)).wrapping_mul(0x7feb_352d);
        bits = (bits ^ (bits >> 15)).wrapping_mul(0x846c_a68b);
        ((bits ^ (bits >> 16)) >> 8) as f32 / (1 << 24) as f32
    }

    /// Moves on to another row, and gives it.
    pub fn draw(&mut self) -> Self {
        self.0 = self.0.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
        *self
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.draw().at(0)
    }

    pub fn chance(&mut self, share: f32) -> bool {
        self.between(0.0, 1.0) < share
    }

    pub fn among<'a, T>(&mut self, things: &'a [T]) -> &'a T {
        &things[self.between(0.0, things.len() as f32) as usize % things.len()]
    }
}
