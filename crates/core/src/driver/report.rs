//! The line of JSON that `replay` prints after each step.

use std::collections::BTreeMap;

use crate::base::{Layer, Sound, SoundCommand};
use crate::console::Viewer;
use crate::view::{self, Screen};
use dm_story::scene::{FlagValue, LightColor, LightPattern};
use serde::Serialize;

use super::{Driver, Rig};

#[derive(Debug, PartialEq, Serialize)]
pub struct Report {
    pub screen: Screen,
    pub page: Option<String>,
    pub text: String,
    pub ending: bool,
    pub options: Vec<Listed>,
    pub awaiting_roll: bool,
    pub roll: Option<Thrown>,
    pub challenge: Option<Stakes>,
    pub stats: BTreeMap<String, i32>,
    pub items: BTreeMap<String, i32>,
    pub flags: BTreeMap<String, FlagValue>,
    pub led: Led,
    pub sounds: Vec<Heard>,
    pub clipped: bool,
    /// The label that the bar shows for the Action button.
    pub action: String,
    pub notice: Option<String>,
    /// Whether the screen is marked because saving fails.
    pub unsaved: bool,
    /// The sentences that the console set out to say with its synthesized voice.
    pub spoken: Vec<String>,
    /// The languages of those texts, in the order in which each was first heard.
    pub spoken_languages: Vec<String>,
    /// The brightness of the screen, in percent.
    pub brightness: u8,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Listed {
    pub text: String,
    pub enabled: bool,
    /// Only the console's own rows have one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Thrown {
    pub faces: Vec<u32>,
    pub success: bool,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Stakes {
    pub chance: f64,
    /// Whether failing ends the run.
    pub fatal: bool,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Led {
    #[serde(rename = "type")]
    pub pattern: LightPattern,
    pub color: Option<LightColor>,
    pub speed: f32,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Heard {
    pub layer: Layer,
    pub file: String,
}

impl<R: Rig> Driver<R> {
    /// Describes the screen, and the dice thrown and sounds played since the last report.
    pub fn report(&mut self) -> Report {
        let sounds = self.take_sounds();
        let spoken = self.rig.take_speech();
        let mut spoken_languages = Vec::new();
        for language in spoken.iter().map(|utterance| utterance.language.to_string()) {
            if !spoken_languages.contains(&language) {
                spoken_languages.push(language);
            }
        }
        let viewer = self.rig.core().viewer();
        let scene = viewer.scene();
        let view = viewer.view();
        let light = viewer.light();
        let status = viewer.status().cloned().unwrap_or_default();
        let challenge = scene.and_then(|scene| scene.challenge.as_ref()).filter(|_| is_awaiting_roll(viewer));
        Report {
            screen: viewer.screen(),
            page: scene.map(|scene| scene.id.clone()),
            text: view.body.text(),
            ending: scene.is_some_and(|scene| scene.is_ending()),
            options: options(viewer),
            awaiting_roll: is_awaiting_roll(viewer),
            roll: self.throw.take().map(|throw| Thrown { faces: throw.faces.clone(), success: throw.success }),
            challenge: challenge.map(|challenge| Stakes { chance: challenge.chance, fatal: challenge.is_fatal }),
            stats: status.stats.into_iter().map(|stat| (stat.id, stat.value)).collect(),
            items: status.items.into_iter().map(|item| (item.id, item.quantity)).collect(),
            flags: status.flags,
            led: Led {
                pattern: light.pattern,
                color: (light.pattern != LightPattern::Off).then_some(light.color),
                speed: light.speed,
            },
            sounds,
            clipped: self.rig.core().is_clipped(),
            action: view.bar.action,
            unsaved: view.motion.unsaved_mark.is_some(),
            notice: view.motion.notice,
            spoken: spoken.into_iter().map(|utterance| utterance.text).collect(),
            spoken_languages,
            brightness: (100.0 - view.motion.darkness * 100.0).round() as u8,
        }
    }

    fn take_sounds(&mut self) -> Vec<Heard> {
        let heard = |sound: &Sound| Heard { layer: sound.layer, file: sound.clip.name().to_owned() };
        let mut sounds = Vec::new();
        let mut playing_on = self.music.as_ref().map(heard);
        for command in self.rig.take_sounds() {
            match command {
                SoundCommand::Start(sound) => {
                    sounds.push(heard(&sound));
                    if sound.layer == Layer::Background {
                        self.music = sound.looped.then_some(sound);
                        playing_on = None;
                    }
                }
                SoundCommand::Stop(Layer::Background) => {
                    self.music = None;
                    playing_on = None;
                }
                _ => {}
            }
        }
        sounds.extend(playing_on);
        sounds
    }
}

pub(super) fn options(viewer: Viewer) -> Vec<Listed> {
    let listed = |option: view::Listed| Listed {
        text: option.text.to_owned(),
        enabled: option.enabled,
        id: option.id.map(str::to_owned),
    };
    viewer.view().body.options().into_iter().map(listed).collect()
}

pub(super) fn is_awaiting_roll(viewer: Viewer) -> bool {
    matches!(viewer.screen(), Screen::Page | Screen::Special)
        && viewer.scene().is_some_and(|scene| scene.challenge.is_some())
}
