/// A way through a story from its first page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// The faces to [load](crate::Dice::load) into the dice first.
    pub faces: Vec<u32>,
    /// What to do, in order.
    pub steps: Vec<Step>,
}

/// One move of a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Take the option at this index of the scene's options.
    Choose(usize),
    /// Throw the dice.
    Roll,
}
