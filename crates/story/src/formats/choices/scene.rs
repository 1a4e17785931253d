//! Describes a state as a format-neutral scene.

use super::book::{Book, Link, Node, NodeId, Note, Position, Risk, Sequel};
use super::flags::Flags;
use super::markup::{Mark, tokens};
use super::outline::ending_name;
use super::passage::Writer;
use super::saved::by_name;
use super::settings::NoteStyle;
use super::state::{FIRST_CHAPTER, State, Way};
use crate::phrasebook::{Phrasebook, phrase};
use crate::scene::{
    Block, BlockRole, Light, LightColor, LightPattern, Media, MediaPath, Mood, Outcome, Scene, SceneOption, Status,
    Style, Verdict,
};

const WARNING: &str = "warning";

pub(super) fn build(book: &Book, state: &State, phrasebook: &dyn Phrasebook) -> Scene {
    let node = book.node(state.node);
    let has_ended = book.visible_choices(state).next().is_none();
    let verdict = (has_ended && !node.is_transition()).then_some(node.verdict);

    let setting = state.setting.and_then(|id| book.node(id).scene.as_ref()).filter(|_| verdict.is_none());
    let heading = setting.map(|line| Block { role: BlockRole::Heading, ..Block::plain(line) });
    let writer = Writer::new(book, &state.flags, node.damage);
    let prose = Passages { book, node, flags: &state.flags, writer }.all(heading, has_ended, phrasebook);

    let options: Vec<_> = book.ways(state).into_iter().map(|way| option(book, way, phrasebook)).collect();
    let is_stuck = !has_ended && options.iter().all(|option| !option.enabled);
    Scene {
        id: book.page_ids.get(state.node).clone(),
        light: light(node, &state.flags, &prose, verdict),
        prose,
        options,
        dead_end: is_stuck.then(|| {
            phrase!(
                phrasebook,
                "story-missing-from-story",
                "The pages that should follow this one are missing from the story."
            )
        }),
        outcome: has_ended.then(|| outcome(node)),
        verdict,
        status: Status { flags: by_name(book, &state.flags), ..Status::default() },
        media: Media {
            narration: narration(book, state.node),
            music: book.music(node.chapter),
            mood: (verdict == Some(Verdict::Good)).then_some(Mood::Ending),
            ..Media::default()
        },
        ..Scene::default()
    }
}

/// Whether players may read different words here, so that no recording suits them all.
fn varies(node: &Node) -> bool {
    let has_variables = |text: &str| {
        tokens(text)
            .any(|(mark, _)| matches!(mark, Mark::If(name) | Mark::Name(name) if name != "pause" && name != "corrupt"))
    };
    let mut notes = node.insets.iter().chain(&node.overlays);
    has_variables(&node.text) || notes.any(|note| !note.requires.is_empty() || has_variables(&note.text))
}

/// The candidates for a node's recording. Stories may share a folder, so each may keep its recordings under its id.
pub(super) fn narration(book: &Book, node: NodeId) -> Vec<MediaPath> {
    if varies(book.node(node)) {
        return Vec::new();
    }
    let page = book.page_ids.get(node);
    let names = [format!("{}/{page}", book.chapter(FIRST_CHAPTER).id), page.to_owned()];
    names.map(|name| MediaPath::in_game(format!("{}audio/{name}.mp3", book.folder))).into()
}

struct Passages<'a> {
    book: &'a Book,
    node: &'a Node,
    flags: &'a Flags,
    writer: Writer<'a>,
}

