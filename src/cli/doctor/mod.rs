//! `dm-console doctor`: tests each part of a console, and says how to mend what fails.

mod hardware_test;

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use dm_core::base::Diagnosis;

use self::hardware_test::HardwareTest;
use crate::appliance::system_report;
use crate::config::Config;
use crate::hal::config::installed_config;
use crate::hal::pi::{ConflictingProcess, ConflictingProcesses, Keys, Sticks, about, system};
use crate::hal::report;

#[derive(clap::Args)]
pub struct Args {
    /// The config file [default: /etc/dm-console/config.toml, if it exists]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Where saves are kept
    #[arg(long, value_name = "DIR", default_value = "/var/lib/dm-console")]
    data_dir: PathBuf,
    /// How long to wait for each button. With 0, nothing is lit, played or asked for
    #[arg(long, value_name = "SECONDS", default_value_t = 10)]
    wait: u16,
    /// Print all that a bug report needs, with the system's logs, and ask for nothing
    #[arg(long, conflicts_with = "wait")]
    report: bool,
}

pub fn run(args: Args) -> Result<()> {
    let config = Config::load(args.config.or_else(installed_config).as_deref())?.hardware;
    let mut report = Report::default();
    let rivals = ConflictingProcesses::find();
    let wait = if args.report { 0 } else { args.wait };
    if args.report {
        print(&report::text(&about::facts(&args.data_dir), &[]));
    }
    if rivals.include(&ConflictingProcess::Firmware) {
        report.add([Diagnosis::broken(
            "Devices",
            "The display, lights, buttons and sound are in use by dm-console, so they were not tested.",
            "Choose \"Test the console\" in its menu, or run `sudo systemctl stop dm-console` first.",
        )]);
    } else {
        HardwareTest::run(&config, Duration::from_secs(wait.into()), &mut report)?;
    }
    report.add([Keys.diagnose(), Sticks::at(&config.sticks_dir).diagnose()]);
    report.add(system::diagnose(&args.data_dir));
    report.add(rivals.diagnose());
    if args.report {
        print(&system_report::gather());
        return Ok(());
    }
    ensure!(report.faulty.is_empty(), "these need attention: {}", report.faulty.join(", "));
    Ok(())
}

/// Prints each finding as it is made.
#[derive(Default)]
struct Report {
    faulty: Vec<&'static str>,
}

impl Report {
    fn add(&mut self, diagnoses: impl IntoIterator<Item = Diagnosis>) {
        for diagnosis in diagnoses {
            print(&report::finding(&diagnosis));
            if diagnosis.remedy.is_some() && !self.faulty.contains(&diagnosis.part) {
                self.faulty.push(diagnosis.part);
            }
        }
    }
}

fn line(label: &str, text: &str) {
    print(&report::line(label, text));
}

/// A closed pipe must not leave a light on.
fn print(text: &str) {
    let _ = std::io::stdout().write_all(text.as_bytes());
}
