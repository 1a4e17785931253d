//! What the console needs of the system around it: power, room for saves, and the optional programs.

use std::fs;
use std::path::Path;

use dm_core::base::Diagnosis;

use crate::hal::{programs, room};

pub fn diagnose(data_dir: &Path) -> Vec<Diagnosis> {
    let power = power(Path::new("/sys/class/hwmon"));
    [room::diagnose(data_dir)].into_iter().chain(power).chain(programs::diagnose(Some(data_dir))).collect()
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
}
