//! `dm-console appliance`: the jobs that a console's own units start. They are not for people to run.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use dm_core::base::Rotation;
use dm_core::render::emblem;
use dm_core::saves::Store;

use crate::appliance::{stick, update};
use crate::config::Config;
use crate::files::Disk;
use crate::hal::config::installed_config;
use crate::hal::pi::{DISPLAY_PATIENCE, DISPLAY_PAUSE, Display};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    job: Job,
}

#[derive(clap::Subcommand)]
enum Job {
    /// Draw the emblem on the boot framebuffer
    Emblem,
    /// Install a package from the card's first partition
    Update { data_dir: PathBuf },
    /// Answer one request to add a file to a stick
    WriteToStick,
}

pub fn run(args: Args) -> Result<()> {
    match args.job {
        Job::Emblem => {
            let mut display = Display::boot_framebuffer()?;
            display.present(&emblem(display.size()), display.size().rect().into());
            Ok(())
        }
        Job::Update { data_dir } => update::update(|| upright_display(data_dir.clone())),
        Job::WriteToStick => stick::serve(),
    }
}

fn upright_display(data_dir: PathBuf) -> Result<Display> {
    let config = Config::load(installed_config().as_deref())?;
    let began = Instant::now();
    let pause = || {
        std::thread::sleep(DISPLAY_PAUSE);
        began.elapsed() < DISPLAY_PATIENCE
    };
    let mut display = Display::wait_for(&config.hardware, pause)?;
    let chosen = Store::new(Box::new(Disk::new(data_dir))).load().settings.rotation;
    display.set_rotation(chosen.or(config.rotation).unwrap_or(Rotation::guess(display.panel_size())));
    Ok(display)
}
