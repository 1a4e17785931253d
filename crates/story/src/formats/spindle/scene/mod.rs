//! Describes a state as a scene.

mod options;
mod qualities;

use super::game::Game;
use super::moves::Move;
use super::running_elements::RunningElements;
use super::state::{Change, Chosen, Phase, State};
use super::steps::PERCENTILE_DIE;
use super::storylet::{Fate, Kind, Storylet};
use super::template::{Audience, Passage};
use crate::Scene;
use crate::elements::{Face, Words};
use crate::phrasebook::{Phrasebook, phrase};
use crate::scene::{
    Against, Block, BlockRole, Challenge, Hand, Light, LightColor, Media, MediaPath, Span, Style, Upcoming,
};
use crate::text::printable;

/// The most pictures to prefetch. Later options are many presses away, and their pictures would crowd out nearer ones.
const MOST_UPCOMING: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct SceneBuilder<'a> {
    pub game: &'a Game,
    pub state: &'a State,
    pub name: &'a str,
    pub elements: &'a RunningElements,
    pub phrasebook: &'a dyn Phrasebook,
}

impl<'a> SceneBuilder<'a> {
    pub fn scene(self) -> Scene {
        let game = self.game;
        let area = &self.game[self.state.area];
        let phrasebook = self.phrasebook;
        let storylet = self.state.storylet().map(|storylet| &game[storylet]);
        let mut image = storylet.and_then(|storylet| storylet.image.as_ref());
        let mut challenge = None;
        let mut color = LightColor::Blue;
        let prose = match &self.state.phase {
            Phase::Area => [heading(&area.name)].into_iter().chain(area.description.blocks(self.audience())).collect(),
            Phase::Travelling => vec![
                heading(&game.terms.travel.text(phrasebook)),
                Block::plain(phrase!(phrasebook, "story-where-to", "Where to?")),
            ],
            Phase::Discarding => vec![
                heading(&game.terms.discard.text(phrasebook)),
                Block::plain(phrase!(phrasebook, "story-which-one", "Which one?")),
            ],
            Phase::Storylet(storylet) => {
                if game[*storylet].kind == Kind::Autofire {
                    color = LightColor::Orange;
                }
                self.opening(&game[*storylet])
            }
            Phase::Rolling { chosen, .. } => {
                let branch = game.branch(*chosen);
                challenge = self.challenge(*chosen);
                color = LightColor::Red;
                let title = [heading(&game[chosen.storylet].title), bold(&branch.label)];
                title.into_iter().chain(branch.text.blocks(self.audience())).collect()
            }
            Phase::Outcome { chosen, fate, changes } => {
                image = game.branch(*chosen).outcome(*fate).image.as_ref().or(image);
                color = if *fate == Fate::Failure { LightColor::Orange } else { LightColor::Green };
                self.outcome(*chosen, *fate, changes)
            }
        };
        let moves = game.moves(self.state);
        let options = self.options(&moves);
        let is_stuck =
            challenge.is_none() && !self.elements.are_awaited() && !options.iter().any(|option| option.enabled);
        let id = storylet.map_or_else(|| area.id.clone(), |storylet| game.page_id(storylet));
        Scene {
            id,
            prose,
            options,
            challenge,
            dead_end: is_stuck
                .then(|| phrase!(phrasebook, "story-nothing-to-do", "There is nothing that you can do here.")),
            status: self.status(),
            light: Light::solid(color),
            media: Media {
                picture: pictures([image, area.image.as_ref()]),
                narration: self.narration(),
                music: game.music(self.state.area),
                ..Media::default()
            },
            upcoming: self.upcoming(&moves),
            ..Scene::default()
        }
    }

    /// Only the text that the page's id stands for has a recording.
    fn narration(self) -> Vec<MediaPath> {
        match self.state.phase {
            Phase::Area => self.game.narration_of_area(self.state.area),
            Phase::Storylet(id) => self.game.narration_of_storylet(&self.game[id]),
            _ => Vec::new(),
        }
    }

