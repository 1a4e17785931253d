use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use dm_core::base::Size;
use dm_core::driver::{Refusal, Step};

use super::WrongUsage;
use super::playing::{Playing, require_game};
use crate::driver::drive;
use crate::hal::mock::Mock;

#[derive(clap::Args)]
pub struct Args {
    /// The game to play
    game: PathBuf,
    /// 1, 2, 3 or a to press that button; hold; pick:N; pick:ID; roll; wait:MS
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
    let mut start = args.playing.start(&args.playing.config()?, Some(&args.game));
    require_game(&start)?;
    start.setup.skips_opening = true;
    start.setup.loaded_faces = args.rolls;
    start.facilities.video_decoder = None;
    start.facilities.synthesizer = None;
    start.setup.hero_name = args.name;
    if let Some(folder) = &args.frames {
        std::fs::create_dir_all(folder).with_context(|| format!("{} cannot be made", folder.display()))?;
    }
    let mut driver = drive(Mock::new(args.size), start);
    let mut output = std::io::stdout().lock();
    for (number, step) in [None].into_iter().chain(args.steps.into_iter().map(Some)).enumerate() {
        if let Some(step) = step {
            driver.take(&step).map_err(|refusal| match refusal {
                Refusal::NotAllowed(reason) => anyhow!("step {number}, `{step}`, cannot be taken: {reason}"),
                Refusal::Dice(error) => WrongUsage(format!("--rolls does not suit step {number}: {error}")).into(),
            })?;
        }
        if let Some(folder) = &args.frames {
            crate::files::save_png(&driver.rig.hardware.frame, &folder.join(format!("{number:03}.png")))?;
        }
        writeln!(output, "{}", crate::printable::json(&driver.report())?)?;
        output.flush()?;
    }
    Ok(())
}