impl Passages<'_> {
    fn all(mut self, heading: Option<Block>, has_ended: bool, phrasebook: &dyn Phrasebook) -> Vec<Block> {
        let node = self.node;
        let mut panel = Vec::from_iter(heading);
        panel.extend(self.notes(&node.insets, Position::Before, BlockRole::Inset));
        panel.push(self.writer.write(&node.text, Style::default()));
        panel.extend(self.notes(&node.insets, Position::After, BlockRole::Inset));

        let mut overlays = self.notes(&node.overlays, Position::Before, BlockRole::Aside);
        let last_role = if has_ended { BlockRole::Aside } else { BlockRole::Afterword };
        overlays.extend(self.notes(&node.overlays, Position::After, last_role));
        if !has_ended {
            return [panel, overlays].concat();
        }
        for overlay in overlays.iter_mut() {
            overlay.label = None;
        }
        if matches!(node.sequel, Sequel::Link(Link { chapter: None, .. })) {
            let words = phrase!(phrasebook, "story-to-be-continued", "To be continued…");
            panel.push(Block { role: BlockRole::Aside, ..Block::styled(words, NoteStyle::quiet().style) });
        }
        [overlays, panel].concat()
    }

    fn notes(&mut self, notes: &[Note], position: Position, role: BlockRole) -> Vec<Block> {
        let settings = &self.book.settings;
        let quiet = NoteStyle::quiet();
        let block = |note: &Note| {
            let NoteStyle { style, prefix } = match &note.style {
                None if role == BlockRole::Inset => &quiet,
                name => name.as_ref().and_then(|name| settings.styles.get(name)).unwrap_or(&settings.overlay),
            };
            let mark = Some(prefix.clone()).filter(|prefix| !prefix.is_empty());
            let label = Some(label(note.style.as_deref(), role));
            Block { role, mark, label, ..self.writer.write(&note.text, *style) }
        };
        let shown = notes.iter().filter(|note| note.position == position && self.flags.meet(&note.requires));
        shown.map(block).filter(|block| !block.text().trim().is_empty()).collect()
    }
}

fn label(style: Option<&str>, role: BlockRole) -> &'static str {
    match (style.unwrap_or_default(), role == BlockRole::Inset) {
        ("memory", _) => "Memory",
        ("echo", _) => "Echo",
        ("system", true) => "Artifact",
        ("whisper", false) => "Whisper",
        (WARNING, false) => "Warning",
        _ => "Note",
    }
}

fn option(book: &Book, way: Way, phrasebook: &dyn Phrasebook) -> SceneOption {
    let choice = match way {
        Way::Choice(choice) => choice,
        Way::NextChapter(_, Link { is_transition: true, .. }) => {
            return SceneOption::open(&phrase!(phrasebook, "continue", "Continue"));
        }
        Way::NextChapter(next, _) => {
            let title = &book.chapter(next).title;
            return SceneOption::open(&phrase!(phrasebook, "story-next-chapter", "Go on to {title}", title = title));
        }
        Way::ChapterAgain => {
            return SceneOption::restarting(&phrase!(phrasebook, "story-chapter-again", "Play this chapter again"));
        }
        Way::SagaAgain => {
            return SceneOption::restarting(&phrase!(phrasebook, "story-saga-again", "Start from the first chapter"));
        }
    };
    let (shown, said) = if choice.is_obfuscated {
        ("[REDACTED ██████]", "[REDACTED]")
    } else {
        (&*choice.label, &*choice.label)
    };
    let tag = choice.risk.map(|risk| match risk {
        Risk::High => phrase!(phrasebook, "story-risky", "Risky"),
        Risk::Low => phrase!(phrasebook, "story-safe", "Safe"),
    });
    let spoken = tag.map_or_else(|| said.to_owned(), |tag| format!("{said} ({tag})"));
    SceneOption {
        enabled: choice.next.is_some(),
        color: choice.color,
        spoken: Some(spoken).filter(|spoken| spoken != shown),
        ..SceneOption::open(shown)
    }
}

/// After the first chapter, only the saga's end closes the run, so that a bad ending does not lose earlier progress.
fn outcome(node: &Node) -> Outcome {
    let name = ending_name(node);
    match node.sequel {
        Sequel::SagaEnd => Outcome::Ending { name },
        Sequel::Nothing if node.chapter == FIRST_CHAPTER => Outcome::Ending { name },
        _ => Outcome::Chapter { name: (!node.is_transition()).then_some(name) },
    }
}

fn light(node: &Node, flags: &Flags, prose: &[Block], verdict: Option<Verdict>) -> Light {
    let warns = |note: &Note| note.style.as_deref() == Some(WARNING) && flags.meet(&note.requires);
    let is_uneasy = || {
        node.insets.iter().chain(&node.overlays).any(warns) || prose.iter().any(|block| !block.corruptions.is_empty())
    };
    match verdict {
        Some(Verdict::Good) => Light::new(LightPattern::Pulse, LightColor::Green),
        Some(Verdict::Bad) => Light::new(LightPattern::Pulse, LightColor::Orange),
        Some(Verdict::Neutral) => Light::new(LightPattern::Pulse, LightColor::Blue),
        None if is_uneasy() => Light::solid(LightColor::Orange),
        None => Light::default(),
    }
}
