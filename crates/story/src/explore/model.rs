use super::{Packer, Unpacker};

/// What a player can do in a state.
pub(crate) enum Position {
    /// The run is over, on one of the story's endings.
    Ending,
    Death,
    /// The player picks one of these open options, and is stranded if there are none.
    Choosing(Vec<Open>),
    Rolling,
}

/// An option that can be taken.
#[derive(Clone, Copy)]
pub(crate) struct Open {
    /// The option's index among the links of its page on the [map](crate::check::MapPage).
    pub link: usize,
    /// The option's index in the scene, which differs from `link` where a format hides what is locked.
    pub option: usize,
}

/// A story's rules as steps between small states. The steps must be those that play takes.
pub(crate) trait Model: Sized {
    type State: Clone;

    fn start(&self) -> Self::State;

    /// The index of the state's page among the story's page ids.
    fn page(&self, state: &Self::State) -> usize;

    fn position(&self, state: &Self::State) -> Position;

    fn choose(&self, state: &mut Self::State, open: Open);

    /// A model of all that a player can do, if that is more than one run with the usual name: going on from an ending
    /// or a death, or typing another name. It may allow too much, so it proves only what can never happen.
    fn widened(&self) -> Option<Self>;

    /// Drops whatever can no longer matter, such as a flag that nothing ahead tests. The fewer states the better.
    fn forget(&self, state: &mut Self::State);

    /// Writes what [`forget`](Self::forget) has left of a state. Two states count as one if their bytes are equal.
    fn pack(&self, state: &Self::State, packer: &mut Packer);

    fn unpack(&self, packed: Unpacker) -> Self::State;

    /// The chance of each outcome of a roll, in the order of the page's links. A format without dice need not implement
    /// this, [`roll`](Self::roll) or [`faces`](Self::faces).
    fn chances(&self, _state: &Self::State) -> Vec<f64> {
        Vec::new()
    }

    fn roll(&self, _state: &mut Self::State, _outcome: usize) {}

    /// Faces that give this outcome, as [`Dice::load`](crate::Dice::load) takes them.
    fn faces(&self, _state: &Self::State, _outcome: usize) -> Vec<u32> {
        Vec::new()
    }

    /// The player's health, while the best choice may depend on it.
    fn health(&self, _state: &Self::State) -> Option<i32> {
        None
    }
}
