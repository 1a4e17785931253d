//! Videos, which ffmpeg decodes.

use std::process::Command;

use super::harness::*;
use crate::hal::mock::Clock;

const RED: [u8; 4] = [255, 0, 0, 255];

/// The still is red. With no source for a clip, the video file is a bad one.
fn filmed(source: Option<&str>) -> Home {
    let home = Home::with_game(&cave());
    home.picture("game/images/mouth.png", (8, 8), RED);
    home.write("game/images/animations/mouth.mp4", "not a video");
    if let Some(source) = &source {
        film(&home, source, "game/images/animations/mouth.mp4");
    }
    home
}

fn film(home: &Home, source: &str, file: &str) {
    home.write(file, "");
    let mut ffmpeg = Command::new("ffmpeg");
    ffmpeg.args(["-v", "error", "-y", "-f", "lavfi", "-i", source, "-pix_fmt", "yuv420p"]).arg(home.path(file));
    assert!(ffmpeg.status().expect("ffmpeg is installed").success());
}

fn projecting(home: &Home, program: &str) -> Driver {
    home.play_with(SMALL, |start| start.facilities.video_decoder = Some(program.into()))
}

/// Which of red, green and blue is strongest.
fn hue(driver: &Driver, y: i32) -> usize {
    (0..3).max_by_key(|&channel| driver.pixel(160, y).to_be_bytes()[channel + 1]).unwrap()
}

fn await_frame(driver: &mut Driver, is_wanted: impl Fn(&Driver) -> bool) {
    for _ in 0..200 {
        if is_wanted(driver) {
            return;
        }
        driver.rig.hardware.clock = Clock::Stopped;
        let _ = driver.rig.turn();
        assert!(crate::hal::Hardware::now(&driver.rig.hardware).as_secs() < 30, "the video stopped first");
    }
    panic!("the frame never came");
}

#[test]
fn a_video_takes_the_stills_place_the_right_way_round_and_plays_to_its_last_frame() {
    let clip = "color=blue:s=64x64:d=0.4:r=10,drawbox=y=32:c=green:t=fill:enable='gte(n,3)'";
    let home = filmed(Some(clip));
    let mut driver = projecting(&home, "ffmpeg");
    await_frame(&mut driver, |driver| (hue(driver, 10), hue(driver, 120)) == (2, 1));
    driver.wait_ms(5000);
    assert_eq!((hue(&driver, 10), hue(&driver, 120)), (2, 1), "the last frame stays");
}

#[test]
fn a_video_plays_from_any_ordinary_container_and_from_a_zip() {
    for (name, is_zipped) in [("mouth.MOV", false), ("mouth.webm", false), ("mouth.mp4", true)] {
        let home = Home::new();
        let name = format!("images/animations/{name}");
        film(&home, "color=blue:s=64x64:d=0.2:r=10", &format!("loose/{name}"));
        let files = [
            ("game.json", cave().to_string().into_bytes()),
            (&name, std::fs::read(home.path(&format!("loose/{name}"))).unwrap()),
        ];
        if is_zipped {
            home.zip("game/cave.zip", &files.each_ref().map(|(name, contents)| (*name, contents.as_slice())));
        } else {
            for (name, contents) in files.iter() {
                home.write(&format!("game/{name}"), contents);
            }
        }
        await_frame(&mut projecting(&home, "ffmpeg"), |driver| driver.pixel(160, 10) & 0xF0_F0F0 == 0xF0);
    }
}

#[test]
fn a_square_in_a_video_with_wide_pixels_is_square() {
    let home = filmed(Some("color=blue:s=64x128:d=0.2:r=10,drawbox=24:48:16:32:green:fill,setsar=2"));
    let mut driver = projecting(&home, "ffmpeg");
    await_frame(&mut driver, |driver| hue(driver, 10) == 2);
    let is_green = |x, y| matches!(driver.pixel(x, y).to_be_bytes(), [_, ..40, 100..150, ..60]);
    let column: Vec<_> = (0..240).filter(|&y| is_green(160, y)).collect();
    let width = (0..320).filter(|&x| is_green(x, column[column.len() / 2])).count();
    assert!(width > 40 && width.abs_diff(column.len()) < 8, "{width} by {}", column.len());
}

#[test]
fn the_still_stays_if_the_video_is_bad_or_ffmpeg_is_missing() {
    for program in ["ffmpeg", "no-such-program"] {
        let home = filmed(None);
        let mut driver = projecting(&home, program);
        driver.wait_ms(1000);
        assert_eq!(driver.pixel(160, 10), 0xFF0000);
        assert!(driver.steps("1").is_on("hall"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn no_child_outlives_its_page() {
    let home = filmed(Some("color=blue:s=64x64:d=600:r=1"));
    let clip = home.path("game").canonicalize().unwrap();
    let is_playing = || {
        let commands = std::fs::read_dir("/proc")
            .unwrap()
            .filter_map(|entry| std::fs::read(entry.ok()?.path().join("cmdline")).ok());
        commands.into_iter().any(|command| String::from_utf8_lossy(&command).contains(clip.to_str().unwrap()))
    };
    let mut driver = projecting(&home, "ffmpeg");
    await_frame(&mut driver, |driver| hue(driver, 10) == 2);
    assert!(is_playing());
    driver.steps("1");
    assert!((0..10_000).any(|_| !is_playing()));
}
