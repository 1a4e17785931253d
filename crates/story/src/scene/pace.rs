/// How fast prose is typed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pace {
    /// The wait after every character.
    pub character_ms: u32,
    /// The wait where the author asks for a pause.
    pub pause_ms: u32,
    /// A further wait after each of these characters.
    pub punctuation_ms: Vec<(char, u32)>,
}

impl Pace {
    /// Makes a pace with no extra wait at punctuation.
    pub fn steady(character_ms: u32) -> Self {
        Self { character_ms, pause_ms: 500, punctuation_ms: Vec::new() }
    }

    pub(super) fn after(&self, character: char) -> u32 {
        let rest = self.punctuation_ms.iter().find(|&&(mark, _)| mark == character);
        self.character_ms.saturating_add(rest.map_or(0, |&(_, ms)| ms))
    }
}