    fn audience(self) -> Audience<'a> {
        Audience { name: self.name, standings: &self.state.standings }
    }

    /// Returns a storylet's own text with its elements in place, followed by the text of its branches.
    fn opening(self, storylet: &Storylet) -> Vec<Block> {
        let mut prose = vec![heading(&storylet.title)];
        prose.extend(storylet.text.passages(self.audience()).into_iter().filter_map(|passage| match passage {
            Passage::Prose(block) => Some(block),
            Passage::Element(index) => element(self.elements.face(index)?, self.phrasebook),
        }));
        for branch in &storylet.branches {
            let mut blocks = branch.text.blocks(self.audience());
            if let Some(first) = blocks.first_mut() {
                let stop = if branch.label.ends_with(char::is_alphanumeric) { "." } else { "" };
                first.spans.splice(..0, bold(&format!("{}{stop} ", branch.label)).spans);
            }
            prose.extend(blocks);
        }
        prose
    }

    fn outcome(self, chosen: Chosen, fate: Fate, changes: &[Change]) -> Vec<Block> {
        let branch = self.game.branch(chosen);
        let outcome = branch.outcome(fate);
        let word = (branch.test.is_some() || fate == Fate::RareSuccess)
            .then(|| self.game.terms.word_for(fate).text(self.phrasebook));
        let title = match (word, &outcome.title) {
            (Some(word), Some(title)) if word.ends_with(char::is_alphanumeric) => format!("{word}: {title}"),
            (Some(word), Some(title)) => format!("{word} {title}"),
            (Some(word), None) => word,
            (None, title) => title.as_ref().unwrap_or(&branch.label).clone(),
        };
        [heading(&title)].into_iter().chain(outcome.text.blocks(self.audience())).chain(self.changes(changes)).collect()
    }

    fn challenge(self, chosen: Chosen) -> Option<Challenge> {
        let test = self.game.branch(chosen).test?;
        let percent = test.chance(&self.game.rules.odds, &self.state.standings);
        Some(Challenge {
            prompt: self.game.terms.choose.text(self.phrasebook),
            name: self.tested(test),
            stage: None,
            player: Hand { sides: PERCENTILE_DIE, bonuses: Vec::new() },
            against: Against::AtMost { face: percent, is_secret: !self.game.rules.show_chances },
            damage: 0,
            chance: f64::from(percent) / 100.0,
            is_fatal: false,
        })
    }

    fn upcoming(self, moves: &[Move]) -> Vec<Upcoming> {
        let game = self.game;
        let after = |chosen| {
            let outcomes = game.branch(chosen).outcomes();
            outcomes.flat_map(|outcome| {
                [outcome.image.as_ref(), outcome.move_to.and_then(|area| game[area].image.as_ref())]
            })
        };
        let mut images = Vec::new();
        if let Phase::Rolling { chosen, .. } = self.state.phase {
            images.extend(after(chosen));
        }
        for listed in moves {
            match *listed {
                Move::Open(storylet) => images.push(game[storylet].image.as_ref()),
                Move::Travel(area) => images.push(game[area].image.as_ref()),
                Move::Branch(chosen) => images.extend(after(chosen)),
                Move::Continue | Move::GoBack => images.push(match game.sequel(self.state) {
                    Some(next) => game[next].image.as_ref(),
                    None => game[self.state.area].image.as_ref(),
                }),
                Move::Draw | Move::ListCards | Move::Discard(_) | Move::ListAreas => {}
            }
        }
        let upcoming = |image| Upcoming { picture: pictures([Some(image)]), full_screen: false };
        images.into_iter().flatten().take(MOST_UPCOMING).map(upcoming).collect()
    }
}

fn element(face: Result<&Face, &str>, phrasebook: &dyn Phrasebook) -> Option<Block> {
    let span = |words: &Words| Span {
        text: printable(&words.text),
        style: Style { bold: words.bold, italic: words.italic, ..Style::default() },
    };
    let spans = match face {
        Ok(face) => {
            let lines: Vec<Vec<Span>> = face.lines.iter().map(|line| line.iter().map(span).collect()).collect();
            lines.join(&Span { text: "\n".to_owned(), style: Style::default() })
        }
        Err(error) => {
            let apology = phrase!(
                phrasebook,
                "story-broken-element",
                "This part does not work, so go on without it: {cause}",
                cause = printable(error),
            );
            Block::plain(apology).spans
        }
    };
    (!spans.is_empty()).then(|| inset(spans))
}

fn pictures<'a>(images: impl IntoIterator<Item = Option<&'a String>>) -> Vec<MediaPath> {
    images.into_iter().flatten().cloned().map(MediaPath::in_game).collect()
}

fn heading(text: &str) -> Block {
    Block { role: BlockRole::Heading, ..Block::plain(text) }
}

fn inset(spans: Vec<Span>) -> Block {
    Block { role: BlockRole::Inset, ..Block::new(spans) }
}

fn bold(text: &str) -> Block {
    Block::styled(text, Style::default().bold())
}
