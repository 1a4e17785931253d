//! Brings the screen, the sound and the voice into line with the settings, whoever has changed them: a menu, a backup,
//! or another program.

use super::context::Context;
use super::navigator::Navigator;
use super::output::Output;
use super::route::Text;
use crate::base::{Settings, SoundCommand, Speech};

pub(super) struct SettingsFollower {
    /// These two are as they were last followed.
    settings: Settings,
    player: Option<String>,
}

impl SettingsFollower {
    pub fn new(context: &Context, output: &mut Output) -> Self {
        output.outbox.sound(SoundCommand::SetVolumes(context.settings().volumes()));
        Self { settings: context.settings().clone(), player: context.profiles.player().map(str::to_owned) }
    }

    pub fn follow(&mut self, navigator: &mut Navigator, context: &mut Context, output: &mut Output) {
        let is_same_player = self.player.as_deref() == context.profiles.player();
        if is_same_player && self.settings == *context.settings() {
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
        if now.volumes() != before.volumes() {
            output.outbox.sound(SoundCommand::SetVolumes(now.volumes()));
        }
        if has_new_language {
            navigator.panels.replace(Text::rotation(context.locale()));
        }
        if let Some(session) = navigator.activity.session_mut() {
            if has_new_language {
                session.reword(context);
            }
            if has_new_voicing || now.typewriter != before.typewriter || now.reduced_motion != before.reduced_motion {
                session.page.retype(&session.game.cartridge, context);
            }
        }
        if has_new_language || own_now != own_before || now.show_chance != before.show_chance {
            navigator.forget_measurements();
        }
        if has_new_voicing && is_same_player && context.capabilities.sound {
            announce_the_voice(context, output);
        }

        self.settings = now.clone();
        self.player = context.profiles.player().map(str::to_owned);
        navigator.close_a_hidden_game(context, output);
    }
}

/// It may have been switched by someone who cannot see the screen.
fn announce_the_voice(context: &Context, output: &mut Output) {
    let locale = context.locale();
    if context.reads_aloud() {
        output.notices.post(locale, |locale| locale.text("voice-on"));
    } else {
        output.voice.say(Speech::new(locale.text("voice-off").into(), locale.language()), &mut output.outbox);
    }
}
