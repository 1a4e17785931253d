//! Finds and disables what starts the stock player at boot. Consoles are built by hand, so it varies.
//!
//! Nothing is deleted or recorded elsewhere: each change carries a mark, by which it is found and undone. The desktop's
//! autostart files and a login on the first terminal need no change, as neither runs beside the console's service.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::boot::SERVICE_LINK;
use super::stock_player::scripts_started_by;
use super::{Report, System, files};

pub const RC_LOCAL: &str = "/etc/rc.local";
const SYSTEM_UNITS: &str = "/etc/systemd/system";
const USER_UNITS: &str = "/etc/systemd/user";
const DROP_IN: &str = "off-for-dm-console.conf";

pub struct Launcher {
    kind: Kind,
    file: PathBuf,
    /// The copies of the stock player that the launcher starts.
    pub scripts: Vec<PathBuf>,
}

#[derive(Clone, Copy)]
enum Kind {
    /// A systemd unit, with the folder in which its drop-ins go.
    Unit(&'static str),
    Lines(Table),
}

/// A kind of file that lists commands, of which only some start the player.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Table {
    Shell,
    Cron,
}

impl Table {
    fn mark(self) -> &'static [u8] {
        match self {
            // `:` does nothing, but keeps an `if` around the line from being empty.
            Self::Shell => b": # off for dm-console: ",
            Self::Cron => b"# off for dm-console: ",
        }
    }
}

impl Kind {
    fn scripts_in(self, system: &System, command: &[u8]) -> Vec<PathBuf> {
        let command = String::from_utf8_lossy(command);
        let start = match self {
            Self::Unit(_) => "ExecStart=",
            Self::Lines(Table::Cron) => "@reboot",
            Self::Lines(Table::Shell) => "",
        };
        command.trim_start().strip_prefix(start).map_or_else(Vec::new, |rest| scripts_started_by(system, rest))
    }
}

pub fn find(system: &System) -> Vec<Launcher> {
    let launcher = |(kind, file): (Kind, PathBuf)| {
        let text = files::read_script(&file)?;
        let scripts: Vec<_> = commands(&text).flat_map(|command| kind.scripts_in(system, command)).collect();
        (!scripts.is_empty()).then_some(Launcher { kind, file, scripts })
    };
    let tables = tables(system).map(|(table, file)| (Kind::Lines(table), file));
    units(system).chain(tables).filter_map(launcher).collect()
}

fn units(system: &System) -> impl Iterator<Item = (Kind, PathBuf)> {
    let of_system = [SYSTEM_UNITS, "/usr/lib/systemd/system"].map(|folder| (SYSTEM_UNITS, system.path(folder)));
    let of_users = system.homes().into_iter().map(|home| home.join(".config/systemd/user"));
    let of_users = of_users.chain([system.path(USER_UNITS)]).map(|folder| (USER_UNITS, folder));
    of_system.into_iter().chain(of_users).flat_map(|(drop_ins, folder)| {
        let is_service = |file: &PathBuf| file.extension().is_some_and(|extension| extension == "service");
        files::list(&folder).into_iter().filter(is_service).map(move |file| (Kind::Unit(drop_ins), file))
    })
}

fn tables(system: &System) -> impl Iterator<Item = (Table, PathBuf)> {
    let crontabs = ["/etc/cron.d", "/var/spool/cron/crontabs"].map(|folder| files::list(&system.path(folder)));
    let crontabs = crontabs.into_iter().flatten().chain([system.path("/etc/crontab")]);
    crontabs.map(|file| (Table::Cron, file)).chain([(Table::Shell, system.path(RC_LOCAL))])
}

/// Splits text into lines, keeping their line ends. A line that ends in a backslash stays joined to the next.
fn commands(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut previous = 0;
    text.split_inclusive(move |&byte| std::mem::replace(&mut previous, byte) != b'\\' && byte == b'\n')
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
}

impl Launcher {
    pub fn switch_off(&self, system: &System, report: Report<'_>) -> Result<()> {
        match self.kind {
            Kind::Unit(folder) => {
                let unit = self.file.file_name().unwrap_or_default();
                let drop_in = system.path(folder).join(Path::new(unit).with_extension("service.d")).join(DROP_IN);
                if drop_in.exists() {
                    return Ok(());
                }
                files::write(&drop_in, drop_in_text().as_bytes())?;
            }
            Kind::Lines(table) => {
                let Some(text) = files::read_script(&self.file) else { return Ok(()) };
                let mut marked = Vec::new();
                for command in commands(&text) {
                    let mark = if self.kind.scripts_in(system, command).is_empty() { b"" } else { table.mark() };
                    for line in lines(command) {
                        marked.extend([mark, line].concat());
                    }
                }
                files::write(&self.file, marked.as_slice())?;
            }
        }
        report(format!("{} no longer starts the stock player.", self.file.display()));
        Ok(())
    }
}

pub fn switch_all_on(system: &System, report: Report<'_>) -> Result<()> {
    let mut report = |file: &Path| report(format!("{} starts the stock player again.", file.display()));
    for folder in [SYSTEM_UNITS, USER_UNITS].iter().flat_map(|folder| files::list(&system.path(folder))) {
        if folder.is_dir() && files::remove(&folder.join(DROP_IN))? {
            // The folder stays if the owner has drop-ins there too.
            let _ = fs::remove_dir(&folder);
            report(Path::new(folder.file_stem().unwrap_or_default()));
        }
    }
    for (table, file) in tables(system) {
        let Some(text) = files::read_script(&file) else { continue };
        let plain: Vec<_> =
            lines(&text).flat_map(|line| line.strip_prefix(table.mark()).unwrap_or(line)).copied().collect();
        if plain != text {
            files::write(&file, plain.as_slice())?;
            report(&file);
        }
    }
    Ok(())
}

/// A drop-in whose condition keeps the unit from starting for as long as the console's service is enabled.
fn drop_in_text() -> String {
    format!("# `dm-console setup --undo` removes this file.\n[Unit]\nConditionPathIsSymbolicLink=!{SERVICE_LINK}\n")
}
