//! Carries out the effects that need no waiting, and passes the rest on to the page.

use std::collections::HashMap;
use std::time::Duration;

use dm_core::base::{Rect, SoundCommand};
use dm_core::media::fonts::MOST_FONTS_READ;
use dm_core::media::typography;
use dm_core::media::{PictureRequest, ThemeAssets};
use dm_core::{ELEMENT_TIME_LIMIT, Effect, Event, Job, JobId, JobResult, StoreProgress};
use dm_story::scene::LightColor;

use super::fonts::FontSearch;
use super::games::file_of;
use super::mirror::Mirror;
use super::pixels::swap_red_and_blue;
use super::protocol::{Answer, PageEffect, PictureJob, ThemePart};
use super::{BrowserHost, LoadingTheme};

impl BrowserHost {
    pub(super) fn carry_out_effects(&mut self, now: Duration) -> Answer {
        let mut effects = Vec::new();
        let mut changed = Rect::default();
        while let Some(effect) = self.core.poll_effect() {
            match effect {
                Effect::Present(region) => changed = changed.union(region.bounds()),
                effect => effects.extend(self.translate(effect, now)),
            }
        }
        if !changed.is_empty() {
            effects.insert(0, self.present(self.core.frame().size().rect().rows(changed.y, changed.bottom())));
            effects.extend(self.mirror_if_changed().into_iter().flatten());
        }
        Answer { effects, timeout_ms: self.core.poll_timeout().map(|timeout| timeout.as_secs_f64() * 1000.0) }
    }

    fn translate(&mut self, effect: Effect, now: Duration) -> Option<PageEffect> {
        Some(match effect {
            Effect::SetLights(levels) => {
                let order = [LightColor::Red, LightColor::Orange, LightColor::Blue, LightColor::Green];
                PageEffect::Lights { levels: order.map(|color| levels.of(color)) }
            }
            Effect::Sound(SoundCommand::Start(sound)) => PageEffect::Play {
                layer: sound.layer,
                file: file_of(&sound.clip),
                looped: sound.looped,
                job: sound.job,
            },
            Effect::Sound(SoundCommand::Stop(layer)) => PageEffect::Stop { layer },
            Effect::Sound(SoundCommand::Pause(layer)) => PageEffect::SetPaused { layer, is_paused: true },
            Effect::Sound(SoundCommand::Resume(layer)) => PageEffect::SetPaused { layer, is_paused: false },
            Effect::Sound(SoundCommand::SetVolumes(volumes)) => {
                PageEffect::Volumes { speech: volumes.speech, rest: volumes.rest }
            }
            Effect::Start(id, job) => self.start(id, job, now)?,
            Effect::PressControl(job, control) => PageEffect::PressControl { job, control },
            Effect::Cancel(job) => PageEffect::Cancel { job },
            // localStorage answers at once.
            Effect::Store(number, request) => {
                let reply = self.store.serve(request, &|| ());
                self.core.handle_event(Event::Store(number, StoreProgress::Done(Box::new(reply))), now);
                return None;
            }
            Effect::OfferBackup(zip) => {
                self.file = zip;
                PageEffect::OfferBackup { address: self.file.as_ptr().addr(), length: self.file.len() }
            }
            Effect::AskForBackup => PageEffect::AskForBackup,
            Effect::AskForGame => PageEffect::AskForGame,
            Effect::KeepFiles(name) => PageEffect::KeepFiles { name },
            Effect::ForgetFiles(name) => PageEffect::ForgetFiles { name },
            Effect::OpenWorkbench => PageEffect::OpenWorkbench,
            Effect::Present(_)
            | Effect::PrepareSpeech(_)
            | Effect::NoteSpeech(_)
            | Effect::Rotate(_)
            | Effect::PowerOff
            | Effect::Exit => {
                return None;
            }
        })
    }

    fn start(&mut self, job: JobId, work: Job, now: Duration) -> Option<PageEffect> {
        let picture = |PictureRequest { asset, size, fit }| PictureJob {
            job,
            file: file_of(&asset),
            size,
            cut_from_top: fit.cut_from_top(),
        };
        Some(match work {
            Job::LoadGame(load) => {
                self.core.handle_event(Event::Finished(job, JobResult::Game(load())), now);
                return None;
            }
            Job::LoadTheme(cartridge) => {
                let parts = [ThemePart::Font, ThemePart::Bezel, ThemePart::RollBezel]
                    .into_iter()
                    .zip(ThemeAssets::files(&cartridge));
                let parts = parts.filter_map(|(part, asset)| Some((part, file_of(&asset?)))).collect();
                let typefaces =
                    typography::for_look(cartridge.story.look()).iter().copied().chain(typography::FALLBACKS).collect();
                self.themes.insert(job, LoadingTheme { cartridge, font: None, bezels: [None, None] });
                PageEffect::LoadTheme { job, typefaces, parts }
            }
            Job::LoadPicture(request) => PageEffect::LoadPicture(picture(request)),
            Job::PlayVideo(request) => PageEffect::PlayVideo(picture(request)),
            // The browser speaks for itself, so there is no sound to answer with.
            Job::Speak(utterance, layer) => PageEffect::Speak { job, layer, utterance },
            Job::FindFonts(request) => {
                let files = request.files.iter().take(MOST_FONTS_READ).map(file_of).collect();
                self.font_search = Some(FontSearch { job, request, loaded: HashMap::new() });
                PageEffect::LoadFonts { job, files }
            }
            Job::RunElement(component) => PageEffect::RunElement {
                job,
                component: serde_json::json!(component).to_string(),
                name: component.name,
                time_limit_ms: ELEMENT_TIME_LIMIT.as_millis() as u32,
            },
            Job::Search(_) | Job::Upkeep(_) => return None,
        })
    }

    fn present(&mut self, area: Rect) -> PageEffect {
        self.rgba.resize(self.rgba.len().max(area.size().area() * 4), 0);
        for (y, row) in (area.y..area.bottom()).zip(self.rgba.chunks_exact_mut(area.width as usize * 4)) {
            swap_red_and_blue(bytemuck::cast_slice(self.core.frame().row(area, y)), row);
        }
        PageEffect::Present { area, address: self.rgba.as_ptr().addr() }
    }

    /// A new page is also the time to fetch the sounds of the pages after it.
    fn mirror_if_changed(&mut self) -> Option<Vec<PageEffect>> {
        let mirror = Some(Mirror::of(&self.core)).filter(|mirror| self.mirror.as_ref() != Some(mirror))?;
        self.mirror = Some(mirror.clone());
        let files = self.core.viewer().upcoming_sounds().iter().map(file_of).collect();
        Some(vec![PageEffect::Mirror { mirror: mirror.into() }, PageEffect::FetchAhead { files }])
    }
}
