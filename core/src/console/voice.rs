//! Self-voicing: says what the screen shows, and only what has changed.

use dm_story::scene::{Against, Challenge, Throw};

use super::PageAction;
use super::activity::Activity;
use super::menu::OpenMenu;
use super::panels::Panel;
use super::session::Session;
use crate::base::{Asset, Layer, Settings, Sound, SoundCommand};
use crate::cartridge::MediaKind;
use crate::messages::{Effect, Job, JobId, Outbox};
use crate::view::{Bar, Key, PagePart, Row, SLOTS};
use crate::wording::{closing, rolls};

#[derive(Default)]
pub(super) struct Voice {
    /// What was last said.
    script: Script,
    notice: Option<String>,
    /// The job that is making the last words into sound.
    job: Option<JobId>,
}

/// What there is to say of a screen.
#[derive(Default)]
pub(super) struct Script {
    /// Tells a page from the same page again.
    turn: u64,
    /// This is said on arrival.
    setting: String,
    /// This is said after that, and alone whenever it changes: the row at the cursor, or the options on the buttons.
    focus: String,
    /// The voice waits for a page's narration to end, but a menu or a result cannot wait.
    interrupts_narration: bool,
}

impl Voice {
    /// Says whatever has changed since the last call.
    pub fn read(&mut self, script: Script, notice: Option<String>, outbox: &mut Outbox) {
        let (said, said_notice) =
            (std::mem::replace(&mut self.script, script), std::mem::replace(&mut self.notice, notice));
        let (script, notice) = (&self.script, self.notice.as_deref().filter(|_| self.notice != said_notice));
        let has_arrived = (script.turn, &script.setting) != (said.turn, &said.setting);
        if notice.is_none() && !has_arrived && script.focus == said.focus {
            return;
        }
        if script.interrupts_narration {
            outbox.sound(SoundCommand::Stop(Layer::Narration));
        }
        let parts = [notice, has_arrived.then_some(script.setting.as_str()), Some(script.focus.as_str())];
        self.say(sentences(parts.into_iter().flatten()), outbox);
    }

    /// The words take the place of whatever was being said.
    pub fn say(&mut self, words: String, outbox: &mut Outbox) {
        self.job.take().into_iter().for_each(|job| outbox.push(Effect::Cancel(job)));
        outbox.sound(SoundCommand::Stop(Layer::Voice));
        self.job = (!words.is_empty()).then(|| outbox.start(Job::Speak(words)));
    }

    /// Plays the sound that a job has made, unless other words have been said since.
    pub fn play(&mut self, job: JobId, clip: Asset, outbox: &mut Outbox) {
        if self.job.take_if(|own| *own == job).is_some() {
            outbox.sound(SoundCommand::Start(Sound::once(Layer::Voice, clip)));
        }
    }

    /// The next screen is read in full.
    pub fn forget(&mut self) {
        (self.script, self.notice) = Default::default();
    }
}

impl Script {
    pub fn of(panel: Option<&Panel>, activity: &Activity, bar: &Bar, settings: &Settings) -> Self {
        let (buttons, page) = (bar.in_words(), activity.session().map(|session| &session.page));
        let (setting, focus) = match (panel, activity) {
            (Some(Panel::Menu(menu)), _) => Self::of_menu(menu, &buttons),
            (Some(Panel::Reader(reader)), _) => {
                let text = reader.screens.get(reader.text_screen).map_or("", |screen| &screen.text);
                (reader.document.title.clone(), sentences([text, &buttons]))
            }
            (None, Activity::Opening(opening)) => (opening.game.cartridge.story.title().to_owned(), String::new()),
            (None, Activity::Playing(session)) => Self::of_page(session, &buttons, settings),
            _ => Default::default(),
        };
        let interrupts_narration = panel.is_some() || page.is_none_or(|page| page.throwing.is_some());
        Self { turn: page.map_or(0, |page| page.turn), setting, focus, interrupts_narration }
    }

    fn of_menu(menu: &OpenMenu, buttons: &str) -> (String, String) {
        let list = &menu.list;
        let heading = sentences([list.title.as_str(), list.note.as_deref().unwrap_or("")]);
        if list.shape.has_cursor() {
            return (sentences([&*heading, buttons]), list.rows.get(menu.cursor).map(row).unwrap_or_default());
        }
        let labels: Vec<_> = match menu.view().speller {
            Some(speller) => {
                let spelt = |keys: &Vec<Key>| keys.iter().map(|key| &*key.label).collect::<Vec<_>>().join(", ");
                speller.groups.iter().map(spelt).collect()
            }
            None => list.rows.iter().map(row).collect(),
        };
        let answers: Vec<_> = (1..).zip(labels).map(|(button, label)| format!("Button {button}: {label}")).collect();
        (heading, sentences(answers.iter().map(String::as_str).chain([buttons])))
    }

    fn of_page(session: &Session, buttons: &str, settings: &Settings) -> (String, String) {
        let (page, scene) = (&session.page, &session.page.scene);
        if let (Some(throwing), Some(challenge)) = (&page.throwing, &scene.challenge) {
            let said = || (result(challenge, &throwing.throw), buttons.to_owned());
            return if throwing.is_revealed { said() } else { Default::default() };
        }
        let is_narrated = session.game.cartridge.find(&scene.media.narration, MediaKind::Sound).is_some();
        let changes = session
            .popups
            .announced()
            .iter()
            .filter(|_| page.text_screen == 0 && page.part != PagePart::Card)
            .map(|popup| popup.text.as_str());
        let text = match (page.part, &page.finale) {
            (PagePart::Card, Some(finale)) => closing::in_words(&finale.card),
            (PagePart::Picture, _) => String::new(),
            // A recording reads the prose, but not what the firmware adds after it.
            _ if is_narrated => scene.dead_end.clone().unwrap_or_default(),
            _ => page.adjustment.as_ref().map_or(page.screen_text(), |adjustment| &adjustment.new_lines).to_owned(),
        };
        let setting = sentences([text.as_str()].into_iter().chain(changes));
        let action = page.action();
        let mut focus = Vec::new();
        if !page.takes_any_button() && !action.reads_on() {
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
            focus.push(rolls::stakes(challenge, settings.show_chance));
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
    sentences([&own, &against, throw.verdict.as_deref().unwrap_or(rolls::verdict(challenge, throw.success)), &damage])
}

fn row(row: &Row) -> String {
    sentences([Some(&row.label), row.value.as_ref(), row.detail.as_ref()].into_iter().flatten().map(String::as_str))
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
