//! Self-voicing: says what the screen shows, and only what has changed.

use dm_story::scene::{Against, Challenge, Outcome, Throw};

use super::panel::Panel;
use super::session::Session;
use super::{Console, PageAction, Stage};
use crate::cartridge::Kind;
use crate::sound::{Layer, SoundCommand};
use crate::view::{Bar, Row, SLOTS};
use crate::wording;

/// What was last said.
#[derive(Default)]
pub(super) struct Voice {
    script: Script,
    notice: Option<String>,
}

#[derive(Default, PartialEq)]
struct Script {
    /// Tells a page from the same page again.
    turn: u64,
    /// Said on arrival.
    setting: String,
    /// Said after that, and alone whenever it changes: the row at the cursor, the options on the buttons.
    focus: String,
}

impl Console {
    pub(super) fn speak(&mut self) {
        if !self.settings.self_voicing {
            self.voice = Voice::default();
            return;
        }
        let (script, notice) = (self.script(), self.notices.current().map(str::to_owned));
        let said = std::mem::replace(&mut self.voice, Voice { script, notice });
        let Voice { script, notice } = &self.voice;
        let notice = notice.as_deref().filter(|_| *notice != said.notice);
        let has_arrived = (script.turn, &script.setting) != (said.script.turn, &said.script.setting);
        if notice.is_none() && *script == said.script {
            return;
        }
        let parts = [notice, has_arrived.then_some(script.setting.as_str()), Some(script.focus.as_str())];
        let words = sentences(parts.into_iter().flatten());
        // The voice waits for narration to end, and a menu cannot wait.
        if self.visible_session().is_none_or(|session| session.page.throwing.is_some()) {
            self.sound(SoundCommand::Stop(Layer::Narration));
        }
        self.sound(if words.is_empty() { SoundCommand::Stop(Layer::Voice) } else { SoundCommand::Say(words) });
    }

    fn script(&self) -> Script {
        let buttons = buttons(&self.view().bar);
        let (setting, focus) = match (self.panels.last(), &self.stage) {
            (Some(Panel::Menu(menu)), _) => {
                let list = &menu.list;
                let setting = sentences([list.title.as_str(), list.note.as_deref().unwrap_or(""), &buttons]);
                (setting, list.rows.get(menu.cursor).map(row).unwrap_or_default())
            }
            (Some(Panel::Reader(reader)), _) => {
                let text = reader.screens.get(reader.text_screen).map_or("", |screen| &screen.text);
                (reader.document.title.clone(), sentences([text, &buttons]))
            }
            (None, Stage::Opening(opening)) => (opening.cartridge.story.title().to_owned(), String::new()),
            (None, Stage::Playing(session)) => self.page_script(session, &buttons),
            _ => Default::default(),
        };
        Script { turn: self.session().map_or(0, |session| session.turns), setting, focus }
    }

    fn page_script(&self, session: &Session, buttons: &str) -> (String, String) {
        let (page, scene) = (&session.page, &session.page.scene);
        if let (Some(throwing), Some(challenge)) = (&page.throwing, &scene.challenge) {
            let said = || (result(challenge, &throwing.throw), buttons.to_owned());
            return if throwing.is_revealed { said() } else { Default::default() };
        }
        let is_narrated = session.cartridge.find(&scene.media.narration, Kind::Sound).is_some();
        let changes = self.popups.all().iter().filter(|_| page.text_screen == 0).map(|popup| popup.text.as_str());
        // A recording reads the prose, but not what the firmware adds after it.
        let ending = match &scene.outcome {
            Some(Outcome::Ending { name }) => format!("The end: {name}"),
            _ => scene.dead_end.clone().unwrap_or_default(),
        };
        let text = page.adjustment.as_ref().map_or(page.screen_text(), |adjustment| &adjustment.new_lines);
        let setting = sentences([if is_narrated { &ending } else { text }].into_iter().chain(changes));

        let action = session.action();
        let mut focus = Vec::new();
        if !session.takes_any_button() && (is_narrated || action != PageAction::MoreText) {
            let on_buttons = scene.options.iter().skip(page.option_page * SLOTS).take(SLOTS);
            focus.extend((1..).zip(on_buttons).map(|(button, option)| {
                let label = option.spoken.as_ref().unwrap_or(&option.text);
                let label = &[label].into_iter().chain(&option.detail).cloned().collect::<Vec<_>>().join(". ");
                match (option.enabled, &option.needs) {
                    (true, _) => format!("Button {button}: {label}"),
                    (false, Some(needs)) => format!("Button {button} is locked: {label}. It needs {needs}"),
                    (false, None) => format!("Button {button} is locked: {label}"),
                }
            }));
        }
        if let Some(challenge) = scene.challenge.as_ref().filter(|_| action == PageAction::Roll) {
            focus.extend(challenge.name.clone());
            focus.extend(challenge.stage.map(wording::stage));
            focus.push(wording::terms(challenge));
            focus.extend(
                (self.settings.show_chance && !challenge.is_secret()).then(|| wording::chance(challenge.chance)),
            );
        }
        focus.push(buttons.to_owned());
        (setting, sentences(focus.iter().map(String::as_str)))
    }
}

fn result(challenge: &Challenge, throw: &Throw) -> String {
    let face = |at: usize| throw.faces.get(at).copied().unwrap_or(0);
    let own = match challenge.against {
        Against::AtMost { .. } => format!("You rolled {}", face(0)),
        _ => format!("You rolled {}, for a total of {}", face(0), challenge.player.total(face(0))),
    };
    let against = match &challenge.against {
        Against::Target(target) => format!("You needed {target}"),
        Against::Opponent(hand) => format!("Your opponent rolled {}, for a total of {}", face(1), hand.total(face(1))),
        Against::AtMost { face, is_secret: false } => format!("You needed {face} or less"),
        _ => String::new(),
    };
    let damage = if throw.damage > 0 { format!("You lose {} health", throw.damage) } else { String::new() };
    sentences([&own, &against, throw.verdict.as_deref().unwrap_or(wording::verdict(challenge, throw.success)), &damage])
}

fn row(row: &Row) -> String {
    sentences([Some(&row.label), row.value.as_ref(), row.detail.as_ref()].into_iter().flatten().map(String::as_str))
}

fn buttons(bar: &Bar) -> String {
    let hints = (1..).zip(bar.hints).filter_map(|(button, hint)| Some(format!("{button}: {}", hint?)));
    hints.chain([format!("Action: {}", bar.action)]).collect::<Vec<_>>().join(". ")
}

/// Joins parts with full stops, which the voice pauses at, and spells out the signs that it would skip.
fn sentences<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    let stopped = |part: &str| {
        let is_stopped = part.trim_end_matches(['”', '’', '"']).ends_with(['.', '!', '?', '…']);
        if is_stopped { part.to_owned() } else { format!("{part}.") }
    };
    let parts: Vec<_> = parts.into_iter().map(str::trim).filter(|part| !part.is_empty()).map(stopped).collect();
    parts
        .join(" ")
        .replace(['■', '□'], "")
        .replace('−', " minus ")
        .replace('×', " times ")
        .replace(" ·", ",")
        .replace('\u{a0}', " ")
}
