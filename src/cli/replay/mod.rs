//! `dm-console replay`: a whole mock console, worked from a list of steps.

mod step;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use dm_core::base::{Rotation, Size};
use dm_core::driver::{self, Pace, Refusal, Rig};
use dm_core::view::Screen;
use dm_core::{Event, Mounting};

use self::step::Step;
use super::WrongUsage;
use super::playing::{Playing, require_game};
use crate::config::Config;
use crate::driver::{Driver, drive};
use crate::executor::Start;
use crate::hal::mock::Mock;
use crate::hal::mock_appliance::MockAppliance;

/// The clock's step while a logo or a splash runs out.
const LOGO_STRIDE: Duration = Duration::from_millis(500);
const PATIENCE_FOR_A_LOGO: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Args {
    /// The game to play
    game: PathBuf,
    /// 1, 2, 3 or a to press that button; hold; pick:N; pick:ID; roll; listen; wait:MS; insert:PATH; pull; reboot
    #[arg(value_name = "STEP")]
    steps: Vec<Step>,
    /// The next faces of the dice, in order
    #[arg(long, value_delimiter = ',', value_name = "17,4,…")]
    rolls: Vec<u32>,
    /// Write the display there after each step, as 000.png, 001.png, …
    #[arg(long, value_name = "DIR")]
    frames: Option<PathBuf>,
    /// The player's name, for a story that uses one
    #[arg(long, value_name = "TEXT")]
    name: Option<String>,
    /// The size of the display
    #[arg(long, value_name = "WxH", default_value = "720x1280")]
    size: Size,
    #[command(flatten)]
    playing: Playing,
}

pub fn run(mut args: Args) -> Result<()> {
    args.playing.seed.get_or_insert(0);
    let config = args.playing.config()?;
    let mut start = args.power_on(&config, Rotation::None);
    require_game(&start)?;
    start.setup.skips_opening = true;
    start.setup.loaded_faces = args.rolls.clone();
    if let Some(folder) = &args.frames {
        std::fs::create_dir_all(folder).with_context(|| format!("{} cannot be made", folder.display()))?;
    }
    // The panel is mounted as the settings say, so that the frames have the size that was asked for.
    let rotation = start.setup.stored.settings.rotation.unwrap_or_default();
    let mut driver = drive(Mock::of(MockAppliance::new(rotation.upright(args.size))), start);
    args.report(0, &mut driver)?;
    for (number, step) in (1..).zip(&args.steps) {
        let outcome = match step {
            Step::Play(step) if appliance(&mut driver).is_powered_off => take_without_power(step),
            Step::Play(step) => driver.take(step),
            Step::Insert(stick) => insert(&mut driver, stick),
            Step::Pull => pull(&mut driver),
            Step::Reboot => {
                driver = reboot(driver, args.power_on(&config, rotation));
                Ok(())
            }
        };
        outcome.map_err(|refusal| match refusal {
            Refusal::NotAllowed(reason) => anyhow!("step {number}, `{step}`, cannot be taken: {reason}"),
            Refusal::Dice(error) => WrongUsage(format!("--rolls does not suit step {number}: {error}")).into(),
        })?;
        args.report(number, &mut driver)?;
    }
    Ok(())
}

impl Args {
    fn power_on(&self, config: &Config, rotation: Rotation) -> Start {
        let mut start = self.playing.power_on(config, Some(&self.game), Mounting::Configured(rotation));
        start.facilities.video_decoder = None;
        start.facilities.synthesizer = None;
        start.setup.hero_name = self.name.clone();
        start
    }

    /// Waits for a screen that takes steps, and prints it.
    fn report(&self, number: usize, driver: &mut Driver) -> Result<()> {
        driver.settle();
        let gives_up_at = driver.rig.now() + PATIENCE_FOR_A_LOGO;
        while driver.core().viewer().screen() == Screen::Logo && driver.rig.now() < gives_up_at {
            driver.pass(LOGO_STRIDE, Pace::OneJump);
            driver.settle();
        }
        if let Some(folder) = &self.frames {
            crate::files::save_png(&driver.rig.hardware.frame, &folder.join(format!("{number:03}.png")))?;
        }
        let mut output = std::io::stdout().lock();
        writeln!(output, "{}", crate::printable::json(&driver.report())?)?;
        Ok(output.flush()?)
    }
}

fn insert(driver: &mut Driver, stick: &Path) -> Result<(), Refusal> {
    if !stick.exists() {
        return refuse("there is no such folder or zip");
    }
    let sticks = &mut appliance(driver).sticks;
    sticks.retain(|other| other != stick);
    sticks.push(stick.to_owned());
    tell(driver, Event::StickInserted(stick.to_owned()));
    Ok(())
}

fn pull(driver: &mut Driver) -> Result<(), Refusal> {
    let Some(stick) = appliance(driver).sticks.pop() else { return refuse("no stick is in") };
    tell(driver, Event::StickRemoved(stick));
    Ok(())
}

/// The sticks stay in.
fn reboot(mut driver: Driver, mut start: Start) -> Driver {
    let old = appliance(&mut driver);
    let new = MockAppliance { sticks: std::mem::take(&mut old.sticks), ..MockAppliance::new(old.panel) };
    start.take_over(driver.rig.hand_over());
    drive(Mock::of(new), start)
}

/// The buttons can still be pressed, and do nothing.
fn take_without_power(step: &driver::Step) -> Result<(), Refusal> {
    match step {
        driver::Step::Press(_) | driver::Step::Hold | driver::Step::Listen | driver::Step::Wait(_) => Ok(()),
        _ => refuse("the power is off; `reboot` switches it on"),
    }
}

/// A console that is off notices nothing.
fn tell(driver: &mut Driver, event: Event) {
    if !appliance(driver).is_powered_off {
        driver.send(event);
    }
}

fn appliance(driver: &mut Driver) -> &mut MockAppliance {
    driver.rig.hardware.appliance.as_mut().expect("replay's mock is a whole console")
}

fn refuse(reason: &str) -> Result<(), Refusal> {
    Err(Refusal::NotAllowed(reason.to_owned()))
}
