use std::collections::BTreeMap;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use tempfile::TempDir;

use super::boot::SERVICE_LINK;
use super::*;

const DEFAULT_TARGET: &str = "/etc/systemd/system/default.target";
const CRONTAB: &str = "/var/spool/cron/crontabs/dm";
const STOCK_ART: &str = "/home/dm/dungeon_mastron/console_assets";
const PLAYER: &str = "/usr/bin/python3 /home/dm/dungeon_mastron/console.py";

/// A temporary copy of a stock console's file system, with the package installed.
struct BenchHardware(System, #[expect(dead_code, reason = "dropping it removes the folder")] TempDir);

impl BenchHardware {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let this = Self(System::at(folder.path()), folder);
        this.write("/usr/lib/systemd/system/dm-console.service", include_str!("../../systemd/dm-console.service"));
        this.write("/usr/lib/systemd/system/rc-local.service", "[Service]\nExecStart=/etc/rc.local start\n");
        this.link(DEFAULT_TARGET, "/lib/systemd/system/graphical.target");
        this
    }

    fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        files::write(&self.0.path(path), contents.as_ref()).unwrap();
    }

    fn link(&self, path: &str, target: &str) {
        files::link(&self.0.path(path), Path::new(target)).unwrap();
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.0.path(path)).unwrap()
    }

    fn take_over(&self) -> Vec<String> {
        let mut told = Vec::new();
        self.0.take_over(&mut |change| told.push(change)).unwrap();
        told
    }

    fn give_back(&self) -> Vec<String> {
        let mut told = Vec::new();
        self.0.give_back(&mut |change| told.push(change)).unwrap();
        told
    }

    fn is_off(&self, unit: &str) -> bool {
        self.0.path(format!("/etc/systemd/{unit}.service.d/off-for-dm-console.conf")).exists()
    }

    /// Every file's mode and contents, and every link's target.
    fn snapshot(&self) -> BTreeMap<PathBuf, (u32, Vec<u8>)> {
        let mut all = BTreeMap::new();
        let mut pending = vec![self.0.path("/")];
        while let Some(path) = pending.pop() {
            let about = path.symlink_metadata().unwrap();
            if about.is_dir() {
                pending.extend(files::list(&path));
            } else {
                let target = fs::read_link(&path).map(|target| target.into_os_string().into_encoded_bytes());
                all.insert(path.clone(), (about.permissions().mode(), target.or_else(|_| fs::read(&path)).unwrap()));
            }
        }
        all
    }
}

fn with_every_launcher() -> BenchHardware {
    let console = BenchHardware::new();
    console.write("/etc/systemd/system/dm.service", format!("[Service]\nExecStart=-{PLAYER}\n"));
    console.write("/home/dm/.config/systemd/user/game.service", "[Service]\nExecStart=%h/start.sh\n");
    console.write("/home/dm/start.sh", "cd dungeon_mastron\nexec python3 \"console.py\"\n");
    console.write(CRONTAB, b"# caf\xe9\n@reboot sleep 5 && ~/start.sh");
    fs::set_permissions(console.0.path(CRONTAB), Permissions::from_mode(0o600)).unwrap();
    console.write("/etc/rc.local", format!("#!/bin/sh -e\nif true; then\n  nice \\\n {PLAYER} &\nfi\necho fan on\n"));
    console
}

#[test]
fn the_service_takes_the_place_of_the_desktop() {
    let console = BenchHardware::new();
    console.take_over();
    assert!(fs::read_link(console.0.path(SERVICE_LINK)).unwrap().ends_with("system/dm-console.service"));
    assert!(fs::read_link(console.0.path(DEFAULT_TARGET)).unwrap().ends_with("multi-user.target"));
    assert!(include_str!("../../systemd/90-dm-console.rules").contains(SERVICE_LINK));
}

#[test]
fn the_stock_player_is_stopped_however_it_starts() {
    let console = with_every_launcher();
    console.take_over();
    assert!(console.is_off("system/dm") && console.is_off("user/game") && !console.is_off("system/rc-local"));
    let crontab = fs::read(console.0.path(CRONTAB)).unwrap();
    assert_eq!(crontab, b"# caf\xe9\n# off for dm-console: @reboot sleep 5 && ~/start.sh");
    let rest = Command::new("sh").arg("-e").arg(console.0.path("/etc/rc.local")).output().unwrap();
    assert_eq!((rest.stdout.as_slice(), rest.stderr.as_slice()), (&b"fan on\n"[..], &b""[..]));
}

