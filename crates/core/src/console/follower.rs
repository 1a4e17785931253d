//! Brings the screen, the sound and the voice into line with the settings, whoever has changed them: a menu, a backup,
//! or another program.

use super::context::Context;
use super::navigator::Navigator;
use super::output::{Output, Passage};
use super::route::Text;
use crate::base::{Settings, SoundCommand, Volumes};

pub(super) struct SettingsFollower {
    /// These are as they were last followed.
    settings: Settings,
    player: Option<String>,
    volumes: Volumes,
    is_bedtime: bool,
}

impl SettingsFollower {
    pub fn new(context: &Context, output: &mut Output) -> Self {
        let volumes = context.volumes();
        output.outbox.sound(SoundCommand::SetVolumes(volumes));
        let player = context.profiles.player().map(str::to_owned);
        Self { settings: context.settings().clone(), player, volumes, is_bedtime: false }
    }

    pub fn follow(&mut self, navigator: &mut Navigator, context: &mut Context, output: &mut Output) {
        if self.volumes != context.volumes() {
            self.volumes = context.volumes();
            output.outbox.sound(SoundCommand::SetVolumes(self.volumes));
        }
        let is_same_player = self.player.as_deref() == context.profiles.player();
        let has_new_bedtime = self.is_bedtime != context.bedtime.is_some();
        if is_same_player && !has_new_bedtime && self.settings == *context.settings() {
            return;
        }
        let before = &self.settings;
        let now = context.settings();
        let own_before = before.of(self.player.as_deref());
        let own_now = context.profiles.personal();
        let has_new_language = now.language != before.language;
        let has_new_voicing = own_now.self_voicing != own_before.self_voicing;

        if now.code != before.code {
            navigator.panels.close_gates();
        }
        if has_new_language {
            navigator.panels.replace(Text::rotation(context.locale()));
        }
        if let Some(session) = navigator.activity.session_mut() {
            if has_new_language || has_new_bedtime || own_now.listener != own_before.listener {
                session.reword(context);
            }
            if has_new_voicing || now.typewriter != before.typewriter || now.reduced_motion != before.reduced_motion {
                session.page.retype(&session.game.cartridge, context);
            }
        }
        if has_new_language || own_now != own_before || now.show_chance != before.show_chance {
            navigator.forget_measurements();
        }
        if has_new_voicing && is_same_player && context.capabilities.sound && !context.is_by_ear() {
            announce_the_voice(context, output);
        }

        self.settings = now.clone();
        self.player = context.profiles.player().map(str::to_owned);
        self.is_bedtime = context.bedtime.is_some();
        navigator.close_a_hidden_game(context, output);
    }
}

/// It may have been switched by someone who cannot see the screen.
fn announce_the_voice(context: &Context, output: &mut Output) {
    let locale = context.locale();
    if context.reads_aloud() {
        let id = if context.capabilities.buttons { "voice-on" } else { "voice-on-by-touch" };
        output.notices.post(locale, |locale| locale.text(id));
    } else {
        output.voice.say_last_words(Passage::new(locale.text("voice-off"), locale.language()), &mut output.outbox);
    }
}
