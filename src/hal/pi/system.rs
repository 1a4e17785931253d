//! What the console needs of the system around it: power, room for saves, and the optional programs.

use std::path::Path;
use std::{env, fs};

use dm_core::base::Diagnosis;
use rustix::fs::StatVfsMountFlags;

use crate::helpers::speech::voices::{self, Installation};

/// The free space that the saves need, which is room for several hundred.
const LEAST_FREE_BYTES: u64 = 4 << 20;

pub fn diagnose(data_dir: &Path) -> Vec<Diagnosis> {
    let programs = [
        program("Video", "ffmpeg", "pages show their still pictures, and Opus sounds and HEIC pictures are left out"),
        program("Voice", "espeak-ng", "nothing is read aloud"),
    ];
    [saves(data_dir)]
        .into_iter()
        .chain(power(Path::new("/sys/class/hwmon")))
        .chain(programs)
        .chain(piper(data_dir))
        .collect()
}

fn piper(data_dir: &Path) -> Option<Diagnosis> {
    let Installation { python, voices } = Installation::find(&voices::folders(Some(data_dir)));
    let names: Vec<_> = voices.iter().map(|voice| voice.name.as_str()).collect();
    python.map(|_| match names.is_empty() {
        true => Diagnosis::broken("Piper", "It has no voice.", "Fetch one with `dm-console voices install`."),
        false => Diagnosis::well("Piper", format!("Its voices are {}.", names.join(", "))),
    })
}

/// The free space on the data folder's disk, or `None` if that is read-only or cannot be asked.
pub fn free_bytes(data_dir: &Path) -> Option<u64> {
    // The folder is not made until the first save, so this checks its nearest ancestor that exists.
    let disk = data_dir.ancestors().chain([Path::new(".")]).find_map(|folder| rustix::fs::statvfs(folder).ok())?;
    (!disk.f_flag.contains(StatVfsMountFlags::RDONLY)).then_some(disk.f_bavail * disk.f_frsize)
}

fn saves(data_dir: &Path) -> Diagnosis {
    const PART: &str = "Saves";
    let folder = data_dir.display();
    match free_bytes(data_dir) {
        Some(free @ LEAST_FREE_BYTES..) => {
            Diagnosis::well(PART, format!("They go to {folder}, which has {} MiB free.", free >> 20))
        }
        Some(_) => Diagnosis::broken(PART, format!("{folder} is full."), "Delete something from its disk."),
        None => Diagnosis::broken(
            PART,
            format!("{folder} cannot be written to."),
            "Restart the console. If that does not help, the card may be worn out.",
        ),
    }
}

/// Checks for low voltage. Returns `None` without the sensor, which only a Raspberry Pi has.
fn power(sensors: &Path) -> Option<Diagnosis> {
    let read = |sensor: &Path, name| Some(fs::read_to_string(sensor.join(name)).ok()?.trim().to_owned());
    let mut sensors = fs::read_dir(sensors).ok()?.flatten().map(|entry| entry.path());
    let sensor = sensors.find(|sensor| read(sensor, "name").is_some_and(|name| name == "rpi_volt"))?;
    Some(match read(&sensor, "in0_lcrit_alarm")?.as_str() {
        "0" => Diagnosis::well("Power", "The voltage is high enough."),
        _ => Diagnosis::broken(
            "Power",
            "The voltage is too low, so sticks and sound may drop out.",
            "Use the power supply made for this Raspberry Pi, and give the display its own.",
        ),
    })
}

/// Checks for an optional program. Games play without it, so its absence is not a fault.
fn program(part: &'static str, name: &str, without_it: &str) -> Diagnosis {
    let folders = env::var_os("PATH").unwrap_or_default();
    match env::split_paths(&folders).any(|folder| folder.join(name).is_file()) {
        true => Diagnosis::well(part, format!("{name} is installed.")),
        false => Diagnosis::well(part, format!("Until the {name} package is installed, {without_it}.")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn low_voltage_is_a_fault_and_other_sensors_are_passed_over() {
        let sensors = tempfile::tempdir().unwrap();
        let add = |sensor: &str, name, alarm| {
            let folder = sensors.path().join(sensor);
            fs::create_dir_all(&folder).unwrap();
            fs::write(folder.join("name"), name).unwrap();
            fs::write(folder.join("in0_lcrit_alarm"), alarm).unwrap();
            power(sensors.path()).map(|diagnosis| diagnosis.remedy.is_some())
        };
        assert_eq!(add("hwmon0", "cpu_thermal\n", "1\n"), None);
        assert_eq!(add("hwmon1", "rpi_volt\n", "0\n"), Some(false));
        assert_eq!(add("hwmon1", "rpi_volt\n", "1\n"), Some(true));
    }

    #[test]
    fn a_data_directory_that_is_not_made_yet_is_no_fault() {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(saves(&folder.path().join("not/yet")).remedy, None);
    }
}
