//! Other programs that hold the display or the pins.

use std::ffi::OsStr;
use std::fs;
use std::path::Path;

use dm_core::base::Diagnosis;

const DESKTOPS: [&str; 6] = ["labwc", "wayfire", "Xorg", "weston", "sway", "lightdm"];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ConflictingProcess {
    Desktop(&'static str),
    /// The `console.py` of a stock console.
    StockPlayer,
    /// Another `dm-console run`, such as the service.
    Firmware,
}

impl ConflictingProcess {
    fn of(command_line: &str) -> Option<Self> {
        let words: Vec<_> = command_line.split('\0').filter_map(|word| Path::new(word).file_name()).collect();
        let (program, arguments) = words.split_first()?;
        let has = |word| arguments.contains(&OsStr::new(word));
        match program.to_str()? {
            "dm-console" if has("run") => Some(Self::Firmware),
            "console.py" => Some(Self::StockPlayer),
            python if python.starts_with("python") && has("console.py") => Some(Self::StockPlayer),
            program => DESKTOPS.into_iter().find(|&desktop| desktop == program).map(Self::Desktop),
        }
    }
}

/// The competing programs that are running, each with its process id.
pub struct ConflictingProcesses(Vec<(ConflictingProcess, u32)>);

impl ConflictingProcesses {
    pub fn find() -> Self {
        let rival_at = |entry: fs::DirEntry| {
            let id = entry.file_name().to_str()?.parse().ok().filter(|&id| id != std::process::id())?;
            Some((ConflictingProcess::of(&String::from_utf8_lossy(&fs::read(entry.path().join("cmdline")).ok()?))?, id))
        };
        let mut found: Vec<_> = fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(rival_at).collect();
        found.sort();
        found.dedup_by(|later, earlier| later.0 == earlier.0);
        Self(found)
    }

    pub fn include(&self, rival: &ConflictingProcess) -> bool {
        self.0.iter().any(|(found, _)| found == rival)
    }

    pub fn diagnose(&self) -> Vec<Diagnosis> {
        const SETUP: &str = "Run `sudo dm-console setup`, and restart the console.";
        let diagnose = |(rival, id): &(ConflictingProcess, u32)| match rival {
            ConflictingProcess::Desktop(name) => Diagnosis::broken(
                "Desktop",
                format!("{name} (process {id}) holds the display and takes sticks."),
                SETUP,
            ),
            ConflictingProcess::StockPlayer => {
                Diagnosis::broken("Stock player", format!("console.py (process {id}) holds the pins."), SETUP)
            }
            ConflictingProcess::Firmware => {
                Diagnosis::well("Console", format!("dm-console (process {id}) has the devices."))
            }
        };
        self.0.iter().map(diagnose).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rivals_are_known_by_their_command_lines() {
        assert_eq!(
            ConflictingProcess::of("/usr/bin/python3\0-u\0/home/dm/console.py\0"),
            Some(ConflictingProcess::StockPlayer)
        );
        assert_eq!(ConflictingProcess::of("/usr/bin/labwc\0-m\0"), Some(ConflictingProcess::Desktop("labwc")));
        assert_eq!(
            ConflictingProcess::of("/usr/bin/dm-console\0run\0--seed\x001\0"),
            Some(ConflictingProcess::Firmware)
        );
    }

    #[test]
    fn a_mere_mention_is_no_rival() {
        for line in ["nano\0console.py\0", "man\0labwc\0", "dm-console\0doctor\0", ""] {
            assert_eq!(ConflictingProcess::of(line), None);
        }
    }
}
