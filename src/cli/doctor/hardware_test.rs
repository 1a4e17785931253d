//! The tests that need the devices themselves, and someone to watch, listen and press.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use dm_core::Event;
use dm_core::base::{Button, Diagnosis, Layer, LightLevels, Sound, SoundCommand};
use dm_core::render::test_card;
use dm_story::scene::LightColor;

use super::{Report, line};
use crate::files::bundled;
use crate::hal::Inbox;
use crate::hal::config::HardwareConfig;
use crate::hal::pi::{Controls, Display, Wiring, diagnose_sound, quit_on_signals};
use crate::hal::speaker::{Output, Speaker};

/// Long enough to see a light or to hear a chime.
const MOMENT: Duration = Duration::from_millis(1500);
/// No finger presses again so soon after letting go.
const CHATTER: Duration = Duration::from_millis(100);

pub struct HardwareTest<'a> {
    config: &'a HardwareConfig,
    inbox: Inbox,
    /// For each button. Zero when nobody is there.
    patience: Duration,
    report: &'a mut Report,
}

impl<'a> HardwareTest<'a> {
    pub fn run(config: &'a HardwareConfig, patience: Duration, report: &'a mut Report) -> Result<()> {
        let mut test = Self { config, inbox: Inbox::default(), patience, report };
        quit_on_signals(test.inbox.sender()).context("signals cannot be caught")?;
        let _shown_until_the_end = test.display();
        test.sound()?;
        test.controls()
    }

    fn is_attended(&self) -> bool {
        !self.patience.is_zero()
    }

    fn display(&mut self) -> Option<Display> {
        let mut screen = Display::open(self.config).inspect_err(|none| self.report.add([none.diagnosis()])).ok()?;
        screen.present(&test_card(screen.size()), screen.size().rect().into());
        self.report.add(screen.diagnose());
        if self.is_attended() {
            line(
                "look",
                "The screen should show red, green and blue bars, a round circle, and a white frame on all four sides.",
            );
        }
        Some(screen)
    }

    fn sound(&mut self) -> Result<()> {
        let mut speaker = Speaker::start(Output::Console { named: self.config.sound_card.clone() });
        let status = speaker.probe();
        let can_be_heard = self.is_attended() && status.is_ok();
        self.report.add([diagnose_sound(status, self.config.sound_card.as_deref())]);
        if let Some(chime) = bundled::sound("action_hit").filter(|_| can_be_heard) {
            line("listen", "A chime is playing. If it is silent, check the speaker's plug and power.");
            speaker.play(SoundCommand::Start(Sound::once(Layer::Cue, chime)));
            self.pause(MOMENT)?;
        }
        Ok(())
    }

    fn controls(&mut self) -> Result<()> {
        let mut controls = Controls::open(self.config, Wiring::STOCK, self.inbox.sender());
        // A switch is known to be stuck only once it has had time to settle.
        self.pause(Duration::from_millis(self.config.buttons.debounce_ms.into()) * 2 + CHATTER)?;
        self.report.add(controls.diagnose());
        if !controls.is_wired() || !self.is_attended() {
            return Ok(());
        }
        for color in LightColor::ALL {
            controls.set_lights(LightLevels::only(color, 1.0));
            line("look", &format!("{color:?} (GPIO {}) should be the only colour lit.", self.config.lights.pin(color)));
            self.pause(MOMENT)?;
        }
        controls.set_lights(LightLevels::default());
        line("", "If one stayed dark, check its wire, its resistor and which way round the LED is.");
        Button::ALL.into_iter().try_for_each(|button| self.button(button))
    }

    fn button(&mut self, asked: Button) -> Result<()> {
        line("press", &format!("Press {}.", self.name(asked)));
        let deadline = self.inbox.now() + self.patience;
        let pressed = self.next(deadline, press)?;
        let mut chatters = false;
        if let Some(pressed) = pressed {
            self.next(deadline, |event| matches!(event, Event::Released(up) if up == pressed).then_some(()))?;
            chatters = self.next(self.inbox.now() + CHATTER, press)? == Some(pressed);
        }
        let name = self.name(asked);
        let fault = |finding: String, remedy| Diagnosis::broken("Buttons", finding, remedy);
        let diagnosis = match pressed {
            None => fault(format!("{name} was not pressed."), "If it was, check both of its wires."),
            Some(other) if other != asked => fault(
                format!("{} answered in place of {name}.", self.name(other)),
                "Swap their wires, or their pins under [hardware.buttons] in the config file.",
            ),
            Some(_) if chatters => fault(format!("{name} counted twice."), "Raise `debounce_ms` in the config file."),
            Some(_) => Diagnosis::well("Buttons", format!("{name} works.")),
        };
        self.report.add([diagnosis]);
        Ok(())
    }

    fn name(&self, button: Button) -> String {
        format!("{button:?} (GPIO {})", self.config.buttons.pin(button))
    }

    fn pause(&self, time: Duration) -> Result<()> {
        self.next(self.inbox.now() + time, |_| None::<()>).map(drop)
    }

    /// The first event before `deadline` that `pick` takes. A signal is an error, so that the lights go out.
    fn next<T>(&self, deadline: Duration, pick: impl Fn(Event) -> Option<T>) -> Result<Option<T>> {
        while let Some(event) = self.inbox.wait(Some(deadline)) {
            if matches!(event, Event::Quit) {
                bail!("the test was interrupted");
            }
            if let Some(picked) = pick(event) {
                return Ok(Some(picked));
            }
        }
        Ok(None)
    }
}

fn press(event: Event) -> Option<Button> {
    if let Event::Pressed(button) = event { Some(button) } else { None }
}