#[test]
fn what_only_mentions_the_player_is_left_alone() {
    let console = BenchHardware::new();
    console.write("/etc/systemd/system/fan.service", "Description=Not console.py\nExecStart=/opt/fan_console.py\n");
    console.write("/etc/systemd/system/loop.service", "ExecStart=/opt/loop.sh\n");
    console.write("/opt/loop.sh", "/opt/loop.sh # unlike console.py\n");
    console.write(CRONTAB, format!("#@reboot {PLAYER}\n0 3 * * * cp console.py backup/\n"));
    assert!(launchers::find(&console.0).is_empty());
}

#[test]
fn undoing_restores_every_file_and_repeating_changes_nothing() {
    for has_default_target in [true, false] {
        let console = with_every_launcher();
        if !has_default_target {
            files::remove(&console.0.path(DEFAULT_TARGET)).unwrap();
        }
        let stock = console.snapshot();
        assert_eq!(console.take_over().len(), 6);
        let taken = console.snapshot();
        assert!(console.take_over().is_empty() && console.snapshot() == taken);
        assert_eq!(console.give_back().len(), 6);
        assert_eq!(console.snapshot(), stock);
        assert!(console.give_back().is_empty());
    }
}

#[test]
fn undoing_keeps_what_the_owner_changed_since() {
    let console = BenchHardware::new();
    console.write(CRONTAB, format!("@reboot {PLAYER}\n"));
    console.take_over();
    console.write(CRONTAB, console.read(CRONTAB) + "@daily backup\n");
    console.link(DEFAULT_TARGET, "kiosk.target");
    console.give_back();
    assert_eq!(console.read(CRONTAB), format!("@reboot {PLAYER}\n@daily backup\n"));
    assert_eq!(fs::read_link(console.0.path(DEFAULT_TARGET)).unwrap(), Path::new("kiosk.target"));
}

#[test]
fn art_is_copied_readable_and_nothing_is_overwritten() {
    let console = BenchHardware::new();
    console.write("/etc/rc.local", "python3 /opt/game/console.py &\n");
    console.write("/opt/game/console_assets/splash.png", "splash");
    console.write(&format!("{STOCK_ART}/bezels/oak.png"), "oak");
    fs::set_permissions(console.0.path(STOCK_ART).join("bezels/oak.png"), Permissions::from_mode(0o600)).unwrap();
    console.write(&format!("{STOCK_ART}/insert_cart.png"), "old");
    console.write("/var/lib/dm-console/assets/insert_cart.png", "new");
    console.link(&format!("{STOCK_ART}/link.png"), "insert_cart.png");
    assert!(console.take_over().iter().any(|change| change.contains("link.png")));
    console.give_back();

    let assets = console.0.path("/var/lib/dm-console/assets");
    let mut kept = console.snapshot();
    kept.retain(|path, _| path.starts_with(&assets));
    let expected = [("bezels/oak.png", "oak"), ("insert_cart.png", "new"), ("splash.png", "splash")];
    assert_eq!(kept, expected.map(|(name, text)| (assets.join(name), (0o100_644, text.into()))).into());
    assert_eq!(console.read(&format!("{STOCK_ART}/bezels/oak.png")), "oak");
}

#[test]
fn a_failure_names_its_file_and_leaves_the_stock_player_running() {
    let uninstalled = with_every_launcher();
    let blocked = with_every_launcher();
    files::remove(&uninstalled.0.path("/usr/lib/systemd/system/dm-console.service")).unwrap();
    blocked.write(&format!("{STOCK_ART}/splash.png"), "splash");
    blocked.write("/var/lib/dm-console/assets", "a file in the way");
    for (console, cause) in [(uninstalled, "install the dm-console package"), (blocked, "assets/splash.png")] {
        let before = console.snapshot();
        let error = console.0.take_over(&mut |_| {}).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(console.snapshot(), before);
    }
}

#[test]
fn a_folder_of_art_that_is_a_link_is_not_followed() {
    let console = BenchHardware::new();
    console.write("/private/diary.txt", "Mine.");
    console.link(STOCK_ART, "../../../private");
    assert!(console.take_over().iter().any(|change| change.contains("behind a link")));
    assert!(!console.0.path("/var/lib/dm-console/assets/diary.txt").exists());
}
